package main

import (
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"talekeep/app/api"
	"talekeep/app/cli/session"
	"talekeep/engine"
	"talekeep/engine/seat"
	"talekeep/inference/remote/remotetest"
	"talekeep/models/modeltest"
)

const testKey = "sk-test-0123456789abcdef"

// answerByModel does what the name of the model says. "dying" breaks off in its first prose and is then down.
func answerByModel() remotetest.Answer {
	var died atomic.Bool
	return func(w remotetest.Writer, r remotetest.Request) {
		model, key := r.Get("model").Str, strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		narrates := strings.Contains(r.Get("messages.@reverse.0.content").Str, "Narrate this")
		switch {
		case model == "down" || model == "dying" && died.Load():
			w.Refuse(http.StatusServiceUnavailable, "no room for "+key)
		case narrates && (model == "cut" || model == "dying"):
			died.Store(model == "dying")
			w.Text("You see half a")
			w.Cut()
		case r.Get("response_format").Exists() && strings.HasPrefix(r.Get("messages.0.content").Str, "You check the narrator"):
			// The second answer finds no fault.
			w.Say(`{"answer": ` + strconv.Quote(r.Get("response_format.json_schema.schema.properties.answer.enum.1").Str) + `}`)
		case r.Get("response_format").Exists():
			w.Say(`{"answer": ` + strconv.Quote(r.Get("response_format.json_schema.schema.properties.answer.enum.0").Str) + `, "involved": []}`)
		default:
			// The Narrator's filter drops what was told before.
			w.Say(fmt.Sprintf("You hear %dth gulls and %[1]dnd geese on the %[1]drd roof, ", r.N), "says the model "+model+". A sign reads ", key+".")
		}
	}
}

// TestEndpoints runs testdata/endpoints/*.txtar, each with a scripted $SERVER, a $RECEIVER of traces and $CHAT, a local model.
func TestEndpoints(t *testing.T) {
	chat, runtime := modeltest.Hybrid(t), modeltest.Runtime(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/endpoints",
		Setup: func(e *testscript.Env) error {
			receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				assert.NoError(t, os.WriteFile(filepath.Join(e.WorkDir, "spans-"+r.Header.Get("X-Name")), body, 0o600))
			}))
			e.Defer(receiver.Close)
			e.Vars = append(e.Vars, "SERVER="+remotetest.Start(t, answerByModel()).URL, "RECEIVER="+receiver.URL, "KEY="+testKey, "CHAT="+chat,
				"TALEKEEP_RUNTIME="+runtime, "TALEKEEP_THREADS=1", "TALEKEEP_DATA="+filepath.Join(e.WorkDir, "data"), "HF_ENDPOINT="+receiver.URL)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"refuses": refuses, "fields": fields, "write": write, "sql": runSQL, "keyless": keyless},
	})
}

// keyless checks that the key is in neither the last output nor any file but the keys' own.
func keyless(ts *testscript.TestScript, _ bool, _ []string) {
	if strings.Contains(ts.ReadFile("stdout")+ts.ReadFile("stderr"), testKey) {
		ts.Fatalf("the output holds the key")
	}
	ts.Check(filepath.WalkDir(ts.MkAbs("."), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), "key") && strings.Contains(ts.ReadFile(path), testKey) {
			ts.Fatalf("%s holds the key", path)
		}
		return err
	}))
}

