package engine

import (
	"errors"
	"maps"

	"talekeep/engine/store"
	"talekeep/engine/trace"
	"talekeep/engine/turn"
	"talekeep/engine/world"
)

// State is the game master's view of a world, secrets included. It is the same before a turn and after its undo.
type State struct {
	Turn     int           `json:"turn"`
	Entities []StateEntity `json:"entities"`
	Memories []StateMemory `json:"memories"`
}

// StateEntity is an entity whose collections are always present.
type StateEntity struct {
	*world.Entity
	Stats  map[string]int `json:"stats"`
	Skills map[string]int `json:"skills"`
	Tags   []string       `json:"tags"`
	// Inventory names the items that it holds.
	Inventory []string `json:"inventory"`
}

// StateMemory is one remembered thing, and whose it is.
type StateMemory struct {
	Turn   int    `json:"turn"`
	Entity string `json:"entity"`
	Tier   string `json:"tier"`
	Text   string `json:"text"`
}

// State returns the game master's view.
func (g *Game) State() (*State, error) {
	s, err := g.snapshot()
	if err != nil {
		return nil, err
	}
	held := map[string][]string{}
	for _, item := range s.state.OfKind(world.Item) {
		held[item.Location] = append(held[item.Location], item.Name)
	}
	state := &State{Turn: max(s.Turn, 0), Memories: []StateMemory{}}
	for _, e := range s.state.All() {
		state.Entities = append(state.Entities, StateEntity{e, present(e.Stats), present(e.Skills), list(e.Tags), list(held[e.ID])})
	}
	memories, err := g.db.Memories()
	for _, m := range memories {
		state.Memories = append(state.Memories, StateMemory{m.Turn, m.Entity, string(m.Tier), m.Text})
	}
	return state, err
}

// present and list copy a collection, so that an empty one is not null in JSON.
func present(values map[string]int) map[string]int {
	copied := map[string]int{}
	maps.Copy(copied, values)
	return copied
}

func list[T any](values []T) []T { return append([]T{}, values...) }

// Trace returns the model calls of a turn; -1 is the last.
func (g *Game) Trace(number int) ([]trace.Call, error) {
	head, err := g.db.Head(new(turn.Settings))
	if err != nil {
		return nil, err
	}
	if number == -1 {
		number = max(head.Turn, 0)
	}
	stored, err := g.db.Calls(number)
	if errors.Is(err, store.ErrNoTurn) {
		return nil, fail(ErrNotFound, "turn %d of %q has not been played", number, g.name)
	}
	calls := make([]trace.Call, len(stored))
	for i, call := range stored {
		calls[i] = *call
	}
	return calls, err
}
