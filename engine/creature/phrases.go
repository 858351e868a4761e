package creature

import (
	"strings"
	"unicode"

	"talekeep/retrieval/terms"
)

// Phrases returns the runs of words in a sentence that could be a creature's name, longest first.
func Phrases(sentence string) (phrases []string) {
	const most = 80
	words, space, shortest, longest := strings.FieldsFunc(sentence, func(r rune) bool { return !unicode.IsLetter(r) }), " ", 1, 3
	if strings.ContainsFunc(sentence, isHan) {
		words, space, shortest, longest = strings.Split(strings.Join(words, ""), ""), "", 2, 6
	}
	words = words[:min(len(words), most)]
	carries := make([]bool, len(words))
	for i, word := range words {
		carries[i] = space == "" || len(terms.Content(word)) > 0
	}
	for n := longest; n >= shortest; n-- {
		for at := 0; at+n <= len(words); at++ {
			if carries[at] && carries[at+n-1] {
				phrases = append(phrases, strings.Join(words[at:at+n], space))
			}
		}
	}
	return phrases
}
