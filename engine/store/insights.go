package store

import (
	"database/sql"
	"errors"

	"talekeep/engine/memory"
)

// Insights is what background work draws from a turn, besides memories.
type Insights struct {
	Ties memory.Ties
	// Recap is set if the history was folded.
	Recap *memory.Recap
	// Reflected lists the ids of those who reflected.
	Reflected []string
}

func putInsights(tx *sql.Tx, turn int, in Insights) error {
	for _, r := range in.Ties.Ended {
		if _, err := tx.Exec(`UPDATE relations SET until = ? WHERE subject = ? AND object = ? AND kind = ? AND why = ? AND until IS NULL`,
			turn, r.From, r.To, r.Kind, r.Why); err != nil {
			return err
		}
	}
	for _, r := range in.Ties.Begun {
		if _, err := tx.Exec(`INSERT OR IGNORE INTO relations (subject, object, kind, why, since) VALUES (?, ?, ?, ?, ?)`,
			r.From, r.To, r.Kind, r.Why, turn); err != nil {
			return err
		}
	}
	for _, entity := range in.Reflected {
		if _, err := tx.Exec(`REPLACE INTO reflections (entity, turn) VALUES (?, ?)`, entity, turn); err != nil {
			return err
		}
	}
	if in.Recap == nil {
		return nil
	}
	_, err := tx.Exec(`REPLACE INTO recaps (turn, first, sentences) VALUES (?, ?, ?)`, turn, in.Recap.First, asJSON{in.Recap.Sentences})
	return err
}

// Relations returns the relations that stood when a turn began, oldest first.
func (s *Store) Relations(before int) ([]memory.Relation, error) {
	return collect(s.db, func(r *memory.Relation) []any { return []any{&r.From, &r.To, &r.Kind, &r.Why, &r.Since} },
		`SELECT subject, object, kind, why, since FROM relations WHERE since < ?1 AND (until IS NULL OR until >= ?1) ORDER BY since, rowid`, before)
}

// Reflected returns the turn of an entity's last reflection, or 0.
func (s *Store) Reflected(entity string) (turn int, err error) {
	err = s.db.QueryRow(`SELECT coalesce(max(turn), 0) FROM reflections WHERE entity = ?`, entity).Scan(&turn)
	return turn, err
}

// Recap returns the recap that stood when a turn began. Until the first fold that is the imported past, if there is one.
func (s *Store) Recap(before int) (past memory.Past, err error) {
	r := &past.Recap
	err = s.db.QueryRow(`SELECT turn, first, sentences FROM recaps WHERE turn < ? ORDER BY turn DESC LIMIT 1`, before).
		Scan(&r.Turn, &r.First, asJSON{&r.Sentences})
	if errors.Is(err, sql.ErrNoRows) {
		err = s.db.QueryRow(`SELECT data FROM imported_past`).Scan(asJSON{&past})
	}
	if errors.Is(err, sql.ErrNoRows) {
		return past, nil
	}
	return past, err
}
