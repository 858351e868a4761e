package pdf

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"talekeep/retrieval/document/internal/prose"
)

const (
	// maxScript is the most glyphs of a superscript that is drawn apart from its line.
	maxScript = 4
	// scriptSize is the largest that a superscript is, as a share of its line's type.
	scriptSize = 0.88
)

// glyphRows groups glyphs, in the order drawn, into rows that share a baseline.
func glyphRows(glyphs []glyph) [][]glyph {
	var rows [][]glyph
	for len(glyphs) > 0 {
		var row []glyph
		row, glyphs = nextRow(glyphs)
		rows = append(rows, row)
	}
	if len(rows) > maxPageLines {
		return rows
	}
	rows = seatScripts(rows)
	for _, row := range rows {
		raiseDigits(row)
		nameBullet(row)
	}
	return rows
}

// nextRow takes the leading glyphs that share a baseline, from left to right. A program may go back
// over a line to fill in the marks of another font, or to print it again as a shadow.
func nextRow(glyphs []glyph) (row, rest []glyph) {
	n, retraced := 1, false
	// base is the latest glyph that is no superscript or subscript.
	for base := glyphs[0]; n < len(glyphs); n++ {
		last, g := glyphs[n-1], glyphs[n]
		em := max(last.size, g.size)
		if isScript(base, g) && math.Abs(g.left-last.right) < em/2 {
			continue
		}
		opened := n <= maxScript && isScript(g, base) && math.Abs(g.left-last.right) < em
		if !opened && math.Abs(g.y-base.y) >= 0.6*min(max(base.size, g.size), 1.3*min(base.size, g.size)) || g.left < glyphs[0].left-1.5*em {
			break
		}
		base, retraced = g, retraced || g.left < last.left-em/2
	}
	row, rest = glyphs[:n:n], glyphs[n:]
	if !retraced {
		return row, rest
	}
	slices.SortStableFunc(row, func(a, b glyph) int { return cmp.Compare(a.left, b.left) })
	row = slices.CompactFunc(row, func(a, b glyph) bool { return a.char == b.char && math.Abs(a.left-b.left) < 0.12*a.size })
	for i := 1; i < len(row); i++ {
		respace(row, i)
	}
	return row, rest
}

// respace sets the space before glyph i by its gap, for a glyph that was drawn out of turn.
func respace(row []glyph, i int) {
	if gap(row[i-1], row[i]) < 0.12 {
		row[i].space = noSpace
	} else {
		row[i].space = max(row[i].space, inferredSpace)
	}
}

// isScript reports whether g has the size and height of a superscript or a subscript of base.
func isScript(base, g glyph) bool {
	rise := (base.y - g.y) / base.size
	return g.size < scriptSize*base.size && g.size > 0.4*base.size && (rise > 0.15 && rise < 0.7 || rise < -0.1 && rise > -0.55)
}

// seatScripts moves each superscript that was drawn out of turn to the glyph that it follows.
func seatScripts(rows [][]glyph) [][]glyph {
	largest := 0.0
	for _, row := range rows {
		largest = max(largest, row[len(row)/2].size)
	}
	for i := range rows {
		// The superscripts of one line share a baseline, so they make one row.
		for len(rows[i]) > 0 && rows[i][0].size < scriptSize*largest {
			n := 1
			for n < len(rows[i]) && n <= maxScript && gap(rows[i][n-1], rows[i][n]) < 1 {
				n++
			}
			if n > maxScript || !seat(rows[i][:n], rows, i) {
				break
			}
			rows[i] = rows[i][n:]
		}
	}
	return slices.DeleteFunc(rows, func(row []glyph) bool { return len(row) == 0 })
}

// seat puts script, which is of row own, into the row that it is a superscript in, if there is one.
func seat(script []glyph, rows [][]glyph, own int) bool {
	for j, row := range rows {
		if j == own || len(row) == 0 || !isScript(row[len(row)/2], script[0]) {
			continue
		}
		at, _ := slices.BinarySearchFunc(row, script[0].left, func(g glyph, left float64) int { return cmp.Compare((g.left+g.right)/2, left) })
		if at == 0 || math.Abs(gap(row[at-1], script[0])) > 0.3 {
			continue
		}
		rows[j] = slices.Concat(row[:at], script, row[at:])
		respace(rows[j], at)
		if after := at + len(script); after < len(rows[j]) {
			respace(rows[j], after)
		}
		return true
	}
	return false
}

// raiseDigits keeps a footnote's number from joining the word or the number before it. It also
// takes out the space that PDFium infers wherever the pen leaves the baseline.
func raiseDigits(row []glyph) {
	base := slices.MaxFunc(row[:min(len(row), maxScript+1)], func(a, b glyph) int { return cmp.Compare(a.size, b.size) })
	raised := false
	for i, g := range row {
		script := isScript(base, g)
		if i > 0 && script != raised && g.space == inferredSpace {
			respace(row, i)
		}
		if raised = script; !script {
			base = g
		} else if g.y < base.y && base.size < 1.9*g.size {
			row[i].char = prose.Superscript(g.char)
		}
	}
}

// nameBullet spells as a bullet whatever ornament opens a row and stands clear of its text.
func nameBullet(row []glyph) {
	char, clear := row[0].char, math.Inf(1)
	if len(row) > 1 {
		clear = gap(row[0], row[1])
	}
	// Arrows, shapes and dingbats; then the letters that Word's second and third levels draw.
	ornament := char >= '←' && char <= '⇿' || char >= '■' && char <= '➿' || char >= '⬀' && char <= '⯿' || strings.ContainsRune("∙⁃⦁", char)
	if ornament && !unicode.IsNumber(char) && clear > 0.15 || strings.ContainsRune("o§", char) && len(row) > 1 && clear > 0.8 {
		row[0].char = '•'
	}
}
