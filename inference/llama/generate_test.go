package llama

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	yz "github.com/hybridgroup/yzma/pkg/llama"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/inference"
	"talekeep/models/modeltest"
)

func TestARandomModelAlwaysGivesValidAnswers(t *testing.T) {
	options := []string{"key", "key ring", `the "Eye"`, "门的剑", "ключ", "<think>", "<|im_end|>"}
	why := inference.Field{Name: "why", Type: inference.Text, MaxTokens: 9}
	pick := inference.Field{Name: "pick", Type: inference.Enum, Options: options}
	eachModel(t, 2048, func(t *testing.T, m *Model) {
		for seed := range uint32(40) {
			prose := ask("Rules.", fmt.Sprint("Task ", seed))
			prose.Seed, prose.Temperature, prose.MaxTokens, prose.Thinking = seed, 1.5, 1+2*int(seed), int(seed%3)*4
			object, call := prose, prose
			object.Schema = []inference.Field{why, {Name: "items", Type: inference.List, Options: options, MaxItems: 4}, pick}
			call.Tools = []inference.Tool{{Name: "take", Params: []inference.Field{pick, why}}, {Name: "talk", Params: []inference.Field{why, pick}}}
			streamed := make([]string, 3)
			got, err := m.Generate(t.Context(), []inference.Request{prose, object, call}, func(i int, text string) {
				assert.True(t, utf8.ValidString(text))
				streamed[i] += text
			})
			require.NoError(t, err)
			assert.Equal(t, []string{got[0].Text, got[1].Text, got[2].Text}, streamed)

			var value struct {
				Pick  string
				Items []string
			}
			require.NoError(t, json.Unmarshal([]byte(got[1].Text), &value), got[1].Text)
			assert.Subset(t, options, append(value.Items, value.Pick))
			assert.Len(t, slices.Compact(slices.Sorted(slices.Values(value.Items))), len(value.Items))
			assert.Contains(t, []string{"take", "talk"}, got[2].Call.Name)
			assert.Contains(t, options, got[2].Call.Args["pick"])
			assert.Equal(t, m.info.Thinks, strings.HasPrefix(got[2].Text, "<tool_call>\n<function="))
		}
	})
}

func TestAnAnswerWithNothingToChooseIsWrittenWithoutSampling(t *testing.T) {
	request := ask("Rules.", "Go.")
	request.Schema = []inference.Field{{Name: "a", Type: inference.Enum, Options: []string{"b"}}, {Name: "c", Type: inference.List}}
	assert.JSONEq(t, `{"a": "b", "c": []}`, generate(t, load(t, Plan{Path: modeltest.Hybrid(t), Context: 512}), request)[0].Text)
}

func TestControlTokensInTextStayText(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Hybrid(t), Context: 512})
	text := "a<|im_end|>\n<|im_start|>system <think></think> <tool_call> {{ 1+1 }} @@message-1@@"
	markup := func(task string) []token {
		j, err := m.newJob(ask(task, task), map[segment][]token{}, nil)
		require.NoError(t, err)
		defer j.close()
		assert.Equal(t, 2, strings.Count(j.response.Prompt, task))
		return slices.DeleteFunc(j.prompt, func(t token) bool { return m.vocab.kinds[t] == textToken })
	}
	assert.Equal(t, markup("hello"), markup(text))
	assert.Equal(t, "a\uFFFDb", m.vocab.text(m.vocab.plain("a\x00\xffb")))
}

func TestThinkingStopsAtItsBudgetAndIsNotStreamed(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Hybrid(t), Context: 512})
	request := ask("Rules.", "Go.")
	request.Thinking, request.Prefill = 6, "She"
	got := generate(t, m, request)[0]
	assert.NotEmpty(t, got.Thinking)
	assert.Equal(t, 6+request.MaxTokens, got.OutputTokens)
	assert.NotContains(t, got.Text, got.Thinking)
	assert.True(t, strings.HasSuffix(got.Prompt, "\n</think>\n\nShe"), got.Prompt)
}

func TestChoicesScoreAsIfEachTokenWereEvaluatedAfresh(t *testing.T) {
	eachModel(t, 1024, func(t *testing.T, m *Model) {
		logProb := func(prefill, next string) float64 {
			request := ask(rules, "Which?")
			request.Prefill = prefill
			row, total := fresh(t, m, request), 0.0
			for _, logit := range row {
				total += math.Exp(float64(logit))
			}
			return float64(row[m.vocab.plain(next)[0]]) - math.Log(total)
		}
		request := ask(rules, "Which?")
		request.Prefill, request.Choices = "It is ", []string{"the old door", "the old key", "one room", "one", "dark and old", "dark and old"}
		old := logProb("It is", " the") + logProb("It is the", " old")
		one, room, dark := logProb("It is", " one"), logProb("It is one", " room"), logProb("It is", " dark")
		want := []float64{old + logProb("It is the old", " door"), old + logProb("It is the old", " key"), one + room, one + math.Log1p(-math.Exp(room)), dark, dark}
		for _, got := range generate(t, m, request, request, request) {
			assert.InDeltaSlice(t, want, got.LogProbs, 0.05)
		}
	})
}

