package turn

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"talekeep/engine/prompt"
	"talekeep/engine/story"
	"talekeep/engine/turn/briefing"
	"talekeep/engine/world"
	"talekeep/inference"
)

const toldHours = "hours"

// ItemsOf cuts a list of a story.Told at its commas.
func ItemsOf(list string) (items []string) {
	const most = 6
	for item := range strings.FieldsFuncSeq(prompt.Line(list), func(r rune) bool { return strings.ContainsRune(",;，；、", r) }) {
		// These are the prompt's own words for an empty list.
		if item = strings.TrimSpace(item); !slices.Contains([]string{"", "nothing", "nobody", "none"}, item) && len(items) < most {
			items = append(items, item)
		}
	}
	return items
}

// checking is how every reading of a passage starts.
func (s *Sitting) checking() prompt.Prefix { return s.Calls.Taught("audit", prompt.Data{}) }

// Tells has the model say what prose tells beyond the author's own words, in a call of a stage. It is not shown the facts,
// so that it cannot find them there. The answer is kept with the turn, so the check and the scribe share one.
func (s *Sitting) Tells(ctx context.Context, stage, prose string) (tells story.Told, err error) {
	const fewWords, aClause = 8, 28
	passage := strings.TrimSpace(strings.TrimPrefix(prompt.Line(prose), s.recital()))
	if passage == "" {
		return tells, nil
	} else if s.Outcome.Told.Passage == passage {
		return s.Outcome.Told, nil
	}
	var heroes []string
	if s.Party {
		heroes = briefing.Listed(world.Names(s.Draft.State.PlayersIn(s.Actor.Location)))
	}
	deeds := aClause + 2*fewWords*max(len(heroes)-1, 0)
	task := s.Calls.Task(stage, s.checking(), "audit", prompt.Data{"Passage": passage, "Heroes": heroes})
	task.Request.Schema = []inference.Field{
		{Name: "others", Type: inference.Text, MaxTokens: 2 * fewWords},
		{Name: "hero", Type: inference.Text, MaxTokens: deeds},
		{Name: "holds", Type: inference.Text, MaxTokens: fewWords + fewWords/2},
		{Name: "time", Type: inference.Enum, Options: []string{"moments", toldHours}},
		{Name: "elsewhere", Type: inference.Text, MaxTokens: fewWords + fewWords/2},
	}
	task.Request.Temperature, task.Request.MaxTokens = 0, 5*aClause+deeds
	task.Accept = func(r inference.Response) error { return json.Unmarshal([]byte(r.Text), &tells) }
	answer, err := s.Agent.Ask(ctx, task)
	if tells.Passage = passage; answer.OK {
		s.Outcome.Told = tells
	}
	return tells, err
}
