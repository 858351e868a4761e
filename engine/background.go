package engine

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"talekeep/engine/store"
	"talekeep/engine/turn"
)

// reader is what a Game keeps for its memories and for the work that runs while the player reads.
type reader struct {
	// background is replaced only under Game.writing.
	background atomic.Pointer[job]
	// notesHeld leaves the summary and memory stages to the debugger, which would hang them unseen in the background.
	notesHeld atomic.Bool
	memoryIndex
}

// The phases of a job, in order. The next action waits for the first, and the others give way to it.
const (
	// noting runs the summary and memory stages.
	noting = iota
	// musing writes the recap and the reflections. What gives way is still due after the next turn.
	musing
	// preparing evaluates the start of the next turn. What it has done when it gives way is kept.
	preparing
	// indexingMemories, readingModule and indexingBooks may take minutes, and go on where they were stopped.
	indexingMemories
	readingModule
	indexingBooks
	phases
)

// job is the work that runs while the player reads. All that it stores belongs to the last turn.
type job struct {
	// stop ends every phase, and giveWay all but the first.
	stop, giveWay context.CancelFunc
	ended         [phases]chan struct{}
}

// startBackground starts the work that follows a turn, in place of any that is running.
// If noting fails, catchUp does it again and reports why.
func (g *Game) startBackground() { g.startBackgroundAfter(nil) }

// startBackgroundAfter is startBackground for a turn that has just been settled, or for nil.
func (g *Game) startBackgroundAfter(last *lastTurn) {
	if old := g.background.Load(); old != nil {
		old.giveWay()
		<-old.ended[phases-1]
	}
	ctx, stop := context.WithCancel(context.Background())
	idle, giveWay := context.WithCancel(ctx)
	started := &job{stop: stop, giveWay: giveWay}
	due := last == nil && !g.notesHeld.Load()
	work := [phases]func() error{
		noting: func() error {
			if due {
				last, _ = g.settle(ctx)
			}
			return nil
		},
		musing: func() error { return g.muse(idle, last) },
		preparing: func() error {
			_ = g.prepare(ctx, idle) // The next turn meets the same failure, and reports it.
			return nil
		},
		indexingMemories: func() error { return g.embedMemories(idle) },
		readingModule:    func() error { return g.readOn(ctx, idle) },
		indexingBooks:    func() error { return g.embedLibrary(idle) },
	}
	for phase := range work {
		started.ended[phase] = make(chan struct{})
	}
	g.background.Store(started)
	go func() {
		defer stop()
		for phase, do := range work {
			if phase == noting || idle.Err() == nil {
				if err := do(); err != nil && idle.Err() == nil && !errors.Is(err, store.ErrStale) {
					g.notifyOnce("background", "work on memories and books was put off: "+err.Error())
				}
			}
			close(started.ended[phase])
		}
	}()
}

func (g *Game) stopBackground() {
	if running := g.background.Load(); running != nil {
		running.stop()
		<-running.ended[phases-1]
	}
}

// finishBackground waits for what the last turn stores. Preparing and indexing go on when the world is next played.
func (g *Game) finishBackground() error {
	defer g.stopBackground()
	return g.await(context.Background(), musing)
}

