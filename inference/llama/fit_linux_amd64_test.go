package llama

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	yz "github.com/hybridgroup/yzma/pkg/llama"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/models/fit"
	"talekeep/models/modeltest"
)

// tally holds the planner to llama.cpp's account, and keeps its largest errors.
type tally struct {
	cases             int
	worst, sum, parts float64
}

func (y *tally) compare(t *testing.T, label string, planned fit.Use, actual buffers) {
	if actual.total() == 0 {
		assert.Zero(t, planned.Total(), label)
		return
	}
	// llama.cpp's account leaves out the buffer that logits are copied to.
	off := math.Abs(float64(planned.Total()-planned.Logits)/float64(actual.total()) - 1)
	assert.Less(t, off, 0.05, "%s: planned %+v, llama.cpp %+v", label, planned, actual)
	assert.InDelta(t, actual.model, planned.Weights, 0.005*float64(actual.model), "%s: weights", label)
	assert.InDelta(t, actual.context, planned.Cache+planned.State, 0.005*float64(actual.context), "%s: cache and state", label)
	y.worst, y.sum, y.parts = max(y.worst, off), y.sum+off, y.parts+1
}

// A recurrent state is allocated even in a dry run, which costs the larger shapes a second a case.
// So those get one case each, unless TALEKEEP_FIT_ALL is set.
func TestThePlannerIsWithinFivePercentOfLlamaCpp(t *testing.T) {
	r, all := open(t), os.Getenv("TALEKEEP_FIT_ALL") != ""
	r.dry = true
	defer func() { r.dry = false }()
	hasGPU := len(r.Devices()) > 0
	few := map[string]fit.Settings{
		"qwen3.5-0.8b":    {Context: 32768, KV: "q4_0"},
		"qwen3.5-9b":      {GPULayers: 33, Context: 32768, KV: "q8_0"},
		"qwen3.5-35b-a3b": {GPULayers: 41, CPUExpertLayers: 26, Context: 8192, KV: "f16"},
	}
	var cpu, gpu tally
	for name, design := range modeltest.Designs() {
		layers := design.Layers + 1
		places := [][2]int{{0, 0}}
		if hasGPU && !design.Embedder {
			places = append(places, [2]int{layers, 0}, [2]int{layers / 2, 0})
		}
		if hasGPU && design.Experts > 0 {
			places = append(places, [2]int{layers, 26})
		}
		caches := []fit.Settings{{Context: 2048, KV: "f16"}, {Context: 5000, KV: "q8_0"}, {Context: 8192, KV: "f16"}, {Context: 8192, KV: "q4_0"}}
		if design.Embedder {
			caches = []fit.Settings{{Context: embedWindow, KV: "f16"}}
		} else if design.RecurrentHeads > 0 {
			caches = []fit.Settings{{Context: 8192, KV: "f16"}, {Context: 32768, KV: "q8_0"}, {Context: 32768, KV: "q4_0"}}
		}
		for _, place := range places {
			d, sum := design, &cpu
			if place[0] > 0 {
				// Mesa's software device takes no tensor over 128 MiB.
				d.Vocabulary, d.Experts, sum = 24576, min(d.Experts, 128), &gpu
			}
			for _, set := range caches {
				if set.GPULayers, set.CPUExpertLayers = place[0], place[1]; all || d.RecurrentHeads == 0 || set == few[name] {
					sum.check(t, r, name, modeltest.Hollow(t, d), set)
				}
			}
		}
	}
	for device, y := range map[string]tally{"the CPU": cpu, "Vulkan": gpu} {
		t.Logf("%d cases on %s: mean error %.2f%%, worst %.2f%%", y.cases, device, 100*y.sum/y.parts, 100*y.worst)
	}
	assert.Greater(t, cpu.cases, 10)
}

func (y *tally) check(t *testing.T, r *Runtime, name, path string, set fit.Settings) {
	shape, err := fit.Read(path)
	require.NoError(t, err)
	w, err := r.loadWeights(Plan{Path: path, GPULayers: set.GPULayers, CPUExpertLayers: set.CPUExpertLayers})
	require.NoError(t, err)
	defer func() { _ = yz.ModelFree(w.handle) }()
	context := dryContext(t, r, w, set.Context, set.KV, shape.Embedder)
	defer func() { _ = yz.Free(context) }()
	gpu, host, kinds := breakdown(t, r, context)
	// Intel's matrix unit repacks more types than the planner reckons with.
	shape.Repacks = shape.Repacks || strings.Contains(kinds, "AMX")
	need, label := fit.Layout(Laid()).Need(shape, set), fmt.Sprintf("%s %+v", name, set)
	y.compare(t, label+" on the GPU", need.GPU, gpu)
	y.compare(t, label+" in RAM", need.RAM, host)
	y.cases++
}

