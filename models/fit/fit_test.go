package fit_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/inference/llama"
	"talekeep/models"
	"talekeep/models/fit"
	"talekeep/models/gguf"
	"talekeep/models/modeltest"
)

const mib, gib = 1 << 20, 1 << 30

func machine(vram, ram float64) fit.Planner {
	return fit.Planner{Layout: fit.Layout(llama.Laid()), Machine: fit.Machine{VRAM: int64(vram * gib), RAM: int64(ram * gib)}}
}

func known(t *testing.T, name string) fit.Shape {
	shape, ok := fit.Known(name)
	require.True(t, ok, name)
	return shape
}

func plan(t *testing.T, p fit.Planner, name string, w fit.Wishes) fit.Plan {
	plan, err := p.Plan(known(t, name), w)
	require.NoError(t, err)
	return plan
}

func TestTwelveGiBHoldTheNineWhollyAndTheMixtureWithItsExpertsInRAM(t *testing.T) {
	nine := plan(t, machine(12, 16), "qwen3.5-9b", fit.Wishes{})
	assert.True(t, nine.Fits())
	assert.Equal(t, fit.Settings{GPULayers: 33, Context: 32768, KV: "f16"}, nine.Settings)

	p, shape := machine(12, 32), known(t, "qwen3.5-35b-a3b")
	mixture := plan(t, p, "qwen3.5-35b-a3b", fit.Wishes{})
	assert.True(t, mixture.Fits())
	assert.Equal(t, []any{41, 32768, "q8_0"}, []any{mixture.GPULayers, mixture.Context, mixture.KV})
	assert.InDelta(t, 25, mixture.CPUExpertLayers, 3)
	assert.LessOrEqual(t, mixture.GPU.Total(), int64(11*gib))
	mixture.CPUExpertLayers--
	assert.False(t, p.Price(shape, mixture.Settings).Fits(), "no more experts are moved than must be")

	short := plan(t, machine(12, 8), "qwen3.5-35b-a3b", fit.Wishes{})
	assert.False(t, short.Fits())
	assert.True(t, plan(t, machine(12, 8+float64(short.ShortRAM+1)/gib), "qwen3.5-35b-a3b", fit.Wishes{}).Fits(), "what is said to be missing is enough")
}

func TestASmallerCardGivesUpTheExactCacheThenContextThenLayers(t *testing.T) {
	var seen []string
	for vram := 9.0; vram >= 0; vram -= 1.0 / 32 {
		s := plan(t, machine(vram, 32), "qwen3.5-9b", fit.Wishes{}).Settings
		where := map[int]string{0: "none", 33: "all"}[s.GPULayers]
		if step := strings.Join([]string{where, s.KV, map[int]string{32768: "32k", 16384: "16k", 8192: "8k"}[s.Context]}, " "); len(seen) == 0 || seen[len(seen)-1] != step {
			seen = append(seen, step)
		}
	}
	assert.Equal(t, []string{"all f16 32k", "all q8_0 32k", "all q8_0 16k", "all q8_0 8k", " f16 16k", "none f16 16k"}, seen)
}

func TestCatalogueShapesMatchThePublishedSizesAndAHeaderOfTheSameDesign(t *testing.T) {
	layout := fit.Layout{Sequences: 1, CPUBatch: 128}
	for name, want := range map[string][4]float64{ // KV bytes a token in each type, and MiB of state
		"qwen3.5-0.8b": {12288, 6528, 3456, 19.3}, "qwen3.5-2b": {12288, 6528, 3456, 19.3}, "qwen3.5-4b": {32768, 17408, 9216, 50.3},
		"qwen3.5-9b": {32768, 17408, 9216, 50.3}, "qwen3.5-35b-a3b": {20480, 10880, 5760, 62.8},
	} {
		for i, kv := range []string{"f16", "q8_0", "q4_0"} {
			use := layout.Need(known(t, name), fit.Settings{Context: 1024, KV: kv}).RAM
			assert.EqualValues(t, want[i], use.Cache/1024, name)
			assert.InDelta(t, want[3], float64(use.State)/mib, 0.1, name)
		}
	}
	for _, entry := range models.Catalogue() {
		shape := known(t, entry.Name)
		assert.Equal(t, entry.Kind == models.Embedding, shape.Embedder)
		if strings.HasPrefix(entry.Name, "qwen") {
			assert.InEpsilon(t, entry.Bytes, shape.Bytes(), 0.02, entry.Name)
		}
		design, ok := modeltest.Designs()[entry.Name]
		if !ok {
			continue
		}
		read, err := fit.Read(modeltest.Hollow(t, design))
		require.NoError(t, err)
		set := fit.Settings{GPULayers: 9, Context: 4096, KV: "q8_0"}
		a, b := machine(0, 0).Need(shape, set), machine(0, 0).Need(read, set)
		assert.Equal(t, []int64{b.GPU.Cache, b.GPU.State, b.RAM.Cache, b.RAM.Logits}, []int64{a.GPU.Cache, a.GPU.State, a.RAM.Cache, a.RAM.Logits}, entry.Name)
		// A Q4_K_M file keeps some tensors at more bits than the design's plain Q4_K.
		tolerance := map[bool]float64{true: 0.01, false: 0.13}[shape.Quantization == "Q8_0"]
		assert.InEpsilon(t, read.Bytes(), shape.Bytes(), tolerance, entry.Name)
	}
}

