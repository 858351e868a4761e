package main

import (
	"bytes"
	"encoding/json"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/app/api"
	"talekeep/engine"
	"talekeep/engine/pipeline"
	"talekeep/models/config"
	"talekeep/models/host"
	"talekeep/models/modeltest"
)

const hybrid, attention = "qwen35-random", "llama-random"

// tuningBench is a host with two chat models, behind the API.
type tuningBench struct {
	*host.Host
	dir     string
	t       *testing.T
	engine  *engine.Engine
	server  *api.Server
	notices []string
}

func newTuningBench(t *testing.T) *tuningBench {
	b := &tuningBench{dir: t.TempDir(), t: t}
	b.Host = b.newHost()
	b.engine = engine.New(b.dir, b.Host, func(string) {})
	for _, path := range []string{modeltest.Hybrid(t), modeltest.Attention(t)} {
		_, err := b.Library().Add(path)
		require.NoError(t, err)
	}
	b.server = api.New(api.Options{Engine: b.engine, Models: b.Host})
	t.Cleanup(func() { assert.NoError(t, b.server.Close()) })
	return b
}

func (b *tuningBench) newHost() *host.Host {
	h, err := host.New(host.Choices{Threads: 1, Runtime: modeltest.Runtime(b.t)}, host.Remote{}, b.dir, func(notice error) { b.notices = append(b.notices, notice.Error()) })
	require.NoError(b.t, err)
	b.t.Cleanup(func() { assert.NoError(b.t, h.Close()) })
	return h
}

func answerOf[O any](b *tuningBench, status int, route string, in any) (out O) {
	b.t.Helper()
	data, err := json.Marshal(in)
	require.NoError(b.t, err)
	method, path, _ := strings.Cut(route, " ")
	response := httptest.NewRecorder()
	b.server.ServeHTTP(response, httptest.NewRequest(method, "/api"+path, bytes.NewReader(data)))
	require.Equal(b.t, status, response.Code, response.Body.String())
	require.NoError(b.t, json.Unmarshal(response.Body.Bytes(), &out))
	return out
}

func (b *tuningBench) put(status int, tuning host.Tuning) (refusal string) {
	b.t.Helper()
	page := answerOf[host.TuningPage](b, 200, "GET /tuning", nil)
	return answerOf[struct{ Detail string }](b, status, "PUT /tuning", api.TuningChange{Revision: page.Revision, Tuning: tuning}).Detail
}

func (b *tuningBench) settingsText() string {
	data, err := os.ReadFile(string(config.In(b.dir)))
	require.NoError(b.t, err)
	return string(data)
}

func TestATuningTakesHoldAtOnceAndAfterARestart(t *testing.T) {
	b := newTuningBench(t)
	model, err := b.Chat(t.Context())
	require.NoError(t, err)
	require.Equal(t, "qwen35-random-weights", model.Info().Name)
	first := answerOf[host.TuningPage](b, 200, "GET /tuning", nil)
	assert.Equal(t, []string{"threads"}, first.Fixed)

	b.put(200, host.Tuning{Model: attention, Ctx: 2048, KV: "q8_0", Threads: 1})
	assert.Equal(t, []any{"llama-random-weights", 2048}, []any{model.Info().Name, model.Info().Context}, "a handle given out before follows")
	speed := answerOf[host.Measurement](b, 200, "POST /tuning/measure", nil)
	assert.Equal(t, host.Placement{Ctx: 2048, KV: "q8_0"}, speed.Placement)
	assert.Positive(t, speed.Prefill*speed.Generation)
	kept := b.settingsText()
	assert.JSONEq(t, `{"format":1,"tuning":{"model":"llama-random","ctx":2048,"kv":"q8_0"}}`, kept, "a flag's value is not saved")

	answerOf[any](b, 412, "PUT /tuning", api.TuningChange{Revision: first.Revision, Tuning: first.Tuning})
	assert.Contains(t, b.put(422, host.Tuning{Model: attention, Ctx: 32769}), "beyond its own 32768")
	assert.Contains(t, b.put(422, host.Tuning{Model: attention, KV: "q5"}), "kv must be")
	assert.Contains(t, b.put(422, host.Tuning{Model: "qwen3.5-0.8b"}), "not installed")
	assert.Contains(t, b.put(422, host.Tuning{Model: modeltest.Hybrid(t)}), "no chat model called")
	assert.Equal(t, kept, b.settingsText())

	again, err := b.newHost().Chat(t.Context())
	require.NoError(t, err)
	assert.Equal(t, model.Info(), again.Info())
}

