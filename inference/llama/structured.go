package llama

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"talekeep/inference"
	"talekeep/inference/grammar"
)

// structured answers under a schema or a list of tools.
func (j *job) structured() (answer, error) {
	budget := min(j.request.MaxTokens, j.info.Context)
	machine, err := grammar.Object(j.request.Schema, budget)
	if len(j.request.Tools) > 0 {
		machine, err = grammar.Call(j.request.Tools, j.chat.tools, budget)
	}
	if err != nil {
		return answer{}, err
	}
	advance := func() (err error) {
		j.writeFixed(machine)
		j.show(strings.ToValidUTF8(machine.Text(), ""))
		j.done, j.response.Truncated = machine.Done(), machine.Truncated()
		if j.done && len(j.request.Tools) > 0 {
			j.response.Call, err = grammar.ParseCall(j.response.Text, j.chat.tools)
		}
		return err
	}
	begin := func() error {
		s := j.newSampler(answerTopP, "")
		keepOpen, spelled := false, func(string) bool { return true }
		allowed := func(t token) bool {
			piece := j.vocab.pieces[t]
			return j.vocab.kinds[t] == textToken && machine.Allows(piece) && spelled(piece) && (!keepOpen || !strings.Contains(piece, `"`))
		}
		j.take = func(logits []float32) error {
			span, next := machine.Fixed()
			keepOpen = j.request.Exact && span == "" && next == grammar.Free
			literals := machine.Literals()
			spelled = j.spellings(literals)
			if escapes := j.escapes(literals); len(escapes) > 0 && j.wantsOther(logits, allowed) {
				spelled = j.spellings(escapes)
			}
			t, err := s.sample(logits, allowed)
			if err != nil {
				return err
			}
			j.write(t)
			machine.Write(j.vocab.pieces[t])
			return advance()
		}
		return advance()
	}
	return answer{j.vocab.plain(j.request.Prefill), budget + machine.Closing(), begin}, nil
}

// escapes returns the literals whose next word is a field's Escape.
func (j *job) escapes(literals []string) []string {
	return slices.DeleteFunc(slices.Clone(literals), func(literal string) bool {
		word := strings.TrimLeft(literal, `( "`)
		return !slices.ContainsFunc(j.request.Schema, func(f inference.Field) bool { return f.Escape != "" && strings.HasPrefix(word, f.Escape) })
	})
}

// wantsOther reports a token that is not allowed, and is several times as likely as any that is. A digit only counts what is named next.
func (j *job) wantsOther(logits []float32, allowed func(token) bool) bool {
	const plainly = 1.5
	offered, wanted := best(nil, logits, allowed), best(nil, logits, func(token) bool { return true })
	return len(offered) > 0 && wanted[0].Logit-offered[0].Logit > plainly && !strings.ContainsAny(j.vocab.pieces[wanted[0].Id], "0123456789")
}

// spellings returns a test that a piece ends within a word only where the tokenizer would cut one of the literals. A model
// that wants a word which is not on offer would otherwise write its first letter, and be led to any option that starts with it.
func (j *job) spellings(literals []string) func(piece string) bool {
	// What lies further ahead than this does not move a cut.
	const lookahead = 16
	cuts := map[string][]token{}
	return func(piece string) bool {
		return len(literals) == 0 || slices.ContainsFunc(literals, func(literal string) bool {
			if !strings.HasPrefix(literal, piece) {
				return strings.HasPrefix(piece, literal)
			}
			// How punctuation is cut depends on what follows the literal.
			if len(piece) == len(literal) || !inWord(piece[len(piece)-1]) || !inWord(literal[len(piece)]) {
				return true
			}
			literal = literal[:min(len(literal), len(piece)+lookahead)]
			if _, known := cuts[literal]; !known {
				cuts[literal] = j.spanTokens(literal, false)
			}
			end := 0
			for _, t := range cuts[literal] {
				if end += len(j.vocab.pieces[t]); end >= len(piece) {
					break
				}
			}
			return end <= len(piece)
		})
	}
}

func inWord(b byte) bool { return b >= utf8.RuneSelf || unicode.IsLetter(rune(b)) }

// writeFixed queues the text that the grammar has already decided, so that it
// is evaluated in one batch and not sampled token by token.
func (j *job) writeFixed(machine *grammar.Machine) {
	for {
		span, next := machine.Fixed()
		tokens := j.spanTokens(span, machine.Text() == "")
		if len(tokens) == 0 {
			return
		}
		for i, t := range tokens {
			piece := j.vocab.pieces[t]
			// If the model would join the last token to what it picks next, as in `["`,
			// writing it here would leave the model on a boundary that it has never seen.
			if i == len(tokens)-1 && next == grammar.Pick && j.vocab.extends(piece, machine.Allows) {
				return
			}
			j.write(t)
			machine.Write(piece)
		}
	}
}

// spanTokens spells as much of span as the tokenizer gives back exactly. The
// rest, such as half a character, is left to sampling under the mask.
func (j *job) spanTokens(span string, first bool) []token {
	var tokens []token
	rest := span
	if after, ok := strings.CutPrefix(span, grammar.CallOpen); ok && first {
		tokens, rest = j.vocab.markup(grammar.CallOpen), after
	}
	whole := 0
	for whole < len(rest) {
		r, size := utf8.DecodeRuneInString(rest[whole:])
		if r == utf8.RuneError && size == 1 {
			break
		}
		whole += size
	}
	tokens = append(tokens, j.vocab.plain(rest[:whole])...)
	for i, t := range tokens {
		var ok bool
		if span, ok = strings.CutPrefix(span, j.vocab.pieces[t]); !ok {
			return tokens[:i]
		}
	}
	return tokens
}
