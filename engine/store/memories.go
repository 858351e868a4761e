package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"strings"

	"talekeep/engine/memory"
	"talekeep/retrieval/terms"
)

// ErrNoMemory reports a memory that does not exist.
var ErrNoMemory = errors.New("no such memory")

// joined stores a list of words in one column. It is several times quicker to read than JSON.
type joined []string

const separator = "\x1f"

func (j joined) Value() (driver.Value, error) { return strings.Join(j, separator), nil }

func (j *joined) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("the world is damaged: found %T in place of a list", column)
	}
	if text != "" {
		*j = strings.Split(text, separator)
	}
	return nil
}

func stems(m *memory.Memory) joined { return append(joined{terms.Version}, m.Terms()...) }

const memoryColumns = `id, turn, entity, witnesses, about, moved, tier, text, importance, pinned, source, speaker`

func scanMemory(m *memory.Memory) []any {
	return []any{&m.ID, &m.Turn, &m.Entity, (*joined)(&m.Witnesses), (*joined)(&m.About), (*joined)(&m.Moved),
		&m.Tier, &m.Text, &m.Importance, &m.Pinned, &m.Source, &m.Speaker}
}

// Memories returns every memory, oldest first, once for each entity that has it. A reflection is
// listed from the turn after its own, so that the list does not depend on whether it finished in time.
func (s *Store) Memories() ([]memory.Memory, error) {
	stored, err := collect(s.db, scanMemory, `SELECT `+memoryColumns+` FROM memories
		WHERE tier != ? OR turn < (SELECT max(turn) FROM turns) ORDER BY turn, id`, memory.Reflection)
	var all []memory.Memory
	for _, m := range stored {
		listed := map[string]bool{}
		list := func(tier memory.Tier, entities ...string) {
			for _, entity := range entities {
				if !listed[entity] {
					listed[entity], m.Entity, m.Tier = true, entity, tier
					all = append(all, m)
				}
			}
		}
		list(m.Tier, m.Entity)
		list(memory.Object, m.About...)
		if m.Source == "" {
			list(memory.Long, m.Witnesses...)
		}
	}
	return all, err
}

// MemoryChanges returns the memories and vectors past a cursor, as of one moment.
func (s *Store) MemoryChanges(since memory.Cursor) (c memory.Changes, err error) {
	tx, err := s.db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return c, err
	}
	defer func() { _ = tx.Rollback() }()
	c.Cursor.Embedder = since.Embedder
	err = tx.QueryRow(`SELECT memory_epoch, coalesce((SELECT max(id) FROM memories), 0), coalesce((SELECT max(id) FROM memory_vectors), 0) FROM world`).
		Scan(&c.Cursor.Epoch, &c.Cursor.Memory, &c.Cursor.Vector)
	if err != nil || c.Cursor == since {
		return c, err
	}
	if c.Cursor.Epoch != since.Epoch {
		since.Memory, since.Vector = 0, 0
	}
	c.Entries, err = collect(tx, func(e *memory.Entry) []any { return append(scanMemory(&e.Memory), (*joined)(&e.Stems)) },
		`SELECT `+memoryColumns+`, terms FROM memories WHERE id > ? ORDER BY id`, since.Memory)
	if err != nil {
		return c, err
	}
	for i := range c.Entries {
		e := &c.Entries[i]
		if len(e.Stems) == 0 || e.Stems[0] != terms.Version {
			e.Stems = stems(&e.Memory)
		}
		e.Stems = e.Stems[1:]
	}
	if since.Embedder != "" {
		c.Vectors, err = collect(tx, func(v *memory.Vector) []any { return []any{&v.Memory, &v.Data} },
			`SELECT memory, vector FROM memory_vectors WHERE id > ? AND embedder = ? ORDER BY id`, since.Vector, since.Embedder)
	}
	return c, err
}

// PutMemoryVectors stores an encoded vector for each memory, unless that has been undone or edited meanwhile.
func (s *Store) PutMemoryVectors(embedder string, memories []memory.Memory, vectors [][]byte) error {
	return s.write(func(tx *sql.Tx) error {
		for i, m := range memories {
			if _, err := tx.Exec(`REPLACE INTO memory_vectors (memory, embedder, vector) SELECT id, ?, ? FROM memories WHERE id = ? AND text = ?`,
				embedder, vectors[i], m.ID, m.Text); err != nil {
				return err
			}
		}
		return nil
	})
}

