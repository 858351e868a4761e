package host

// Tuning is the game's model and how it runs. The planner chooses what is left out.
type Tuning struct {
	Model           string `json:"model"`
	Ctx             int    `json:"ctx,omitempty"`
	KV              string `json:"kv,omitempty"`
	GPULayers       *int   `json:"gpu_layers,omitempty"`
	CPUExpertLayers *int   `json:"cpu_expert_layers,omitempty"`
	Threads         int    `json:"threads,omitempty"`
}

// TuningPage is the tuning in force, and what it can be changed to.
type TuningPage struct {
	Revision string         `json:"revision"`
	Tuning   Tuning         `json:"tuning"`
	Fixed    []string       `json:"fixed" doc:"The fields that a flag or variable sets for this run"`
	Models   []TunableModel `json:"models"`
	Cores    int            `json:"cores"`
}

// TunableModel is a chat model that is installed or can be fetched.
type TunableModel struct {
	Name      string `json:"name"`
	Installed bool   `json:"installed"`
	Bytes     int64  `json:"bytes"`
}

// Measurement is the speed of the loaded model, in tokens a second.
type Measurement struct {
	Prefill    float64 `json:"prefill"`
	Generation float64 `json:"generation"`
	Model      string  `json:"model"`
	Device     string  `json:"device"`
	Threads    int     `json:"threads" doc:"0 is the default"`
	Placement
}
