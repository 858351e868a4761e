package pdf

import (
	"cmp"
	"math"
	"slices"

	"talekeep/retrieval/document/internal/prose"
)

const (
	// thinRule is the widest shape, in points, that is a line and no area.
	thinRule = 7
	// maxRules bounds the search among the lines of a page, which past it is a drawing.
	maxRules = 400
)

// findPanels returns the areas that set text apart, the largest first: drawn boxes, frames made of
// separate rules, the text beside a bar, and inset or italic text between two rules.
func findPanels(p page, shapes []box) []box {
	var panels, bars, rules []box
	for _, shape := range shapes {
		switch {
		case shape.width() <= thinRule && shape.height() > 9:
			bars = append(bars, shape)
		case shape.height() <= thinRule && shape.width() > 60:
			rules = append(rules, shape)
		default:
			panels = append(panels, shape)
		}
	}
	if len(bars)+len(rules) <= maxRules {
		slices.SortFunc(rules, func(a, b box) int { return cmp.Compare(a.top, b.top) })
		for _, bar := range bars {
			panels = append(panels, besideBar(bar, rules, p.lines))
		}
		// What lies between two frames or two ruled tables is in neither.
		rules = slices.DeleteFunc(rules, func(rule box) bool {
			return slices.ContainsFunc(bars, func(bar box) bool { return bar.overlapX(rule) > -1 && bar.overlapY(rule) > -1 })
		})
		for i := range rules {
			panels = append(panels, betweenRules(rules[i], rules[i+1:], p.lines))
		}
	}
	panels = slices.DeleteFunc(panels, func(b box) bool { return b.width() <= 60 || b.height() <= 9 || b.area() >= 0.45*p.width*p.height })
	slices.SortStableFunc(panels, func(a, b box) int { return cmp.Compare(b.area(), a.area()) })
	return panels
}

// joinStrips joins shapes that lie edge to edge under each other. Word shades a paragraph line by line.
func joinStrips(shapes []box) []box {
	const slack = 1.5
	slices.SortFunc(shapes, func(a, b box) int {
		return cmp.Or(cmp.Compare(math.Round(a.left), math.Round(b.left)), cmp.Compare(math.Round(a.right), math.Round(b.right)), cmp.Compare(a.top, b.top))
	})
	var out []box
	for _, s := range shapes {
		if n := len(out) - 1; n >= 0 && math.Abs(s.left-out[n].left) < slack && math.Abs(s.right-out[n].right) < slack && s.overlapY(out[n]) > -slack {
			out[n] = out[n].union(s)
		} else {
			out = append(out, s)
		}
	}
	return out
}

// besideBar returns the area that an upright bar is the left edge of, or none.
func besideBar(bar box, rules []box, lines []line) box {
	const slack = 4
	for _, rule := range rules {
		if math.Abs(rule.left-bar.left) < slack && (math.Abs(rule.top-bar.top) < slack || math.Abs(rule.bottom-bar.bottom) < slack) {
			return bar.union(rule)
		}
	}
	area, before, after := bar, math.Inf(1), math.Inf(1)
	// parts is set if there is text on its left too, and continued if its own column goes on above or below.
	var parts, continued bool
	for _, l := range lines {
		if l.right < bar.left+1 && l.width() > proseWidth*l.size {
			before = min(before, bar.left-l.right)
		}
		switch gap := l.left - bar.right; {
		case l.overlapY(bar) < l.height()/2:
			continued = continued || math.Abs(gap) < 2.5*l.size && l.overlapY(bar) > -4*l.size && l.width() > 4*l.size
		case l.right < bar.left+1:
			parts = true
		case gap < -1:
			return box{}
		case gap < 4*l.size:
			area, after = area.union(l.box), min(after, gap)
		}
	}
	// A rule between two columns stands midway, and like one down the margin it runs the length of its text.
	const farthest, longest = 24, 400
	if parts && (!continued || before < 2*after) || after > farthest || area.height() > bar.height()+2*slack || bar.height() > longest {
		return box{}
	}
	return area
}

// betweenRules returns the area from top to the next rule of its length, if that holds only inset
// or only italic text. Other text is between rules whenever headings are underlined.
func betweenRules(top box, below []box, lines []line) box {
	i := slices.IndexFunc(below, func(b box) bool { return math.Abs(b.left-top.left) < 2 && math.Abs(b.right-top.right) < 2 })
	if i < 0 {
		return box{}
	}
	area := top.union(below[i])
	var text box
	var size float64
	// flush is set if the rules start at the margin of other text.
	italic, flush := true, false
	for _, l := range lines {
		if l.overlapX(area) <= 0 || l.overlapY(area) <= l.height()/2 {
			flush = flush || l.overlapX(area) > 0 && l.left < area.left+2
			continue
		}
		if l.cell || !area.holds(l.box) {
			return box{}
		}
		if size == 0 {
			text, size = l.box, l.size
		}
		text, italic = text.union(l.box), italic && l.faces.mostly(prose.Italic)
	}
	if size == 0 || text.top-area.top > 2*size || area.bottom-text.bottom > 2*size || !italic && (text.left-area.left < size/2 || !flush) {
		return box{}
	}
	return area
}
