package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"talekeep/retrieval/document/internal/prose"
)

const (
	// nearRows is how far apart, in the order drawn, a table's rows can be: a wrapped cell lies between them.
	nearRows = 8
	// flush is how near, in points, the edges of a column's cells are. Words of prose are seldom so by chance.
	flush = 0.1
	// maxCellGlyphs is the longest end of a row that is cut off on no evidence but its place.
	maxCellGlyphs = 30
)

// cutRow is a row of glyphs with the places where its lines start.
type cutRow struct {
	glyphs []glyph
	starts []int
	// firm holds those of the starts that a rule or a neighbouring row shows to open a cell.
	firm []int
}

// splitLines cuts rows into lines at wide gaps, at the upright edges of shapes, and where the rows
// around them have a gutter.
func splitLines(rows [][]glyph, shapes []box) []line {
	var spaces [drawnSpace + 1]int
	for _, row := range rows {
		for _, g := range row {
			spaces[g.space]++
		}
	}
	drawn := spaces[drawnSpace] > spaces[inferredSpace]
	cuts := make([]cutRow, len(rows))
	for i, row := range rows {
		cuts[i] = cutAtGaps(row, drawn)
		cuts[i].cutAtRules(shapes)
		for j := i - 1; j >= max(i-nearRows, 0); j-- {
			cuts[i].cutLike(cuts[j], drawn)
		}
	}
	for i := range slices.Backward(cuts) {
		for j := i + 1; j < min(i+1+nearRows, len(cuts)); j++ {
			cuts[i].cutLike(cuts[j], drawn)
		}
	}
	var lines []line
	for _, row := range cuts {
		for i, start := range row.starts {
			if l := newLine(row.piece(i), drawn); l.text != "" {
				l.cell = slices.Contains(row.firm, start)
				lines = append(lines, l)
			}
		}
	}
	return lines
}

func (r cutRow) piece(i int) []glyph {
	if i+1 < len(r.starts) {
		return r.glyphs[r.starts[i]:r.starts[i+1]]
	}
	return r.glyphs[r.starts[i]:]
}

func (r *cutRow) cutAt(i int) {
	if at, found := slices.BinarySearch(r.starts, i); !found {
		r.starts = slices.Insert(r.starts, at, i)
	}
	r.firm = append(r.firm, i)
}

func cutAtGaps(row []glyph, drawn bool) cutRow {
	starts, widest := []int{0}, widestSpace(row)
	for i := 1; i < len(row); i++ {
		limit, start := widest, starts[len(starts)-1]
		switch g := row[i]; {
		case gap(row[i-1], g) < limit:
		case i-start <= 4 && start == 0 && loneMark.MatchString(newLine(row[:i], drawn).text):
			limit = max(limit, markReach)
		case i-start <= 4 && prose.StartsItem(newLine(row[start:i], drawn).text+" ") && !strings.ContainsRune("-–+*", row[start].char):
			limit = max(limit, markReach)
		case g.space == drawnSpace || g.space == noSpace:
			limit = max(limit, 1.5)
		case !drawn && i-start > 20 && strings.ContainsRune(".!?", row[i-1].char):
			// TeX widens the space after a sentence.
			limit = max(limit, 1.1)
		}
		if gap(row[i-1], row[i]) >= limit {
			starts = append(starts, i)
		}
	}
	return cutRow{glyphs: row, starts: starts}
}

// cutAtRules cuts where an upright rule, or the left edge of a shaded cell, passes between two glyphs.
func (r *cutRow) cutAtRules(shapes []box) {
	first, last := r.glyphs[0], r.glyphs[len(r.glyphs)-1]
	for _, rule := range shapes {
		if rule.width() > thinRule {
			if rule.height() > 3*first.size {
				continue
			}
			rule.right = rule.left
		}
		if rule.top > first.y-0.6*first.size || rule.bottom < first.y || rule.left < first.left || rule.right > last.right {
			continue
		}
		x := (rule.left + rule.right) / 2
		if i := slices.IndexFunc(r.glyphs, func(g glyph) bool { return g.left > x-0.5 }); i > 0 && r.glyphs[i-1].right < x+0.5 {
			r.cutAt(i)
		}
	}
}

