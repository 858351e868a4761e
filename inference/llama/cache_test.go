package llama

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/inference"
	"talekeep/models/modeltest"
)

// A process can load llama.cpp only once.
var shared struct {
	sync.Once
	runtime *Runtime
	err     error
}

func open(t *testing.T) *Runtime {
	dir := modeltest.Runtime(t)
	shared.Do(func() { shared.runtime, shared.err = Open(dir) })
	require.NoError(t, shared.err)
	return shared.runtime
}

func load(t *testing.T, plan Plan) *Model {
	plan.Threads = 1
	m, err := open(t).Load(plan)
	require.NoError(t, err)
	t.Cleanup(m.Close)
	return m
}

func eachModel(t *testing.T, tokens int, test func(*testing.T, *Model)) {
	for name, path := range map[string]func(testing.TB) string{"hybrid": modeltest.Hybrid, "attention": modeltest.Attention} {
		t.Run(name, func(t *testing.T) { test(t, load(t, Plan{Path: path(t), Context: tokens})) })
	}
}

func say(role inference.Role, text string, anchor bool) inference.Message {
	return inference.Message{Role: role, Parts: []inference.Part{{Text: text, Anchor: anchor}}}
}

func ask(system, task string) inference.Request {
	return inference.Request{Messages: []inference.Message{say(inference.System, system, true), say(inference.User, task, false)}, MaxTokens: 8}
}

func generate(t *testing.T, m *Model, requests ...inference.Request) []inference.Response {
	responses, err := m.Generate(t.Context(), requests, nil)
	require.NoError(t, err)
	return responses
}

// logits runs requests as one wave and returns what follows each prompt.
func logits(t *testing.T, m *Model, requests ...inference.Request) (rows [][]float32, reused []int) {
	rows = make([][]float32, len(requests))
	var jobs []*job
	for i, request := range requests {
		j, err := m.newJob(request, map[segment][]token{}, func(string) {})
		require.NoError(t, err)
		defer j.close()
		j.take = func(row []float32) error {
			rows[i], j.done = slices.Clone(row), true
			reused = append(reused, j.response.ReusedTokens)
			return nil
		}
		jobs = append(jobs, j)
	}
	markShared(jobs)
	wave, err := m.admit(t.Context(), jobs)
	require.NoError(t, err)
	require.Len(t, wave, len(jobs))
	require.NoError(t, m.run(t.Context(), wave))
	m.cache.release()
	return rows, reused
}

// fresh evaluates a request in one piece, in an empty cache.
func fresh(t *testing.T, m *Model, request inference.Request) []float32 {
	m.cache.reset()
	request.Messages = slices.Clone(request.Messages)
	for i, message := range request.Messages {
		request.Messages[i] = say(message.Role, message.Parts[0].Text, false)
	}
	rows, _ := logits(t, m, request)
	return rows[0]
}

func relativeError(got, want []float32) float64 {
	var off, size float64
	for i := range want {
		off += math.Pow(float64(got[i]-want[i]), 2)
		size += math.Pow(float64(want[i]), 2)
	}
	return math.Sqrt(off / size)
}

var rules = strings.Repeat("The game master tells the story of the old dark room. ", 12)

func TestForkedAndFreshLogitsAgree(t *testing.T) {
	eachModel(t, 2048, func(t *testing.T, m *Model) {
		requests := []inference.Request{ask(rules, "Open the door."), ask(rules, "Take the key and look into the night."), ask(rules, "No.")}
		generate(t, m, ask(rules, "Something else first."))
		forked, reused := logits(t, m, requests...)
		assert.Greater(t, slices.Min(reused), 100)
		for i, request := range requests {
			assert.Less(t, relativeError(forked[i], fresh(t, m, request)), 0.02)
			wrong := ask(strings.Repeat("Each player has one secret plan and wants an item. ", 12), request.Messages[1].Parts[0].Text)
			assert.Greater(t, relativeError(forked[i], fresh(t, m, wrong)), 0.2)
		}
	})
}

func TestOneForksSecretNeverReachesAnother(t *testing.T) {
	eachModel(t, 2048, func(t *testing.T, m *Model) {
		// Secrets of one length give batches of one shape, so the others' logits must be identical.
		with := func(secret string) (holder, beside, after []float32) {
			m.cache.reset()
			rows, _ := logits(t, m, ask(rules, "She has the"+strings.Repeat(secret, 9)), ask(rules, "What does he know?"))
			later, _ := logits(t, m, ask(rules, "And now?"))
			return rows[0], rows[1], later[0]
		}
		holder1, beside1, after1 := with(" key")
		holder2, beside2, after2 := with(" door")
		assert.Greater(t, relativeError(holder1, holder2), 0.02)
		assert.Zero(t, relativeError(beside1, beside2))
		assert.Zero(t, relativeError(after1, after2))
	})
}

