package engine

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Keep copies a file into the exports folder and returns where it now is. It never replaces
// a file: a name that is taken gets a number.
func (e *Engine) Keep(file string) (string, error) {
	dir, err := filepath.Abs(filepath.Join(e.dir, "exports"))
	if err == nil {
		err = os.MkdirAll(dir, 0o755)
	}
	if err != nil {
		return "", err
	}
	from, _, err := openOrdinary(file)
	if err != nil {
		return "", badFile(err)
	}
	defer from.Close()
	to, err := createNumbered(dir, filepath.Base(file))
	if err != nil {
		return "", err
	}
	_, err = io.Copy(to, from)
	if err = cmp.Or(err, to.Sync(), to.Close()); err != nil {
		return "", errors.Join(err, os.Remove(to.Name()))
	}
	return to.Name(), nil
}

func createNumbered(dir, name string) (*os.File, error) {
	ext := filepath.Ext(name)
	stem := strings.TrimSuffix(name, ext)
	for n := 2; ; n++ {
		file, err := os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		name = fmt.Sprintf("%s (%d)%s", stem, n, ext)
	}
}
