package pdf

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"slices"

	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"

	"talekeep/retrieval/document/internal/prose"
)

const (
	// minFigurePoints and minFigurePixels are the shortest side of a picture that is no icon.
	minFigurePoints, minFigurePixels = 54, 48
	// maxFigureAspect is the longest a picture is, in its own widths, that is no border or divider.
	maxFigureAspect = 5
	// ornamentPages is on how many pages a picture has to be to count as decoration.
	ornamentPages = 3
	// maxFigurePixels bounds the memory of a picture that has to be drawn anew.
	maxFigurePixels = 6 << 20
)

// figure is a picture that may be worth keeping.
type figure struct {
	box
	// index is its place in the page's artwork.
	index int
	sum   [sha256.Size]byte
	// owner is the paragraph that it goes with, and caption that paragraph's text if it is one.
	owner   int
	caption string
}

// isFigure tells an illustration from an icon, a border, and a background with prose on it. A map's labels are no prose.
func (p page) isFigure(b box) bool {
	short, long := min(b.width(), b.height()), max(b.width(), b.height())
	frame := box{0, 0, p.width, p.height}
	if short < minFigurePoints || long > maxFigureAspect*short || b.overlapX(frame) <= 0 || b.overlapY(frame) <= 0 {
		return false
	}
	running := 0
	for _, l := range p.lines {
		if b.holds(l.box) && (l.width() > 2*proseWidth*l.size || l.width() > proseWidth*l.size && prose.EndsSentence(l.text)) {
			running++
		}
	}
	return running == 0 || running == 1 && b.height() > 2*minFigurePoints && b.area() < 0.8*frame.area()
}

// fingerprint identifies a picture's content, and refuses one of too few pixels to show anything.
func (f *file) fingerprint(object references.FPDF_PAGEOBJECT) (sum [sha256.Size]byte, ok bool) {
	size, err := f.engine.FPDFImageObj_GetImagePixelSize(&requests.FPDFImageObj_GetImagePixelSize{ImageObject: object})
	if err != nil || min(size.Width, size.Height) < minFigurePixels {
		return sum, false
	}
	raw, err := f.engine.FPDFImageObj_GetImageDataRaw(&requests.FPDFImageObj_GetImageDataRaw{ImageObject: object})
	if err != nil {
		return sum, false
	}
	return sha256.Sum256(raw.Data), true
}

// dropRepeats leaves the first of each figure, and none of one that decorates page after page.
func dropRepeats(pages []page) {
	on := map[[sha256.Size]byte][]int{}
	for _, p := range pages {
		for _, fig := range p.figures {
			on[fig.sum] = slices.Compact(append(on[fig.sum], p.number))
		}
	}
	for i := range pages {
		pages[i].figures = slices.DeleteFunc(pages[i].figures, func(fig figure) bool {
			count := len(on[fig.sum])
			delete(on, fig.sum)
			return count == 0 || count >= ornamentPages
		})
	}
}

// markCaptions keeps the captions of a page, which are often inset and italic, from passing for quotes.
func (st *story) markCaptions(p page) {
	for i := st.firstOn(p.number); i < len(st.paragraphs) && st.paragraphs[i].page == p.number; i++ {
		q := &st.paragraphs[i]
		q.caption = slices.ContainsFunc(p.illustrations, func(b box) bool { return b.overlapX(q.area) > 0 && st.isCaption(*q, b) })
	}
}

// firstOn returns the first paragraph that starts on a page or after it.
func (st *story) firstOn(page int) int {
	i, _ := slices.BinarySearchFunc(st.paragraphs, page, func(q paragraph, page int) int { return q.page - page })
	return i
}

// placeFigures finds each figure's paragraph: its caption, else the text that comes before it.
func (st *story) placeFigures(p page) {
	all := st.paragraphs
	for n := range p.figures {
		fig := &p.figures[n]
		above, below, end := -1, -1, st.firstOn(p.number)
		for ; end < len(all) && all[end].page == p.number; end++ {
			switch q := all[end]; {
			case q.area.overlapX(fig.box) <= 0:
			case q.area.top < fig.top+q.first.size:
				above = end
			case below < 0 || q.area.top < all[below].area.top:
				below = end
			}
		}
		switch {
		case below >= 0 && st.isCaption(all[below], fig.box):
			fig.owner, fig.caption = below, string(all[below].text)
		case above >= 0:
			fig.owner = above
		case below >= 0:
			fig.owner = max(below-1, 0)
		default:
			fig.owner = max(end-1, 0)
		}
	}
}

// isCaption reports a short paragraph close under a picture, in type or in a place of its own.
func (st *story) isCaption(p paragraph, picture box) bool {
	gap := p.area.top - picture.bottom
	centred := math.Abs(p.area.left+p.area.right-picture.left-picture.right) < 4 && p.area.width() < picture.width()-2*p.first.size
	return p.kind == prose.Paragraph && p.lines <= 2 && gap > -2 && gap < 1.8*p.first.size &&
		(centred || p.first.size < 0.96*st.body.size || p.lines == 1 && p.faces.mostly(prose.Italic))
}

