package llama

import (
	"errors"
	"slices"
	"strings"

	yz "github.com/hybridgroup/yzma/pkg/llama"

	"talekeep/engine/locale"
	"talekeep/inference"
)

// A job is one request on its way through the model. The loop evaluates its
// pending tokens and hands the logits to take, which queues more or sets done.
type job struct {
	*Model
	request  inference.Request
	response inference.Response
	emit     func(string)

	prompt []token
	marks  []mark
	cells  int // the most that prompt and answer can occupy
	forks  int // sequences needed, from home upward

	home, seq yz.SeqId
	spare     yz.SeqId // an idle fork in which to keep the prompt, or 0
	pos       int
	pending   []token
	take      func(logits []float32) error
	done      bool
	samplers  []*sampler
}

// answer is one of the ways to reply: prose, a grammar, or scored choices.
type answer struct {
	// lead is the prefill's tokens.
	lead []token
	// cells is the most tokens that the answer evaluates after lead.
	cells int
	// begin queues any tokens that are known in advance, and sets take.
	begin func() error
}

// newJob tokenizes and checks a request. known spares the requests of one call
// from tokenizing the same history again.
func (m *Model) newJob(request inference.Request, known map[segment][]token, emit func(string)) (*job, error) {
	j := &job{Model: m, request: request, forks: 1, emit: emit}
	if request.MaxTokens < 0 || request.Thinking < 0 {
		return nil, errors.New("a token limit is negative")
	}
	if min(len(request.Schema), 1)+min(len(request.Tools), 1)+min(len(request.Choices), 1) > 1 {
		return nil, errors.New("a request may have only one of a schema, tools and choices")
	}
	j.done = request.MaxTokens == 0 && len(request.Choices) == 0
	think := request.Thinking > 0 && m.chat.thinks
	if err := j.tokenize(think, known); err != nil {
		return nil, err
	}
	if j.looksAhead() {
		return j, nil // foresee cuts it.
	} else if j.done {
		j.endAtLastMark()
		return j, j.reserve(0)
	}

	a, err := j.newAnswer()
	if err != nil {
		return nil, err
	}
	j.response.Prompt = m.vocab.text(j.prompt)
	j.response.PromptTokens = len(j.prompt) + len(a.lead)
	room := a.cells
	if think {
		room += min(request.Thinking, m.info.Context) + len(m.vocab.markup(m.chat.thoughtEnd()))
	}
	if err := j.reserve(room); err != nil {
		return nil, err
	}
	if think {
		j.think(a)
		return j, nil
	}
	// Whatever the answer knows in advance is evaluated along with the prompt.
	j.response.Prompt += clean(request.Prefill)
	err = a.begin()
	j.prompt, j.pending = slices.Concat(j.prompt, a.lead, j.pending), nil
	return j, err
}

// endAtLastMark cuts the prompt of a job that writes nothing: what no anchor keeps is not worth evaluating.
func (j *job) endAtLastMark() {
	end := 0
	if len(j.marks) > 0 {
		end = j.marks[len(j.marks)-1].at
	}
	j.prompt, j.cells = j.prompt[:end], end
	j.response.Prompt, j.response.PromptTokens = j.vocab.text(j.prompt), end
}

func (j *job) newAnswer() (answer, error) {
	switch {
	case len(j.request.Choices) > 0:
		return j.choices(), nil
	case len(j.request.Schema) > 0 || len(j.request.Tools) > 0:
		return j.structured()
	}
	return j.prose()
}

