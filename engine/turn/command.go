package turn

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/intent"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

func (in Input) isCommand() bool { return in.Check != "" || in.Push || in.Luck != 0 }

// command takes a turn that the player asked for by rule: a check, a push, or a Luck spend.
func (t *turn) command(context.Context) error {
	if t.input.Check != "" {
		return t.askedCheck()
	}
	tried := t.Previous.Tried
	if t.draft.System.Name() != action.CoC7 {
		return Illegal{errors.New("pushing a roll and spending Luck are rules of Call of Cthulhu only")}
	}
	if tried == nil {
		return Illegal{errors.New("only a failed roll of the last turn can be pushed or bought with Luck, and there was none")}
	}
	var roll rules.Roll
	var err error
	if t.input.Push {
		roll, err = t.draft.Push(tried.Roll)
	} else {
		roll, err = t.draft.SpendLuck(tried.Roll, t.input.Luck)
	}
	if err != nil {
		return Illegal{err}
	}
	t.Record.Attempt, t.Outcome.Verb = tried.Attempt, tried.Step.Verb
	t.Outcome.Tried = &Tried{Roll: roll, Step: tried.Step, Attempt: tried.Attempt, Clue: tried.Clue}
	// A second go at a roll belongs to the same moment, and gives no enemy another round.
	t.parley = true
	if roll.Success {
		a := t.aimOf(tried.Step)
		t.focus(a.near...)
		clue := first(t.draft.Awaiting(), func(e *world.Entity) bool { return e.ID == tried.Clue })
		t.allowed(t.achieve(a, clue, true))
	}
	return nil
}

// askedCheck rolls the check that the player named. It can find a clue here that waits for that check.
func (t *turn) askedCheck() error {
	name, err := t.draft.System.Find(t.input.Check)
	if err != nil {
		return Illegal{err}
	}
	clue := first(t.draft.Awaiting(), func(e *world.Entity) bool {
		trigger := action.TriggerOf(e)
		wanted, _ := t.draft.System.Find(trigger.Check)
		inPlace := e.Location != "" || trigger.Source != ""
		return trigger.Check != "" && wanted == name && trigger.Item == "" && inPlace
	})
	difficulty := t.input.Difficulty
	if clue != nil && clue.Trigger.Difficulty != "" && difficulty != "" {
		// The player may name any difficulty for a roll of their own, but not lower the author's.
		clue = nil
	}
	step := intent.Step{Verb: intent.Feat, Text: name}
	if clue != nil {
		step.Verb = clue.Trigger.On
		difficulty = cmp.Or(difficulty, clue.Trigger.Difficulty)
	}
	if name == "First Aid" || name == "Medicine" {
		step.Verb = intent.Heal
	}
	roll, err := t.draft.Check(t.player(), name, difficulty)
	if err != nil {
		return Illegal{err}
	}
	t.Record.Attempt, t.Outcome.Verb = t.player().Name+" tries to use "+name+".", step.Verb
	if i := slices.IndexFunc(t.draft.System.Checks(), func(s rules.Skill) bool { return s.Name == name }); i >= 0 {
		t.Record.Attempt = t.player().Name + " tries this: " + t.draft.System.Checks()[i].Gloss
	}
	t.Outcome.Tried = &Tried{Roll: roll, Step: step, Attempt: t.Record.Attempt}
	if clue != nil {
		t.Outcome.Tried.Clue = clue.ID
	}
	if roll.Success {
		t.allowed(t.achieve(aim{Step: step}, clue, true))
	}
	return nil
}
