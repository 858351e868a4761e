package judge

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/agent"
	"talekeep/engine/enginetest"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/rules"
	"talekeep/engine/trace"
	"talekeep/inference"
)

func judgeOf(t *testing.T, ruleset string, model *enginetest.Model) Judge {
	t.Helper()
	set := rules.Builtin(ruleset)
	return Judge{
		Calls:  &pipeline.Caller{Preset: pipeline.Quick, Lang: "en", Model: model, Narrator: model, Common: prompt.Data{"Player": "Ash"}},
		Agent:  &agent.Agent{Model: model, Log: &trace.Log{}, Measured: agent.NewCache("")},
		Rules:  set,
		Checks: Offered(set.Checks()),
	}
}

// rule returns a verdict, and the call that chose the check, if it came to that.
func rule(t *testing.T, j Judge, deed Deed) (Verdict, *trace.Call) {
	t.Helper()
	j.Agent.Log = &trace.Log{}
	verdict, err := j.Rule(t.Context(), deed, Open)
	require.NoError(t, err)
	for _, call := range j.Agent.Log.Calls {
		if !call.Measures && call.Prefill != "" {
			return verdict, call
		}
	}
	return verdict, nil
}

// ruling scripts the scores of a ruling on a deed. The blank question finds no lean.
func ruling(deed string, answer func(inference.Request) *inference.Response, difficulty string) *enginetest.Model {
	return &enginetest.Model{Script: func(_ string, r inference.Request) *inference.Response {
		switch {
		case enginetest.TemplateOf(r) == enginetest.Difficulty:
			return enginetest.Choosing(r, difficulty)
		case !strings.Contains(enginetest.Task(r), deed), enginetest.TemplateOf(r) == enginetest.Kind:
			return enginetest.Choosing(r, enginetest.Unsure)
		}
		return answer(r)
	}}
}

func choosing(choice string) func(inference.Request) *inference.Response {
	return func(r inference.Request) *inference.Response { return enginetest.Choosing(r, choice) }
}

func TestTheModelDecidesWhetherToRollWhatAndHowHard(t *testing.T) {
	for _, c := range []struct {
		ruleset, check, difficulty string
		want                       Verdict
	}{
		{"coc7", "none", "usual", Verdict{}},
		{"coc7", "Accounting", "usual", Verdict{true, "Accounting", "regular"}},
		{"coc7", "Handgun", "harder", Verdict{true, "Firearms (Handgun)", "hard"}},
		{"coc7", "Climb", "nearly impossible", Verdict{true, "Climb", "extreme"}},
		{"d20", "Arcana", "usual", Verdict{true, "Arcana", "10"}},
		{"d20", "Arcana", "nearly impossible", Verdict{true, "Arcana", "20"}},
		{"freeform", "Dice", "", Verdict{Roll: true}},
		{"freeform", "none", "", Verdict{}},
	} {
		const deed = "I climb the zebrawood wall"
		verdict, _ := rule(t, judgeOf(t, c.ruleset, ruling(deed, choosing(c.check), c.difficulty)), Deed{Text: deed})
		assert.Equal(t, c.want, verdict, c)
	}
}

func TestThePromptHasTheSceneTheGlossesTheBookAndTheNearestRulings(t *testing.T) {
	j := judgeOf(t, "coc7", &enginetest.Model{})
	j.Scene, j.Book = "Place: Belfry", []string{"The rungs are rotten."}
	_, call := rule(t, j, Deed{Text: "Лезу наверх", Gist: "climbs up the wall"})
	for _, check := range j.Checks {
		assert.Contains(t, call.Prompt, check.Gloss)
	}
	for _, text := range []string{j.Scene, j.Book[0], "Лезу наверх", "climbs up the wall", "I climb up the wall"} {
		assert.Contains(t, call.Prompt, text)
	}
	assert.False(t, slices.ContainsFunc(call.Scores, func(score trace.Score) bool { return score.Option == "Sanity" }))
}

func TestEarlierRulingsAreShownInTheRulesetsOwnChecksTheNearestLast(t *testing.T) {
	for ruleset, check := range map[string]string{"coc7": "Climb", "d20": "Athletics", "freeform": plainCheck} {
		found := judgeOf(t, ruleset, &enginetest.Model{}).nearest(t.Context(), "I climb up the wall")
		require.Len(t, found, shown)
		assert.Equal(t, Precedent{"I climb up the wall", check}, found[shown-1])
	}
	assert.Equal(t, []Precedent{{"I open the door", ""}}, judgeOf(t, "d20", &enginetest.Model{}).nearest(t.Context(), "zzyzx"), "one is always no roll")
}

// cliffs is an embedder that knows one Russian word.
type cliffs struct {
	texts  int
	broken bool
}

func (*cliffs) Info() inference.Info { return inference.Info{ID: "cliffs"} }

