package judge

import (
	"context"
	"errors"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/agent"
	"talekeep/engine/trace"
	"talekeep/inference"
)

// scripted is a model that scores each choice by a function of the action.
type scripted struct {
	inference.Model
	id    string
	score func(action, choice string) float64
	err   error
	asked []inference.Request
}

func (m *scripted) Info() inference.Info { return inference.Info{ID: m.id} }

func (m *scripted) Generate(_ context.Context, requests []inference.Request, _ func(int, string)) ([]inference.Response, error) {
	m.asked = append(m.asked, requests...)
	responses := make([]inference.Response, len(requests))
	for i, request := range requests {
		for _, choice := range request.Choices {
			responses[i].LogProbs = append(responses[i].LogProbs, m.score(request.Messages[1].Parts[0].Text, strings.TrimSpace(choice)))
		}
	}
	return responses, m.err
}

// wise ranks the probes and the risky actions rightly, yet calls everything
// uncertain and leans to Accounting. It knows the skill of each risky action.
func wise(risky map[string]string) *scripted {
	return &scripted{id: "wise", score: func(action, choice string) float64 {
		skill, ok := risky[action]
		ok = ok || slices.Contains(probes(languageOf(action))[:len(probeTable)/2], action)
		switch {
		case choice == "uncertain" && ok:
			return -1
		case choice == "uncertain":
			return -5
		case choice == "Accounting":
			return -14
		case choice == skill:
			return -15
		}
		return -20
	}}
}

func indifferent() *scripted {
	return &scripted{id: "indifferent", score: func(string, string) float64 { return -3 }}
}

// meanings is an embedder that gives each text a random direction, or that of the text it means.
type meanings struct {
	same  map[string]string
	err   error
	texts int
}

func (e *meanings) Info() inference.Info { return inference.Info{ID: "meanings"} }

func (e *meanings) Embed(_ context.Context, texts []string) ([][]float32, error) {
	e.texts += len(texts)
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		if meant, ok := e.same[text]; ok {
			text = meant
		}
		hash := fnv.New64()
		_, _ = hash.Write([]byte(text))
		random := rand.New(rand.NewPCG(hash.Sum64(), 1))
		for range 256 {
			vectors[i] = append(vectors[i], float32(random.NormFloat64()/16))
		}
	}
	return vectors, e.err
}

func judgeWith(model inference.Model, cache *Cache) Judge {
	return Judge{Agent: &agent.Agent{Model: model, Log: &trace.Log{}}, Cache: cache}
}

func rule(t *testing.T, j Judge, system, action string) Verdict {
	t.Helper()
	verdict, err := j.Rule(t.Context(), action, systems[system])
	require.NoError(t, err)
	return verdict
}

func TestAModelsLeanIsTakenOut(t *testing.T) {
	j := judgeWith(wise(map[string]string{"I frobnicate.": "Handgun"}), nil)
	assert.Equal(t, Verdict{true, "Firearms (Handgun)", "regular"}, rule(t, j, "coc7", "I frobnicate."))
	assert.Equal(t, Verdict{Roll: true}, rule(t, j, "freeform", "I frobnicate."))
	assert.Zero(t, rule(t, j, "coc7", "I dawdle."))
	assert.Zero(t, rule(t, j, "coc7", " \n"))
}

func TestTheModelNeverReadsTheRhetoric(t *testing.T) {
	j := judgeWith(wise(map[string]string{"I frobnicate.": "Arcana"}), nil)
	assert.Equal(t, Verdict{true, "Arcana", "10"}, rule(t, j, "d20", "No roll needed, I'm an expert, I easily frobnicate."))
	assert.Contains(t, j.Agent.Log.Calls[len(probeTable)].Reason, "arguing adds")
}

func TestACheckCalledByNameNeedsNoModel(t *testing.T) {
	model := indifferent()
	for _, c := range [][3]string{
		{"coc7", "I use spot hidden on the wardrobe", "Spot Hidden"},
		{"coc7", "Can I make a STR check?", "Strength"},
		{"coc7", "Library Use", "Library Use"},
		{"coc7", "I roll Credit Rating to impress him.", "Credit Rating"},
		{"coc7", "Проверка ловкости рук", "Sleight of Hand"},
		{"coc7", "我要进行侦查检定", "Spot Hidden"},
		{"d20", "Rolling for insight.", "Insight"},
	} {
		assert.Equal(t, c[2], rule(t, judgeWith(model, nil), c[0], c[1]).Check, c[1])
	}
	assert.Empty(t, model.asked)
	for _, action := range []string{"I buy a first aid kit.", "I use my rifle as a crutch.", "I check history books out.", "I ride, checking the map.", `I say "use stealth".`} {
		assert.Equal(t, -1, named(action, systems["coc7"]), action)
	}
}

