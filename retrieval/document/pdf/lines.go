package pdf

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"talekeep/retrieval/document/internal/prose"
)

// spacing is what comes before a glyph: a space that the PDF draws, or one PDFium infers from a gap.
type spacing int

const (
	noSpace spacing = iota
	inferredSpace
	drawnSpace
)

type glyph struct {
	box
	style
	// x and y are the origin, on the baseline.
	x, y  float64
	char  rune
	space spacing
}

// line is text on one baseline with no wide gap in it: a line of a column, or of a table's cell.
type line struct {
	box
	text     string
	baseline float64
	// size is that of most of its glyphs; bold is set when all its letters are.
	size float64
	bold bool
	// lead is the width of its first word, which the line before had no room for.
	lead float64
}

var loneMark = regexp.MustCompile(`^(?:[•◦▪■●○◆‣·]|\d{1,3}[.)])$`)

// newPage turns the page so that most of its text is upright, and joins that text into lines.
func newPage(frame box, glyphs []glyph, shapes []box) page {
	var turns [slanted + 1]int
	unnamed := 0
	for _, g := range glyphs {
		turns[g.turn]++
		if !unicode.IsGraphic(g.char) || g.char == unicode.ReplacementChar {
			unnamed++
		}
	}
	turn := slices.Index(turns[:slanted], slices.Max(turns[:slanted]))
	frame = frame.turned(turn)
	p := page{width: frame.width(), height: frame.height(), sideways: turns[turn] < len(glyphs), garbled: 3*unnamed > len(glyphs)}
	if p.garbled {
		return p
	}
	upright := glyphs[:0]
	for _, g := range glyphs {
		g.box, g.y = g.turned(turn), box{g.x, g.y, g.x, g.y}.turned(turn).top-frame.top
		// Text outside the frame is a printer's note, or the other half of a spread.
		if g.turn == turn && g.size > 0 && g.overlapX(frame) >= 0 && g.overlapY(frame) >= 0 {
			g.box = g.within(frame)
			upright = append(upright, g)
		}
	}
	p.lines = joinDropCaps(splitLines(dropLeaders(upright)))
	for _, shape := range shapes {
		shape = shape.turned(turn).within(frame)
		markBullet(p.lines, shape)
		if shape.width() > 60 && shape.height() > 24 && shape.width()*shape.height() < 0.45*p.width*p.height {
			p.panels = append(p.panels, shape)
		}
	}
	return p
}

// dropLeaders removes the rows of dots that lead to a page number or a price, which leaves a table.
func dropLeaders(glyphs []glyph) []glyph {
	const fewest = 7
	out, dots := glyphs[:0], 0
	for _, g := range glyphs {
		if g.char == '.' {
			dots++
		} else {
			if dots >= fewest {
				out, g.space = out[:len(out)-dots], inferredSpace
			}
			dots = 0
		}
		out = append(out, g)
	}
	return out
}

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

// splitLines cuts glyphs, in the order drawn, wherever the pen leaves the baseline or jumps a gap.
func splitLines(glyphs []glyph) []line {
	var spaces [drawnSpace + 1]int
	for _, g := range glyphs {
		spaces[g.space]++
	}
	drawn := spaces[drawnSpace] > spaces[inferredSpace]
	var lines []line
	for len(glyphs) > 0 {
		var row []glyph
		row, glyphs = nextRow(glyphs)
		widest, n, start := widestSpace(row), len(row), 0
		for i := 1; i <= n; i++ {
			if i < n {
				limit := widest
				switch g := row[i]; {
				case i-start <= 4 && loneMark.MatchString(newLine(row[start:i], drawn).text):
					limit = max(limit, 3)
				case g.space == drawnSpace || g.space == noSpace:
					limit = max(limit, 1.5)
				case !drawn && i-start > 20 && strings.ContainsRune(".!?", row[i-1].char):
					// TeX widens the space after a sentence.
					limit = max(limit, 1.1)
				}
				if gap(row[i-1], row[i]) < limit {
					continue
				}
			}
			if l := newLine(row[start:i], drawn); l.text != "" {
				lines = append(lines, l)
			}
			start = i
		}
	}
	return lines
}

