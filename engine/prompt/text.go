package prompt

import (
	"regexp"
	"strings"
	"unicode"
)

// Tokens estimates the tokens of a text, on the high side, for budgets that need no model.
func Tokens(text string) int {
	quarters := 0
	for _, r := range text {
		switch {
		case r <= unicode.MaxASCII:
			quarters++
		case unicode.Is(unicode.Han, r):
			quarters += 4
		default:
			quarters += 2
		}
	}
	return (quarters + 3) / 4
}

// Clip is Meter.Clip by the estimate.
func Clip(text string, tokens int) string { return (*Meter)(nil).Clip(text, tokens) }

var (
	sentenceEnd = regexp.MustCompile(`[.!?…]+["”»’')*]*(\s+|$)|[。！？]+[”」』）]*\s*|\n\s*`)
	// notAnEnd matches a title's full stop; goesOn, the rest of a sentence after quoted speech.
	notAnEnd = regexp.MustCompile(`\b(Mr|Mrs|Ms|Dr|St|Prof)\. $`)
	goesOn   = regexp.MustCompile(`^\p{Ll}`)
)

// Sentences cuts text into sentences, each with the space that follows it, so that they join back into text.
func Sentences(text string) []string {
	var sentences []string
	start := 0
	for _, end := range sentenceEnd.FindAllStringIndex(text, -1) {
		mark := text[end[0]:end[1]]
		if notAnEnd.MatchString(text[max(start, end[1]-7):end[1]]) || strings.ContainsAny(mark, `"”»`) && goesOn.MatchString(text[end[1]:]) {
			continue
		}
		sentences = append(sentences, text[start:end[1]])
		start = end[1]
	}
	if start < len(text) {
		sentences = append(sentences, text[start:])
	}
	return sentences
}

// Line returns text as one line, so that it cannot pose as a section of a prompt.
func Line(text string) string { return strings.Join(strings.Fields(text), " ") }
