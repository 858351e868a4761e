package pdf

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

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
	lead  float64
	faces faces
	// capital is the size of its initials if it is set in small capitals.
	capital float64
	// cell is set when a rule or the rows around it show that it is a table's cell, however near the one before.
	cell bool
	// panel numbers the panel that it is on, from 1.
	panel int
}

// markReach is how far a list's mark can stand from its text, in ems. A bullet can be twice as far.
const markReach = 3

var loneMark = regexp.MustCompile(`^(?:[•◦▪■●○◆‣·*–-]|(?:\d{1,3}|[a-zа-я])[.)])$`)

// newPage turns the page so that most of its text is upright, and joins that text into lines.
func newPage(frame box, glyphs []glyph, art []artwork) page {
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
	p.pictured = slices.ContainsFunc(art, func(a artwork) bool { return a.picture })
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
	shapes := make([]box, len(art))
	for i, a := range art {
		shapes[i] = a.turned(turn).within(frame)
	}
	if p.lines = splitLines(glyphRows(dropLeaders(upright)), shapes); len(p.lines) > maxPageLines {
		return p
	}
	p.lines = joinMarks(joinDropCaps(sizeSmallCapitals(p.lines)))
	var frames, strips []box
	for i, shape := range shapes {
		switch markBullet(p.lines, shape); {
		case art[i].picture && p.isFigure(shape):
			// It is no panel: the labels of a map are not boxed text.
			p.illustrations, p.figures = append(p.illustrations, shape), append(p.figures, figure{box: shape, index: i})
		case art[i].outlined && min(shape.width(), shape.height()) > thinRule:
			frames = append(frames, shape)
		default:
			strips = append(strips, shape)
		}
	}
	p.panels = findPanels(p, append(frames, joinStrips(strips)...))
	for i, l := range p.lines {
		p.lines[i].panel = 1 + slices.IndexFunc(p.panels, func(panel box) bool { return panel.holds(l.box) })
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
		spelled := spell(g.char, i == 0, i == len(glyphs)-1)
		text.WriteString(spelled)
		for range inkCount(spelled) {
			l.faces = append(l.faces, g.face)
		}
		l.box = l.union(g.box)
		sizes[g.size]++
		// "Hit Points 65" is a label with its value, while the number before a heading need not be bold.
		if unicode.IsLetter(g.char) || letters && unicode.IsDigit(g.char) {
			letters, l.bold = true, l.bold && g.face&prose.Bold != 0
		}
	}
	l.size, l.bold, l.text = commonest(sizes), l.bold && letters, prose.Clean(text.String())
	l.capital = capitalSize(glyphs)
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
