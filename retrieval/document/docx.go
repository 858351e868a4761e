package document

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"talekeep/retrieval/document/internal/prose"
)

// docxReader walks the XML of a Word document's body.
type docxReader struct {
	flow
	styles docxStyles
	// counters holds the current number at each depth of each list.
	counters  map[string]*[listDepths]int
	paragraph docxParagraph
	run       docxLook
	// depth counts the text boxes around this reader, and asides those it has met.
	depth, asides int
	// looks records the plain paragraphs outside tables, by their index among the blocks.
	looks    map[int]docxLook
	pictures int
}

// docxLook is the direct formatting that all of a paragraph's text shares. size is in half points.
type docxLook struct {
	bold bool
	size int
}

type docxParagraph struct {
	docxLook
	written bool
	// boxed is the content of its text boxes, which follows it so that its sentence stays whole.
	boxed []prose.Block
}

func readDOCX(files fs.FS) (prose.Document, error) {
	var rels struct {
		Relationship []struct {
			Type   string `xml:",attr"`
			Target string `xml:",attr"`
		}
	}
	// Every part but the body is optional, and the text reads without it.
	_ = readXML(files, "_rels/.rels", &rels)
	main := "word/document.xml"
	for _, rel := range rels.Relationship {
		if path.Base(rel.Type) == "officeDocument" {
			main = resolve("", rel.Target)
		}
	}
	if _, err := fs.Stat(files, main); err != nil || !strings.HasPrefix(path.Base(main), "document") {
		return prose.Document{}, errors.New("the file is mislabelled: it is a zip with no Word document in it")
	}
	dir := path.Dir(main)
	d := &docxReader{styles: readDOCXStyles(files, dir), counters: map[string]*[listDepths]int{}, looks: map[int]docxLook{}}
	if err := d.readPart(files, main); err != nil {
		return prose.Document{}, err
	}
	d.promoteHeadings()
	for _, notes := range []string{"Footnotes", "Endnotes"} {
		before := len(d.finish())
		if err := d.readPart(files, path.Join(dir, strings.ToLower(notes)+".xml")); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return prose.Document{}, err
		}
		if len(d.finish()) > before {
			d.blocks = slices.Insert(d.blocks, before, prose.Block{Kind: prose.Heading, Level: 1, Text: notes})
		}
	}
	var core struct {
		Title string `xml:"title"`
	}
	_ = readXML(files, "docProps/core.xml", &core)
	doc := prose.Document{Title: prose.Clean(core.Title), Blocks: d.blocks, Warnings: pictureWarnings(d.pictures)}
	for _, part := range [][2]string{{"comments.xml", "comments"}, {"header1.xml", "page headers"}, {"footer1.xml", "page footers"}} {
		if data, _ := readAll(files, path.Join(dir, part[0]), maxTextBytes); bytes.Contains(data, []byte("</w:t>")) {
			doc.Warnings = append(doc.Warnings, part[1]+" skipped")
		}
	}
	return doc, nil
}

func (d *docxReader) readPart(files fs.FS, name string) error {
	decoder, err := openXML(files, name)
	if err != nil {
		return err
	}
	if err := d.walk(decoder); err != nil {
		return fmt.Errorf("%s cannot be read: %w", name, err)
	}
	return nil
}

// walk reads to the end of the part, or of the text box that it is in.
func (d *docxReader) walk(decoder *xml.Decoder) error {
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		switch element := token.(type) {
		case xml.StartElement:
			err = d.start(decoder, element)
		case xml.EndElement:
			if element.Name.Local == "txbxContent" {
				return nil
			}
			d.end(element.Name.Local)
		}
		if err != nil {
			return err
		}
	}
}

