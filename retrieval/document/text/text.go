// Package text owns the product's one conversion from a file's bytes to a string.
package text

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding reports text whose code page only the player can know.
var ErrEncoding = errors.New("the text is not UTF-8 and does not name its code page: pass --encoding, e.g. gbk or windows-1251")

// Decode converts data from the named encoding (a WHATWG label; empty means UTF-8).
// A byte order mark overrides the name. Nothing is guessed: invalid UTF-8 gives ErrEncoding.
func Decode(data []byte, name string) (string, error) {
	// UTF-8 passes through untouched, as its decoder would hide bad bytes behind U+FFFD.
	decoder := encoding.Nop
	if name != "" {
		named, err := htmlindex.Get(name)
		if err != nil {
			return "", fmt.Errorf("unknown encoding %q: use a name such as utf-8, gbk or windows-1251", name)
		}
		if named != unicode.UTF8 {
			decoder = named
		}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(decoder.NewDecoder()), data)
	if err != nil || !utf8.Valid(decoded) {
		return "", ErrEncoding
	}
	return strings.TrimPrefix(string(decoded), "\ufeff"), nil
}
