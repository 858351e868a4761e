package turn

import (
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/prompt"
)

// happened lists this turn's facts as the player is told them.
func (t *turn) happened() []string {
	var facts []string
	for _, fact := range t.draft.Facts {
		facts = append(facts, prompt.Line(fact.Told))
	}
	return facts
}

func (t *turn) setback() bool {
	return slices.ContainsFunc(t.draft.Facts, func(f action.Fact) bool { return f.Setback })
}

func (t *turn) rolled() bool {
	return slices.ContainsFunc(t.draft.Facts, func(f action.Fact) bool { return f.Result })
}

func (t *turn) clueFound() bool {
	return slices.ContainsFunc(t.draft.Facts, func(f action.Fact) bool { return f.Clue })
}

// fought reports a round of a fight: a wound from a fall is not one.
func (t *turn) fought() bool {
	return slices.ContainsFunc(t.draft.Facts, func(f action.Fact) bool { return f.Weight == action.Combat && len(f.About) > 1 })
}
