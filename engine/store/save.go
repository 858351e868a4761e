package store

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// flaw is an ErrDamaged in words of its own.
type flaw string

func (f flaw) Error() string { return string(f) }
func (flaw) Unwrap() error   { return ErrDamaged }

const (
	errForeign flaw = "it is not a Talekeep save"
	errEmpty   flaw = "the file is empty"
	errCut     flaw = "it is cut short"
)

// Save writes the whole world, as of one moment, to a new file that records the world's name.
func (s *Store) Save(path, name string) error { return s.SaveContext(context.Background(), path, name) }

// SaveContext is a Save that can be stopped. It only reads the world, so no write waits for it.
func (s *Store) SaveContext(ctx context.Context, path, name string) error {
	// An absolute path cannot be taken for a URI.
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if _, err := s.db.ExecContext(ctx, `VACUUM INTO ?`, path); err != nil {
		return explain(err)
	}
	saved, err := connect(path, "rw")
	if err != nil {
		return err
	}
	// The copy has no write-ahead log, so this commit syncs the file itself.
	const firstWithName = 3
	format, err := formatOf(saved)
	if err == nil && format >= firstWithName {
		_, err = saved.Exec(`REPLACE INTO saved (id, name) VALUES (1, ?)`, name)
	}
	return errors.Join(explain(err), saved.Close())
}

// SaveAsItIs saves the world at from in the format that it has, which Open would not leave it in.
func SaveAsItIs(from, path, name string) error {
	db, err := connect(from, "rw")
	if err != nil {
		return err
	}
	return errors.Join((&Store{db}).Save(path, name), db.Close())
}

// CheckSaveHeader refuses a file that is not SQLite, or is shorter than it says.
func CheckSaveHeader(file io.ReaderAt, size int64) error {
	const magic = "SQLite format 3\x00"
	var header [100]byte
	n, err := file.ReadAt(header[:], 0)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case n == 0:
		return errEmpty
	case !strings.HasPrefix(magic, string(header[:min(n, len(magic))])):
		return errForeign
	case n < len(header):
		return errCut
	}
	pageSize := int64(binary.BigEndian.Uint16(header[16:]))
	if pageSize == 1 {
		pageSize = 1 << 16
	}
	if whole := pageSize * int64(binary.BigEndian.Uint32(header[28:])); size < whole {
		return fmt.Errorf("%w: it has %d bytes of %d", errCut, size, whole)
	}
	return nil
}

// OpenSave opens a private copy of a save once it has proved whole, and returns the name that it records, if any.
func OpenSave(path string) (s *Store, name string, err error) {
	if s, err = Open(path); err != nil {
		return nil, "", err
	}
	if err = s.verify(path + ".model"); err == nil {
		err = s.db.QueryRow(`DELETE FROM saved RETURNING name`).Scan(&name)
	}
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return nil, "", errors.Join(err, s.Close())
	}
	return s, name, nil
}

// verify checks every page, and that the file has the tables of a new world, which it makes at
// scratch, and nothing else: a trigger or view from a stranger would run inside our own writes.
func (s *Store) verify(scratch string) error {
	if err := checkPages(s.db, "integrity_check"); err != nil {
		return err
	}
	model, err := Create(scratch, nil)
	if err != nil {
		return err
	}
	want, wantErr := model.schema()
	got, gotErr := s.schema()
	if err := errors.Join(wantErr, gotErr, model.Close(), os.Remove(scratch)); err != nil {
		return err
	}
	if !slices.Equal(want, got) {
		return fmt.Errorf("%w: its tables differ", errForeign)
	}
	return nil
}

func (s *Store) schema() ([]string, error) {
	return texts(s.db, `SELECT type || ' ' || name FROM sqlite_schema WHERE name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY 1`)
}
