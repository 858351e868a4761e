package safetytest

import (
	"archive/zip"
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"strings"

	"github.com/stretchr/testify/require"
)

// Large inputs are never held in memory: a child's peak memory counts its parent's at the fork.

func x(n int) string { return strings.Repeat("x", n) }

// numbered repeats a format n times, with the numbers from 0.
func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

// fill writes head, and then copies of a line up to a size.
func fill(w io.Writer, head, line string, size int) error {
	out := bufio.NewWriterSize(w, mb)
	_, _ = out.WriteString(head)
	for left := size - len(head); left > 0; left -= len(line) {
		_, _ = out.WriteString(line[:min(left, len(line))])
	}
	return out.Flush()
}

func (p *program) filled(name, head, line string, size int) string {
	file, err := os.Create(p.file(name, ""))
	require.NoError(p.t, err)
	defer file.Close()
	require.NoError(p.t, fill(file, head, line, size))
	return file.Name()
}

const paragraph = "A heron stands on the barley, and rain drums on the roof of the ferry house all night long.\n\n"

// entry is a member of a zip: its text, padded with spaces to its size.
type entry struct {
	name, text string
	size       int
}

func (p *program) zip(name string, entries ...entry) string {
	file, err := os.Create(p.file(name, ""))
	require.NoError(p.t, err)
	defer file.Close()
	archive := zip.NewWriter(file)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name}
		if e.size > 0 {
			header.Method = zip.Deflate
		}
		w, err := archive.CreateHeader(header)
		require.NoError(p.t, err)
		if e.size > 0 {
			err = fill(w, e.text, strings.Repeat(" ", 4096), e.size)
		} else {
			_, err = io.WriteString(w, e.text)
		}
		require.NoError(p.t, err)
	}
	require.NoError(p.t, archive.Close())
	return file.Name()
}

func entries(n, size int) (all []entry) {
	for i := range n {
		all = append(all, entry{fmt.Sprintf("%d.txt", i), "A heron.", size})
	}
	return all
}

// pdf writes a PDF whose last page says a few words, and whose other pages share the given content.
func (p *program) pdf(pages int, content string) string {
	stream := func(text string) string { return fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(text), text) }
	objects := []string{
		"<</Type/Catalog/Pages 2 0 R>>", "",
		stream("BT/F 12 Tf 50 14000 Td(" + strings.TrimSpace(paragraph) + ")Tj ET"), stream(content),
	}
	var kids strings.Builder
	for i := range pages {
		objects = append(objects, fmt.Sprintf("<</Type/Page/Parent 2 0 R/Contents %d 0 R>>", 4-(i+1)/pages))
		fmt.Fprintf(&kids, "%d 0 R ", len(objects))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]/MediaBox[0 0 14400 14400]/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>", pages, &kids)
	file, table := bytes.NewBufferString("%PDF-1.4\n"), ""
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", file.Len())
		fmt.Fprintf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	fmt.Fprintf(file, "xref\n0 %d\n0000000000 65535 f \n%strailer<</Size %[1]d/Root 1 0 R>>\nstartxref\n%[3]d\n%%%%EOF\n", len(objects)+1, table, file.Len())
	return p.file("book.pdf", file.String())
}

// pdfLines is the content of a page of n lines.
func pdfLines(n int, line string) string {
	return "BT/F 2 Tf 2.6 TL 50 14300 Td" + strings.Repeat("("+line+")'", n) + " ET"
}

func pngOf(width, height int) []byte {
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, width, height)))
	return picture.Bytes()
}

// pack writes a pack of one room with these further lines, and returns the command that makes a world of it.
func (p *program) pack(room string) []string {
	p.file("pack/scenes/room.yaml", "id: room\nname: Room\n"+room)
	return []string{"new", "x", "--pack", p.file("pack/meta.yaml", "name: Past\nstarting_scene: room\n")}
}
