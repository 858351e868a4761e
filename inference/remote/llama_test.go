package remote

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/inference"
)

// startLlama runs llama.cpp's own server on loopback, with a key, and returns its address and its process.
func startLlama(t *testing.T) (string, *os.Process) {
	program, err := exec.LookPath(cmp.Or(os.Getenv("TALEKEEP_LLAMA_SERVER"), "llama-server"))
	model := os.Getenv("TALEKEEP_TEST_MODEL")
	if err != nil || model == "" {
		t.Skip("needs llama-server, on PATH or in TALEKEEP_LLAMA_SERVER, and smol-135m in TALEKEEP_TEST_MODEL")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	port := listener.Addr().(*net.TCPAddr).Port
	require.NoError(t, listener.Close())
	server := exec.CommandContext(t.Context(), program, "--model", model, "--host", "127.0.0.1", "--port", strconv.Itoa(port),
		"--ctx-size", "1024", "--parallel", "1", "--api-key", key, "--no-warmup", "--offline")
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	address := fmt.Sprintf("http://127.0.0.1:%d", port)
	require.Eventually(t, func() bool {
		response, err := http.Get(address + "/health")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}, time.Minute, 50*time.Millisecond)
	return address, server.Process
}

func TestAgainstLlamaServer(t *testing.T) {
	address, process := startLlama(t)
	m, err := New("llama", Endpoint{URL: address, Retries: new(0)}, key, nil)
	require.NoError(t, err)
	require.NoError(t, m.Ready(t.Context()))
	assert.Equal(t, 1024, m.Info().Context)
	// The system text keeps the template from adding its own, which would double the time.
	question := append([]inference.Message{{Role: inference.System, Parts: []inference.Part{{Text: "Be brief."}}}}, asking("What is the capital of France?")...)

	prose, heard, err := ask(t, m, inference.Request{Messages: question, Prefill: "The capital of France is", MaxTokens: 2})
	require.NoError(t, err)
	assert.Equal(t, []string{" Paris.", " Paris."}, []string{prose.Text, heard})
	assert.Equal(t, 2, prose.OutputTokens)

	choice := inference.Request{Messages: question, Prefill: "The capital of France is", Choices: []string{" Rome", " Paris"}}
	scores, _, err := ask(t, m, choice)
	require.NoError(t, err)
	assert.Greater(t, scores.LogProbs[1], scores.LogProbs[0])
	assert.Negative(t, scores.LogProbs[1], "a real log-probability, and not a pick")
	assert.Positive(t, scores.ReusedTokens)

	city := inference.Field{Name: "city", Type: inference.Enum, Options: []string{"Rome", "Paris"}}
	filled, _, err := ask(t, m, inference.Request{Messages: question, Schema: []inference.Field{city}})
	require.NoError(t, err)
	var answer struct{ City string }
	require.NoError(t, json.Unmarshal([]byte(filled.Text), &answer))
	assert.Contains(t, city.Options, answer.City)

	if os.Getenv("TALEKEEP_LONG") != "" {
		called, _, err := ask(t, m, inference.Request{Messages: question, Tools: []inference.Tool{{Name: "finish"}, {Name: "go", Params: []inference.Field{city}}}})
		require.NoError(t, err)
		assert.Contains(t, []string{"finish", "go"}, called.Call.Name)

		m.lack("logprobs")
		scores, _, err = ask(t, m, choice)
		require.NoError(t, err)
		assert.ElementsMatch(t, []float64{0, passedOver}, scores.LogProbs)
	}

	_, _, err = ask(t, m, inference.Request{Messages: asking(fmt.Sprint(make([]int, 1024)))})
	require.ErrorIs(t, err, inference.ErrTooLong)

	stranger, err := New("llama", Endpoint{URL: address}, "another key", nil)
	require.NoError(t, err)
	_, _, err = ask(t, stranger, inference.Request{})
	require.ErrorContains(t, err, "it refuses the key")

	story := inference.Request{Messages: question, Prefill: "Here is a long list of cities: Lyon,", MaxTokens: 200}
	_, err = m.Generate(t.Context(), []inference.Request{story}, func(int, string) { _ = process.Kill() })
	assert.ErrorIs(t, err, inference.ErrBroken)
}
