package debug_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/agent"
	"talekeep/engine/debug"
	"talekeep/engine/enginetest"
	"talekeep/engine/enginetest/desktest"
	"talekeep/engine/trace"
	"talekeep/inference"
)

// heron goes on from whatever words the narration begins with.
const heron = " and hear a heron calling over the wet roofs of the town."

func debugWorld(t *testing.T, model *enginetest.Model, preset string) *engine.Game {
	return desktest.Start(t, model, engine.NewWorld{Pack: "one-too-many", Preset: preset})
}

// stepThrough plays a line under the debugger. decide answers each pause; no action is a plain step.
func stepThrough(ctx context.Context, t *testing.T, g *engine.Game, line string, decide func(*debug.LiveTrace) debug.Resumption) error {
	t.Helper()
	var in debug.Inspector
	in.Switch(true)
	listen := func(event engine.Event) {
		if event.Type != "pause" {
			return
		}
		r := decide(in.Look().Turn)
		if r.Pause = event.Pause; r.Action == "" {
			r.Action = "step"
		}
		require.NoError(t, in.Resume(r))
	}
	return g.Debug.Inspect(ctx, &in, listen, func(ctx context.Context) error {
		_, err := g.Play.Do(ctx, line, listen)
		return err
	})
}

func heldStage(live *debug.LiveTrace) string {
	if len(live.Pause.Calls) == 0 {
		return "end"
	}
	return live.Pause.Calls[0].Stage
}

func supplying(answer agent.SuppliedAnswer) debug.Resumption {
	return debug.Resumption{Edits: []debug.CallEdit{{Answer: &answer}}}
}

func callsOfStage(t *testing.T, g *engine.Game, stage string) []trace.Call {
	return slices.DeleteFunc(desktest.LastCalls(t, g), func(call trace.Call) bool { return call.Stage != stage })
}

func TestDebuggerThatOnlyStepsChangesNothing(t *testing.T) {
	const line = "I climb the wall."
	plain, stepped := debugWorld(t, &enginetest.Model{}, "storyteller"), debugWorld(t, &enginetest.Model{}, "storyteller")
	want := desktest.Act(t, plain, line)

	var stages []string
	require.NoError(t, stepThrough(t.Context(), t, stepped, line, func(live *debug.LiveTrace) (r debug.Resumption) {
		stages = append(stages, heldStage(live))
		// Reads that wait for the summary must not wait for the debugger.
		_, err := stepped.Memories.Recap()
		require.NoError(t, err)
		assert.Equal(t, live.Stored, desktest.ViewOf(t, stepped).Turn == 1)
		return r
	}))
	got, err := stepped.Play.Settle(t.Context())
	require.NoError(t, err)
	assert.Subset(t, stages, []string{"reading", "ruling", "plans", "narration", "summary", "end"})
	assert.Equal(t, want.Narration, got.Narration)
	assert.Equal(t, want.Summary, got.Summary)
	assert.Equal(t, desktest.StateText(t, plain), desktest.StateText(t, stepped))
}

func TestDebuggerRedoesAStepWithTheSameDice(t *testing.T) {
	const line = "/check Listen"
	var prompts []string
	model := &enginetest.Model{Script: func(prompt string, r inference.Request) *inference.Response {
		if len(r.Choices) == 0 {
			prompts = append(prompts, prompt)
		}
		return nil
	}}
	g := debugWorld(t, model, "quick")
	var ends []*debug.LiveTrace
	require.NoError(t, stepThrough(t.Context(), t, g, line, func(live *debug.LiveTrace) debug.Resumption {
		if heldStage(live) == "end" {
			if ends = append(ends, live); len(ends) < 3 {
				return debug.Resumption{Action: "redo", Step: live.Calls[0].Step}
			}
			return debug.Resumption{}
		}
		held := live.Pause.Calls[0]
		if held.Stage != "narration" {
			return debug.Resumption{}
		}
		assert.Len(t, live.Rolls, 1)
		assert.Equal(t, len(ends) > 0, held.Earlier != nil)
		if len(ends) != 1 {
			return debug.Resumption{}
		}
		var texts []string
		for _, message := range held.Messages {
			texts = append(texts, message.Text)
		}
		texts[len(texts)-1] += " Mention a heron."
		return debug.Resumption{Edits: []debug.CallEdit{{Messages: texts}}}
	}))

	require.Len(t, ends, 3)
	assert.NotEqual(t, ends[1].Narration, ends[2].Narration, "a redo is a new sample")
	assert.Contains(t, prompts[len(prompts)-2], "Mention a heron.", "an edit outlives a redo of its step")
	calls := callsOfStage(t, g, "narration")
	require.Len(t, calls, 1)
	assert.True(t, calls[0].PromptEdited)
	want := desktest.Act(t, debugWorld(t, &enginetest.Model{}, "quick"), line)
	for _, end := range ends {
		assert.Equal(t, want.Rolls[0].Result, end.Rolls[0].Result)
	}
}

