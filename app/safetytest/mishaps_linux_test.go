package safetytest

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"talekeep/models/modeltest"
)

// setting reads a number from the environment.
func setting(t *testing.T, name string, otherwise int) int {
	if os.Getenv(name) == "" {
		return otherwise
	}
	n, err := strconv.Atoi(os.Getenv(name))
	require.NoError(t, err, name)
	return n
}

// mishaps returns how many kills to make, and the source of their moments. The seed fixes those
// as shares of a run; where the program is by then depends on the machine.
func mishaps(t *testing.T) (int, *rand.Rand) {
	return setting(t, "TALEKEEP_KILLS", 3), rand.New(rand.NewPCG(uint64(setting(t, "TALEKEEP_SEED", 1)), 0))
}

// rehearse runs an activity unharmed, and returns how long it took.
func (c *campaign) rehearse(a activity) (took time.Duration) {
	var began time.Time
	run := c.step(c.t, a, func(*process) { began = time.Now() }, func() { took = time.Since(began) })
	require.Zero(c.t, run.ProcessState.ExitCode(), "%s: %s", a.name, &run.errors)
	require.NotContains(c.t, run.errors.String(), "talekeep:", a.name)
	return took
}

func TestKills(t *testing.T) {
	t.Parallel()
	kills, random := mishaps(t)
	c := newCampaign(newProgram(t))
	began := time.Now()
	c.must("", "roll", "d6")
	starting := time.Since(began)

	takes, landed := map[string]time.Duration{}, map[string]int{}
	for done := 0; done < kills; {
		a := activities()[done%len(activities())]
		if takes[a.name] == 0 {
			takes[a.name] = c.rehearse(a)
		}
		// No kill is spent on the first half of the program's start, which touches no file.
		from := min(starting, takes[a.name]) / 2
		var timer *time.Timer
		var took time.Duration
		run := c.step(t, a, func(run *process) {
			began = time.Now()
			timer = time.AfterFunc(from+time.Duration(random.Float64()*float64(takes[a.name]-from)), func() { _ = run.Process.Kill() })
		}, func() { timer.Stop(); took = time.Since(began) })
		if run.ProcessState.Sys().(syscall.WaitStatus).Signal() == syscall.SIGKILL {
			landed[a.name]++
			done++
			// A run gets longer as the world grows, and its end must stay within reach.
			takes[a.name] += takes[a.name] / 20
		} else {
			require.Zero(t, run.ProcessState.ExitCode(), "%s: %s", a.name, &run.errors)
			takes[a.name] = took
		}
	}
	c.rehearse(activities()[0])
	t.Logf("kills: %v; %d turns were shown, and none is lost", landed, len(c.shown))
}

func TestKillsOfTheWorker(t *testing.T) {
	t.Parallel()
	kills, random := mishaps(t)
	c := newCampaign(newProgram(t))
	play := activities()[0]
	takes := c.rehearse(play)
	for done := 0; done < max(1, kills/10); {
		reached, shown := make(chan bool), len(c.shown)
		run := c.step(t, play, func(run *process) {
			time.AfterFunc(time.Duration(random.Float64()*float64(takes)), func() { reached <- run.signalWorkers(syscall.SIGKILL) })
		}, func() {
			if <-reached {
				done++
			}
		})
		require.Zero(t, run.ProcessState.ExitCode(), "%s", &run.errors)
		require.Len(t, c.shown, shown+2, "the game goes on with a new worker")
	}
}

