package creature

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// headingMark opens a line that is a heading. Cleaning takes it out of the book's own text.
const headingMark = "\x01"

// book is the passages of one source as one text, so that a block may cross sections and pages.
type book struct {
	text     string
	passages []Passage
	starts   []int
}

func newBook(passages []Passage) *book {
	b := &book{passages: passages}
	var text strings.Builder
	var above []string
	for _, p := range passages {
		b.starts = append(b.starts, text.Len())
		shared := 0
		for shared < min(len(above), len(p.Heading)) && above[shared] == p.Heading[shared] {
			shared++
		}
		// Text that returns to an outer heading is no part of the section before it.
		if shared == len(p.Heading) && shared < len(above) {
			text.WriteString(headingMark + "\n")
		}
		for _, heading := range p.Heading[shared:] {
			text.WriteString(headingMark + cleanLine(heading) + "\n")
		}
		above = p.Heading
		for line := range strings.Lines(p.Text) {
			// The rule under the head of a table must not part it from its row.
			if cleaned := cleanLine(line); cleaned != "" || !strings.Contains(line, "|") {
				text.WriteString(cleaned + "\n")
			}
		}
		text.WriteString("\n")
	}
	b.text = text.String()
	return b
}

func (b *book) passageAt(offset int) Passage {
	return b.passages[max(0, sort.SearchInts(b.starts, offset+1)-1)]
}

// cleanLine leaves the words of a line: no quote marks, bullets, emphasis or table rules, and one kind of each punctuation.
func cleanLine(line string) string {
	out, space := make([]rune, 0, len(line)), false
	for _, r := range norm.NFKC.String(strings.ToValidUTF8(line, "")) {
		switch {
		case r == '*' || r == '_' || r == '\u00ad':
			continue
		case r == '|' || unicode.IsSpace(r) || unicode.IsControl(r):
			space = true
			continue
		case r == '−' || r == '–':
			r = '-'
		case r == '、':
			r = ','
		case r == '⁄':
			r = '/'
		}
		if space && len(out) > 0 {
			out = append(out, ' ')
		}
		if space = r == '。'; space {
			r = '.'
		}
		out = append(out, r)
	}
	if !slices.ContainsFunc(out, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return ""
	}
	return strings.TrimPrefix(strings.TrimLeft(string(out), ">#•· "), "- ")
}

// head returns the first n bytes of text, or fewer so as not to split a letter.
func head(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return strings.ToValidUTF8(text[:n], "")
}

// tail is head from the other end.
func tail(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return strings.ToValidUTF8(text[len(text)-n:], "")
}
