package store

import (
	"database/sql"
	"slices"

	"talekeep/engine/memory"
)

const memoryColumns = `id, turn, entity, tier, text, importance`

func scanMemory(m *memory.Memory) []any {
	return []any{&m.ID, &m.Turn, &m.Entity, &m.Tier, &m.Text, &m.Importance}
}

// Memories returns every memory, oldest first.
func (s *Store) Memories() ([]memory.Memory, error) {
	return collect(s.db, scanMemory, `SELECT `+memoryColumns+` FROM memories ORDER BY turn, id`)
}

// Latest returns an entity's last n memories of a tier from before a turn, oldest first.
func (s *Store) Latest(entity string, tier memory.Tier, before, n int) ([]memory.Memory, error) {
	latest, err := collect(s.db, scanMemory,
		`SELECT `+memoryColumns+` FROM memories WHERE entity = ? AND tier = ? AND turn < ? ORDER BY id DESC LIMIT ?`,
		entity, tier, before, n)
	slices.Reverse(latest)
	return latest, err
}

func remember(tx *sql.Tx, memories []memory.Memory) error {
	for _, m := range memories {
		if _, err := tx.Exec(`INSERT INTO memories (turn, entity, tier, text, importance) VALUES (?, ?, ?, ?, ?)`,
			m.Turn, m.Entity, m.Tier, m.Text, m.Importance); err != nil {
			return err
		}
	}
	return nil
}

// forget removes everything remembered from the given turn on.
func forget(tx *sql.Tx, from int) error {
	_, err := tx.Exec(`DELETE FROM memories WHERE turn >= ?`, from)
	return err
}
