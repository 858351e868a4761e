package turn

import (
	"talekeep/engine/agent"
	"talekeep/engine/rules"
	"talekeep/inference"
)

// Watch is how a turn is followed from outside.
type Watch struct {
	// Listen may be nil.
	Listen func(Event)
}

// Event reports progress within a turn. Nothing in it is final until the turn commits.
type Event struct {
	// Type is "stage", "roll", "text", or "reset", which discards the text so far.
	Type  string      `json:"type"`
	Stage string      `json:"stage,omitempty"`
	Text  string      `json:"text,omitempty"`
	Roll  *rules.Roll `json:"roll,omitempty"`
}

func (t *turn) emit(event Event) {
	if t.Listen != nil {
		t.Listen(event)
	}
}

func (t *turn) newAgent(model inference.Model, seed uint32) *agent.Agent {
	return &agent.Agent{Model: model, Log: t.log, Seed: seed}
}
