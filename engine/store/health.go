package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Suffixes lists what SQLite adds to a world's path for the files that are part of it, the world's own first.
func Suffixes() []string { return []string{"", "-wal", "-shm", "-journal"} }

// Summary is what a world of any format says of itself. Its Dice is not read.
type Summary struct {
	Head
	Format int
}

// Glance reads a world's summary and decodes its settings. It changes and upgrades nothing.
func Glance(path string, settings any) (Summary, error) { return look(path, settings, false) }

// Examine is a Glance that also checks every page, entity and turn.
func Examine(path string, settings any) (Summary, error) { return look(path, settings, true) }

func look(path string, settings any, thorough bool) (found Summary, err error) {
	file, err := os.Stat(path)
	if err != nil {
		return found, err
	}
	if file.Size() == 0 { // SQLite would take it for a new database, and delete its log.
		return found, errEmpty
	}
	// Closing a writable connection moves a crash's log into the file, which may be damaged or newer.
	// Closing a read-only one leaves an empty log behind, so it is used only where there is a log.
	mode := "rw"
	if _, err := os.Stat(path + "-wal"); err == nil {
		mode = "ro"
	}
	db, err := connect(path, mode)
	if err != nil {
		return found, err
	}
	defer db.Close()
	if found.Format, err = formatOf(db); err == nil {
		err = db.QueryRow(`SELECT settings, version, archived, coalesce((SELECT max(turn) FROM turns), -1) FROM world`).
			Scan(asJSON{settings}, &found.Version, &found.Archived, &found.Turn)
	}
	if err == nil && thorough {
		err = cmp.Or(checkPages(db, "quick_check"), checkRows(db))
	}
	// Without a log the file is whole pages, and SQLite reads the missing end of one as zeros.
	const smallestPage = 512
	if err == nil && mode == "rw" && file.Size()%smallestPage != 0 {
		err = errCut
	}
	return found, asDamage(err)
}

// checkPages runs integrity_check, or quick_check, which does not compare indexes with their tables.
func checkPages(q querier, pragma string) error {
	var verdict string
	if err := q.QueryRow(`PRAGMA ` + pragma + `(1)`).Scan(&verdict); err != nil {
		return asDamage(err)
	}
	if verdict != "ok" {
		verdict = strings.TrimPrefix(verdict, "*** in database main ***")
		return fmt.Errorf("%w: %s", ErrDamaged, strings.Join(strings.Fields(verdict), " "))
	}
	return nil
}

// checkRows finds damage inside values, which leaves the structure of a page sound.
func checkRows(q querier) error {
	broken, err := texts(q, `SELECT 'the entity ' || quote(id) FROM entities WHERE NOT json_valid(data)
		UNION ALL SELECT 'turn ' || turn FROM turns WHERE NOT (json_valid(diff) AND json_valid(record) AND json_valid(outcome)) LIMIT 1`)
	if err == nil && len(broken) > 0 {
		err = fmt.Errorf("%w: %.100s cannot be read", ErrDamaged, broken[0])
	}
	return err
}

func asDamage(err error) error {
	if isDamage(err) {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return explain(err)
}

// isDamage must never take a passing failure for damage, or a sound world would be set aside.
func isDamage(err error) bool {
	if errors.Is(err, ErrDamaged) {
		return false // It has been named already.
	}
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		const primary = 0xff
		code := failure.Code() & primary
		return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB ||
			code == sqlite3.SQLITE_ERROR && strings.Contains(err.Error(), "no such ")
	}
	return errors.Is(err, sql.ErrNoRows) || errors.As(err, new(*json.SyntaxError))
}
