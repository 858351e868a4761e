package bench

import (
	"context"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/enginetest"
	"talekeep/engine/gathering"
	"talekeep/engine/intake"
	"talekeep/engine/pipeline"
	"talekeep/inference"
	"talekeep/inference/worker"
	"talekeep/models/modeltest"
)

// deeds are one for each of the four heroes of the party's adventure.
var deeds = []struct{ seat, text, call string }{
	{"dorna", "I ask Maud who was last seen near the well.", "talk(Reeve Maud)"},
	{"pip", "I look closely at the rim of the well for marks.", "examine(Dry Well)"},
	{"oswin", "I ask Greta how the barley stands.", "talk(Greta)"},
	{"sefa", "I ask Wick what he has heard on the road.", "talk(Wick)"},
}

// steady lets a model write its reading and then takes the deed's own call, so that every model plays the same turns.
type steady struct{ inference.Model }

func (m steady) Generate(ctx context.Context, requests []inference.Request, onText func(int, string)) ([]inference.Response, error) {
	responses, err := m.Model.Generate(ctx, requests, onText)
	for i := range responses {
		for _, deed := range deeds {
			if enginetest.Offered(requests[i]) != nil && strings.Contains(enginetest.Task(requests[i]), deed.text) {
				responses[i].Text = enginetest.Steps(deed.call)
			}
		}
	}
	return responses, err
}

// BenchmarkRound times, on the model in TALEKEEP_TEST_MODEL, the Quick turn of one player and the round of four, each from a world
// that is as warm as it gets while they type. It reports the round's cost over the turn's in two ways: "all-at-once" has all four
// actions arrive together and counts everything up to the end of the notes, and "last-to-act" counts the wait from the last action on.
func BenchmarkRound(b *testing.B) {
	path := os.Getenv("TALEKEEP_TEST_MODEL")
	if path == "" {
		b.Skip("TALEKEEP_TEST_MODEL names no model")
	}
	model, err := worker.Start(b.Context(), worker.Options{Path: path, Runtime: modeltest.Runtime(b), Context: 16384})
	require.NoError(b, err)
	defer model.Close()
	recorded := &recorder{Model: steady{model}}
	var solo, together, staggered timing
	for b.Loop() {
		// The one player takes each of the four actions in turn, so that neither side has the easier ones.
		one := sit(b, recorded, 1)
		for _, deed := range deeds {
			solo.add(one, func() {}, func() {
				_, err := one.Play.Do(b.Context(), deed.text, nil)
				require.NoError(b, err)
			})
		}
		require.NoError(b, one.Close())
		four := sit(b, recorded, len(deeds))
		together.add(four, func() {}, func() { four.send(0, len(deeds)) })
		staggered.add(four, func() { four.send(0, len(deeds)-1) }, func() { four.send(len(deeds)-1, len(deeds)) })
		require.NoError(b, four.Close())
	}
	turns := float64(len(deeds))
	b.ReportMetric(solo.whole.Seconds()/turns/float64(b.N), "s/turn")
	b.ReportMetric(together.whole.Seconds()/float64(b.N), "s/round")
	b.ReportMetric(turns*float64(together.whole)/float64(solo.whole), "all-at-once")
	b.ReportMetric(turns*float64(staggered.wait)/float64(solo.wait), "last-to-act")
	b.ReportMetric(turns*float64(together.Evaluated)/float64(solo.Evaluated), "tokens-read")
	b.ReportMetric(turns*float64(together.Output)/float64(solo.Output), "tokens-written")
	b.Logf("four turns of one: %+v\nround: %+v\nstaggered round: %+v", solo.stages, together.stages, staggered.stages)
}

// sitting is a story that has begun.
type sitting struct {
	*engine.Game
	b        *testing.B
	recorded *recorder
	turn     int
}

func sit(b *testing.B, recorded *recorder, seats int) *sitting {
	e := engineOf(b.TempDir(), recorded, nil)
	_, err := e.Create(b.Context(), "w", engine.NewWorld{Pack: "party", Preset: pipeline.Quick, Seed: new(uint64(1))})
	require.NoError(b, err)
	g, err := e.Open("w")
	require.NoError(b, err)
	for _, deed := range deeds[1:seats] {
		_, err := g.Friends.Seat(b.Context(), intake.Sitter{Character: deed.seat})
		require.NoError(b, err)
	}
	if seats > 1 {
		require.NoError(b, g.Friends.Open("127.0.0.1:0"))
	}
	_, err = g.Play.Begin(b.Context(), nil)
	require.NoError(b, err)
	return &sitting{Game: g, b: b, recorded: recorded}
}

// send sends some of the deeds, and does all the work that they make.
func (s *sitting) send(from, to int) {
	for _, deed := range deeds[from:to] {
		require.NoError(s.b, s.Friends.Send(s.b.Context(), deed.seat, gathering.Line{ID: strconv.Itoa(s.turn), Text: deed.text}))
	}
	for s.Friends.HasWork() {
		_, err := s.Friends.Step(s.b.Context(), nil)
		require.NoError(s.b, err)
	}
}

// timing sums the time until a turn is committed, the same with its background stages, and its tokens.
type timing struct {
	Cost
	wait, whole time.Duration
	stages      map[string]Cost
}

// add times one turn. What comes ahead of it is done before the clock starts.
func (t *timing) add(s *sitting, ahead, play func()) {
	b := s.b
	_, err := prepared(b.Context(), s.Game, s.recorded)
	require.NoError(b, err)
	s.turn++
	ahead()
	start := time.Now()
	play()
	wait := time.Since(start)
	// Reading the recap waits for the turn's notes, and not for the warming of the next.
	_, err = s.Memories.Recap()
	require.NoError(b, err)
	t.wait, t.whole = t.wait+wait, t.whole+time.Since(start)
	settled, err := s.Play.Settle(b.Context())
	require.NoError(b, err)
	require.Equal(b, s.turn, settled.Turn)
	if t.stages == nil {
		t.stages = map[string]Cost{}
	}
	for _, call := range settled.Stages {
		stage := t.stages[call.Stage]
		for _, cost := range []*Cost{&t.Cost, &stage} {
			cost.MS, cost.Evaluated, cost.Output = cost.MS+call.MS, cost.Evaluated+call.PromptTokens-call.ReusedTokens, cost.Output+call.OutputTokens
		}
		t.stages[call.Stage] = stage
	}
}
