package vault

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// establish has build write a world's file aside, and gives it its name only when it is whole. The
// name of a world that was set aside is free only for a restored one, as its backups wait under that name.
func (v *Vault) establish(name string, restored bool, build func(path string) error) error {
	free := func() error {
		_, err := v.existing(name)
		switch {
		case err == nil:
			return Fail(ErrConflict, "a world named %q already exists", name)
		case errors.Is(err, ErrNotFound), restored && errors.Is(err, ErrDamaged):
			return nil
		}
		return err
	}
	if err := free(); err != nil {
		return err
	}
	if err := os.MkdirAll(v.worldsDir(), 0o755); err != nil {
		return err
	}
	aside, err := draftFolder(v.worldsDir(), ".new-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(aside)
	draft := filepath.Join(aside, "world"+worldSuffix)
	if err := build(draft); err != nil {
		return err
	}
	unlock, err := v.lock(name)
	if err != nil {
		return err
	}
	defer unlock()
	if err := free(); err != nil {
		return err
	}
	// A log that an earlier world of this name left behind would be read as part of this one.
	if err := removeWorld(v.fileOf(name)); err != nil {
		return err
	}
	if err := publish(draft, v.fileOf(name)); err != nil {
		return err
	}
	return os.RemoveAll(v.damageMark(name))
}

// draftFolder makes a folder to build a file in, and removes those that killed processes left a day ago or more.
func draftFolder(parent, prefix string) (string, error) {
	files, _ := os.ReadDir(parent) // MkdirTemp reports a folder that cannot be used.
	for _, file := range files {
		number, named := strings.CutPrefix(file.Name(), prefix)
		if !named || !file.IsDir() || strings.Trim(number, "0123456789") != "" {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(parent, file.Name()))
		}
	}
	return os.MkdirTemp(parent, prefix)
}

// publish renames a finished file, and syncs the folder so that the name outlasts a power cut.
func publish(draft, path string) error {
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Windows cannot sync a folder.
		_ = folder.Close()
	}
	return nil
}
