package engine_test

import (
	"context"
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/inference"
	"talekeep/inference/worker"
	"talekeep/models/modeltest"
)

// llamaModels runs a GGUF file through llama.cpp.
type llamaModels struct{ inference.Model }

func (m llamaModels) Chat(context.Context) (inference.Model, error)        { return m.Model, nil }
func (m llamaModels) Narrator(context.Context) (inference.Model, error)    { return m.Model, nil }
func (m llamaModels) Embedder(context.Context) (inference.Embedder, error) { return nil, nil }

func runModel(t testing.TB, path string) llamaModels {
	threads, _ := strconv.Atoi(os.Getenv("TALEKEEP_THREADS")) // Unset, it is every core.
	model, err := worker.Start(t.Context(), worker.Options{Path: path, Runtime: modeltest.Runtime(t), Threads: threads})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, model.Close()) })
	return llamaModels{model}
}

func TestMain(m *testing.M) {
	worker.Main()
	os.Exit(m.Run())
}

func TestRandomWeightsCannotBreakAGame(t *testing.T) {
	models := runModel(t, modeltest.Hybrid(t))
	for ruleset, turns := range map[string]int{"freeform": 30, "coc7": 10, "d20": 10} {
		playAtRandom(t, start(t, models, engine.NewWorld{Ruleset: ruleset}), turns)
	}
}

func TestStorytellerReusesMostOfItsPrompts(t *testing.T) {
	g := start(t, runModel(t, modeltest.Trained(t)), engine.NewWorld{})
	for i, line := range []string{"I ask the mayor what is wrong.", "I go to the Quay.", "I ask Sula about the bell.", "I leap across to the farthest boat.", "I ask Sula about her family."} {
		var total, reused int
		for _, stage := range act(t, g, line).Stages {
			total, reused = total+stage.PromptTokens, reused+stage.ReusedTokens
			assert.LessOrEqual(t, stage.PromptTokens, 3500)
		}
		t.Logf("turn %d reuses %d of %d tokens", i+1, reused, total)
		if i >= 2 {
			assert.GreaterOrEqual(t, 100*reused/total, 80, line)
		}
	}
}
