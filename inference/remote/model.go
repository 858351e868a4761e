package remote

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"talekeep/inference"
)

// parallel is how many requests of a batch are under way at once.
const parallel = 4

// Model is an inference.Model at an endpoint.
type Model struct {
	endpoint Endpoint
	name     string
	key      string
	base     *url.URL
	client   *http.Client
	notify   func(string)
	// pause is the wait before the first retry. It doubles.
	pause time.Duration

	mu sync.Mutex
	// served is nil until the server has been asked what it serves.
	served *served
	// lacks holds the parameters that the server has refused or ignored.
	lacks map[string]bool
	// notBefore is the end of the wait that the server asked for.
	notBefore time.Time
	// resting is why the endpoint is left to its fallback until restUntil.
	resting   error
	restUntil time.Time
	// owed is the price of answers that were thrown away. The next answer carries it.
	owed float64
}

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
}

// isLlama reports llama.cpp's server, which can go on with an answer that was begun for it.
func (s served) isLlama() bool { return s.OwnedBy == "llamacpp" }

// New returns the model at an endpoint, and uses no network. name stands for it in messages; key and notify may be empty.
func New(name string, endpoint Endpoint, key string, notify func(string)) (*Model, error) {
	key = strings.TrimSpace(key)
	if err := cmp.Or(endpoint.Check(), CheckKey(key)); err != nil {
		return nil, err
	}
	base, err := ParseURL(endpoint.URL)
	if err != nil {
		return nil, err
	}
	if base.Path == "" {
		base.Path = "/v1"
	}
	base.Path = strings.TrimSuffix(base.Path, "/chat/completions")
	if notify == nil {
		notify = func(string) {}
	}
	return &Model{
		endpoint: endpoint, name: cmp.Or(name, base.Host), key: key, base: base, client: NewClient(),
		notify: notify, pause: 500 * time.Millisecond, lacks: map[string]bool{},
	}, nil
}

// NewClient returns a client that follows no redirect, so that a key and a story go only where the player sent them.
func NewClient() *http.Client {
	return &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
}

// Ready asks the server, once, what it serves. It fails if the server cannot be reached, or is left to its fallback.
func (m *Model) Ready(ctx context.Context) error {
	m.mu.Lock()
	known, resting := m.served != nil, m.resting
	if time.Now().After(m.restUntil) {
		resting = nil
	}
	m.mu.Unlock()
	if known || resting != nil {
		return resting
	}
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
	if err != nil {
		return err
	}
	s := served{ID: m.endpoint.Model}
	if i := slices.IndexFunc(list.Data, func(s served) bool {
		return m.endpoint.Model == "" || s.ID == m.endpoint.Model || s.isLlama() && len(list.Data) == 1
	}); i >= 0 {
		s = list.Data[i]
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.served = &s
	return nil
}

func (m *Model) serves() served {
	m.mu.Lock()
	defer m.mu.Unlock()
	return *cmp.Or(m.served, &served{ID: m.endpoint.Model})
}

// Info is whole once the model is Ready.
func (m *Model) Info() inference.Info {
	s := m.serves()
	info := inference.Info{
		ID:      fmt.Sprintf("%.12x", sha256.Sum256(fmt.Append(nil, m.base, "\n", s.ID, "\n", s.Meta.Size))),
		Name:    strings.TrimSpace(m.quote(s.ID[strings.LastIndexAny(s.ID, `/\`)+1:]) + " @" + m.name),
		Context: defaultContext, Device: Device,
	}
	if context := cmp.Or(m.endpoint.Context, s.Meta.Context, s.MaxModelLen, s.ContextLength); context > 0 {
		info.Context = context
	}
	return info
}

// Count estimates, a little high: the protocol has no way to ask.
func (m *Model) Count(_ context.Context, texts []string) ([]int, error) {
	counts := make([]int, len(texts))
	for i, text := range texts {
		counts[i] = estimate(text)
	}
	return counts, nil
}

func estimate(text string) int {
	// Two sevenths of a token for each character, and half of one for each byte past its first.
	characters := utf8.RuneCountInString(text)
	return (4*characters + 7*(len(text)-characters) + 13) / 14
}

// Generate sends each request on its own. If an answer breaks off, onText hears no more of it, and the response is that of a later try.
func (m *Model) Generate(ctx context.Context, requests []inference.Request, onText func(int, string)) ([]inference.Response, error) {
	responses := make([]inference.Response, len(requests))
	// A request that only warms a cache would be paid for, and would warm nothing.
	idle := func(r inference.Request) bool { return r.MaxTokens == 0 && len(r.Choices) == 0 }
	if !slices.ContainsFunc(requests, func(r inference.Request) bool { return !idle(r) }) {
		return responses, ctx.Err()
	}
	if err := m.Ready(ctx); err != nil {
		return nil, err
	}
	var speaking sync.Mutex
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(parallel)
	for i, request := range requests {
		if idle(request) {
			continue
		}
		group.Go(func() error {
			c := call{Model: m, request: request, response: &responses[i], say: func(text string) {
				speaking.Lock()
				defer speaking.Unlock()
				if onText != nil && text != "" {
					onText(i, text)
				}
			}}
			return c.run(running)
		})
	}
	err := group.Wait()

	m.mu.Lock()
	defer m.mu.Unlock()
	if err != nil {
		for _, response := range responses {
			m.owed += response.Price
		}
		return nil, cmp.Or(ctx.Err(), err)
	}
	responses[0].Price, m.owed = responses[0].Price+m.owed, 0
	return responses, nil
}

func (m *Model) lacking(parameter string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.lacks[parameter]
}

func (m *Model) lack(parameter string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.lacks[parameter] = true
}
