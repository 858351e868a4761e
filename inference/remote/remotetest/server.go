// Package remotetest is a scripted OpenAI-compatible server on loopback, for the failures that a real one will not make on request.
package remotetest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// Request is one for a chat completion. N counts from 0.
type Request struct {
	*http.Request
	gjson.Result
	N  int
	At time.Time
}

// Answer writes the response to a request.
type Answer func(Writer, Request)

// Server is a provider.
type Server struct {
	*httptest.Server
	mu       sync.Mutex
	requests []Request
}

// Start returns a server that lasts as long as the test. It lists one model, "scripted", and
// answers the client's greeting itself, so that answer and Requests see only what the test asks.
func Start(t testing.TB, answer Answer) *Server {
	return start(t, map[string]string{"/v1/models": `{"data":[{"id":"scripted"}]}`}, answer, true)
}

// StartProvider returns a server with these pages of JSON, by path, that leaves every completion to answer.
func StartProvider(t testing.TB, pages map[string]string, answer Answer) *Server {
	return start(t, pages, answer, false)
}

func start(t testing.TB, pages map[string]string, answer Answer, greets bool) *Server {
	s, mux := &Server{}, http.NewServeMux()
	for path, page := range pages {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, page) })
	}
	mux.HandleFunc("POST /v1/chat/completions", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if greets && strings.HasPrefix(gjson.GetBytes(body, "messages.0.content").Str, "Reply with the one word: ready") {
			Writer{w}.Say("ready")
			return
		}
		s.mu.Lock()
		request := Request{r, gjson.ParseBytes(body), len(s.requests), time.Now()}
		s.requests = append(s.requests, request)
		s.mu.Unlock()
		answer(Writer{w}, request)
	})
	s.Server = httptest.NewServer(mux)
	t.Cleanup(s.Close)
	return s
}

// Requests returns those made so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Writer writes server-sent events.
type Writer struct{ http.ResponseWriter }

type object = map[string]any

// Flush sends what has been written.
func (w Writer) Flush() { w.ResponseWriter.(http.Flusher).Flush() }

// Event sends any value.
func (w Writer) Event(value any) {
	data, _ := json.Marshal(value)
	fmt.Fprintf(w, "data: %s\n\n", data)
	w.Flush()
}

// Text sends a piece of an answer.
func (w Writer) Text(piece string) {
	w.Event(object{"choices": []any{object{"delta": object{"content": piece}}}})
}

// Say sends a whole answer, of 10 tokens after a prompt of 100, 40 of them cached.
func (w Writer) Say(pieces ...string) {
	for _, piece := range pieces {
		w.Text(piece)
	}
	w.Event(object{"choices": []any{object{"finish_reason": "stop"}}})
	w.Event(object{"usage": object{"prompt_tokens": 100, "completion_tokens": 10, "prompt_tokens_details": object{"cached_tokens": 40}}})
	fmt.Fprint(w, "data: [DONE]\n\n")
}

// Cut drops the connection.
func (Writer) Cut() { panic(http.ErrAbortHandler) }

// Refuse answers with an error.
func (w Writer) Refuse(status int, message string) {
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(object{"error": object{"message": message}})
}
