package engine_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
)

func linesOf(t *testing.T, g *engine.Game) []engine.AbandonedLine {
	t.Helper()
	lines, err := g.Lines()
	require.NoError(t, err)
	return lines
}

// wholeStory is all that a player would miss: the state with its memories, the transcript with its versions, the recap and the relations.
func wholeStory(t *testing.T, g *engine.Game) string {
	t.Helper()
	_, settling := g.Settle(t.Context())
	entries, err := g.Entries(-1, 1000)
	recap, recapping := g.Recap()
	relations, relating := g.Relations()
	told, _ := json.Marshal([]any{entries, recap, relations})
	require.Equal(t, make([]error, 4), []error{settling, err, recapping, relating})
	return stateText(t, g) + string(told)
}

func TestRedoBringsBackWhatUndoTook(t *testing.T) {
	d := newDesk(t)
	g := d.mill("w", "coc7")
	act(t, g, "I go to the cellar.", "/check Listen", "/regen")
	require.NoError(t, g.EditMemory(memoryWith(t, g, "I go to the cellar").ID, "I crept down.", true))
	played, calls := wholeStory(t, g), lastCalls(t, g)
	act(t, g, "/undo 2")
	assert.True(t, viewOf(t, g).Redo)
	assert.Empty(t, d.find(g, "crept", "memory"), "no search sees an undone turn")
	_, err := g.Redo(t.Context(), 3)
	require.ErrorContains(t, err, "only 2")
	act(t, g, "/redo", "/redo")
	assert.Equal(t, played, wholeStory(t, g))
	assert.Equal(t, calls, lastCalls(t, g))
	assert.Empty(t, linesOf(t, g))

	_, err = g.Replay(t.Context(), 1, "I go to the wheel.", nil)
	require.NoError(t, err)
	other, lines := wholeStory(t, g), linesOf(t, g)
	require.Len(t, lines, 1)
	assert.Equal(t, []any{1, 2, "I go to the cellar.", "/check Listen"}, []any{lines[0].From, lines[0].To, lines[0].First, lines[0].Input})
	for _, want := range []string{played, other} {
		_, err = g.Resume(t.Context(), linesOf(t, g)[0].ID)
		require.NoError(t, err)
		assert.Equal(t, want, wholeStory(t, g))
	}
}

func TestRedoKeepsWhatWasAddedOutsideAnyTurn(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	act(t, g, "I go to the cellar.")
	made := d.entity(g, viewOf(t, g).Place.Name)
	studio, err := g.Studio()
	require.NoError(t, err)
	card := studio.Cards[slices.IndexFunc(studio.Cards, func(c engine.IndexCard) bool { return c.ID == made.ID })]
	card.Description = "Whitewashed."
	_, err = g.WriteCard(g.Version(), card)
	require.NoError(t, err)
	act(t, g, "/undo", "/redo")
	assert.Equal(t, "Whitewashed.", viewOf(t, g).Place.Description, "an edit of what the turn made comes back with it")

	act(t, g, "/undo")
	d.file("annex/scenes/a.yaml", fmt.Sprintf("id: %s\nname: Vault\ndescription: The author's own.\n", made.ID))
	d.add(g, d.file("annex/meta.yaml", "name: Annex\nstarting_scene: "+made.ID+"\n"), "")
	act(t, g, "/redo")
	assert.Equal(t, "The author's own.", viewOf(t, g).Place.Description)
	act(t, g, "/undo")
	assert.Equal(t, made.ID, d.entity(g, "Vault").ID, "the turn no longer makes that place, so undo leaves it")
}

func TestOnlyTicksThatRanAheadAreLetGo(t *testing.T) {
	g := newDesk(t).world("w", engine.NewWorld{Pack: "party"})
	tick := func(wish string) {
		_, err := g.Tick(t.Context(), engine.TickOptions{NoModel: true, Wish: wish})
		require.NoError(t, err)
	}
	tick("")
	tick("")
	require.NoError(t, g.Rewind(1, 3, false))
	assert.Empty(t, linesOf(t, g))
	tick("Let it rain.")
	require.NoError(t, g.Rewind(1, 3, false))
	require.Len(t, linesOf(t, g), 1)
	act(t, g, "/redo", "I whistle.")
	played := wholeStory(t, g)
	require.ErrorIs(t, g.Rewind(1, 3, false), engine.ErrConflict)
	require.NoError(t, g.Rewind(1, 3, true))
	act(t, g, "/redo 2")
	assert.Equal(t, played, wholeStory(t, g))
	ticks, err := g.Ticks(2, 1)
	require.NoError(t, err)
	assert.Equal(t, "Let it rain.", ticks[0].Wish)
}

// slips makes random calls on a world. Each returns the call that takes it back.
type slips struct {
	*desk
	t *testing.T
	g *engine.Game
	r *rand.Rand
	n int
}

func (s *slips) must(_ any, err error) { s.t.Helper(); require.NoError(s.t, err) }

