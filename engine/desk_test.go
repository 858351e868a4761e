package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/enginetest"
)

// desk is a data folder with its engine, and a folder for the player's own files.
type desk struct {
	*engine.Engine
	t           testing.TB
	data, files string
	model       *enginetest.Model

	mu      sync.Mutex
	notices []string
}

func newDesk(t testing.TB) *desk {
	d := &desk{t: t, data: t.TempDir(), files: t.TempDir(), model: &enginetest.Model{Script: enginetest.Reader(millReading...)}}
	d.Engine = engine.New(d.data, d.model, func(notice string) {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.notices = append(d.notices, notice)
	})
	return d
}

func (d *desk) told() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return strings.Join(d.notices, "\n")
}

// file writes one of the player's files, and returns its path.
func (d *desk) file(name, content string) string {
	d.t.Helper()
	path := filepath.Join(d.files, name)
	require.NoError(d.t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(d.t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func (d *desk) world(name string, o engine.NewWorld) *engine.Game {
	d.t.Helper()
	o.Seed = new(uint64(1))
	_, err := d.Create(d.t.Context(), name, o)
	require.NoError(d.t, err)
	return d.open(name)
}

// mill makes a world of millBook, and prepares it.
func (d *desk) mill(name, ruleset string) *engine.Game {
	d.t.Helper()
	g := d.world(name, engine.NewWorld{Ruleset: ruleset, Module: d.file("mill.md", millBook)})
	_, err := g.PrepareModule(d.t.Context())
	require.NoError(d.t, err)
	return g
}

// bare makes a world of one room, with no books.
func (d *desk) bare(name, ruleset string) *engine.Game {
	d.t.Helper()
	d.file("bare/scenes/room.yaml", "id: room\nname: Room\n")
	return d.world(name, engine.NewWorld{Pack: d.file("bare/meta.yaml", "name: Bare\nstarting_scene: room\n"), Ruleset: ruleset})
}

func (d *desk) open(name string) *engine.Game {
	d.t.Helper()
	g, err := d.Open(name)
	require.NoError(d.t, err)
	d.t.Cleanup(func() { _ = g.Close() })
	return g
}

func (d *desk) add(g *engine.Game, path, as string) engine.Imported {
	d.t.Helper()
	imported, err := g.Import(d.t.Context(), path, engine.ImportOptions{As: as})
	require.NoError(d.t, err)
	return imported
}

func (d *desk) find(g *engine.Game, query, in string) []engine.Hit {
	d.t.Helper()
	hits, err := g.Search(d.t.Context(), query, in, 5)
	require.NoError(d.t, err)
	return hits
}

// stored lists the names in the folder of worlds.
func (d *desk) stored() (names []string) {
	files, _ := os.ReadDir(filepath.Join(d.data, "worlds"))
	for _, file := range files {
		names = append(names, file.Name())
	}
	return names
}

func (d *desk) entity(g *engine.Game, name string) engine.StateEntity {
	d.t.Helper()
	state, err := g.State()
	require.NoError(d.t, err)
	for _, e := range state.Entities {
		if e.Name == name {
			return e
		}
	}
	require.FailNow(d.t, "no such entity", name)
	return engine.StateEntity{}
}

// millReading is what a model makes of millBook.
var millReading = []string{`Is "The (Wheel|Cellar)" the name => yes`, `Label a sentence.*"(A heron|Sacks of barley) => visible`}

const millBook = `# The Drowned Mill

## Opening

> Rain drums on the roof of the ferry house.

## The Wheel

A heron nests in the broken wheel.

## The Cellar

Sacks of barley hide a trapdoor.
`
