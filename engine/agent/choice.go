package agent

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// Softmax turns log-weights into probabilities.
func Softmax(scores []float64) []float64 {
	top, sum := slices.Max(scores), 0.0
	chances := make([]float64, len(scores))
	for i, score := range scores {
		chances[i] = math.Exp(score - top)
		sum += chances[i]
	}
	for i := range chances {
		chances[i] /= sum
	}
	return chances
}

// Best returns the index of the highest score.
func Best(scores []float64) int { return slices.Index(scores, slices.Max(scores)) }

// Choose scores the choices of task, less their scores in blank: the same
// question with its subject left out. A small model leans to some options
// whatever it is asked, and the difference removes that lean. It returns the
// probability of each choice, or nil if the model gave none.
func (a *Agent) Choose(ctx context.Context, task, blank Task) ([]float64, error) {
	blank.Measures = true
	answers, err := a.AskAll(ctx, []Task{blank, task})
	if err != nil || !answers[0].OK || !answers[1].OK {
		return nil, err
	}
	scores := slices.Clone(answers[1].LogProbs)
	for i := range scores {
		scores[i] -= answers[0].LogProbs[i]
	}
	chances := Softmax(scores)
	call := answers[1].Trace
	for i, chance := range chances {
		call.Scores[i].Score = chance
	}
	call.Output = call.Scores[Best(chances)].Option
	call.Reason = fmt.Sprintf("%q scores highest against the blank question", call.Output)
	answers[0].Trace.Reason = "the blank question, which measures the model's lean"
	return chances, nil
}
