// Package intent reads what a player's sentence tries to do, in English, Russian
// or Chinese: its verbs and the entities that it names. What it can read costs
// no model call; what it cannot is left for the model.
package intent

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"talekeep/engine/world"
	"talekeep/retrieval/terms"
)

// MaxSteps is how many things one action may do; the rest of it is only narrated.
const MaxSteps = 4

// Step is one thing that an action tries to do.
type Step struct {
	// Verb is empty when the text holds none that is known.
	Verb world.Verb `json:"verb"`
	// Bold marks a verb that implies risk, such as sneak, steal or force.
	Bold bool   `json:"bold,omitempty"`
	Text string `json:"text"`
}

var (
	speech      = regexp.MustCompile(`"[^"]*"|“[^”]*”|«[^»]*»|「[^」]*」`)
	clauseBreak = regexp.MustCompile(`(?i)[,;:.!，；。！]|\s(?:and|then|but|и|затем|потом|но)\s|然后|接着|并且|并`)
	question    = regexp.MustCompile(`[?？]\s*$`)
	negation    = regexp.MustCompile(`(?i)(^|\s)(not|never|don['’]?t|won['’]?t|refuse|without|не)\s|不要|不去|不拿|不会|不想|没有|拒绝`)
)

// Steps cuts an action into what it does, in order. A clause with no verb of its
// own belongs to the one before it; quoted words and questions are talk.
func Steps(action string) []Step {
	var steps []Step
	unquoted := speech.ReplaceAllString(action, " ")
	for _, clause := range clauseBreak.Split(unquoted, -1) {
		if strings.IndexFunc(clause, unicode.IsLetter) < 0 {
			continue
		}
		step := Step{Text: strings.TrimSpace(clause)}
		verb, before := findVerb(step.Text)
		switch {
		case question.MatchString(clause) && verb.verb != world.Examine:
			step.Verb = world.Talk
		case negation.MatchString(before + " "):
			continue
		default:
			step.Verb, step.Bold = verb.verb, verb.bold
		}
		last := len(steps) - 1
		switch {
		case last >= 0 && (step.Verb == "" || step.Verb == world.Talk && steps[last].Verb == world.Talk):
			steps[last].Text += ", " + step.Text
			steps[last].Bold = steps[last].Bold || step.Bold
		case last >= 0 && steps[last].Verb == "":
			step.Text = steps[last].Text + ", " + step.Text
			steps[last] = step
		default:
			steps = append(steps, step)
		}
	}
	if said := strings.Join(speech.FindAllString(action, -1), " "); said != "" {
		i := slices.IndexFunc(steps, func(s Step) bool { return s.Verb == world.Talk || s.Verb == "" })
		if i < 0 {
			i, steps = len(steps), append(steps, Step{})
		}
		steps[i].Verb, steps[i].Text = world.Talk, strings.TrimSpace(steps[i].Text+" "+said)
	}
	return steps[:min(len(steps), MaxSteps)]
}

// Speaks reports whether an action gives the player's own words.
func Speaks(action string) bool { return speech.MatchString(action) }

// Words returns the distinct terms of a text that carry meaning. A lone Chinese
// character is too common to count.
func Words(text string) []string {
	var words []string
	seen := map[string]bool{}
	for _, term := range terms.Content(text) {
		if !seen[term] && len([]rune(term)) > 1 {
			words = append(words, term)
		}
		seen[term] = true
	}
	return words
}

// Overlap counts the words that two texts share.
func Overlap(a, b string) int {
	words := Words(b)
	return len(slices.DeleteFunc(Words(a), func(word string) bool { return !slices.Contains(words, word) }))
}

func isChinese(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}