// The dry runs set their contexts up by hand. This holds the planner to the product's own load.
func TestThePlannerKnowsHowARealLoadIsSetUp(t *testing.T) {
	paths := []string{modeltest.Hybrid(t), modeltest.Attention(t), modeltest.Mixture(t)}
	if trained := os.Getenv("TALEKEEP_TEST_MODEL"); trained != "" {
		paths = append(paths, trained)
	}
	for _, path := range paths {
		shape, err := fit.Read(path)
		require.NoError(t, err)
		m := load(t, Plan{Path: path, Context: 8192, KV: "f16"})
		assert.EqualValues(t, Laid().Sequences, yz.NSeqMax(m.context))
		assert.EqualValues(t, Laid().CPUBatch, yz.NUBatch(m.context))
		_, host, kinds := breakdown(t, m.runtime, m.context)
		if strings.Contains(kinds, "AMX") {
			t.Skip("the mapped file and its repacked copy are both counted here")
		}
		need := fit.Layout(Laid()).Need(shape, fit.Settings{Context: 8192, KV: "f16"}).RAM
		assert.InEpsilon(t, host.total(), need.Total()-need.Logits, 0.05, "%s: planned %+v, llama.cpp %+v", path, need, host)
	}
}

func TestExpertsInRAMGiveTheSameAnswerWithLessOnTheGPU(t *testing.T) {
	if len(open(t).Devices()) == 0 {
		t.Skip("no Vulkan device; Debian's mesa-vulkan-drivers has one in software")
	}
	path := modeltest.Mixture(t)
	shape, err := fit.Read(path)
	require.NoError(t, err)
	cpu := load(t, Plan{Path: path, Context: 256})
	m := load(t, Plan{Path: path, Context: 256, KV: "f16", GPULayers: shape.AllLayers(), CPUExpertLayers: 3})
	assert.Equal(t, shape.AllLayers(), m.Info().GPULayers)
	gpu, _, _ := breakdown(t, m.runtime, m.context)
	assert.InEpsilon(t, shape.Bytes()-shape.Input-3*shape.Layers[0].Experts, gpu.model, 0.01, "three layers' experts are not on the GPU")

	// A token at a time, as in writing, the experts are computed where they lie.
	written := func(m *Model, tokens ...token) []float32 {
		defer m.cache.reset()
		for at, next := range tokens {
			require.NoError(t, m.batch.Clear())
			require.NoError(t, m.batch.Add(next, yz.Pos(at), []yz.SeqId{0}, true))
			require.NoError(t, m.decode())
		}
		row, err := yz.GetLogitsIth(m.context, -1, shape.Vocabulary)
		require.NoError(t, err)
		return slices.Clone(row)
	}
	got := written(m, 300, 400, 500)
	t.Logf("writing: the logits are %.4f from the CPU's", relativeError(got, written(cpu, 300, 400, 500)))
	assert.Less(t, relativeError(got, written(cpu, 300, 400, 500)), 0.1)
	assert.Greater(t, relativeError(got, written(cpu, 301, 401, 500)), 0.3)

	// For a prompt they are lent to the GPU, whose shaders for that take Mesa half a minute to compile.
	if os.Getenv("TALEKEEP_FIT_ALL") != "" {
		request := ask("The game master tells the story of the old dark room.", "Take the key and open the door.")
		got := fresh(t, m, request)
		t.Logf("reading: the logits are %.4f from the CPU's", relativeError(got, fresh(t, cpu, request)))
		assert.Less(t, relativeError(got, fresh(t, cpu, request)), 0.1)
		assert.Greater(t, relativeError(got, fresh(t, cpu, ask("Each player has one secret plan.", "Wait."))), 0.3)
	}
}

func TestABackEndIsAskedWhichCachesItLacks(t *testing.T) {
	r := open(t)
	devices, err := r.Survey()
	require.NoError(t, err)
	if len(devices) == 0 || !strings.HasPrefix(devices[0].Name, "Vulkan") {
		t.Skip("no Vulkan device; Debian's mesa-vulkan-drivers has one in software")
	}
	assert.NotContains(t, devices[0].Lacks["q8_0"], 256)
	attends, err := r.attentionProbe(yz.GGMLBackendDeviceByName(devices[0].Name))
	require.NoError(t, err)
	assert.True(t, attends(yz.GGMLTypeQ4_0, 256))
	assert.False(t, attends(yz.GGMLTypeQ6_K, 256), "Vulkan has no attention over K types")
}
