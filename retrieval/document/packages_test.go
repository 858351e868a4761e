package document

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/retrieval/document/archive"
)

func docx(t testing.TB, body string, parts tree) string {
	t.Helper()
	files := tree{"word/document.xml": `<w:document xmlns:w="w"><w:body>` + body + `</w:body></w:document>`}
	maps.Copy(files, parts)
	return files.zip(t)
}

func para(properties, text string) string {
	return "<w:p><w:pPr>" + properties + "</w:pPr><w:r><w:t>" + text + "</w:t></w:r></w:p>"
}

func TestDOCX(t *testing.T) {
	cell := func(text string) string { return "<w:tc>" + para("", text) + "</w:tc>" }
	const item = `<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>`
	box := "<w:txbxContent>" + para("", "Tip") + "</w:txbxContent>"
	checkExamples(t, "a.docx", map[string]example{
		"styles of Russian Word": {docx(t, para(`<w:pStyle w:val="1"/>`, "Мельница")+para(`<w:pStyle w:val="own"/>`, "Погреб")+para("", "Сыро."), tree{"word/styles.xml": `<styles>
			<style styleId="1"><name val="heading 1"/></style><style styleId="2"><name val="heading 2"/></style>
			<style styleId="own"><basedOn val="2"/></style></styles>`}), []string{"Мельница > Погреб: Сыро."}},
		"bold lines as headings": {docx(t, "<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>Mill</w:t></w:r></w:p>"+para("", "It is damp."), nil), []string{"Mill: It is damp."}},
		"a table with a merged cell": {
			docx(t, `<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>`+para("", "a")+"</w:tc>"+cell("b")+"</w:tr><w:tr>"+cell("1")+cell("2")+cell("3")+"</w:tr></w:tbl>", nil),
			[]string{": | a |  | b |\n| --- | --- | --- |\n| 1 | 2 | 3 |"},
		},
		"a numbered list": {docx(t, para(item, "Key")+para(item, "Map"), tree{"word/numbering.xml": `<numbering>
			<abstractNum abstractNumId="0"><lvl><numFmt val="decimal"/></lvl></abstractNum>
			<num numId="1"><abstractNumId val="0"/></num></numbering>`}), []string{": 1. Key\n2. Map"}},
		"tracked changes": {docx(t, "<w:p><w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins><w:r><w:t>new</w:t></w:r></w:ins></w:p>", nil), []string{": new"}},
		"a text box": {
			docx(t, "<w:p><w:r><w:t>The mi</w:t><mc:Choice>"+box+"</mc:Choice><mc:Fallback>"+box+"</mc:Fallback><w:t>ll.</w:t></w:r></w:p>", nil),
			[]string{": The mill.\n\n> Tip"},
		},
		"footnotes": {docx(t, para("", "a"), tree{"word/footnotes.xml": "<footnotes>" + para("", "b") + "</footnotes>"}), []string{": a", "Footnotes: b"}},
	})
}

func TestDOCXListsWhatItSkips(t *testing.T) {
	book := mustRead(t, save(t, "a.docx", docx(t, para("", "a")+"<a:blip/>", tree{"word/comments.xml": para("", "b")})))
	assert.Equal(t, []string{"pictures skipped: 1", "comments skipped"}, book.Warnings)
}

func epub() tree {
	return tree{
		epubContainer: `<container><rootfiles><rootfile full-path="book/all.opf"/></rootfiles></container>`,
		"book/all.opf": `<package><metadata><dc:title>The Mill</dc:title></metadata><manifest>
			<item id="a" href="a.xhtml"/><item id="z" href="z%201.xhtml"/><item id="b" href="b.xhtml"/><item id="lost" href="lost.xhtml"/>
			<item id="toc" href="toc.ncx" media-type="application/x-dtbncx+xml"/></manifest>
			<spine><itemref idref="z"/><itemref idref="a"/><itemref idref="lost"/><itemref idref="b"/></spine></package>`,
		"book/toc.ncx":   `<ncx><navMap><navPoint><navLabel><text>Loft</text></navLabel><content src="b.xhtml#top"/></navPoint></navMap></ncx>`,
		"book/z 1.xhtml": "<h1>Cellar</h1><p>Damp.</p>", "book/a.xhtml": "<p>Dark.</p>", "book/b.xhtml": "<p>Dusty.</p>",
	}
}

func TestEPUBFollowsItsSpine(t *testing.T) {
	book := mustRead(t, save(t, "a.epub", epub().zip(t)))
	assert.Equal(t, "The Mill", book.Title)
	assert.Equal(t, []string{"Cellar: Damp.\n\nDark.", "Loft: Dusty."}, digest(book))
	require.Len(t, book.Warnings, 1)
	assert.Contains(t, book.Warnings[0], "book/lost.xhtml: skipped")
}

