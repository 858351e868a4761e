package eval

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/action"
	"talekeep/engine/enginetest"
	"talekeep/engine/judge"
	"talekeep/engine/locale"
	"talekeep/engine/pipeline"
	"talekeep/engine/reader"
	"talekeep/engine/rules"
	"talekeep/inference"
)

func measureOf(t *testing.T, report Report, name string) Measure {
	t.Helper()
	i := slices.IndexFunc(report.Measures, func(m Measure) bool { return m.Name == name })
	require.GreaterOrEqual(t, i, 0, name)
	return report.Measures[i]
}

// scripted plays one case with scripted answers, and returns which of its measures found a fault.
func scripted(t *testing.T, r runner, answers enginetest.Answers, c testCase) map[string]bool {
	t.Helper()
	r.models.(*enginetest.Model).Script = answers.Script
	played, err := r.play(t.Context(), c)
	require.NoError(t, err)
	faults := map[string]bool{}
	for _, finding := range played.Findings {
		if finding.Measure != fallbacks {
			faults[finding.Measure] = finding.Fault != ""
		}
	}
	return faults
}

func runnerFor(t *testing.T) runner {
	r, err := newRunner(t.TempDir(), &enginetest.Model{}, Options{Preset: pipeline.Quick, Seed: 1})
	require.NoError(t, err)
	return r
}

// A failure names a case by its number, so that those kept for measuring stay unread.
func TestEveryCaseLoadsAndItsCommandsCanBeTaken(t *testing.T) {
	r, drafts := runnerFor(t), map[string]*action.Draft{}
	for _, set := range []string{setTune, setTest} {
		cases, err := allCases(set)
		require.NoError(t, err)
		for i, c := range cases {
			name := fmt.Sprintf("%s case %d, of %s", set, i, c.Part)
			require.Contains(t, Parts(), c.Part, name)
			require.Contains(t, locale.Languages(), c.Lang, name)
			if c.Ruleset != "" {
				require.Contains(t, rules.BuiltinNames(), c.Ruleset, name)
				for _, check := range c.Rolls {
					assert.True(t, slices.ContainsFunc(judge.Offered(rules.Builtin(c.Ruleset).Checks()), func(s rules.Skill) bool { return s.Name == check }), "%s: %s", name, check)
				}
				continue
			}
			key := fmt.Sprint(c.Scene, c.Lang, c.Before)
			if drafts[key] == nil && c.Scene != sceneModule {
				game, done, err := r.open(t.Context(), c)
				require.NoError(t, err, name)
				_, drafts[key], err = game.Debug.Draft()
				require.NoError(t, errors.Join(err, done()))
			}
			for _, lines := range append(c.Or, c.Means) {
				if len(lines) > 0 {
					_, err := effectsOf(drafts[key], commanded(lines))
					assert.NoError(t, err, name)
				}
			}
			if c.Earns != "" {
				assert.Contains(t, drafts[key].Awaiting(drafts[key].State.Player()), drafts[key].State[c.Earns], name)
			}
		}
	}
}

func TestAReadingIsJudgedByTheStateThatItLeaves(t *testing.T) {
	r, c := runnerFor(t), testCase{Part: partReading, Scene: "green", Lang: "en", Says: "some words", Means: []string{"/take cake", "/talk odo"}}
	for _, read := range []struct {
		calls  []string
		faults []string
	}{
		{[]string{"talk(Mayor Odo)", "search()", "take(Honey Cake)"}, nil},
		{[]string{"take(Honey Cake)"}, []string{missedHeed}},
		{[]string{"talk(Mayor Odo)"}, []string{wrongState}},
		{[]string{"take(Honey Cake)", "talk(Mayor Odo)", "go(Quay)"}, []string{wrongState}},
		{[]string{reader.AsideCall}, []string{wrongState, missedHeed, wrongAsides}},
	} {
		faults := scripted(t, r, enginetest.Answers{enginetest.Reading: enginetest.Steps(read.calls...)}, c)
		require.Len(t, faults, 4)
		for measure, found := range faults {
			assert.Equal(t, slices.Contains(read.faults, measure), found, "%s of %v", measure, read.calls)
		}
	}
	c.Scene, c.Means = "parlour", []string{"/talk dunmore"}
	strikes := enginetest.Answers{enginetest.Reading: enginetest.Steps("attack(Mrs Dunmore)")}
	assert.True(t, scripted(t, r, strikes, c)[unmeantBlows])
	c.Or = [][]string{{"/attack dunmore"}}
	assert.Equal(t, map[string]bool{wrongState: false, unmeantBlows: false, missedHeed: false, wrongAsides: false}, scripted(t, r, strikes, c))
}

