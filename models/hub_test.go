package models

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"talekeep/models/fetch"
)

// fakeHub answers as Hugging Face does: a JSON file directly, under its Git object ID, and
// weights by a redirect to storage whose own ETag is no checksum.
type fakeHub struct {
	*httptest.Server
	mu       sync.Mutex
	files    map[string][]byte
	requests []string
	// faults each answer one request for weights in place of the storage, in order.
	faults []fault
}

type fault func(w http.ResponseWriter, r *http.Request, data []byte)

func newLibrary(t *testing.T, files map[string][]byte, faults ...fault) (*Library, *fakeHub) {
	hub := &fakeHub{files: files, faults: faults}
	hub.Server = httptest.NewServer(hub)
	t.Cleanup(hub.Close)
	return libraryAt(t, hub.URL+"/"), hub
}

func libraryAt(t *testing.T, endpoint string) *Library {
	t.Setenv("HF_ENDPOINT", endpoint)
	l := Open(filepath.Join(t.TempDir(), "models"))
	hurry(l, time.Minute)
	return l
}

func hurry(l *Library, patience time.Duration) {
	l.connect = func(source fetch.Source, mirror bool) (*fetch.Client, error) {
		client, err := fetch.New(source, mirror)
		if err == nil {
			client.Pause, client.Patience = time.Millisecond, patience
		}
		return client, err
	}
}

func (h *fakeHub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, storage := path.Base(r.URL.Path), strings.HasPrefix(r.URL.Path, "/storage/")
	serve := serveWhole
	h.mu.Lock()
	data, found := h.files[name]
	h.requests = append(h.requests, strings.TrimSpace(r.Method+" "+r.URL.Path+" "+r.Header.Get("Range")))
	if storage && len(h.faults) > 0 {
		serve, h.faults = h.faults[0], h.faults[1:]
	}
	h.mu.Unlock()
	w.Header().Set("X-Repo-Commit", "c0ffee")
	switch {
	case !found:
		http.NotFound(w, r)
	case storage:
		w.Header().Set("Etag", `"storage-17"`)
		serve(w, r, data)
	case path.Ext(name) == ".json", path.Ext(name) == ".jinja":
		w.Header().Set("Etag", fmt.Sprintf(`W/"%x"`, sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(data), data))))
		serveWhole(w, r, data)
	default:
		w.Header().Set("X-Linked-Etag", fmt.Sprintf(`"%x"`, sha256.Sum256(data)))
		w.Header().Set("X-Linked-Size", strconv.Itoa(len(data)))
		http.Redirect(w, r, "/storage/"+name, http.StatusFound)
	}
}

func (h *fakeHub) seen() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}

// ranges returns the Range header of each request for weights.
func (h *fakeHub) ranges() []string {
	var ranges []string
	for _, request := range h.seen() {
		if rest, found := strings.CutPrefix(request, "GET /storage/"); found {
			_, asked, _ := strings.Cut(rest, " ")
			ranges = append(ranges, asked)
		}
	}
	return ranges
}

func serveWhole(w http.ResponseWriter, r *http.Request, data []byte) {
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

// dropAt ends the answer early, at byte n of the file.
func dropAt(n int) fault {
	return func(w http.ResponseWriter, r *http.Request, data []byte) { serveWhole(w, r, data[:n]) }
}

// stallAt sends n bytes and then nothing, until the client leaves.
func stallAt(n int) fault {
	return func(w http.ResponseWriter, r *http.Request, data []byte) {
		_, _ = w.Write(data[:n])
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}
}

func status(code int) fault {
	return func(w http.ResponseWriter, _ *http.Request, _ []byte) { w.WriteHeader(code) }
}
