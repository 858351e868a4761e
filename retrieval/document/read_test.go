package document

import (
	"archive/zip"
	"bytes"
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/retrieval/document/text"
)

// "灯塔" in GBK, and "Маяк" in Windows-1251.
const gbk, cp1251 = "\xb5\xc6\xcb\xfe", "\xcc\xe0\xff\xea"

type tree map[string]string

func (files tree) folder(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	return dir
}

func (files tree) zip(t testing.TB) string {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := w.Create(name)
		require.NoError(t, err)
		_, err = entry.Write([]byte(files[name]))
		require.NoError(t, err)
	}
	require.NoError(t, w.Close())
	return out.String()
}

func save(t testing.TB, name, content string) string {
	t.Helper()
	return filepath.Join(tree{name: content}.folder(t), name)
}

func mustRead(t testing.TB, path string) *Book {
	t.Helper()
	book, err := Read(t.Context(), path, Options{})
	require.NoError(t, err)
	return book
}

// digest gives each section as "Heading > Subheading: text".
func digest(book *Book) (out []string) {
	for _, section := range book.Sections {
		out = append(out, strings.Join(section.Heading, " > ")+": "+section.Text)
	}
	return out
}

// example is a file's content and its digest.
type example struct {
	content string
	want    []string
}

func checkExamples(t *testing.T, file string, examples map[string]example) {
	t.Helper()
	for name, c := range examples {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.want, digest(mustRead(t, save(t, file, c.content)))) })
	}
}

func TestBadInputGetsOneLineWithItsCause(t *testing.T) {
	whole := tree{"a.md": "text"}.zip(t)
	for _, c := range []struct{ name, content, cause string }{
		{"a.md", "", "empty"},
		{"a.txt", " \n\n", "no text"},
		{"a.doc", "text", "not a book format"},
		{"a.md", "%PDF-1.4", "says Markdown, but its content is PDF"},
		{"a.txt", `{\rtf1 text}`, "its content is RTF"},
		{"a.pdf", "<html>Please sign in</html>", "says PDF, but its content is not"},
		{"a.pdf", "%PDF-1.4\n1 0 obj", "cut short"},
		{"a.docx", "\xd0\xcf\x11\xe0\xa1\xb1", "password-protected, or in Word's old format"},
		{"a.docx", whole, "no Word document"},
		{"a.docx", tree{"word/document.xml": "<document><body><p>"}.zip(t), "unexpected EOF"},
		{"a.epub", whole, "mislabelled"},
		{"a.chm", "text", "says CHM"},
		{"a.zip", whole[:len(whole)/2], "cut short"},
		{"a.zip", tree{"../a.md": "text"}.zip(t), "escapes its folder"},
		{"a.zip", tree{"a.png": "picture"}.zip(t), "holds no"},
		{"a.txt", "灯塔"[:5], "cut short"},
		{"a.txt", "\x00\x01\x02", "binary"},
		{"a.html", strings.Repeat("<table><td>", 40), "nest past the limit"},
		{"a.md", strings.Repeat("[a](", 2000), "limit of 1000 links"},
		{"a.md", strings.Repeat("|a", 200) + "\n|-|-|", "limit of 100 columns"},
		{"a.md", strings.Repeat("> ", 1000) + "deep", "nest past the limit"},
	} {
		_, err := Read(t.Context(), save(t, c.name, c.content), Options{})
		require.ErrorContains(t, err, c.cause)
		assert.Regexp(t, `\A`+c.name+`: .*\z`, err.Error())
	}
}

func TestAnOversizeFileIsRefusedUnread(t *testing.T) {
	path := save(t, "a.md", "text")
	require.NoError(t, os.Truncate(path, maxTextBytes+1))
	_, err := Read(t.Context(), path, Options{})
	assert.ErrorContains(t, err, "limit of 64 MB")
}

func TestAnUndeclaredCodePageIsThePlayersChoice(t *testing.T) {
	for path, want := range map[string][]string{
		save(t, "a.txt", cp1251):                               {": Маяк"},
		save(t, "a.html", "<meta charset=utf-8><p>"+cp1251):    {": Маяк"},
		tree{"1.md": "Уже в UTF-8", "2.md": cp1251}.folder(t):  {": Уже в UTF-8", ": Маяк"},
		save(t, "a.zip", tree{cp1251 + ".txt": cp1251}.zip(t)): {": Маяк"},
	} {
		_, err := Read(t.Context(), path, Options{})
		require.ErrorIs(t, err, text.ErrEncoding)
		book, err := Read(t.Context(), path, Options{Encoding: "windows-1251"})
		require.NoError(t, err)
		assert.Equal(t, want, digest(book))
	}
}

func TestWaysOfSavingGiveTheSameSections(t *testing.T) {
	const clean = "# Mill\n\nIt is\ndamp.\n"
	wide := "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00"
	for _, name := range []string{"a.md", "A.TXT"} {
		for _, content := range []string{clean, "\ufeff" + clean, wide, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r")} {
			assert.Equal(t, []string{"Mill: It is damp."}, digest(mustRead(t, save(t, name, content))), "%s %q", name, content)
		}
	}
}

func TestFolderAndZipReadInNumberOrderAndListTheRest(t *testing.T) {
	files := tree{
		"10 end.txt": "The end.", "2 start.md": "# Start\nGo.", "notes/npc.docx": docx(t, para("", "Tobin"), nil),
		"cut.pdf": "%PDF-1.4", "a.png": "-", "b.png": "-", "more.zip": "-", "__MACOSX/._a.md": "\x00", ".draft.md": "Not yet.",
	}
	for _, path := range []string{files.folder(t), save(t, "Mill.zip", files.zip(t))} {
		var last [2]int
		book, err := Read(t.Context(), path, Options{Progress: func(done, total int) { last = [2]int{done, total} }})
		require.NoError(t, err)
		assert.Equal(t, []Section{
			{File: "2 start.md", Heading: []string{"Start"}, Text: "Go."}, {File: "10 end.txt", Text: "The end."}, {File: "notes/npc.docx", Text: "Tobin"},
		}, book.Sections)
		assert.Equal(t, []string{
			".draft.md: skipped: it is hidden",
			"more.zip: skipped: a zip inside a book is not opened; import it by itself",
			"a.png, b.png: skipped: not a book format",
			"cut.pdf: skipped: the PDF is cut short: copy or download it again",
		}, book.Warnings)
		assert.Equal(t, [2]int{4, 4}, last)
	}
}

func TestLinksInAFolderAreNotFollowed(t *testing.T) {
	dir := tree{"a.md": "Inside."}.folder(t)
	if err := os.Symlink(save(t, "b.md", "Outside."), filepath.Join(dir, "b.md")); err != nil {
		t.Skip("this system makes no links")
	}
	book := mustRead(t, dir)
	assert.Equal(t, []string{": Inside."}, digest(book))
	assert.Equal(t, []string{"b.md: skipped: links and devices are not followed"}, book.Warnings)
}

func TestTitleIsDeclaredOrTheOnlyTopHeadingOrTheName(t *testing.T) {
	for content, want := range map[string]string{
		"---\ntitle: \"Mill: a tale\"\n---\n# One": "Mill: a tale",
		"# The Mill\n## Cellar":                    "The Mill",
		"# One\n# Two":                             "notes",
	} {
		assert.Equal(t, want, mustRead(t, save(t, "notes.md", content)).Title)
	}
}

func TestCancelledReadReturnsTheCause(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Read(ctx, tree{"a.md": "a", "b.md": "b"}.folder(t), Options{Progress: func(int, int) { cancel() }})
	assert.ErrorIs(t, err, context.Canceled)
}
