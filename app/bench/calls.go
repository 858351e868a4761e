package bench

import (
	"context"
	"strings"
	"sync"
	"time"

	"talekeep/inference"
)

// Call is one request of the measured turn.
type Call struct {
	Stage string `json:"stage"`
	// Background marks a call that is made while the player reads.
	Background bool `json:"background"`
	// Prompt is the whole text that the model saw, cut at each anchor.
	Prompt       []string `json:"prompt"`
	ReusedTokens int      `json:"reused_tokens"`
	OutputTokens int      `json:"output_tokens"`
	// Warms marks a call that only fills the cache.
	Warms bool `json:"warms"`

	request  inference.Request
	response inference.Response
	// ms is the call's share of its batch's time.
	ms int64
}

func isProse(request inference.Request) bool {
	return len(request.Choices)+len(request.Schema)+len(request.Tools) == 0
}

// recorder keeps the calls that a model has answered.
type recorder struct {
	inference.Model
	mu    sync.Mutex
	calls []Call
	// open counts the requests that are being answered.
	open int
	// failure is the first call that was not answered. A game would fall back and go on; a measurement is void.
	failure error
}

func (r *recorder) Generate(ctx context.Context, requests []inference.Request, onText func(int, string)) ([]inference.Response, error) {
	r.mu.Lock()
	r.open += len(requests)
	r.mu.Unlock()
	start := time.Now()
	responses, err := r.Model.Generate(ctx, requests, onText)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.open -= len(requests)
	if r.failure == nil {
		r.failure = err
	}
	for i, response := range responses {
		r.calls = append(r.calls, Call{
			Stage: preparing, Prompt: cutAtAnchors(response.Prompt, requests[i]), ReusedTokens: response.ReusedTokens, OutputTokens: response.OutputTokens,
			Warms:   requests[i].MaxTokens == 0 && len(requests[i].Choices) == 0,
			request: requests[i], response: response, ms: time.Since(start).Milliseconds() / int64(len(requests)),
		})
	}
	return responses, err
}

// begun counts the calls that have been answered, or are being.
func (r *recorder) begun() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.calls) + r.open
}

// take returns and forgets what has been recorded.
func (r *recorder) take() ([]Call, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	calls, err := r.calls, r.failure
	r.calls, r.failure = nil, nil
	return calls, err
}

func cutAtAnchors(prompt string, request inference.Request) (pieces []string) {
	at := 0
	for _, message := range request.Messages {
		for _, part := range message.Parts {
			if i := strings.Index(prompt[at:], part.Text); i >= 0 {
				if at += i + len(part.Text); part.Anchor {
					pieces, prompt, at = append(pieces, prompt[:at]), prompt[at:], 0
				}
			}
		}
	}
	return append(pieces, prompt)
}

// replay makes a turn's calls again, one at a time and each from nothing. Prose is held to the length
// that it had, since another shape of batch would sample other words.
func replay(ctx context.Context, model inference.Model, calls []Call, status func(string)) (*Turn, error) {
	plain := &recorder{Model: inference.Handicap{Model: model, NoReuse: true, NoBatch: true}}
	var again []Call
	var firstWord, wait time.Duration
	firstWordTokens := 0
	start := time.Now()
	for _, call := range calls {
		if call.Warms {
			continue
		}
		status("Without reuse and batching: " + call.Stage)
		request := call.request
		if isProse(request) {
			request.MaxTokens, request.Exact, request.Stop, request.Enough = max(1, call.OutputTokens), true, nil, ""
		}
		_, _ = plain.Generate(ctx, []inference.Request{request}, func(int, string) {
			if firstWord == 0 && call.Stage == "narration" {
				firstWord = time.Since(start)
			}
		})
		made, err := plain.take()
		if err != nil {
			return nil, err
		}
		if made[0].Stage = call.Stage; firstWordTokens == 0 && firstWord != 0 {
			firstWordTokens = turnOf(append(again, made[0])).Evaluated
		}
		if again = append(again, made[0]); !call.Background {
			wait = time.Since(start)
		}
	}
	t := turnOf(again)
	t.FirstWordMS, t.FirstWordTokens, t.WaitMS = firstWord.Milliseconds(), firstWordTokens, wait.Milliseconds()
	return &t, nil
}
