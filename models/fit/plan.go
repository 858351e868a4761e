package fit

import (
	"cmp"
	"slices"

	"talekeep/engine/locale"
)

// Headroom is left free, of graphics memory and of RAM. When a card is full, Windows spills to
// RAM without a word and runs ten times slower.
const Headroom = 1 << 30

// The contexts that the planner chooses among. A turn needs LeastContext.
const (
	LeastContext = 4096
	smallContext = 8192
	// cpuContext holds a long story beside what the reader, the judge and the check always start with.
	cpuContext = 16384
	gpuContext = 32768
)

// ErrSetting marks a wish that no amount of memory would grant. Its words follow the model's name.
var ErrSetting = locale.Errorf("error.model.setting")

// Machine is the memory at hand, in bytes.
type Machine struct {
	// VRAM is what the GPU has free, and 0 without a GPU. A RAM of 0 is unknown, and sets no limit.
	VRAM, RAM int64
	// Shared means that the GPU takes its memory from RAM.
	Shared bool
	// Integrated marks a GPU inside the processor, other than a Mac's. It gets layers only if they are wished for:
	// it is seldom much faster than the cores beside it, and its drivers are the likeliest to compute wrongly.
	Integrated bool
	// Lacks lists by KV type the head sizes that the GPU's back end cannot attend with.
	Lacks map[string][]int
}

// Planner plans one model after another for a machine.
type Planner struct {
	Layout
	Machine
	// takenVRAM and takenRAM are what the models planned before hold.
	takenVRAM, takenRAM int64
}

// Beside returns a planner for the memory that another model leaves.
func (p Planner) Beside(other Need) Planner {
	p.takenVRAM, p.takenRAM = p.takenVRAM+other.GPU.Total(), p.takenRAM+p.ramOf(other)
	return p
}

func (p Planner) ramOf(n Need) int64 {
	if p.Shared {
		return n.RAM.Total() + n.GPU.Total()
	}
	return n.RAM.Total()
}

// Wishes are the settings that the player has fixed. The planner chooses the others.
type Wishes struct {
	GPULayers, CPUExpertLayers *int
	Context                    int
	KV                         string
}

// Plan is settings with their cost.
type Plan struct {
	Settings
	Need
	// ShortVRAM and ShortRAM are the bytes that are missing, headroom included.
	ShortVRAM, ShortRAM int64
}

// Fits reports that nothing is missing.
func (p Plan) Fits() bool { return p.ShortVRAM == 0 && p.ShortRAM == 0 }

// Price returns the plan of exactly these settings.
func (p Planner) Price(s Shape, set Settings) Plan {
	plan := Plan{Settings: set, Need: p.Need(s, set)}
	if set.GPULayers > 0 {
		plan.ShortVRAM = max(0, p.takenVRAM+plan.GPU.Total()+Headroom-p.VRAM)
	}
	if p.RAM > 0 {
		plan.ShortRAM = max(0, p.takenRAM+p.ramOf(plan.Need)+Headroom-p.RAM)
	}
	return plan
}

