package remote

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/locale"
	"talekeep/inference"
	"talekeep/inference/remote/remotetest"
)

const key = "sk-test-0123456789abcdef"

func connect(t testing.TB, e Endpoint, answer remotetest.Answer) (*Model, *remotetest.Server) {
	server := remotetest.Start(t, answer)
	e.URL = server.URL
	m, err := New("test", e, key, nil)
	require.NoError(t, err)
	m.pause = time.Millisecond
	require.NoError(t, m.Ready(t.Context()))
	m.owed = 0 // the greeting's price
	return m, server
}

func saying(pieces ...string) remotetest.Answer {
	return func(w remotetest.Writer, _ remotetest.Request) { w.Say(pieces...) }
}

func asking(text string) []inference.Message {
	return []inference.Message{{Role: inference.User, Parts: []inference.Part{{Text: text}}}}
}

// ask returns the response to one request, and what was streamed of it.
func ask(t testing.TB, m *Model, r inference.Request) (response inference.Response, heard string, err error) {
	if r.Messages == nil {
		r.Messages = asking("Go on.")
	}
	if len(r.Choices) == 0 && r.MaxTokens == 0 {
		r.MaxTokens = 16
	}
	responses, err := m.Generate(t.Context(), []inference.Request{r}, func(_ int, text string) { heard += text })
	if err == nil {
		response = responses[0]
	}
	return response, heard, err
}

func TestProseIsStreamedAndPriced(t *testing.T) {
	m, server := connect(t, Endpoint{InputPrice: 2, CachedPrice: new(1.0), OutputPrice: 10}, saying("The door", " opens."))
	response, heard, err := ask(t, m, inference.Request{})
	require.NoError(t, err)
	assert.Equal(t, "The door opens.", heard)
	assert.Equal(t, inference.Response{
		Prompt: "[user]\nGo on.", Text: heard, PromptTokens: 100, ReusedTokens: 40, OutputTokens: 10, Price: (60*2 + 40*1 + 10*10) / 1e6,
	}, response)
	assert.Equal(t, "Bearer "+key, server.Requests()[0].Header.Get("Authorization"))
	assert.Equal(t, "scripted", server.Requests()[0].Get("model").Str, "the first model that it lists")

	_, err = m.Generate(t.Context(), []inference.Request{{Messages: asking("warm")}}, nil)
	require.NoError(t, err)
	assert.Len(t, server.Requests(), 1, "warming is not paid for")
}

func TestAnAnswerIsTheSameHoweverItIsCut(t *testing.T) {
	for _, c := range []struct{ prefill, raw, want string }{
		{"You try, but", "You try, but it holds.\nMore.", " it holds."},
		{"You try, but", "it holds.", " it holds."},
		{"You", "Your hand shakes.", "… Your hand shakes."},
		{`Ada says, "`, `Ada says, "No."`, `No."`},
		{`Ada says, "`, `No."`, `No."`},
		{"你", "你推开门。", "推开门。"},
		{"", "<think>\nHm.\n</think>\n\nRain.", "Rain."},
		{"", "[THINK][/THINK]Rain.", "Rain."},
		{"", "<|channel|>final<|message|>Rain.", "Rain."},
		{"", "[Rain.]", "[Rain.]"},
		{"", "It is " + key + ", yes", "It is [key], yes"},
	} {
		for _, pieces := range [][]string{{c.raw}, strings.Split(c.raw, "")} {
			m, _ := connect(t, Endpoint{}, saying(pieces...))
			response, heard, err := ask(t, m, inference.Request{Prefill: c.prefill, Stop: []string{"\n"}})
			require.NoError(t, err)
			assert.Equal(t, c.want, response.Text)
			assert.Equal(t, c.want, heard)
		}
	}
}

func TestAStopInsideThePrefillIsNotLeftToTheServer(t *testing.T) {
	m, server := connect(t, Endpoint{}, saying(`Ada says, "No." She leaves.`))
	response, _, err := ask(t, m, inference.Request{Prefill: `Ada says, "`, Stop: []string{"\n", `"`}})
	require.NoError(t, err)
	assert.Equal(t, "No.", response.Text)
	assert.Equal(t, []any{"\n"}, server.Requests()[0].Get("stop").Value())
}

