package main

import (
	"bufio"
	"bytes"
	"debug/buildinfo"
	"encoding/binary"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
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
// test types at it and reads the world from outside, then looks at each screen.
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
	env = append(env, virtualDisplay(t, home)...)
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
	output("xdotool", "key", "Escape") // The last keys may have begun another turn.
	showsEachScreen(t, filepath.Join(home, "Xvfb_screen0"), func(keys string) { output("xdotool", strings.Fields(keys)...) })
	require.NoError(t, window.Process.Signal(syscall.SIGTERM))
	require.NoError(t, window.Wait())

	transcript := filepath.Join(home, "inn.md")
	output(builtBinary, "export", "inn", transcript)
	story, err := os.ReadFile(transcript)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)lantern.*\w+ \w+ \w+`, string(story))
}

// showsEachScreen goes through the bar's links by keyboard. A screen that fails leaves the page blank or as
// it was, so each has to draw something that no earlier one drew. `go test -artifacts` keeps the pictures.
func showsEachScreen(t *testing.T, framebuffer string, xdotool func(string)) {
	routes, err := os.ReadFile("../frontend/src/route.ts")
	require.NoError(t, err)
	lists := regexp.MustCompile(`Pages = \[.*\]`).FindAllString(string(routes), -1)
	pages := regexp.MustCompile(`\b[a-z]+`).FindAllString(strings.Join(lists, ""), -1)
	require.Contains(t, pages, "data")

	var seen []*image.RGBA
	await := func(name string) {
		const fewestPixels = 2000
		var now, before *image.RGBA
		drawn := func() bool {
			now, before = screenshot(t, framebuffer), now
			same := func(other *image.RGBA) bool { return differing(now.Pix, other.Pix) < fewestPixels }
			const pixel = 4
			blank := differing(now.Pix, now.Pix[pixel:]) < fewestPixels
			return before != nil && same(before) && !blank && !slices.ContainsFunc(seen, same)
		}
		deadline := time.Now().Add(20 * time.Second)
		for !drawn() && time.Now().Before(deadline) {
			time.Sleep(300 * time.Millisecond)
		}
		var picture bytes.Buffer
		require.NoError(t, png.Encode(&picture, now))
		require.NoError(t, os.WriteFile(filepath.Join(t.ArtifactDir(), name+".png"), picture.Bytes(), 0o644))
		require.True(t, time.Now().Before(deadline), "the window did not draw %s", name)
		seen = append(seen, now)
	}
	for i, page := range pages {
		// A click on the world's title puts the keyboard just before the links.
		xdotool("mousemove 90 25 click 1 key" + strings.Repeat(" Tab", i+1) + " Return")
		// The trace's warning, once accepted, holds for the data too.
		if page == "studio" || page == "trace" {
			await(page + "-warning")
			xdotool("mousemove 640 70 click 1 key Tab Return")
		}
		await(page)
	}
}

// screenshot reads what is below the bar from Xvfb's file: an XWD header, a palette, then 32-bit pixels.
func screenshot(t *testing.T, framebuffer string) *image.RGBA {
	const bar, paletteEntry = 56, 12
	xwd, err := os.ReadFile(framebuffer)
	require.NoError(t, err)
	field := func(n int) int { return int(binary.BigEndian.Uint32(xwd[4*n:])) }
	header, width, height, stride, colours := field(0), field(4), field(5), field(12), field(19)
	pixels := xwd[header+colours*paletteEntry:][bar*stride : height*stride]
	for i := 0; i < len(pixels); i += 4 {
		pixels[i], pixels[i+2], pixels[i+3] = pixels[i+2], pixels[i], 0xff
	}
	return &image.RGBA{Pix: pixels, Stride: stride, Rect: image.Rect(0, 0, width, height-bar)}
}

// differing counts the pixels whose green is not the same in two pictures.
func differing(a, b []byte) (n int) {
	for i := 1; i < min(len(a), len(b)); i += 4 {
		if a[i] != b[i] {
			n++
		}
	}
	return n
}

// virtualDisplay starts an X server for the length of the test and returns its variables.
// The server keeps its screen as a file in dir.
func virtualDisplay(t *testing.T, dir string) []string {
	server := exec.Command("xvfb-run", "-a", "-s", "-screen 0 1280x800x24 -fbdir "+dir, "sh", "-c", `echo "$DISPLAY $XAUTHORITY"; cat`)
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
