package turn

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/pipeline"
	"talekeep/engine/reader"
	"talekeep/engine/rules"
	"talekeep/engine/story"
	"talekeep/engine/turn/briefing"
	"talekeep/engine/world"
)

// longWhile is the minutes after which the player is told the time.
const longWhile = 30

// longestFight bounds the rounds that are fought while no player can act.
const longestFight = 30

// ruling is the stage that decides what the action achieves: its steps with their rolls, a round of any fight, and whatever the Director adds.
type ruling struct {
	*turn
	// judged is set once the model has been asked for a ruling, which happens once a turn.
	judged bool
	// parley is set when the action has held the enemies off for this turn.
	parley bool
	// overtime is the time that passes after the step in hand, if its Amount is not 0.
	overtime action.Step
	// made is what the last step has brought into the world, or nil.
	made *world.Entity
	// moved is set once the steps are those that were read in a new place.
	moved bool
}

func (t *turn) rule(ctx context.Context) error {
	t.emit(Event{Type: "stage", Stage: pipeline.Ruling})
	from := t.Actor.Location
	if err := t.notes.Consult(ctx, t.Record.Attempt); err != nil {
		return err
	}
	if err := (&ruling{turn: t}).play(ctx); err != nil {
		return err
	}
	t.catchUp()
	t.Outcome.Arrived = from != t.Actor.Location
	t.rememberRoll()
	err := t.director(ctx)
	t.master(action.Step{Verb: action.Foreshadow})
	t.catchUp()
	return err
}

// master takes a step of the game master's that befalls the actor, and reports whether it was legal.
func (t *turn) master(step action.Step) bool {
	_, err := t.Draft.Apply(t.Actor, step)
	return err == nil
}

// catchUp lets the fallen come round, and the story catch up with the state.
func (t *turn) catchUp() {
	t.master(action.Step{Verb: action.Rescue})
	t.master(action.Step{Verb: action.Unfold})
}

// play takes the action in its place in the round, if there is a fight, and lets foes answer one that has ignored them.
func (r *ruling) play(ctx context.Context) (err error) {
	d, from := r.Draft, r.Actor.Location
	threatened, engaged := len(d.Opponents(r.Actor)) > 0, d.State.Fighting()
	free := r.isFree()
	if engaged && !free {
		err = r.round(d.State.Fighters(), func() error { return r.act(ctx) })
	} else if err = r.act(ctx); err == nil && !free {
		if threatened && from == r.Actor.Location && !r.parley && !d.State.Fighting() && d.State.Ending() == nil {
			r.master(action.Step{Verb: action.Engage})
		}
		engaged = d.State.Fighting()
		err = r.round(slices.DeleteFunc(d.State.Fighters(), func(e *world.Entity) bool { return e == r.Actor }), nil)
	}
	// If the actor goes down, the others fight on to the end.
	for range longestFight {
		if err == nil && d.State.Fighting() && !d.CanAct(r.Actor) && action.Fate(r.Actor) == "" {
			err = r.round(d.State.Fighters(), func() error { return nil })
		}
	}
	fallBack(d, r.Actor)
	r.keepTime(engaged)
	return err
}

// isFree reports an action that gives no enemy a move. A second go at a roll belongs to the same moment.
func (r *ruling) isFree() bool {
	return r.exact != nil && (r.Draft.IsFree(r.Actor, *r.exact) || r.exact.Tried != nil) ||
		len(r.reading.Steps) > 0 && !slices.ContainsFunc(r.reading.Steps, func(s action.Step) bool {
			return s.Verb != action.Cast && s.Verb != action.Invoke || !r.Draft.IsFree(r.Actor, s)
		})
}

// fallBack has a party that has lost a fight come round where it came from.
func fallBack(d *action.Draft, hero *world.Entity) {
	lost := slices.ContainsFunc(d.Facts, func(f action.Fact) bool { return f.Key == action.FactRouted })
	if back := d.WayBack(hero); lost && back != nil && action.Fate(hero) == "" {
		_, _ = d.Apply(hero, action.Step{Verb: action.Rescue, Target: back.ID}) // Without a way there they stay.
	}
}

// keepTime lets the moments of a turn pass, or says what time it is after a long one.
func (r *ruling) keepTime(engaged bool) {
	d := r.Draft
	// Talk and failed tries are free, so that a story's deadline never punishes role-play.
	// A spell's own time is its casting's, or it would be over before it could be used.
	timeless := slices.Contains([]world.Verb{action.Cast, action.Invoke, action.Level, action.Amend}, r.Outcome.Verb)
	if passed := d.State.Story().Stats[world.StatClock] - r.Table.State.Story().Stats[world.StatClock]; passed >= longWhile {
		r.master(action.Step{Verb: action.Chime})
	} else if passed == 0 && !engaged && !timeless && slices.ContainsFunc(r.Facts(), func(f action.Fact) bool { return !f.Setback && !f.Result }) {
		r.master(action.Step{Verb: action.Elapse, Amount: briefing.Moments})
	}
}

// round has each fighter move: the actor by act, and the others by instinct.
func (r *ruling) round(fighters []*world.Entity, act func() error) error {
	return r.Draft.Round(fighters, func(e *world.Entity, able bool) error {
		switch {
		case !able:
		case e == r.Actor:
			return act()
		case r.Draft.State.Fighting() && action.Fate(r.Actor) == "":
			_, _ = r.Draft.Apply(e, r.Draft.Instinct(e)) // One who finds nothing to do loses the move.
		}
		return nil
	})
}

