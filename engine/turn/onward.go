package turn

import (
	"context"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/reader"
)

// onward returns the steps that the words mean for the place that a move has just led to. What meets the actor there comes
// first, and foes or a mishap cut the action short. Players at one table arrive before any of them does more.
func (r *ruling) onward(ctx context.Context) ([]action.Step, error) {
	if r.reading.Onward == "" || r.moved || r.Party {
		return nil, nil
	}
	if trusted, err := r.trusted(ctx); !trusted {
		return nil, err
	}
	r.catchUp()
	if d := r.Draft; r.Setback() || len(d.Opponents(r.Actor)) > 0 || !d.CanAct(r.Actor) || d.State.Ending() != nil {
		return nil, nil
	}
	r.moved, r.glance = true, ""
	steps, err := r.words().Onward(ctx, r.reading)
	// Nothing is made up that the unread part of a module may have.
	steps = slices.DeleteFunc(steps, func(step action.Step) bool { return r.Table.Unread && step.Target == reader.Unlisted })
	r.reading.Steps = slices.Concat([]action.Step{{Verb: action.Go, Target: r.Actor.Location}}, steps)
	return steps, err
}
