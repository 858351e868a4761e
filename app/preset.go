package main

import (
	"talekeep/engine/turn"
	"talekeep/models"
)

// slowOnCPU is the architecture of smol-3b, under whatever name its file has. It is larger than any
// model that models.Suggest gives a processor, where a full turn of about ten calls is too slow.
const slowOnCPU = "smollm3"

// startingPreset returns the preset of a new world whose player chose none, or "" to leave that to
// the ruleset. It starts no model.
func (l *loader) startingPreset() string {
	path, _ := l.chatPath() // a missing or bad model is reported when a turn needs it
	if info, _ := models.Inspect(path); info.Architecture != slowOnCPU {
		return ""
	}
	if t, _ := l.chosen(); t.cpuOnly() || l.Machine().GPU == "" {
		return turn.Quick
	}
	return ""
}

// startingPreset leaves a world that an endpoint runs to its ruleset.
func (p *providers) startingPreset() string {
	if model, _ := p.inUse(); model != nil {
		return ""
	}
	return p.loader.startingPreset()
}
