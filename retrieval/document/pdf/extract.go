package pdf

import (
	"errors"
	"math"
	"regexp"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"talekeep/retrieval/document/internal/prose"
)

const (
	// maxPageObjects bounds the search for panels on a page of vector art.
	maxPageObjects = 20_000
	// lineEndHyphen is what PDFium gives for a hyphen at the end of a line.
	lineEndHyphen = 2
	// slanted is the turn of text that runs along neither edge of the page.
	slanted = 4
)

var (
	errOverfull = errors.New("the page is past the limit of characters or lines")
	boldName    = regexp.MustCompile(`(?i)bold|black|heavy|demi|cmbx`)
)

// style is how a glyph is set. turn counts quarter turns from upright.
type style struct {
	size float64
	bold bool
	turn int
}

func (f *file) page(index int) (page, error) {
	if f.content.count > reopenBytes {
		if err := f.load(); err != nil {
			return page{}, err
		}
	}
	// The library keeps one page loaded by index, and closes it when the next is asked for.
	ref := requests.Page{ByIndex: &requests.PageByIndex{Document: f.document, Index: index}}
	bounds, err := f.engine.FPDF_GetPageBoundingBox(&requests.FPDF_GetPageBoundingBox{Page: ref})
	if err != nil {
		return page{}, err
	}
	glyphs, err := f.glyphs(ref)
	if err != nil {
		return page{}, err
	}
	panels, pictured := f.artwork(ref)
	p := newPage(fromPDF(bounds.Rect.Left, bounds.Rect.Top, bounds.Rect.Right, bounds.Rect.Bottom), glyphs, panels)
	if len(p.lines) > maxPageLines {
		return page{}, errOverfull
	}
	p.number, p.pictured = index+1, pictured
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
		// A style costs four calls into the engine, so it is read once a word.
		if len(glyphs) == 0 || space != noSpace || prose.IsWide(g.char) || g.y != last.y || math.Abs(g.height()-last.height()) > g.size/4 {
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
		s.bold = boldName.MatchString(font.FontName)
	}
	return s, nil
}

// artwork returns the bounds of the page's shapes and pictures, and whether any is a picture.
// It only helps to find sidebars, so an object that cannot be read is passed over.
func (f *file) artwork(ref requests.Page) (shapes []box, pictured bool) {
	count, err := f.engine.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: ref})
	if err != nil {
		return nil, false
	}
	for i := range min(count.Count, maxPageObjects) {
		object, err := f.engine.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: ref, Index: i})
		if err != nil {
			continue
		}
		kind, err := f.engine.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object.PageObject})
		if err != nil || kind.Type == enums.FPDF_PAGEOBJ_TEXT || kind.Type == enums.FPDF_PAGEOBJ_FORM {
			continue
		}
		pictured = pictured || kind.Type == enums.FPDF_PAGEOBJ_IMAGE
		if b, err := f.engine.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object.PageObject}); err == nil {
			shapes = append(shapes, fromPDF(b.Left, b.Top, b.Right, b.Bottom))
		}
	}
	return shapes, pictured
}
