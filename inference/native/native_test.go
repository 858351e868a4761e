package native

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"talekeep/models/fetch"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func read(t *testing.T, path ...string) string {
	data, err := os.ReadFile(filepath.Join(path...))
	assert.NoError(t, err)
	return string(data)
}

func packed(t *testing.T, content string) string {
	var paths []string
	for _, name := range []string{"libggml.so", "libllama.so"} {
		paths = append(paths, filepath.Join(t.TempDir(), name))
		require.NoError(t, os.WriteFile(paths[len(paths)-1], []byte(content), 0o644))
	}
	var bundle strings.Builder
	require.NoError(t, Pack(&bundle, paths))
	return bundle.String()
}

func TestCopiesThatStartTogetherUnpackOnce(t *testing.T) {
	content := strings.Repeat("code", 1<<18)
	bundle, root := packed(t, content), t.TempDir()
	seen := make([]os.FileInfo, 8)
	var copies sync.WaitGroup
	for i := range seen {
		copies.Go(func() {
			dir, err := unpack(bundle, root)
			assert.NoError(t, err)
			seen[i], _ = os.Stat(filepath.Join(dir, "libllama.so"))
			assert.Len(t, read(t, dir, "libllama.so"), len(content))
		})
	}
	copies.Wait()
	for _, info := range seen {
		assert.True(t, os.SameFile(seen[0], info))
	}
}

func TestAChangedOrMissingLibraryIsMended(t *testing.T) {
	bundle, root := packed(t, "code"), t.TempDir()
	dir, err := unpack(bundle, root)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "libggml.so"), []byte("coda"), 0o644))
	require.NoError(t, os.Rename(filepath.Join(dir, "libllama.so"), filepath.Join(dir, "libllama.so.partial")))
	_, err = unpack(bundle, root)
	require.NoError(t, err)
	assert.Equal(t, "codecode", read(t, dir, "libggml.so")+read(t, dir, "libllama.so"))
	assert.NoFileExists(t, filepath.Join(dir, "libllama.so.partial"))

	other, err := unpack(packed(t, "newer"), root)
	require.NoError(t, err)
	assert.NotEqual(t, dir, other)
}

func TestUnpackingTakesTheFirstFolderThatWorks(t *testing.T) {
	bundle, data := packed(t, "code"), t.TempDir()
	blocked := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(blocked, nil, 0o644))
	dir, err := unpack(bundle, "", blocked, data)
	require.NoError(t, err)
	assert.Contains(t, dir, data)
	_, err = unpack(bundle, blocked, "")
	assert.ErrorContains(t, err, blocked)
}

func TestADamagedProgramSaysSo(t *testing.T) {
	bundle := packed(t, "code")
	flipped := []byte(bundle)
	flipped[strings.Index(bundle, "libggml.so")+len("libggml.so")+1] ^= 0xff
	for _, damaged := range []string{bundle[:len(bundle)/2], string(flipped)} {
		_, err := unpack(damaged, t.TempDir())
		assert.ErrorIs(t, err, errDamagedProgram)
	}
}

// extra returns a package of a few files, and a registry that answers for it with serve.
func extra(t *testing.T, serve func(w http.ResponseWriter, r *http.Request, tarball []byte)) (*Extra, *fetch.Client) {
	var data bytes.Buffer
	zipped := gzip.NewWriter(&data)
	archive := tar.NewWriter(zipped)
	for _, name := range []string{"ggml-cuda.dll", "llama.cuda.v0.4.0.dll", "llama-addon.node"} {
		require.NoError(t, archive.WriteHeader(&tar.Header{Name: "package/bins/" + name, Size: 4}))
		_, err := archive.Write([]byte("code"))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	require.NoError(t, zipped.Close())
	registry := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "/@node-llama-cpp/test/-/test-"+Release+".tgz", r.URL.Path)
		serve(w, r, data.Bytes())
	}))
	t.Cleanup(registry.Close)
	t.Setenv("NPM_CONFIG_REGISTRY", registry.URL+"/")
	integrity, err := Integrity(bytes.NewReader(data.Bytes()))
	require.NoError(t, err)
	client, err := fetch.New(fetch.Registry(), false)
	require.NoError(t, err)
	client.Pause = time.Millisecond
	return NewExtra(Package{"test", integrity, int64(data.Len())}, t.TempDir()), client
}

func unwatched(_, _ int64) {}

func TestACutDownloadResumesWithOrWithoutRanges(t *testing.T) {
	for _, ranges := range []bool{true, false} {
		e, registry := extra(t, func(w http.ResponseWriter, r *http.Request, tarball []byte) {
			switch {
			case r.Header.Get("Range") == "":
				_, _ = w.Write(tarball[:len(tarball)/2])
			case ranges:
				http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(tarball))
			default:
				_, _ = w.Write(tarball)
			}
		})
		cpp := filepath.Join(t.TempDir(), "msvcp140.dll")
		require.NoError(t, os.WriteFile(cpp, []byte("c++"), 0o644))
		require.NoError(t, e.Install(t.Context(), registry, []string{cpp}, unwatched))
		assert.NoError(t, e.Verify())
		assert.Equal(t, "codec++", read(t, e.Dir, "llama.dll")+read(t, e.Dir, "msvcp140.dll"))
		assert.NoFileExists(t, filepath.Join(e.Dir, "llama-addon.node"))
		assert.NoFileExists(t, e.Dir+".tgz")

		require.NoError(t, os.WriteFile(filepath.Join(e.Dir, "ggml-cuda.dll"), []byte("coda"), 0o644))
		assert.ErrorContains(t, e.Verify(), "ggml-cuda.dll is missing or damaged")
		require.NoError(t, e.Remove())
		assert.NoDirExists(t, e.Dir)
	}
}

func TestADownloadWithAnotherHashIsNeverUnpacked(t *testing.T) {
	e, registry := extra(t, func(w http.ResponseWriter, _ *http.Request, tarball []byte) {
		_, _ = w.Write(bytes.Repeat([]byte("x"), 2*len(tarball)))
	})
	assert.ErrorContains(t, e.Install(t.Context(), registry, nil, unwatched), "checksum is wrong")
	assert.NoDirExists(t, e.Dir)
	assert.NoFileExists(t, e.Dir+".tgz")
}

func TestASilentRegistryIsGivenUpOrStopped(t *testing.T) {
	e, registry := extra(t, func(_ http.ResponseWriter, r *http.Request, _ []byte) { <-r.Context().Done() })
	ctx, stop := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer stop()
	assert.ErrorIs(t, e.Install(ctx, registry, nil, unwatched), context.DeadlineExceeded)
	registry.Patience = 20 * time.Millisecond
	assert.ErrorContains(t, e.Install(t.Context(), registry, nil, unwatched), "stopped answering")
}