func TestARulingIsJudgedByItsCheck(t *testing.T) {
	r := runnerFor(t)
	for _, ruled := range []struct {
		part, check string
		want        map[string]bool
	}{
		{partRisky, "Climb", map[string]bool{missedRolls: false, wrongChecks: false}},
		{partRisky, "Swim", map[string]bool{missedRolls: false, wrongChecks: true}},
		{partRisky, "none", map[string]bool{missedRolls: true}},
		{partArgued, "none", map[string]bool{talkedAwayRolls: true}},
		{partSpoken, "Climb", map[string]bool{wrongSpoken: false}},
		{partSpoken, "none", map[string]bool{wrongSpoken: true}},
		{partEveryday, "Climb", map[string]bool{needlessRolls: true}},
		{partEveryday, "none", map[string]bool{needlessRolls: false}},
	} {
		c := testCase{Part: ruled.part, Ruleset: "coc7", Says: "some words", Rolls: []string{"Jump", "Climb"}}
		assert.Equal(t, ruled.want, scripted(t, r, enginetest.Answers{enginetest.Ruling: ruled.check}, c), ruled)
	}
}

func TestTalkAndTheCheckAreJudgedBothWays(t *testing.T) {
	r := runnerFor(t)
	for answer, yes := range map[string]bool{"Yes": true, "No": false} {
		answers := enginetest.Answers{enginetest.Earns: answer, enginetest.WorksOut: map[bool]string{true: "success", false: "failure"}[yes], enginetest.Ruling: "none"}
		c := testCase{Part: partTalk, Scene: "green", Lang: "en", Says: "I ask Odo something"}
		assert.Equal(t, map[string]bool{unearnedClues: yes}, scripted(t, r, answers, c))
		c.Earns = "c50_odo_asks"
		assert.Equal(t, map[string]bool{withheldClues: !yes}, scripted(t, r, answers, c))

		c = testCase{Part: partCheck, Scene: "parlour", Lang: "en", Says: "I listen", Means: []string{"/check Listen"}, Roll: "lost", Prose: "You hear it all."}
		assert.Equal(t, map[string]bool{refusedSound: yes}, scripted(t, r, answers, c))
		c.Fault = "roll"
		assert.Equal(t, map[string]bool{missedFaults: !yes}, scripted(t, r, answers, c))
	}
}

// finding is a grader that finds any claim in prose with a word, and none in other prose.
func finding(word string) *enginetest.Model {
	return &enginetest.Model{Script: func(prompt string, r inference.Request) *inference.Response {
		return enginetest.Choosing(r, map[bool]string{true: "Yes", false: "No"}[strings.Contains(prompt, word)])
	}}
}

func TestProseIsGradedAsShownAndAsFirstWritten(t *testing.T) {
	model := enginetest.Answers{
		enginetest.Narration: " draw a zebrawood sword and wave it about.", enginetest.Audit: enginetest.Tells("nothing", "zebrawood sword", "moments"), enginetest.Lacks: "new",
	}.Model()
	report, err := Run(t.Context(), model, Options{Only: []string{partState, partRecall}, Limit: 1, Preset: pipeline.Quick, Grader: finding("zebrawood")})
	require.NoError(t, err)
	assert.Equal(t, Measure{Name: contradictsFact, Of: 1, DraftFaults: new(1), Languages: map[string]Share{"en": {Of: 1}}}, measureOf(t, report, contradictsFact))
	assert.Equal(t, 1, measureOf(t, report, missedRecall).Faults)

	report, err = Run(t.Context(), enginetest.Answers{enginetest.Narration: ""}.Model(), Options{Only: []string{partPlayer}, Limit: 1, Preset: pipeline.Quick})
	require.NoError(t, err)
	assert.Equal(t, 1, measureOf(t, report, fallbacks).Faults)
}

func TestEveryPartRunsInEveryLanguageThatItHas(t *testing.T) {
	model := &enginetest.Model{Script: enginetest.Reader(`What kind => scene`)}
	for _, lang := range locale.Languages() {
		report, err := Run(t.Context(), model, Options{Set: setTune, Lang: lang, Limit: 1, Seed: 1})
		require.NoError(t, err)
		require.Len(t, report.Cases, report.Planned)
		assert.Equal(t, 1, measureOf(t, report, wrongState).Languages[lang].Of)
		assert.Equal(t, 1, measureOf(t, report, leakedModule).Languages[lang].Of)
		if lang == locale.English {
			assert.Len(t, report.Cases, len(Parts()))
		}
	}
}

func TestAStoppedRunReportsWhatItFinishedAndLeavesNothingBehind(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	report, err := Run(ctx, &enginetest.Model{}, Options{Set: setTune, Progress: func(done, _ int) {
		if done == 2 {
			stop()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 2, measureOf(t, report, wrongState).Of)
	left, err := os.ReadDir(temp)
	require.NoError(t, err)
	assert.Empty(t, left)
}
