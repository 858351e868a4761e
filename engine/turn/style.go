package turn

import (
	"cmp"
	"slices"
	"strings"

	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

// style is the Narrator's tone: that of the style that is on, or else the one that the world came with.
func (t *turn) style() string {
	if style := t.draft.State.Style(); style != nil {
		return cmp.Or(described(style, settingBudget), style.Name)
	}
	return t.Settings.Style
}

// described gives both descriptions of an entity in one budget. Each is sure of half, so a long one cannot crowd the other out.
func described(e *world.Entity, tokens int) string {
	if e.Description == "" || e.Local == "" {
		return clip(e.Described(), tokens)
	}
	local := clip(e.Local, max(tokens/2, tokens-prompt.Tokens(e.Description)-2))
	return clip(e.Description, tokens-prompt.Tokens(local)-2) + " " + local
}

// noteworthy returns the things, the place and the scenarios of this scene whose author has said what to remember of them.
func (t *turn) noteworthy() []*world.Entity {
	scene := t.draft.State.Scene()
	scenarios := t.draft.State.Where(func(e *world.Entity) bool {
		return e.Kind == world.Scenario && slices.Contains(t.Outcome.Focus, e.ID)
	})
	all := slices.Concat(scene.Things, t.draft.State.In(t.player()), []*world.Entity{scene.Place}, scenarios)
	return slices.DeleteFunc(all, func(e *world.Entity) bool { return e.Remember == "" })
}

// worthNoting is what the author wants remembered of an entity. No note is made of the player, the style,
// this turn's event or the emotion that it shows, so what their authors want is added to it.
func (t *turn) worthNoting(e *world.Entity, before world.State) string {
	const noteBudget = 40
	current := t.draft.State.Where(func(other *world.Entity) bool {
		if other.Kind == world.Emotion {
			return other.Name == t.Record.Emotions[e.ID]
		}
		return other.Kind == world.Event && other.Has(world.Visited) && before[other.ID] != nil && !before[other.ID].Has(world.Visited)
	})
	var notes []string
	for _, source := range append([]*world.Entity{e, t.player(), t.draft.State.Style()}, current...) {
		if source != nil && source.Remember != "" {
			notes = append(notes, clip(source.Remember, noteBudget))
		}
	}
	return strings.Join(notes, " ")
}
