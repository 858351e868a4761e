package reader

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

// plainlyNot is how likely it must be that words do not mean what they spell. The first reading has spoken for that.
const plainlyNot = 0.9

// LiteralPrefix is how every question on the part that a name has in the words starts.
func (w Words) LiteralPrefix() prompt.Prefix { return w.Calls.Taught("literal", prompt.Data{}) }

// literal catches words that spell a deed which the actor does not do: a command to someone else, or a figure of speech.
// The second look misses those, as they have the step's very words. It returns the steps that are meant, and those that they replace.
func (w Words) literal(ctx context.Context, steps []action.Step) (meant, misread []action.Step, err error) {
	for _, step := range steps {
		instead := step
		if listedSteps(steps) == 1 {
			instead, err = w.commanded(ctx, step)
		}
		if err == nil && instead.Verb == step.Verb {
			instead, err = w.figurative(ctx, step)
		}
		if err == nil && instead.Verb == action.Summon {
			instead, err = w.called(ctx, step)
		}
		if err != nil {
			return nil, nil, err
		}
		meant, misread = append(meant, instead), append(misread, when(instead.Verb != step.Verb, step)...)
	}
	return meant, misread, nil
}

// commanded returns an order or talk in place of a step that the words call on someone else to take.
func (w Words) commanded(ctx context.Context, step action.Step) (action.Step, error) {
	if !w.changes(step) || step.Verb == action.Order {
		return step, nil
	}
	named := slices.DeleteFunc(world.Mentions(w.Text, w.Draft.State.Where((*world.Entity).IsPerson)), func(e *world.Entity) bool {
		return e == w.Actor || e.ID == step.Target || e.Location == step.Target
	})
	if len(named) == 0 {
		return step, nil
	}
	// The name may be a secret, so the call only scores.
	if part, err := w.partOf(ctx, prompt.Data{"Person": prompt.Line(named[0].Name), "Thing": ""}, "bystander", "commanded"); part == 0 {
		return step, err
	}
	order, talk := action.Step{Verb: action.Order, Target: named[0].ID, Order: step.Verb, With: step.Target}, action.Step{Verb: action.Talk, Target: named[0].ID}
	if !w.Shows(talk) {
		talk.Target = Unlisted
	} else if step.With == "" && w.Draft.Legal(w.Actor, order) == nil {
		return order, nil
	}
	return talk, nil
}

// figurative returns talk or a bare deed in place of taking or dropping a thing that is only spoken or thought of.
func (w Words) figurative(ctx context.Context, step action.Step) (action.Step, error) {
	thing := w.Draft.State[step.Target]
	if step.Verb != action.Take && step.Verb != action.Drop || !w.names(thing) {
		return step, nil
	}
	const spoken = 1
	part, err := w.partOf(ctx, prompt.Data{"Person": "", "Thing": prompt.Line(thing.Name)}, "handled", "spoken", "noted")
	if part == 0 {
		return step, err
	}
	if people := w.Draft.View(w.Actor).People; part == spoken && len(people) == 1 {
		return action.Step{Verb: action.Talk, Target: people[0].ID}, nil
	}
	return action.Step{Verb: action.Try}, nil
}

// called returns talk with a stranger in place of a call for someone whom the words do not mean.
func (w Words) called(ctx context.Context, step action.Step) (action.Step, error) {
	if another, err := w.callsAnother(ctx, w.Draft.State[step.Target]); another || err != nil {
		return action.Step{Verb: action.Talk, Target: Unlisted}, err
	}
	return step, nil
}

// callsAnother reports words whose term for a person does not fit this one. Asked for a name, a model takes whoever is listed.
func (w Words) callsAnother(ctx context.Context, who *world.Entity) (bool, error) {
	const fewWords = 8
	if who == nil || !who.IsPerson() {
		return false, nil
	}
	known := cmp.Or(who.Description, who.Props[world.PropRole])
	if known == "" || w.names(who) {
		return false, nil
	}
	task := w.Calls.Task(pipeline.Reading, w.Calls.Taught("reading_term", prompt.Data{}), "reading_term", prompt.Data{
		"Action": prompt.Line(w.Text), "Name": prompt.Line(who.Name), "Look": prompt.Clip(prompt.Line(known), 2*fewWords),
	})
	// In JSON, a small model no longer compares the two.
	task.Request.MaxTokens, task.Request.Temperature, task.Request.Stop = 4*fewWords, 0, []string{"\n"}
	answer, err := w.Agent.Ask(ctx, task)
	return answer.OK && strings.HasSuffix(strings.TrimSpace(answer.Text), ": another"), err
}

// partOf returns which part a name has in the words. It is 0, the literal one, unless that is plainly not so.
func (w Words) partOf(ctx context.Context, data prompt.Data, parts ...string) (int, error) {
	data["Action"] = prompt.Line(w.Text)
	answer, err := w.Agent.Ask(ctx, w.Calls.Choice(pipeline.Reading, w.LiteralPrefix(), "literal", data, "", parts...))
	if !answer.OK || agent.Softmax(answer.LogProbs)[0] > 1-plainlyNot {
		return 0, err
	}
	return agent.Best(answer.LogProbs), nil
}
