package reader

import (
	"context"
	"slices"

	"talekeep/engine/action"
)

// IsMove reports a step to another place.
func IsMove(step action.Step) bool { return step.Verb == action.Go || step.Verb == action.Sneak }

// onward returns the model's words for what follows a move, or "". After two other deeds, those words would hold one that is done.
func (said answer) onward(steps []action.Step) string {
	if at := slices.IndexFunc(steps, IsMove); at == 0 || at == 1 && len(steps) > 2 {
		return said.Then
	}
	return ""
}

// Onward reads what is left of a reading in the place that its move has led to, where other things are on offer.
// The second look still goes by the player's own words. A step in doubt is dropped, and another move ends them.
func (w Words) Onward(ctx context.Context, first Reading) ([]action.Step, error) {
	_, calls, err := w.list(ctx, first.Onward)
	if err != nil {
		return nil, err
	}
	var steps []action.Step
	for _, c := range calls {
		if IsMove(c.step) && len(steps) > 0 {
			break
		}
		steps = append(steps, when(c.each == nil && !IsMove(c.step) && c.step.Verb != action.Try, c.step)...)
	}
	if steps, _, err = w.literal(ctx, steps); err != nil {
		return nil, err
	}
	reading, err := w.settle(ctx, Reading{Gist: first.Gist}, steps, nil)
	return reading.Steps, err
}
