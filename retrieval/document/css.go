package document

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"talekeep/retrieval/document/internal/prose"
)

const (
	// maxSheets bounds the style sheets that a page links to, maxSheetBytes each of them, and maxStyled the styled elements that are open at once.
	maxSheets     = 8
	maxSheetBytes = 1 << 20
	maxStyled     = 256
	// chapterLevel is the last level of heading that opens a part of the book, and never a sidebar.
	chapterLevel = 2
)

var (
	cssComment = regexp.MustCompile(`(?s)/\*.*?\*/`)
	cssRule    = regexp.MustCompile(`([^{}]+)\{([^{}]*)\}`)
	// cssBlank matches the values of a border or a background that draw nothing.
	cssBlank = regexp.MustCompile(`^0(?:px|pt|em)?(?: |$)|\b(?:none|transparent|white|inherit|initial|unset)\b|#fff(?:fff)?\b`)
)

// look is what CSS says of an element that matters here.
type look struct {
	face  prose.Face
	boxed bool
}

// with adds a list of declarations to the look.
func (l look) with(declarations string) look {
	for declaration := range strings.SplitSeq(strings.ToLower(declarations), ";") {
		property, value, _ := strings.Cut(declaration, ":")
		switch value = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important")); strings.TrimSpace(property) {
		case "border", "border-left", "border-style", "background", "background-color":
			l.boxed = l.boxed || value != "" && !cssBlank.MatchString(value)
		case "font-weight":
			if slices.Contains([]string{"bold", "bolder", "600", "700", "800", "900"}, value) {
				l.face |= prose.Bold
			}
		case "font-style":
			if value == "italic" || value == "oblique" {
				l.face |= prose.Italic
			}
		}
	}
	return l
}

// styledElement is an open element, with the index of its first block.
type styledElement struct {
	look
	tag   atom.Atom
	start int
}

// readSheet keeps the looks of a style sheet by selector. Only ".class" and "tag.class" are ever looked up.
func (h *htmlReader) readSheet(sheet string) {
	if h.looks == nil {
		h.looks = map[string]look{}
	}
	for _, rule := range cssRule.FindAllStringSubmatch(cssComment.ReplaceAllString(sheet[:min(len(sheet), maxSheetBytes)], ""), -1) {
		if own := (look{}).with(rule[2]); own != (look{}) {
			for selector := range strings.SplitSeq(rule[1], ",") {
				selector = strings.TrimSpace(selector)
				h.looks[selector] = look{h.looks[selector].face | own.face, h.looks[selector].boxed || own.boxed}
			}
		}
	}
}

// linkSheet reads a style sheet that is a file of the book, once.
func (h *htmlReader) linkSheet(token html.Token) {
	if h.album.files == nil || !strings.EqualFold(attribute(token, "rel"), "stylesheet") || len(h.sheets) == maxSheets {
		return
	}
	if name, _, ok := h.album.locate(attribute(token, "href")); ok && !slices.Contains(h.sheets, name) {
		h.sheets = append(h.sheets, name)
		if sheet, err := readAll(h.album.files, name, maxSheetBytes); err == nil {
			h.readSheet(string(sheet))
		}
	}
}

func isStyleable(tag atom.Atom) bool {
	return tag == atom.Div || tag == atom.Section || tag == atom.P || tag == atom.Span
}

func (h *htmlReader) openStyled(token html.Token) {
	// The next block ends a paragraph that has no end tag.
	if isBlock(token.DataAtom) {
		h.closeStyled(atom.P)
	}
	if !isStyleable(token.DataAtom) || len(h.styled) == maxStyled {
		return
	}
	own := look{}.with(attribute(token, "style"))
	for class := range strings.FieldsSeq(attribute(token, "class")) {
		for _, more := range []look{h.looks["."+class], h.looks[token.Data+"."+class]} {
			own = look{own.face | more.face, own.boxed || more.boxed}
		}
	}
	own.boxed = own.boxed && token.DataAtom != atom.Span && len(h.tables) == 0
	h.styled = append(h.styled, styledElement{own, token.DataAtom, len(h.blocks)})
	h.setFace()
}

// closeStyled ends the innermost element of a tag, and those left open inside it.
func (h *htmlReader) closeStyled(tag atom.Atom) {
	for i, element := range slices.Backward(h.styled) {
		if element.tag != tag {
			continue
		}
		for _, inner := range slices.Backward(h.styled[i:]) {
			if inner.boxed && inner.start > 0 {
				h.frame(h.blocks[inner.start:])
			}
		}
		h.styled = h.styled[:i]
		h.setFace()
		return
	}
}

// frame makes a box of the blocks of a bordered or shaded element, unless that is the frame of a page or a chapter.
func (h *htmlReader) frame(blocks []prose.Block) {
	if len(blocks) > longBox || slices.ContainsFunc(blocks, func(b prose.Block) bool { return isHeading(b) && b.Level <= chapterLevel }) {
		return
	}
	number := h.number()
	// A sidebar can hold quotes of its own.
	sidebar := len(blocks) > 1 && slices.ContainsFunc(blocks, isHeading)
	for i := range blocks {
		if sidebar {
			blocks[i].Aside = number
		} else if h.quotes == 0 {
			blocks[i].Box = number
		}
	}
}

// setFace works out the face of the text that comes next.
func (h *htmlReader) setFace() {
	h.face = 0
	if h.bolds > 0 {
		h.face |= prose.Bold
	}
	if h.italics > 0 {
		h.face |= prose.Italic
	}
	for _, element := range h.styled {
		h.face |= element.face
	}
}
