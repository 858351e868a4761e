package enginetest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"talekeep/inference"
	"talekeep/retrieval/terms"
)

// plainVerbs are the words by which the stand-in knows a call, beside its name. Tests type plain sentences for it.
var plainVerbs = map[string]string{
	"go": "walk enter return иду 去", "talk": "ask tell say greet спрашиваю говорю 问 说", "take": "grab pick беру 拿", "give": "hand отдаю 给",
	"examine": "look read study осматриваю 查看", "attack": "hit strike stab бью 攻击", "use": "drink", "rest": "sleep", "ask_gm": "ooc",
	"narrate_event": "suddenly", "survey": "look", "promise": "swear",
}

var (
	callParts = regexp.MustCompile(`^(\w+)\((.*)\)$`)
	clauses   = regexp.MustCompile(`,? (?:and|then|и) |然后`)
	digits    = regexp.MustCompile(`\d+`)
)

// sensible answers the questions that read, rule and check as a plain-minded game master would, and no others: it reads
// a verb and the names after it, rules as the nearest earlier ruling did, grants what is asked and finds no fault.
func sensible(request inference.Request) *inference.Response {
	template, filling := matchOf(request)
	words, _, _ := strings.Cut(filling, "\n")
	switch {
	case Offered(request) != nil:
		return &inference.Response{Text: Steps(calls(words, Offered(request))...)}
	case template == Naming || template == Wanted:
		all := strings.Fields(strings.Trim(words, "."))
		return &inference.Response{Text: Named(strings.Join(all[min(len(all)-1, slices.Index(all, "the")+1):], " "))}
	case template == Span:
		_, typed, _ := strings.Cut(Task(request), "Words:")
		return &inference.Response{Text: asJSON(map[string]any{"time": "for " + digits.FindString(typed) + " minutes"})}
	case template == Term:
		return &inference.Response{Text: "nothing: fits"}
	case template == Audit:
		return &inference.Response{Text: Tells("nothing", "nothing", "moments")}
	case len(request.Choices) == 0:
		return nil
	}
	switch template {
	case Ruling:
		last := func(choice string) int { return strings.LastIndex(Task(request), request.Prefill+choice+"\n") }
		return Choosing(request, strings.TrimSpace(slices.MaxFunc(request.Choices, func(a, b string) int { return last(a) - last(b) })))
	case Amount:
		// The question ends with the number to give when the words have none.
		numbers := append([]string{""}, digits.FindAllString(Task(request), -1)...)
		return Choosing(request, cmp.Or(digits.FindString(words), numbers[len(numbers)-1]))
	case Aside:
		return Choosing(request, "wish")
	case Aim:
		// None, unless the reader points to another.
		unsure := Choosing(request, Unsure)
		unsure.LogProbs[0] = 0.75
		return unsure
	case Kind, WorksOut, Hour:
		return Choosing(request, Unsure)
	case Scenery, Same, Alias, Joins:
		return Choosing(request, "No")
	case Usurps, Lacks, Present, Hours, Moved, Belies, Betrays:
		return Choosing(request, strings.TrimSpace(request.Choices[1]))
	case Literal, Carried, Meant, Look, Difficulty, Earns, Obeys, Sequel, BringIn, DirectorLook, Verdict, IsThere:
		return Choosing(request, "")
	}
	return nil
}

// probed answers one of a batch of examples that gauge a model, whose first half is answered Yes. No turn has so many second looks.
func probed(batch []inference.Request, i int) *inference.Response {
	const fewest = 8
	// The judge measures a lean, and finds none.
	if len(batch) > 1 && TemplateOf(batch[0]) == Ruling {
		return Choosing(batch[i], Unsure)
	}
	template := TemplateOf(batch[i])
	// A secret is asked about one sentence at a time.
	if gauges := len(batch) >= fewest && (template == Look || template == DirectorLook) || len(batch) > 1 && template == Betrays; !gauges {
		return nil
	}
	return Choosing(batch[i], map[bool]string{true: "Yes", false: "No"}[i < len(batch)/2])
}

// calls returns, for each clause, the option that has its verb and most of its names.
func calls(words string, options []string) []string {
	chosen := []string{}
	for _, clause := range clauses.Split(words, -1) {
		best, top, said := "", 0.0, terms.Of(clause)
		for _, option := range options {
			parts := callParts.FindStringSubmatch(option)
			verbs := plainVerbs[parts[1]]
			if !strings.Contains(parts[1], "_") {
				verbs += " " + parts[1]
			}
			known := terms.Of(verbs)
			at := slices.IndexFunc(said, func(word string) bool { return slices.Contains(known, word) })
			if at < 0 {
				continue
			}
			score := 100 - 10*float64(min(at, 8))
			for name := range strings.SplitSeq(parts[2], ", ") {
				switch shared := len(slices.DeleteFunc(terms.Content(name), func(word string) bool { return !slices.Contains(said, word) })); {
				case name == "":
				case shared > 0:
					score += 1 + float64(shared)/float64(1+len(terms.Of(name)))
				// With no name, one turns to whoever is first, and to no place or thing.
				case name == "UNLISTED" == (parts[1] != "talk" && parts[1] != "attack"):
					score--
				default:
					score -= 2
				}
			}
			if score > top {
				best, top = option, score
			}
		}
		if best != "" && !slices.Contains(chosen, best) {
			chosen = append(chosen, best)
		}
	}
	return chosen
}
