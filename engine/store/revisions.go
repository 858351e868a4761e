package store

import (
	"database/sql"
	"slices"

	"talekeep/engine/world"
)

// keptRevisions is how many of the latest revisions can be undone.
const keptRevisions = 200

// Revision is an author's edit. Undoing turns leaves it in place; it has an undo of its own.
type Revision struct {
	ID   int64
	Turn int
	// Verb and Subject say what was done, and to what by name.
	Verb, Subject string
	Diff          world.Diff
}

// Revise applies and records a revision that was prepared at the given version.
func (s *Store) Revise(version int64, r Revision) error {
	return s.write(func(tx *sql.Tx) error {
		if err := applyEdit(tx, version, Edit{Diff: r.Diff}); err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO revisions (turn, verb, subject, diff) VALUES (?, ?, ?, ?)`, r.Turn, r.Verb, r.Subject, asJSON{r.Diff}); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM revisions WHERE id NOT IN (SELECT id FROM revisions ORDER BY id DESC LIMIT ?)`, keptRevisions)
		return err
	})
}

// Unrevise forgets a revision, and applies the diff that takes it back.
func (s *Store) Unrevise(version, id int64, back world.Diff) error {
	return s.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec(`DELETE FROM revisions WHERE id = ?`, id); err != nil {
			return err
		}
		return applyEdit(tx, version, Edit{Diff: back})
	})
}

// Revisions returns the revisions that stand, newest first.
func (s *Store) Revisions() ([]Revision, error) { return revisions(s.db, `1 ORDER BY id DESC`) }

func revisions(q querier, where string, args ...any) ([]Revision, error) {
	return collect(q, func(r *Revision) []any { return []any{&r.ID, &r.Turn, &r.Verb, &r.Subject, asJSON{&r.Diff}} },
		`SELECT id, turn, verb, subject, diff FROM revisions WHERE `+where, args...)
}

// rebaseRevisions keeps the undo of a revision from bringing back what the turns after the given one did.
// It runs while those turns are still stored.
func rebaseRevisions(tx *sql.Tx, to int) error {
	later, err := revisions(tx, `turn > ?`, to)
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
		if _, err := tx.Exec(`UPDATE revisions SET turn = ?, diff = ? WHERE id = ?`, to, asJSON{r.Diff}, r.ID); err != nil {
			return err
		}
	}
	_, err = tx.Exec(`DELETE FROM revisions WHERE diff = '[]'`)
	return err
}
