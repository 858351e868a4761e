package engine

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"talekeep/engine/library"
	"talekeep/engine/store"
	"talekeep/engine/turn"
)

// Book is a book of a world's library. Its Shelf is module, rules or lore, or earlier for one whose place a corrected copy has taken.
type Book struct {
	Source   string   `json:"source"`
	Title    string   `json:"title"`
	Shelf    string   `json:"shelf"`
	Sections int      `json:"sections"`
	Warnings []string `json:"warnings"`
}

// Books lists the books, lorebooks and packs' lore in the order that they came, and then the earlier copies.
func (g *Game) Books() ([]Book, error) {
	stored, err := g.db.Books()
	earlier, unread := g.db.EarlierBooks()
	stored, err = append(stored, earlier...), cmp.Or(err, unread)
	books := make([]Book, len(stored))
	for i, b := range stored {
		books[i] = Book{b.Source, b.Title, b.Shelf, b.Sections, list(b.Warnings)}
	}
	return books, err
}

// RemoveBook takes a book out of the world. The turns that cited it keep their citations.
func (g *Game) RemoveBook(source string) error {
	g.writing.Lock()
	defer g.writing.Unlock()
	s, err := g.writable()
	if err != nil {
		return err
	}
	books, err := g.Books()
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(books, func(b Book) bool { return b.Source == source }) {
		return fail(ErrNotFound, "the world %q has no book %q", g.name, source)
	}
	return classify(g.db.RemoveBook(s.Version, source))
}

// RestoreBook puts an earlier copy back in its place. The book that is there becomes an earlier copy in turn.
func (g *Game) RestoreBook(ctx context.Context, source string) (Imported, error) {
	return g.receive(ctx, source, func(a *addition) error {
		book, err := g.db.EarlierBook(source)
		if errors.Is(err, sql.ErrNoRows) {
			return fail(ErrNotFound, "the world %q has no earlier copy %q", g.name, source)
		}
		var place *store.Book
		if at := slices.IndexFunc(a.shelved, func(b store.Book) bool { return b.Source == book.Source }); at >= 0 {
			place = &a.shelved[at]
		}
		a.Kind = "book"
		a.shelveAt(place, book)
		return err
	})
}

// mostHits bounds one search.
const mostHits = 1000

// Search is the game master's search, secrets included. in is module, rules or memory; empty is every book.
func (g *Game) Search(ctx context.Context, query, in string, top int) ([]Hit, error) {
	if top < 1 {
		return nil, fail(ErrInvalid, "the number of results must be 1 or more")
	}
	top = min(top, mostHits)
	shelves := []string{turn.ShelfModule, turn.ShelfLore, library.ShelfLorebook}
	switch strings.ToLower(in) {
	case "":
		shelves = append(shelves, turn.ShelfRules)
	case turn.ShelfModule:
	case turn.ShelfRules:
		shelves = []string{turn.ShelfRules}
	case "memory":
		hits, err := g.searchMemory(ctx, query, top)
		return list(hits), err
	default:
		return nil, fail(ErrInvalid, "cannot search in %q: use module, rules or memory", in)
	}
	passages, err := g.library.Find(ctx, query, shelves, top)
	hits := make([]Hit, len(passages))
	for i, p := range passages {
		hits[i] = Hit{Source: p.Source, Heading: p.Heading, Page: p.Page, Score: p.Score, Text: p.Text, Section: p.Section}
	}
	return hits, err
}

// Section returns the whole of a section that a hit or a citation names.
func (g *Game) Section(id int64) (Hit, error) {
	s, err := g.db.Section(id)
	if errors.Is(err, sql.ErrNoRows) {
		return Hit{}, fail(ErrNotFound, "there is no section %d: its book may have been removed or replaced", id)
	}
	return Hit{Source: s.Source, Heading: s.Heading, Page: s.Page, Text: s.Text, Section: s.ID}, err
}

// Image returns a picture or map that an entity names.
func (g *Game) Image(name string) ([]byte, error) {
	data, err := g.db.Image(name)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, fail(ErrNotFound, "the world %q has no image %q", g.name, name)
	}
	return data, err
}