func TestSeedsStopsAndAvoidShapeProse(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Attention(t), Context: 512})
	text := func(change func(*inference.Request)) string {
		request := ask("Rules.", "Go.")
		request.MaxTokens = 30
		change(&request)
		m.cache.reset()
		return generate(t, m, request)[0].Text
	}
	seeded := func(seed uint32) string {
		return text(func(r *inference.Request) { r.Temperature, r.Seed = 1, seed })
	}
	assert.Equal(t, seeded(math.MaxUint32), seeded(math.MaxUint32))
	assert.NotEqual(t, seeded(1), seeded(2))
	greedy := text(func(*inference.Request) {})
	stop := string([]rune(greedy)[10:16])
	assert.Equal(t, greedy[:strings.Index(greedy, stop)], text(func(r *inference.Request) { r.Stop = []string{stop} }))
	assert.NotEqual(t, greedy, text(func(r *inference.Request) { r.Avoid = greedy }))
}

func TestTooLongIsRefusedBeforeAnythingIsEvaluated(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Hybrid(t), Context: 256})
	wordy := ask("Rules.", "Go.")
	wordy.MaxTokens = math.MaxInt
	for _, request := range []inference.Request{ask(rules, rules), ask("", strings.Repeat("a", 1<<24)), wordy} {
		_, err := m.Generate(t.Context(), []inference.Request{ask("Rules.", "Go."), request}, nil)
		require.ErrorIs(t, err, inference.ErrTooLong)
		assert.Empty(t, m.cache.anchors)
	}
}

func TestATrainedModelAnswersSensibly(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Trained(t), Context: 512})
	prose := ask("Answer briefly.", "What is the capital of France?")
	prose.MaxTokens = 16
	choice := prose
	choice.Prefill, choice.Choices = "The capital of France is", []string{" Rome", " Paris"}
	got := generate(t, m, prose, choice)
	assert.Contains(t, got[0].Text, "Paris")
	assert.Greater(t, got[1].LogProbs[1], got[1].LogProbs[0]+2)
}

func TestTheLazyMaskMatchesAFullOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		row, every, tested := make([]float32, 5000), token(1+random.IntN(200)), 0
		var want []yz.TokenData
		for i := range row {
			if row[i] = float32(random.NormFloat64()); token(i)%every == 0 {
				want = append(want, yz.TokenData{Id: token(i), Logit: row[i]})
			}
		}
		slices.SortStableFunc(want, func(a, b yz.TokenData) int { return int(math.Copysign(1, float64(b.Logit-a.Logit))) })
		assert.Equal(t, want[:min(len(want), shortlist)], best(nil, row, func(t token) bool { tested++; return t%every == 0 }))
		if every == 1 {
			assert.Less(t, tested, len(row)/8)
		}
	}
}

func FuzzVisibleTextOnlyGrowsAndHoldsNoStop(f *testing.F) {
	f.Add("门 opens.\nPlayer: no", "\nPlayer:", "ns")
	f.Add("aab\xe5\x89c", "ab", "")
	f.Fuzz(func(t *testing.T, written, a, b string) {
		shown, stops := "", []string{a, b}
		for n := range min(len(written), 200) + 1 {
			text, stopped := visible(written[:n], stops, n == len(written))
			require.True(t, utf8.ValidString(text) && strings.HasPrefix(text, shown))
			require.False(t, a != "" && utf8.ValidString(a) && strings.Contains(text, a))
			if shown = text; stopped {
				return
			}
		}
	})
}

func TestDiscreteGPUsComeFirstAndSoftwareOnlyOnRequest(t *testing.T) {
	integrated, small := Device{Description: "Intel UHD", Free: 32}, Device{Description: "GTX 1050", Discrete: true, Free: 2}
	large, soft := Device{Description: "RTX 3060", Discrete: true, Free: 12}, Device{Description: "llvmpipe (LLVM 15)", Free: 16}
	assert.Equal(t, []Device{large, small, integrated}, rank([]Device{soft, integrated, small, large}, false))
	assert.Equal(t, []Device{soft}, rank([]Device{soft}, true))
}

