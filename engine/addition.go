package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/card"
	"talekeep/engine/library"
	"talekeep/engine/store"
	"talekeep/engine/turn"
	"talekeep/engine/world"
	"talekeep/retrieval/document"
)

// addition is a draft of a world with what an import brings to it.
type addition struct {
	snapshot
	Imported
	before  snapshot
	system  action.System
	shelved []store.Book
	books   []store.NewBook
	images  map[string][]byte
}

func newAddition(s snapshot, shelved []store.Book) (*addition, error) {
	system, err := action.NewSystem(s.settings.Ruleset, s.settings.Bands)
	a := &addition{snapshot: s, before: s, system: system, shelved: shelved, images: map[string][]byte{}}
	a.state, a.Warnings = s.state.Clone(), []string{}
	return a, err
}

func (a *addition) warn(warnings ...string) { a.Warnings = append(a.Warnings, warnings...) }

// ignore warns of a role that does not apply to the file. It is no error, because one command imports files of many kinds.
func (a *addition) ignore(as string) {
	if as != "" {
		a.warn(fmt.Sprintf("a file of this kind cannot be imported as %s, so that was ignored", as))
	}
}

// commit stores the draft. One that adds nothing leaves even the version alone.
func (a *addition) commit(ctx context.Context, db *store.Store) error {
	if err := a.state.Validate(); err != nil {
		return fail(ErrInvalid, "it does not fit this world: %w", err)
	}
	diff := world.Between(a.before.state, a.state)
	if len(diff) == 0 && len(a.books) == 0 {
		return ctx.Err()
	}
	return classify(db.Import(ctx, a.Version, store.Import{Edit: store.Edit{Diff: diff, Images: a.images}, Settings: a.settings, Books: a.books}))
}

// addBook shelves a book where the player says, else where it stood before, else as the module.
func (a *addition) addBook(source string, read *document.Book, as string) {
	a.Kind = "book"
	a.warn(read.Warnings...)
	if as != turn.ShelfModule && as != turn.ShelfRules {
		a.ignore(as)
		as = ""
	}
	book := library.FromDocument(source, cmp.Or(as, turn.ShelfModule), read)
	if as == "" && slices.ContainsFunc(a.shelved, func(b store.Book) bool {
		return b.Shelf == turn.ShelfRules && (b.Source == source || b.Digest == book.Digest)
	}) {
		book = library.FromDocument(source, turn.ShelfRules, read)
	}
	a.shelve(book)
}

// addLorebook takes {{char}} for the companion who came from a card, if there is one.
func (a *addition) addLorebook(source string, file *card.File) {
	a.Kind = kindOf(file)
	a.warn(file.Warnings...)
	char := &card.Character{Name: a.narrator()}
	for _, e := range a.state.OfKind(world.Character) {
		if e.Props[propCard] != "" && e.Location != "" {
			char.Name = e.Name
			break
		}
	}
	book := library.FromLorebook(source, "", file.Lorebook, macros(char, a.state.Player().Name))
	book.Warnings = file.Warnings
	a.shelve(book)
}

func (a *addition) narrator() string {
	return inLanguage(a.settings.Lang, "Narrator", "Рассказчик", "叙述者")
}

// shelve adds a book, unless the world has its content already, and says what it replaces.
func (a *addition) shelve(book store.NewBook) {
	if len(book.Content) == 0 {
		return
	}
	namesake := slices.IndexFunc(a.shelved, func(b store.Book) bool { return b.Source == book.Source })
	twin := slices.IndexFunc(a.shelved, func(b store.Book) bool { return b.Digest == book.Digest })
	switch {
	case namesake >= 0 && (namesake != twin || a.shelved[twin].Shelf == book.Shelf && a.shelved[twin].Structure != book.Structure):
		a.warn(fmt.Sprintf("it replaces the earlier %q", book.Source))
	case twin < 0:
	case a.shelved[twin].Shelf == book.Shelf:
		a.warn(fmt.Sprintf("this text was already imported, as %q, and was not added again", a.shelved[twin].Source))
		return
	default:
		a.warn(fmt.Sprintf("%q was moved from %s to %s", a.shelved[twin].Source, a.shelved[twin].Shelf, book.Shelf))
	}
	a.books = append(a.books, book)
	a.Sections += len(book.Content)
}
