package library

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"sync"

	"talekeep/engine/store"
	"talekeep/retrieval"
)

// run is the chunks of one book. An index's stamp is the list of the runs that it holds.
type run struct {
	First, Last int64
	Digest      string
}

func runsOf(books []store.Book) []run {
	runs := make([]run, len(books))
	for i, b := range books {
		runs[i] = run{b.First, b.Last, b.Shelf + b.Digest}
	}
	return runs
}

// index is the BM25 index of a world's chunks. It opens when first needed, and follows the database.
type index struct {
	db  *store.Store
	dir string

	mu   sync.Mutex
	open *retrieval.Index
	// spare is the temporary folder in use while another process holds dir.
	spare  string
	closed bool
}

func (x *index) search(ctx context.Context, runs []run, query string, shelves []string, top int) ([]retrieval.Hit, error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	err := x.follow(ctx, runs)
	if errors.Is(err, retrieval.ErrBusy) {
		if x.spare, err = os.MkdirTemp("", "talekeep-index-"); err == nil {
			err = x.follow(ctx, runs)
		}
	}
	if err != nil {
		return nil, err
	}
	return x.open.Search(query, shelves, top)
}

// update does ahead of time what the next search would. An index held elsewhere is updated by its holder.
func (x *index) update(ctx context.Context, runs []run) error {
	x.mu.Lock()
	defer x.mu.Unlock()
	if err := x.follow(ctx, runs); !errors.Is(err, retrieval.ErrBusy) {
		return err
	}
	return nil
}

// follow makes the index hold exactly the wanted runs.
func (x *index) follow(ctx context.Context, wanted []run) (err error) {
	if x.closed {
		return retrieval.ErrClosed
	}
	if x.open == nil {
		dir := x.dir
		if x.spare != "" {
			dir = x.spare
		}
		if x.open, err = retrieval.Open(dir); err != nil {
			return err
		}
	}
	var held []run
	if json.Unmarshal([]byte(x.open.Stamp()), &held) != nil {
		held, err = nil, x.open.Reset()
	} else if slices.Equal(held, wanted) {
		return nil
	} else {
		// Without a stamp, a change that is cut short leads to a rebuild.
		err = x.open.SetStamp("")
	}
	for _, r := range held {
		if err == nil && !slices.Contains(wanted, r) {
			err = x.remove(r)
		}
	}
	for _, r := range wanted {
		if err == nil && !slices.Contains(held, r) {
			err = x.add(ctx, r)
		}
	}
	if err != nil {
		return err
	}
	stamp, err := json.Marshal(wanted)
	if err != nil {
		return err
	}
	return x.open.SetStamp(string(stamp))
}

// page is how many rows are read from the database at once.
const page = 2000

func (x *index) add(ctx context.Context, r run) error {
	for first := r.First; first <= r.Last; first += page {
		if err := ctx.Err(); err != nil {
			return err
		}
		chunks, err := x.db.ChunksBetween(first, min(first+page-1, r.Last))
		if err != nil || len(chunks) == 0 {
			return err
		}
		docs := make([]retrieval.Doc, len(chunks))
		for i, c := range chunks {
			docs[i] = retrieval.Doc{ID: c.ID, Shelf: c.Shelf, Heading: c.Heading, Text: c.Text}
		}
		if err := x.open.Add(docs); err != nil {
			return err
		}
	}
	return nil
}

func (x *index) remove(r run) error {
	var ids []int64
	for id := r.First; id <= r.Last; id++ {
		ids = append(ids, id)
	}
	return x.open.Delete(ids)
}

func (x *index) close() (err error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.closed = true
	if x.open != nil {
		err = x.open.Close()
	}
	if x.spare != "" {
		err = errors.Join(err, os.RemoveAll(x.spare))
	}
	return err
}