// Plan returns the best plan that grants the wishes, or if none fits the one that comes nearest.
//
// Speed comes first: every layer on the GPU, at the longest context that allows it, with a
// mixture's experts moved to RAM rather than its context cut. Failing that, as many layers as fit
// beside a short context.
func (p Planner) Plan(s Shape, w Wishes) (Plan, error) {
	if s.Embedder {
		return p.Price(s, Settings{Context: min(p.EmbedWindow, s.Context), KV: F16}), nil
	}
	if w.Context > s.Context {
		return Plan{}, locale.Errorf("error.model.context", ErrSetting, w.Context, s.Context)
	}
	most, least := s.AllLayers(), 0
	if p.VRAM == 0 || p.Integrated && w.GPULayers == nil {
		most = 0
	} else if w.GPULayers != nil {
		most = min(most, *w.GPULayers)
		least = most
	}
	if w.KV != "" {
		if err := p.checkKV(s, w.KV, most > 0); err != nil {
			return Plan{}, err
		}
	}
	type rung struct {
		context int
		kv      string
		whole   bool
	}
	var nearest *Plan
	for i, r := range []rung{
		{gpuContext, F16, true}, {gpuContext, Q8, true}, {gpuContext / 2, Q8, true}, {smallContext, Q8, true},
		{cpuContext, F16, false}, {smallContext, F16, false}, {LeastContext, F16, false}, {LeastContext, Q8, false}, {LeastContext, Q4, false},
	} {
		if r.whole && most < s.AllLayers() {
			continue
		}
		set := Settings{Context: cmp.Or(w.Context, min(r.context, s.Context)), KV: cmp.Or(w.KV, r.kv)}
		if p.checkKV(s, set.KV, most > 0) != nil {
			set.KV = F16
		}
		fewest := least
		if r.whole {
			fewest = most
		}
		// An exact cache is not worth sending experts to RAM for.
		plan := p.place(s, set, most, fewest, w.CPUExpertLayers, i > 0)
		if plan.Fits() {
			return plan, nil
		}
		if nearest == nil || plan.ShortVRAM+plan.ShortRAM < nearest.ShortVRAM+nearest.ShortRAM {
			nearest = &plan
		}
	}
	return *nearest, nil
}

// place gives up experts, and then layers, until the GPU can hold the rest.
func (p Planner) place(s Shape, set Settings, most, fewest int, experts *int, moveExperts bool) Plan {
	set.GPULayers = most
	if experts != nil && s.Mixture() {
		set.CPUExpertLayers = min(*experts, len(s.Layers))
	}
	for {
		if set.GPULayers == 0 {
			set.CPUExpertLayers = 0
		}
		switch plan := p.Price(s, set); {
		case plan.ShortVRAM == 0:
			return plan
		case moveExperts && experts == nil && set.CPUExpertLayers < len(s.Layers) && s.Mixture():
			set.CPUExpertLayers++
		case set.GPULayers > fewest:
			set.GPULayers--
		default:
			return plan
		}
	}
}

// KVTypes lists the types of cache that a model can have, on the GPU or on the CPU alone.
func (p Planner) KVTypes(s Shape, onGPU bool) []string {
	return slices.DeleteFunc([]string{F16, Q8, Q4}, func(kv string) bool { return p.checkKV(s, kv, onGPU) != nil })
}

func (p Planner) checkKV(s Shape, kv string, onGPU bool) error {
	switch {
	case blockBytes(kv) == 0:
		return locale.Errorf("error.model.kv_type", ErrSetting, locale.Quote(kv))
	case kv == F16:
		return nil
	case s.KeySize%block != 0 || s.ValueSize%block != 0:
		return locale.Errorf("error.model.kv_heads", ErrSetting, kv, block, s.KeySize)
	case onGPU && slices.Contains(p.Lacks[kv], s.KeySize):
		return locale.Errorf("error.model.kv_gpu", ErrSetting, kv, s.KeySize)
	}
	return nil
}

// Instead returns a plan that fits and gives up as few of the wishes as it can: some of the
// context, or else the placement, then both, and at last all of them.
func (p Planner) Instead(s Shape, w Wishes) (Plan, bool) {
	const step = 1024
	fitting := func(w Wishes) (Plan, bool) {
		plan, err := p.Plan(s, w)
		return plan, err == nil && plan.Fits()
	}
	for _, w := range []Wishes{w, {Context: w.Context, KV: w.KV}, {}} {
		if plan, ok := fitting(w); ok {
			return plan, true
		}
		// Memory grows with the context, so the longest that fits can be found by halving.
		var longest Plan
		for low, high := LeastContext/step, w.Context/step; low <= high; {
			middle := (low + high) / 2
			w.Context = middle * step
			if plan, ok := fitting(w); ok {
				longest, low = plan, middle+1
			} else {
				high = middle - 1
			}
		}
		if longest.Context > 0 {
			return longest, true
		}
	}
	return Plan{}, false
}
