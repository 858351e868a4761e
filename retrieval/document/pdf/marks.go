package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"talekeep/retrieval/document/internal/prose"
)

// markBullet marks the line, if any, that a small shape stands before. Browsers draw bullets so.
func markBullet(lines []line, shape box) {
	if shape.width() > 8 || shape.width() < 1.5 || math.Abs(shape.width()-shape.height()) > 1 {
		return
	}
	for i, l := range lines {
		if gap := l.left - shape.right; gap > 0 && gap < 1.5*l.size && shape.top > l.top && shape.bottom < l.bottom && !prose.StartsItem(l.text) {
			lines[i].text = "• " + l.text
			return
		}
	}
}

// joinMarks gives a list's mark that is a line by itself to the text on its right. Left apart, the
// marks would make the first column of a table.
func joinMarks(lines []line) []line {
	for i, mark := range lines {
		// A dash with a cell before it is an empty cell.
		if !loneMark.MatchString(mark.text) || mark.text != "•" && i > 0 && besides(lines[i-1], mark) {
			continue
		}
		reach, nearest := float64(markReach), -1
		if mark.text == "•" {
			reach *= 2
		}
		for j, l := range lines {
			if gap := l.left - mark.right; j != i && l.text != "" && gap > -1 && gap < reach*l.size && math.Abs(l.baseline-mark.baseline) < l.size/2 &&
				(nearest < 0 || l.left < lines[nearest].left) {
				nearest = j
			}
		}
		if nearest >= 0 {
			l := &lines[nearest]
			l.text, l.faces, l.left, l.cell, lines[i].text = mark.text+" "+l.text, slices.Concat(mark.faces, l.faces), mark.left, false, ""
		}
	}
	return slices.DeleteFunc(lines, func(l line) bool { return l.text == "" })
}

// joinDropCaps gives a large initial back to its word.
func joinDropCaps(lines []line) []line {
	for i, initial := range lines {
		if utf8.RuneCountInString(initial.text) != 1 || !unicode.IsLetter(prose.First(initial.text)) {
			continue
		}
		j := slices.IndexFunc(lines, func(l line) bool {
			return l.text != "" && initial.size > 1.8*l.size && math.Abs(l.left-initial.right) < 1.5*l.size && l.overlapY(initial.box) > 0
		})
		if j >= 0 {
			lines[j].faces = slices.Concat(faces{lines[j].faces.at(0)}, lines[j].faces)
			lines[j].text, lines[j].left, lines[i].text = initial.text+lines[j].text, initial.left, ""
		}
	}
	return slices.DeleteFunc(lines, func(l line) bool { return l.text == "" })
}

// capitalSize returns the size of the initials of text in small capitals, or 0 for other text. A
// PDF spells the small ones as capitals or as small letters.
func capitalSize(glyphs []glyph) float64 {
	large, small, lower := 0.0, math.Inf(1), 0.0
	for _, g := range glyphs {
		if !unicode.IsUpper(g.char) && !unicode.IsLower(g.char) {
			continue
		}
		if math.Abs(g.y-glyphs[0].y) > 0.1*g.size {
			return 0
		}
		if large, small = max(large, g.size), min(small, g.size); unicode.IsLower(g.char) {
			lower = max(lower, g.size)
		}
	}
	if ratio := small / large; ratio < 0.6 || ratio > 0.9 || lower > small {
		return 0
	}
	return large
}

// sizeSmallCapitals gives a line in small capitals the size of its initials, and also the lines
// that it wraps onto, which may have none.
func sizeSmallCapitals(lines []line) []line {
	var above line
	for i, l := range lines {
		if pitch := l.baseline - above.baseline; l.capital == 0 && pitch > -1 && pitch < headingLeading*above.capital && l.size == above.size && l.bold == above.bold &&
			(l.overlapX(above.box) > 0 || besides(above, l)) && (strings.ToUpper(l.text) == l.text) != (strings.ToLower(l.text) == l.text) {
			l.capital = above.capital
		}
		if besides(above, l) {
			l.left = above.left
		}
		if above = l; l.capital > 0 {
			lines[i].size = l.capital
		}
	}
	return lines
}
