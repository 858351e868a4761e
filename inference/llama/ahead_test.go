package llama

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"talekeep/inference"
)

// lookAhead warms some system texts in one call, and returns how many tokens of each are held, and how many of all were evaluated.
func lookAhead(t *testing.T, m *Model, texts ...string) (held []int, evaluated int) {
	requests := make([]inference.Request, len(texts))
	for i, text := range texts {
		requests[i] = ask(text, "")
		requests[i].MaxTokens, requests[i].Ahead = 0, true
	}
	for _, r := range generate(t, m, requests...) {
		held, evaluated = append(held, r.PromptTokens), evaluated+r.PromptTokens-r.ReusedTokens
	}
	return held, evaluated
}

func numbered(n int, text string) (texts []string) {
	for i := range n {
		texts = append(texts, fmt.Sprint(i, text))
	}
	return texts
}

func TestAFixedPromptOutlastsTheScenesOfTurnsThatDoNotUseIt(t *testing.T) {
	eachModel(t, 4096, func(t *testing.T, m *Model) {
		const scenes = 4
		for turn := range 4 {
			texts := append(numbered(scenes, fmt.Sprint(" is a scene of turn ", turn)), numbered(maxAnchors, " is fixed")...)
			held, evaluated := lookAhead(t, m, texts...)
			assert.Positive(t, held[maxAnchors-freeAnchors-1])
			assert.Zero(t, held[maxAnchors-freeAnchors], "what has no room is not evaluated only to be lost")
			if turn > 0 {
				assert.Equal(t, held[0]+held[1]+held[2]+held[3], evaluated, turn)
			}
			for _, text := range append(texts[:scenes], numbered(8, fmt.Sprint(" is made during turn ", turn))...) {
				generate(t, m, ask(text, "Go."))
			}
		}
	})
}

func TestInASmallContextTheWorthiestPromptsAreKept(t *testing.T) {
	eachModel(t, 1024, func(t *testing.T, m *Model) {
		long := func(tokens int) string { return strings.Repeat(" again", tokens/len(m.vocab.plain(" again"))) }
		texts := []string{"reading" + long(300), "huge" + long(2000), "history" + long(300), "rare" + long(300)}
		held, _ := lookAhead(t, m, texts...)
		assert.Equal(t, []bool{true, false, true, false}, []bool{held[0] > 0, held[1] > 0, held[2] > 0, held[3] > 0})

		generate(t, m, ask("unforeseen"+long(550), "Go."))
		_, evaluated := lookAhead(t, m, texts...)
		assert.Equal(t, held[2], evaluated, "only the less worthy gave way")
	})
}

func TestAForecastLapsesUnderOtherWork(t *testing.T) {
	eachModel(t, 4096, func(t *testing.T, m *Model) {
		lookAhead(t, m, numbered(maxAnchors, " is for a turn")...)
		var last inference.Response
		for range 5 {
			for _, text := range numbered(10, " is for the map") {
				last = generate(t, m, ask(text, "Go."))[0]
			}
		}
		assert.Positive(t, last.ReusedTokens)
	})
}
