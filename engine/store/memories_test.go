package store

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/memory"
	"talekeep/engine/world"
)

func TestLateWorkDoesNotLandOnATurnThatWasUndoneAndPlayedAgainAlike(t *testing.T) {
	s, err := Create(filepath.Join(t.TempDir(), "w.db"), nil)
	require.NoError(t, err)
	defer s.Close()
	require.NoError(t, s.Edit(0, Edit{Diff: world.Between(nil, world.NewState(
		&world.Entity{ID: "road", Kind: world.Location}, &world.Entity{ID: "you", Kind: world.Player, Location: "road"}))}))
	turn := Turn{Line: Line{Turn: 1, Input: "I wait.", Narration: "Rain."}}
	require.NoError(t, s.Commit(Head{Version: 1}, turn))
	require.NoError(t, s.Undo(2, 0))
	require.NoError(t, s.Commit(Head{Version: 3}, turn))

	turn.Memories = []memory.Memory{{Turn: 1, Entity: "you", Tier: memory.Long, Text: "It rained."}}
	require.ErrorIs(t, s.Settle(2, turn), ErrStale)
	require.NoError(t, s.Settle(4, turn))
	require.ErrorIs(t, s.Settle(4, turn), ErrStale, "it is settled already")
	changes, err := s.MemoryChanges(memory.Cursor{})
	require.NoError(t, err)
	require.Len(t, changes.Entries, 1)

	stored := []memory.Memory{changes.Entries[0].Memory}
	require.NoError(t, s.PutMemoryVectors("e", stored, [][]byte{{1}}))
	require.NoError(t, s.Undo(4, 0))
	require.NoError(t, s.PutMemoryVectors("e", stored, [][]byte{{1}}))
	embedder, err := s.MemoryEmbedder()
	require.NoError(t, err)
	assert.Empty(t, embedder, "no vector outlives its memory")
}
