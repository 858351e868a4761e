package llama

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"talekeep/inference"
)

func (j *job) prose() (answer, error) {
	enough, err := regexp.Compile(j.request.Enough)
	if err != nil {
		return answer{}, err
	}
	begin := func() error {
		s := j.newSampler(answerTopP, j.request.Avoid)
		allowed := func(t token) bool {
			return j.vocab.kinds[t] == textToken || j.vocab.kinds[t] == endToken && !j.request.Exact
		}
		var written []byte
		left := j.request.MaxTokens
		j.take = func(logits []float32) error {
			t, err := s.sample(logits, allowed)
			if err != nil {
				return err
			}
			ended := j.vocab.kinds[t] == endToken
			if !ended {
				j.write(t)
				written = append(written, j.vocab.pieces[t]...)
				left--
			}
			// A model whose markup for thoughts is ordinary text may open one unasked. It is closed for the model, and is no part of the answer.
			if strings.TrimSpace(j.response.Text) == "" && !ended && left > 0 {
				if closing := closingOf(string(written)); closing != "" {
					tokens := j.vocab.plain(closing + "\n\n")
					if len(tokens) < left {
						j.write(tokens...)
					}
					written, left = []byte(j.response.Text), max(left-len(tokens), 0)
				} else if start := string(written); strings.TrimSpace(start) != "" && inference.MayOpenThought(start) {
					return nil
				}
			}
			text, stopped := visible(string(written), j.request.Stop, ended || left == 0)
			j.show(text)
			stopped = stopped || j.request.Enough != "" && enough.MatchString(text)
			j.done = ended || stopped || left == 0
			j.response.Truncated = left == 0 && !stopped
			return nil
		}
		return nil
	}
	return answer{j.vocab.plain(j.request.Prefill), min(j.request.MaxTokens, j.info.Context), begin}, nil
}

// closingOf returns the end of the thought that text opens, or "".
func closingOf(text string) string {
	for _, t := range inference.Thoughts() {
		if strings.HasPrefix(strings.TrimSpace(text), t.Open) {
			return t.Close
		}
	}
	return ""
}

// visible returns the part of written that is certain to be in the answer, and
// whether a stop string ended it. It leaves out bytes that make no character
// and, unless the answer is final, an ending that may grow into a stop string.
func visible(written string, stops []string, final bool) (text string, stopped bool) {
	text = strings.ToValidUTF8(written, "")
	end := len(text)
	for _, stop := range stops {
		if at := strings.Index(text, stop); at >= 0 && stop != "" && utf8.ValidString(stop) {
			end, stopped = min(end, at), true
		}
	}
	if stopped || final {
		return text[:end], stopped
	}
	for _, stop := range stops {
		for n := min(len(stop)-1, len(text)); n > 0 && utf8.ValidString(stop); n-- {
			if strings.HasSuffix(text, stop[:n]) {
				end = min(end, len(text)-n)
			}
		}
	}
	return text[:end], false
}
