package document

import (
	"encoding/xml"
	"io"
	"io/fs"
	"net/url"
	"path"
	"strings"
)

// readMarkup returns an HTML or XML part of a DOCX, EPUB or CHM as text.
func readMarkup(files fs.FS, name, codePage string) (string, error) {
	data, err := readAll(files, name, maxTextBytes)
	if err != nil {
		return "", err
	}
	return decodeMarkup(data, codePage)
}

func openXML(files fs.FS, name string) (*xml.Decoder, error) {
	source, err := readMarkup(files, name, "")
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.Entity = xml.HTMLEntity
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	return decoder, nil
}

func readXML(files fs.FS, name string, into any) error {
	decoder, err := openXML(files, name)
	if err != nil {
		return err
	}
	return decoder.Decode(into)
}

// resolve returns the part that a link in the part named from points to. It cannot leave the book.
func resolve(from, link string) string {
	if link = linkPath(link); !path.IsAbs(link) {
		link = path.Join("/", path.Dir(from), link)
	}
	return path.Clean(link)[1:]
}

// linkPath returns a link without its fragment and escapes, and with forward slashes.
func linkPath(link string) string {
	link, _, _ = strings.Cut(link, "#")
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	return strings.ReplaceAll(link, `\`, "/")
}