func TestKillsOfADownload(t *testing.T) {
	t.Parallel()
	kills, random := mishaps(t)
	model, err := os.ReadFile(modeltest.Hybrid(t))
	require.NoError(t, err)
	// The hub sends the file up to cut. Then it calls interrupt, hangs up, and refuses until it is mended.
	var cut, sent atomic.Int64
	var refusing atomic.Bool
	interrupt := make(chan func(), 1)
	hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Etag", fmt.Sprintf(`"%x"`, sha256.Sum256(model)))
		switch {
		case refusing.Load():
			w.WriteHeader(http.StatusForbidden)
		case r.Method == http.MethodGet && cut.Load() > 0:
			refusing.Store(true)
			w.Header().Set("Content-Length", strconv.Itoa(len(model)))
			_, _ = w.Write(model[:cut.Load()])
			w.(http.Flusher).Flush()
			(<-interrupt)()
		default:
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(model))
			if n, _ := strconv.Atoi(w.Header().Get("Content-Length")); r.Method == http.MethodGet {
				sent.Store(int64(n))
			}
		}
	}))
	defer hub.Close()
	p := newProgram(t)
	p.env = append(p.env, "HF_ENDPOINT="+hub.URL)
	file := filepath.Join(p.data, "models", "qwen3.5-0.8b.gguf")
	for i := range max(1, kills/20) {
		cut.Store(1 + random.Int64N(int64(len(model)-1)))
		run := p.start(nil, "model", "get", "qwen3.5-0.8b")
		killed := i%2 == 0
		interrupt <- func() {
			if killed {
				time.Sleep(20 * time.Millisecond)
				_ = run.Process.Kill()
			}
		}
		run.finish()
		require.NotZero(t, run.ProcessState.ExitCode())
		require.NoFileExists(t, file, "half a model must not pass for one")

		arrived := cut.Swap(0)
		refusing.Store(false)
		p.must("", "model", "get", "qwen3.5-0.8b")
		got, err := os.ReadFile(file)
		require.NoError(t, err)
		require.True(t, bytes.Equal(model, got))
		require.True(t, killed || sent.Load() == int64(len(model))-arrived, "the download resumes")
		require.NoError(t, os.Remove(file))
	}
}

// TestFullDisk runs itself again in a mount namespace of its own, where it may mount a small disk.
func TestFullDisk(t *testing.T) {
	t.Parallel()
	const inside = "TALEKEEP_OWN_MOUNTS"
	if os.Getenv(inside) == "" {
		if exec.Command("unshare", "-rm", "mount", "-t", "tmpfs", "tmpfs", t.TempDir()).Run() != nil {
			t.Skip("this system does not let a user mount a small disk")
		}
		again := exec.Command("unshare", "-rm", os.Args[0], "-test.v", "-test.run=^TestFullDisk$")
		again.Env = append(os.Environ(), inside+"=1")
		out, err := again.CombinedOutput()
		require.NoError(t, err, "%s", out)
		t.Logf("%s", out)
		return
	}
	kills, random := mishaps(t)
	p := newProgram(t)
	require.NoError(t, syscall.Mount("tmpfs", p.data, "tmpfs", 0, "size=64m"))
	defer func() { require.NoError(t, syscall.Unmount(p.data, syscall.MNT_DETACH)) }()
	c := newCampaign(p)
	ballast := filepath.Join(p.data, "ballast")
	refused := map[string]int{}
	for i := range max(3, kills*3/10) {
		a := activities()[i%len(activities())]
		// From nothing to 2 MB is left, with every order of size as likely.
		room := int64(math.Pow(512, random.Float64())-1) << 12
		var disk syscall.Statfs_t
		require.NoError(t, syscall.Statfs(p.data, &disk))
		file, err := os.Create(ballast)
		require.NoError(t, err)
		require.NoError(t, syscall.Fallocate(int(file.Fd()), 0, 0, int64(disk.Bavail)*disk.Bsize-room))
		require.NoError(t, file.Close())

		run := c.step(t, a, func(*process) {}, func() { require.NoError(t, os.Remove(ballast)) })
		if said := run.errors.String(); run.ProcessState.ExitCode() != 0 || bytes.Contains(run.errors.Bytes(), []byte("talekeep:")) {
			refused[a.name]++
			require.Contains(t, []int{0, 1}, run.ProcessState.ExitCode(), said)
			require.Regexp(t, `talekeep: .*(disk is full|no space left)`, said, "%s with %d bytes free", a.name, room)
		}
	}
	require.NotEmpty(t, refused, "the disk never ran out")
	c.rehearse(activities()[0])
	t.Logf("out of disk: %v; %d turns were shown, and none is lost", refused, len(c.shown))
}