func TestDebuggerReplaysEarlierStepsWithoutTheModel(t *testing.T) {
	asked := 0
	g := debugWorld(t, &enginetest.Model{Script: func(string, inference.Request) *inference.Response { asked++; return nil }}, "storyteller")
	var first *debug.LiveTrace
	askedThen, checked := 0, false
	require.NoError(t, stepThrough(t.Context(), t, g, "I climb the wall.", func(live *debug.LiveTrace) debug.Resumption {
		switch {
		case first == nil && heldStage(live) == "end":
			first, askedThen = live, asked
			i := slices.IndexFunc(live.Calls, func(call debug.LiveCall) bool { return call.Stage == "narration" })
			return debug.Resumption{Action: "redo", Step: live.Calls[i].Step}
		case first != nil:
			assert.Equal(t, "narration", heldStage(live))
			assert.Equal(t, askedThen, asked)
			assert.Equal(t, first.Diff, live.Diff)
			assert.Equal(t, first.Rolls, live.Rolls)
			checked = true
			return debug.Resumption{Action: "run"}
		}
		return debug.Resumption{}
	}))
	assert.True(t, checked)
}

func TestDebuggerAnswersStillPassTheStage(t *testing.T) {
	g := debugWorld(t, &enginetest.Model{}, "quick")
	answers := []string{" and", heron}
	require.NoError(t, stepThrough(t.Context(), t, g, "I look around.", func(live *debug.LiveTrace) (r debug.Resumption) {
		if heldStage(live) == "narration" {
			r, answers = supplying(agent.SuppliedAnswer{Text: live.Pause.Calls[0].Prefill + answers[0]}), answers[1:]
		}
		return r
	}))
	calls := callsOfStage(t, g, "narration")
	require.Len(t, calls, 2)
	assert.NotEmpty(t, calls[0].Reason, "an unfinished sentence is not accepted")
	assert.True(t, calls[1].AnswerEdited)
	entries, err := g.Seat.Entries(-1, 1)
	require.NoError(t, err)
	assert.Contains(t, entries[0].Narration, heron)
}

func TestDebuggerRedoesARetelling(t *testing.T) {
	g := debugWorld(t, &enginetest.Model{}, "quick")
	told := desktest.Act(t, g, "/check Listen")
	redone := false
	require.NoError(t, stepThrough(t.Context(), t, g, "/regen", func(live *debug.LiveTrace) (r debug.Resumption) {
		assert.Equal(t, told.Rolls, live.Rolls)
		switch stage := heldStage(live); {
		case stage == "end" && !redone:
			r.Action, redone = "redo", true
		case stage == "narration" && redone:
			r = supplying(agent.SuppliedAnswer{Text: live.Pause.Calls[0].Prefill + heron})
		}
		return r
	}))
	retold, err := g.Play.Settle(t.Context())
	require.NoError(t, err)
	assert.Equal(t, 1, retold.Turn)
	assert.Contains(t, retold.Narration, heron)
}

func TestDebuggerChoicesDecideARuling(t *testing.T) {
	for check, rolls := range map[string]int{"none": 0, "Accounting": 1} {
		g := debugWorld(t, enginetest.Answers{enginetest.Earns: "No"}.Model(), "quick")
		require.NoError(t, stepThrough(t.Context(), t, g, "I climb the wall.", func(live *debug.LiveTrace) debug.Resumption {
			if heldStage(live) != "ruling" || !slices.Contains(live.Pause.Calls[0].Choices, check) {
				return debug.Resumption{}
			}
			messages := live.Pause.Calls[0].Messages
			assert.Contains(t, messages[len(messages)-1].Text, "I climb the wall.", "what measures the model is cached for every world, and so is never held")
			return supplying(agent.SuppliedAnswer{Option: slices.Index(live.Pause.Calls[0].Choices, check)})
		}))
		whole, err := g.Debug.TurnTrace(1)
		require.NoError(t, err)
		require.Len(t, whole.Rolls, rolls)
		if rolls > 0 {
			assert.Equal(t, check, whole.Rolls[0].Check)
		}
	}
}