func (d *docxReader) start(decoder *xml.Decoder, element xml.StartElement) error {
	switch element.Name.Local {
	// Fallback repeats a text box for old readers; the others are text that is no longer there.
	case "Fallback", "del", "moveFrom", "rt", "tblPr", "sectPr":
		return decoder.Skip()
	case "txbxContent":
		return d.textBox(decoder)
	case "p":
		d.paragraph = docxParagraph{}
	case "pPr":
		var properties docxProperties
		err := decoder.DecodeElement(&properties, &element)
		d.format(d.styles.resolve(properties))
		return err
	case "r":
		d.run = docxLook{}
	case "rPr":
		var properties struct {
			Bold *docxValue `xml:"b"`
			Size docxValue  `xml:"sz"`
		}
		err := decoder.DecodeElement(&properties, &element)
		d.run = docxLook{properties.Bold != nil && properties.Bold.Val != "0" && properties.Bold.Val != "false", properties.Size.number()}
		return err
	case "t":
		var s string
		err := decoder.DecodeElement(&s, &element)
		d.text(s)
		return err
	case "tab", "ptab":
		d.write(" ")
	case "noBreakHyphen":
		d.write("-")
	case "br", "cr":
		d.breakLine()
	case "blip", "imagedata":
		d.pictures++
	case "tbl":
		return d.startTable()
	case "tr":
		d.startRow()
	case "tc":
		d.startCell(1, 1)
	case "gridSpan":
		var span docxValue
		err := decoder.DecodeElement(&span, &element)
		d.widenCell(span.number())
		return err
	}
	return nil
}

func (d *docxReader) text(s string) {
	d.write(s)
	if strings.TrimSpace(s) == "" {
		return
	}
	p := &d.paragraph
	if !p.written {
		p.docxLook, p.written = d.run, true
	}
	p.bold, p.size = p.bold && d.run.bold, min(p.size, d.run.size)
}

// format makes the paragraph a heading or a list item.
func (d *docxReader) format(properties docxProperties) {
	if outline := properties.Outline; outline != nil && outline.number() < listDepths {
		d.level = max(outline.number(), 0) + 1
	}
	list, depth := properties.List.Val, min(max(properties.Depth.number(), 0), listDepths-1)
	if list == "" || list == "0" {
		return
	}
	if d.counters[list] == nil {
		d.counters[list] = new([listDepths]int)
	}
	counters, level := d.counters[list], d.styles.lists[list][depth]
	d.mark = itemMark(depth, level.numbered, level.start+counters[depth])
	counters[depth]++
	clear(counters[depth+1:])
}

// textBox reads a text box as a sidebar.
func (d *docxReader) textBox(decoder *xml.Decoder) error {
	if d.depth == maxNesting {
		return errNesting
	}
	box := &docxReader{styles: d.styles, counters: d.counters, looks: map[int]docxLook{}, depth: d.depth + 1}
	if err := box.walk(decoder); err != nil {
		return err
	}
	d.asides++
	for _, block := range box.finish() {
		block.Aside = d.asides
		d.paragraph.boxed = append(d.paragraph.boxed, block)
	}
	d.pictures += box.pictures
	return nil
}

func (d *docxReader) end(name string) {
	switch name {
	case "p":
		before := len(d.blocks)
		d.endParagraph()
		if len(d.blocks) > before && d.blocks[before].Kind == prose.Paragraph {
			d.looks[before] = d.paragraph.docxLook
		}
		d.add(d.paragraph.boxed...)
		d.level, d.mark, d.paragraph = 0, "", docxParagraph{}
	case "tbl":
		d.endTable()
	}
}

// promoteHeadings finds the headings of an author who used no heading styles: short paragraphs
// that are bold, or larger than most of the text. The larger encloses the smaller.
func (d *docxReader) promoteHeadings() {
	if slices.ContainsFunc(d.blocks, isHeading) {
		return
	}
	const defaultSize, largest = 22, 4000
	amounts := map[docxLook]int{}
	var body docxLook
	for i, block := range d.blocks {
		if look, ok := d.looks[i]; ok {
			if amounts[look] += len(block.Text); amounts[look] > amounts[body] {
				body = look
			}
		}
	}
	for i, look := range d.looks {
		block := &d.blocks[i]
		size := cmp.Or(look.size, defaultSize)
		stands := size > cmp.Or(body.size, defaultSize)+2 || look.bold && !body.bold
		if stands && width(block.Text) <= headingWidth && !strings.Contains(block.Text, "\n") && !strings.ContainsRune(".,;。，；", prose.Last(block.Text)) {
			block.Kind, block.Level = prose.Heading, max(largest-size, 2)
		}
	}
}