func TestTheModelOnOfferFitsWhollyOnItsCard(t *testing.T) {
	for _, vram := range []float64{4, 6, 8, 12, 16, 24} {
		name := models.Suggest(uint64(vram*gib), 32*gib).Name
		got := plan(t, machine(vram, 32), name, fit.Wishes{})
		assert.Equal(t, []int{known(t, name).AllLayers(), 0}, []int{got.GPULayers, got.CPUExpertLayers}, "%s in %v GiB", name, vram)
	}
}

func TestEveryPlanGrantsItsWishesAndLeavesTheHeadroom(t *testing.T) {
	random, catalogue := rand.New(rand.NewPCG(9, 4)), models.Catalogue()[:9]
	for range 1500 {
		shape := known(t, catalogue[random.IntN(len(catalogue))].Name)
		p := machine(float64(random.IntN(5))*random.Float64()*6, 1+random.Float64()*32)
		p.Shared = random.IntN(5) == 0
		other := plan(t, p, "smol-360m", fit.Wishes{}).Need
		if random.IntN(2) == 0 {
			other = fit.Need{}
		}
		p = p.Beside(other)
		w := fit.Wishes{Context: random.IntN(2) * (512 + random.IntN(shape.Context-512)), KV: []string{"", "", "f16", "q8_0", "q4_0"}[random.IntN(5)]}
		if random.IntN(3) == 0 {
			w.GPULayers = new(random.IntN(50))
		}
		got, err := p.Plan(shape, w)
		require.NoError(t, err)
		require.True(t, (w.Context == 0 || got.Context == w.Context) && (w.KV == "" || got.KV == w.KV), "%+v gave %+v", w, got)
		if w.GPULayers != nil && p.VRAM > 0 {
			require.Equal(t, min(*w.GPULayers, shape.AllLayers()), got.GPULayers)
		}
		if !got.Fits() {
			var ok bool
			if got, ok = p.Instead(shape, w); !ok {
				continue
			}
		}
		vram, ram := got.GPU.Total()+other.GPU.Total(), got.RAM.Total()+other.RAM.Total()
		if p.Shared {
			ram += vram
		}
		require.True(t, got.GPULayers == 0 || vram <= p.VRAM-gib, "%+v in %+v", got, p)
		require.LessOrEqual(t, ram, p.RAM-gib)
	}
}

func TestWhatWouldFitKeepsTheLongestContext(t *testing.T) {
	p, shape := machine(12, 32), known(t, "qwen3.5-9b")
	w := fit.Wishes{Context: 262144, KV: "f16", GPULayers: new(33)}
	assert.Positive(t, plan(t, p, "qwen3.5-9b", w).ShortVRAM)
	other, ok := p.Instead(shape, w)
	require.True(t, ok)
	assert.Equal(t, 33, other.GPULayers)
	other.Context += 1024
	assert.False(t, p.Price(shape, other.Settings).Fits())
}

func TestAContextOrCacheThatCannotBeIsRefused(t *testing.T) {
	p, odd := machine(12, 32), known(t, "smol-360m")
	odd.KeySize = 80
	p.Lacks = map[string][]int{"q8_0": {256}}
	for want, c := range map[string]struct {
		fit.Shape
		fit.Wishes
	}{
		"8193 tokens is beyond its own 8192": {known(t, "smol-360m"), fit.Wishes{Context: 8193}},
		"its heads have 80":                  {odd, fit.Wishes{KV: "q4_0"}},
		"back end lacks a q8_0":              {known(t, "qwen3.5-9b"), fit.Wishes{KV: "q8_0"}},
		"not f16":                            {odd, fit.Wishes{KV: "q5_1"}},
	} {
		_, err := p.Plan(c.Shape, c.Wishes)
		require.ErrorIs(t, err, fit.ErrSetting, want)
		assert.ErrorContains(t, err, want)
	}
	assert.Equal(t, "f16", plan(t, p, "qwen3.5-35b-a3b", fit.Wishes{}).KV, "the planner never chooses what is lacking")
	assert.Equal(t, "q8_0", plan(t, p, "qwen3.5-9b", fit.Wishes{KV: "q8_0", GPULayers: new(0)}).KV, "the CPU has every type")
}

func TestAHeaderWithImpossibleNumbersIsDamaged(t *testing.T) {
	for key, value := range map[string]int{"block_count": 4000, "embedding_length": 1<<32 - 1, "context_length": 0} {
		numbers := map[string]int{"block_count": 2, "embedding_length": 64, "context_length": 512}
		numbers[key] = value
		fields := []gguf.Field{{Key: "general.architecture", Value: "llama"}}
		for key, n := range numbers {
			fields = append(fields, gguf.Field{Key: "llama." + key, Value: n})
		}
		file, err := os.Create(filepath.Join(t.TempDir(), "odd.gguf"))
		require.NoError(t, err)
		require.NoError(t, gguf.Write(file, fields, []gguf.Tensor{{Name: "blk.7.x", Shape: []int{8}, Row: func(int, []float32) error { return nil }}}))
		require.NoError(t, file.Close())
		_, err = fit.Read(file.Name())
		assert.ErrorContains(t, err, "is damaged", key)
	}
}
