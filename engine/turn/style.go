package turn

import (
	"cmp"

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
