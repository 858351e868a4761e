package document

import (
	"cmp"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"talekeep/retrieval/document/internal/prose"
)

// listDepths is how many levels Word gives a list, and an outline.
const listDepths = 9

type docxValue struct {
	Val string `xml:"val,attr"`
}

func (v docxValue) number() int {
	n, _ := strconv.Atoi(v.Val)
	return n
}

// docxProperties is what matters here of a paragraph's or a style's formatting.
type docxProperties struct {
	Style   docxValue  `xml:"pStyle"`
	Outline *docxValue `xml:"outlineLvl"`
	List    docxValue  `xml:"numPr>numId"`
	Depth   docxValue  `xml:"numPr>ilvl"`
	Border  *struct {
		Left   docxValue `xml:"left"`
		Top    docxValue `xml:"top"`
		Bottom docxValue `xml:"bottom"`
	} `xml:"pBdr"`
	Shading struct {
		Fill string `xml:"fill,attr"`
	} `xml:"shd"`
	Indent struct {
		Left  string `xml:"left,attr"`
		Right string `xml:"right,attr"`
	} `xml:"ind"`
	// builtIn is the name of the nearest of Word's own styles for a quote or a caption.
	builtIn string
	font    docxFont
}

// docxFrame is what sets a paragraph apart. Neighbours with the same one share a box.
type docxFrame struct {
	bordered, quoted bool
	fill             string
}

func (p docxProperties) frame() (frame docxFrame) {
	drawn := func(side docxValue) bool { return side.Val != "" && side.Val != "nil" && side.Val != "none" }
	// A rule on one side of a paragraph, above or below it, is no frame.
	frame.bordered = p.Border != nil && (drawn(p.Border.Left) || drawn(p.Border.Top) && drawn(p.Border.Bottom))
	// Text pasted from a web page is shaded white.
	if fill := strings.ToLower(p.Shading.Fill); fill != "auto" && fill != "ffffff" {
		frame.fill = fill
	}
	// A quarter of an inch, in twentieths of a point.
	const inset = 360
	frame.quoted = p.builtIn == styleQuote || docxValue{p.Indent.Left}.number() >= inset && docxValue{p.Indent.Right}.number() >= inset
	if frame.bordered || frame.fill != "" {
		frame.quoted = false
	}
	return frame
}

// docxFont is what matters here of a run's or a style's type. Size is in half points.
type docxFont struct {
	Style  docxValue  `xml:"rStyle"`
	Bold   *docxValue `xml:"b"`
	Italic *docxValue `xml:"i"`
	Size   docxValue  `xml:"sz"`
	Place  docxValue  `xml:"vertAlign"`
}

// over fills in what f leaves open from the font under it.
func (f docxFont) over(under docxFont) docxFont {
	f.Bold, f.Italic = cmp.Or(f.Bold, under.Bold), cmp.Or(f.Italic, under.Italic)
	return f
}

func (f docxFont) face() (face prose.Face) {
	on := func(v *docxValue) bool { return v != nil && v.Val != "0" && v.Val != "false" && v.Val != "off" }
	if on(f.Bold) {
		face |= prose.Bold
	}
	if on(f.Italic) {
		face |= prose.Italic
	}
	return face
}

const styleQuote, styleCaption = "quote", "caption"

// builtInStyle sorts the names and IDs that Word and LibreOffice give their own styles, in any language.
func builtInStyle(name string) string {
	switch strings.ToLower(strings.ReplaceAll(name, " ", "")) {
	case "quote", "intensequote", "blocktext", "quotations", "blockquotation":
		return styleQuote
	case "caption", "imagecaption":
		return styleCaption
	}
	return ""
}

type docxListLevel struct {
	numbered bool
	start    int
}

type docxStyles struct {
	// byID holds each style's properties, with its parent in Style.
	byID  map[string]docxProperties
	lists map[string][listDepths]docxListLevel
}

// resolve fills in what a paragraph inherits from its styles.
func (s docxStyles) resolve(p docxProperties) docxProperties {
	id := p.Style.Val
	for range maxNesting {
		style, ok := s.byID[id]
		if !ok {
			break
		}
		p.Outline, p.List, p.Depth = cmp.Or(p.Outline, style.Outline), cmp.Or(p.List, style.List), cmp.Or(p.Depth, style.Depth)
		p.Border, p.Shading, p.Indent = cmp.Or(p.Border, style.Border), cmp.Or(p.Shading, style.Shading), cmp.Or(p.Indent, style.Indent)
		p.builtIn, p.font = cmp.Or(p.builtIn, style.builtIn), p.font.over(style.font)
		id = style.Style.Val
	}
	// Small generators name a heading style without defining it.
	p.Outline, p.builtIn = cmp.Or(p.Outline, headingOutline(p.Style.Val)), cmp.Or(p.builtIn, builtInStyle(p.Style.Val))
	return p
}

// headingOutline returns the outline level of a built-in heading style's name, or nil.
func headingOutline(name string) *docxValue {
	rest, ok := strings.CutPrefix(strings.ToLower(name), "heading")
	if level, err := strconv.Atoi(strings.TrimSpace(rest)); ok && err == nil {
		return &docxValue{strconv.Itoa(level - 1)}
	}
	return nil
}

// readDOCXStyles reads what it can: a document without styles or lists still has its text.
func readDOCXStyles(files fs.FS, dir string) docxStyles {
	var sheet struct {
		Styles []struct {
			ID         string         `xml:"styleId,attr"`
			Name       docxValue      `xml:"name"`
			BasedOn    docxValue      `xml:"basedOn"`
			Properties docxProperties `xml:"pPr"`
			Font       docxFont       `xml:"rPr"`
		} `xml:"style"`
	}
	var numbering struct {
		Kinds []struct {
			ID     string `xml:"abstractNumId,attr"`
			Levels []struct {
				Format docxValue `xml:"numFmt"`
				Start  docxValue `xml:"start"`
			} `xml:"lvl"`
		} `xml:"abstractNum"`
		Lists []struct {
			ID   string    `xml:"numId,attr"`
			Kind docxValue `xml:"abstractNumId"`
		} `xml:"num"`
	}
	_ = readXML(files, path.Join(dir, "styles.xml"), &sheet)
	_ = readXML(files, path.Join(dir, "numbering.xml"), &numbering)

	styles := docxStyles{byID: map[string]docxProperties{}, lists: map[string][listDepths]docxListLevel{}}
	for _, style := range sheet.Styles {
		// Russian and Chinese Word give styles other IDs, but keep the English names.
		style.Properties.Outline = cmp.Or(style.Properties.Outline, headingOutline(style.Name.Val))
		style.Properties.Style, style.Properties.builtIn, style.Properties.font = style.BasedOn, builtInStyle(style.Name.Val), style.Font
		styles.byID[style.ID] = style.Properties
	}
	kinds := map[string][listDepths]docxListLevel{}
	for _, kind := range numbering.Kinds {
		var levels [listDepths]docxListLevel
		for depth, level := range kind.Levels[:min(len(kind.Levels), listDepths)] {
			levels[depth] = docxListLevel{level.Format.Val != "bullet" && level.Format.Val != "none", cmp.Or(level.Start.number(), 1)}
		}
		kinds[kind.ID] = levels
	}
	for _, list := range numbering.Lists {
		styles.lists[list.ID] = kinds[list.Kind.Val]
	}
	return styles
}
