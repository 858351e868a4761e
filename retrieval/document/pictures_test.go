package document

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/retrieval/document/internal/prose"
)

const pngMagic = "\x89PNG\r\n\x1a\n"

// shown reads a book with its pictures, and gives each as "Heading: caption=what follows pngMagic".
func shown(t *testing.T, path string) (pictures, warnings []string) {
	t.Helper()
	book, err := Read(t.Context(), path, Options{Pictures: true})
	require.NoError(t, err)
	for _, section := range book.Sections {
		for _, p := range section.Pictures {
			pictures = append(pictures, fmt.Sprintf("%s: %s=%s", strings.Join(section.Heading, " > "), p.Caption, strings.TrimPrefix(string(p.Data), pngMagic)))
		}
	}
	return pictures, book.Warnings
}

func TestPicturesStayWithTheirSectionInEveryFormat(t *testing.T) {
	const markdown = "# Mill\n![The map](art/the%20map.png)\n# Loft\nDusty. ![A letter](art/b.png)\n\n![The map](<art/the map.png>)\n# End\nDone."
	art := func(files tree, dir string) tree {
		files[dir+"art/the map.png"], files[dir+"art/b.png"] = pngMagic+"map", pngMagic+"letter"
		return files
	}
	const page = `<h1>Mill</h1><img src="art/the map.png" alt="The map"><h1>Loft</h1>Dusty.<figure><img src=art/b.png alt=b><figcaption>A <i>letter</i></figcaption></figure>`
	chapters := art(epub(), "book/")
	chapters["book/z 1.xhtml"], chapters["book/lost.xhtml"] = page, ""
	drawing := func(id, alt string) string {
		return `<w:p><w:r><wp:docPr descr="` + alt + `"/><a:blip r:embed="` + id + `"/></w:r></w:p>`
	}
	const heading = `<w:pStyle w:val="Heading1"/>`
	word := docx(t, para(heading, "Mill")+drawing("r1", "The map")+para(heading, "Loft")+drawing("r2", "b")+para(`<w:pStyle w:val="Caption"/>`, "A letter"),
		art(tree{"word/_rels/document.xml.rels": `<Relationships><Relationship Id="r1" Target="art/the%20map.png"/><Relationship Id="r2" Target="/word/art/b.png"/></Relationships>`}, "word/"))
	inline := strings.Replace(markdown, "art/b.png", "data:image/png;base64,"+base64.StdEncoding.EncodeToString([]byte(pngMagic+"letter")), 1)
	nested := art(tree{"text/a.md": strings.ReplaceAll(markdown, "art/", "../art/")}, "")
	for _, path := range []string{
		filepath.Join(art(tree{"a.md": markdown}, "").folder(t), "a.md"), filepath.Join(art(tree{"inline.md": inline}, "").folder(t), "inline.md"),
		filepath.Join(art(tree{"a.html": page}, "").folder(t), "a.html"), nested.folder(t), save(t, "a.zip", nested.zip(t)),
		save(t, "a.epub", chapters.zip(t)), save(t, "a.docx", word),
	} {
		pictures, warnings := shown(t, path)
		assert.Equal(t, []string{"Mill: The map=map", "Loft: A letter=letter"}, pictures, path)
		assert.Empty(t, warnings, path)
		for _, section := range mustRead(t, path).Sections {
			assert.Empty(t, section.Pictures, "they come only when asked for")
		}
	}
}

func TestNoPictureComesFromOutsideTheBook(t *testing.T) {
	dir := tree{"private.png": pngMagic + "private", "book/private.png": pngMagic + "namesake", "book/notes.png": "text", "book/a.svg": "<svg/>"}.folder(t)
	outside := filepath.Join(dir, "private.png")
	if os.Symlink(outside, filepath.Join(dir, "book", "link.png")) != nil || os.Symlink(dir, filepath.Join(dir, "book", "up")) != nil {
		t.Skip("this system makes no links")
	}
	links := []string{"../private.png", "%2e%2e/private.png", `..\private.png`, outside, "file://" + outside, "link.png", "up/private.png",
		"https://example.invalid/private.png", "//private.png", "notes.png", "a.svg", "lost.png", "", "data:image/png;base64,!"}
	page := "<h1>Mill</h1>"
	for _, link := range links {
		page += `<img src="` + link + `">`
	}
	path := filepath.Join(dir, "book", "a.html")
	require.NoError(t, os.WriteFile(path, []byte(page), 0o600))
	pictures, warnings := shown(t, path)
	assert.Empty(t, pictures)
	assert.Equal(t, []string{fmt.Sprint("pictures skipped: ", len(links))}, warnings)
}

func TestPicturesPastTheLimitAreSkippedWithAWarning(t *testing.T) {
	files := tree{"a.md": "Mill ![](huge.png)\n", "huge.png": pngMagic}
	for i := range prose.MaxPictures + 1 {
		files["a.md"] += fmt.Sprintf("![](%d.png)\n", i)
		files[fmt.Sprint(i, ".png")] = fmt.Sprint(pngMagic, i)
	}
	dir := files.folder(t)
	require.NoError(t, os.Truncate(filepath.Join(dir, "huge.png"), prose.MaxPictureBytes+1))
	pictures, warnings := shown(t, filepath.Join(dir, "a.md"))
	assert.Len(t, pictures, prose.MaxPictures)
	assert.Equal(t, []string{"pictures skipped: 2", "pictures past the limit of 32 MB each, or of 500 pictures and 128 MB in a book: 2"}, warnings)
}
