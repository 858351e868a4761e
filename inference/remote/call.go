package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"talekeep/inference"
)

// call is one request on its way. It may take several completions, and its response sums their tokens and prices.
type call struct {
	*Model
	request  inference.Request
	response *inference.Response
	say      func(string)
}

type message struct {
	Role    inference.Role `json:"role"`
	Content string         `json:"content"`
}

// parameters are those of a chat completion.
type parameters map[string]any

func (c *call) run(ctx context.Context) error {
	switch r := c.request; {
	case len(r.Choices) > 0:
		return c.choose(ctx)
	case len(r.Tools) > 0:
		return c.callTool(ctx)
	case len(r.Schema) > 0:
		return c.fill(ctx)
	}
	return c.write(ctx)
}

// messages is the prompt, with an instruction added to its last message.
func (c *call) messages(instruction string) []message {
	var all []message
	for _, m := range c.request.Messages {
		var text strings.Builder
		for _, part := range m.Parts {
			text.WriteString(part.Text)
		}
		all = append(all, message{m.Role, text.String()})
	}
	if instruction != "" && len(all) > 0 {
		all[len(all)-1].Content += "\n\n" + instruction
	}
	return all
}

// begun is the prompt with the prefill as the start of an answer, which only llama.cpp's server goes on with.
func (c *call) begun() []message {
	return append(c.messages(""), message{inference.Assistant, c.request.Prefill})
}

func (c *call) write(ctx context.Context) error {
	r := c.request
	messages, p, stops := c.messages(""), parameters{"max_tokens": r.MaxTokens}, r.Stop
	if r.Prefill != "" && c.serves().isLlama() {
		messages = c.begun()
	} else if r.Prefill != "" {
		messages = c.messages("Begin your answer with exactly these words, and go on from them: " + r.Prefill)
		p["max_tokens"] = r.MaxTokens + estimate(r.Prefill)
		// The server would meet such a stop inside the repeated words. prose still cuts at it.
		stops = slices.DeleteFunc(slices.Clone(stops), func(stop string) bool { return strings.Contains(r.Prefill, stop) })
	}
	// A stop would also end the thinking that comes before the answer.
	if len(stops) > 0 && c.endpoint.Thinking == 0 {
		p["stop"] = stops[:min(len(stops), 4)]
	}
	var heard string
	show := func(text string) {
		// Another try is heard only if it goes on from what the last one said.
		if more, goesOn := strings.CutPrefix(text, heard); goesOn {
			heard = text
			c.say(more)
		}
	}
	answer, err := c.complete(ctx, messages, p, func(raw string) { show(c.prose(raw, false)) })
	if err != nil {
		return err
	}
	c.response.Text, c.response.Truncated = c.prose(answer.text, true), answer.finish == "length"
	show(c.response.Text)
	return nil
}

// optional lists the parameters that a server may refuse, and that can be done without.
var optional = []string{"logprobs", "response_format", "stream_options", "max_tokens", "temperature", "seed", "stop"}

var tooLong = regexp.MustCompile(`(?i)context[ _](?:length|size|window)|prompt is too long|too many tokens`)

// complete gets one whole completion. grew, if not nil, is given its text so far.
func (c *call) complete(ctx context.Context, messages []message, asked parameters, grew func(string)) (answer completion, err error) {
	var prompt strings.Builder
	for _, m := range messages {
		fmt.Fprintf(&prompt, "[%s]\n%s\n\n", m.Role, m.Content)
	}
	c.response.Prompt = strings.TrimSuffix(prompt.String(), "\n\n")

	err = c.persist(ctx, func() error {
		for {
			sent := c.dialect(messages, asked)
			body, err := json.Marshal(sent)
			if err != nil {
				return err
			}
			answer = completion{}
			err = c.exchange(ctx, "chat/completions", body, func(response *http.Response, alive func()) error {
				defer c.bill(&answer)
				return answer.read(response.Body, func() {
					if alive(); grew != nil {
						grew(answer.text)
					}
				})
			})
			f, failed := errors.AsType[*failure](err)
			if !failed || !slices.Contains([]int{http.StatusBadRequest, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity}, f.status) {
				return err
			}
			if f.status == http.StatusRequestEntityTooLarge || tooLong.MatchString(f.body) {
				return fmt.Errorf("%w: the endpoint %s %s", inference.ErrTooLong, c.name, f.text)
			}
			complaint := strings.ReplaceAll(strings.ToLower(cmp.Or(messageOf(f.body), f.body)), "json_schema", "response_format")
			i := slices.IndexFunc(optional, func(name string) bool { return sent[name] != nil && strings.Contains(complaint, name) })
			if i < 0 {
				return err
			}
			c.lack(optional[i])
		}
	})
	_, inline := withoutThinking(answer.text)
	c.response.Thinking = c.conceal(cmp.Or(answer.thinking, inline))
	return answer, err
}

// dialect returns the body of a request, less what this server has refused.
func (c *call) dialect(messages []message, asked parameters) parameters {
	s := c.serves()
	p := parameters{
		"messages": messages, "stream": true, "stream_options": parameters{"include_usage": true},
		"temperature": c.request.Temperature, "seed": c.request.Seed >> 1, // Some servers read it as signed.
	}
	maps.Copy(p, asked)
	limit := p["max_tokens"].(int) + c.endpoint.Thinking
	if p["max_tokens"] = limit; c.lacking("max_tokens") {
		p["max_completion_tokens"] = limit
	}
	if s.ID != "" {
		p["model"] = s.ID
	}
	if s.isLlama() && c.endpoint.Thinking == 0 {
		p["chat_template_kwargs"] = parameters{"enable_thinking": false}
	}
	maps.DeleteFunc(p, func(name string, _ any) bool { return c.lacking(strings.TrimPrefix(name, "top_")) })
	return p
}

// bill adds a completion to the response. One whose server gave no count, as when it broke off, is estimated.
func (c *call) bill(answer *completion) {
	const most = 1 << 24
	u := answer.usage
	if u.Prompt <= 0 {
		if answer.text+answer.thinking+answer.finish == "" {
			return
		}
		u.Prompt, u.Completion = estimate(c.response.Prompt), estimate(answer.text+answer.thinking)
	}
	u.Prompt, u.Completion = min(u.Prompt, most), min(max(u.Completion, 0), most)
	u.Details.Cached = min(max(u.Details.Cached, 0), u.Prompt)
	c.response.PromptTokens += u.Prompt
	c.response.ReusedTokens += u.Details.Cached
	c.response.OutputTokens += u.Completion
	c.response.Price += c.endpoint.price(u)
}
