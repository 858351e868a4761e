package engine

import (
	"cmp"
	"context"

	"talekeep/engine/action"
	"talekeep/engine/pack"
	"talekeep/engine/turn"
)

// Ruling is what a turn would roll for an action. Check is empty for no roll.
type Ruling struct {
	Input      string `json:"input"`
	Check      string `json:"check"`
	Difficulty string `json:"difficulty"`
}

// Rule returns the ruling on an action by a default character, with no dice and no story.
func (e *Engine) Rule(ctx context.Context, ruleset, input string) (Ruling, error) {
	s := snapshot{settings: turn.DefaultSettings()}
	s.settings.Ruleset, s.settings.Preset = cmp.Or(ruleset, action.CoC7), turn.Keeper
	var err error
	if s.state, err = stateFor(&pack.Pack{}, &s.settings, NewWorld{}); err != nil {
		return Ruling{}, invalid(err)
	}
	table, err := e.bareTable(ctx, s)
	if err != nil {
		return Ruling{}, err
	}
	verdict, err := turn.Rule(ctx, table, input)
	if err != nil || !verdict.Roll {
		return Ruling{Input: input}, classify(err)
	}
	return Ruling{input, cmp.Or(verdict.Check, action.PlainCheck), cmp.Or(verdict.Difficulty, "regular")}, nil
}
