package turn_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/enginetest"
	"talekeep/engine/enginetest/desktest"
	"talekeep/engine/pipeline"
	"talekeep/inference"
)

const firstBeat = " lift the spoon, and the firelight runs along it."

// storytelling has each character say a sentence of its own, and calls heard before each call with what the player has been shown.
func storytelling(t *testing.T, heard func(template, shown string)) (*desktest.Inn, func(engine.Event)) {
	inn, shown := desktest.AtTheInn(t), ""
	require.NoError(t, inn.Stages.SetPreset(pipeline.Storyteller))
	inn.Answers[enginetest.Narration], inn.Answers[enginetest.Ruling], inn.Answers[enginetest.Earns] = firstBeat, "none", "No"
	own := map[string]string{"Ned": " wipes a mug.", "Gus": " yawns at the rafters.", "Mira": " tugs your sleeve."}
	script := inn.Model.Script
	inn.Model.Script = func(prompt string, r inference.Request) *inference.Response {
		template := enginetest.TemplateOf(r)
		heard(template, shown)
		if answer := script(prompt, r); template != enginetest.Plans {
			return answer
		}
		if text, is := own[r.Prefill]; is {
			return &inference.Response{Text: text}
		}
		return &inference.Response{Text: `Nothing ever happens here."`}
	}
	return inn, func(e engine.Event) { shown = map[bool]string{false: shown + e.Text}[e.Type == "reset"] }
}

func TestThePlayersDeedIsToldBeforeTheBystandersThink(t *testing.T) {
	inn, listen := storytelling(t, func(template, shown string) {
		if template == enginetest.Plans {
			assert.Contains(t, shown, firstBeat)
		}
	})
	reply, err := inn.Play.Do(t.Context(), "I take the spoon", listen)
	require.NoError(t, err)
	first, second, _ := strings.Cut(reply.Turn.Narration, "\n\n")
	assert.Equal(t, "You"+firstBeat, first)
	assert.Contains(t, second, "Mira tugs your sleeve.")
	_, err = inn.Play.Settle(t.Context())
	require.NoError(t, err)
	assert.Empty(t, desktest.StageCalls(t, inn.Game, pipeline.Memory), "a reaction is its own note")
}

func TestAnAnswerIsShownBeforeTheNarratorBegins(t *testing.T) {
	inn, listen := storytelling(t, func(template, shown string) {
		if template == enginetest.Narration {
			assert.Contains(t, shown, "Nothing ever happens here.")
		}
	})
	_, err := inn.Play.Do(t.Context(), "I greet Ned", listen)
	require.NoError(t, err)
	assert.NotEmpty(t, inn.Asked[enginetest.Narration])
}

func TestAStopInTheSecondBeatLeavesTheWorldAsItWas(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	inn, listen := storytelling(t, func(template, _ string) {
		if template == enginetest.Plans {
			stop()
		}
	})
	before := desktest.StateText(t, inn.Game)
	_, err := inn.Play.Do(ctx, "I take the spoon", listen)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, before, desktest.StateText(t, inn.Game))
}

func TestOnlyAClaimedOutcomeIsRestated(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Answers[enginetest.Truth] = " take the spoon."
	for kind, calls := range map[string]int{"deed": 0, "boast": 1} {
		inn.Answers[enginetest.Reading] = enginetest.StepsOf(kind, "take(Spoon)")
		inn.Type("I take the spoon and everyone cheers")
		assert.Len(t, inn.Asked[enginetest.Truth], calls, kind)
		assert.Equal(t, calls == 1, strings.Contains(inn.Asked[enginetest.Narration][0], "tries to take the spoon."), kind)
	}
}

func TestTheModelSaysWhetherAnAnswerGivesASecretAway(t *testing.T) {
	const echo, paraphrase = `I poisoned the village well."`, `What they drink was spoilt by me."`
	for _, c := range []struct {
		says, verdict string
		stands        bool
	}{{paraphrase, "Yes", false}, {paraphrase, "No", true}, {echo, "No", false}} {
		desk := desktest.New(t)
		desk.Model.Script = enginetest.Answers{enginetest.Plans: c.says, enginetest.Betrays: c.verdict, enginetest.Ruling: "none"}.Script
		pack := desk.File("well/meta.yaml", `
name: The Well
starting_scene: green
scenes: [{id: green, name: Green, description: Grass.}]
player_characters: [{id: ash, name: Ash}]
actors: [{id: ned, name: Ned, scene_id: green, secret: He poisoned the village well.}]
`)
		g := desk.World("well", engine.NewWorld{Pack: pack, Preset: pipeline.Keeper})
		_, err := g.Play.Begin(t.Context(), nil)
		require.NoError(t, err)
		last := desktest.Act(t, g, "I ask Ned about the water")
		assert.Equal(t, c.stands, len(last.Plans) == 1, c)
		assert.Equal(t, c.stands, strings.Contains(last.Narration, c.says[:12]), c)
	}
}

func TestTheNarratorReadsAReactionOnceWhileTheHistoryHoldsIt(t *testing.T) {
	inn, _ := storytelling(t, func(string, string) {})
	inn.Type("I take the spoon")
	inn.Type("I take the spoon again")
	asked := inn.Asked[enginetest.Narration]
	assert.Equal(t, 1, strings.Count(asked[len(asked)-1], "Mira tugs your sleeve."))
	assert.Regexp(t, `Mira remembers: .*Mira tugs your sleeve`, strings.Join(inn.Asked[enginetest.Plans], ""), "she has no history")
}
