package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"talekeep/inference"
)

// served is what a server says of its model, in the fields of llama.cpp, vLLM and OpenRouter.
type served struct {
	ID            string `json:"id"`
	OwnedBy       string `json:"owned_by"`
	MaxModelLen   int    `json:"max_model_len"`
	ContextLength int    `json:"context_length"`
	Meta          struct {
		Context int   `json:"n_ctx"`
		Size    int64 `json:"size"`
	} `json:"meta"`
	// loaded is the context that Ollama or LM Studio has given the model, and assumed the one that they give unasked.
	loaded, assumed int
}

// isLlama reports llama.cpp's server, which can go on with an answer that was begun for it.
func (s served) isLlama() bool { return s.OwnedBy == "llamacpp" }

// window returns the model's context, or 0 if nobody has said. Ollama cuts a longer prompt without a
// word, so what it has loaded outranks a larger setting.
func (m *Model) window() int {
	s := m.serves()
	tokens := max(cmp.Or(m.endpoint.Context, s.loaded, s.Meta.Context, s.MaxModelLen, s.ContextLength, s.assumed), 0)
	return min(tokens, cmp.Or(s.loaded, tokens))
}

// Ready finds out, once, what the server serves and how its model answers. It fails if the server
// cannot be reached, or is left to its fallback.
func (m *Model) Ready(ctx context.Context) error {
	waited := m.watch(ctx) // Work in the background may be meeting a server that has stalled.
	err := m.meeting.Acquire(ctx, 1)
	if waited(); err != nil {
		return err
	}
	defer m.meeting.Release(1)
	m.mu.Lock()
	resting := m.resting
	if time.Now().After(m.restUntil) {
		resting = nil
	}
	m.mu.Unlock()
	if m.met || resting != nil {
		return resting
	}
	s, err := m.list(ctx)
	if err != nil {
		return err
	}
	m.serve(s)
	if err := m.greet(ctx); err != nil {
		return err
	}
	// The greeting has had the model loaded, so now the server knows its context.
	if cmp.Or(s.Meta.Context, s.MaxModelLen, s.ContextLength) == 0 {
		s.loaded, s.assumed = m.loadedContext(ctx, s.ID)
		m.serve(s)
	}
	m.met = ctx.Err() == nil
	return ctx.Err()
}

func (m *Model) serve(s served) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.served = s
}

func (m *Model) serves() served {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.served
}

func (m *Model) list(ctx context.Context) (served, error) {
	var list struct{ Data []served }
	err := m.persist(ctx, func() error {
		err := m.exchange(ctx, "models", nil, func(response *http.Response, _ func()) error {
			_ = json.NewDecoder(io.LimitReader(response.Body, maxBody)).Decode(&list) // Not every server has a list.
			return nil
		})
		// Nor may every key read it. If something is wrong, the first question will say what.
		if f, ok := errors.AsType[*failure](err); ok && f.status != 0 && !f.passing() {
			return nil
		}
		return err
	})
	if i := slices.IndexFunc(list.Data, func(s served) bool {
		return m.endpoint.Model == "" || s.ID == m.endpoint.Model || s.ID == m.endpoint.Model+latest || s.isLlama() && len(list.Data) == 1
	}); i >= 0 {
		return list.Data[i], err
	}
	return served{ID: m.endpoint.Model}, err
}

// latest is the tag that Ollama adds to a name that has none.
const latest = ":latest"

const greeting = "Reply with the one word: ready"

// greet asks for one word, with no stop and tokens to spare. A thought whose opening is in the
// prompt looks like the story until it ends, and under a stage's limit it never would.
func (m *Model) greet(ctx context.Context) error {
	const spare = 1024
	c := call{Model: m, response: &inference.Response{}}
	_, err := c.complete(ctx, []message{{inference.User, greeting}}, parameters{"max_tokens": spare}, nil)
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.owed += c.response.Price; errors.Is(err, inference.ErrTooLong) { // a context smaller than spare
		return nil
	}
	return err
}

// loadedContext asks Ollama's and LM Studio's own routes, since neither says in its list of models.
func (m *Model) loadedContext(ctx context.Context, id string) (loaded, assumed int) {
	const patience, unasked = 5 * time.Second, 4096
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for _, route := range []struct{ path, list, name, context string }{
		{"../api/ps", "models", "name", "context_length"},
		{"../api/v0/models", "data", "id", "loaded_context_length"},
	} {
		var models gjson.Result
		_ = m.exchange(ctx, route.path, nil, func(response *http.Response, _ func()) error { // Any other server has no such route.
			body, err := io.ReadAll(io.LimitReader(response.Body, maxBody))
			models = gjson.GetBytes(body, route.list)
			return err
		})
		if !models.IsArray() {
			continue
		}
		for _, model := range models.Array() {
			if model.Get(route.name).Str == id {
				loaded = max(int(model.Get(route.context).Int()), 0)
			}
		}
		return loaded, unasked
	}
	return 0, 0
}
