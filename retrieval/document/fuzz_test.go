package document

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"

	"talekeep/retrieval/document/internal/prose"
)

// fuzzParser checks that whatever a parser accepts makes well-formed sections.
func fuzzParser(f *testing.F, parse func(string) (prose.Document, error), seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		source, err := decodeMarkup(data, "")
		if err != nil {
			return
		}
		doc, err := parse(source)
		if err != nil {
			return
		}
		for _, section := range sections("a", settleBoxes(doc.Blocks)) {
			assert.True(t, utf8.ValidString(section.Text))
			assert.True(t, section.Text != "" || len(section.Heading) > 0)
			for _, run := range section.Stressed {
				assert.Contains(t, section.Text, run)
				assert.Equal(t, strings.TrimSpace(run), run)
			}
			for _, heading := range section.Heading {
				assert.NotEmpty(t, heading)
				assert.NotContains(t, heading, "\n")
			}
		}
	})
}

func (files tree) fs() fs.FS {
	mapped := fstest.MapFS{}
	for name, content := range files {
		mapped[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return mapped
}

func fuzzAlbum() album {
	return album{gallery: &prose.Gallery{}, files: tree{"a.png": pngMagic}.fs(), from: "a"}
}

func FuzzMarkdown(f *testing.F) {
	ctx := f.Context()
	fuzzParser(f, func(source string) (prose.Document, error) { return parseMarkdown(ctx, source, fuzzAlbum()) },
		"---\ntitle: a\n---\n# A\n1. b\n> c\n```\nd\n```\n"+finds, "> **A**\n>\n> *b* ![c](a.png)\n\n> - ***d***\n\n![](data:;base64,R0lGODlh)")
}

func FuzzHTML(f *testing.F) {
	fuzzParser(f, func(source string) (prose.Document, error) { return parseHTML(source, fuzzAlbum()) }, "<h1>A</h1><aside><h2>B</h2></aside><ol start=2><li>c</ol><table><tr><td rowspan=2>d<td colspan=2><table><td>e</table>",
		`<style>.a{border:1px solid;font-style:italic}</style>a<div class=a><h3>b</h3><blockquote><b>c<sup>1</sup></blockquote></div><figure><img src=a.png><figcaption>d</figure>`)
}

func FuzzPlain(f *testing.F) {
	fuzzParser(f, parsePlain, "A\n===\n\n## B\n【C】\n\n1.2 D\ne\tf\ng\th\n"+finds, "> # A\n> b\n>\n> - c\n\n>> d")
}

func FuzzDOCX(f *testing.F) {
	// One input serves as every part, so that styles and lists are fuzzed with the body.
	fuzzParser(f, func(part string) (prose.Document, error) {
		return readDOCX(tree{"word/document.xml": part, "word/styles.xml": part, "word/numbering.xml": part}.fs(), &prose.Gallery{})
	}, `<d><style styleId="a"><basedOn val="a"/></style><tbl><tr><tc><gridSpan val="2"/>`+
		para(`<pStyle val="a"/><numPr><ilvl val="1"/><numId val="1"/></numPr>`, "a")+"</tc></tr></tbl><p><txbxContent>"+para(`<outlineLvl val="0"/>`, "b")+"</txbxContent></p></d>",
		"<d>"+styled(shaded, "<b/>", "a")+styled(bordered+`<pStyle val="Caption"/>`, "<i/>", "b")+`<p><docPr descr="c"/><blip embed="d"/></p></d>`)
}

func FuzzEPUB(f *testing.F) {
	ctx := f.Context()
	fuzzParser(f, func(parts string) (prose.Document, error) {
		files := epub()
		files["book/all.opf"], files["book/toc.ncx"], _ = strings.Cut(parts, "~")
		return (&reader{}).readEPUB(ctx, files.fs(), func(int, int) {})
	}, epub()["book/all.opf"]+"~"+epub()["book/toc.ncx"])
}

func FuzzCHMContents(f *testing.F) {
	f.Add(chmPages()["book.hhc"])
	f.Fuzz(func(t *testing.T, source string) {
		for _, topic := range parseContents(source) {
			assert.NotContains(t, topic.path, "")
			assert.NotContains(t, strings.Split(resolve("book.hhc", topic.link), "/"), "..")
		}
	})
}
