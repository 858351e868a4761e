package lore

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scan is the searched text, as typed and with its case folded.
type scan struct{ exact, folded string }

func newScan(messages []string) scan {
	text := strings.Join(messages, "\n")
	return scan{text, fold(text)}
}

func fold(text string) string {
	return strings.NewReplacer("ё", "е", "’", "'", "\u00a0", " ").Replace(strings.ToLower(text))
}

// partition sorts keys by whether they occur under the entry's settings. Blank keys are neither.
func (s scan) partition(keys []string, e Entry) (found, missing []string) {
	for _, key := range keys {
		switch key = strings.TrimSpace(key); {
		case key == "":
		case s.has(key, e):
			found = append(found, key)
		default:
			missing = append(missing, key)
		}
	}
	return found, missing
}

func (s scan) has(key string, e Entry) bool {
	if pattern, err := compile(key); pattern != nil || err != nil {
		return err == nil && pattern.MatchString(s.exact)
	}
	text := s.exact
	if !e.CaseSensitive {
		text, key = s.folded, fold(key)
	}
	if e.WholeWords != nil && !*e.WholeWords {
		return strings.Contains(text, key)
	}
	return containsWord(text, key)
}

func containsWord(text, key string) bool {
	first, _ := utf8.DecodeRuneInString(key)
	last, _ := utf8.DecodeLastRuneInString(key)
	for from := 0; ; from++ {
		at := strings.Index(text[from:], key)
		if at < 0 {
			return false
		}
		from += at
		before, _ := utf8.DecodeLastRuneInString(text[:from])
		after, _ := utf8.DecodeRuneInString(text[from+len(key):])
		if !sameWord(before, first) && !sameWord(last, after) {
			return true
		}
	}
}

func sameWord(a, b rune) bool { return inSpacedWord(a) && inSpacedWord(b) }

// inSpacedWord is false for scripts in which a word may end at any character, with no space after it.
func inSpacedWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit) &&
		!unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
}

// CheckKey returns why a key written as /pattern/flags can never match, or nil. Patterns run on
// RE2, which has no look-around or back-references, and so cannot be made to run for long.
func CheckKey(key string) error {
	_, err := compile(strings.TrimSpace(key))
	return err
}

var (
	literal       = regexp.MustCompile(`(?s)^/(.+)/([dgimsuvy]*)$`)
	unicodeEscape = regexp.MustCompile(`\\\\|\\u(?:[[:xdigit:]]{4}|\{[[:xdigit:]]+\})`)
)

// compile translates a JavaScript regular expression literal. It returns nil for a plain key.
func compile(key string) (*regexp.Regexp, error) {
	parts := literal.FindStringSubmatch(key)
	if parts == nil {
		return nil, nil
	}
	pattern := unicodeEscape.ReplaceAllStringFunc(parts[1], func(escape string) string {
		if escape == `\\` {
			return escape
		}
		return `\x{` + strings.Trim(escape[2:], "{}") + `}`
	})
	for _, flag := range parts[2] {
		if strings.ContainsRune("ims", flag) {
			pattern = "(?" + string(flag) + ")" + pattern
		}
	}
	return regexp.Compile(pattern)
}
