package models

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/models/fetch"
	"talekeep/models/modeltest"
)

const (
	qwen     = "qwen3.5-2b"
	qwenFile = "Qwen3.5-2B-Q4_K_M.gguf"
)

func qwenFiles(t *testing.T) map[string][]byte {
	return map[string][]byte{qwenFile: ggufOf(t, "qwen35", 4096)}
}

func requireGets(t *testing.T, l *Library, want []byte) {
	t.Helper()
	path, err := l.Get(t.Context(), qwen, nil)
	require.NoError(t, err)
	got, err := os.ReadFile(path)
	require.NoError(t, err)
	require.True(t, bytes.Equal(want, got), "the installed file differs from the hub's")
	require.Equal(t, []string{qwen + extension}, filesIn(t, l))
}

// filesIn names the library's files, at any depth, but for its locks.
func filesIn(t *testing.T, l *Library) []string {
	var names []string
	require.NoError(t, filepath.WalkDir(l.dir, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Ext(entry.Name()) != ".lock" {
			names = append(names, entry.Name())
		}
		return err
	}))
	return names
}

// interrupted returns a library whose download failed after 1,000 bytes.
func interrupted(t *testing.T, then ...fault) (*Library, *fakeHub) {
	down := status(http.StatusServiceUnavailable)
	l, hub := newLibrary(t, qwenFiles(t), append([]fault{dropAt(1000), down, down, down}, then...)...)
	_, err := l.Get(t.Context(), qwen, nil)
	require.ErrorContains(t, err, "busy or down (503")
	require.NotErrorIs(t, err, fetch.ErrRefused)
	_, err = l.Resolve(qwen, Chat)
	require.ErrorIs(t, err, ErrNotInstalled)
	return l, hub
}

func TestGetFetchesOneRevisionOnce(t *testing.T) {
	l, hub := newLibrary(t, qwenFiles(t))
	requireGets(t, l, hub.files[qwenFile])
	requireGets(t, l, hub.files[qwenFile])
	assert.Equal(t, []string{
		"HEAD /unsloth/Qwen3.5-2B-GGUF/resolve/main/" + qwenFile,
		"GET /unsloth/Qwen3.5-2B-GGUF/resolve/c0ffee/" + qwenFile,
		"GET /storage/" + qwenFile,
	}, hub.seen())
}

func TestACheckpointIsConvertedAndItsSourceRemoved(t *testing.T) {
	for name, checkpoint := range map[string]modeltest.Checkpoint{"starter": modeltest.LlamaCheckpoint(), "minilm": modeltest.BertCheckpoint()} {
		l, _ := newLibrary(t, checkpoint.Files(t))
		var phases []string
		last := map[string]Progress{}
		path, err := l.Get(t.Context(), name, func(p Progress) {
			assert.GreaterOrEqual(t, p.Done, last[p.Phase].Done)
			phases, last[p.Phase] = append(phases, p.Phase), p
		})
		require.NoError(t, err)
		assert.Equal(t, []string{PhaseDownload, PhaseVerify, PhaseConvert}, slices.Compact(phases))
		for _, p := range last {
			assert.Equal(t, p.Total, p.Done, p.Phase)
		}
		entry, _ := Find(name)
		assert.Equal(t, []string{entry.Name + extension}, filesIn(t, l))
		best, err := l.Default(entry.Kind)
		require.NoError(t, err)
		assert.Equal(t, path, best)
	}
}