func (e *cliffs) Embed(_ context.Context, texts []string) (vectors [][]float32, err error) {
	if e.texts += len(texts); e.broken {
		return nil, errors.New("out of memory")
	}
	for _, text := range texts {
		vectors = append(vectors, map[bool][]float32{true: {1, 0}, false: {0, 1}}[text == "утёс" || text == "I scale the cliff"])
	}
	return vectors, nil
}

func TestAnEmbedderFindsRulingsByMeaningAndIsNotNeeded(t *testing.T) {
	j, embedder := judgeOf(t, "coc7", &enginetest.Model{}), &cliffs{}
	j.Embedder = embedder
	for range 2 {
		assert.Equal(t, []Precedent{{"I open the door", ""}, {"I scale the cliff", "Climb"}}, j.nearest(t.Context(), "утёс"))
	}
	assert.Equal(t, len(examples)+2, embedder.texts, "the examples are embedded once")

	embedder.broken = true
	assert.NotEmpty(t, j.nearest(t.Context(), "I climb up the wall"))
}

func TestAnEvenChanceDoesNotMakeAFeatOfWhatTheRulesLetHappen(t *testing.T) {
	verdict, err := judgeOf(t, "freeform", enginetest.Answers{enginetest.Ruling: enginetest.Unsure}.Model()).Rule(t.Context(), Deed{Text: "I take the spoon"}, Sure)
	require.NoError(t, err)
	assert.False(t, verdict.Roll)
}

func TestAPlainlyRoutineDeedIsNotRolledForWhateverSkillItSoundsLike(t *testing.T) {
	for kind, calls := range map[string]int{"routine": 1, "insight": 3} {
		j := judgeOf(t, "coc7", enginetest.Answers{enginetest.Kind: kind, enginetest.Ruling: "Library Use"}.Model())
		verdict, err := j.Rule(t.Context(), Deed{Text: "To the library!"}, Sure)
		require.NoError(t, err)
		assert.Equal(t, kind != "routine", verdict.Roll)
		assert.Len(t, slices.DeleteFunc(j.Agent.Log.Copy(), func(call trace.Call) bool { return call.Measures }), calls, kind)
	}
}

func TestAModelsLeanToOneSkillIsTakenOff(t *testing.T) {
	const deed = "I scale the zebrawood wall"
	model := &enginetest.Model{Senseless: true, Script: func(_ string, r inference.Request) *inference.Response {
		if enginetest.TemplateOf(r) == enginetest.Kind {
			return enginetest.Choosing(r, enginetest.Unsure)
		}
		answer := enginetest.Choosing(r, "Arcana")
		if !strings.Contains(enginetest.Task(r), deed) {
			answer.LogProbs[0] = 0
		}
		if at := slices.Index(r.Choices, " Athletics"); at >= 0 && strings.Contains(enginetest.Task(r), deed) {
			answer.LogProbs[at] = -0.1
		}
		return answer
	}}
	verdict, call := rule(t, judgeOf(t, "d20", model), Deed{Text: deed})
	assert.Equal(t, "Athletics", verdict.Check)
	assert.Equal(t, "Athletics", call.Output, "the trace shows what decided")
}

func TestAModelThatFindsEverythingRiskyIsJudgedByItsOwnMiddle(t *testing.T) {
	for deed, rolled := range map[string]bool{"I sit on the zebrawood bench": false, "I leap the zebrawood chasm": true} {
		model := &enginetest.Model{Senseless: true, Script: func(_ string, r inference.Request) *inference.Response {
			answer := enginetest.Choosing(r, enginetest.Unsure)
			answer.LogProbs[0] = -4
			if strings.Contains(enginetest.Task(r), deed) {
				answer.LogProbs[0] = map[bool]float64{false: -2, true: -6}[rolled]
			}
			return answer
		}}
		verdict, _ := rule(t, judgeOf(t, "d20", model), Deed{Text: deed})
		assert.Equal(t, rolled, verdict.Roll, deed)
	}
}

func TestEveryExampleNamesChecksThatARulesetHas(t *testing.T) {
	known := slices.Concat(judgeOf(t, "coc7", nil).Checks, judgeOf(t, "d20", nil).Checks)
	require.NotEmpty(t, examples)
	for _, e := range examples {
		for _, name := range e.checks {
			_, has := example{checks: []string{name}}.under(known)
			assert.True(t, has, name)
		}
	}
}

func TestAPlainFeatIsAskedAboutAgainOnlyToNameItsSkill(t *testing.T) {
	for ruleset, again := range map[string]bool{"freeform": false, "d20": true} {
		const deed = "I climb the zebrawood wall"
		model := &enginetest.Model{Script: func(_ string, r inference.Request) *inference.Response {
			if enginetest.TemplateOf(r) == enginetest.Kind && strings.Contains(enginetest.Task(r), deed) {
				return enginetest.Choosing(r, "feat")
			}
			return enginetest.Choosing(r, enginetest.Unsure)
		}}
		verdict, second := rule(t, judgeOf(t, ruleset, model), Deed{Text: deed})
		assert.True(t, verdict.Roll)
		assert.Equal(t, again, second != nil, ruleset)
	}
}
