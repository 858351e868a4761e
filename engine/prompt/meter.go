package prompt

import (
	"context"
	"strings"
	"sync"
	"time"

	"talekeep/inference"
)

// Meter counts tokens as one model does, so that a budget holds as much Russian or Chinese as
// really fits it. A nil Meter estimates, as Tokens does. It is safe for concurrent use, but not
// from inside that model's onText, where the count would wait for the answer to end.
type Meter struct {
	model inference.Model

	mu    sync.Mutex
	known map[string]int
	// failed is set once the model could not count. The call that needs it will say why.
	failed bool
}

// NewMeter remembers every text that it counts, so it is for one turn.
func NewMeter(model inference.Model) *Meter { return &Meter{model: model, known: map[string]int{}} }

// Tokens returns how many tokens a text takes.
func (m *Meter) Tokens(text string) int {
	if m == nil || text == "" {
		return Tokens(text)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if n, known := m.known[text]; known {
		return n
	}
	if !m.failed {
		// A count takes under a millisecond, unless it is queued behind another world's answer.
		const patience = 10 * time.Second
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		counts, err := m.model.Count(ctx, []string{text})
		if m.failed = err != nil; !m.failed {
			m.known[text] = counts[0]
			return counts[0]
		}
	}
	return Tokens(text)
}

// Clip returns the whole sentences of text that fit a budget of tokens, or the
// start of the first if even that is too long.
func (m *Meter) Clip(text string, tokens int) string {
	// A budget that is what another clip left over can be below zero: a cut by runes may overshoot.
	tokens = max(tokens, 0)
	if m.Tokens(text) <= tokens {
		return text
	}
	var kept strings.Builder
	left := tokens
	for _, sentence := range Sentences(text) {
		if left -= m.Tokens(sentence); left < 0 {
			break
		}
		kept.WriteString(sentence)
	}
	if kept.Len() > 0 {
		return strings.TrimSpace(kept.String())
	}
	runes := []rune(text)
	return string(runes[:len(runes)*tokens/m.Tokens(text)]) + "…"
}
