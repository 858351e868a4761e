package turn

import (
	"regexp"
	"strings"

	"talekeep/engine/intent"
	"talekeep/engine/prompt"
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
)

// polish takes out of prose what the Narrator must not write: an unfinished end,
// machinery, repetition, and words or decisions for the player, unless the action gave them.
func polish(text, earlier, action string) string {
	var kept strings.Builder
	usurping := func(passage string) bool {
		verb := usurps.FindString(passage)
		return verb != "" && intent.Overlap(verb, action) == 0 || speaks.MatchString(passage) && !intent.Speaks(action)
	}
	for _, passage := range prompt.Passages(prompt.WholeSentences(text)) {
		if !machinery.MatchString(passage) && !usurping(passage) && !prompt.Repeats(passage, earlier+"\n"+kept.String()) {
			kept.WriteString(passage)
		}
	}
	return strings.TrimSpace(kept.String())
}