func TestAServerThatDoesNotStreamIsRead(t *testing.T) {
	m, _ := connect(t, Endpoint{}, func(w remotetest.Writer, _ remotetest.Request) {
		fmt.Fprint(w, `{"choices":[{"message":{"content":"Rain."},"finish_reason":"length"}],"usage":{"prompt_tokens":5,"cost":0.5}}`)
	})
	response, heard, err := ask(t, m, inference.Request{})
	require.NoError(t, err)
	assert.Equal(t, []any{"Rain.", true, 0.5}, []any{heard, response.Truncated, response.Price})
}

func TestRetriesWaitAsLongAsTheServerAsks(t *testing.T) {
	m, server := connect(t, Endpoint{}, func(w remotetest.Writer, r remotetest.Request) {
		if r.N == 0 {
			w.Header().Set("Retry-After", "1")
			w.Refuse(http.StatusTooManyRequests, "slow down")
			return
		}
		w.Say("Rain.")
	})
	_, _, err := ask(t, m, inference.Request{})
	require.NoError(t, err)
	assert.GreaterOrEqual(t, server.Requests()[1].At.Sub(server.Requests()[0].At), time.Second)

	assert.Equal(t, 7*time.Second, RetryAfter(http.Header{"Date": {"Mon, 02 Jan 2006 15:04:05 GMT"}, "Retry-After": {"Mon, 02 Jan 2006 15:04:12 GMT"}}))
	for _, bad := range []string{"", "soon", "-5", "NaN"} {
		assert.Zero(t, RetryAfter(http.Header{"Retry-After": {bad}}), bad)
	}
}

func TestAKeptConnectionThatTheServerClosesIsNoFailure(t *testing.T) {
	var used sync.Map
	m, server := connect(t, Endpoint{Retries: new(0)}, func(w remotetest.Writer, r remotetest.Request) {
		if _, again := used.LoadOrStore(r.RemoteAddr, true); again {
			w.Cut()
		}
		fmt.Fprint(w, `{"choices":[{"message":{"content":"Rain."},"finish_reason":"stop"}]}`)
	})
	for range 2 {
		response, _, err := ask(t, m, inference.Request{})
		require.NoError(t, err)
		assert.Equal(t, "Rain.", response.Text)
	}
	require.Len(t, server.Requests(), 3)
	assert.NotContains(t, server.Requests()[0].Header, "Idempotency-Key")
}

func TestALongWaitIsKeptToWithoutKeepingThePlayer(t *testing.T) {
	m, server := connect(t, Endpoint{}, func(w remotetest.Writer, _ remotetest.Request) {
		w.Header().Set("Retry-After", "62")
		w.Refuse(http.StatusServiceUnavailable, "")
	})
	for range 2 {
		_, _, err := ask(t, m, inference.Request{})
		require.ErrorIs(t, err, inference.ErrUnavailable)
		assert.ErrorContains(t, err, "asks not to be called for 1m")
	}
	assert.Len(t, server.Requests(), 1)
}

func TestFailuresAreOneLineWithoutTheKey(t *testing.T) {
	for _, c := range []struct {
		status, tries int
		said, want    string
		kind          error
	}{
		{401, 1, "Incorrect key: sk-te***cdef", "answered 401 Unauthorized: it refuses the key", inference.ErrUnavailable},
		{403, 1, "Your region is barred for sk-te***cdef", "answered 403 Forbidden: Your region is barred for [key]", inference.ErrUnavailable},
		{404, 1, "no model\nfor " + key, "answered 404 Not Found: no model for [key]", inference.ErrUnavailable},
		{500, 3, "bad " + key[:14] + "...", "answered 500 Internal Server Error: bad [key]", inference.ErrUnavailable},
		{400, 1, "maximum context length is 9", "answered 400 Bad Request: maximum context length is 9", inference.ErrTooLong},
	} {
		m, server := connect(t, Endpoint{}, func(w remotetest.Writer, _ remotetest.Request) { w.Refuse(c.status, c.said) })
		_, _, err := ask(t, m, inference.Request{})
		require.ErrorIs(t, err, c.kind)
		assert.True(t, strings.HasSuffix(err.Error(), "the endpoint test "+c.want), err.Error())
		assert.Contains(t, locale.Explain("ru", err), fmt.Sprint("сервер test ответил ", c.status))
		assert.NotContains(t, locale.Explain("ru", err), "sk-te")
		assert.Len(t, server.Requests(), c.tries)
	}
}

