package store

import (
	"database/sql"
	"slices"
	"strconv"
	"strings"

	"talekeep/engine/world"
)

// PropJoined is the turn after which an import brought in a companion.
const PropJoined = "joined"

// takeBack applies the reversed diff of the turns after the given one. Imports outlive undo, so it also
// mends what they left resting on those turns. In a world with no such import it changes nothing more.
func takeBack(tx *sql.Tx, reversed world.Diff, to int) error {
	before, err := loadState(tx)
	if err != nil {
		return err
	}
	state := before.Clone()
	if err := state.Apply(reversed); err != nil {
		return err
	}
	here := state.Player().Location
	for _, e := range state {
		if joined, err := strconv.Atoi(e.Props[PropJoined]); err == nil && joined > to && e.Has(world.Companion) {
			e.Location = here
			e.SetProp(PropJoined, strconv.Itoa(to))
		}
		if e.Location != "" && state[e.Location] == nil {
			e.Location = here
		}
		if gone := func(exit world.Exit) bool { return state[exit.To] == nil }; slices.ContainsFunc(e.Exits, gone) {
			e.Exits = slices.DeleteFunc(slices.Clone(e.Exits), gone)
		}
		for key, limit := range e.Stats {
			if pool, limited := strings.CutSuffix(key, "_max"); limited && e.Stats[pool] > limit {
				e.Stats[pool] = limit
			}
		}
	}
	return apply(tx, world.Between(before, state))
}
