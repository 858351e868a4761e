package safetytest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// TestPlayingOpensNoNetworkConnection reads the system calls of the program and of all that it starts.
func TestPlayingOpensNoNetworkConnection(t *testing.T) {
	t.Parallel()
	log := filepath.Join(t.TempDir(), "calls")
	strace := []string{"strace", "-f", "--seccomp-bpf", "-o", log, "-e", "trace=%network,execve"}
	if exec.Command(strace[0], append(strace[1:], "true")...).Run() != nil {
		t.Skip("strace is missing, or may not trace here")
	}
	calls := func() string {
		text, err := os.ReadFile(log)
		require.NoError(t, err)
		return string(text)
	}
	hub := httptest.NewServer(http.NotFoundHandler())
	defer hub.Close()
	p := newProgram(t)
	p.under, p.env = strace, append(p.env, "HF_ENDPOINT="+hub.URL)
	const (
		anySocket = `socket\(AF_(INET|PACKET)`
		outgoing  = `(connect|sendto|sendmsg|sendmmsg)\(.*AF_INET`
		worker    = `execve\(.*worker`
	)

	p.start(nil, "model", "get", "smol-135m").finish()
	require.Regexp(t, anySocket, calls(), "a download must be seen, or seeing nothing would prove nothing")
	require.Regexp(t, outgoing, calls())

	module := p.file("module.html", `<h1>Mill</h1><p>A heron waits. <img src="`+hub.URL+`/heron.png"></p>`)
	p.must("", "new", "w", "--ruleset", "coc7", "--module", module)
	require.NotRegexp(t, anySocket, calls())
	p.must("I search the mill.\n/undo\n", "play", "w")
	require.Regexp(t, worker, calls())
	require.NotRegexp(t, anySocket, calls())

	// A server has the socket that it listens on, and calls nobody.
	run := p.start(nil, "serve", "--addr", "127.0.0.1:0")
	page, err := run.page()
	require.NoError(t, err)
	require.NoError(t, page.call("GET /model", nil, nil))
	_, err = page.play("I wait.")
	require.NoError(t, err)
	require.NoError(t, syscall.Kill(run.traced(), syscall.SIGTERM))
	run.finish()
	require.Regexp(t, worker, calls())
	require.NotRegexp(t, outgoing, calls())
}

// traced returns the id of the program that strace started, which unlike a worker is in strace's process group.
func (r *process) traced() int {
	for _, id := range r.workers() {
		if group, _ := syscall.Getpgid(id); group == r.Process.Pid {
			return id
		}
	}
	r.t.Fatal("the program has ended")
	return 0
}
