package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// ErrInUse is the ErrConflict of a world that another process has open.
var ErrInUse = errors.New("is open in another process")

// lockWait outlasts another process's look at a lock.
const lockWait = 300 * time.Millisecond

// lockFiles names a world's lock, and the note of who holds it: Windows lets nobody read a locked file.
// A lock file is never deleted, or a waiter and a newcomer could each lock a different file.
func (e *Engine) lockFiles(name string) (lock, note string) {
	stem := filepath.Join(e.dir, "locks", name)
	return stem + ".lock", stem + ".holder"
}

// holder returns the id of the process that last took a world's lock, or 0.
func (e *Engine) holder(name string) int {
	_, note := e.lockFiles(name)
	text, _ := os.ReadFile(note)
	id, _ := strconv.Atoi(string(text))
	return id
}

// lock keeps other processes from changing a world. The system drops the lock when its process
// dies. A process that holds it already is let through: its writes carry the version that they expect.
func (e *Engine) lock(name string) (unlock func(), err error) {
	path, note := e.lockFiles(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, cannotOpen(name, err)
	}
	lock := flock.New(path)
	held, err := lock.TryLock()
	if err == nil && !held {
		if e.holder(name) == os.Getpid() {
			return func() {}, nil
		}
		ctx, cancel := context.WithTimeout(context.Background(), lockWait)
		defer cancel()
		_, err = lock.TryLockContext(ctx, lockWait/20)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		who := ""
		if id := e.holder(name); id != 0 {
			who = fmt.Sprintf(" (id %d)", id)
		}
		return nil, fail(ErrConflict, "the world %q %w%s: close that Talekeep first", name, ErrInUse, who)
	} else if err != nil {
		return nil, cannotOpen(name, err)
	}
	_ = os.WriteFile(note, []byte(strconv.Itoa(os.Getpid())), 0o644) // On a full disk the lock holds without it.
	return sync.OnceFunc(func() {
		_ = os.Remove(note)
		_ = lock.Unlock()
	}), nil
}

// inUse reports whether another process has a world open.
func (e *Engine) inUse(name string) bool { return e.locked(name) && e.holder(name) != os.Getpid() }

func (e *Engine) locked(name string) bool {
	path, _ := e.lockFiles(name)
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}
