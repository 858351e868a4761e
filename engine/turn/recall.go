package turn

import (
	"context"

	"talekeep/engine/memory"
	"talekeep/engine/trace"
	"talekeep/engine/world"
)

// Memories is what a world remembers, as a turn needs it.
type Memories interface {
	// Latest returns an entity's last n memories of a tier from before a turn, oldest first.
	Latest(entity string, tier memory.Tier, before, n int) ([]memory.Memory, error)
}

// objectMemories returns what last happened to an object.
func (t *turn) objectMemories(e *world.Entity) ([]string, error) {
	latest, err := t.Table.Memories.Latest(e.ID, memory.Object, t.Number, t.Settings.ObjectMemories)
	texts := make([]string, len(latest))
	for i, m := range latest {
		texts[i] = clip(m.Text, 40)
	}
	return texts, err
}

// recall returns the older memories of a viewer that bear on this turn, and why.
func (t *turn) recall(context.Context, *world.Entity) ([]string, []trace.Inclusion, error) {
	return nil, nil, nil
}

// search returns a viewer's memories that answer a query.
func (t *turn) search(context.Context, *world.Entity, string) ([]string, error) { return nil, nil }
