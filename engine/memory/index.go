package memory

import (
	"cmp"
	"slices"
	"sync"

	"talekeep/retrieval"
	"talekeep/retrieval/terms"
)

// Cursor says how much of the store an Index holds.
type Cursor struct {
	// Epoch changes whenever a memory is changed or removed. Until then the store only grows.
	Epoch          int64
	Memory, Vector int64
	// Embedder is the ID of the model whose vectors are wanted.
	Embedder string
}

// Entry is a memory with its Terms, which are stored because stemming them again would be most of a load.
type Entry struct {
	Memory
	Stems []string
}

// Vector is a memory's encoded embedding.
type Vector struct {
	Memory int64
	Data   []byte
}

// Changes is what the store holds past a cursor, in the order of ids. In a new epoch that is everything.
type Changes struct {
	Cursor  Cursor
	Entries []Entry
	Vectors []Vector
}

// Store is where memories are kept.
type Store interface {
	MemoryChanges(since Cursor) (Changes, error)
}

// Index is a searchable copy of a store's memories. Nothing is written to it but by
// Sync, so it cannot hold what an undo removed. The zero value is ready, and it is safe for concurrent use.
type Index struct {
	mu sync.RWMutex
	contents
}

// contents refers to a memory by its place in memories.
type contents struct {
	cursor   Cursor
	memories []Memory
	vectors  [][]byte
	centre   centre
	lengths  []int32
	words    int
	postings map[string][]posting
	about    map[string][]int32
	moved    map[string][]int32
	pinned   []int32
	// speakers holds the terms of each name in an imported chat.
	speakers map[string][]string
}

type posting struct{ at, count int32 }

// Sync brings the index up to date, with the vectors of one embedder.
func (x *Index) Sync(store Store, embedder string) error {
	x.mu.Lock()
	defer x.mu.Unlock()
	if embedder != "" && embedder != x.cursor.Embedder {
		x.cursor.Embedder, x.cursor.Vector = embedder, 0
		clear(x.vectors)
		x.centre = centre{}
	}
	changes, err := store.MemoryChanges(x.cursor)
	if err != nil {
		return err
	}
	if x.postings == nil || changes.Cursor.Epoch != x.cursor.Epoch {
		x.contents = contents{postings: map[string][]posting{}, about: map[string][]int32{}, moved: map[string][]int32{}, speakers: map[string][]string{}}
	}
	x.cursor = changes.Cursor
	for _, entry := range changes.Entries {
		x.add(entry)
	}
	for _, vector := range changes.Vectors {
		if at, found := slices.BinarySearchFunc(x.memories, vector.Memory, func(m Memory, id int64) int { return cmp.Compare(m.ID, id) }); found {
			x.vectors[at] = vector.Data
			if m := &x.memories[at]; m.Importance > Observation && m.Speaker == "" {
				x.centre.add(retrieval.DecodeVector(vector.Data))
			}
		}
	}
	return nil
}

func (x *contents) add(e Entry) {
	at := int32(len(x.memories))
	x.memories, x.vectors, x.lengths = append(x.memories, e.Memory), append(x.vectors, nil), append(x.lengths, int32(len(e.Stems)))
	x.words += len(e.Stems)
	for _, term := range e.Stems {
		if list := x.postings[term]; len(list) > 0 && list[len(list)-1].at == at {
			list[len(list)-1].count++
		} else {
			x.postings[term] = append(list, posting{at, 1})
		}
	}
	for _, id := range e.About {
		x.about[id] = append(x.about[id], at)
	}
	for _, id := range e.Moved {
		x.moved[id] = append(x.moved[id], at)
	}
	if e.Pinned {
		x.pinned = append(x.pinned, at)
	}
	if e.Speaker != "" && x.speakers[e.Speaker] == nil {
		x.speakers[e.Speaker] = terms.Of(e.Speaker)
	}
}

// Filter chooses the memories that a lookup may return.
type Filter func(*Memory) bool

// Latest returns the last n memories that pass the filter, oldest first.
func (x *Index) Latest(n int, admit Filter) []Memory {
	x.mu.RLock()
	defer x.mu.RUnlock()
	var latest []Memory
	for at := len(x.memories) - 1; at >= 0 && len(latest) < n; at-- {
		if admit(&x.memories[at]) {
			latest = append(latest, x.memories[at])
		}
	}
	slices.Reverse(latest)
	return latest
}

// About is Latest among the memories about an entity, less those that repeat a later one.
func (x *Index) About(entity string, n int, admit Filter) []Memory {
	x.mu.RLock()
	defer x.mu.RUnlock()
	var texts []string
	return x.last(x.about[entity], n, func(m *Memory) bool {
		if slices.Contains(texts, m.Text) || !admit(m) {
			return false
		}
		texts = append(texts, m.Text)
		return true
	})
}

// Moves is Latest among the facts in which an item changed hands.
func (x *Index) Moves(item string, n int, admit Filter) []Memory {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return x.last(x.moved[item], n, func(m *Memory) bool { return slices.Contains(m.About, item) && admit(m) })
}

// Pinned returns the pinned memories that pass the filter, oldest first.
func (x *Index) Pinned(admit Filter) []Memory {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return x.last(x.pinned, len(x.pinned), admit)
}

func (x *contents) last(places []int32, n int, admit Filter) []Memory {
	var latest []Memory
	for i := len(places) - 1; i >= 0 && len(latest) < n; i-- {
		if m := &x.memories[places[i]]; admit(m) {
			latest = append(latest, *m)
		}
	}
	slices.Reverse(latest)
	return latest
}

// Unembedded returns up to n of the memories that have no vector, newest first.
func (x *Index) Unembedded(n int) []Memory {
	x.mu.RLock()
	defer x.mu.RUnlock()
	var missing []Memory
	for at := len(x.memories) - 1; at >= 0 && len(missing) < n; at-- {
		if x.vectors[at] == nil {
			missing = append(missing, x.memories[at])
		}
	}
	return missing
}

// Since returns the events that a viewer has come to know in play after a turn, oldest first.
func (x *Index) Since(turn int, viewer Viewer) []Memory {
	x.mu.RLock()
	defer x.mu.RUnlock()
	var fresh []Memory
	for at := len(x.memories) - 1; at >= 0; at-- {
		m := &x.memories[at]
		if m.Source != "" {
			continue
		}
		if m.Turn <= turn {
			break
		}
		if m.Tier != Reflection && viewer.Knows(m) {
			fresh = append(fresh, *m)
		}
	}
	slices.Reverse(fresh)
	return fresh
}