func TestThePageSetsKeysAndNeverGetsThemBack(t *testing.T) {
	dir := t.TempDir()
	p, err := session.NewProviders(session.Settings{}, session.EndpointFlags{}, dir, func(error) {})
	require.NoError(t, err)
	app := api.New(api.Options{Engine: engine.New(dir, p, nil), Models: p})
	t.Cleanup(func() { assert.NoError(t, app.Close()) })
	var revision string
	send := func(route, key, body string, status int) gjson.Result {
		t.Helper()
		method, path, _ := strings.Cut(route, " ")
		request := httptest.NewRequest(method, "/api/providers"+path, strings.NewReader(strings.ReplaceAll(body, "REVISION", `"revision":"`+revision+`"`)))
		request.Header = http.Header{"X-Key": {key}, "Content-Type": {"application/json"}}
		response := httptest.NewRecorder()
		app.ServeHTTP(response, request)
		require.Equal(t, status, response.Code, response.Body.String())
		assert.NotContains(t, response.Body.String(), testKey)
		answer := gjson.Parse(response.Body.String())
		if answer.Get("revision").Exists() {
			revision = answer.Get("revision").Str
		}
		return answer
	}
	first, second := remotetest.Start(t, answerByModel()), remotetest.Start(t, answerByModel())
	at := func(url string) string { return `{REVISION, "endpoint": {"url": "` + url + `"}}` }

	assert.Empty(t, send("GET ", "", "", 200).Get("endpoints").Array())
	send("PUT /endpoints/work", testKey, `{REVISION, "endpoint": 7`, 400)
	assert.True(t, send("PUT /endpoints/work", testKey, at(first.URL), 200).Get("endpoints.0.has_key").Bool())
	assert.True(t, send("PUT /endpoints/work", "", at(first.URL+"/v1"), 200).Get("endpoints.0.has_key").Bool())
	assert.Contains(t, send("POST /endpoints/work/test", "", "", 200).Get("text").Str, "A sign reads [key].")
	send("PUT /use", "", `{"revision": "stale", "name": "work"}`, 412)

	assert.False(t, send("PUT /endpoints/work", "", at(second.URL), 200).Get("endpoints.0.has_key").Bool())
	send("POST /endpoints/work/test", "", "", 200)
	assert.Empty(t, second.Requests()[0].Header.Get("Authorization"), "a key does not follow its endpoint to another host")

	assert.True(t, send("PUT /traces", "x-api-key="+testKey, `{REVISION, "url": "`+first.URL+`"}`, 200).Get("has_headers").Bool())
	send("PUT /traces", "", `{REVISION, "url": ""}`, 200)
	kept, err := os.ReadFile(filepath.Join(dir, "keys", "keys.json"))
	require.NoError(t, err)
	assert.NotContains(t, string(kept), testKey)

	for i := 1; i < 32; i++ {
		send("PUT /endpoints/e"+strconv.Itoa(i), "", at(first.URL), 200)
	}
	send("PUT /endpoints/last", "", at(first.URL), 422)
}

func TestThePageIsShownAStalledEndpointUntilThePlayerStops(t *testing.T) {
	server := remotetest.Start(t, func(_ remotetest.Writer, r remotetest.Request) { <-r.Context().Done() })
	b := &tuningBench{t: t, dir: t.TempDir()}
	p, err := session.NewProviders(session.Settings{}, session.EndpointFlags{Endpoint: server.URL, EndpointTimeout: 1}, b.dir, func(error) {})
	require.NoError(t, err)
	b.engine = engine.New(b.dir, p, nil)
	_, err = b.engine.Create(t.Context(), "w", engine.NewWorld{Preset: "quick"})
	require.NoError(t, err)
	b.server = api.New(api.Options{Engine: b.engine, Models: p})
	defer b.server.Close()
	until := func(reached func(api.Play) bool) (play api.Play) {
		for after := int64(0); ; {
			feed := answerOf[api.Feed](b, 200, fmt.Sprint("GET /events?after=", after), nil)
			if play, after = feed.Plays["w"], feed.Cursor; reached(play) || play.Phase != "running" {
				return play
			}
		}
	}
	version := func() api.Expected {
		return api.Expected{Version: answerOf[seat.View](b, 200, "GET /worlds/w", nil).Version}
	}
	answerOf[any](b, 200, "POST /worlds/w/begin", version())
	until(func(api.Play) bool { return false })
	answerOf[any](b, 200, "POST /worlds/w/play", api.Line{Expected: version(), Text: "I wait."})
	stalled := until(func(play api.Play) bool { return len(play.Stalled) > 0 })
	assert.Contains(t, stalled.Stalled, strings.TrimPrefix(server.URL, "http://"))

	b.server.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/api/worlds/w/stop", nil))
	stopped := until(func(api.Play) bool { return false })
	assert.EqualValues(t, "stopped", stopped.Phase)
	assert.Empty(t, stopped.Stalled)
}
