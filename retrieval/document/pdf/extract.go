package pdf

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"talekeep/retrieval/document/internal/prose"
)

const (
	// lineEndHyphen is what PDFium gives for a hyphen at the end of a line.
	lineEndHyphen = 2
	// slanted is the turn of text that runs along neither edge of the page.
	slanted = 4
)

var (
	errOverfull = errors.New("the page is past the limit of characters or lines")
	boldName    = regexp.MustCompile(`(?i:bold|black|heavy|demi|cmbx|sfbx|cmb10)|-(?:Bd|Medi(?:Ital)?$)`)
	italicName  = regexp.MustCompile(`(?i:ital|obli|slant|kursiv|cmti|cmsl|sfti|cmbxti)|It$`)
)

// style is how a glyph is set. turn counts quarter turns from upright.
type style struct {
	size float64
	face prose.Face
	turn int
}

// turnTo names a page to the library, which keeps one loaded and closes it when the next is asked for.
func (f *file) turnTo(index int) (ref requests.Page, err error) {
	if f.content.count > reopenBytes {
		err = f.load()
	}
	return requests.Page{ByIndex: &requests.PageByIndex{Document: f.document, Index: index}}, err
}

// page reads a page, and its figures if they are wanted.
func (f *file) page(index int, figures bool) (page, error) {
	ref, err := f.turnTo(index)
	if err != nil {
		return page{}, err
	}
	bounds, err := f.engine.FPDF_GetPageBoundingBox(&requests.FPDF_GetPageBoundingBox{Page: ref})
	if err != nil {
		return page{}, err
	}
	glyphs, err := f.glyphs(ref)
	if err != nil {
		return page{}, err
	}
	art := f.artwork(ref)
	p := newPage(fromPDF(bounds.Rect.Left, bounds.Rect.Top, bounds.Rect.Right, bounds.Rect.Bottom), glyphs, art)
	if len(p.lines) > maxPageLines {
		return page{}, errOverfull
	}
	p.number = index + 1
	if !figures {
		p.figures = nil
	}
	kept := p.figures[:0]
	for _, fig := range p.figures {
		if sum, ok := f.fingerprint(art[fig.index].object); ok {
			fig.sum = sum
			kept = append(kept, fig)
		}
	}
	p.figures = kept
	return p, nil
}

// fromPDF flips PDF's y axis, which points up.
func fromPDF(left, top, right, bottom float32) box {
	return box{float64(left), -float64(top), float64(right), -float64(bottom)}
}

func (f *file) glyphs(ref requests.Page) ([]glyph, error) {
	loaded, err := f.engine.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: ref})
	if err != nil {
		return nil, err
	}
	text := loaded.TextPage
	defer func() { _, _ = f.engine.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text}) }()
	count, err := f.engine.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text})
	if err != nil {
		return nil, err
	}
	if count.Count > maxPageGlyphs {
		return nil, errOverfull
	}
	glyphs := make([]glyph, 0, max(count.Count, 0))
	var last glyph
	space := noSpace
	for i := range count.Count {
		code, err := f.engine.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: text, Index: i})
		if err != nil {
			return nil, err
		}
		g := glyph{char: rune(code.Unicode), space: space, style: last.style}
		if pair := utf16.DecodeRune(last.char, g.char); pair != unicode.ReplacementChar {
			last.char, glyphs[len(glyphs)-1].char = pair, pair
			continue
		}
		if unicode.IsSpace(g.char) {
			space = max(space, inferredSpace)
			if made, err := f.engine.FPDFText_IsGenerated(&requests.FPDFText_IsGenerated{TextPage: text, Index: i}); err == nil && !made.IsGenerated {
				space = drawnSpace
			}
			continue
		}
		if err := f.place(text, i, &g); err != nil {
			return nil, err
		}
		// A style costs four calls into the engine, so it is read once a word, and apart for its punctuation.
		if len(glyphs) == 0 || space != noSpace || !unicode.IsLetter(g.char) || !unicode.IsLetter(last.char) || prose.IsWide(g.char) || g.y != last.y || math.Abs(g.height()-last.height()) > g.size/4 {
			if g.style, err = f.style(text, i); err != nil {
				return nil, err
			}
		}
		glyphs, last, space = append(glyphs, g), g, noSpace
	}
	return glyphs, nil
}

func (f *file) place(text references.FPDF_TEXTPAGE, i int, g *glyph) error {
	loose, err := f.engine.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: text, Index: i})
	if err != nil {
		return err
	}
	origin, err := f.engine.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: text, Index: i})
	if err != nil {
		return err
	}
	g.box, g.x, g.y = fromPDF(loose.Rect.Left, loose.Rect.Top, loose.Rect.Right, loose.Rect.Bottom), origin.X, -origin.Y
	return nil
}

func (f *file) style(text references.FPDF_TEXTPAGE, i int) (style, error) {
	size, err := f.engine.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: text, Index: i})
	if err != nil {
		return style{}, err
	}
	matrix, err := f.engine.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: text, Index: i})
	if err != nil {
		return style{}, err
	}
	a, b, c, d := float64(matrix.Matrix.A), float64(matrix.Matrix.B), float64(matrix.Matrix.C), float64(matrix.Matrix.D)
	// The scale across the baseline, which a slanted face does not change.
	s := style{size: math.Round(10*math.Abs(size.FontSize*(a*d-b*c))/math.Hypot(a, b)) / 10, turn: slanted}
	if quarters := math.Atan2(b, a) / (math.Pi / 2); math.Abs(quarters-math.Round(quarters)) < 0.06 {
		s.turn = (int(math.Round(quarters)) + 4) % 4
	}
	// A font without a name gives an error, and is taken as regular.
	if font, err := f.engine.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: text, Index: i}); err == nil {
		s.face = f.faceOf(font.FontName, font.Flags)
	}
	// A font that has no italic is slanted by the matrix.
	if math.Abs(a*c+b*d) > 0.15*math.Abs(a*d-b*c) {
		s.face |= prose.Italic
	}
	return s, nil
}

// faceOf reads a font's face from its name and the flags of its descriptor.
func (f *file) faceOf(name string, flags int) prose.Face {
	const italicFlag, forceBoldFlag = 1 << 6, 1 << 18
	face, known := f.faces[name]
	if !known {
		// A subset's name starts with six random capitals and a plus.
		_, bare, _ := strings.Cut(name, "+")
		if bare = cmp.Or(bare, name); boldName.MatchString(bare) {
			face |= prose.Bold
		}
		if italicName.MatchString(bare) {
			face |= prose.Italic
		}
		f.faces[name] = face
	}
	if flags&italicFlag != 0 {
		face |= prose.Italic
	}
	if flags&forceBoldFlag != 0 {
		face |= prose.Bold
	}
	return face
}