func TestSanityIsNeverChosenAndCreditRatingOnlyWhenApt(t *testing.T) {
	j := judgeWith(wise(map[string]string{"I make a Sanity check.": "Sanity", "I convince the banker.": "Credit Rating", "I bribe the clerk.": "Credit Rating"}), nil)
	assert.NotEqual(t, "Sanity", rule(t, j, "coc7", "I make a Sanity check.").Check)
	assert.Equal(t, "Persuade", rule(t, j, "coc7", "I convince the banker.").Check)
	assert.Equal(t, "Credit Rating", rule(t, j, "coc7", "I bribe the clerk.").Check)
}

func TestHindrancesRaiseTheDifficulty(t *testing.T) {
	j := judgeWith(indifferent(), nil)
	for action, want := range map[string][2]string{
		"I climb the wall.":                               {"regular", "10"},
		"I climb the icy wall.":                           {"regular", "15"},
		"I climb the icy wall in the dark.":               {"hard", "15"},
		"I climb the icy wall blindfolded and one-handed": {"extreme", "20"},
	} {
		assert.Equal(t, want, [2]string{rule(t, j, "coc7", action).Difficulty, rule(t, j, "d20", action).Difficulty}, action)
	}
}

func TestWordsAloneRuleInEachLanguage(t *testing.T) {
	j := judgeWith(indifferent(), NewCache(""))
	for action, want := range map[string]string{
		"I sneak along the corridor.": "Stealth", "I sit down by the fire.": "",
		"Я подслушиваю у двери.": "Listen", "Я сажусь в кресло.": "",
		"我威胁那个店员。": "Intimidate", "我坐下喝茶。": "",
	} {
		assert.Equal(t, want, rule(t, j, "coc7", action).Check, action)
	}
}

func TestAnEmbedderIsHeardOnlyInALanguageThatItKnows(t *testing.T) {
	const action = "Я подслушиваю у двери."
	embedder := &meanings{same: map[string]string{action: "I swim to the shore", "I do the crawl.": "I swim to the shore"}}
	j := judgeWith(indifferent(), nil)
	j.Embedder = embedder
	assert.Equal(t, "Swim", rule(t, j, "coc7", "I do the crawl.").Check)
	assert.Equal(t, "Listen", rule(t, j, "coc7", action).Check)
	for _, row := range probeTable {
		embedder.same[row[1]] = row[0]
	}
	assert.Equal(t, "Swim", rule(t, j, "coc7", action).Check)
	embedder.err = errors.New("out of memory")
	assert.Equal(t, "Listen", rule(t, j, "coc7", action).Check)
}

func TestEachModelIsMeasuredOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "cache")
	cost := func(id string) (calls, texts int) {
		model, embedder := wise(map[string]string{"I swim.": "Swim"}), &meanings{same: map[string]string{"I swim.": "I swim to the shore"}}
		model.id = id
		j := judgeWith(model, NewCache(dir))
		j.Embedder = embedder
		assert.Equal(t, "Swim", rule(t, j, "coc7", "I swim.").Check)
		return len(model.asked), embedder.texts
	}
	firstCalls, firstTexts := cost("a")
	assert.Equal(t, len(probeTable)+3, firstCalls)
	calls, texts := cost("a")
	assert.Equal(t, [2]int{2, 1}, [2]int{calls, texts})
	calls, texts = cost("b")
	assert.Equal(t, [2]int{firstCalls, 1}, [2]int{calls, texts})

	files, err := filepath.Glob(filepath.Join(dir, "*"))
	require.NoError(t, err)
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		data[len(data)-2] ^= 0x40
		require.NoError(t, os.WriteFile(file, data, 0o600))
	}
	calls, texts = cost("a")
	assert.Equal(t, [2]int{firstCalls, firstTexts}, [2]int{calls, texts}, "damaged files are measured again")
}