// collectFigures gives blocks their pictures, and notes on each page whether one was lost.
func (f *file) collectFigures(ctx context.Context, pages []page, blocks []prose.Block, gallery *prose.Gallery) error {
	for i := range pages {
		p := &pages[i]
		if p.pictured = false; len(p.figures) == 0 {
			continue
		}
		ref, err := f.turnTo(p.number - 1)
		if err != nil {
			return err
		}
		art := f.artwork(ref)
		p.figures = slices.DeleteFunc(p.figures, func(fig figure) bool {
			var picture *prose.Picture
			if ctx.Err() == nil && fig.index < len(art) && gallery.Fits(0) {
				if data, err := f.imageFile(ref, art[fig.index].object); err == nil {
					picture, _ = gallery.Admit(fig.caption, data)
				}
			}
			if picture != nil {
				blocks[fig.owner].Pictures = append(blocks[fig.owner].Pictures, picture)
			}
			p.pictured = p.pictured || picture == nil
			return picture == nil
		})
	}
	return ctx.Err()
}

// imageFile returns a picture as a file: the PDF's own JPEG where a browser would show that alike, else drawn anew.
func (f *file) imageFile(ref requests.Page, object references.FPDF_PAGEOBJECT) ([]byte, error) {
	size, sizeErr := f.engine.FPDFImageObj_GetImagePixelSize(&requests.FPDFImageObj_GetImagePixelSize{ImageObject: object})
	placed, placeErr := f.engine.FPDFPageObj_GetMatrix(&requests.FPDFPageObj_GetMatrix{PageObject: object})
	raw, rawErr := f.engine.FPDFImageObj_GetImageDataRaw(&requests.FPDFImageObj_GetImageDataRaw{ImageObject: object})
	if err := errors.Join(sizeErr, placeErr, rawErr); err != nil {
		return nil, err
	}
	m := placed.Matrix
	if config, err := jpeg.DecodeConfig(bytes.NewReader(raw.Data)); err == nil && config.ColorModel != color.CMYKModel && m.A > 0 && m.D > 0 && m.B == 0 && m.C == 0 {
		return raw.Data, nil
	}
	// PDFium draws a picture at a pixel to the point, so it is first enlarged to its own pixels.
	extent := math.Abs(float64(m.A)) + math.Abs(float64(m.C))
	extent *= math.Abs(float64(m.B)) + math.Abs(float64(m.D))
	if extent == 0 {
		return nil, errors.New("the picture has no size")
	}
	scale := float32(math.Sqrt(min(float64(size.Width)*float64(size.Height), maxFigurePixels) / extent))
	if _, err := f.engine.FPDFPageObj_Transform(&requests.FPDFPageObj_Transform{PageObject: object, Transform: structs.FPDF_FS_MATRIX{A: scale, D: scale}}); err != nil {
		return nil, err
	}
	drawn, err := f.draw(ref, object)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	// Past a byte to the pixel it is a painting or a photograph, which JPEG suits better.
	if err = png.Encode(&out, drawn); err == nil && out.Len() > len(drawn.Pix)/4 && drawn.Opaque() {
		out.Reset()
		err = jpeg.Encode(&out, drawn, &jpeg.Options{Quality: 88})
	}
	return out.Bytes(), err
}

// draw returns a picture with its mask and its colour space applied.
func (f *file) draw(ref requests.Page, object references.FPDF_PAGEOBJECT) (*image.NRGBA, error) {
	rendered, err := f.engine.FPDFImageObj_GetRenderedBitmap(&requests.FPDFImageObj_GetRenderedBitmap{Document: f.document, Page: ref, ImageObject: object})
	if err != nil {
		return nil, err
	}
	bitmap := rendered.Bitmap
	defer func() { _, _ = f.engine.FPDFBitmap_Destroy(&requests.FPDFBitmap_Destroy{Bitmap: bitmap}) }()
	width, widthErr := f.engine.FPDFBitmap_GetWidth(&requests.FPDFBitmap_GetWidth{Bitmap: bitmap})
	buffer, bufferErr := f.engine.FPDFBitmap_GetBuffer(&requests.FPDFBitmap_GetBuffer{Bitmap: bitmap})
	if err := errors.Join(widthErr, bufferErr); err != nil {
		return nil, err
	}
	if width.Width <= 0 {
		return nil, errors.New("the picture cannot be drawn")
	}
	// The buffer is a view of the engine's memory, with four bytes to the pixel: blue, green, red and alpha.
	out := image.NewNRGBA(image.Rect(0, 0, width.Width, len(buffer.Buffer)/4/width.Width))
	copy(out.Pix, buffer.Buffer)
	for pixel := range slices.Chunk(out.Pix, 4) {
		pixel[0], pixel[2] = pixel[2], pixel[0]
	}
	return out, nil
}
