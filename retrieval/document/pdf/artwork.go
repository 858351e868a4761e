package pdf

import (
	"math"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

const (
	// maxPageObjects bounds the walk over a page of vector art.
	maxPageObjects = 20_000
	maxFormDepth   = 8
)

// artwork is a shape or a picture that a page draws.
type artwork struct {
	box
	object references.FPDF_PAGEOBJECT
	// outlined is set for a path whose edge is drawn.
	picture, outlined bool
}

// artwork returns the page's visible shapes and its pictures, also those inside groups, in the order
// drawn. The text reads without them, so an object that cannot be read is passed over.
func (f *file) artwork(ref requests.Page) (found []artwork) {
	visited := 0
	var visit func(object references.FPDF_PAGEOBJECT, place func(box) box, depth int)
	visit = func(object references.FPDF_PAGEOBJECT, place func(box) box, depth int) {
		visited++
		kind, err := f.engine.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object})
		switch {
		case err != nil || kind.Type == enums.FPDF_PAGEOBJ_TEXT:
		case kind.Type != enums.FPDF_PAGEOBJ_FORM:
			var outlined, blank bool
			if kind.Type == enums.FPDF_PAGEOBJ_PATH {
				outlined, blank = f.ink(object)
			}
			if b, err := f.engine.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object}); err == nil && !blank {
				found = append(found, artwork{place(fromPDF(b.Left, b.Top, b.Right, b.Bottom)), object, kind.Type == enums.FPDF_PAGEOBJ_IMAGE, outlined})
			}
		case depth < maxFormDepth:
			inner := f.placing(object)
			for i := uint64(0); visited < maxPageObjects; i++ {
				child, err := f.engine.FPDFFormObj_GetObject(&requests.FPDFFormObj_GetObject{PageObject: object, Index: i})
				if err != nil {
					break
				}
				visit(child.PageObject, func(b box) box { return place(inner(b)) }, depth+1)
			}
		}
	}
	for i := 0; visited < maxPageObjects; i++ {
		// The index past the last object gives an error.
		object, err := f.engine.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: ref, Index: i})
		if err != nil {
			break
		}
		visit(object.PageObject, func(b box) box { return b }, 0)
	}
	return found
}

// placing returns where a group puts a box of its own.
func (f *file) placing(form references.FPDF_PAGEOBJECT) func(box) box {
	got, err := f.engine.FPDFPageObj_GetMatrix(&requests.FPDFPageObj_GetMatrix{PageObject: form})
	if err != nil {
		return func(b box) box { return b }
	}
	m := got.Matrix
	return func(b box) box {
		out := box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
		for _, corner := range [][2]float64{{b.left, b.top}, {b.right, b.top}, {b.left, b.bottom}, {b.right, b.bottom}} {
			x, y := float32(corner[0]), -float32(corner[1])
			x, y = m.A*x+m.C*y+m.E, m.B*x+m.D*y+m.F
			out = out.union(fromPDF(x, y, x, y))
		}
		return out
	}
}

// ink says how a path is drawn. A blank one has only a white or clear fill, which programs put behind plain text.
func (f *file) ink(path references.FPDF_PAGEOBJECT) (outlined, blank bool) {
	mode, err := f.engine.FPDFPath_GetDrawMode(&requests.FPDFPath_GetDrawMode{PageObject: path})
	if err != nil || mode.Stroke {
		return err == nil, false
	}
	fill, err := f.engine.FPDFPageObj_GetFillColor(&requests.FPDFPageObj_GetFillColor{PageObject: path})
	return false, err == nil && (fill.FillColor.A == 0 || min(fill.FillColor.R, fill.FillColor.G, fill.FillColor.B) == 255)
}
