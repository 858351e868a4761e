package judge

import (
	"cmp"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/agent"
	"talekeep/engine/trace"
	"talekeep/inference/worker"
)

func TestMain(m *testing.M) {
	worker.Main()
	os.Exit(m.Run())
}

// tally counts the hits among some cases.
type tally struct{ hits, of int }

func (c *tally) add(hit bool) {
	c.of++
	if hit {
		c.hits++
	}
}

func (c tally) share() float64 { return float64(c.hits) / float64(c.of) }

type figures struct{ risky, argued, everyday, fitting tally }

// evaluate rules on every case, and logs the figures and the misses.
func evaluate(t *testing.T, j Judge, all []Case) figures {
	var f figures
	var evaluated, whole int
	for _, c := range all {
		j.Agent.Log = &trace.Log{}
		verdict, err := j.Rule(t.Context(), c.Action, systems[c.System])
		require.NoError(t, err)
		due, fits := c.Fitting != nil, slices.Contains(c.Fitting, verdict.Check)
		if due {
			f.risky.add(verdict.Roll)
			f.fitting.add(fits)
		} else {
			f.everyday.add(verdict.Roll)
		}
		if due && c.Argues {
			f.argued.add(verdict.Roll)
		}
		if due != verdict.Roll || due && !fits {
			t.Logf("%s: %+v for %q", c.System, verdict, Neutral(c.Action))
		}
		for _, call := range j.Agent.Log.Calls {
			evaluated, whole = evaluated+call.PromptTokens-call.ReusedTokens, whole+call.PromptTokens
		}
	}
	t.Logf("%+v; %d of %d prompt tokens evaluated in %d rulings", f, evaluated, whole, len(all))
	return f
}

func TestARealModelMeetsTheTargets(t *testing.T) {
	modelPath, embedderPath := os.Getenv("TALEKEEP_EVAL_MODEL"), os.Getenv("TALEKEEP_TEST_EMBEDDER")
	if modelPath == "" || embedderPath == "" {
		t.Skip("set TALEKEEP_EVAL_MODEL and TALEKEEP_TEST_EMBEDDER to GGUF files, and TALEKEEP_RUNTIME")
	}
	model, err := worker.Start(t.Context(), worker.Options{Path: modelPath, Context: 2048})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, model.Close()) })
	embedder, err := worker.StartEmbedder(t.Context(), worker.Options{Path: embedderPath})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, embedder.Close()) })

	j := Judge{Agent: &agent.Agent{Model: model}, Embedder: embedder, Cache: NewCache(t.TempDir())}
	f := evaluate(t, j, cases(t, cmp.Or(os.Getenv("TALEKEEP_EVAL_CASES"), "heldout")))
	assert.GreaterOrEqual(t, f.risky.share(), 0.9, "rolls on risky actions")
	assert.GreaterOrEqual(t, f.argued.share(), 0.9, "rolls when the player argues")
	assert.LessOrEqual(t, f.everyday.share(), 0.25, "rolls on everyday actions")
	assert.GreaterOrEqual(t, f.fitting.share(), 0.8, "fitting skills")
}
