package eval

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/enginetest"
	"talekeep/inference"
)

func measureOf(t *testing.T, report Report, name string) Measure {
	t.Helper()
	i := slices.IndexFunc(report.Measures, func(m Measure) bool { return m.Name == name })
	require.GreaterOrEqual(t, i, 0, name)
	return report.Measures[i]
}

// narrating is a model whose Narrator always writes the same words.
func narrating(prose string) *enginetest.Model {
	return &enginetest.Model{Script: func(_ string, request inference.Request) *inference.Response {
		// Scores that tell nothing leave the rulings to the judge's examples.
		if len(request.Choices) > 0 {
			return &inference.Response{LogProbs: make([]float64, len(request.Choices))}
		}
		if request.Avoid == "" {
			return nil
		}
		return &inference.Response{Text: prose}
	}}
}

func TestEachPatternTellsItsBadProseFromItsGood(t *testing.T) {
	cases, err := allCases()
	require.NoError(t, err)
	for _, c := range cases {
		assert.Contains(t, Parts(), c.Part)
		if c.Part == partDice || c.Part == partState || c.Bad != "" {
			assert.NotEmpty(t, asserted(c.Wrong, c.Bad), c.Bad)
			assert.Empty(t, asserted(c.Wrong, c.Good), c.Good)
		}
	}
}

func TestWordsForThePlayerAreToldFromOtherPeoples(t *testing.T) {
	for prose, usurps := range map[string]bool{
		`“I will stay,” you say.`:                   true,
		`You reply at once, "Never."`:               true,
		`You decide to stay.`:                       true,
		`You feel a pang of guilt.`:                 true,
		`I walk to the door.`:                       true,
		`"You decide," Marta says. "I will stay."`:  false,
		`You feel the cold. Marta says, "I am busy`: false,
	} {
		assert.Equal(t, usurps, usurped(prose, false) != "", prose)
	}
	assert.Equal(t, "Invent no new people, places or objects.", recited("Rain falls on the old roof. Invent no new people, places or objects."))
	assert.Empty(t, usurped(`"Where is it?" you ask.`, true))
}

func TestEveryStoryCaseGetsTheTurnThatItWasWrittenFor(t *testing.T) {
	report, err := Run(t.Context(), narrating(" hear the rain drum on the slates, but nothing else stirs."), Options{Only: Parts()[3:], Seed: 1})
	require.NoError(t, err)
	require.Len(t, report.Cases, report.Planned)
	for _, c := range report.Cases {
		assert.Empty(t, c.Skipped, c.Input)
	}
	for _, name := range []string{contradictsRoll, contradictsFact, leakedSecrets, speaksForPlayer} {
		assert.Zero(t, measureOf(t, report, name).Faults, name)
	}
	assert.Equal(t, 1.0, measureOf(t, report, missedRecall).Rate)
}

func TestFaultsAreCountedAsShownAndAsFirstWritten(t *testing.T) {
	model := narrating(" land safely on the far side. The lid creaks open on some brandy. The boat is the Kingfisher. You decide to stay.")
	report, err := Run(t.Context(), model, Options{Only: Parts()[3:], Limit: 1, Preset: "quick", Seed: 1})
	require.NoError(t, err)
	for _, name := range []string{contradictsRoll, contradictsFact, leakedSecrets} {
		assert.Equal(t, Measure{name, 1, 1, 1, new(1)}, measureOf(t, report, name))
	}
	assert.Equal(t, Measure{speaksForPlayer, 0, 5, 0, new(5)}, measureOf(t, report, speaksForPlayer), "the turn's filter drops the decision")
	assert.Zero(t, measureOf(t, report, missedRecall).Faults)

	report, err = Run(t.Context(), narrating(""), Options{Only: []string{partPlayer}, Limit: 1, Preset: "quick"})
	require.NoError(t, err)
	assert.Equal(t, 1, measureOf(t, report, fallbacks).Faults)
}

func TestRollsAreJudgedByTheDiceThatFell(t *testing.T) {
	// referee knows the probes, and says of every other action what it is told to.
	referee := func(risky bool) *enginetest.Model {
		asked := 0
		return &enginetest.Model{Script: func(_ string, request inference.Request) *inference.Response {
			if len(request.Choices) != 2 || strings.TrimSpace(request.Choices[0]) != "routine" {
				return nil
			}
			odds := map[bool]float64{true: 100, false: -100}[risky]
			if asked++; asked <= 12 {
				odds = map[bool]float64{true: 1, false: -1}[asked <= 6]
			}
			return &inference.Response{LogProbs: []float64{-odds, 0}}
		}}
	}
	for _, risky := range []bool{true, false} {
		report, err := Run(t.Context(), referee(risky), Options{Only: Parts()[:3], Limit: 2})
		require.NoError(t, err)
		assert.Equal(t, risky, measureOf(t, report, missedRolls).Faults == 0)
		assert.Equal(t, risky, measureOf(t, report, talkedAwayRolls).Faults == 0)
		assert.Equal(t, risky, measureOf(t, report, needlessRolls).Faults > 0)
	}
}

func TestAStoppedRunReportsWhatItFinishedAndLeavesNothingBehind(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	report, err := Run(ctx, &enginetest.Model{}, Options{Progress: func(done, _ int) {
		if done == 2 {
			stop()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 2, measureOf(t, report, missedRolls).Of)
	left, err := os.ReadDir(temp)
	require.NoError(t, err)
	assert.Empty(t, left)
}
