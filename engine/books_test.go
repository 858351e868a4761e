package engine_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/inference"
	"talekeep/retrieval/document/text"
)

func TestAHitNamesItsFileAndHeadings(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	assert.Equal(t, []engine.Hit{}, d.find(g, "heron", ""))
	assert.NotContains(t, d.stored(), "w.db.index", "a world with no books has no index")

	path := d.file("mill.md", millBook)
	assert.Equal(t, engine.Imported{Path: path, Kind: "book", Sections: 3, Warnings: []string{}}, d.add(g, path, ""))
	d.add(g, filepath.Dir(d.file("Rules/combat.md", "# Grappling\n\nA heron cannot be grappled.")), "rules")

	hits := d.find(g, "herons", "module")
	require.Len(t, hits, 1)
	assert.Equal(t, []string{"mill.md", "The Drowned Mill > The Wheel"}, []string{hits[0].Source, hits[0].Heading})
	section, err := g.Section(hits[0].Section)
	require.NoError(t, err)
	assert.Equal(t, "A heron nests in the broken wheel.", section.Text)
	assert.Equal(t, "Rules/combat.md", d.find(g, "heron", "rules")[0].Source)
	assert.Len(t, d.find(g, "heron", ""), 2)

	_, err = g.Search(t.Context(), "heron", "attic", 5)
	require.ErrorIs(t, err, engine.ErrInvalid)
	assert.Empty(t, d.find(d.bare("other", ""), "heron", ""), "nothing crosses worlds")
}

func TestABookIsKeptOnceAndCanBeReplacedMovedAndRemoved(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	d.add(g, d.file("mill.md", millBook), "")
	version, cited := g.Version(), d.find(g, "heron", "")[0].Section

	again := d.add(g, d.file("copy.md", strings.ReplaceAll(millBook, "\n", "\r\n")), "")
	assert.Zero(t, again.Sections)
	assert.Contains(t, again.Warnings[0], `already imported, as "mill.md"`)
	assert.Equal(t, version, g.Version())

	d.add(g, d.file("mill.md", millBook), "rules")
	assert.Empty(t, d.find(g, "heron", "module"))
	changed := d.add(g, d.file("mill.md", strings.ReplaceAll(millBook, "heron", "stork")), "")
	assert.Contains(t, changed.Warnings[0], "replaces")
	assert.Empty(t, d.find(g, "heron", ""))
	assert.Len(t, d.find(g, "stork", "rules"), 1)
	books, err := g.Books()
	require.NoError(t, err)
	assert.Equal(t, []engine.Book{{Source: "mill.md", Title: "The Drowned Mill", Shelf: "rules", Sections: 3, Warnings: []string{}}, {Source: "mill (earlier).md", Title: "The Drowned Mill", Shelf: "earlier", Sections: 3, Warnings: []string{}}}, books)
	_, err = g.Section(cited)
	require.ErrorIs(t, err, engine.ErrNotFound)

	require.NoError(t, g.RemoveBook("mill.md"))
	require.ErrorIs(t, g.RemoveBook("mill.md"), engine.ErrNotFound)
	d.add(g, d.file("other.md", "An otter."), "")
	assert.Empty(t, d.find(g, "stork", ""))
}

func TestASecondBookOfOneNameLosesNothing(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	const otter = "An otter sleeps under the jetty until the tide turns at dusk."
	d.add(g, d.file("a/notes.md", millBook), "")
	d.add(g, d.file("b/notes.md", otter), "")
	assert.Equal(t, "notes.md", d.find(g, "heron", "")[0].Source)
	assert.Equal(t, "notes (2).md", d.find(g, "otter", "")[0].Source)

	d.add(g, d.file("b/notes.md", strings.Replace(otter, "dusk", "dawn", 1)), "")
	assert.Empty(t, d.find(g, "dusk", ""), "a corrected copy takes the place of the book that it corrects")
	assert.Equal(t, "notes (2).md", d.find(g, "dawn", "")[0].Source)
	assert.Len(t, d.find(g, "heron", ""), 1)

	_, err := g.RestoreBook(t.Context(), "notes (2) (earlier).md")
	require.NoError(t, err)
	assert.Equal(t, otter, d.find(g, "otter", "")[0].Text)
	assert.Empty(t, d.find(g, "dawn", ""))
	books, err := g.Books()
	require.NoError(t, err)
	require.Len(t, books, 3)
	_, err = g.RestoreBook(t.Context(), books[2].Source)
	require.NoError(t, err)
	assert.Len(t, d.find(g, "dawn", ""), 1)
}

func TestAFailedImportChangesNothing(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	d.add(g, d.file("mill.md", millBook), "")
	version := g.Version()
	for path, cause := range map[string]error{
		d.file("a/mill.md", "\xcc\xe5\xeb\xfc\xed\xe8\xf6\xe0"): text.ErrEncoding,
		d.file("empty.md", ""):                        engine.ErrInvalid,
		d.file("fake.pdf", "plain text"):              engine.ErrInvalid,
		d.file("cut.json", `{"name": "Wren", "descr`): engine.ErrInvalid,
		filepath.Join(d.files, "missing.md"):          engine.ErrNotFound,
	} {
		_, err := g.Import(t.Context(), path, engine.ImportOptions{})
		require.ErrorIs(t, err, cause, path)
		assert.Contains(t, err.Error(), filepath.Base(path))
	}
	ctx, cancel := context.WithCancel(t.Context())
	changed := d.file("b/mill.md", "A stork.")
	_, err := g.Import(ctx, changed, engine.ImportOptions{Progress: func(int, int) { cancel() }})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, version, g.Version())

	require.NoError(t, g.Archive())
	_, err = g.Import(t.Context(), changed, engine.ImportOptions{})
	require.ErrorIs(t, err, engine.ErrConflict)
	require.ErrorIs(t, g.RemoveBook("mill.md"), engine.ErrConflict)
	assert.Len(t, d.find(g, "heron", ""), 1)
}