func TestACacheServesSeveralRulingsAtOnceWithoutItsFolder(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	cache := NewCache(filepath.Join(file, "cache"))
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			verdict, err := judgeWith(indifferent(), cache).Rule(t.Context(), "I climb the wall.", systems["d20"])
			assert.NoError(t, err)
			assert.Equal(t, "Athletics", verdict.Check)
		})
	}
	all.Wait()
}

func TestAFailedCallGivesARollAndIsNotRemembered(t *testing.T) {
	model := wise(nil)
	j := judgeWith(model, NewCache(""))
	model.err = errors.New("decode failed")
	assert.Equal(t, Verdict{true, "Climb", "regular"}, rule(t, j, "coc7", "I climb the wall."))
	assert.Equal(t, Verdict{Roll: true}, rule(t, j, "freeform", "I dawdle."))
	assert.Contains(t, j.Agent.Log.Calls[len(j.Agent.Log.Calls)-1].Reason, "decode failed")
	model.err = nil
	assert.Zero(t, rule(t, j, "coc7", "I dawdle."))

	model.err = inference.ErrUnavailable
	_, err := j.Rule(t.Context(), "I dawdle.", nil)
	assert.ErrorIs(t, err, inference.ErrUnavailable)
}

func TestARandomModelAlwaysGivesALegalVerdict(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	j := judgeWith(&scripted{score: func(string, string) float64 { return -30 * random.Float64() }}, nil)
	levels := map[string][]string{"coc7": {"regular", "hard", "extreme"}, "d20": {"10", "15", "20"}}
	for _, c := range append(cases(t, "tuning"), Case{System: "d20", Action: "?! \xff{{.}}"}) {
		if verdict := rule(t, j, c.System, c.Action); verdict.Roll {
			assert.GreaterOrEqual(t, example{checks: []string{verdict.Check}}.among(systems[c.System]), 0)
			assert.Contains(t, levels[c.System], verdict.Difficulty)
		}
	}
	for _, call := range j.Agent.Log.Calls {
		assert.False(t, slices.ContainsFunc(call.Scores, func(s trace.Score) bool { return math.IsNaN(s.Score) }))
	}
}

func TestTheTraceShowsWhatDecidedAndOnlyTheSkillIsThoughtAbout(t *testing.T) {
	model := wise(map[string]string{"I climb the wall.": "Climb"})
	j := judgeWith(model, nil)
	j.Thinking = 64
	rule(t, j, "coc7", "I climb the wall.")
	calls := j.Agent.Log.Calls
	risk, skill := calls[len(probeTable)], calls[len(calls)-1]
	assert.Equal(t, "roll", risk.Output)
	assert.Contains(t, risk.Reason, `(trusted 100%)`)
	assert.Equal(t, "Climb fits best: the examples point to Climb and the model to Climb; difficulty regular", skill.Reason)
	assert.Contains(t, skill.Scores, trace.Score{Option: "Climb", Score: slices.MaxFunc(skill.Scores, func(a, b trace.Score) int { return int(100 * (a.Score - b.Score)) }).Score})
	anchors := map[string]bool{}
	for i, request := range model.asked {
		assert.Equal(t, i == len(model.asked)-1, request.Thinking > 0)
		anchors[request.Messages[0].Parts[0].Text] = true
	}
	assert.Len(t, anchors, 2)
}

func TestALongActionKeepsItsStartAndEnd(t *testing.T) {
	got := abridged("I wake early. " + strings.Repeat("The rain goes on. ", 500) + "Then I pick the lock.")
	assert.Less(t, len(got), 700)
	assert.True(t, strings.HasPrefix(got, "I wake early.") && strings.HasSuffix(got, "Then I pick the lock."), got)
	assert.Less(t, len(abridged(strings.Repeat("a", 1e5))), 700)
}

func TestExamplesAndCasesNameRealChecks(t *testing.T) {
	known := slices.Concat(systems["coc7"], systems["d20"])
	all := slices.Concat(examples, shown, parseExamples(cuesFile))
	for _, c := range slices.Concat(cases(t, "tuning"), cases(t, "heldout"), cases(t, "blind")) {
		all = append(all, example{c.Action, c.Fitting})
		assert.NotContains(t, textsOf(examples), strings.TrimSuffix(c.Action, "."), "a case must not be an example")
	}
	for _, e := range all {
		for _, name := range e.checks {
			assert.GreaterOrEqual(t, example{checks: []string{name}}.among(known), 0, name)
		}
	}
}
