package engine

import (
	"context"

	"talekeep/engine/turn"
)

// table lays out what the turn of the given number is played from.
func (g *Game) table(ctx context.Context, s snapshot, number int, listen Listener) (turn.Table, error) {
	table, err := g.engine.seat(ctx, s)
	if err != nil {
		return table, err
	}
	table.Number, table.Library, table.Listen = number, g.library, listen
	table.Creatures = func(name string) (Creature, bool) {
		bestiary, err := g.bestiary()
		if err != nil {
			return Creature{}, false
		}
		return bestiary.Find(name)
	}
	table.Observer, table.Anchors = observerOf(ctx, listen), g.anchorsFor(table)
	if number > 0 {
		if err := g.db.Turn(number-1, new(struct{}), &table.Previous); err != nil {
			return table, err
		}
	}
	if table.Embedder, err = g.syncMemories(ctx); err != nil {
		return table, err
	}
	relations, err := g.db.Relations(number)
	if err != nil {
		return table, err
	}
	table.Memories = turn.NewMemories(&g.remembered, relations, g.embedQuery)
	shown, err := g.history(s.settings, number)
	shown.lay(&table)
	return table, err
}
