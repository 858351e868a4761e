package turn

import (
	"context"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/locale"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/reader"
	"talekeep/engine/turn/briefing"
	"talekeep/engine/world"
	"talekeep/retrieval/terms"
)

// strangerKind returns the kind of the place or person that a step turns to and the view lacks, or "".
func strangerKind(step action.Step) world.Kind {
	switch slot := action.FormOf(step.Verb).Target &^ (action.Optional | action.Oneself); {
	case step.Target != reader.Unlisted:
	case slot == action.Place:
		return world.Location
	case slot == action.Someone:
		return world.Character
	}
	return ""
}

// unlisted settles a step that names something outside the view. It returns the step to take instead, or the refusal.
// One that comes to nothing beside a listed deed has neither.
func (t *turn) unlisted(ctx context.Context, step action.Step) (action.Step, error) {
	switch aim := t.Draft.State[step.Target]; {
	case aim != nil && aim.Kind == world.Item && t.Draft.State[aim.Location] != nil && t.Draft.State[aim.Location].Shut():
		// The verb's own refusal would name it.
		return step, t.Draft.Refuse(t.Actor, "refusal.no_such_thing")
	case step.Target != reader.Unlisted && step.With != reader.Unlisted:
		return step, nil
	case t.reading.IsBeside(step):
		return action.Step{}, nil
	case step.Verb == action.Examine:
		return action.Step{Verb: action.Try}, nil
	}
	switch ordinary, err := t.isScenery(ctx); {
	case err != nil || ordinary:
		return action.Step{Verb: action.Try}, err
	case step.Verb == action.Cast:
		return step, t.Draft.Refuse(t.Actor, "refusal.not_able")
	}
	return step, t.Draft.Lacks(t.Actor, strangerKind(step))
}

// Trusted reports a model that may change the world on its own word.
func (s *Sitting) Trusted(ctx context.Context) (bool, error) { return (&turn{Sitting: s}).trusted(ctx) }

// isScenery reports that what the words need, and the world does not list, is such as the prose may have: a chair, a passer-by, the far end of the room.
func (t *turn) isScenery(ctx context.Context) (bool, error) {
	if !t.Calls.On(pipeline.Ruling) {
		return false, nil
	}
	answer, err := t.Agent.Ask(ctx, t.Calls.YesOrNo(pipeline.Ruling, t.judge().Prefix(), "ruling_scenery",
		prompt.Data{"Action": prompt.Line(t.input.Text), "Gist": t.reading.Gist, "Description": t.Described(t.View().Place, briefing.DescriptionBudget)}))
	return answer.OK && answer.LogProbs[0] > answer.LogProbs[1], err
}

// bringIn adds the place or character that the words ask for: what the module has and the world lacks, or where nothing is
// improvised, any place of a world with no map. Its name is the player's own word, so nothing is given away, and its numbers are the book's.
func (t *turn) bringIn(ctx context.Context, step action.Step) (*world.Entity, error) {
	kind := strangerKind(step)
	if kind == "" || step.With == reader.Unlisted {
		return nil, nil
	}
	improvises, err := t.improvises(ctx)
	if err != nil {
		return nil, err
	}
	charts := kind == world.Location && t.Settings.Uncharted && !improvises
	if t.Draft.State.Fighting() || !charts && (!t.Calls.On(pipeline.Ruling) || len(t.notes.All) == 0) {
		return nil, nil
	}
	name, err := t.words().Name(ctx, kind == world.Location)
	if name == "" {
		return nil, err
	}
	wanted := &world.Entity{Name: locale.Capital(name), Kind: kind}
	if !charts {
		if wanted = t.wanted(wanted); wanted == nil {
			return nil, nil
		}
		texts, included := t.notes.Quote(t.notes.All)
		task := t.Calls.Choice(pipeline.Ruling, t.Prompts.Told().With(t.Prompts.Steady()), "bring_in",
			prompt.Data{"Notes": texts, "Name": prompt.Line(wanted.Name), "Place": kind == world.Location}, "", t.Say("prompt.yes"), t.Say("prompt.no"))
		task.Included, task.Request.Thinking = included, 0
		if answer, err := t.Agent.Ask(ctx, task); !answer.OK || answer.LogProbs[0] <= answer.LogProbs[1] {
			return nil, err
		}
	}
	if stands, err := t.lookAt(ctx, step, wanted); !stands {
		return nil, err
	}
	result, _ := t.Draft.Apply(t.Actor, action.Step{Verb: action.Create, New: wanted}) // What cannot be made is not brought in.
	return result.Made, nil
}

// lookAt gives a step the second look that it could not have while its target had no name. A weak model's is asked about.
func (t *turn) lookAt(ctx context.Context, step action.Step, stranger *world.Entity) (stands bool, err error) {
	// The player has been asked about this very name.
	if step.Text == stranger.Name {
		return true, nil
	}
	label, seen, err := t.words().LookAt(ctx, t.reading.Gist, step, stranger)
	if err == nil && seen.Weak && !t.Table.NoAsk {
		t.warnOfWeakness()
		at := slices.IndexFunc(t.reading.Steps, func(other action.Step) bool { return other.Choice() == step.Choice() })
		meant := slices.Clone(t.reading.Steps)
		meant[at].Text = stranger.Name
		return false, t.ask([]string{label.In(t.Settings.Lang)}, meant, slices.Delete(slices.Clone(meant), at, at+1))
	}
	return len(seen.Steps) > 0, err
}

// wanted returns what has the name of a new entity and was left off stage by preparing, or else the new one if the notes have it, or nil.
func (t *turn) wanted(e *world.Entity) *world.Entity {
	state := t.Draft.State
	offStage := state.Where(func(other *world.Entity) bool {
		// What a clue reveals is that clue's to give.
		return other.Kind == e.Kind && other.Has(world.Hidden) && other.Props[world.PropBook] != "" && other.Location == "" &&
			len(state.Where(func(clue *world.Entity) bool { return slices.Contains(clue.Awaits().Reveals, other.ID) })) == 0
	})
	if named := world.Mentions(e.Name, offStage); len(named) > 0 {
		return named[0]
	}
	at := slices.IndexFunc(t.notes.All, func(n briefing.Note) bool { return terms.Overlap(e.Name, n.Text) == len(terms.Words(e.Name)) })
	if at < 0 || len(world.Mentions(e.Name, state.OfKind(e.Kind))) > 0 {
		return nil
	}
	e = &world.Entity{Name: e.Name, Kind: e.Kind, Props: map[string]string{world.PropBook: t.notes.All[at].Source, world.PropSection: t.notes.All[at].Heading}}
	if e.Kind == world.Character && t.Table.Creatures != nil {
		if c, known := t.Table.Creatures(e.Name); known {
			c.Apply(e)
		}
	}
	return e
}