func TestARedirectIsNotFollowed(t *testing.T) {
	var reached atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Store(true) }))
	defer other.Close()
	m, _ := connect(t, Endpoint{}, func(w remotetest.Writer, _ remotetest.Request) {
		w.Header().Set("Location", other.URL)
		w.WriteHeader(http.StatusTemporaryRedirect)
	})
	_, _, err := ask(t, m, inference.Request{})
	assert.ErrorContains(t, err, "redirects are not followed")
	assert.False(t, reached.Load())
}

func TestABrokenAnswerIsAskedForAgainAndNotHeardTwice(t *testing.T) {
	for name, breakOff := range map[string]func(remotetest.Writer){
		"cut":   func(w remotetest.Writer) { w.Cut() },
		"ended": func(remotetest.Writer) {},
		"error": func(w remotetest.Writer) {
			w.Event(map[string]any{"error": map[string]any{"message": "overloaded " + key}})
		},
		"garbage":  func(w remotetest.Writer) { fmt.Fprint(w, "data: {\"choices\n\n") },
		"too long": func(w remotetest.Writer) { w.Text("\n" + strings.Repeat("a", maxText)) },
	} {
		m, _ := connect(t, Endpoint{OutputPrice: 1, Retries: new(1)}, func(w remotetest.Writer, r remotetest.Request) {
			if r.N == 1 {
				w.Say("A bell rings.")
				return
			}
			w.Text("The door")
			breakOff(w)
		})
		response, heard, err := ask(t, m, inference.Request{})
		require.NoError(t, err, name)
		assert.Equal(t, []string{"A bell rings.", "The door"}, []string{response.Text, heard}, name)
		assert.Greater(t, response.Price, 10/1e6, "the broken answer is paid for too")

		_, _, err = ask(t, m, inference.Request{})
		require.ErrorIs(t, err, inference.ErrBroken, name)
		assert.NotContains(t, err.Error(), key)
	}
}

func TestSilenceTimesOutAndCancellingDoesNotWait(t *testing.T) {
	m, _ := connect(t, Endpoint{Timeout: 1, Retries: new(0)}, func(w remotetest.Writer, r remotetest.Request) {
		w.Text("The door")
		for r.Context().Err() == nil {
			fmt.Fprint(w, ": still here\n\n")
			w.Flush()
			time.Sleep(20 * time.Millisecond)
		}
	})
	_, _, err := ask(t, m, inference.Request{})
	assert.ErrorContains(t, err, "it ran out of time")

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err = m.Generate(ctx, []inference.Request{{Messages: asking("Go on."), MaxTokens: 9}}, func(int, string) { stop() })
	assert.Equal(t, context.Canceled, err)
}

func TestRefusedParametersAreLeftOutFromThenOn(t *testing.T) {
	m, server := connect(t, Endpoint{Retries: new(0)}, func(w remotetest.Writer, r remotetest.Request) {
		for _, name := range []string{"max_tokens", "temperature", "logprobs", "response_format"} {
			if r.Get(name).Exists() {
				w.Refuse(http.StatusBadRequest, "Unsupported parameter: "+name)
				return
			}
		}
		w.Say("```json\n{\"answer\": \"no\"}\n```")
	})
	for range 2 {
		response, _, err := ask(t, m, inference.Request{Choices: []string{"Yes", "No"}})
		require.NoError(t, err)
		assert.Equal(t, []float64{passedOver, 0}, response.LogProbs)
	}
	requests := server.Requests()
	require.Len(t, requests, 7, "four refusals, a plain choice, and two by schema")
	assert.Positive(t, requests[6].Get("max_completion_tokens").Int())
}

func TestAnswersAreHeldToTheirSchema(t *testing.T) {
	schema := []inference.Field{
		{Name: "who", Type: inference.List, Options: []string{"Ada", "Bo", "Cy"}, MaxItems: 2},
		{Name: "why", Type: inference.Text, MaxTokens: 8},
	}
	good := `Here: {"why": "two\nlines", "who": ["ada", "Ada", "Bo", "Cy"], "extra": 1}`
	for _, bad := range []string{"No.", `{"who": "Ada", "why": ""}`, `{"who": ["Zed"], "why": ""}`, `{"who": []}`, `{"who": [`, `{"who": [7], "why": ""}`} {
		m, server := connect(t, Endpoint{OutputPrice: 1e5}, func(w remotetest.Writer, r remotetest.Request) {
			w.Say(map[bool]string{true: good, false: bad}[r.N == 3])
		})
		_, _, err := ask(t, m, inference.Request{Schema: schema})
		require.ErrorContains(t, err, "does not fit its schema", bad)
		assert.NotErrorIs(t, err, inference.ErrUnavailable, "it fails a stage, and not the turn")

		response, _, err := ask(t, m, inference.Request{Schema: schema})
		require.NoError(t, err)
		assert.JSONEq(t, `{"who": ["Ada", "Bo"], "why": "two lines"}`, response.Text)
		assert.InDelta(t, 4.0, response.Price, 1e-9, "all four tries")
		assert.Contains(t, server.Requests()[3].Get("messages.2.content").Str, "That cannot be used")
	}
}

