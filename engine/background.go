package engine

import (
	"context"
	"slices"

	"talekeep/engine/turn"
)

// reader is what a Game keeps for the work that runs while the player reads. Game.writing guards it.
type reader struct{ background *job }

func (g *Game) finishBackground() error { return g.await(context.Background()) }

// job is the work that runs while the player reads.
type job struct {
	cancel context.CancelFunc
	done   chan struct{}
}

// startBackground settles the last turn in the background. If that fails, catchUp does it again and reports.
func (g *Game) startBackground() {
	ctx, cancel := context.WithCancel(context.Background())
	started := &job{cancel, make(chan struct{})}
	g.background = started
	go func() {
		defer close(started.done)
		defer cancel()
		_ = g.settle(ctx)
	}()
}

func (g *Game) stopBackground() {
	if g.background != nil {
		g.background.cancel()
		<-g.background.done
	}
}

func (g *Game) await(ctx context.Context) error {
	if g.background == nil {
		return nil
	}
	select {
	case <-g.background.done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// catchUp makes sure that the last turn has its summary and memories, also after a crash.
func (g *Game) catchUp(ctx context.Context) error {
	if err := g.await(ctx); err != nil {
		return err
	}
	return g.settle(ctx)
}

// settle runs the background stages of the last turn, if they are missing. No earlier turn can lack them.
func (g *Game) settle(ctx context.Context) error {
	unsettled, err := g.db.Unsettled()
	if err != nil || len(unsettled) == 0 {
		return err
	}
	s, err := g.snapshot()
	if err != nil || !slices.Contains(unsettled, s.Turn) {
		return err
	}
	table, played, err := g.replay(ctx, s, nil)
	if err != nil {
		return err
	}
	result, err := turn.Settle(ctx, table, played)
	if err != nil {
		return err
	}
	return g.db.Settle(stored(result))
}

// Settle waits for the last turn's background stages, and returns the turn with them. It is nil before the opening.
func (g *Game) Settle(ctx context.Context) (*Turn, error) {
	g.writing.Lock()
	defer g.writing.Unlock()
	if err := g.catchUp(ctx); err != nil {
		return nil, err
	}
	head, err := g.db.Head(new(turn.Settings))
	if err != nil || head.Turn < 0 {
		return nil, err
	}
	var last Turn
	return &last, g.db.Turn(head.Turn, &last, new(turn.Outcome))
}
