// Package terms turns English, Russian and Chinese text, alone or mixed, into index terms, so
// that two forms of a word compare equal. Each word is treated by its own script.
package terms

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/analysis/lang/en"
	"github.com/blevesearch/bleve/v2/analysis/lang/ru"
	"golang.org/x/text/unicode/norm"
)

// Version changes whenever some text gives other terms than before, which outdates every index.
const Version = "1"

// maxWordBytes keeps encoded blobs and the like out of the index.
const maxWordBytes = 96

// Of returns the terms of text in order, repeats included: the lower-case stem of each word, and
// for Chinese each character and each pair of neighbouring characters.
func Of(text string) []string { return collect(text, false) }

// Content is Of without stop words.
func Content(text string) []string { return collect(text, true) }

func collect(text string, dropStops bool) []string {
	var out []string
	text = fold(text)
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch kind := scriptOf(r); kind {
		case none:
		case ideographic:
			size = runLength(text, kind)
			out = appendGrams(out, text[:size], dropStops)
		default:
			size = runLength(text, kind)
			if word := text[:size]; size <= maxWordBytes && (!dropStops || !stopWords()[word]) {
				out = append(out, stem(word, kind))
			}
		}
		text = text[size:]
	}
	return out
}

// fold removes the differences that a reader does not hear: case, width, ligatures, accents on
// Latin letters, Russian stress marks, ё, and invisible characters inside a word.
func fold(text string) string {
	var base rune
	return norm.NFC.String(strings.Map(func(r rune) rune {
		const breve = '\u0306' // part of й, which is a letter of its own
		switch {
		case r < utf8.RuneSelf:
		case r == '’' || r == 'ʼ':
			r = '\''
		case r == '\u200b':
			r = ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.Is(unicode.Mn, r):
			if unicode.Is(unicode.Latin, base) || unicode.Is(unicode.Cyrillic, base) && r != breve {
				return -1
			}
			return r
		}
		base = r
		return unicode.ToLower(r)
	}, norm.NFKD.String(text)))
}

type script int

const (
	none script = iota
	// alphabetic covers digits too, so that "2d6" is one word.
	alphabetic
	cyrillic
	// ideographic scripts put no spaces between words.
	ideographic
)

func scriptOf(r rune) script {
	switch {
	case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
		return alphabetic
	case r < utf8.RuneSelf:
		return none
	case unicode.Is(unicode.Cyrillic, r):
		return cyrillic
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
		return ideographic
	case unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
		return alphabetic
	}
	return none
}

// runLength is the length in bytes of the word that opens text. An apostrophe between Latin
// letters belongs to the word.
func runLength(text string, kind script) int {
	for i, r := range text {
		inner := r == '\'' && kind == alphabetic && i+1 < len(text) && 'a' <= text[i+1] && text[i+1] <= 'z'
		if scriptOf(r) != kind && !inner {
			return i
		}
	}
	return len(text)
}

// appendGrams indexes a run without a dictionary: pairs stand in for most words, and single
// characters find one-character words such as 剑 inside any longer run.
func appendGrams(out []string, run string, dropStops bool) []string {
	previous, previousStop := -1, false
	for i, r := range run {
		end := i + utf8.RuneLen(r)
		stop := dropStops && stopWords()[run[i:end]]
		if previous >= 0 && (!stop || !previousStop) {
			out = append(out, run[previous:end])
		}
		if !stop {
			out = append(out, run[i:end])
		}
		previous, previousStop = i, stop
	}
	return out
}

var stopWords = sync.OnceValue(func() analysis.TokenMap {
	words := analysis.NewTokenMap()
	// Reading from memory cannot fail.
	_ = words.LoadBytes(en.EnglishStopWords)
	_ = words.LoadBytes(ru.RussianStopWords)
	// Bleve's Russian list is one of frequent words, and holds some that a rulebook is about.
	for _, word := range strings.Fields("человек жизнь один два три") {
		delete(words, word)
	}
	words.LoadLine("это эта какие каких каком какое какую сколько почему который которая которые")
	words.LoadLine("的 了 是 在 和 与 或 着 把 被 我 你 他 她 它 们 这 那 个 什 么 哪 谁 吗 呢 吧 啊 也 就")
	return words
})