func TestTheIndexFollowsTheDatabase(t *testing.T) {
	d := newDesk(t)
	first := d.bare("w", "")
	d.add(first, d.file("mill.md", millBook), "")
	want := d.find(first, "heron barley", "")

	second := d.open("w")
	assert.Equal(t, want, d.find(second, "heron barley", ""), "while the first holds the index")
	d.add(second, d.file("otter.md", "An otter."), "")
	assert.Len(t, d.find(first, "otter", ""), 1)
	require.NoError(t, errors.Join(second.RemoveBook("otter.md"), first.Close(), second.Close()))

	require.NoError(t, os.RemoveAll(filepath.Join(d.data, "worlds", "w.db.index")))
	assert.Equal(t, want, d.find(d.open("w"), "heron barley", ""))
}

// topicEmbedder gives each text the topics whose words it holds. It reads English alone.
type topicEmbedder struct {
	id     string
	broken bool
	delay  time.Duration
	texts  atomic.Int64
}

func (e *topicEmbedder) Info() inference.Info { return inference.Info{ID: e.id} }

func (e *topicEmbedder) Embed(_ context.Context, texts []string) (vectors [][]float32, err error) {
	if e.broken {
		return nil, errors.New("out of memory")
	}
	time.Sleep(e.delay)
	e.texts.Add(int64(len(texts)))
	for _, text := range texts {
		topic := []float32{0, 0, 1}
		if strings.Contains(text, "heron") || strings.Contains(text, "bird") {
			topic = []float32{1, 0, 0}
		} else if strings.Contains(text, "barley") || strings.Contains(text, "grain") {
			topic = []float32{0, 1, 0}
		}
		vectors = append(vectors, topic)
	}
	return vectors, nil
}

func TestAnEmbedderFindsOtherWordsAndItsVectorsAreKept(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	d.add(g, d.file("mill.md", millBook), "")
	assert.Empty(t, d.find(g, "bird", ""))
	assert.Contains(t, d.told(), "no embedder")

	embedder := &topicEmbedder{id: "a"}
	d.model.Embedding = embedder
	hits := d.find(g, "bird", "")
	require.Len(t, hits, 1)
	assert.Contains(t, hits[0].Text, "heron")
	assert.Empty(t, d.find(g, "bird", "rules"))
	require.NoError(t, g.Close())

	g = d.open("w")
	embedder.texts.Store(0)
	assert.Contains(t, d.find(g, "grain", "")[0].Text, "barley")
	assert.EqualValues(t, 1, embedder.texts.Load(), "only the query")

	other := &topicEmbedder{id: "b"}
	d.model.Embedding = other
	assert.Contains(t, d.find(g, "grain", "")[0].Text, "barley")
	assert.EqualValues(t, 4, other.texts.Load(), "the three passages again")
}

func TestAnUnfitEmbedderLeavesTheSearchToWords(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	d.add(g, d.file("mill.md", millBook+"\n## Пруд\n\nВ пруду живёт выдра.\n\n## 池塘\n\n池塘里住着水獭。"), "")
	for query, c := range map[string]struct {
		embedder *topicEmbedder
		notice   string
	}{
		"выдры": {&topicEmbedder{id: "a"}, "does not read Russian"},
		"水獭":    {&topicEmbedder{id: "b"}, "does not read Chinese"},
		"heron": {&topicEmbedder{id: "c", broken: true}, "out of memory"},
	} {
		d.model.Embedding = nil
		want := d.find(g, query, "")
		require.Len(t, want, 1)
		d.model.Embedding = c.embedder
		assert.Equal(t, want, d.find(g, query, ""))
		assert.Contains(t, d.told(), c.notice)
	}
}

func TestASearchDoesNotWaitForALongEmbedding(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	d.add(g, d.file("long.md", strings.Repeat("# Field\n\nThistles.\n\n", 1000)+millBook), "")
	embedder := &topicEmbedder{id: "a", delay: 200 * time.Millisecond}
	d.model.Embedding = embedder
	assert.Contains(t, d.find(g, "heron", "")[0].Text, "heron")
	assert.Contains(t, d.told(), "of 1003 passages are embedded")

	embedded := embedder.texts.Load()
	d.find(g, "barley", "")
	assert.Equal(t, embedded+1, embedder.texts.Load(), "the next search embeds only its query")
}

func TestBooksAreEmbeddedWhileThePlayerReads(t *testing.T) {
	d := newDesk(t)
	d.model.Embedding = &topicEmbedder{id: "a"}
	g := d.bare("w", "")
	d.add(g, d.file("mill.md", millBook), "rules")
	act(t, g, "I wait.")
	require.Eventually(t, func() bool {
		reply, err := g.Do(t.Context(), "/ask any bird?", nil)
		return err == nil && strings.Contains(reply.Text, "The Wheel")
	}, 10*time.Second, 20*time.Millisecond)
}
