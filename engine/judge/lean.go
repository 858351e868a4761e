package judge

import (
	"context"
	"slices"

	"talekeep/engine/agent"
)

const blank = "..."

// probes are everyday deeds. None is among the earlier rulings.
var probes = []Deed{
	{Text: "I push my plate away and light the lamp.", Gist: "lights the lamp"},
	{Text: "I ask the carter whether it has rained here.", Gist: "asks the carter about the weather"},
	{Text: "I throw myself on the bed and kick off my shoes.", Gist: "lies down on the bed"},
}

// lean is what a model answers whatever it is asked.
type lean struct {
	// skills are its scores for a blank action, and feat and roll the risks that stand for an even chance in the two questions.
	skills     []float64
	feat, roll float64
}

// riskOf returns the log-odds of the likeliest roll against none.
func riskOf(scores []float64) float64 { return slices.Max(scores[1:]) - scores[0] }

// Measure finds the model's lean under these rules, if that is not known yet, so that no ruling waits for it.
func (j Judge) Measure(ctx context.Context) error {
	_, err := j.lean(ctx)
	return err
}

func (j Judge) lean(ctx context.Context) (l lean, err error) {
	j.Scene, j.Book = "", nil
	// Earlier rulings are found by their words alone, so that looking the measure up embeds nothing.
	j.Embedder = nil
	tasks := []agent.Task{j.ask(ctx, Deed{Text: blank})}
	for _, probe := range probes {
		tasks = append(tasks, j.sort(probe), j.ask(ctx, probe))
	}
	scores, err := j.Agent.Lean(ctx, tasks...)
	if scores == nil {
		return l, err
	}
	var everyday [2]float64
	for i, probed := range scores[1:] {
		everyday[i%2] += riskOf(probed) / float64(len(probes))
	}
	return lean{skills: scores[0][1:], feat: middle(everyday[0]), roll: middle(everyday[1])}, nil
}

// middle has a roll take more than the model finds in an everyday deed. One that finds nothing there is taken at its word.
func middle(everyday float64) float64 {
	const margin = 1
	if everyday > 0 {
		return everyday + margin
	}
	return 0
}