// cutLike cuts where a row just above or below has a gutter, if the gap there is no ordinary space.
func (r *cutRow) cutLike(model cutRow, drawn bool) {
	size := r.glyphs[0].size
	if pitch := math.Abs(r.glyphs[0].y - model.glyphs[0].y); len(model.starts) < 2 || !sameSize(size, model.glyphs[0].size) || pitch < 0.8*size || pitch > 4*size {
		return
	}
	var cuts []int
	for _, start := range model.starts[1:] {
		left, right := model.glyphs[start-1].right, model.glyphs[start].left
		best, crossed := 0, false
		for i := 1; i < len(r.glyphs); i++ {
			last, g := r.glyphs[i-1], r.glyphs[i]
			if last.right > right+0.5 || g.left < left-0.5 {
				continue
			}
			if crossed = true; best == 0 || gap(last, g) > gap(r.glyphs[best-1], r.glyphs[best]) {
				best = i
			}
		}
		switch {
		case !crossed && (r.glyphs[0].left > left || r.glyphs[len(r.glyphs)-1].right < right):
		case !crossed:
			return
		case slices.Contains(r.starts, best):
			cuts = append(cuts, best)
		case r.partsCells(best, drawn, math.Abs(r.glyphs[best].left-right) < flush || math.Abs(r.glyphs[best-1].right-left) < flush):
			cuts = append(cuts, best)
		default:
			// Text that runs through one gutter is no row of this table.
			return
		}
	}
	for _, i := range cuts {
		r.cutAt(i)
	}
}

// partsCells reports a gap before glyph i that differs from the row's spaces between words.
func (r cutRow) partsCells(i int, drawn, aligned bool) bool {
	const ordinary = 0.34
	width, space, running := gap(r.glyphs[i-1], r.glyphs[i]), math.Inf(1), 0
	for j, g := range r.glyphs[1:] {
		if g.space != noSpace {
			space = min(space, max(gap(r.glyphs[j], g), 0.2))
			if unicode.IsLower(g.char) {
				running++
			}
		}
	}
	// Justified prose has wide spaces throughout.
	if running < 2 {
		space = min(space, ordinary)
	}
	wide := prose.IsWide(r.glyphs[i].char) || prose.IsWide(r.glyphs[i-1].char)
	switch {
	case i <= 4 && loneMark.MatchString(newLine(r.glyphs[:i], drawn).text):
		return false
	case !wide && r.glyphs[i].space == noSpace:
		return width > 0.15
	case drawn && !wide && r.glyphs[i].space == inferredSpace && width > space+0.06:
		return true
	case aligned && !wide && !unicode.IsLower(r.glyphs[i].char) && len(r.glyphs)-i < maxCellGlyphs:
		return true
	case aligned:
		return width > max(space+0.04, ordinary)
	}
	return width > space+0.2
}

// gap is the distance between two glyphs, in ems.
func gap(last, g glyph) float64 { return (g.left - last.right) / max(last.size, g.size) }

// widestSpace returns the gap, in ems, that parts two cells of a row and not just two words.
// Justified text can have very wide spaces, but all those of one line are alike.
func widestSpace(row []glyph) float64 {
	const usual = 0.45
	var gaps []float64
	running := false
	for i, g := range row[1:] {
		if width := gap(row[i], g); g.space != noSpace && width > 0.15 {
			gaps, running = append(gaps, width), running || unicode.IsLower(g.char)
		}
	}
	if len(gaps) < 2 {
		return usual
	}
	narrowest, widest := slices.Min(gaps), slices.Max(gaps)
	if narrowest < 0.6 || running && widest < 4 && widest-narrowest < 0.25 {
		return max(usual, 1.7*narrowest)
	}
	return usual
}
