package remote

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"talekeep/inference"
)

// passedOver is the log-probability of a choice that a model did not pick, where the server tells no more than that.
// It makes the pick sure by the game's thresholds, and leaves the judge's examples a say.
const passedOver = -10

// choose scores the choices from the server's log-probabilities, or else has the model pick one.
func (c *call) choose(ctx context.Context) error {
	options := make([]string, len(c.request.Choices))
	for i, choice := range c.request.Choices {
		options[i] = strings.TrimSpace(choice)
	}
	if !c.lacking("logprobs") {
		if err := c.score(ctx, options); err != nil || c.response.LogProbs != nil {
			return err
		}
	}
	fields := []inference.Field{{Name: "answer", Type: inference.Enum, Options: options}}
	return c.structured(ctx, c.objectOf(fields), func(answer map[string]any) error {
		values, err := c.conform(fields, answer)
		if err == nil {
			c.pick(slices.Index(options, values["answer"].(string)))
		}
		return err
	})
}

func (c *call) pick(i int) {
	c.response.LogProbs = slices.Repeat([]float64{passedOver}, len(c.request.Choices))
	c.response.LogProbs[i] = 0
}

// score leaves the response without scores if the answer points to no choice.
func (c *call) score(ctx context.Context, options []string) error {
	const alternatives = 20 // the most that OpenAI gives
	messages := c.messages("Answer with exactly one of these, and nothing else: " + strings.Join(options, " | "))
	tokens := estimate(slices.MaxFunc(options, func(a, b string) int { return len(a) - len(b) })) + 2
	if c.request.Prefill != "" && c.serves().isLlama() {
		messages = c.begun()
	} else {
		tokens += estimate(c.request.Prefill)
	}
	answer, err := c.complete(ctx, messages, parameters{"max_tokens": tokens, "temperature": 0, "logprobs": true, "top_logprobs": alternatives}, nil)
	if err != nil {
		return err
	}
	text, _ := answer.parts()
	if slices.ContainsFunc(answer.tokens, func(t scored) bool { return len(t.Top) > 0 }) {
		c.response.LogProbs = walk(afterThought(answer.tokens, answer.thought(), text), c.request.Prefill, options)
		return nil
	}
	if text != "" {
		c.lack("logprobs")
	}
	said := strings.TrimPrefix(bare(text), bare(c.request.Prefill))
	if i := slices.IndexFunc(options, func(option string) bool { return bare(option) == said }); i >= 0 {
		c.pick(i)
	}
	return nil
}

// afterThought drops the tokens of a thought, which some servers score along with the text that follows it.
func afterThought(tokens []scored, thought bool, text string) []scored {
	if !thought {
		return tokens
	}
	at, left := len(tokens), len(bare(text))
	for ; at > 0 && left > 0; at-- {
		left -= len(bare(tokens[at-1].Token))
	}
	return tokens[at:]
}

// bare keeps a text's letters and digits, in lower case, so that "**Yes**." is "yes".
func bare(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// walk follows the tokens that were written. Each option is scored where it parts from them, or where they
// can be no other option: by the likeliest listed token that leads to it, or else below every listed one.
// It returns nil if no listed token leads to any option.
func walk(tokens []scored, prefill string, options []string) []float64 {
	const unlisted, floor = 2, -30
	// A model that is told to choose may say the prefill first.
	lead, all := bare(prefill), ""
	for _, token := range tokens {
		all += bare(token.Token)
	}
	if !strings.HasPrefix(all, lead) {
		lead = ""
	}
	scores, open := make([]float64, len(options)), make([]int, len(options))
	for i := range open {
		open[i] = i
	}
	written, path, found := "", 0.0, false
	for _, token := range tokens {
		step := bare(token.Token)
		listed, least := append([]scored{token}, token.Top...), 0.0
		leads := func(t scored, i int) bool {
			return bare(t.Token) != "" && strings.HasPrefix(lead+bare(options[i]), written+bare(t.Token))
		}
		// The prefill, markup and spaces are passed over.
		if len(written+step) <= len(lead) || step == "" {
			written += step
			continue
		}
		for _, t := range listed {
			least = min(least, t.LogProb)
		}
		for _, i := range open {
			scores[i] = path + max(least, floor) - unlisted
			if written == lead+bare(options[i]) {
				scores[i] = path
			}
			for _, t := range listed {
				if leads(t, i) {
					scores[i], found = max(scores[i], path+min(t.LogProb, 0)), true
				}
			}
		}
		open = slices.DeleteFunc(open, func(i int) bool { return !leads(token, i) })
		if written, path = written+step, path+max(min(token.LogProb, 0), floor); len(open) < 2 {
			break
		}
	}
	if !found {
		return nil
	}
	return scores
}