// act takes the action's steps in order, until one fails or uses up the turn.
func (r *ruling) act(ctx context.Context) error {
	if r.exact != nil {
		step := *r.exact
		stake, err := r.stake(ctx, step)
		if step.Text = cmp.Or(stake, step.Text); err == nil {
			_, err = r.take(ctx, step)
		}
		return err
	}
	if !r.input.IsFree() {
		return nil
	}
	if r.reading.Authors {
		r.allowed(r.Draft.Refuse(r.Actor, "refusal.not_author"))
	}
	for steps := r.meant(); len(steps) > 0; steps = steps[1:] {
		step, err := r.improvise(ctx, steps[0])
		if err == nil && step.Verb == "" {
			continue
		} else if err == nil && missed(r.Draft.Legal(r.Actor, step)) {
			step = action.Step{Verb: action.Try}
		}
		if err == nil && r.reader().Shows(step) && step.Verb != action.Try {
			r.Record.Reading.Steps = append(r.Record.Reading.Steps, r.option(step))
		}
		if err == nil {
			step, err = r.weigh(ctx, step)
		}
		if _, refused := errors.AsType[action.Refusal](err); refused {
			r.allowed(err)
			return nil
		} else if err != nil {
			return err
		}
		earlier := r.Outcome.Tried
		goesOn, err := r.take(ctx, step)
		if r.overtime.Amount > 0 && len(r.Record.Steps) > 0 {
			r.master(r.overtime)
		}
		r.overtime = action.Step{}
		if tried := r.Outcome.Tried; err == nil && step.Check != "" && tried != nil && tried.Clue == "" && (step.Verb == action.Try || step.Verb == action.Talk || !tried.Roll.Success) {
			err = r.follow(ctx, step, tried.Roll)
		}
		if tried := r.Outcome.Tried; err == nil && tried != earlier && tried.Roll.Costly {
			// Its price is one of those of a lost roll.
			err = r.follow(ctx, step, rules.Roll{Check: tried.Roll.Check})
		}
		if goesOn && err == nil && steps[0].Verb == action.Give && step.Verb == action.Improvise {
			steps, err = r.handOn(ctx, steps)
		} else if goesOn && err == nil && reader.IsMove(step) {
			var rest []action.Step
			rest, err = r.onward(ctx)
			steps = append([]action.Step{step}, rest...)
		}
		if !goesOn || err != nil {
			return err
		}
	}
	return nil
}

// allowed states a refusal as a fact of the turn, and reports whether there was none.
func (r *ruling) allowed(err error) bool {
	if refusal, ok := errors.AsType[action.Refusal](err); ok {
		r.Draft.Admit(refusal)
	}
	return err == nil
}

// take applies one of the actor's steps, and reports whether the action may go on after it.
func (r *ruling) take(ctx context.Context, step action.Step) (goesOn bool, err error) {
	d := r.Draft
	if foe := d.State[step.Target]; foe != nil && foe.Has(world.Defeated) && d.State.Fighting() && action.FormOf(step.Verb).Target&action.Optional != 0 {
		// A blow whose foe has fallen earlier in the round turns to another.
		step.Target = ""
	}
	r.Focus(d.State[step.Target], d.State[step.With])
	result, err := d.Apply(r.Actor, step)
	r.Focus(result.Made)
	r.made = result.Made
	if _, refused := errors.AsType[action.Refusal](err); refused {
		return r.allowed(err), nil
	} else if err != nil {
		return false, Illegal{err}
	}
	taken := result.Step
	if r.Record.Steps, r.Outcome.Verb = append(r.Record.Steps, taken.Choice()), taken.Verb; taken.Clue == action.NoClue {
		taken.Clue = ""
	}
	if to := d.State[taken.Target]; to != nil && to.Kind == world.Character && slices.Contains([]world.Verb{action.Talk, action.Tell, action.Give, action.Buy, action.Sell}, taken.Verb) {
		r.Outcome.Addressed = to.ID
	}
	if result.Roll != nil {
		r.Outcome.Tried = &story.Tried{Tried: action.Tried{Roll: *result.Roll, Step: taken}, Attempt: r.Record.Attempt, Clue: taken.Clue}
	}
	if step.Tried != nil && !result.Failed && r.Table.Previous.Tried.Clue != "" {
		r.master(action.Step{Verb: action.Learn, Target: r.Table.Previous.Tried.Clue})
	}
	// Talking an enemy round, or winning any roll before it, holds off its attack.
	r.parley = r.parley || result.Met != nil || result.Roll != nil && !result.Failed
	if result.Spell != nil {
		err = r.ruleOn(ctx, taken, result.Spell)
	}
	// What comes after a look does not hang on its finding anything.
	failed := result.Failed && !slices.Contains([]world.Verb{action.Look, action.Search, action.Examine}, taken.Verb)
	return !failed && d.State.Ending() == nil && (!d.State.Fighting() || result.Free), err
}

// rememberRoll keeps a roll that the action did not ask for, so that a push can be refused by its rule.
func (t *turn) rememberRoll() {
	for _, roll := range t.Draft.Rolls {
		if t.Outcome.Tried == nil && roll.Entity == t.Actor.ID && roll.Outcome != rules.Rolled {
			t.Outcome.Tried = &story.Tried{Tried: action.Tried{Roll: roll}}
		}
	}
}
