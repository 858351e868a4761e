// Package engine is the game master's facade. It owns the worlds of a data
// folder, and joins a turn to the store: play on a draft, commit once.
package engine

import (
	"cmp"
	"context"
	"errors"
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
	// tending is held while a world's file is examined, upgraded or set aside.
	tending sync.Mutex
	// backupEvery is how often an open world that has changed is backed up.
	backupEvery time.Duration
}

// New returns the engine over a data folder. notify, if not nil, receives one-line notices for the player.
func New(dataDir string, models Models, notify func(string)) *Engine {
	if notify == nil {
		notify = func(string) {}
	}
	return &Engine{
		dir: dataDir, models: models, notify: notify,
		rulings: judge.NewCache(filepath.Join(dataDir, "cache")), backupEvery: backupEvery,
	}
}

// WorldInfo is one line of the list of worlds.
type WorldInfo struct {
	World    string    `json:"world"`
	Title    string    `json:"title"`
	Ruleset  string    `json:"ruleset"`
	Turn     int       `json:"turn"`
	Archived bool      `json:"archived"`
	Updated  time.Time `json:"updated"`
	// InUse reports that another process has the world open.
	InUse bool `json:"in_use,omitempty"`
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
	return e.fileOf(name), nil
}

// fileOf is worldPath for a name that has passed it.
func (e *Engine) fileOf(name string) string { return filepath.Join(e.worldsDir(), name+worldSuffix) }

// existing returns the file of a world that exists.
func (e *Engine) existing(name string) (string, error) {
	path, err := e.worldPath(name)
	if err != nil {
		return "", err
	}
	if _, err = os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if damage := e.damageOf(name); damage != nil {
			return "", damage
		}
		return "", fail(ErrNotFound, "there is no world named %q", name)
	}
	return path, err
}

// Worlds lists the worlds by name. One that cannot be read is reported as a notice.
func (e *Engine) Worlds() ([]WorldInfo, error) {
	worlds, troubles, err := e.Survey()
	for _, trouble := range troubles {
		e.notify(trouble.Message)
	}
	return worlds, err
}

// Survey lists by name the worlds that can be read, and those that cannot. It upgrades none.
func (e *Engine) Survey() ([]WorldInfo, []Trouble, error) {
	files, err := os.ReadDir(e.worldsDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	var names []string
	for _, file := range files {
		suffix := filepath.Ext(file.Name())
		if name := strings.TrimSuffix(file.Name(), suffix); (suffix == worldSuffix || suffix == damagedSuffix) && worldName.MatchString(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	worlds, troubles := []WorldInfo{}, []Trouble{}
	for _, name := range slices.Compact(names) {
		if info, err := e.describe(name); err == nil {
			worlds = append(worlds, info)
		} else if !errors.Is(err, ErrNotFound) {
			troubles = append(troubles, troubleOf(name, err))
		}
	}
	return worlds, troubles, nil
}

func (e *Engine) describe(name string) (WorldInfo, error) {
	e.tending.Lock()
	defer e.tending.Unlock()
	path, err := e.existing(name)
	if err != nil {
		return WorldInfo{}, err
	}
	stat, err := os.Stat(path)
	if err != nil {
		return WorldInfo{}, err
	}
	var settings turn.Settings
	found, err := store.Glance(path, &settings)
	if errors.Is(err, store.ErrDamaged) {
		err = cmp.Or(e.prepare(name), err)
	} else if err != nil {
		err = cannotOpen(name, err)
	}
	return WorldInfo{
		World: name, Title: settings.Title, Ruleset: settings.Ruleset, Turn: max(found.Turn, 0),
		Archived: found.Archived, Updated: stat.ModTime(), InUse: e.inUse(name),
	}, err
}

// Adventures lists the built-in adventures.
func (e *Engine) Adventures() []pack.Info { return pack.Builtins() }

// Delete removes a world and its backups for good. Files that were set aside as damaged stay.
// This process must not have it open.
func (e *Engine) Delete(name string) error {
	if _, err := e.existing(name); err != nil && !errors.Is(err, ErrDamaged) {
		return err
	}
	unlock, err := e.lock(name)
	if err != nil {
		return err
	}
	defer unlock()
	if err := removeWorld(e.fileOf(name)); err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(e.backupsDir(name)), os.RemoveAll(e.damageMark(name)), e.forgetAnchors(name))
}

// removeWorld removes a world's file and what is kept beside it.
func removeWorld(path string) error {
	for _, suffix := range append(store.Suffixes(), indexSuffix) {
		// Stopping at a failure keeps a file that could not be removed from losing its log.
		if err := os.RemoveAll(path + suffix); err != nil {
			return err
		}
	}
	return nil
}

const indexSuffix = ".index"
