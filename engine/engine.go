// Package engine is the game master's facade. It owns the worlds of a data
// folder, and joins a turn to the store: play on a draft, commit once.
package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"talekeep/engine/judge"
	"talekeep/engine/pack"
	"talekeep/engine/store"
	"talekeep/engine/turn"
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
	return &Engine{dir: dataDir, models: models, notify: notify, rulings: judge.NewCache(filepath.Join(dataDir, "cache"))}
}

// WorldInfo is one line of the list of worlds.
type WorldInfo struct {
	World    string    `json:"world"`
	Title    string    `json:"title"`
	Ruleset  string    `json:"ruleset"`
	Turn     int       `json:"turn"`
	Archived bool      `json:"archived"`
	Updated  time.Time `json:"updated"`
}

const worldSuffix = ".db"

var (
	worldName    = regexp.MustCompile(`^[\p{L}\p{N}_]([\p{L}\p{M}\p{N}_ .'-]{0,58}[\p{L}\p{M}\p{N}_])?$`)
	windowsNames = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

func (e *Engine) worldsDir() string { return filepath.Join(e.dir, "worlds") }

// worldPath returns the file of a world, and refuses a name that could be anything but a plain file name.
func (e *Engine) worldPath(name string) (string, error) {
	if !worldName.MatchString(name) || windowsNames.MatchString(name) {
		return "", fail(ErrInvalid, "%.80q cannot name a world: use up to 60 letters, digits, spaces, dots, - and _", name)
	}
	return filepath.Join(e.worldsDir(), name+worldSuffix), nil
}

// existing returns the file of a world that exists.
func (e *Engine) existing(name string) (string, error) {
	path, err := e.worldPath(name)
	if err != nil {
		return "", err
	}
	if _, err = os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return "", fail(ErrNotFound, "there is no world named %q", name)
	}
	return path, err
}

// Worlds lists the worlds by name. One that cannot be read is reported as a notice.
func (e *Engine) Worlds() ([]WorldInfo, error) {
	files, err := os.ReadDir(e.worldsDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	worlds := []WorldInfo{}
	for _, file := range files {
		name, isWorld := strings.CutSuffix(file.Name(), worldSuffix)
		if !isWorld || !worldName.MatchString(name) {
			continue
		}
		info, err := e.describe(name, file)
		if err != nil {
			e.notify(err.Error())
			continue
		}
		worlds = append(worlds, info)
	}
	slices.SortFunc(worlds, func(a, b WorldInfo) int { return cmp.Compare(a.World, b.World) })
	return worlds, nil
}

func (e *Engine) describe(name string, file fs.DirEntry) (WorldInfo, error) {
	stat, err := file.Info()
	if err != nil {
		return WorldInfo{}, err
	}
	db, err := e.openStore(name)
	if err != nil {
		return WorldInfo{}, err
	}
	defer db.Close()
	var settings turn.Settings
	head, err := db.Head(&settings)
	return WorldInfo{name, settings.Title, settings.Ruleset, max(head.Turn, 0), head.Archived, stat.ModTime()}, err
}

func (e *Engine) openStore(name string) (*store.Store, error) {
	path, err := e.existing(name)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(path)
	if err != nil {
		return nil, fmt.Errorf("the world %q cannot be opened: %w", name, err)
	}
	return db, nil
}

// Adventures lists the built-in adventures.
func (e *Engine) Adventures() []pack.Info { return pack.Builtins() }

// Delete removes a world for good. It must not be open.
func (e *Engine) Delete(name string) error {
	path, err := e.existing(name)
	if err != nil {
		return err
	}
	return removeWorld(path)
}

// removeWorld removes a world's file and what is kept beside it.
func removeWorld(path string) error {
	var errs []error
	for _, suffix := range []string{"", "-wal", "-shm", indexSuffix} {
		errs = append(errs, os.RemoveAll(path+suffix))
	}
	return errors.Join(errs...)
}

const indexSuffix = ".index"