func (g *Game) await(ctx context.Context, phase int) error {
	running := g.background.Load()
	if running == nil {
		return nil
	}
	select {
	case <-running.ended[phase]:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// awaitNotes lets a read see the last turn's summary and memories. It never waits for a turn in progress.
func (g *Game) awaitNotes() {
	if running := g.background.Load(); running != nil {
		<-running.ended[noting]
	}
}

// catchUp frees the model for the next action, and makes sure that the last turn has its summary and memories, also after a crash.
func (g *Game) catchUp(ctx context.Context) error {
	if running := g.background.Load(); running != nil {
		running.giveWay()
	}
	if err := g.await(ctx, phases-1); err != nil {
		return err
	}
	_, err := g.settle(ctx)
	return err
}

// lastTurn is the turn that background work adds to.
type lastTurn struct {
	snapshot
	table  turn.Table
	played turn.Result
	// next is the history that the turn after it would be shown.
	next history
}

// add stores a phase's result. From then on the turn is settled, and its memories are not to be stored again.
func (g *Game) add(last *lastTurn, result *turn.Result, settled bool, insights store.Insights) error {
	work := stored(result)
	work.Settled, work.Insights = settled, insights
	last.played = *result
	last.played.Memories = nil
	err := g.db.Settle(last.Version, work)
	if err == nil {
		g.engine.traced(g.name, result)
	}
	return err
}

// settle runs the summary and memory stages of the last turn, and returns nil if it has them.
// An earlier turn lacks them only if a tick without a model came after it too soon.
func (g *Game) settle(ctx context.Context) (*lastTurn, error) {
	unsettled, err := g.db.Unsettled()
	if err != nil || len(unsettled) == 0 {
		return nil, err
	}
	last := &lastTurn{}
	if last.snapshot, err = g.snapshot(); err != nil || !slices.Contains(unsettled, last.Turn) {
		return nil, err
	}
	if last.table, last.played, err = g.replay(ctx, last.snapshot, nil); err != nil {
		return nil, err
	}
	result, err := turn.Settle(ctx, last.table, last.played)
	if err != nil {
		return nil, err
	}
	var insights store.Insights
	if insights.Ties, err = turn.Relate(last.table, *result); err != nil {
		return nil, err
	}
	if last.next, err = g.history(last.settings, last.Turn+1); err != nil {
		return nil, err
	}
	if last.next.overdue(last.table) {
		insights.Recap = g.fold(last.next, last.table, nil)
	}
	if err := g.add(last, result, false, insights); errors.Is(err, store.ErrStale) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	// A player who never pauses leaves no time for indexing, so the newest memories get their vectors here.
	const newest = 8
	_, err = g.embedSome(ctx, newest)
	return last, err
}

// muse folds a history that has grown long, and lets those reflect whose time has come.
func (g *Game) muse(ctx context.Context, last *lastTurn) error {
	if last == nil || last.Archived {
		return nil
	}
	if err := g.recap(ctx, last); err != nil {
		return err
	}
	result, reflected, err := turn.Reflect(ctx, last.table, last.played, g.db.Reflected)
	if err != nil || len(reflected) == 0 {
		return err
	}
	return g.add(last, result, true, store.Insights{Reflected: reflected})
}

func (g *Game) recap(ctx context.Context, last *lastTurn) error {
	if !last.next.due(last.table) {
		return nil
	}
	if !last.next.overdue(last.table) {
		result, written, err := turn.Recap(ctx, last.table, last.played)
		if err == nil {
			err = g.add(last, result, true, store.Insights{Recap: g.fold(last.next, last.table, written)})
		}
		if err != nil {
			return err
		}
	}
	folded, err := g.history(last.settings, last.Turn+1)
	if err != nil {
		return err
	}
	next := last.table
	folded.lay(&next)
	result, err := turn.Warm(ctx, next, last.played)
	if err != nil {
		return err
	}
	return g.add(last, result, true, store.Insights{})
}

// Settle waits for the last turn's background work, and returns the turn with its stages. It is nil before the opening.
// Memories are indexed first, so that what a script's next turn recalls does not depend on timing.
func (g *Game) Settle(ctx context.Context) (*Turn, error) {
	if err := g.await(ctx, indexingMemories); err != nil {
		return nil, err
	}
	g.writing.Lock()
	defer g.writing.Unlock()
	if err := g.await(ctx, noting); err != nil {
		return nil, err
	}
	if _, err := g.settle(ctx); err != nil {
		return nil, err
	}
	head, err := g.db.Head(new(turn.Settings))
	if err != nil || head.Turn < 0 {
		return nil, err
	}
	var last Turn
	return &last, g.db.Turn(head.Turn, &last, new(turn.Outcome))
}