func TestEPUBWithDRMIsRefused(t *testing.T) {
	files := epub()
	files["META-INF/encryption.xml"] = `<encryption><EncryptedData><CipherData><CipherReference URI="book/a.xhtml"/></CipherData></EncryptedData></encryption>`
	_, err := Read(t.Context(), save(t, "a.epub", files.zip(t)), Options{})
	assert.ErrorContains(t, err, "DRM")
}

func chmPages() tree {
	return tree{
		"book.hhc": `<UL><LI><OBJECT><param name="Name" value="` + gbk + `"></OBJECT><UL>
			<LI><OBJECT><param name="Name" value="Stairs"><param name="Local" value="Pages\Z.HTM"></OBJECT></UL>
			<LI><OBJECT><param name="Name" value="Shore"><param name="Local" value="a.htm#top"></OBJECT></UL>`,
		"a.htm": "<meta charset=gb2312><h1>Shore</h1>Wet.", "pages/z.htm": "<meta charset=gb2312>" + gbk, "#SYSTEM": "\x00",
	}
}

var chmDigest = []string{"灯塔 > Stairs: 灯塔", "Shore: Wet."}

func TestUnpackedCHMFollowsItsContents(t *testing.T) {
	book := mustRead(t, chmPages().folder(t))
	assert.Equal(t, chmDigest, digest(book))
	assert.Empty(t, book.Warnings)
}

// chm packs small files, uncompressed, with a directory of one chunk.
func (files tree) chm() string {
	const headerBytes, directoryHeaderBytes, chunkBytes = 0x60, 0x54, 0x1000
	var entries, content []byte
	add := func(name, data string) {
		entries = append(append(entries, byte(len(name))), name...)
		// Section 0, then offset and length in two groups of seven bits each.
		entries = append(entries, 0, byte(len(content)>>7|0x80), byte(len(content)&0x7f), byte(len(data)>>7|0x80), byte(len(data)&0x7f))
		content = append(content, data...)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		add("/"+name, files[name])
	}
	add("::DataSpace/NameList", "\x10\x00\x01\x00\x0c\x00U\x00n\x00c\x00o\x00m\x00p\x00r\x00e\x00s\x00s\x00e\x00d\x00\x00\x00")
	var out bytes.Buffer
	write := func(values ...any) {
		for _, value := range values {
			_ = binary.Write(&out, binary.LittleEndian, value)
		}
	}
	const guid = "\xfd\x01\x7c\xaa\x7b\xd0\x11\x9e\x0c\x00\xa0\xc9\x22\xe6\xec"
	const directory = headerBytes + 0x18
	const start = directory + directoryHeaderBytes + chunkBytes
	write([]byte("ITSF"), []int32{3, headerBytes, 1, 0, 0x409}, []byte("\x10"+guid), []byte("\x11"+guid),
		[]int64{headerBytes, 0x18, directory, directoryHeaderBytes + chunkBytes, start},
		[]int32{0x1fe, 0}, []int64{int64(start + len(content)), 0},
		[]byte("ITSP"), []int32{1, directoryHeaderBytes, 10, chunkBytes, 2, 1, -1, 0, 0, -1, 1, 0x409}, make([]byte, 16), []int32{directoryHeaderBytes, -1, -1, -1},
		[]byte("PMGL"), []int32{int32(chunkBytes - 20 - len(entries)), 0, -1, -1}, entries, make([]byte, chunkBytes-22-len(entries)), int16(len(files)+1),
		content)
	return out.String()
}

func TestCHMIsUnpackedBy7z(t *testing.T) {
	if _, err := exec.LookPath("7z"); err != nil {
		t.Skip("7z is not on the PATH")
	}
	packed := chmPages().chm()
	assert.Equal(t, chmDigest, digest(mustRead(t, save(t, "a.chm", packed))))
	_, err := Read(t.Context(), save(t, "a.chm", packed[:len(packed)-100]), Options{})
	assert.ErrorContains(t, err, "cut short")
}

func TestCHMWithout7zSaysWhatToDo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := Read(t.Context(), save(t, "a.chm", chmPages().chm()), Options{})
	assert.ErrorContains(t, err, "needs 7-Zip")
}

func TestCHMIsHeldToTheLimitsOfAZip(t *testing.T) {
	require.ErrorContains(t, checkCHM("Path = ..\\a.htm\nSize = 1\n"), "escapes")
	assert.ErrorContains(t, checkCHM(fmt.Sprintf("Path = a.htm\nSize = %d\n", archive.MaxTotalBytes+1)), "expands past")
	assert.ErrorContains(t, checkCHM(strings.Repeat("Path = a.htm\n", archive.MaxEntries+1)), "20000 entries")
}