// returnTo goes to the end of a line of play, wherever that now is.
func (s *slips) returnTo(last engine.Entry) func() {
	return func() {
		for _, line := range linesOf(s.t, s.g) {
			s.must(s.g.Resume(s.t.Context(), line.ID))
			if entries, _ := s.g.Entries(last.Turn+1, 1); entries[0].Input == last.Input && entries[0].Turn == last.Turn {
				break
			}
		}
		if beyond := viewOf(s.t, s.g).Turn - last.Turn; beyond > 0 {
			s.must(s.g.Undo(beyond))
		}
	}
}

func (s *slips) next() (back func()) {
	s.n++
	t, ctx, view := s.t, s.t.Context(), viewOf(s.t, s.g)
	entries, err := s.g.Entries(-1, 1)
	require.NoError(t, err)
	last := entries[0]
	action := fmt.Sprintf("I go to the %s, humming tune %d.", []string{"cellar", "wheel"}[s.r.IntN(2)], s.n)
	kind := s.r.IntN(12)
	if view.Archived {
		kind = 3 // The story has ended, and only undo reopens it.
	}
	switch {
	case kind < 3 || view.Turn == 0:
		act(t, s.g, action)
		return func() { s.must(s.g.Undo(1)) }
	case kind == 3:
		s.must(s.g.Undo(1 + s.r.IntN(min(view.Turn, 3))))
		return s.returnTo(last)
	case kind == 4 && view.Redo:
		s.must(s.g.Redo(ctx, 1))
		return func() { s.must(s.g.Undo(1)) }
	case kind <= 5:
		s.must(s.g.Replay(ctx, 1+s.r.IntN(view.Turn), action, nil))
		return s.returnTo(last)
	case kind == 6:
		deleted := memoryWith(t, s.g, "")
		require.NoError(t, s.g.DeleteMemory(deleted.ID))
		return func() {
			forgotten, err := s.g.Forgotten()
			require.NoError(t, err)
			require.NoError(t, s.g.RestoreMemory(forgotten[slices.IndexFunc(forgotten, func(m engine.Memory) bool { return m.Text == deleted.Text })].ID))
		}
	case kind == 7:
		s.must(s.g.WriteCard(view.Version, engine.IndexCard{Kind: "item", Name: fmt.Sprint("Bead ", s.n), Location: view.Player.ID}))
		studio, err := s.g.Studio()
		require.NoError(t, err)
		id := studio.Amendments[0].ID
		require.NoError(t, s.g.UndoAmendment(s.g.Version(), id))
		require.NoError(t, s.g.RedoAmendment(s.g.Version(), id))
		return func() { require.NoError(t, s.g.UndoAmendment(s.g.Version(), id)) }
	case kind == 8:
		was := s.find(s.g, "otter", "rules")[0].Text
		s.add(s.g, s.file("notes.md", fmt.Sprintf("An otter sleeps under the jetty until the tide turns at hour %d.", s.n)), "")
		return func() {
			books, err := s.g.Books()
			require.NoError(t, err)
			for _, book := range books {
				if book.Shelf == "earlier" && s.find(s.g, "otter", "rules")[0].Text != was {
					s.must(s.g.RestoreBook(ctx, book.Source))
				}
			}
			assert.Equal(t, was, s.find(s.g, "otter", "rules")[0].Text)
		}
	case kind == 9:
		was := memoryWith(t, s.g, "")
		edit := fmt.Sprint("A gull cries ", s.n, " times.")
		require.NoError(t, s.g.EditMemory(was.ID, edit, true))
		return func() { require.NoError(t, s.g.EditMemory(memoryWith(t, s.g, edit).ID, was.Text, was.Pinned)) }
	case kind == 10:
		require.NoError(t, s.g.Close())
		require.NoError(t, s.Delete("w"))
		s.must(s.Undelete("w", "", ""))
		s.g = s.open("w")
	default:
		file := filepath.Join(s.files, "save")
		require.NoError(t, s.g.Save(file))
		require.NoError(t, s.g.Close())
		require.NoError(t, s.Delete("w"))
		s.must(s.Restore(file, ""))
		s.g = s.open("w")
	}
	return func() {}
}

func TestEveryEarlierStateCanBeGotBack(t *testing.T) {
	for seed := range uint64(3) {
		s := &slips{desk: newDesk(t), t: t, r: rand.New(rand.NewPCG(seed, 14))}
		s.g = s.mill("w", "coc7")
		require.NoError(t, s.g.SetPreset("quick"))
		s.add(s.g, s.file("notes.md", "An otter sleeps under the jetty until the tide turns at hour 0."), "rules")
		act(t, s.g, "I wait.")
		var states []string
		var backs []func()
		for range 24 {
			states = append(states, wholeStory(t, s.g))
			backs = append(backs, s.next())
		}
		for i, back := range slices.Backward(backs) {
			back()
			require.Equal(t, states[i], wholeStory(t, s.g), "seed %d, before call %d", seed, i)
		}
	}
}