func (j *job) tokenize(think bool, known map[segment][]token) error {
	messages := j.request.Messages
	if n := len(messages); j.done && n > 0 && messages[n-1].Role != inference.User {
		// A template writes the last assistant message differently from an old one.
		messages = append(slices.Clip(messages), inference.Message{Role: inference.User})
	}
	segments, err := j.chat.render(messages, think)
	if err != nil {
		return err
	}
	if yz.VocabGetAddBOS(j.vocab.handle) && !strings.HasPrefix(segments[0].Text, j.chat.bos) {
		j.prompt = []token{yz.VocabBOS(j.vocab.handle)}
	}
	for _, s := range segments {
		// No real text averages this many bytes a token, so megabytes are refused unread.
		const maxBytesPerToken = 64
		if len(s.Text) > j.info.Context*maxBytesPerToken {
			return locale.Errorf("error.runtime.long_message", inference.ErrTooLong, len(s.Text), j.info.Context)
		}
		tokens, ok := known[s]
		if !ok && s.markup {
			tokens = j.vocab.markup(s.Text)
		} else if !ok {
			tokens = j.vocab.plain(s.Text)
		}
		known[s] = tokens
		j.prompt = append(j.prompt, tokens...)
		if s.Anchor && len(j.prompt) > 0 && !j.request.Fresh {
			j.marks = append(j.marks, mark{at: len(j.prompt)})
		}
	}
	if len(j.prompt) == 0 {
		return errors.New("the prompt is empty")
	}
	if !j.done {
		j.marks = slices.DeleteFunc(j.marks, func(m mark) bool { return m.at == len(j.prompt) })
	}
	return nil
}

func (j *job) reserve(answer int) error {
	j.cells = j.response.PromptTokens + answer
	if j.cells > j.info.Context {
		return locale.Errorf("error.runtime.long_prompt", inference.ErrTooLong, j.response.PromptTokens, answer, j.info.Context)
	}
	return nil
}

// reusable is the part of the prompt that may come from an anchor. An anchor
// keeps no logits, so a job that needs them evaluates its last token itself.
func (j *job) reusable() []token {
	if j.request.Fresh {
		return nil
	}
	n := min(len(j.prompt), j.response.PromptTokens)
	if !j.done {
		n = min(n, len(j.prompt)-1)
	}
	return j.prompt[:n]
}

// think lets the model reason until it closes the thought or the budget ends,
// and then begins the answer.
func (j *job) think(then answer) {
	var thought strings.Builder
	closing := j.chat.thought.Close
	s := j.newSampler(thinkingTopP, "")
	allowed := func(t token) bool {
		return j.vocab.kinds[t] != markupToken || j.vocab.pieces[t] != "" && strings.HasPrefix(closing, j.vocab.pieces[t])
	}
	j.take = func(logits []float32) error {
		t, err := s.sample(logits, allowed)
		if err != nil {
			return err
		}
		if j.vocab.kinds[t] == textToken {
			j.write(t)
			thought.WriteString(j.vocab.pieces[t])
			if j.response.OutputTokens < j.request.Thinking && !strings.Contains(thought.String(), closing) {
				return nil
			}
		}
		text, _, spelled := strings.Cut(thought.String(), closing)
		ending := j.chat.thoughtEnd()
		if spelled {
			_, ending = j.chat.gaps()
		} else if strings.HasSuffix(text, "\n") {
			ending = strings.TrimPrefix(ending, "\n")
		}
		j.response.Thinking = strings.TrimSpace(strings.ToValidUTF8(text, ""))
		if j.request.Prefill != "" {
			j.response.Prompt += clean(thought.String() + ending + j.request.Prefill)
		}
		j.pending = slices.Concat(j.pending, j.vocab.markup(ending), then.lead)
		return then.begin()
	}
}

// write queues tokens as the model's own output.
func (j *job) write(tokens ...token) {
	j.pending = append(j.pending, tokens...)
	j.response.OutputTokens += len(tokens)
}

// show extends the visible answer to text.
func (j *job) show(text string) {
	if fresh := text[len(j.response.Text):]; fresh != "" {
		j.response.Text = text
		j.emit(fresh)
	}
}

func (j *job) close() {
	for _, s := range j.samplers {
		yz.SamplerFree(s.chain)
	}
}
