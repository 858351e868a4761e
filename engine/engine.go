// Package engine is the game master's facade. It joins a turn to the
// store: play on a draft, commit once.
package engine

import (
	"context"
	"path/filepath"
	"sync"

	"talekeep/engine/judge"
	"talekeep/engine/pack"
	"talekeep/engine/vault"
	"talekeep/inference"
)

// Models loads models when a turn first needs them, and keeps them.
type Models interface {
	Chat(ctx context.Context) (inference.Model, error)
	// Narrator is the Chat model unless the player has named another.
	Narrator(ctx context.Context) (inference.Model, error)
	// Embedder returns nil when there is none.
	Embedder(ctx context.Context) (inference.Embedder, error)
}

// ModelChoice is Models that can also give a stage a model of its own.
type ModelChoice interface {
	// Installed lists the names that Named takes.
	Installed() ([]string, error)
	// Named loads an installed model. A name may come from a stranger's save, so it is never read as a path.
	Named(ctx context.Context, name string) (inference.Model, error)
}

// Engine is the worlds of one data folder.
type Engine struct {
	*vault.Vault
	dir     string
	models  Models
	notify  func(string)
	rulings *judge.Cache
	// warned holds when each warning about a pipeline was last given.
	warned sync.Map
}

// New returns the engine over a data folder. notify, if not nil, receives one-line notices for the player.
func New(dataDir string, models Models, notify func(string)) *Engine {
	if notify == nil {
		notify = func(string) {}
	}
	return &Engine{
		Vault: vault.New(dataDir, notify), dir: dataDir, models: models, notify: notify,
		rulings: judge.NewCache(filepath.Join(dataDir, "cache")),
	}
}

// What the data folder says of its worlds.
type (
	WorldInfo = vault.WorldInfo
	Trouble   = vault.Trouble
	Backup    = vault.Backup
	Trashed   = vault.Trashed
)

// Adventures lists the built-in adventures.
func (e *Engine) Adventures() []pack.Info { return pack.Builtins() }

// Open opens a world to be changed. Until Close no other process can do the same.
func (e *Engine) Open(name string) (*Game, error) { return e.gameOf(e.Hold(name)) }

// Read opens a world to be looked at, which another process may be playing meanwhile.
func (e *Engine) Read(name string) (*Game, error) { return e.gameOf(e.Look(name)) }

func (e *Engine) gameOf(file *vault.World, err error) (*Game, error) {
	if err != nil {
		return nil, err
	}
	return e.newGame(file), nil
}

// Delete is the vault's, and also drops what models have kept of the world.
func (e *Engine) Delete(name string) error {
	if err := e.Vault.Delete(name); err != nil {
		return err
	}
	return e.forgetAnchors(name)
}