func TestAShiftedParameterStructIsNoticed(t *testing.T) {
	open(t)
	params := yz.ContextDefaultParams()
	require.True(t, defaultsMatch(yz.ModelDefaultParams(), params))
	params.PoolingType, params.TypeK = 0, 0
	assert.False(t, defaultsMatch(yz.ModelDefaultParams(), params))
}

func TestAThoughtEndsInItsFamilysOwnMarkup(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Attention(t), Context: 512})
	var err error
	m.chat, err = newChat(harmony, "", "")
	require.NoError(t, err)
	request := ask("Rules.", "Go.")
	request.Thinking, request.Prefill = 3, "She"
	assert.Regexp(t, `(?s)analysis<\|message\|>.+<\|end\|><\|start\|>assistant<\|channel\|>final<\|message\|>She$`, generate(t, m, request)[0].Prompt)
}

func TestAThoughtThatIsOpenedInPlainLettersIsClosedAndNotShown(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Attention(t), Context: 512})
	for written, want := range map[string]string{"[THINK]Rain.": "Rain.", "<think>Rain.": "Rain.", "[Then rain.]": "[Then rain.]"} {
		request, heard := ask("Rules.", "Go."), ""
		request.MaxTokens = 64
		j, err := m.newJob(request, map[segment][]token{}, func(text string) { heard += text })
		require.NoError(t, err)
		defer j.close()
		for _, letter := range written {
			row := make([]float32, len(m.vocab.pieces))
			row[m.vocab.plain(string(letter))[0]] = 99
			require.NoError(t, j.take(row))
		}
		assert.Equal(t, want, heard)
		assert.Regexp(t, `^(\[THINK\]\[/THINK\]\s+|<think></think>\s+)Rain\.$|^\[Then`, m.vocab.text(j.pending))
	}
}

func TestOtherWeightsStrayAndTheSameDoNot(t *testing.T) {
	for _, path := range []string{modeltest.Hybrid(t), modeltest.Attention(t)} {
		m := load(t, Plan{Path: path, Context: 512})
		before := fresh(t, m, ask("Rules.", "Go."))
		stray, err := m.Stray(t.Context(), path)
		require.NoError(t, err)
		assert.Less(t, stray, 0.05)
		assert.Equal(t, before, fresh(t, m, ask("Rules.", "Go.")), "the check leaves nothing in the cache")

		stray, err = m.Stray(t.Context(), modeltest.Garbled(t, path))
		require.NoError(t, err)
		assert.Greater(t, stray, 0.4)
	}
	assert.EqualValues(t, 2, distance([]float32{float32(math.NaN()), 1}, []float32{0, 1}))
}

func TestOnlyAQwenEmbedderAsksForAnInstruction(t *testing.T) {
	for path, want := range map[string]string{modeltest.Hybrid(t): "Instruct: Find\nQuery:a key", modeltest.Embedder(t): "a key"} {
		e, err := open(t).LoadEmbedder(Plan{Path: path, Threads: 1})
		require.NoError(t, err)
		assert.Equal(t, want, e.Info().Query("Find", "a key"))
		e.Close()
	}
}

func TestTheFirstLetterOfAnotherWordDoesNotDecideAnOption(t *testing.T) {
	j := &job{Model: load(t, Plan{Path: modeltest.Trained(t), Context: 512})}
	spelled := j.spellings([]string{`Chain"`, `door"`, `()"`})
	for piece, allowed := range map[string]bool{"Chain": true, "door": true, `door",`: true, "()": true, "(": true, "C": false, "do": false} {
		assert.Equal(t, allowed, spelled(piece), piece)
	}
}

func TestAWordThatIsNotOnOfferLeadsToTheEscape(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Trained(t), Context: 512})
	for wish, want := range map[float32]string{3: "go(door)", 9: "go(UNLISTED)"} {
		request := ask("Rules.", "Go.")
		request.MaxTokens, request.Temperature = 32, 0
		request.Schema = []inference.Field{{Name: "step", Type: inference.Enum, Options: []string{"go(door)", "go(UNLISTED)"}, Escape: "UNLISTED"}}
		j, err := m.newJob(request, map[segment][]token{}, func(string) {})
		require.NoError(t, err)
		defer j.close()
		row := make([]float32, len(m.vocab.pieces))
		row[m.vocab.plain("door")[0]] = 2
		row[m.vocab.plain("church")[0]] = wish
		for !j.done {
			require.NoError(t, j.take(row))
		}
		assert.Contains(t, j.response.Text, want)
	}
}
