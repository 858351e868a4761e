// Package inference owns the contract between the game and a language model:
// what may be asked, and what comes back. It has no dependencies, so that the
// engine never sees how a model is run.
package inference

import (
	"context"

	"talekeep/engine/locale"
)

// Model answers requests. It is safe for concurrent use; calls queue.
type Model interface {
	// Generate answers every request, in order. Requests share whatever prefix
	// they have in common and are decoded in one batch, but none sees another's
	// suffix. onText, if not nil, receives whole UTF-8 pieces of each answer as
	// they are written, without the thinking.
	Generate(ctx context.Context, requests []Request, onText func(request int, text string)) ([]Response, error)
	// Count returns how many tokens each text takes as message content.
	Count(ctx context.Context, texts []string) ([]int, error)
	// Info describes the loaded model.
	Info() Info
}

// Embedder turns texts into unit vectors. Text past the model's window is cut.
type Embedder interface {
	Embed(ctx context.Context, texts []string) ([][]float32, error)
	Info() Info
}

// Info describes a loaded model.
type Info struct {
	// ID differs between any two sets of weights, and is the same on every load.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Context is the number of tokens that prompts and answers may take together.
	Context int `json:"context"`
	// Thinks reports whether the chat template has a thinking mode.
	Thinks bool `json:"thinks"`
	// Device names where the layers run: "CPU", a GPU, or "endpoint" for a model on a server.
	Device    string `json:"device"`
	GPULayers int    `json:"gpu_layers"`
	// Instructed marks an embedder that was trained with an instruction before each query.
	Instructed bool `json:"instructed,omitempty"`
	// Anchors reports that the model keeps anchors, so that evaluating a prefix ahead of time pays.
	Anchors bool `json:"-"`
}

// Query returns what to embed for a search. task says in an English sentence what is looked for.
// The texts that are searched get no instruction.
func (i Info) Query(task, query string) string {
	if !i.Instructed {
		return query
	}
	return "Instruct: " + task + "\nQuery:" + query
}

var (
	// ErrTooLong reports a request whose prompt and answer cannot fit the context.
	ErrTooLong = locale.Errorf("error.runtime.too_long")
	// ErrUnavailable reports a model that could not be started or kept running.
	ErrUnavailable = locale.Errorf("error.runtime.unavailable")
)

// Role is the speaker of a message.
type Role string

// A System message may only come first. A prompt ends with a User message.
const (
	System    Role = "system"
	User      Role = "user"
	Assistant Role = "assistant"
)

// Message is one entry of a chat. Its content is its parts, joined.
type Message struct {
	Role  Role   `json:"role"`
	Parts []Part `json:"parts"`
}

// Part is a run of text. It is always plain text: it cannot write a control
// token. Each part is tokenized alone, so what follows never changes its tokens.
type Part struct {
	Text string `json:"text"`
	// Anchor asks that the state at the end of this part be kept, because later
	// prompts will start the same way.
	Anchor bool `json:"anchor,omitempty"`
}

// Request is one small task. At most one of Schema, Tools and Choices is set;
// with none the answer is free prose.
type Request struct {
	Messages []Message `json:"messages"`
	// Prefill is written for the model at the start of its answer, after any
	// thinking. It is part of the prompt, not of Response.Text.
	Prefill string `json:"prefill,omitempty"`

	// Schema makes the answer a JSON object with exactly these fields, in order.
	Schema []Field `json:"schema,omitempty"`
	// Tools makes the answer one call of one of these tools, in the model's own
	// tool format if it has one. The caller describes the tools in the prompt.
	Tools []Tool `json:"tools,omitempty"`
	// Choices are continuations of Prefill to score. Nothing is generated.
	Choices []string `json:"choices,omitempty"`

	// MaxTokens limits the answer. A structured answer that reaches it is closed
	// validly. With 0 and no Choices the prompt is evaluated up to its last
	// anchor and nothing is written, which warms the cache.
	MaxTokens int `json:"max_tokens"`
	// Thinking is the budget of thinking tokens; 0 turns thinking off.
	Thinking int `json:"thinking,omitempty"`
	// Temperature 0 always takes the likeliest token.
	Temperature float32 `json:"temperature"`
	Seed        uint32  `json:"seed"`
	// Stop ends prose before the first of these strings.
	Stop []string `json:"stop,omitempty"`
	// Avoid is earlier prose that the answer is discouraged from repeating. When
	// it is set, prose is also discouraged from repeating itself.
	Avoid string `json:"avoid,omitempty"`
	// Enough is a regular expression. Once prose matches it the caller has all
	// that it will use, and the model may stop.
	Enough string `json:"enough,omitempty"`

	// Again says that the next call may repeat this prompt, to get another answer.
	Again bool `json:"again,omitempty"`
	// Ahead marks the requests of one call that warm all that the next turn may start with, the worthiest first.
	// They are evaluated as far as there is room, and until the next such call their anchors give way last.
	Ahead bool `json:"ahead,omitempty"`
	// Folder, if it exists, is where the anchors of this prompt's story are kept
	// between runs. The folders beside it share one limit of size. A call goes by its first request's.
	Folder string `json:"folder,omitempty"`
	// Fresh evaluates the whole prompt and keeps none of it. It is for measuring.
	Fresh bool `json:"fresh,omitempty"`
	// Exact makes prose and a schema's texts run to their limits, wherever the model would end them. It is for measuring.
	Exact bool `json:"exact,omitempty"`
}

// Response is the answer to one request.
type Response struct {
	// Prompt is the whole text that the model saw, chat markup included.
	Prompt   string `json:"prompt"`
	Thinking string `json:"thinking,omitempty"`
	// Text is the answer as written: prose, JSON, or a tool call's markup.
	Text string `json:"text"`
	// Silence says why an endpoint wrote no text.
	Silence string `json:"silence,omitempty"`
	// Silent is the Silence for any language.
	Silent error `json:"-"`
	// Call is the parsed answer to a request with Tools.
	Call *Call `json:"call,omitempty"`
	// LogProbs holds, for each choice, the natural log-probability of its tokens
	// up to the first that tells it from every other choice. They are finite.
	LogProbs []float64 `json:"log_probs,omitempty"`
	// Truncated reports an answer that reached MaxTokens, or a field of a local model's that reached its own.
	Truncated bool `json:"truncated,omitempty"`
	// TopK, TopP and RepeatPenalty are what the sampler applied. An endpoint does not say.
	TopK          int     `json:"top_k,omitempty"`
	TopP          float32 `json:"top_p,omitempty"`
	RepeatPenalty float32 `json:"repeat_penalty,omitempty"`

	// PromptTokens counts the whole prompt, and ReusedTokens the part of it that
	// was not evaluated for this request.
	PromptTokens int `json:"prompt_tokens"`
	ReusedTokens int `json:"reused_tokens"`
	OutputTokens int `json:"output_tokens"`
	// Price is what a paid endpoint charged, in US dollars.
	Price float64 `json:"price,omitempty"`
}
