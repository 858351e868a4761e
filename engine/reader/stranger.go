package reader

import (
	"cmp"
	"context"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/locale"
	"talekeep/engine/world"
)

// Means takes the second look at a deed that no listed step stands for, by its English label. The first reading has not spoken for it.
func (w Words) Means(ctx context.Context, gist, label string) (bool, error) {
	scale, err := w.Gauge(ctx)
	if err != nil {
		return false, err
	}
	answer, err := w.Agent.Ask(ctx, w.question(w.Text, gist, label))
	return answer.OK && scale.Chance(answer) >= sure, err
}

// Second takes the second look at a listed step, as if the first reading had named it.
func (w Words) Second(ctx context.Context, gist string, step action.Step) (Reading, error) {
	reading := Reading{Gist: gist}
	err := w.look(ctx, &reading, []action.Step{step}, nil, map[string]agent.Answer{})
	return reading, err
}

// LookAt takes the second look at a step whose Unlisted target has since been given a name, before the world gains that place or person.
func (w Words) LookAt(ctx context.Context, gist string, step action.Step, stranger *world.Entity) (label locale.Text, reading Reading, err error) {
	w.Draft = w.Draft.Trial(0)
	w.Actor = w.Draft.State[w.Actor.ID]
	// What was off stage keeps its id.
	created, err := w.Draft.Apply(w.Actor, action.Step{Verb: action.Create, New: cmp.Or(w.Draft.State[stranger.ID], stranger)})
	if err != nil {
		return label, reading, err
	}
	step.Target = created.Made.ID
	reading, err = w.Second(ctx, gist, step)
	return w.Label(step), reading, err
}
