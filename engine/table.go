package engine

import (
	"context"

	"talekeep/engine/dice"
	"talekeep/engine/turn"
)

// bareTable lays out a world's settings and state with the models, and nothing of its past.
func (e *Engine) bareTable(ctx context.Context, s snapshot) (turn.Table, error) {
	table, err := e.seat(ctx, s)
	if err == nil {
		table.Embedder, err = e.models.Embedder(ctx)
	}
	return table, err
}

// seat is bareTable without the embedder, which a game can do without.
func (e *Engine) seat(ctx context.Context, s snapshot) (table turn.Table, err error) {
	table = turn.Table{Settings: s.settings, State: s.state, Dice: &dice.Source{Seed: s.settings.Seed, Pos: s.Dice}, Rulings: e.rulings}
	if table.Model, err = e.models.Chat(ctx); err != nil {
		return table, err
	}
	table.Narrator, err = e.models.Narrator(ctx)
	return table, err
}

// table lays out what the turn of the given number is played from.
func (g *Game) table(ctx context.Context, s snapshot, number int, listen Listener) (turn.Table, error) {
	table, err := g.engine.seat(ctx, s)
	if err != nil {
		return table, err
	}
	table.Number, table.Library, table.Listen = number, g.library, listen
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
