package api

// MemoryPlan says where the models go and what they take, in bytes. `model fit` prints it too.
type MemoryPlan struct {
	Fits bool `json:"fits"`
	// Placement is that of the game's model. The two totals are of all Models.
	Placement
	VRAMBytes int64         `json:"vram_bytes"`
	RAMBytes  int64         `json:"ram_bytes"`
	Models    []ModelMemory `json:"models"`

	ShortVRAM int64        `json:"short_vram_bytes"`
	ShortRAM  int64        `json:"short_ram_bytes"`
	FitsAlone bool         `json:"fits_alone" doc:"The game's model fits without the other chat models"`
	Instead   *Alternative `json:"instead,omitempty"`

	Model        string      `json:"model"`
	Quantization string      `json:"quantization"`
	Smaller      []ModelCopy `json:"smaller" doc:"The smaller copies that can be made of it"`
	Layers       int         `json:"layers" doc:"The output counts as one"`
	Mixture      bool        `json:"mixture"`
	MaxCtx       int         `json:"max_ctx"`
	KVTypes      []string    `json:"kv_types"`

	GPU      string `json:"gpu"`
	VRAM     int64  `json:"vram_free_bytes" doc:"0 without a GPU"`
	RAM      int64  `json:"ram_total_bytes" doc:"0 is unknown"`
	Shared   bool   `json:"shared" doc:"The GPU takes its memory from RAM"`
	Headroom int64  `json:"headroom_bytes"`
}

// ModelCopy is a model in another quantization, and the name that it has once it is made.
type ModelCopy struct {
	Type string `json:"type"`
	Name string `json:"name"`
}

// Placement is where a model's layers go and how much it can read.
type Placement struct {
	GPULayers       int    `json:"gpu_layers"`
	CPUExpertLayers int    `json:"cpu_expert_layers"`
	Ctx             int    `json:"ctx"`
	KV              string `json:"kv"`
}

// ModelMemory is one model's part of a plan.
type ModelMemory struct {
	Name string `json:"name"`
	Role string `json:"role" enum:"game,narrator,stage,embedder"`
	Placement
	VRAM MemoryUse `json:"vram"`
	RAM  MemoryUse `json:"ram"`
}

// MemoryUse is what a model takes of one kind of memory.
type MemoryUse struct {
	Weights int64 `json:"weights"`
	Cache   int64 `json:"kv_cache"`
	State   int64 `json:"recurrent_state"`
	Work    int64 `json:"work"`
}

// Total adds the parts up.
func (u MemoryUse) Total() int64 { return u.Weights + u.Cache + u.State + u.Work }

// Alternative is what would fit in place of a plan that does not.
type Alternative struct {
	Model string `json:"model"`
	Placement
	// About words the placement for the terminal.
	About string `json:"-"`
}
