package engine

import (
	"context"
	"slices"
	"time"

	"talekeep/engine/store"
	"talekeep/engine/turn"
)

// Undo takes back the last n turns, keeps them for Redo, and returns the turn that is now the last. The
// opening stays. The dice do not go back, so an action that is tried again is rolled again.
func (g *Game) Undo(n int) (int, error) {
	g.writing.Lock()
	defer g.writing.Unlock()
	head, err := g.db.Head(new(turn.Settings))
	played := max(head.Turn, 0)
	switch {
	case err != nil:
		return 0, err
	case n < 1:
		return 0, fail(ErrInvalid, "the number of turns to undo must be 1 or more")
	case played == 0 && head.Archived:
		return 0, classify(g.db.Undo(head.Version, 0))
	case played == 0:
		return 0, fail(ErrInvalid, "there is no turn to undo")
	case n > played:
		return 0, fail(ErrInvalid, "cannot undo %d turns: only %d have been played", n, played)
	}
	g.stopBackground()
	defer g.prepareAgain()
	return played - n, classify(g.db.Undo(head.Version, played-n))
}

// Rewind is Undo for the map, to a given turn. Unless keep is set it refuses to take back a turn that was typed at the table,
// and lets go of a run of up to ahead ticks that no player had a hand in: the engine played those ahead of the viewer.
func (g *Game) Rewind(to, ahead int, keep bool) error {
	g.writing.Lock()
	defer g.writing.Unlock()
	head, err := g.db.Head(new(turn.Settings))
	if err != nil || head.Turn <= to {
		return err
	}
	ticks, err := store.Ticks[Tick](g.db, to+1, head.Turn-to)
	if err != nil {
		return err
	}
	if len(ticks) < head.Turn-to && !keep {
		return fail(ErrConflict, "a turn after tick %d was played at the table: go on from the last turn, or undo it first", to)
	}
	g.stopBackground()
	defer g.prepareAgain()
	if keep || len(ticks) > ahead || slices.ContainsFunc(ticks, Tick.joined) {
		return classify(g.db.Undo(head.Version, to))
	}
	return classify(g.db.Discard(head.Version, to))
}

// joined reports a tick with a wish or an order.
func (t Tick) joined() bool {
	return t.Wish != "" || slices.ContainsFunc(t.Events, func(e TickEvent) bool { return e.Payload.Ordered })
}

// Redo brings back n turns along the line that was last left here, and returns the turn that is now the last.
func (g *Game) Redo(ctx context.Context, n int) (int, error) {
	if n < 1 {
		return 0, fail(ErrInvalid, "the number of turns to redo must be 1 or more")
	}
	return g.bringBack(ctx, func(last int, undone []store.Undone) (run []store.Undone, err error) {
		// A turn goes before the one that it followed, so each is further down the list.
		var parent int64
		for _, u := range undone {
			if len(run) < n && u.Parent == parent && u.Turn == last+len(run)+1 {
				run, parent = append(run, u), u.ID
			}
		}
		if len(run) == 0 {
			return nil, fail(ErrInvalid, "there is no turn to redo")
		} else if len(run) < n {
			return nil, fail(ErrInvalid, "cannot redo %d turns: only %d have been undone", n, len(run))
		}
		return run, nil
	})
}

// AbandonedLine is a run of turns that was undone, from where it leaves the story to its end. Its ID holds until it is resumed.
type AbandonedLine struct {
	ID   int64     `json:"line"`
	From int       `json:"from"`
	To   int       `json:"to"`
	Left time.Time `json:"left"`
	// First is its first action. Input and Narration are those of its last turn.
	First     string `json:"first"`
	Input     string `json:"input"`
	Narration string `json:"narration"`
}

// Lines lists the abandoned lines of play, the last to be left first.
func (g *Game) Lines() ([]AbandonedLine, error) {
	undone, err := g.db.Undone()
	followed := map[int64]bool{}
	for _, u := range undone {
		followed[u.Parent] = true
	}
	lines := []AbandonedLine{}
	for _, end := range undone {
		if !followed[end.ID] {
			first := runTo(undone, end.ID)[0]
			lines = append(lines, AbandonedLine{end.ID, first.Turn, end.Turn, time.Unix(end.Time, 0), first.Input, end.Input, end.Narration})
		}
	}
	return lines, err
}

// runTo returns the undone turns that lead from the story to one of them.
func runTo(undone []store.Undone, id int64) (run []store.Undone) {
	for _, u := range slices.Backward(undone) {
		if u.ID == id {
			run, id = append(run, u), u.Parent
		}
	}
	slices.Reverse(run)
	return run
}

// Resume makes an abandoned line the story, and returns its last turn. The turns that it replaces become such a line.
func (g *Game) Resume(ctx context.Context, line int64) (int, error) {
	return g.bringBack(ctx, func(_ int, undone []store.Undone) ([]store.Undone, error) {
		if run := runTo(undone, line); len(run) > 0 {
			return run, nil
		}
		return nil, fail(ErrNotFound, "the world %q has no abandoned line %d", g.name, line)
	})
}

func (g *Game) bringBack(ctx context.Context, choose func(last int, undone []store.Undone) ([]store.Undone, error)) (int, error) {
	g.writing.Lock()
	defer g.writing.Unlock()
	head, err := g.db.Head(new(turn.Settings))
	if err != nil {
		return 0, err
	}
	undone, err := g.db.Undone()
	if err != nil {
		return 0, err
	}
	run, err := choose(head.Turn, undone)
	if err != nil {
		return 0, err
	}
	// Only the last turn can be given its notes, so one that was retold gets them before another follows it.
	if run[0].Turn > head.Turn {
		if err := g.catchUp(ctx); err != nil {
			return 0, err
		}
	}
	g.stopBackground()
	defer g.prepareAgain()
	return run[len(run)-1].Turn, classify(g.db.Redo(head.Version, run))
}
