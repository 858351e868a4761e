package judge

import (
	"context"

	"talekeep/engine/agent"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
)

// Find is a clue that words could get at: one that its Source can be Told to give, or that lies there.
type Find struct {
	Source, Text string
	Told         bool
	// Sought marks a Source that the words turn to.
	Sought bool
}

// How likely it must be that words get at a clue.
const (
	// askedFrom is below an even chance: a clue that is wrongly kept back can stall a story, and one that comes too easily cannot.
	askedFrom = 0.45
	// stumbledFrom is for a deed that does not turn to the clue's source, as the hero is then made to.
	stumbledFrom = 0.85
)

// CluePrefix is how every question on a clue starts.
func (j Judge) CluePrefix() prompt.Prefix { return j.Calls.Taught("ruling_clue", prompt.Data{}) }

// Earned returns which of some finds the words get at, or -1. The calls read secrets, and so only score.
func (j Judge) Earned(ctx context.Context, words string, finds []Find) (best int, err error) {
	tasks := make([]agent.Task, len(finds))
	for i, find := range finds {
		tasks[i] = j.Calls.Choice(pipeline.Ruling, j.CluePrefix(), "ruling_clue",
			prompt.Data{"Action": prompt.Line(words), "Talk": find.Told, "Source": find.Source, "Clue": find.Text}, "", "related", "unrelated")
	}
	answers, err := j.Agent.AskAll(ctx, tasks)
	best, top := -1, askedFrom
	for i, answer := range answers {
		if chance := (agent.Scale{}).Chance(answer); chance > top && (finds[i].Sought || chance > stumbledFrom) {
			best, top = i, chance
		}
	}
	return best, err
}
