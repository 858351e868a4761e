package store

import (
	"database/sql"
	"errors"
	"slices"

	"talekeep/engine/memory"
)

// Revision is new prose for a turn that is not the last.
type Revision struct {
	// Turn gives the new Narration, Summary, Record and Telling.
	Turn
	// Was is the prose that it replaces.
	Was string
	// Outdated reports a text that rests on something that only the old prose said.
	Outdated func(text string) bool
}

// Revise changes an earlier turn's prose, and mends what was drawn from it: the memory of the prose, the
// turn's notes, the next reflections and the recaps. Later turns stand as they were told. A note that the player has pinned or edited stays.
func (s *Store) Revise(version int64, r Revision) error {
	number := r.Line.Turn
	return s.writeAt(version, func(tx *sql.Tx) error {
		err := retelling(tx, number, r.Telling, func() error {
			_, err := tx.Exec(`UPDATE turns SET narration = ?, summary = ?, record = ? WHERE turn = ?`, r.Narration, r.Summary, asJSON{r.Record}, number)
			return err
		})
		if err != nil {
			return err
		}
		if err := reviseMemories(tx, r); err != nil {
			return err
		}
		return reviseRecaps(tx, r)
	})
}

func reviseMemories(tx *sql.Tx, r Revision) error {
	// Someone's reflection draws on what came after their last one, so only the first from this turn on can rest on it.
	drawn, err := corrections(tx, `source = '' AND NOT edited AND NOT forgotten AND (turn = ?1 OR tier = ?2 AND
		(entity, turn) IN (SELECT entity, min(turn) FROM reflections WHERE turn >= ?1 GROUP BY entity))`, r.Line.Turn, memory.Reflection)
	if err != nil {
		return err
	}
	for _, m := range drawn {
		if m.Tier == memory.Long && m.Original == r.Was {
			m.Text = r.Narration
			err = rewrite(tx, m.Memory, m.Text)
		} else if m.Tier != memory.Long && !m.Pinned && r.Outdated(m.Original) {
			_, err = tx.Exec(`DELETE FROM memories WHERE id = ?`, m.ID)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(reconcile(tx, r.Line.Turn), newEpoch(tx))
}

func reviseRecaps(tx *sql.Tx, r Revision) error {
	number := r.Line.Turn
	recaps, err := collect(tx, func(c *memory.Recap) []any { return []any{&c.Turn, &c.First, asJSON{&c.Sentences}} },
		`SELECT turn, first, sentences FROM recaps WHERE turn >= ? ORDER BY turn`, number)
	if err != nil {
		return err
	}
	// Code dates a sentence by its turn, and the model's by the end of a fold whose history may have held this one.
	dates := []int{number}
	for _, recap := range recaps {
		if dates = append(dates, recap.First-1); recap.First > number {
			break
		}
	}
	outdated := func(s memory.Sentence) bool { return slices.Contains(dates, s.Turn) && r.Outdated(s.Text) }
	for _, recap := range recaps {
		at := slices.IndexFunc(recap.Sentences, outdated)
		if at < 0 {
			continue
		}
		mended := memory.Recap{}.With(memory.Sentence{Turn: number, Text: r.Summary, Importance: recap.Sentences[at].Importance})
		recap.Sentences = slices.Insert(slices.DeleteFunc(recap.Sentences, outdated), at, mended.Sentences...)
		if _, err := tx.Exec(`UPDATE recaps SET sentences = ? WHERE turn = ?`, asJSON{recap.With().Sentences}, recap.Turn); err != nil {
			return err
		}
	}
	return nil
}
