package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"talekeep/inference/worker"
	"talekeep/models/modeltest"
)

func TestMain(m *testing.M) {
	worker.Main()
	testscript.Main(m, map[string]func(){"talekeep": main})
}

// TestCommands runs testdata/*.txtar. A script has an empty data folder, no display, and these:
//
//	$CHAT, $EMBED   a chat model and an embedding model of random weights
//	$HF_ENDPOINT    a hub that refuses everything
//	$OPEN_HUB       a hub that gives $CHAT for any GGUF
//	$HUGE_HUB       a hub whose files are too large for any disk
func TestCommands(t *testing.T) {
	chat := modeltest.Hybrid(t)
	hub := newHub(t, chat)
	env := []string{
		"CHAT=" + chat, "EMBED=" + modeltest.Embedder(t), "TALEKEEP_RUNTIME=" + modeltest.Runtime(t),
		"HF_ENDPOINT=" + hub + "/closed", "OPEN_HUB=" + hub + "/open", "HUGE_HUB=" + hub + "/huge",
		// Scripts run side by side, and llama.cpp's threads crawl when they must share cores.
		"TALEKEEP_THREADS=1",
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(e *testscript.Env) error {
			e.Vars = append(e.Vars, env...)
			e.Setenv("TALEKEEP_DATA", filepath.Join(e.WorkDir, "data"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"refuses": refuses, "fields": fields, "head": head, "write": write, "zip": writeZip, "sql": runSQL,
		},
		Condition: func(name string) (bool, error) {
			if name != "tmpfs" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return exec.Command("unshare", "-rm", "mount", "-t", "tmpfs", "tmpfs", t.TempDir()).Run() == nil, nil
		},
	})
}

func newHub(t *testing.T, model string) string {
	data, err := os.ReadFile(model)
	require.NoError(t, err)
	etag := fmt.Sprintf(`"%x"`, sha256.Sum256(data))
	hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Etag", etag)
		switch {
		case strings.HasPrefix(r.URL.Path, "/open/"):
			http.ServeFile(w, r, model)
		case strings.HasPrefix(r.URL.Path, "/huge/"):
			w.Header().Set("X-Linked-Size", strconv.Itoa(1<<40))
		default:
			w.WriteHeader(http.StatusForbidden)
		}
	}))
	t.Cleanup(hub.Close)
	return hub.URL
}

// refuses PATTERN ARGS... runs talekeep, which must fail with no output but one line of error
// that matches the pattern in any letter case.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("talekeep", args[1:]...)
	line, rest, _ := strings.Cut(ts.ReadFile("stderr"), "\n")
	switch {
	case err == nil:
		ts.Fatalf("the command succeeded")
	case ts.ReadFile("stdout") != "" || rest != "":
		ts.Fatalf("the command printed more than one line of error")
	case !regexp.MustCompile("(?i)" + args[0]).MatchString(line):
		ts.Fatalf("the error does not match %q", args[0])
	}
}

// fields N PATH... checks that the last output is N lines of JSON that each have every path, such
// as entities.id. A path goes through every element of a list, and may not end in null.
func fields(ts *testscript.TestScript, _ bool, args []string) {
	count := 0
	for line := range strings.Lines(ts.ReadFile("stdout")) {
		count++
		var value any
		ts.Check(json.Unmarshal([]byte(line), &value))
		for _, path := range args[1:] {
			if !has(value, strings.Split(path, ".")) {
				ts.Fatalf("line %d lacks %s", count, path)
			}
		}
	}
	if strconv.Itoa(count) != args[0] {
		ts.Fatalf("the output has %d lines", count)
	}
}

func has(value any, path []string) bool {
	if len(path) == 0 {
		return value != nil
	}
	switch v := value.(type) {
	case map[string]any:
		return has(v[path[0]], path[1:])
	case []any:
		for _, element := range v {
			if !has(element, path) {
				return false
			}
		}
		return len(v) > 0
	}
	return false
}

// head FROM TO copies the first half of a file.
func head(ts *testscript.TestScript, _ bool, args []string) {
	data := ts.ReadFile(args[0])
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(data[:len(data)/2]), 0o644))
}

// write FILE TEXT [N] writes N copies of a text with Go's escapes, for bytes that a script cannot hold.
func write(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	if len(args) > 2 {
		copies, err := strconv.Atoi(args[2])
		ts.Check(err)
		text = strings.Repeat(text, copies)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
}

// sql FILE STATEMENT changes a SQLite file.
func runSQL(ts *testscript.TestScript, _ bool, args []string) {
	db, err := sql.Open("sqlite", ts.MkAbs(args[0]))
	ts.Check(err)
	defer db.Close()
	_, err = db.Exec(args[1])
	ts.Check(err)
}

// zip FILE ENTRY SIZE writes a zip of one empty entry that claims to expand to SIZE bytes.
func writeZip(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.ParseUint(args[2], 10, 64)
	ts.Check(err)
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	_, err = w.CreateRaw(&zip.FileHeader{Name: args[1], UncompressedSize64: size})
	ts.Check(err)
	ts.Check(w.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), file.Bytes(), 0o644))
}
