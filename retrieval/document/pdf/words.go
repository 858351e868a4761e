package pdf

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"talekeep/retrieval/document/internal/prose"
)

// typesetHyphen is the hyphen that browsers add where they break a word.
const typesetHyphen = "\u2010"

// russianCompound matches the words that Russian always writes with a hyphen.
var russianCompound = regexp.MustCompile(`^(?:(?:кое|кой)-.+|из-(?:за|под)|.+-(?:либо|нибудь|таки)|(?:кто|что|где|как|когда|куда|чей|кого|кому|чего|чем|кем|почему|откуда|как[аиоу].{1,2})-то)$`)

// vocabulary decides whether a hyphen at the end of a line belongs to the word, by how the book
// spells that word elsewhere. It needs no dictionary, so it serves any language.
type vocabulary struct {
	words map[string]bool
	// hyphenates is set when the book breaks words, and not only compounds.
	hyphenates bool
	// typesetOnly is set when typesetHyphen is never used inside a line.
	typesetOnly bool
}

func newVocabulary(pages []page) *vocabulary {
	v := &vocabulary{words: map[string]bool{}, typesetOnly: true}
	var breaks [][2]string
	head, lines := "", 0
	for _, p := range pages {
		lines += len(p.lines)
		for _, l := range p.lines {
			v.typesetOnly = v.typesetOnly && !strings.Contains(strings.TrimSuffix(l.text, typesetHyphen), typesetHyphen)
			text := strings.ToLower(strings.ReplaceAll(l.text, typesetHyphen, "-"))
			words := strings.FieldsFunc(text, func(r rune) bool { return !inWord(r) && r != '-' })
			// The two halves of a broken word are not words.
			if head != "" && len(words) > 0 {
				breaks, words = append(breaks, [2]string{head, words[0]}), words[1:]
			}
			head = ""
			if strings.HasSuffix(text, "-") && len(words) > 0 {
				head, words = strings.TrimSuffix(words[len(words)-1], "-"), words[:len(words)-1]
			}
			for _, word := range words {
				v.words[word] = true
			}
		}
	}
	votes := 0
	for _, halves := range breaks {
		if keep, known := v.spelling(halves[0], halves[1]); known && keep {
			votes--
		} else if known {
			votes++
		}
	}
	// With no evidence either way, go by how often lines end in a hyphen.
	v.hyphenates = votes > 0 || votes == 0 && 25*len(breaks) >= lines
	return v
}

func inWord(r rune) bool { return unicode.IsLetter(r) && !prose.IsWide(r) }

// spelling says whether head and tail keep their hyphen, if the book or the language shows it.
func (v *vocabulary) spelling(head, tail string) (keep, known bool) {
	switch compound := head + "-" + tail; {
	case v.words[compound] || russianCompound.MatchString(compound):
		return true, true
	case v.words[head+tail]:
		return false, true
	}
	both := v.words[head] && v.words[tail] && utf8.RuneCountInString(head) > 2 && utf8.RuneCountInString(tail) > 2
	return both, both
}

// join appends the next line of a paragraph to text.
func (v *vocabulary) join(text []byte, next string) []byte {
	last, size := utf8.DecodeLastRune(text)
	rest := text[:len(text)-size]
	before, _ := utf8.DecodeLastRune(rest)
	switch {
	case len(text) == 0:
	case (last == '-' || string(last) == typesetHyphen) && inWord(before) && inWord(prose.First(next)):
		head := string(rest[len(bytes.TrimRightFunc(rest, inWord)):])
		tail := next[:len(next)-len(strings.TrimLeftFunc(next, inWord))]
		keep, known := v.spelling(strings.ToLower(head), strings.ToLower(tail))
		if !known {
			keep = !v.hyphenates || unicode.IsLower(before) && unicode.IsUpper(prose.First(next))
		}
		if !keep || last != '-' && v.typesetOnly {
			text = rest
		}
	case strings.ContainsRune("-–—/", last) && before != ' ' && len(rest) > 0:
	case prose.First(next) == '—' && !strings.HasPrefix(next, "— "):
	// Chinese breaks a line anywhere, also before a number or a Latin word.
	case !prose.IsWide(last) && !prose.IsWide(prose.First(next)):
		text = append(text, ' ')
	}
	return append(text, next...)
}
