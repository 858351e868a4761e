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
