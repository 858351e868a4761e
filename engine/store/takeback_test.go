package store

import (
	"database/sql"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/world"
)

func TestTakingBackATurnMendsWhatAnImportRestedOnIt(t *testing.T) {
	first := world.NewState(
		&world.Entity{ID: "road", Kind: world.Location},
		&world.Entity{ID: "you", Kind: world.Player, Location: "road", Stats: map[string]int{"hp": 14, "hp_max": 14}})
	played := first.Clone()
	played["inn"] = &world.Entity{ID: "inn", Kind: world.Location}
	played["you"].Location, played["you"].Stats["hp"] = "inn", 9
	imported := played.Clone()
	imported["you"].Stats["hp_max"] = 9
	imported["wren"] = &world.Entity{ID: "wren", Kind: world.Character, Location: "inn", Tags: []string{world.Companion}, Props: map[string]string{PropJoined: "1"}}
	imported["jetty"] = &world.Entity{ID: "jetty", Kind: world.Location, Exits: []world.Exit{{To: "inn"}, {To: "road"}}}

	takenBack := func(from world.State) world.State {
		s, err := Create(filepath.Join(t.TempDir(), "w.db"), nil)
		require.NoError(t, err)
		defer s.Close()
		require.NoError(t, s.Edit(0, Edit{Diff: world.Between(nil, from)}))
		require.NoError(t, s.write(func(tx *sql.Tx) error { return takeBack(tx, world.Between(first, played).Reverse(), 0) }))
		state, err := loadState(s.db)
		require.NoError(t, err)
		return state
	}
	assert.Equal(t, first, takenBack(played))
	mended := takenBack(imported)
	assert.Equal(t, "road", mended["wren"].Location)
	assert.Equal(t, 9, mended["you"].Stats["hp"])
	assert.Equal(t, []world.Exit{{To: "road"}}, mended["jetty"].Exits)
}
