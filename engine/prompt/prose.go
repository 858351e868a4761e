package prompt

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"talekeep/engine/locale"
	"talekeep/inference"
	"talekeep/retrieval/terms"
)

var (
	// markup is a heading, a list, a remark in brackets, JSON or a control token, none of which is prose.
	markup = regexp.MustCompile(`(?m)^\s*(?:#|\d+[.)] |[-*] |[{<(（])|<\|`)
	closed = regexp.MustCompile(`[.!?…。！？]["”»’')*」』）]*\s*$`)
)

// IsMarkup reports text that is laid out as something other than prose.
func IsMarkup(text string) bool { return markup.MatchString(text) }

// FirstSentence returns the first sentence of a text, with its quotation marks closed.
func FirstSentence(text string) string {
	sentences := Sentences(strings.TrimSpace(text))
	if len(sentences) == 0 {
		return ""
	}
	return Line(Passages(sentences[0])[0])
}

// OneSentence is FirstSentence, ended at its last whole clause if the model ran out of tokens.
func OneSentence(text string) string {
	const shortest = 20 // bytes
	sentence := FirstSentence(text)
	if closed.MatchString(sentence) {
		return sentence
	}
	outside, _, _ := strings.Cut(sentence, `, "`)
	if end := strings.LastIndex(outside, ", "); end >= shortest {
		return FirstSentence(outside[:end] + ".")
	}
	return sentence
}

// Stopped gives a text of a schema the last stop that a model often leaves out, so that it does not pass for one that was cut short.
func Stopped(lang, text string, of inference.Response) string {
	if of.Truncated {
		return text
	}
	return locale.Sentence(lang, text)
}

// WholeSentences returns text without a last sentence that was cut short.
func WholeSentences(text string) string {
	sentences := Sentences(strings.TrimSpace(text))
	for len(sentences) > 0 && !closed.MatchString(sentences[len(sentences)-1]) {
		sentences = sentences[:len(sentences)-1]
	}
	return strings.TrimSpace(strings.Join(sentences, ""))
}

// Passages cuts prose into sentences, keeping together those within one pair of quotes.
func Passages(text string) []string {
	var all []string
	open := false
	for _, sentence := range Sentences(text) {
		if open {
			all[len(all)-1] += sentence
		} else {
			all = append(all, sentence)
		}
		last := all[len(all)-1]
		open = (strings.Count(last, `"`)%2 == 1 || strings.Count(last, "“") > strings.Count(last, "”")) && !strings.HasSuffix(last, "\n")
	}
	if open {
		last := strings.TrimSpace(all[len(all)-1])
		all[len(all)-1] = last + map[bool]string{true: "”", false: `"`}[strings.Contains(last, "“")]
	}
	return all
}

// Repeats reports a sentence that the earlier text already has, nearly word for word.
func Repeats(sentence, earlier string) bool {
	words := terms.Of(sentence)
	if len(words) < 5 {
		return false
	}
	return slices.ContainsFunc(Sentences(earlier), func(old string) bool {
		known := terms.Of(old)
		fresh := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(known, word) })
		return 6*len(fresh) <= len(words)
	})
}

// Fresh returns prose without an unfinished end, markup, or a sentence that it or the earlier text already has.
func Fresh(text, earlier string) string {
	var kept strings.Builder
	for _, passage := range Passages(WholeSentences(text)) {
		if !IsMarkup(passage) && !Repeats(passage, earlier+"\n"+kept.String()) {
			kept.WriteString(passage)
		}
	}
	return strings.TrimSpace(kept.String())
}

// AcceptSentence refuses an answer that does not start with one sentence of story.
func AcceptSentence(r inference.Response) error {
	switch sentence := OneSentence(r.Text); {
	case WholeSentences(sentence) == "":
		return errors.New("it has no whole sentence")
	case IsMarkup(sentence):
		return errors.New("it is markup")
	}
	return nil
}
