package engine

import (
	"context"

	"talekeep/engine/sim"
	"talekeep/engine/trace"
)

// modelMind returns the mind that asks the world's models for a tick, and traces its calls in log.
func (g *Game) modelMind(ctx context.Context, s snapshot, number int, log *trace.Log) (sim.Mind, error) {
	return nil, fail(ErrInvalid, "no model can play the party yet")
}
