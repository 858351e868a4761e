package document

import (
	"cmp"
	"io/fs"
	"path"
	"strconv"
	"strings"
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
		id = style.Style.Val
	}
	// Small generators name a heading style without defining it.
	p.Outline = cmp.Or(p.Outline, headingOutline(p.Style.Val))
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
		style.Properties.Style = style.BasedOn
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
