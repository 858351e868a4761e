package vault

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
func (v *Vault) Keep(file string) (string, error) {
	dir, err := filepath.Abs(filepath.Join(v.dir, "exports"))
	if err == nil {
		err = os.MkdirAll(dir, 0o755)
	}
	if err != nil {
		return "", err
	}
	from, _, err := OpenOrdinary(file)
	if err != nil {
		return "", BadFile(err)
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