// nextRow takes the leading glyphs that share a baseline, from left to right. A program may go back
// over a line to fill in the marks of another font, or to print it again as a shadow.
func nextRow(glyphs []glyph) (row, rest []glyph) {
	n, retraced := 1, false
	for ; n < len(glyphs); n++ {
		last, g := glyphs[n-1], glyphs[n]
		em := max(last.size, g.size)
		if math.Abs(g.y-last.y) >= 0.6*min(em, 1.3*min(last.size, g.size)) || g.left < glyphs[0].left-1.5*em {
			break
		}
		retraced = retraced || g.left < last.left-em/2
	}
	row, rest = glyphs[:n], glyphs[n:]
	if !retraced {
		return row, rest
	}
	slices.SortStableFunc(row, func(a, b glyph) int { return cmp.Compare(a.left, b.left) })
	row = slices.CompactFunc(row, func(a, b glyph) bool { return a.char == b.char && math.Abs(a.left-b.left) < 0.12*a.size })
	for i := 1; i < len(row); i++ {
		if width := gap(row[i-1], row[i]); width < 0.12 {
			row[i].space = noSpace
		} else {
			row[i].space = max(row[i].space, inferredSpace)
		}
	}
	return row, rest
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

func newLine(glyphs []glyph, drawn bool) line {
	l := line{box: glyphs[0].box, bold: true}
	var text strings.Builder
	sizes := map[float64]int{}
	letters := false
	for i, g := range glyphs {
		if i > 0 {
			last := glyphs[i-1]
			wide := prose.IsWide(last.char) || prose.IsWide(g.char)
			// PDFium also infers spaces in justified Chinese, and between letters that are set one by one.
			if width := gap(last, g); g.space == drawnSpace || g.space == inferredSpace && (width > 0.6 || !wide && (!drawn || width > 0.12)) {
				text.WriteByte(' ')
			}
			if l.lead == 0 && (wide || g.space != noSpace) {
				l.lead = last.right - l.left
			}
		}
		text.WriteString(spell(g.char, i == 0, i == len(glyphs)-1))
		l.box = l.union(g.box)
		sizes[g.size]++
		if unicode.IsLetter(g.char) {
			letters, l.bold = true, l.bold && g.bold
		}
	}
	l.size, l.bold, l.text = commonest(sizes), l.bold && letters, prose.Clean(text.String())
	if l.lead == 0 {
		l.lead = l.width()
	}
	l.baseline = glyphs[slices.IndexFunc(glyphs, func(g glyph) bool { return g.size == l.size })].y
	// Fonts differ widely in the height they claim, so that lines would overlap.
	l.top, l.bottom = l.baseline-0.75*l.size, l.baseline+0.2*l.size
	return l
}

// Fonts draw these radicals and characters with one glyph, and a PDF may name it by either.
// Unicode's normal forms cover the other radicals.
const (
	radicals   = "⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳"
	characters = "民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟"
)

// spell returns what a reader would type for a glyph.
func spell(char rune, first, last bool) string {
	switch {
	case char == lineEndHyphen || char == '\u2011' || char == '\ufffe' || char == '\u00ad' && last:
		return "-"
	case unicode.Is(unicode.Co, char):
		// Symbol fonts keep their bullets in the private use area.
		if first {
			return "•"
		}
		return ""
	case char >= 0x2e80 && char <= 0x2fdf || char >= 0xfb00 && char <= 0xfb06:
		if i := strings.IndexRune(radicals, char); i >= 0 {
			return string(prose.First(characters[i:]))
		}
		return norm.NFKC.String(string(char))
	}
	return string(char)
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
			lines[j].text, lines[j].left, lines[i].text = initial.text+lines[j].text, initial.left, ""
		}
	}
	return slices.DeleteFunc(lines, func(l line) bool { return l.text == "" })
}

// body is the type that most of the book is set in. leading is its line pitch, in ems.
type body struct {
	size, leading float64
	bold          bool
}

func measureBody(pages []page) body {
	sizes, leadings := map[float64]int{}, map[float64]int{}
	boldness := 0
	for _, p := range pages {
		for i, l := range p.lines {
			sizes[l.size] += len(l.text)
			if boldness -= len(l.text); l.bold {
				boldness += 2 * len(l.text)
			}
			if i == 0 {
				continue
			}
			above := p.lines[i-1]
			if pitch := (l.baseline - above.baseline) / l.size; sameSize(l.size, above.size) && pitch > 0.8 && pitch < 2.6 && !prose.EndsSentence(above.text) {
				leadings[math.Round(pitch*20)/20] += len(above.text)
			}
		}
	}
	return body{size: commonest(sizes), leading: max(commonest(leadings), 1.2), bold: boldness > 0}
}

func sameSize(a, b float64) bool { return math.Abs(a-b) <= 0.04*max(a, b) }
