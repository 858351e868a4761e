package engine

import (
	"errors"
	"fmt"
	"os"

	"talekeep/engine/store"
	"talekeep/engine/turn"
)

// Open opens a world to be changed. Until Close no other process can do the same, and the world is
// backed up as it changes.
func (e *Engine) Open(name string) (*Game, error) {
	e.tending.Lock()
	defer e.tending.Unlock()
	unlock, err := e.take(name)
	if err != nil {
		return nil, err
	}
	g, err := e.openPrepared(name)
	if err != nil {
		unlock()
		return nil, err
	}
	g.lastBackup, g.unlock = g.startBackups(), unlock
	return g, nil
}

// Read opens a world to be looked at, which another process may be playing meanwhile.
func (e *Engine) Read(name string) (*Game, error) {
	e.tending.Lock()
	defer e.tending.Unlock()
	path, err := e.existing(name)
	if err != nil {
		return nil, err
	}
	found, err := store.Examine(path, new(turn.Settings))
	switch {
	case errors.Is(err, store.ErrDamaged), err == nil && found.Format < store.Format():
		if err := e.prepare(name); err != nil {
			return nil, err
		}
	case err != nil:
		return nil, cannotOpen(name, err)
	case e.inUse(name):
		e.notify(fmt.Sprintf("the world %q %v: this is how it stands now", name, ErrInUse))
	}
	return e.openPrepared(name)
}

// prepare takes a world and lets it go again.
func (e *Engine) prepare(name string) error {
	unlock, err := e.take(name)
	if err == nil {
		unlock()
	}
	return err
}

// take locks a world that is sound and of today's format. It sets a damaged one aside, and
// upgrades an older one. The caller holds Engine.tending.
func (e *Engine) take(name string) (func(), error) {
	path, err := e.existing(name)
	if err != nil {
		return nil, err
	}
	openHere := e.holder(name) == os.Getpid() && e.locked(name)
	unlock, err := e.lock(name)
	if err != nil {
		return nil, err
	}
	found, err := store.Examine(path, new(turn.Settings))
	switch {
	case errors.Is(err, store.ErrDamaged) && openHere:
		err = cannotOpen(name, fmt.Errorf("%w: start Talekeep again to set it aside and get its backup", err))
	case errors.Is(err, store.ErrDamaged):
		err = e.setAside(name, err)
	case err != nil:
		err = cannotOpen(name, err)
	case found.Format < store.Format():
		err = e.upgrade(name, path)
	}
	if err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

func (e *Engine) upgrade(name, path string) error {
	if _, err := e.backUp(name, func(draft string) error { return store.SaveAsItIs(path, draft, name) }); err != nil {
		return cannotOpen(name, fmt.Errorf("it must be backed up before it is upgraded, and %w", err))
	}
	db, err := store.Open(path)
	if err != nil {
		return cannotOpen(name, err)
	}
	return db.Close()
}

func (e *Engine) openPrepared(name string) (*Game, error) {
	db, err := store.Open(e.fileOf(name))
	if err != nil {
		return nil, cannotOpen(name, err)
	}
	return e.newGame(name, e.fileOf(name), db), nil
}

func cannotOpen(name string, cause error) error {
	if errors.Is(cause, store.ErrNewer) {
		return fail(ErrConflict, "the world %q cannot be opened: %w, and is left untouched", name, cause)
	}
	return fmt.Errorf("the world %q cannot be opened: %w", name, cause)
}
