package engine

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"talekeep/engine/card"
	"talekeep/engine/pack"
	"talekeep/engine/turn"
	"talekeep/engine/vault"
	"talekeep/retrieval/document"
)

// ImportOptions tune an import. The zero value is ready to use.
type ImportOptions struct {
	// As is module or rules for a book, and player or companion for a card.
	As string
	// Encoding names the code page of text that is not UTF-8 and does not declare its own.
	Encoding string
	// Progress, if set, is told of the pages or files read.
	Progress func(done, total int)
}

// Imported says what a file added. Kind is book, pack, character, investigator, lorebook or chat.
type Imported struct {
	Path string `json:"path"`
	Kind string `json:"kind"`
	// Sections counts a book's sections, a lorebook's entries or a chat's messages.
	Sections int      `json:"sections"`
	Entities int      `json:"entities"`
	Warnings []string `json:"warnings"`
}

// Import adds a file or folder to the world, and reads its kind from its content. It needs
// no model, play goes on while the file is read, and a failed or cancelled import changes nothing.
func (g *Game) Import(ctx context.Context, path string, o ImportOptions) (Imported, error) {
	as := strings.ToLower(o.As)
	if !slices.Contains([]string{"", turn.ShelfModule, turn.ShelfRules, asPlayer, asCompanion}, as) {
		return Imported{}, fail(ErrInvalid, "cannot import as %q: use module or rules for a book, and player or companion for a card", o.As)
	}
	if path == "" {
		return Imported{}, fail(ErrInvalid, "name a file or folder to import")
	}
	now, err := g.writable()
	if err != nil {
		return Imported{}, err
	}
	source := sourceOf(path)
	if pack.Is(path) {
		p, err := pack.Load(path, pack.Options{Language: now.settings.Lang, Encoding: o.Encoding})
		if err != nil {
			return Imported{}, vault.BadFile(err)
		}
		return g.receive(ctx, path, func(a *addition) error {
			a.ignore(as)
			return a.mergePack(packSource(path), p)
		})
	}
	file, err := readCard(path, o.Encoding)
	switch {
	case errors.Is(err, card.ErrNotCard):
		book, err := readDocument(ctx, path, document.Options{Encoding: o.Encoding, Progress: o.Progress, Pictures: as != turn.ShelfRules})
		if err != nil {
			return Imported{}, err
		}
		return g.receive(ctx, path, func(a *addition) error { a.addBook(source, book, as); return nil })
	case err != nil:
		return Imported{}, err
	case isPerson(file):
		imported, err := g.receive(ctx, path, func(a *addition) error { return a.addCard(file, as) })
		if err == nil {
			imported.Warnings = append(imported.Warnings, g.engine.keep(file)...)
		}
		return imported, err
	case len(file.Chat) > 0:
		return g.receiveChat(ctx, path, file)
	}
	return g.receive(ctx, path, func(a *addition) error {
		a.ignore(as)
		a.addLorebook(source, file)
		return nil
	})
}

// receive commits in one transaction what add makes of the world, and then indexes it.
func (g *Game) receive(ctx context.Context, path string, add func(*addition) error) (Imported, error) {
	a, err := g.commitAddition(ctx, add)
	if err != nil {
		return Imported{}, err
	}
	// The import stands by now, and the next search makes up for whatever fails here.
	if len(a.books) > 0 {
		if err := g.library.Index(ctx); err != nil && ctx.Err() == nil {
			a.warn("the text is stored, but could not be indexed yet: " + err.Error())
		}
	}
	a.Path = path
	return a.Imported, nil
}

func (g *Game) commitAddition(ctx context.Context, add func(*addition) error) (*addition, error) {
	g.writing.Lock()
	defer g.writing.Unlock()
	// The last turn's notes are about the world as it stood before the import.
	g.awaitNotes()
	s, err := g.writable()
	if err != nil {
		return nil, err
	}
	shelved, err := g.db.Books()
	if err != nil {
		return nil, err
	}
	a, err := newAddition(s, shelved)
	if err != nil {
		return nil, err
	}
	a.db = g.db
	if err := add(a); err != nil {
		return nil, err
	}
	return a, a.commit(ctx, g.db)
}

func (g *Game) receiveChat(ctx context.Context, path string, file *card.File) (Imported, error) {
	g.writing.Lock()
	defer g.writing.Unlock()
	if _, err := g.writable(); err != nil || ctx.Err() != nil {
		return Imported{}, cmp.Or(err, ctx.Err())
	}
	count, err := g.importChat(file.Chat, sourceOf(path))
	if err != nil {
		return Imported{}, classify(err)
	}
	imported := Imported{Path: path, Kind: kindOf(file), Sections: count, Warnings: list(file.Warnings)}
	if count == 0 {
		imported.Warnings = append(imported.Warnings, "the chat has no message that this world lacks: nothing was added")
	}
	return imported, nil
}

// readBook reads a module, with its pictures.
func readBook(ctx context.Context, path, encoding string, progress func(done, total int)) (*document.Book, error) {
	return readDocument(ctx, path, document.Options{Encoding: encoding, Progress: progress, Pictures: true})
}

func readDocument(ctx context.Context, path string, options document.Options) (*document.Book, error) {
	book, err := document.Read(ctx, path, options)
	return book, cmp.Or(ctx.Err(), vault.BadFile(err))
}

func kindOf(file *card.File) string {
	switch {
	case file.Character != nil:
		return "character"
	case file.Investigator != nil:
		return "investigator"
	case len(file.Chat) > 0:
		return "chat"
	}
	return "lorebook"
}

// sourceOf returns the name that a file or folder is cited by.
func sourceOf(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return strings.ToValidUTF8(filepath.Base(path), "\uFFFD")
}

// packSource names a pack by its folder, also when the path is that of its meta.yaml.
func packSource(path string) string {
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".yaml" || extension == ".yml" {
		path = filepath.Dir(path)
	}
	return sourceOf(path)
}
