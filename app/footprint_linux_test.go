package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/models/host"
	"talekeep/models/modeltest"
)

// peakResident returns the most memory that a process has had resident.
func peakResident(t *testing.T, pid string) int64 {
	status, err := os.ReadFile("/proc/" + pid + "/status")
	require.NoError(t, err)
	kib, err := strconv.ParseInt(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 10, 64)
	require.NoError(t, err)
	return kib << 10
}

// Talekeep's own memory is the peak of every process, less what `model fit` counts for the models.
// It takes in their tokenizers, and pages that the processes share once for each. A work buffer may
// not all be resident, so the log gives the sum with those left in too.
//
// TALEKEEP_FOOTPRINT_MODEL names a real model, to play a Storyteller turn with it and with
// TALEKEEP_TEST_EMBEDDER. It should be Q8_0: a type that the CPU repacks is resident twice.
func TestTalekeepsOwnMemoryStaysUnder300MB(t *testing.T) {
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector multiplies memory")
	}
	model, embedder, preset := os.Getenv("TALEKEEP_FOOTPRINT_MODEL"), os.Getenv("TALEKEEP_TEST_EMBEDDER"), "storyteller"
	if model == "" {
		model, embedder, preset = modeltest.Hybrid(t), modeltest.Embedder(t), "quick"
	}
	global := []string{"--json", "--data", t.TempDir(), "--runtime", modeltest.Runtime(t), "--model", model, "--embedder", embedder, "--gpu-layers", "0"}
	command := func(args ...string) *exec.Cmd {
		return exec.CommandContext(t.Context(), "talekeep", append(args, global...)...)
	}
	require.NoError(t, command("new", "w", "--preset", preset, "--seed", "1").Run())
	printed, err := command("model", "fit").Output()
	require.NoError(t, err)
	var plan host.MemoryPlan
	require.NoError(t, json.Unmarshal(printed, &plan))

	play := command("play", "w")
	in, err := play.StdinPipe()
	require.NoError(t, err)
	out, err := play.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, play.Start())
	fmt.Fprintln(in, "I search the room.")
	turns := bufio.NewReader(out)
	for range 2 { // the opening too
		_, err := turns.ReadString('\n')
		require.NoError(t, err)
	}

	pid := strconv.Itoa(play.Process.Pid)
	processes, err := filepath.Glob("/proc/[0-9]*/status")
	require.NoError(t, err)
	program, workers, count := peakResident(t, pid), int64(0), 0
	for _, path := range processes {
		if status, _ := os.ReadFile(path); strings.Contains(string(status), "\nPPid:\t"+pid+"\n") {
			workers, count = workers+peakResident(t, filepath.Base(filepath.Dir(path))), count+1
		}
	}
	require.Equal(t, len(plan.Models), count, "each model has a worker")
	require.NoError(t, in.Close())
	require.NoError(t, play.Wait())
	own, work := program+workers-plan.RAMBytes, int64(0)
	for _, m := range plan.Models {
		work += m.RAM.Work
	}
	t.Logf("%d MB beside the models, %d MB of it in the main process; %d MB with the work buffers", own/1e6, program/1e6, (own+work)/1e6)
	assert.Less(t, own, int64(300e6))
}
