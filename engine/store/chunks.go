package store

import "database/sql"

func (s *Store) chunks(where string, args ...any) ([]Chunk, error) {
	return collect(s.db, func(c *Chunk) []any { return append(scanSection(&c.Section), &c.ID) },
		`SELECT s.id, s.source, s.shelf, s.heading, s.page, c.text, c.id FROM chunks c JOIN sections s ON s.id = c.section WHERE `+where, args...)
}

// ChunksBetween returns the chunks with ids from first to last, inclusive.
func (s *Store) ChunksBetween(first, last int64) ([]Chunk, error) {
	return s.chunks(`c.id BETWEEN ? AND ? ORDER BY c.id`, first, last)
}

// Chunks returns those of the chunks that exist, in no order.
func (s *Store) Chunks(ids []int64) ([]Chunk, error) {
	return s.chunks(`c.id IN (SELECT value FROM json_each(?))`, asJSON{ids})
}

// FirstChunks returns the first n chunks of a shelf, in reading order.
func (s *Store) FirstChunks(shelf string, n int) ([]Chunk, error) {
	return s.chunks(`s.shelf = ? ORDER BY s.id, c.id LIMIT ?`, shelf, n)
}

// ChunksUnder returns the first n chunks of a shelf that have exactly this path of headings.
func (s *Store) ChunksUnder(shelf, heading string, n int) ([]Chunk, error) {
	return s.chunks(`s.shelf = ? AND s.heading = ? ORDER BY s.id, c.id LIMIT ?`, shelf, heading, n)
}

// ChunksToEmbed returns the first n chunks after an id that have no vector from the embedder.
func (s *Store) ChunksToEmbed(embedder string, after int64, n int) ([]Chunk, error) {
	return s.chunks(`c.id > ? AND NOT EXISTS (SELECT 1 FROM chunk_vectors WHERE chunk = c.id AND embedder = ?) ORDER BY c.id LIMIT ?`,
		after, embedder, n)
}

// ChunkVector is a chunk's packed embedding.
type ChunkVector struct {
	Chunk  int64
	Shelf  string
	Vector []byte
}

// ChunkVectors returns the first n of an embedder's vectors for chunks after an id.
func (s *Store) ChunkVectors(embedder string, after int64, n int) ([]ChunkVector, error) {
	return collect(s.db, func(v *ChunkVector) []any { return []any{&v.Chunk, &v.Shelf, &v.Vector} },
		`SELECT v.chunk, s.shelf, v.vector FROM chunk_vectors v JOIN chunks c ON c.id = v.chunk JOIN sections s ON s.id = c.section
		WHERE v.chunk > ? AND v.embedder = ? ORDER BY v.chunk LIMIT ?`, after, embedder, n)
}

// PutChunkVectors stores vectors, except for chunks that have been removed meanwhile.
func (s *Store) PutChunkVectors(embedder string, vectors []ChunkVector) error {
	return s.write(func(tx *sql.Tx) error {
		for _, v := range vectors {
			if _, err := tx.Exec(`REPLACE INTO chunk_vectors (chunk, embedder, vector) SELECT id, ?, ? FROM chunks WHERE id = ?`,
				embedder, v.Vector, v.Chunk); err != nil {
				return err
			}
		}
		return nil
	})
}
