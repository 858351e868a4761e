// Package trace owns the record of every model call: what was asked, what came
// back, what it cost and why the decision fell as it did.
package trace

// Cost is the part of a call that a turn object reports.
type Cost struct {
	Stage        string `json:"stage"`
	MS           int64  `json:"ms"`
	PromptTokens int    `json:"prompt_tokens"`
	ReusedTokens int    `json:"reused_tokens"`
	OutputTokens int    `json:"output_tokens"`
	// Fallback reports that the answer was unusable and no retry was left.
	Fallback bool `json:"fallback"`
}

// Call is one request to the model.
type Call struct {
	Cost
	// Entity is the id of the character or object that the call was made for, if any.
	Entity   string `json:"entity"`
	Prompt   string `json:"prompt"`
	Thinking string `json:"thinking"`
	Output   string `json:"output"`
	// Reason says what code made of the answer, or why it refused it.
	Reason string  `json:"reason,omitempty"`
	Scores []Score `json:"scores,omitempty"`
	// Included says why each lore entry, passage or memory is in the prompt.
	Included []Inclusion `json:"included,omitempty"`
}

// Score is the weight that one option of a choice received.
type Score struct {
	Option string  `json:"option"`
	Score  float64 `json:"score"`
}

// Inclusion is one retrieved piece of a prompt.
type Inclusion struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Why  string `json:"why"`
}

// Log is the calls of one turn, in order.
type Log struct{ Calls []*Call }

// Costs returns the cost of each call.
func (l *Log) Costs() []Cost {
	costs := make([]Cost, len(l.Calls))
	for i, call := range l.Calls {
		costs[i] = call.Cost
	}
	return costs
}