func TestALongGameKeepsItsAnchors(t *testing.T) {
	eachModel(t, 2048, func(t *testing.T, m *Model) {
		history, kept := []inference.Message{say(inference.System, rules, true)}, 0
		for turn := range 12 {
			stage := func(task string) inference.Request {
				return inference.Request{MaxTokens: 2, Messages: append(slices.Clone(history), inference.Message{Role: inference.User, Parts: []inference.Part{
					{Text: fmt.Sprint("Scene ", turn), Anchor: true}, {Text: " Outcome.", Anchor: true}, {Text: task},
				}})}
			}
			first := generate(t, m, stage(" Rule."))[0]
			assert.GreaterOrEqual(t, first.ReusedTokens, kept, "turn %d", turn)
			kept = generate(t, m, inference.Request{Messages: history})[0].PromptTokens
			assert.Greater(t, generate(t, m, ask(rules, "Who is here?"))[0].ReusedTokens, 100)
			for _, r := range generate(t, m, stage(" Plan."), stage(" Tell.")) {
				assert.Less(t, r.PromptTokens-r.ReusedTokens, 25)
			}
			if turn > 0 {
				history[len(history)-1].Parts[0].Anchor = false
			}
			history = append(history, say(inference.User, fmt.Sprint("I try door ", turn), false), say(inference.Assistant, "It opens.", true))
		}
	})
}

func TestRequestsOfOneCallShareAPrefixWithoutAnAnchor(t *testing.T) {
	eachModel(t, 2048, func(t *testing.T, m *Model) {
		var requests []inference.Request
		for i := range 9 {
			requests = append(requests, ask("Rules.", fmt.Sprint(rules, i)))
		}
		for _, r := range generate(t, m, requests...)[1:] {
			assert.Less(t, r.PromptTokens-r.ReusedTokens, 20)
		}
		assert.Len(t, m.cache.anchors, 1, "only the anchor that was asked for outlives the call")
	})
}

func TestAFullCacheEvictsAndStillAnswersRightly(t *testing.T) {
	eachModel(t, 512, func(t *testing.T, m *Model) {
		var requests []inference.Request
		for i := range 10 {
			request := ask(fmt.Sprint(i%5, rules), fmt.Sprint(i, rules[:100*(i%4)]))
			request.Choices, request.Again = []string{" the door", " the key", " one", " one room"}, true
			requests = append(requests, request)
		}
		for i, crowded := range generate(t, m, requests...) {
			m.cache.reset()
			assert.InDeltaSlice(t, generate(t, m, requests[i])[0].LogProbs, crowded.LogProbs, 0.05)
		}
	})
}

func TestARetryEvaluatesOneTokenAndScoresAsIfFresh(t *testing.T) {
	eachModel(t, 2048, func(t *testing.T, m *Model) {
		var requests []inference.Request
		for i := range 4 {
			requests = append(requests, ask(rules, fmt.Sprint(i, rules[:300-40*i])))
			requests[i].Again = true
		}
		first := generate(t, m, requests...)
		assert.Len(t, m.cache.anchors, 1, "no anchor is spent on a retry")
		retried, reused := logits(t, m, requests[3], requests[1])
		assert.Equal(t, []int{first[3].PromptTokens - 1, first[1].PromptTokens - 1}, reused)

		generate(t, m, ask(rules, "Something else."))
		assert.Empty(t, m.cache.spares)
		assert.Less(t, relativeError(retried[0], fresh(t, m, requests[3])), 0.02)
		assert.Less(t, relativeError(retried[1], fresh(t, m, requests[1])), 0.02)
	})
}

func TestWarmingEvaluatesUpToTheLastAnchor(t *testing.T) {
	eachModel(t, 1024, func(t *testing.T, m *Model) {
		warm := ask(rules, "Ignored.")
		warm.MaxTokens = 0
		first := generate(t, m, warm)[0]
		assert.Zero(t, first.OutputTokens+first.ReusedTokens)
		assert.Equal(t, first.PromptTokens, generate(t, m, ask(rules, "Go."))[0].ReusedTokens)
	})
}

// countdown is cancelled once it has been asked often enough.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestACancelledPrefillStopsAndKeepsItsWork(t *testing.T) {
	eachModel(t, 2048, func(t *testing.T, m *Model) {
		request := ask(strings.Repeat(rules, 5), "Go.")
		_, err := m.Generate(&countdown{t.Context(), 2}, []inference.Request{request}, nil)
		require.ErrorIs(t, err, context.Canceled)
		resumed, reused := logits(t, m, request)
		assert.Equal(t, []int{2 * cpuBatch}, reused)
		assert.Less(t, relativeError(resumed[0], fresh(t, m, request)), 0.02)
	})
}

func TestEveryKVTypeGivesNearlyTheSameLogits(t *testing.T) {
	path := modeltest.Hybrid(t)
	want := fresh(t, load(t, Plan{Path: path, Context: 512}), ask(rules, "Go."))
	for kv, tolerance := range map[string]float64{"q8_0": 0.05, "Q4_0": 0.3} {
		off := relativeError(fresh(t, load(t, Plan{Path: path, Context: 512, KV: kv}), ask(rules, "Go.")), want)
		assert.Positive(t, off)
		assert.Less(t, off, tolerance)
	}
}
