package engine

import (
	"cmp"
	"context"

	"talekeep/engine/store"
	"talekeep/engine/turn"
)

// Turn is the turn object. Its plans and diff are spoilers: a player is shown an Entry.
type Turn = turn.Record

// Event reports progress within a turn.
type Event = turn.Event

// Listener receives a turn's events. It may be nil.
type Listener func(Event)

// Begin plays the opening, unless it has been played.
func (g *Game) Begin(ctx context.Context, listen Listener) (*Turn, error) {
	g.writing.Lock()
	defer g.writing.Unlock()
	head, err := g.db.Head(new(turn.Settings))
	if err != nil || head.Turn >= 0 {
		return nil, err
	}
	return g.next(ctx, turn.Input{}, listen)
}

// play takes one turn. Cancelling ctx, or any failure, leaves the world as it was.
func (g *Game) play(ctx context.Context, input turn.Input, listen Listener) (*Turn, error) {
	if _, err := g.Begin(ctx, nil); err != nil {
		return nil, err
	}
	g.writing.Lock()
	defer g.writing.Unlock()
	return g.next(ctx, input, listen)
}

func (g *Game) next(ctx context.Context, input turn.Input, listen Listener) (*Turn, error) {
	if err := g.catchUp(ctx); err != nil {
		return nil, err
	}
	if err := g.readFor(ctx, input.Text); err != nil {
		return nil, err
	}
	s, err := g.writable()
	if err != nil {
		return nil, err
	}
	return g.playAs(ctx, s, s.Turn+1, input, listen)
}

// playAs plays the turn of the given number from the snapshot's state, and commits it.
func (g *Game) playAs(ctx context.Context, s snapshot, number int, input turn.Input, listen Listener) (*Turn, error) {
	table, err := g.table(ctx, s, number, listen)
	if err != nil {
		return nil, err
	}
	result, err := turn.Play(ctx, table, input)
	if err != nil {
		return nil, classify(err)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	g.warnOfPins(result.Crowded)
	s.Dice, s.Archived = table.Dice.Pos, result.Record.Ending != ""
	if err := g.db.Commit(s.Head, stored(result)); err != nil {
		return nil, classify(err)
	}
	g.startBackground()
	return &result.Record, nil
}

// Regenerate writes the last turn's prose again. Its dice and its effects stand, and the earlier prose is kept as a version.
func (g *Game) Regenerate(ctx context.Context, listen Listener) (*Turn, error) {
	g.writing.Lock()
	defer g.writing.Unlock()
	s, err := g.writable()
	if err != nil {
		return nil, err
	}
	if s.Turn < 0 {
		return nil, fail(ErrInvalid, "there is no turn to regenerate yet")
	}
	if tick, err := g.isTick(s.Turn); tick || err != nil {
		return nil, cmp.Or(err, fail(ErrInvalid, "a tick of the party simulation cannot be regenerated: undo it and play it again"))
	}
	g.stopBackground()
	defer g.startBackground()
	table, played, err := g.replay(ctx, s, listen)
	if err != nil {
		return nil, err
	}
	// The prose seeds its retelling, so only the newest version is sure to lead to one that is not stored.
	if played.Record.Narration, err = g.newestProse(played.Record); err != nil {
		return nil, err
	}
	result, err := turn.Retell(ctx, table, played)
	if err == nil {
		err = g.db.Retell(s.Version, stored(result))
	}
	if err != nil {
		return nil, classify(err)
	}
	return &result.Record, nil
}

// replay returns the last turn, with a table that holds the state after it.
func (g *Game) replay(ctx context.Context, s snapshot, listen Listener) (table turn.Table, played turn.Result, err error) {
	if err = g.db.Turn(s.Turn, &played.Record, &played.Outcome); err != nil {
		return table, played, err
	}
	if played.Calls, err = g.db.Calls(s.Turn); err != nil {
		return table, played, err
	}
	table, err = g.table(ctx, s, s.Turn, listen)
	return table, played, err
}

func stored(result *turn.Result) store.Turn {
	record := result.Record
	return store.Turn{
		Line: store.Line{Turn: record.Turn, Input: record.Input, Narration: record.Narration, Summary: record.Summary},
		Diff: record.Diff, Record: record, Outcome: result.Outcome, Calls: result.Calls, Memories: result.Memories,
	}
}