func TestOnlyAnOfferedToolIsCalled(t *testing.T) {
	m, _ := connect(t, Endpoint{}, func(w remotetest.Writer, r remotetest.Request) {
		w.Say([]string{`{"call": {"name": "kill", "arguments": {}}}`, `{"call": {"name": "check", "arguments": {"skill": "Climb"}}}`}[r.N])
	})
	response, _, err := ask(t, m, inference.Request{Tools: []inference.Tool{
		{Name: "finish"}, {Name: "check", Params: []inference.Field{{Name: "skill", Type: inference.Enum, Options: []string{"Climb"}}}},
	}})
	require.NoError(t, err)
	assert.Equal(t, &inference.Call{Name: "check", Args: map[string]string{"skill": "Climb"}}, response.Call)
}

func TestChoicesAreScoredWhereTheyPartFromTheAnswer(t *testing.T) {
	tokens := []scored{
		{Token: "Skill"}, {Token: ":"}, {Token: " **"},
		{"F", -1, []scored{{Token: " Cl", LogProb: -2}, {Token: " the", LogProb: -6}}},
		{"ast", -0.5, []scored{{Token: "irst", LogProb: -3}}},
	}
	options := []string{"Fast Talk", "First Aid", "Climb", "Swim"}
	m, _ := connect(t, Endpoint{}, func(w remotetest.Writer, _ remotetest.Request) {
		w.Event(map[string]any{"choices": []any{map[string]any{"logprobs": map[string]any{"content": tokens}}}})
		w.Say("Skill: **Fast")
	})
	response, _, err := ask(t, m, inference.Request{Prefill: "Skill:", Choices: options})
	require.NoError(t, err)
	assert.Equal(t, []float64{-1.5, -4, -2, -8}, response.LogProbs)
	assert.Nil(t, walk([]scored{{"Well", -1, []scored{{Token: "I"}}}}, "", options))
}

func TestBadSettingsAreRefusedWithoutBeingRepeated(t *testing.T) {
	const at = "http://127.0.0.1"
	for _, e := range []Endpoint{
		{}, {URL: "file:///" + key}, {URL: "http://me:" + key + "@127.0.0.1"}, {URL: at + "/v1?key=" + key}, {URL: "http://[" + key},
		{URL: at + "/" + strings.Repeat("a", maxURL)}, {URL: at, Context: 511}, {URL: at, Timeout: 3601}, {URL: at, Retries: new(11)}, {URL: at, InputPrice: -1},
	} {
		_, err := New("", e, "", nil)
		require.Error(t, err, e)
		assert.NotContains(t, err.Error(), key)
	}
	for _, bad := range []string{key + "\n" + key, strings.Repeat("k", maxKey+1)} {
		_, err := New("", Endpoint{URL: at}, bad, nil)
		assert.ErrorContains(t, err, "a key must be one line")
	}
}

func FuzzAStreamOfAnyShape(f *testing.F) {
	f.Add("data: {\"choices\":[{\"delta\":{\"content\":\"<think>\"},\"logprobs\":{\"content\":[{\"token\":\"Y\",\"logprob\":-1e308}]}}]}\r\n\r\ndata: [DONE]", "Y")
	f.Fuzz(func(t *testing.T, body, prefill string) {
		var answer completion
		c := call{Model: &Model{key: key}, request: inference.Request{Prefill: prefill, Stop: []string{"\n"}}}
		_ = answer.read(strings.NewReader(body), func() error {
			text, _ := answer.parts()
			assert.NotContains(t, c.prose(text, false), key)
			return nil
		})
		_, err := json.Marshal(walk(answer.tokens, prefill, []string{"Yes", "No"}))
		assert.NoError(t, err, "scores are finite")
	})
}
