package store

import (
	"database/sql"

	"talekeep/engine/memory"
	"talekeep/engine/world"
)

// CommitTick appends a turn that is a tick of the party simulation, with its events. after is the
// state that the turn's diff leads to: the version proves that nothing else has changed, so it is not read again.
func (s *Store) CommitTick(h Head, turn Turn, after world.State, tick any) error {
	if err := after.Validate(); err != nil {
		return err
	}
	packed, err := packJSON(tick)
	if err != nil {
		return err
	}
	return s.writeAt(h.Version, func(tx *sql.Tx) error {
		if _, err := tx.Exec(`UPDATE world SET dice = ?`, h.Dice); err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO ticks (tick, data) VALUES (?, ?)`, turn.Turn, packed); err != nil {
			return err
		}
		if err := putEntities(tx, after, turn.Diff); err != nil {
			return err
		}
		return putTurn(tx, turn)
	})
}

func putEntities(tx *sql.Tx, state world.State, diff world.Diff) (err error) {
	written := map[string]bool{}
	for _, change := range diff {
		switch id := change.Entity; {
		case written[id]:
		case state[id] == nil:
			_, err = tx.Exec(`DELETE FROM entities WHERE id = ?`, id)
		default:
			_, err = tx.Exec(`REPLACE INTO entities (id, data) VALUES (?, ?)`, id, asJSON{state[id]})
		}
		if written[change.Entity] = true; err != nil {
			return err
		}
	}
	return nil
}

// Ticks decodes up to limit ticks, from the given number on.
func Ticks[T any](s *Store, from, limit int) ([]T, error) {
	rows, err := collect(s.db, func(data *[]byte) []any { return []any{data} },
		`SELECT data FROM ticks WHERE tick >= ? ORDER BY tick LIMIT ?`, from, max(limit, 0))
	if err != nil {
		return nil, err
	}
	ticks := make([]T, len(rows))
	for i, packed := range rows {
		if err := unpackJSON(packed, &ticks[i]); err != nil {
			return nil, err
		}
	}
	return ticks, nil
}

// LastTick returns the number of the last tick up to the given turn, or -1.
func (s *Store) LastTick(turn int) (tick int, err error) {
	err = s.db.QueryRow(`SELECT coalesce(max(tick), -1) FROM ticks WHERE tick <= ?`, turn).Scan(&tick)
	return tick, err
}

// LatestMemories returns the last events and the last reflections, up to so many of each, oldest first.
func (s *Store) LatestMemories(events, reflections int) ([]memory.Memory, error) {
	return collect(s.db, scanMemory, `SELECT `+memoryColumns+` FROM memories WHERE id IN (
		SELECT id FROM (SELECT id FROM memories WHERE tier != ?1 AND `+remembered+` ORDER BY id DESC LIMIT ?2) UNION ALL
		SELECT id FROM (SELECT id FROM memories WHERE tier = ?1 AND `+remembered+` ORDER BY id DESC LIMIT ?3)) ORDER BY id`,
		memory.Reflection, events, reflections)
}
