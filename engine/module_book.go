package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"talekeep/engine/library"
	"talekeep/engine/module"
	"talekeep/engine/pack"
	"talekeep/engine/store"
	"talekeep/engine/turn"
	"talekeep/retrieval/document"
)

// Part is a chapter of a book, which can be run alone.
type Part = module.Part

// Contents is what can be told of a book without a model.
type Contents struct {
	Parts []Part `json:"parts"`
	// Ruleset and Lang are what a world that is made of it has by default.
	Ruleset string `json:"ruleset" enum:"freeform,coc7,d20"`
	Lang    string `json:"lang" enum:"en,ru,zh"`
}

// Contents looks into a book that is not in a world yet.
func (e *Engine) Contents(ctx context.Context, path, encoding string) (Contents, error) {
	read, err := readDocument(ctx, path, document.Options{Encoding: encoding})
	if err != nil {
		return Contents{}, err
	}
	book := asModule(path, read)
	return Contents{book.Contents(), book.Ruleset(), book.Language()}, nil
}

func asModule(path string, read *document.Book) module.Book {
	return bookOf(sourceOf(path), library.FromDocument(sourceOf(path), turn.ShelfModule, read).Content)
}

// readModule reads the book of a new world, if it has one, and finds the adventure in it.
func readModule(ctx context.Context, o NewWorld) (book *document.Book, adventure module.Book, err error) {
	switch {
	case o.Module == "" && o.Part != "":
		return nil, adventure, errors.New("a part is a heading in a module: give the module too")
	case o.Module == "":
		return nil, adventure, nil
	case pack.Is(o.Module):
		return nil, adventure, fmt.Errorf("%s is a pack or a campaign, not a book: give it as the pack", packSource(o.Module))
	}
	if book, err = readBook(ctx, o.Module, o.Encoding, nil); err != nil {
		return nil, adventure, err
	}
	adventure, err = asModule(o.Module, book).Select(o.Part)
	return book, adventure, err
}

func bookOf(source string, sections []store.Section) module.Book {
	book := module.Book{Source: source}
	for _, s := range sections {
		section := module.Section{ID: s.ID, Source: s.Source, Page: s.Page, Text: s.Text, Stressed: s.Stressed}
		if s.Heading != "" {
			section.Heading = strings.Split(s.Heading, turn.HeadingSeparator)
		}
		book.Sections = append(book.Sections, section)
	}
	return book
}

// choice is the book that a world plays, and which part of it.
type choice struct {
	turn.Module
	// text identifies what is to be read. It is empty if the world has no such book.
	text string
}

// due reports a book that has not been read as it now is.
func (c choice) due() bool { return c.text != "" && c.Read != c.text }

// choiceOf returns the book that has been chosen, or else the first module of a world that has no map of its own.
// With anyWorld, a world that has one counts too.
func (g *Game) choiceOf(settings turn.Settings, anyWorld bool) (c choice, err error) {
	if settings.Module != nil {
		c.Module = *settings.Module
	} else if !settings.Uncharted && !anyWorld {
		return c, nil
	}
	books, err := g.db.Books()
	books = slices.DeleteFunc(books, func(b store.Book) bool { return b.Shelf != turn.ShelfModule })
	at := slices.IndexFunc(books, func(b store.Book) bool { return b.Source == c.Book })
	if at < 0 && len(books) > 0 && (c.Read == "" || anyWorld) {
		at, c.Book, c.Part = 0, books[0].Source, ""
	}
	if at >= 0 {
		c.text = library.Digest([]string{books[at].Digest, books[at].Structure})
	}
	return c, err
}

// wholeBook returns the sections of a book on the module shelf.
func (g *Game) wholeBook(source string) (module.Book, error) {
	sections, err := g.db.SectionsOf(turn.ShelfModule)
	return bookOf(source, slices.DeleteFunc(sections, func(s store.Section) bool { return s.Book != source })), err
}

// adventure returns the chosen part of a book, with its pictures.
func (g *Game) adventure(c choice) (module.Book, error) {
	book, err := g.wholeBook(c.Book)
	if err != nil {
		return book, err
	}
	if book, err = book.Select(c.Part); err != nil {
		return book, invalid(err)
	}
	for i, section := range book.Sections {
		pictures, err := g.db.PicturesOf(section.ID)
		if err != nil {
			return book, err
		}
		for _, picture := range pictures {
			book.Sections[i].Pictures = append(book.Sections[i].Pictures, module.Picture(picture))
		}
	}
	return book, nil
}
