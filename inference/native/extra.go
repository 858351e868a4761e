package native

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// manifest maps each file of a finished install to its SHA-256. It is written last.
const manifest = "files.json"

// Extra is a build that the program does not carry, and fetches on request.
type Extra struct {
	Package
	// Dir is where it is installed.
	Dir string

	registry string
	// patience is how long a connection may stay silent.
	patience time.Duration
}

// NewExtra places a package under root. It comes from $NPM_CONFIG_REGISTRY if that is set.
func NewExtra(p Package, root string) *Extra {
	registry := cmp.Or(os.Getenv("NPM_CONFIG_REGISTRY"), "https://registry.npmjs.org")
	return &Extra{p, filepath.Join(root, p.Name+"-"+Release), strings.TrimRight(registry, "/"), time.Minute}
}

// Installed reports that an install has finished. Verify says whether it is still whole.
func (e *Extra) Installed() bool {
	_, err := os.Stat(filepath.Join(e.Dir, manifest))
	return err == nil
}

// Verify compares each file with the hash that it had when it was installed.
func (e *Extra) Verify() error {
	var digests map[string]string
	data, err := os.ReadFile(filepath.Join(e.Dir, manifest))
	if err != nil || json.Unmarshal(data, &digests) != nil {
		return fmt.Errorf("%s is damaged", e.Dir)
	}
	for name, digest := range digests {
		if path := filepath.Join(e.Dir, name); digestOf(path) != digest {
			return fmt.Errorf("%s is missing or damaged", path)
		}
	}
	return nil
}

// Install downloads the package, and unpacks it only if it has the pinned hash. The files in
// beside are copied in with it.
func (e *Extra) Install(ctx context.Context, beside []string, progress func(done, total int64)) error {
	if err := os.MkdirAll(filepath.Dir(e.Dir), 0o755); err != nil {
		return err
	}
	lock := flock.New(e.Dir + ".lock")
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	if e.Verify() == nil {
		return nil
	}
	if err := e.uninstall(); err != nil {
		return err
	}
	tarball, err := os.OpenFile(e.Dir+".partial", os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	defer tarball.Close()
	if err := e.download(ctx, tarball, progress); err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	// From here the tarball is either installed or useless. Windows deletes no open file.
	defer func() {
		tarball.Close()
		_ = os.Remove(tarball.Name())
	}()
	if got, err := Integrity(io.NewSectionReader(tarball, 0, e.Bytes)); err != nil {
		return err
	} else if got != e.Integrity {
		return errors.New("the download is not the pinned package, and was deleted: try again")
	}
	return e.unpack(io.NewSectionReader(tarball, 0, e.Bytes), beside)
}

// download appends what the file still lacks.
func (e *Extra) download(ctx context.Context, to *os.File, progress func(done, total int64)) error {
	done, err := to.Seek(0, io.SeekEnd)
	if err != nil || done >= e.Bytes {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(e.patience, func() { cancel(errors.New("it stopped answering")) })
	defer watchdog.Stop()
	address := fmt.Sprintf("%s/@node-llama-cpp/%s/-/%[2]s-%s.tgz", e.registry, e.Name, Release)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return errors.New("NPM_CONFIG_REGISTRY is not an address")
	}
	request.Header.Set("Range", fmt.Sprintf("bytes=%d-", done))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return fmt.Errorf("cannot reach the npm registry at %s: %w", request.URL.Host, errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK { // a mirror that ignores ranges starts over
		done, err = to.Seek(0, io.SeekStart)
	} else if response.StatusCode != http.StatusPartialContent {
		return fmt.Errorf("the npm registry answered %s", response.Status)
	}
	for err == nil && done < e.Bytes {
		var n int64
		n, err = io.CopyN(to, response.Body, min(256<<10, e.Bytes-done))
		done += n
		progress(done, e.Bytes)
		watchdog.Reset(e.patience)
	}
	if err == nil || errors.As(err, new(*fs.PathError)) { // the disk failed, not the network
		return err
	}
	return fmt.Errorf("the connection to the npm registry broke (%w): try again to resume", err)
}

func (e *Extra) unpack(tarball io.Reader, beside []string) error {
	if err := os.MkdirAll(e.Dir, 0o755); err != nil {
		return err
	}
	digests := map[string]string{}
	place := func(name, _ string, content io.Reader) error {
		path := filepath.Join(e.Dir, name)
		err := Replace(path, content)
		digests[name] = digestOf(path)
		return err
	}
	if err := Extract(tarball, place); err != nil {
		return err
	}
	for _, path := range beside {
		data, err := os.ReadFile(path)
		if err == nil {
			err = place(filepath.Base(path), "", bytes.NewReader(data))
		}
		if err != nil {
			return err
		}
	}
	data, err := json.Marshal(digests)
	if err != nil {
		return err
	}
	return Replace(filepath.Join(e.Dir, manifest), bytes.NewReader(data))
}

// Remove deletes it, and what there is of an unfinished download.
func (e *Extra) Remove() error {
	_ = os.Remove(e.Dir + ".partial")
	return e.uninstall()
}

// Windows keeps the libraries that a running game has loaded, but without the manifest they no
// longer count as installed.
func (e *Extra) uninstall() error {
	if err := os.Remove(filepath.Join(e.Dir, manifest)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	_ = os.RemoveAll(e.Dir)
	return nil
}
