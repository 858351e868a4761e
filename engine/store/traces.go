package store

import (
	"database/sql"
	"slices"

	"talekeep/engine/trace"
)

// TracesKept returns how many of the latest turns keep the text of their calls.
func (s *Store) TracesKept() (turns int, err error) {
	err = s.db.QueryRow(`SELECT traces_kept FROM world`).Scan(&turns)
	return turns, err
}

// KeepTraces sets that number, and prunes what falls outside it.
func (s *Store) KeepTraces(version int64, turns int) error {
	return s.writeAt(version, func(tx *sql.Tx) error {
		if _, err := tx.Exec(`UPDATE world SET traces_kept = ?`, turns); err != nil {
			return err
		}
		return pruneTraces(tx)
	})
}

// WholeTraces returns the turns whose traces have not been pruned, oldest first.
func (s *Store) WholeTraces() ([]int, error) {
	return collect(s.db, func(turn *int) []any { return []any{turn} }, `SELECT turn FROM traces WHERE NOT pruned ORDER BY turn`)
}

// pruneTraces cuts old traces down to their costs. Each call keeps its place, because
// retelling a turn that an undo has reached counts the calls that decided it.
func pruneTraces(tx *sql.Tx) error {
	old, err := collect(tx, func(turn *int) []any { return []any{turn} },
		`SELECT turn FROM traces WHERE NOT pruned AND turn <= (SELECT max(turn) FROM turns) - (SELECT traces_kept FROM world)`)
	if err != nil {
		return err
	}
	for _, turn := range old {
		var packed []byte
		if err := tx.QueryRow(`SELECT calls FROM traces WHERE turn = ?`, turn).Scan(&packed); err != nil {
			return err
		}
		// A damaged trace is pruned to nothing: it must not keep the story from going on.
		calls, _ := unpackCalls(packed)
		calls = slices.DeleteFunc(calls, func(call *trace.Call) bool { return call == nil })
		for _, call := range calls {
			call.Prune()
		}
		if packed, err = packJSON(calls); err != nil {
			return err
		}
		if _, err := tx.Exec(`UPDATE traces SET calls = ?, pruned = 1 WHERE turn = ?`, packed, turn); err != nil {
			return err
		}
	}
	return nil
}
