package fetch

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const content = "the weights of a small model"

func weights() File {
	return File{Name: "m.gguf", Path: "owner/m.gguf", Size: int64(len(content)), Digest: fmt.Sprintf("%x", sha256.Sum256([]byte(content)))}
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func whole(w http.ResponseWriter, r *http.Request) {
	http.ServeContent(w, r, "", time.Time{}, strings.NewReader(content))
}

// blocked resets the connection, as a firewall does.
func blocked(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func get(t *testing.T, via proxy, source Source, mirror bool, stage string) error {
	c, err := through(via, source, mirror)
	require.NoError(t, err)
	c.Pause = time.Millisecond
	if err := c.Download(t.Context(), weights(), stage, func(int64) {}); err != nil {
		return err
	}
	return Verify(t.Context(), weights(), stage, func(int64) {})
}

func TestABlockedSourceNamesTheMirrorAndTheMirrorResumesItsDownload(t *testing.T) {
	var asked string
	source := Source{Title: "the hub", Variable: "TALEKEEP_TEST_HUB", Address: serve(t, blocked), Mirror: serve(t, func(w http.ResponseWriter, r *http.Request) {
		asked = r.URL.Path + " " + r.Header.Get("Range")
		whole(w, r)
	})}
	stage := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(stage, "m.gguf"), []byte(content[:5]), 0o644))
	assert.ErrorContains(t, get(t, nil, source, false, stage), "choose the mirror in the window or set TALEKEEP_TEST_HUB="+source.Mirror)
	assert.Empty(t, asked, "a third party is not asked unbidden")
	require.NoError(t, get(t, nil, source, true, stage))
	assert.Equal(t, "/owner/m.gguf bytes=5-", asked)
}

func TestADownloadGoesThroughTheProxy(t *testing.T) {
	source := Source{Address: serve(t, blocked)}
	address, err := url.Parse(serve(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, source.Address+"/owner/m.gguf", r.RequestURI)
		whole(w, r)
	}))
	require.NoError(t, err)
	assert.NoError(t, get(t, http.ProxyURL(address), source, false, t.TempDir()))
}

type fullDisk struct{}

func (fullDisk) WriteAt([]byte, int64) (int, error) {
	return 0, &fs.PathError{Op: "write", Path: "model", Err: syscall.ENOSPC}
}

func TestADiskThatFillsMidwayIsNotBlamedOnTheNetwork(t *testing.T) {
	c, err := New(Source{Address: serve(t, whole)}, false)
	require.NoError(t, err)
	err = c.stream(t.Context(), weights(), fullDisk{}, 0, func(int64) {})
	assert.ErrorIs(t, err, syscall.ENOSPC)
	assert.NotErrorAs(t, err, new(passingError))
}
