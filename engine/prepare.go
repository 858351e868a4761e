package engine

import (
	"context"
	"os"
	"path/filepath"

	"talekeep/engine/turn"
	"talekeep/inference"
)

// Prepare gets a world that has just been opened ready for its next action, in the background: it
// loads the models, and evaluates as much of the next turn's prompts as the anchors on disk lack.
// It is for a world that is about to be played. After the first call, or the first turn, it does nothing.
func (g *Game) Prepare() {
	if g.background.Load() != nil || !g.writing.TryLock() {
		return
	}
	defer g.writing.Unlock()
	if head, err := g.db.Head(new(turn.Settings)); err == nil && head.Turn >= 0 && !head.Archived && g.background.Load() == nil {
		g.startBackground()
	}
}

// prepareAgain follows a change to the story. A world that is not being played loads no model for it.
func (g *Game) prepareAgain() {
	if g.background.Load() != nil {
		g.startBackground()
	}
}

// prepare evaluates the start of the next turn until idle ends. A model that is loading goes on
// until ctx ends, because the action that interrupts needs it too.
func (g *Game) prepare(ctx, idle context.Context) error {
	s, err := g.snapshot()
	if err != nil || s.Archived {
		return err
	}
	table, err := g.table(ctx, s, s.Turn+1, nil)
	if err != nil {
		return err
	}
	return turn.Prepare(idle, table)
}

// anchorsDir is where models keep what they have evaluated of a world.
func (e *Engine) anchorsDir(name string) string {
	return filepath.Join(e.dir, "cache", "anchors", name)
}

// anchorsFor returns the world's folder of anchors, or "" if no model at the table keeps any.
func (g *Game) anchorsFor(table turn.Table) string {
	models := []inference.Model{table.Model, table.Narrator}
	for _, model := range table.Pipeline.Models {
		models = append(models, model)
	}
	dir := g.engine.anchorsDir(g.name)
	for _, model := range models {
		if model.Info().Anchors && os.MkdirAll(dir, 0o750) == nil {
			return dir
		}
	}
	return ""
}

// forgetAnchors removes what models have kept of a deleted world: its tokens spell the story.
func (e *Engine) forgetAnchors(name string) error { return os.RemoveAll(e.anchorsDir(name)) }
