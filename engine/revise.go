package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"talekeep/engine/intent"
	"talekeep/engine/prompt"
	"talekeep/engine/store"
	"talekeep/engine/trace"
	"talekeep/engine/turn"
)

// Replay plays a past turn again with another line and new dice. The old turn and all after it are
// undone, and kept as a line, in the transaction that commits the new one, so cancelling ctx, or any failure, leaves the world as it was.
func (g *Game) Replay(ctx context.Context, number int, line string, listen Listener) (*Turn, error) {
	input, isTurn, err := inputOf(line)
	if err != nil {
		return nil, err
	}
	if !isTurn {
		return nil, fail(ErrInvalid, "%.40q takes no turn, so it cannot stand in place of one", input.Text)
	}
	g.writing.Lock()
	defer g.writing.Unlock()
	if err := g.catchUp(ctx); err != nil {
		return nil, err
	}
	s, err := g.snapshot()
	if err != nil {
		return nil, err
	}
	if number < 1 || number > s.Turn {
		return nil, fail(ErrNotFound, "turn %d of %q has no action to change", number, g.name)
	}
	if s.state, err = g.db.StateAt(number - 1); err != nil {
		return nil, err
	}
	return g.playAs(ctx, s, number, input, listen)
}

// Revise puts the player's own words in place of a turn's prose, which is kept as a version. Dice and effects stand.
func (g *Game) Revise(number int, prose string) error {
	switch prose = strings.TrimSpace(prose); {
	case prose == "":
		return fail(ErrInvalid, "a narration cannot be empty; undo the turn instead")
	case !utf8.ValidString(prose):
		return fail(ErrInvalid, "that narration is not UTF-8 text")
	case utf8.RuneCountInString(prose) > maxMemoryRunes:
		return fail(ErrInvalid, "a narration may hold %d characters at most", maxMemoryRunes)
	}
	return g.changeProse(number, 0, func(record *Turn) ([]*trace.Call, error) {
		record.Narration = prose
		return nil, nil
	})
}

// Flip shows another stored version of a turn's prose, counting from 1.
func (g *Game) Flip(number, telling int) error {
	return g.changeProse(number, telling, func(record *Turn) ([]*trace.Call, error) {
		var told Turn
		calls, err := g.db.Telling(number, telling, &told)
		if errors.Is(err, store.ErrNoTelling) {
			return nil, fail(ErrNotFound, "turn %d has no version %d", number, telling)
		}
		*record = told
		return calls, err
	})
}

// changeProse stores what change makes of a turn's record, with the trace that it returns, if any.
func (g *Game) changeProse(number, telling int, change func(*Turn) ([]*trace.Call, error)) error {
	g.writing.Lock()
	defer g.writing.Unlock()
	s, err := g.writable()
	if err != nil {
		return err
	}
	if number < 0 || number > s.Turn {
		return fail(ErrNotFound, "turn %d of %q has not been played", number, g.name)
	}
	if tick, err := g.isTick(number); tick || err != nil {
		return cmp.Or(err, fail(ErrInvalid, "a tick of the party simulation cannot be reworded, because the map replays it as it was stored"))
	}
	g.stopBackground()
	defer g.startBackground()
	var result turn.Result
	if err := g.db.Turn(number, &result.Record, &result.Outcome); err != nil {
		return err
	}
	was := result.Record
	if result.Calls, err = change(&result.Record); err != nil || telling == 0 && result.Record.Narration == was.Narration {
		return err
	}
	if number < s.Turn {
		return classify(g.db.Revise(s.Version, revision(was, result, telling)))
	}

	// The last turn is left unsettled, so the background sums it up and remembers it afresh.
	if result.Calls == nil {
		if result.Calls, err = g.db.Calls(number); err != nil {
			return err
		}
	}
	result.Record.Summary = ""
	result.Calls = slices.DeleteFunc(result.Calls, func(c *trace.Call) bool { return c.Stage == turn.StageSummary || c.Stage == turn.StageMemory })
	retold := stored(&result)
	retold.Telling = telling
	return classify(g.db.Retell(s.Version, retold))
}

// revision prepares new prose for an earlier turn. No model can be asked about that turn again, so what
// was drawn from the old prose is outdated if it has a word that the turn no longer has.
func revision(was Turn, result turn.Result, telling int) store.Revision {
	now := &result.Record
	kept := intent.Words(strings.Join(append([]string{now.Narration, now.Input}, now.Facts...), " "))
	gone := slices.DeleteFunc(intent.Words(was.Narration), func(word string) bool { return slices.Contains(kept, word) })
	outdated := func(text string) bool {
		return slices.ContainsFunc(intent.Words(text), func(word string) bool { return slices.Contains(gone, word) })
	}
	const summaryTokens = 60
	if now.Summary = was.Summary; outdated(was.Summary) {
		now.Summary = prompt.Clip(firstOf(now.Narration), summaryTokens)
	}
	r := store.Revision{Turn: stored(&result), Was: strings.TrimSpace(was.Narration), Outdated: outdated}
	r.Telling = telling
	return r
}

// newestProse returns the last version of a turn's prose that was written, whichever is shown.
func (g *Game) newestProse(record Turn) (string, error) {
	retold, err := g.db.Tellings(record.Turn, record.Turn)
	if err != nil || len(retold) == 0 {
		return record.Narration, err
	}
	var newest Turn
	_, err = g.db.Telling(record.Turn, retold[0].Count, &newest)
	return newest.Narration, err
}