func TestAStoppedConversionKeepsItsDownload(t *testing.T) {
	l, hub := newLibrary(t, modeltest.LlamaCheckpoint().Files(t))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := l.Get(ctx, Starter, func(p Progress) {
		if p.Phase == PhaseConvert {
			cancel()
		}
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.NotContains(t, filesIn(t, l), draftFile)
	_, err = l.Get(t.Context(), Starter, nil)
	require.NoError(t, err)
	assert.Len(t, hub.ranges(), 1)
}

func TestSmol3BIsQuantizedWithoutItsCheckpointAndResumesThere(t *testing.T) {
	l, hub := newLibrary(t, modeltest.SmolLM3Checkpoint().Files(t))
	_, err := l.Get(t.Context(), "smol-3b", nil)
	require.ErrorIs(t, err, errNoQuantizer)
	assert.Empty(t, hub.seen())

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	small := ggufOf(t, "smollm3", 4096)
	l.Quantizer = func(ctx context.Context, _, to string, fileType int) error {
		assert.Equal(t, 15, fileType, "Q4_K_M")
		assert.Equal(t, []string{convertedFile, draftFile}, filesIn(t, l))
		cancel()
		return cmp.Or(os.WriteFile(to, small, 0o644), ctx.Err())
	}
	_, err = l.Get(ctx, "smol-3b", nil)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, []string{convertedFile}, filesIn(t, l))

	// The second attempt asks for room for the small file only.
	l.freeSpace = func(string) (uint64, error) { return 100, nil }
	_, err = l.Get(t.Context(), "smol-3b", nil)
	require.ErrorIs(t, err, ErrNoSpace)
	l.freeSpace = func(string) (uint64, error) { return uint64(len(hub.files["model-00001-of-00002.safetensors"])), nil }
	var phases []string
	path, err := l.Get(t.Context(), "smol-3b", func(p Progress) { phases = append(phases, p.Phase) })
	require.NoError(t, err)
	got, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, small, got)
	assert.Equal(t, []string{PhaseQuantize}, slices.Compact(phases))
	assert.Equal(t, []string{"smol-3b" + extension}, filesIn(t, l))
	assert.Len(t, hub.ranges(), 2, "each shard is downloaded once")
}

func TestDroppedConnectionsAreResumedWhileTheyGainGround(t *testing.T) {
	l, hub := newLibrary(t, qwenFiles(t), dropAt(100), dropAt(200), dropAt(300), dropAt(400))
	requireGets(t, l, hub.files[qwenFile])
	assert.Equal(t, []string{"", "bytes=100-", "bytes=200-", "bytes=300-", "bytes=400-"}, hub.ranges())
}

func TestASilentConnectionIsReplaced(t *testing.T) {
	l, hub := newLibrary(t, qwenFiles(t), stallAt(500))
	hurry(l, 500*time.Millisecond)
	requireGets(t, l, hub.files[qwenFile])
	assert.Equal(t, []string{"", "bytes=500-"}, hub.ranges())
}

func TestTheNextGetResumesAndNeedsSpaceOnlyForTheRest(t *testing.T) {
	l, hub := interrupted(t)
	l.freeSpace = func(string) (uint64, error) { return uint64(len(hub.files[qwenFile]) - 1000), nil }
	requireGets(t, l, hub.files[qwenFile])
	assert.Equal(t, "bytes=1000-", hub.ranges()[4])
}

func TestAMirrorThatIgnoresRangesStillWorks(t *testing.T) {
	l, hub := interrupted(t, func(w http.ResponseWriter, _ *http.Request, data []byte) { _, _ = w.Write(data) })
	requireGets(t, l, hub.files[qwenFile])
}

func TestAFileReplacedOnTheHubStartsOver(t *testing.T) {
	l, hub := interrupted(t)
	hub.mu.Lock()
	hub.files[qwenFile] = ggufOf(t, "qwen35", 4096, "general.name", "mended")
	hub.mu.Unlock()
	requireGets(t, l, hub.files[qwenFile])
	assert.Equal(t, "", hub.ranges()[4])
}

func TestADownloadWithAWrongByteIsDeleted(t *testing.T) {
	l, hub := newLibrary(t, qwenFiles(t), func(w http.ResponseWriter, r *http.Request, data []byte) {
		data = bytes.Clone(data)
		data[len(data)-1]++
		serveWhole(w, r, data)
	})
	_, err := l.Get(t.Context(), qwen, nil)
	require.ErrorContains(t, err, "checksum is wrong")
	assert.Empty(t, filesIn(t, l))
	requireGets(t, l, hub.files[qwenFile])
}

