package models

import (
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

// held returns how many bytes of the file an earlier attempt left in the stage.
func (f remoteFile) held(stage string) int64 {
	stat, err := os.Stat(filepath.Join(stage, f.name))
	if err != nil {
		return 0
	}
	return min(stat.Size(), f.size)
}

// download completes the file in the stage.
func (h *hub) download(ctx context.Context, file remoteFile, stage string, progress func(done int64)) error {
	furthest := file.held(stage)
	progress(furthest)
	if furthest == file.size {
		return nil
	}
	out, err := os.OpenFile(filepath.Join(stage, file.name), os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	defer out.Close()
	err = h.retry(ctx, func() (advanced bool, err error) {
		before := furthest
		err = h.stream(ctx, file, out, furthest, func(done int64) {
			furthest = max(furthest, done)
			progress(furthest)
		})
		return furthest > before, err
	})
	if err != nil {
		return err
	}
	return out.Sync()
}

// stream makes one request for the rest of the file, and writes what arrives.
func (h *hub) stream(ctx context.Context, file remoteFile, out io.WriterAt, from int64, progress func(done int64)) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(h.patience, func() { cancel(errSilent) })
	defer watchdog.Stop()
	response, err := h.send(ctx, http.MethodGet, file.url, from)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusPartialContent { // a mirror that ignores ranges starts over
		from = 0
	}
	done := from
	count := counter(func(n int64) error {
		done += n
		progress(done)
		watchdog.Reset(h.patience)
		return ctx.Err()
	})
	_, err = io.CopyN(io.MultiWriter(io.NewOffsetWriter(out, from), count), response.Body, file.size-from)
	if err == nil || errors.As(err, new(*fs.PathError)) { // the disk failed, not the network
		return err
	}
	return passingError{fmt.Errorf("the connection to the model hub broke (%w): try again to resume", err)}
}

// verify deletes a file that does not match its digest, so that the next attempt starts afresh.
func verify(ctx context.Context, file remoteFile, stage string, progress func(done int64)) error {
	hash, kind := sha256.New(), "SHA-256"
	if len(file.digest) == 2*sha1.Size {
		hash, kind = sha1.New(), "checksum"
		fmt.Fprintf(hash, "blob %d\x00", file.size)
	}
	in, err := os.Open(filepath.Join(stage, file.name))
	if err != nil {
		return err
	}
	var done int64
	_, err = io.Copy(io.MultiWriter(hash, counter(func(n int64) error {
		done += n
		progress(min(done, file.size))
		return ctx.Err()
	})), in)
	in.Close()
	if err != nil || hex.EncodeToString(hash.Sum(nil)) == file.digest {
		return err
	}
	if err := os.Remove(in.Name()); err != nil {
		return err
	}
	return fmt.Errorf("%s arrived damaged (its %s differs from the hub's) and was deleted: try again", file.name, kind)
}