func TestATuningThatFailsToLoadIsTakenBack(t *testing.T) {
	b := newTuningBench(t)
	b.put(200, host.Tuning{Model: attention, Ctx: 2048})
	kept, path := b.settingsText(), b.Library().Locate(hybrid)
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, bytes.ReplaceAll(data, []byte("qwen35"), []byte("alien9")), 0o644))

	assert.Regexp(t, "unknown model architecture.*the old settings are back", b.put(500, host.Tuning{Model: hybrid}))
	assert.JSONEq(t, kept, b.settingsText())
	assert.Equal(t, attention, answerOf[host.Measurement](b, 200, "POST /tuning/measure", nil).Model)
}

func TestSavedSettingsThatNoLongerHoldGiveWayWithANotice(t *testing.T) {
	for saved, want := range map[string]string{
		`{"tuning":{"model":"lost","ctx":1024}}`: `the model "lost", which is not installed`,
		`{"tuning":{"ctx":65536}}`:               "set aside (qwen35-random cannot run with these settings: a context of 65536",
	} {
		b := newTuningBench(t)
		require.NoError(t, os.WriteFile(string(config.In(b.dir)), []byte(saved), 0o644))
		require.NoError(t, b.Check())
		model, err := b.Chat(t.Context())
		require.NoError(t, err)
		assert.Equal(t, 16384, model.Info().Context)
		require.Len(t, b.notices, 1)
		assert.Contains(t, b.notices[0], want)
		assert.Equal(t, saved, b.settingsText())
	}
}

func TestAPlanCountsTheEmbedderAndEveryStagesModel(t *testing.T) {
	b := newTuningBench(t)
	request := api.PlanRequest{Tuning: host.Tuning{Model: hybrid}}
	alone := answerOf[host.MemoryPlan](b, 200, "POST /tuning/plan", request)

	_, err := b.Library().Add(modeltest.Embedder(t))
	require.NoError(t, err)
	_, err = b.engine.Create(t.Context(), "w", engine.NewWorld{Preset: pipeline.Quick})
	require.NoError(t, err)
	g, err := b.engine.Open("w")
	require.NoError(t, err)
	require.NoError(t, g.Stages.SetPipeline(0, pipeline.Overrides{Stages: map[string]pipeline.StageOverride{pipeline.Narration: {Model: attention}}}))
	require.NoError(t, g.Close())
	request.World = "w"
	all := answerOf[host.MemoryPlan](b, 200, "POST /tuning/plan", request)
	require.Len(t, all.Models, 3)
	assert.Equal(t, []string{"embedder", "game", "stage"}, []string{all.Models[0].Role, all.Models[1].Role, all.Models[2].Role})
	assert.Equal(t, alone.RAMBytes+all.Models[0].RAM.Total()+all.Models[2].RAM.Total(), all.RAMBytes)
}

func TestThePageMakesASmallerCopyThatPlays(t *testing.T) {
	b := newTuningBench(t)
	request := api.PlanRequest{Tuning: host.Tuning{Model: attention}, Quantization: "Q8_0"}
	estimate := answerOf[host.MemoryPlan](b, 200, "POST /tuning/plan", request)
	request.Quantization = "Q9"
	assert.Contains(t, answerOf[struct{ Detail string }](b, 422, "POST /tuning/plan", request).Detail, `no quantization called "Q9"`)
	answerOf[any](b, 200, "POST /tuning/obtain", api.ObtainRequest{Model: attention, Quantization: "Q8_0"})
	var last *api.Install
	for last == nil || last.Phase == "running" {
		time.Sleep(20 * time.Millisecond)
		last = answerOf[api.Feed](b, 200, "GET /events?after=0", nil).Install
	}
	require.Empty(t, last.Error)
	require.Equal(t, host.ModelCopy{Type: "Q8_0", Name: "llama-random-q8_0"}, estimate.Smaller[0])
	b.put(200, host.Tuning{Model: "llama-random-q8_0"})
	made := answerOf[host.MemoryPlan](b, 200, "POST /tuning/plan", api.PlanRequest{Tuning: host.Tuning{Model: "llama-random-q8_0"}})
	assert.InEpsilon(t, made.Models[0].RAM.Weights, estimate.Models[0].RAM.Weights, 0.05)
}
