// Package store keeps one world in one SQLite file. Each exported method is one
// transaction, so a crash or a full disk leaves the world as it was.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

//go:embed migrations/*.sql
var migrations embed.FS

var (
	// ErrNewer reports a file written by a later version, which is left untouched.
	ErrNewer = errors.New("it was written by a newer version of Talekeep")
	// ErrDamaged reports a file whose own bytes are at fault, and not the disk, a permission or a lock.
	ErrDamaged = errors.New("it is damaged")
	// ErrStale reports a write based on a state that has since changed.
	ErrStale = errors.New("the world changed meanwhile, in another window or process")
	// ErrNoTurn reports a turn that has not been played.
	ErrNoTurn = errors.New("no such turn")
)

// Store is an open world file. It is safe for concurrent use.
type Store struct{ db *sql.DB }

// Create makes a new world file with the given settings.
func Create(path string, settings any) (*Store, error) {
	s, err := open(path, "rwc")
	if err != nil {
		return nil, err
	}
	if _, err := s.db.Exec(`INSERT INTO world (id, settings) VALUES (1, ?)`, asJSON{settings}); err != nil {
		return nil, errors.Join(explain(err), s.Close())
	}
	return s, nil
}

// Open opens a world file and brings it to the current format.
func Open(path string) (*Store, error) { return open(path, "rw") }

func open(path, mode string) (*Store, error) {
	db, err := connect(path, mode)
	if err != nil {
		return nil, err
	}
	if err := migrate(db, mode == "rwc"); err != nil {
		return nil, errors.Join(explain(err), db.Close())
	}
	return &Store{db}, nil
}

// connect is the only way to a world's file. On Unix, closing any other descriptor of that file
// would drop the locks that SQLite holds on it for the whole process.
func connect(path, mode string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: url.Values{
		"mode":    {mode},
		"_txlock": {"immediate"},
		"_pragma": {"busy_timeout(10000)", "foreign_keys(1)", "synchronous(FULL)"},
	}.Encode()}
	return sql.Open("sqlite", dsn.String())
}

// Format is the format of the worlds that this program writes: the number of its last migration.
func Format() int { return slices.Max(Formats()) }

// Formats lists every format that a world has had.
func Formats() (formats []int) {
	files, _ := migrations.ReadDir("migrations") // They are embedded, and goose refuses a misnamed one.
	for _, file := range files {
		number, _ := goose.NumericComponent(file.Name())
		formats = append(formats, int(number))
	}
	return formats
}

func formatOf(q querier) (format int, err error) {
	if err := q.QueryRow(`SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&format); err != nil {
		return 0, err
	}
	if format > Format() {
		return format, ErrNewer
	}
	return format, nil
}

func migrate(db *sql.DB, fresh bool) (err error) {
	current := 0
	if !fresh {
		// Reading first keeps goose from writing to a file that is not ours to change.
		if current, err = formatOf(db); err == nil {
			err = db.QueryRow(`SELECT id FROM world`).Scan(new(int))
		}
		if isDamage(err) {
			return fmt.Errorf("%w, or not a Talekeep world: %w", ErrDamaged, err)
		} else if err != nil {
			return err
		}
	}
	if _, err := db.Exec(`PRAGMA journal_mode = WAL`); err != nil || current == Format() {
		return err
	}
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(context.Background())
	return err
}

// Close closes the file.
func (s *Store) Close() error { return s.db.Close() }

// write runs change in one transaction.
func (s *Store) write(change func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return explain(err)
	}
	defer func() { _ = tx.Rollback() }()
	if err := change(tx); err != nil {
		return explain(err)
	}
	return explain(tx.Commit())
}

// explain names damage, and a full disk, which SQLite also reports as a failed write.
func explain(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() {
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE:
			return fmt.Errorf("nothing was saved: the disk is full or cannot be written (%w)", err)
		case sqlite3.SQLITE_CORRUPT:
			return fmt.Errorf("nothing was saved: the world's file is damaged (%w)", err)
		}
	}
	return err
}

// querier is a database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// collect returns one value for each row; columns gives the destinations of a row's columns.
func collect[T any](q querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		var value T
		if err := rows.Scan(columns(&value)...); err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, rows.Err()
}
