package vault

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/store"
	"talekeep/engine/turn"
)

// Save writes the whole world to one file, books and images included. A failure leaves any earlier file as it was.
func (w *World) Save(file string) error {
	dir := filepath.Dir(file)
	folder, err := os.Stat(dir)
	if err != nil {
		return Fail(ErrInvalid, "cannot save to %s: there is no folder %s", file, dir)
	}
	if worlds, err := os.Stat(w.vault.worldsDir()); err == nil && os.SameFile(folder, worlds) {
		return Fail(ErrInvalid, "cannot save to %s: that folder holds the worlds themselves", file)
	}
	if target, err := os.Stat(file); file == "" || err == nil && !target.Mode().IsRegular() {
		return Fail(ErrInvalid, "cannot save to %q: it is not an ordinary file", file)
	}
	aside, err := draftFolder(dir, ".saving-")
	if err != nil {
		return fmt.Errorf("cannot save to %s: %w", file, Pathless(err))
	}
	defer os.RemoveAll(aside)
	draft := filepath.Join(aside, "save")
	if err := w.DB.Save(draft, w.Name); err != nil {
		return err
	}
	return publish(draft, file)
}

// Restore makes a new world of a save, named as or else as it was when saved. It never replaces a world.
func (v *Vault) Restore(file, as string) (name string, err error) {
	if err := os.MkdirAll(v.worldsDir(), 0o755); err != nil {
		return "", err
	}
	aside, err := draftFolder(v.worldsDir(), ".restoring-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(aside)
	draft, base := filepath.Join(aside, "save"), filepath.Base(file)
	if err = copySave(file, draft); err == nil {
		name, err = checkSave(draft)
	}
	if err != nil {
		return "", BadFile(fmt.Errorf("%s cannot be restored: %w", base, Pathless(err)))
	}
	name = cmp.Or(as, name, strings.TrimSuffix(base, filepath.Ext(base)))
	err = v.establish(name, true, func(path string) error { return os.Rename(draft, path) })
	if errors.Is(err, ErrConflict) {
		err = fmt.Errorf("%w: restore under another name, or delete that world first", err)
	}
	if err != nil {
		return "", err
	}
	return name, nil
}

// copySave makes the copy that is checked and upgraded, so that the player's file is only ever read.
func copySave(file, draft string) error {
	from, size, err := OpenOrdinary(file)
	if err != nil {
		return err
	}
	defer from.Close()
	if err := store.CheckSaveHeader(from, size); err != nil {
		return err
	}
	to, err := os.Create(draft)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return cmp.Or(err, to.Sync(), to.Close())
}

// checkSave returns the name that a save records, if it holds a world that can be played.
func checkSave(path string) (string, error) {
	db, name, err := store.OpenSave(path)
	if err != nil {
		return "", err
	}
	var settings turn.Settings
	head, state, err := db.Load(&settings)
	if err == nil {
		_, unknown := action.NewSystem(settings.Ruleset, settings.Bands)
		_, unreadable := store.Records[turn.Record](db, 0, head.Turn)
		err = cmp.Or(unknown, unreadable, turn.CheckPreset(settings.Preset), state.Validate())
	}
	if err != nil {
		err = fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	return name, cmp.Or(err, db.Close())
}

// OpenOrdinary opens a file, and refuses a folder, or a pipe or device that might never end.
func OpenOrdinary(path string) (*os.File, int64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, errors.New("it is not an ordinary file")
	}
	file, err := os.Open(path)
	return file, info.Size(), err
}
