package store

import (
	"database/sql"
	"errors"
)

// Pipeline is what the player has changed of the stages, as JSON. Revision is 0 until the first change.
type Pipeline struct {
	Revision  int64
	Overrides string
}

// Pipeline returns the stored pipeline.
func (s *Store) Pipeline() (Pipeline, error) { return pipeline(s.db) }

func pipeline(q querier) (p Pipeline, err error) {
	err = q.QueryRow(`SELECT revision, overrides FROM pipeline`).Scan(&p.Revision, &p.Overrides)
	if errors.Is(err, sql.ErrNoRows) {
		return p, nil
	}
	return p, err
}

// SetPipeline replaces the overrides that the writer saw at the given revision.
func (s *Store) SetPipeline(revision int64, overrides any) error {
	return s.write(func(tx *sql.Tx) error {
		stored, err := pipeline(tx)
		if err != nil {
			return err
		}
		if stored.Revision != revision {
			return ErrStale
		}
		_, err = tx.Exec(`REPLACE INTO pipeline (id, revision, overrides) VALUES (1, ?, ?)`, revision+1, asJSON{overrides})
		return err
	})
}