// MemoryEmbedder returns the ID of the embedder that wrote the oldest vector, or "". Re-indexing replaces that one last.
func (s *Store) MemoryEmbedder() (id string, err error) {
	err = s.db.QueryRow(`SELECT coalesce((SELECT embedder FROM memory_vectors ORDER BY memory LIMIT 1), '')`).Scan(&id)
	return id, err
}

// EditMemory rewrites or pins a memory.
func (s *Store) EditMemory(id int64, text string, pinned bool) error {
	return s.changeMemory(id, func(tx *sql.Tx, m memory.Memory) error {
		if text != m.Text {
			if _, err := tx.Exec(`DELETE FROM memory_vectors WHERE memory = ?`, id); err != nil {
				return err
			}
		}
		m.Text = text
		_, err := tx.Exec(`UPDATE memories SET text = ?, terms = ?, pinned = ? WHERE id = ?`, text, stems(&m), pinned, id)
		return err
	})
}

// DeleteMemory removes a memory from everyone who has it.
func (s *Store) DeleteMemory(id int64) error {
	return s.changeMemory(id, func(tx *sql.Tx, _ memory.Memory) error {
		_, err := tx.Exec(`DELETE FROM memories WHERE id = ?`, id)
		return err
	})
}

func (s *Store) changeMemory(id int64, change func(*sql.Tx, memory.Memory) error) error {
	return s.write(func(tx *sql.Tx) error {
		var m memory.Memory
		err := tx.QueryRow(`SELECT `+memoryColumns+` FROM memories WHERE id = ?`, id).Scan(scanMemory(&m)...)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoMemory
		}
		if err != nil {
			return err
		}
		if _, err := tx.Exec(`UPDATE world SET memory_epoch = memory_epoch + 1, version = version + 1`); err != nil {
			return err
		}
		return change(tx, m)
	})
}

// ImportPast adds the memories of an earlier story that the world does not have yet, and returns how many.
// If there were any, past replaces the end of the story that play goes on from.
func (s *Store) ImportPast(version int64, memories []memory.Memory, past memory.Past) (added int, err error) {
	err = s.write(func(tx *sql.Tx) error {
		if err := advance(tx, version); err != nil {
			return err
		}
		if added, err = insertMemories(tx, memories); err != nil || added == 0 || len(past.Last) == 0 {
			return err
		}
		_, err := tx.Exec(`REPLACE INTO imported_past (id, data) VALUES (1, ?)`, asJSON{past})
		return err
	})
	return added, err
}

func remember(tx *sql.Tx, memories []memory.Memory) error {
	_, err := insertMemories(tx, memories)
	return err
}

func insertMemories(tx *sql.Tx, memories []memory.Memory) (added int, err error) {
	if len(memories) == 0 {
		return 0, nil
	}
	insert, err := tx.Prepare(`INSERT INTO memories (` + memoryColumns + `, terms, digest)
		VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (digest) DO NOTHING`)
	if err != nil {
		return 0, err
	}
	defer insert.Close()
	repeats := map[string]int{}
	for _, m := range memories {
		var digest any
		if m.Source != "" {
			// The file's name is left out, so that a longer copy of a chat adds only its new messages.
			key := strings.Join(m.About, separator) + separator + m.Text
			repeats[key]++
			sum := sha256.Sum256(fmt.Append(nil, repeats[key], separator, key))
			digest = sum[:16]
		}
		result, err := insert.Exec(m.Turn, m.Entity, joined(m.Witnesses), joined(m.About), joined(m.Moved),
			m.Tier, m.Text, m.Importance, m.Pinned, m.Source, m.Speaker, stems(&m), digest)
		if err != nil {
			return 0, err
		}
		rows, err := result.RowsAffected()
		if err != nil {
			return 0, err
		}
		added += int(rows)
	}
	return added, nil
}

// forget removes all that was remembered from the given turn on, and restores the relations that it ended.
func forget(tx *sql.Tx, from int) error {
	for _, statement := range []string{
		`DELETE FROM memories WHERE turn >= ? AND source = ''`,
		`DELETE FROM reflections WHERE turn >= ?`,
		`DELETE FROM recaps WHERE turn >= ?`,
		`DELETE FROM relations WHERE since >= ?`,
		`UPDATE relations SET until = NULL WHERE until >= ?`,
	} {
		if _, err := tx.Exec(statement, from); err != nil {
			return err
		}
	}
	_, err := tx.Exec(`UPDATE world SET memory_epoch = memory_epoch + 1`)
	return err
}
