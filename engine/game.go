package engine

import (
	"context"
	"errors"
	"sync"

	"talekeep/engine/library"
	"talekeep/engine/store"
	"talekeep/engine/turn"
	"talekeep/engine/vault"
	"talekeep/engine/world"
	"talekeep/inference"
)

// Game is an open world. It is safe for concurrent use: changes queue, and reads never wait for them.
type Game struct {
	engine  *Engine
	name    string
	file    *vault.World
	db      *store.Store
	library *library.Library

	// writing is held by whatever is changing the world.
	writing sync.Mutex
	reader
	creatures knownCreatures
	preparer
}

func (e *Engine) newGame(file *vault.World) *Game {
	embedder := func(ctx context.Context) (inference.Embedder, error) { return e.models.Embedder(ctx) }
	return &Game{
		engine: e, name: file.Name, file: file, db: file.DB,
		library: library.New(file.DB, file.IndexPath(), embedder, e.notify),
	}
}

// Close finishes the background work, backs the world up and closes it.
func (g *Game) Close() error {
	g.writing.Lock()
	defer g.writing.Unlock()
	return errors.Join(g.finishBackground(), g.library.Close(), g.file.Close())
}

// Save writes the whole world to one file. It replaces only a save.
func (g *Game) Save(file string) error { return g.SaveOver(file, false) }

// SaveOver is a Save that with force replaces any file.
func (g *Game) SaveOver(file string, force bool) error {
	g.awaitNotes()
	return g.file.Save(file, force)
}

// snapshot is the world as of one moment.
type snapshot struct {
	store.Head
	settings turn.Settings
	state    world.State
	pipeline store.Pipeline
}

func (g *Game) snapshot() (s snapshot, err error) {
	if s.Head, s.state, err = g.db.Load(&s.settings); err == nil {
		s.pipeline, err = g.db.Pipeline()
	}
	return s, err
}

// writable returns the world, unless it is archived.
func (g *Game) writable() (snapshot, error) {
	s, err := g.snapshot()
	if err == nil && s.Archived {
		err = fail(ErrConflict, "the world %q is archived and read-only; undo reopens it", g.name)
	}
	return s, err
}

// Version changes with every commit, undo and import. It is -1 if the world cannot be read.
func (g *Game) Version() int64 { return g.db.Version() }

// SetPreset changes the stages of the turns to come.
func (g *Game) SetPreset(name string) error {
	if err := turn.CheckPreset(name); err != nil {
		return invalid(err)
	}
	g.writing.Lock()
	defer g.writing.Unlock()
	s, err := g.writable()
	if err != nil {
		return err
	}
	s.settings.Preset = name
	return g.db.SetSettings(s.settings)
}

// Archive makes the world read-only until its next undo.
func (g *Game) Archive() error {
	g.writing.Lock()
	defer g.writing.Unlock()
	return g.db.Archive()
}

// Reopen lets an archived world be played again, with every turn kept. Only undo reopens a story that has ended.
func (g *Game) Reopen() error {
	g.writing.Lock()
	defer g.writing.Unlock()
	s, err := g.snapshot()
	if err != nil {
		return err
	}
	if s.state.Ending() != nil {
		return fail(ErrConflict, "the story of %q has ended: undo its last turn to play on", g.name)
	}
	return classify(g.db.Reopen(s.Version))
}
