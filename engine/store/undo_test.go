package store

import (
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
		state := from.Clone()
		require.NoError(t, takeBack(state, world.Between(first, played), 0))
		return state
	}
	assert.Equal(t, first, takenBack(played))
	mended := takenBack(imported)
	assert.Equal(t, "road", mended["wren"].Location)
	assert.Equal(t, 9, mended["you"].Stats["hp"])
	assert.Equal(t, []world.Exit{{To: "road"}}, mended["jetty"].Exits)
}