func TestAVerifiedFileThatIsNoModelIsNotInstalled(t *testing.T) {
	l, _ := newLibrary(t, map[string][]byte{qwenFile: []byte("moved")})
	_, err := l.Get(t.Context(), qwen, nil)
	assert.ErrorContains(t, err, "not a GGUF")
	assert.Empty(t, filesIn(t, l))
}

func TestGetMendsAnInstalledFileThatWasCut(t *testing.T) {
	l, hub := newLibrary(t, qwenFiles(t))
	requireGets(t, l, hub.files[qwenFile])
	require.NoError(t, os.Truncate(filepath.Join(l.dir, qwen+extension), 999))
	requireGets(t, l, hub.files[qwenFile])
}

func TestASecondGetWaitsForTheFirst(t *testing.T) {
	arrived, release := make(chan struct{}), make(chan struct{})
	first, hub := newLibrary(t, qwenFiles(t), func(w http.ResponseWriter, r *http.Request, data []byte) {
		close(arrived)
		<-release
		serveWhole(w, r, data)
	})
	var group sync.WaitGroup
	group.Go(func() {
		_, err := first.Get(t.Context(), qwen, nil)
		assert.NoError(t, err)
	})
	<-arrived
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Open(first.dir).Get(ctx, qwen, func(Progress) { cancel() })
	assert.ErrorIs(t, err, context.Canceled, "a waiter can leave")

	path, err := Open(first.dir).Get(t.Context(), qwen, func(p Progress) {
		assert.Equal(t, PhaseWait, p.Phase)
		close(release)
	})
	group.Wait()
	require.NoError(t, err)
	assert.FileExists(t, path)
	assert.Len(t, hub.ranges(), 1)
}

func TestARefusalIsToldApartAndNotRetried(t *testing.T) {
	for _, code := range []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound} {
		l, hub := newLibrary(t, qwenFiles(t), status(code))
		_, err := l.Get(t.Context(), qwen, nil)
		assert.ErrorIs(t, err, fetch.ErrRefused)
		assert.Len(t, hub.ranges(), 1)
	}
	l, _ := newLibrary(t, nil)
	_, err := l.Get(t.Context(), qwen, nil)
	assert.EqualError(t, err, "cannot get qwen3.5-2b: the model hub refused the download (404 Not Found)")
}

func TestAnEndpointThatIsNoHubIsNamed(t *testing.T) {
	portal := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("Log in")) }))
	defer portal.Close()
	mute := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer mute.Close()
	for endpoint, want := range map[string]string{portal.URL: "gives no checksum", mute.URL: "cannot reach the model hub", "mirror": "HF_ENDPOINT"} {
		_, err := libraryAt(t, endpoint).Get(t.Context(), qwen, nil)
		assert.ErrorContains(t, err, want)
		assert.NotErrorIs(t, err, fetch.ErrRefused)
	}
}

func TestAnUnknownNameAsksTheHubNothing(t *testing.T) {
	l, hub := newLibrary(t, nil)
	_, err := l.Get(t.Context(), "../x", nil)
	assert.ErrorContains(t, err, `no model called "../x"`)
	assert.Empty(t, hub.seen())
}

func TestAFullDiskIsNamedBeforeAnyDownload(t *testing.T) {
	l, hub := newLibrary(t, modeltest.LlamaCheckpoint().Files(t))
	enoughForTheSourceAlone := uint64(len(hub.files["model.safetensors"]) + 2000)
	l.freeSpace = func(string) (uint64, error) { return enoughForTheSourceAlone, nil }
	_, err := l.Get(t.Context(), Starter, nil)
	assert.ErrorContains(t, err, "the disk is too full")
	assert.Empty(t, hub.ranges())
	assert.ErrorContains(t, l.nameFullDisk(&fs.PathError{Op: "write", Err: errDiskFull}), "the disk is full")
}
