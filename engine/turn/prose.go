package turn

import (
	"regexp"
	"strings"

	"talekeep/engine/intent"
	"talekeep/engine/prompt"
)

var (
	// instructed is the Narrator's own task, which a small model may go on writing as if it were the story.
	instructed = regexp.MustCompile(`(?i)\b(?:where the list ends|make it plain that|show the new place|show it (?:going wrong|working)|the action (?:fails|succeeds|does not work)|keep strictly to)\b|` +
		`кончается список|что в списке|покажи новое место|покажи, (?:что пошло|как именно)|действие (?:не )?уда[её]тся|清单到哪里|按照清单|要写明|写出新的地点|写出它如何`)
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
		if !prompt.Machinery(passage) && !instructed.MatchString(passage) && !usurping(passage) && !prompt.Repeats(passage, earlier+"\n"+kept.String()) {
			kept.WriteString(passage)
		}
	}
	return strings.TrimSpace(kept.String())
}
