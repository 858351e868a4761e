package store

import (
	"database/sql"
	"strconv"

	"talekeep/engine/world"
)

// PropJoined is the turn after which an import brought in a companion.
const PropJoined = "joined"

// takeBack applies the reversed diff of the turns after the given one. Imports and amendments outlive undo, so it also
// mends what they left resting on those turns. In a world with neither it changes nothing more.
func takeBack(tx *sql.Tx, reversed world.Diff, to int) error {
	before, err := loadState(tx)
	if err != nil {
		return err
	}
	state := before.Clone()
	if err := state.Apply(reversed); err != nil {
		return err
	}
	state.Mend()
	here := state.Player().Location
	for _, e := range state {
		if joined, err := strconv.Atoi(e.Props[PropJoined]); err == nil && joined > to && e.Has(world.Companion) {
			e.Location = here
			e.SetProp(PropJoined, strconv.Itoa(to))
		}
	}
	if err := rebaseAmendments(tx, to); err != nil {
		return err
	}
	return apply(tx, world.Between(before, state))
}
