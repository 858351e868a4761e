package main

import (
	"bufio"
	"bytes"
	"debug/buildinfo"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const builtBinary = "../build/bin/talekeep"

// TestWindowPlaysATurn covers what a browser cannot: the web view's own scheme, its request
// bodies and its handling of the content security policy. The window has no port to ask, so the
// test types at it and reads the world from outside.
func TestWindowPlaysATurn(t *testing.T) {
	model := os.Getenv("TALEKEEP_TEST_MODEL")
	if model == "" {
		t.Skip("TALEKEEP_TEST_MODEL names no model")
	}
	for _, tool := range []string{"xvfb-run", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
	if info, err := buildinfo.ReadFile(builtBinary); err != nil || !strings.Contains(info.String(), "-tags=desktop") {
		t.Skip("`make build` has not made a binary with a window")
	}

	home := t.TempDir()
	env := append(os.Environ(), "TALEKEEP_DATA="+filepath.Join(home, "data"), "TALEKEEP_MODEL="+model,
		"XDG_DATA_HOME="+home, "XDG_CACHE_HOME="+home, "GDK_BACKEND=x11")
	env = append(env, virtualDisplay(t)...)
	output := func(name string, args ...string) []byte {
		var log bytes.Buffer
		command := exec.Command(name, args...)
		command.Env, command.Stderr = env, &log
		out, err := command.Output()
		require.NoError(t, err, "%s %v: %s", name, args, &log)
		return out
	}
	lastTurn := func() int {
		var worlds []struct{ Turn int }
		require.NoError(t, json.Unmarshal(output(builtBinary, "world", "list", "--json"), &worlds))
		return worlds[0].Turn
	}
	output(builtBinary, "new", "inn", "--preset", "quick")
	output(builtBinary, "play", "inn")
	require.Equal(t, 0, lastTurn())

	window := exec.CommandContext(t.Context(), builtBinary)
	window.Env, window.Stderr = env, t.Output()
	require.NoError(t, window.Start())
	t.Cleanup(func() { _ = window.Wait() }) // After a failure, the context has killed it.
	output("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Talekeep$", "windowfocus")

	// The same keys serve whichever screen has loaded: at home Return resumes the latest world,
	// and at the table it plays the line. During a turn it does nothing.
	for deadline := time.Now().Add(3 * time.Minute); lastTurn() == 0; time.Sleep(3 * time.Second) {
		require.True(t, time.Now().Before(deadline), "the window played no turn")
		output("xdotool", "key", "ctrl+a", "type", "I look for a lantern.")
		output("xdotool", "key", "Return")
	}
	require.NoError(t, window.Process.Signal(syscall.SIGTERM))
	require.NoError(t, window.Wait())

	transcript := filepath.Join(home, "inn.md")
	output(builtBinary, "export", "inn", transcript)
	story, err := os.ReadFile(transcript)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)lantern.*\w+ \w+ \w+`, string(story))
}

// virtualDisplay starts an X server for the length of the test and returns its variables.
func virtualDisplay(t *testing.T) []string {
	server := exec.Command("xvfb-run", "-a", "-s", "-screen 0 1280x800x24", "sh", "-c", `echo "$DISPLAY $XAUTHORITY"; cat`)
	hold, err := server.StdinPipe()
	require.NoError(t, err)
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() {
		assert.NoError(t, hold.Close())
		assert.NoError(t, server.Wait())
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	display, authority, _ := strings.Cut(strings.TrimSpace(line), " ")
	return []string{"DISPLAY=" + display, "XAUTHORITY=" + authority}
}
