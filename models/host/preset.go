package host

import (
	"talekeep/models"
)

// quick names the preset with the fewest calls.
const quick = "quick"

// slowOnCPU is the architecture of smol-3b, under whatever name its file has. It is larger than any
// model that models.Suggest gives a processor, where a full turn of about ten calls is too slow.
const slowOnCPU = "smollm3"

// StartingPreset returns the preset of a new world whose player chose none, or "" to leave that to
// the ruleset. It starts no model.
func (l *loader) StartingPreset() string {
	path, _ := l.ChatPath() // a missing or bad model is reported when a turn needs it
	if info, _ := models.Inspect(path); info.Architecture != slowOnCPU {
		return ""
	}
	if t, _ := l.Chosen(); t.cpuOnly() || l.Machine().GPU == "" {
		return quick
	}
	return ""
}

// StartingPreset leaves a world that an endpoint runs to its ruleset.
func (p *Host) StartingPreset() string {
	if model, _ := p.inUse(); model != nil {
		return ""
	}
	return p.loader.StartingPreset()
}
