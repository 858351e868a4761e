package store

import (
	"database/sql"
	"slices"

	"talekeep/engine/world"
)

// keptAmendments is how many of the latest amendments can be undone.
const keptAmendments = 200

// Amendment is an author's edit. Undoing turns leaves it in place; it has an undo of its own.
type Amendment struct {
	ID   int64
	Turn int
	// Verb and Subject say what was done, and to what by name.
	Verb, Subject string
	Diff          world.Diff
}

// Amend applies and records an amendment that was prepared at the given version.
func (s *Store) Amend(version int64, r Amendment) error {
	return s.write(func(tx *sql.Tx) error {
		if err := applyEdit(tx, version, Edit{Diff: r.Diff}); err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO amendments (turn, verb, subject, diff) VALUES (?, ?, ?, ?)`, r.Turn, r.Verb, r.Subject, asJSON{r.Diff}); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM amendments WHERE id NOT IN (SELECT id FROM amendments ORDER BY id DESC LIMIT ?)`, keptAmendments)
		return err
	})
}

// Unamend forgets an amendment, and applies the diff that takes it back.
func (s *Store) Unamend(version, id int64, back world.Diff) error {
	return s.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec(`DELETE FROM amendments WHERE id = ?`, id); err != nil {
			return err
		}
		return applyEdit(tx, version, Edit{Diff: back})
	})
}

// Amendments returns the amendments that stand, newest first.
func (s *Store) Amendments() ([]Amendment, error) { return amendments(s.db, `1 ORDER BY id DESC`) }

func amendments(q querier, where string, args ...any) ([]Amendment, error) {
	return collect(q, func(r *Amendment) []any { return []any{&r.ID, &r.Turn, &r.Verb, &r.Subject, asJSON{&r.Diff}} },
		`SELECT id, turn, verb, subject, diff FROM amendments WHERE `+where, args...)
}

// rebaseAmendments keeps the undo of an amendment from bringing back what the turns after the given one did.
// It runs while those turns are still stored.
func rebaseAmendments(tx *sql.Tx, to int) error {
	later, err := amendments(tx, `turn > ?`, to)
	if err != nil {
		return err
	}
	for _, r := range later {
		under, err := collect(tx, func(d *world.Diff) []any { return []any{asJSON{d}} },
			`SELECT diff FROM turns WHERE turn > ? AND turn <= ? ORDER BY turn`, to, r.Turn)
		if err != nil {
			return err
		}
		if r.Diff, err = r.Diff.Rebase(slices.Concat(under...).Reverse()); err != nil {
			return err
		}
		if _, err := tx.Exec(`UPDATE amendments SET turn = ?, diff = ? WHERE id = ?`, to, asJSON{r.Diff}, r.ID); err != nil {
			return err
		}
	}
	_, err = tx.Exec(`DELETE FROM amendments WHERE diff = '[]'`)
	return err
}
