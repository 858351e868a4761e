package vault

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"talekeep/engine/store"
)

// ErrDamaged is the ErrConflict of a world that has been set aside, and is neither recovered nor deleted yet.
var ErrDamaged = errors.New("damaged")

// Trouble is a world that cannot be opened.
type Trouble struct {
	World string `json:"world"`
	Kind  string `json:"kind" enum:"damaged,newer,unreadable"`
	// Message is the error that opening it gives.
	Message string `json:"message"`
	// Folder holds a damaged world's files, and Backup is its last.
	Folder string  `json:"folder,omitempty"`
	Backup *Backup `json:"backup,omitempty"`
}

func troubleOf(name string, err error) Trouble {
	trouble := Trouble{World: name, Kind: "unreadable", Message: err.Error()}
	if d, ok := errors.AsType[*damage](err); ok {
		trouble.Kind, trouble.Folder, trouble.Backup = "damaged", d.folder, d.backup
	} else if errors.Is(err, store.ErrNewer) {
		trouble.Kind = "newer"
	}
	return trouble
}

// damage is the error of a world that has been set aside.
type damage struct {
	world, folder, cause string
	backup               *Backup
}

func (d *damage) Unwrap() []error { return []error{ErrDamaged, ErrConflict} }

func (d *damage) Error() string {
	text := fmt.Sprintf("the world %q is damaged%s and has been set aside in %s", d.world, d.cause, d.folder)
	name := d.world
	if strings.ContainsAny(name, " '") {
		name = `"` + name + `"`
	}
	if d.backup == nil {
		return fmt.Sprintf("%s. It has no backup: restore a save, or free its name with `talekeep world delete %s`", text, name)
	}
	return fmt.Sprintf("%s. Its last backup is of turn %d, from %s: recover it on the home screen or with `talekeep world recover %s`",
		text, d.backup.Turn, d.backup.Time.Local().Format("2006-01-02 15:04"), name)
}

const damagedSuffix = ".damaged"

// damageMark stands in the place of a world that has been set aside. It is empty, so that a full disk has room for it.
func (v *Vault) damageMark(name string) string {
	return filepath.Join(v.worldsDir(), name+damagedSuffix)
}

// damagedDir holds a folder for each time that a world of this name was set aside.
func (v *Vault) damagedDir(name string) string { return filepath.Join(v.dir, "damaged", name) }

// damageOf returns nil unless the name bears the mark.
func (v *Vault) damageOf(name string) *damage {
	if _, err := os.Stat(v.damageMark(name)); err == nil {
		return v.describeDamage(name)
	}
	return nil
}

func (v *Vault) describeDamage(name string) *damage {
	d := &damage{world: name, folder: v.damagedDir(name)}
	if times, _ := os.ReadDir(d.folder); len(times) > 0 {
		d.folder = filepath.Join(d.folder, times[len(times)-1].Name())
	}
	if backups, _ := v.backupsIn(name); len(backups) > 0 {
		d.backup = &backups[0]
	}
	return d
}

// setAside moves a damaged world's files, as they are, to a new folder. It always returns an error. The caller holds the lock.
func (v *Vault) setAside(name string, cause error) error {
	if err := v.moveAside(name); err != nil {
		return cannotOpen(name, fmt.Errorf("%w; it stays where it is, as it could not be set aside: %w", cause, Pathless(err)))
	}
	d := v.describeDamage(name)
	d.cause = " (" + strings.TrimPrefix(cause.Error(), store.ErrDamaged.Error()+": ") + ")"
	return d
}

func (v *Vault) moveAside(name string) error {
	folder, err := newTimedFolder(v.damagedDir(name))
	if err != nil {
		return err
	}
	if err := os.WriteFile(v.damageMark(name), nil, 0o644); err != nil {
		return err
	}
	return moveWorld(v.fileOf(name), filepath.Join(folder, name+worldSuffix))
}

// Recover makes a world of a backup: the one of that number, or for 0 the newest that is whole. The
// world is named as, or else takes the place of the damaged one. It never replaces a sound world.
func (v *Vault) Recover(name string, number int, as string) (Backup, error) {
	backups, err := v.Backups(name)
	if err != nil {
		return Backup{}, err
	}
	backups = slices.DeleteFunc(backups, func(b Backup) bool { return number != 0 && b.Number != number })
	if len(backups) == 0 && number != 0 {
		return Backup{}, Fail(ErrNotFound, "the world %q has no backup %d", name, number)
	} else if len(backups) == 0 {
		return Backup{}, Fail(ErrNotFound, "the world %q has no backup", name)
	}
	if as == "" {
		as = name
		// The damage may not have been noticed yet.
		v.tending.Lock()
		err := v.prepare(name)
		v.tending.Unlock()
		if err == nil {
			return Backup{}, Fail(ErrConflict, "the world %q is sound and is not replaced: recover its backup under another name", name)
		} else if !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNotFound) {
			return Backup{}, err
		}
	}
	for i := 0; ; i++ {
		_, err := v.Restore(backups[i].File, as)
		if !errors.Is(err, store.ErrDamaged) || i == len(backups)-1 {
			return backups[i], err
		}
		v.notify(fmt.Sprintf("backup %d of %q is damaged too: trying the one before", backups[i].Number, name))
	}
}