func TestDebuggerAnswersDecideAReadingEvenOfAWeakModel(t *testing.T) {
	g := debugWorld(t, &enginetest.Model{Senseless: true}, "quick")
	require.NoError(t, stepThrough(t.Context(), t, g, "Onward", func(live *debug.LiveTrace) debug.Resumption {
		switch {
		case heldStage(live) != "reading" && heldStage(live) != "ruling":
			return debug.Resumption{Action: "run"}
		case len(live.Pause.Calls[0].Choices) > 0:
			return supplying(agent.SuppliedAnswer{})
		}
		return supplying(agent.SuppliedAnswer{Values: map[string][]string{"kind": {"deed"}, "now": {"leaves"}, "then": {"nothing"}, "steps": {"go(Library)"}}})
	}))
	assert.Equal(t, "Library", desktest.ViewOf(t, g).Place.Name)
}

func TestDebuggerToolCallChangesTheDraft(t *testing.T) {
	g := desktest.New(t).Bare("w", "d20")
	require.NoError(t, g.Stages.SetPreset("keeper"))
	desktest.Act(t, g, "/look")
	require.NoError(t, stepThrough(t.Context(), t, g, "/check Athletics", func(live *debug.LiveTrace) debug.Resumption {
		switch held := live.Pause.Calls[0]; {
		case len(held.Choices) > 0:
			return supplying(agent.SuppliedAnswer{})
		case len(live.Calls) == 0:
			i := slices.IndexFunc(held.Tools, func(tool debug.HeldTool) bool { return tool.Name == "advance_clock" })
			return supplying(agent.SuppliedAnswer{Option: i, Values: map[string][]string{"minutes": {"120"}}})
		}
		assert.True(t, slices.ContainsFunc(live.Diff, func(c debug.TracedChange) bool { return c.Field == "clock" }))
		assert.Less(t, desktest.ViewOf(t, g).Clock, 120)
		return debug.Resumption{Action: "run"}
	}))
	assert.GreaterOrEqual(t, desktest.ViewOf(t, g).Clock, 120)
	assert.Equal(t, &trace.ToolCall{Name: "advance_clock", Args: map[string]string{"minutes": "120"}}, desktest.LastCalls(t, g)[0].Tool)
}

func TestDebuggerStopKeepsOnlyAStoredTurn(t *testing.T) {
	for stage, turn := range map[string]int{"end": 0, "summary": 1} {
		g := debugWorld(t, &enginetest.Model{}, "keeper")
		ctx, stop := context.WithCancel(t.Context())
		err := stepThrough(ctx, t, g, "I look around.", func(live *debug.LiveTrace) (r debug.Resumption) {
			if heldStage(live) == stage {
				stop()
			}
			return r
		})
		stop()
		assert.Equal(t, turn == 0, err != nil, stage)
		last, err := g.Play.Settle(t.Context())
		require.NoError(t, err)
		assert.Equal(t, turn, last.Turn)
		assert.NotEmpty(t, last.Summary)
	}
}

func TestTracesOfOldTurnsKeepOnlyTheirCosts(t *testing.T) {
	g := debugWorld(t, &enginetest.Model{}, "quick")
	kept, err := g.Debug.TracesKept()
	require.NoError(t, err)
	assert.Equal(t, 30, kept)
	require.ErrorIs(t, g.Debug.KeepTraces(0), engine.ErrInvalid)
	require.NoError(t, g.Debug.KeepTraces(2))

	desktest.Act(t, g, "I climb the wall.")
	whole := desktest.LastCalls(t, g)
	desktest.Act(t, g, "I look around.")
	calls, err := g.Debug.Trace(1)
	require.NoError(t, err)
	assert.Equal(t, whole, calls)

	desktest.Act(t, g, "I look around.")
	calls, err = g.Debug.Trace(1)
	require.NoError(t, err)
	require.Len(t, calls, len(whole))
	for i, call := range calls {
		assert.Equal(t, whole[i].Cost, call.Cost)
		assert.True(t, call.Pruned)
		assert.Empty(t, call.Prompt+call.Output+call.Reason)
	}
	var log strings.Builder
	require.NoError(t, g.Debug.WriteLog(&log, 1))
	assert.Contains(t, log.String(), "keep only their costs")

	desktest.Act(t, g, "/undo 2", "/regen")
	calls = desktest.LastCalls(t, g)
	assert.True(t, calls[0].Pruned)
	assert.NotEmpty(t, calls[len(calls)-1].Prompt)
}
