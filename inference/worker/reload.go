package worker

import (
	"context"

	"talekeep/inference/llama"
)

// Plan says what is loaded and where.
type Plan = llama.Plan

// Layout is how every context is set up, for a memory planner to reckon with.
type Layout = llama.Layout

// Laid returns the Layout.
func Laid() Layout { return llama.Laid() }

// Held returns the plan that is in memory now, after any step down. It never waits.
func (s *supervisor) Held() (plan Plan, loaded bool) {
	if held := s.held.Load(); held != nil {
		return *held, true
	}
	return Plan{}, false
}

// Unload waits for the call in progress, and gives the model's memory back until the next.
func (s *supervisor) Unload(ctx context.Context) error {
	return s.unloaded(ctx, func() error { return nil })
}

// Reload loads other options, or another model, behind the same handle. If that fails, the next
// call loads the old ones again. Options.Notify is not replaced. Close ends it.
func (s *supervisor) Reload(ctx context.Context, o Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	return s.unloaded(ctx, func() error {
		defer context.AfterFunc(s.life, cancel)()
		old := s.setup
		s.configure(o)
		err := s.start(ctx)
		if err != nil {
			s.setup = old
		}
		return err
	})
}

func (s *supervisor) unloaded(ctx context.Context, then func() error) error {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if s.life.Err() != nil {
		return errClosed
	}
	if s.process != nil && s.load == opLoad {
		s.process.saveAnchors(ctx)
	}
	s.stop()
	return then()
}
