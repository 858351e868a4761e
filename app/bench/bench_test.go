package bench

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/inference"
	"talekeep/inference/worker"
	"talekeep/models/modeltest"
)

func TestMain(m *testing.M) {
	worker.Main()
	os.Exit(m.Run())
}

func TestTheStoryIsToldWholeWithFourCharactersPresent(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, tell(t.Context(), dir, inference.Info{Context: 8192}, nil))
	require.NoError(t, withGame(engine.New(dir, seated{}, nil), func(g *engine.Game) error {
		view, err := g.Seat.View()
		require.NoError(t, err)
		assert.Equal(t, 9, view.Turn)
		assert.Len(t, view.People, 4)
		entries, err := g.Seat.Entries(-1, 9)
		past, _ := exchanges()
		for i, entry := range entries {
			assert.Equal(t, past[i].prose, entry.Narration)
		}
		return err
	}))
}

func TestARunComparesTheSameWorkAndLeavesNothing(t *testing.T) {
	path, scratch := modeltest.Hybrid(t), t.TempDir()
	report, err := Run(t.Context(), scratch, Options{
		Rounds: 1, Compare: true, Status: func(string) {},
		Load: func(ctx context.Context) (*worker.Model, error) {
			// In this model's small vocabulary, what a turn starts with has about 20,000 tokens.
			return worker.Start(ctx, worker.Options{Path: path, Runtime: modeltest.Runtime(t), Context: 32768, Threads: 1})
		},
	})
	require.NoError(t, err)
	for _, rate := range []float64{report.Prefill, report.Generation, report.Constrained, report.Bare.Prefill, report.Bare.Generation} {
		assert.Positive(t, rate)
	}
	assert.Equal(t, report.Quick.Evaluated, report.Resumed.Evaluated, "a resumed world is as warm as one that was never closed")
	assert.Less(t, 3*report.Quick.Evaluated, report.Cold.Evaluated)

	played := map[string]Cost{}
	for _, stage := range report.Storyteller.Stages {
		played[stage.Stage] = stage.Cost
	}
	assert.Positive(t, played["reading"].Output)
	assert.Greater(t, report.Quick.Output, played["reading"].Output/2, "the wait for the first word holds a whole reading")
	assert.GreaterOrEqual(t, played["plans"].Calls, 4)
	assert.Less(t, report.Storyteller.FirstWordTokens, report.Quick.Evaluated+played["plans"].Evaluated/2, "the first word does not wait for the bystanders")
	assert.Positive(t, report.Keeper.FirstWordTokens)
	assert.Positive(t, played[preparing].Evaluated)
	// A call that only warms the cache is not made again.
	for i, stage := range turnOf(slices.DeleteFunc(slices.Clone(report.Calls), func(c Call) bool { return c.Warms })).Stages {
		assert.Equal(t, stage.Prompt, report.Plain.Stages[i].Evaluated, stage.Stage)
	}
	assert.InEpsilon(t, report.Storyteller.Output, report.Plain.Output, 0.1)
	assert.Less(t, 4*report.Storyteller.Evaluated, report.Plain.Evaluated)
	for _, call := range report.Calls {
		assert.Equal(t, call.response.Prompt, strings.Join(call.Prompt, ""))
	}
	left, err := os.ReadDir(scratch)
	require.NoError(t, err)
	assert.Empty(t, left)
}
