package turn

import (
	"regexp"
	"slices"
	"strings"

	"talekeep/engine/intent"
	"talekeep/engine/prompt"
	"talekeep/retrieval/terms"
)

var (
	// machinery is the wording of prompts, rules and assistants, which has no place in a story.
	machinery = regexp.MustCompile(`(?i)\b(?:game ?master|the player|narrator|narrate|as an ai|role-?play\w*|dice|d20|d100|roll(?:s|ed)? (?:a|an|for) |skill check|saving throw|hit points|json|` +
		`what (?:do|will|would) you (?:do|like|want)|the choice is yours|you (?:succeed|fail)(?: brilliantly| badly)?[.,]|in sight:|ways lead|you carry:|what happens:|earlier:)|` +
		`(?m)^\s*(?:#|\d+[.)] |[-*] |[{<]|\w+(?: \w+)?:\s*$)|<\||\bигрок|бросок кубика|что вы (?:будете )?дела|玩家|掷骰|你要怎么做|` +
		`на виду:|пути отсюда|у вас с собой:|что происходит:|ранее:|место действия|眼前可见|道路通往|随身物品：|发生的事：|此前：|主持人`)
	// usurps is prose that gives the player a thought or a decision.
	usurps = regexp.MustCompile(`(?i)\byou (?:\w+ly )?(?:begin to |can.t help but )?(?:decide|resolve|choose|agree|vow|promise|make up your mind|wonder|reali[sz]e|suspect|conclude)\b|вы реша|ты реша|你决定`)
	speaks = regexp.MustCompile(`(?i)["”»],? you (?:\w+ly )?(?:say|ask|reply|answer|whisper|shout|call|tell|mutter|add|explain|respond|exclaim|think|murmur)\b|` +
		`\byou (?:\w+ly )?(?:say|ask|reply|answer|whisper|shout|call|tell|mutter|add|explain|respond|exclaim|think|murmur)\b[^."“]{0,40}[,:] ["“]|(?:вы говорите|ты говоришь)\s*:|你(?:说|问)道?[：:]`)
	closed = regexp.MustCompile(`[.!?…。！？]["”»’')*」』）]*\s*$`)
)

// firstSentence returns the first sentence of a text, with its quotation marks closed.
func firstSentence(text string) string {
	sentences := prompt.Sentences(strings.TrimSpace(text))
	if len(sentences) == 0 {
		return ""
	}
	return prompt.Line(passages(sentences[0])[0])
}

// oneSentence is firstSentence, ended at its last whole clause if the model ran out of tokens.
func oneSentence(text string) string {
	const shortest = 20 // bytes
	sentence := firstSentence(text)
	if closed.MatchString(sentence) {
		return sentence
	}
	outside, _, _ := strings.Cut(sentence, `, "`)
	if end := strings.LastIndex(outside, ", "); end >= shortest {
		return firstSentence(outside[:end] + ".")
	}
	return sentence
}

// wholeSentences returns text without a last sentence that was cut short.
func wholeSentences(text string) string {
	sentences := prompt.Sentences(strings.TrimSpace(text))
	for len(sentences) > 0 && !closed.MatchString(sentences[len(sentences)-1]) {
		sentences = sentences[:len(sentences)-1]
	}
	return strings.TrimSpace(strings.Join(sentences, ""))
}

// passages cuts prose into sentences, keeping together those within one pair of quotes.
func passages(text string) []string {
	var all []string
	open := false
	for _, sentence := range prompt.Sentences(text) {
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

// copies reports whether text repeats a long run of the words of source.
func copies(text, source string) bool {
	run := 7
	if strings.ContainsAny(text, "。，") {
		// Chinese gives two terms a character.
		run = 20
	}
	words, original := terms.Of(text), terms.Of(source)
	for at := 0; at+run <= len(words); at++ {
		for from := 0; from+run <= len(original); from++ {
			if slices.Equal(words[at:at+run], original[from:from+run]) {
				return true
			}
		}
	}
	return false
}

// repeats reports a sentence that the earlier text already has, nearly word for word.
func repeats(sentence, earlier string) bool {
	words := terms.Of(sentence)
	if len(words) < 5 {
		return false
	}
	return slices.ContainsFunc(prompt.Sentences(earlier), func(old string) bool {
		known := terms.Of(old)
		fresh := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(known, word) })
		return 6*len(fresh) <= len(words)
	})
}

// polish takes out of prose what the Narrator must not write: an unfinished end,
// machinery, repetition, and words or decisions for the player, unless the action gave them.
func polish(text, earlier, action string) string {
	var kept strings.Builder
	usurping := func(passage string) bool {
		verb := usurps.FindString(passage)
		return verb != "" && intent.Overlap(verb, action) == 0 || speaks.MatchString(passage) && !intent.Speaks(action)
	}
	for _, passage := range passages(wholeSentences(text)) {
		if !machinery.MatchString(passage) && !usurping(passage) && !repeats(passage, earlier+"\n"+kept.String()) {
			kept.WriteString(passage)
		}
	}
	return strings.TrimSpace(kept.String())
}
