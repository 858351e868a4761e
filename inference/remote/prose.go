package remote

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"talekeep/inference"
)

// hidden stands where a key was.
const hidden = "[key]"

// conceal takes the key out of an answer. A short one is a placeholder such as "none", and may be a word of the story.
func (m *Model) conceal(text string) string {
	if len(m.key) < 8 {
		return text
	}
	return strings.ReplaceAll(text, m.key, hidden)
}

// prose returns the part of an answer that follows the prefill and precedes any stop. Until the answer
// is whole it holds back an end that may yet turn out to be a tag, the prefill, a stop or the key.
func (c *call) prose(text string, whole bool) string {
	prefill, start := c.request.Prefill, strings.TrimLeft(text, " \n")
	if !whole && (inference.MayOpenThought(start) || strings.HasPrefix(prefill, start)) {
		return ""
	}
	first, _ := utf8.DecodeRuneInString(start)
	last, _ := utf8.DecodeLastRuneInString(prefill)
	rest, echoed := strings.CutPrefix(start, prefill)
	next, _ := utf8.DecodeRuneInString(rest)
	switch {
	case prefill == "":
		text = start
	case echoed && (c.serves().isLlama() || !spaced(last) || !spaced(next)):
		text = rest
	case c.serves().isLlama():
	case unicode.IsUpper(first) && spaced(last):
		// The model was told how to begin, and began anew. The two must still read as prose.
		text = "… " + start
	case spaced(first) && !strings.ContainsRune("\"“«", last) || first == '"':
		// It went on from the prefill without repeating it.
		text = " " + start
	default:
		text = start
	}
	for _, stop := range c.request.Stop {
		if before, _, found := strings.Cut(text, stop); found {
			text, whole = before, true
		}
	}
	text = c.conceal(text)
	if whole {
		return text
	}
	end := len(text)
	for _, coming := range append([]string{c.key}, c.request.Stop...) {
		for n := 1; n < len(coming) && n <= len(text); n++ {
			if strings.HasSuffix(text, coming[:n]) {
				end = min(end, len(text)-n)
			}
		}
	}
	return text[:end]
}

// spaced reports a letter or digit of a script that puts spaces between its words.
func spaced(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r)) && !unicode.Is(unicode.Han, r)
}
