package engine

import (
	"context"

	"talekeep/engine/dice"
	"talekeep/engine/turn"
)

// bareTable lays out a world's settings and state with the models, and nothing of its past.
func (e *Engine) bareTable(ctx context.Context, s snapshot) (table turn.Table, err error) {
	table = turn.Table{Settings: s.settings, State: s.state, Dice: &dice.Source{Seed: s.settings.Seed, Pos: s.Dice}, Rulings: e.rulings}
	if table.Model, err = e.models.Chat(ctx); err != nil {
		return table, err
	}
	if table.Narrator, err = e.models.Narrator(ctx); err != nil {
		return table, err
	}
	table.Embedder, err = e.models.Embedder(ctx)
	return table, err
}

// table lays out what the turn of the given number is played from.
func (g *Game) table(ctx context.Context, s snapshot, number int, listen Listener) (turn.Table, error) {
	table, err := g.engine.bareTable(ctx, s)
	if err != nil {
		return table, err
	}
	table.Number, table.Library, table.Memories, table.Listen = number, g.library, g.db, listen
	if number > 0 {
		if err := g.db.Turn(number-1, new(struct{}), &table.Previous); err != nil {
			return table, err
		}
	}
	table.Recap, table.History, err = g.history(number)
	return table, err
}
