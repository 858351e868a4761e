package memory

import (
	"slices"
	"strings"

	"talekeep/engine/prompt"
)

// RecapTokens bounds a recap, however long the story.
const RecapTokens = 180

// Recap stands for the turns that have left the prompt's history.
type Recap struct {
	// Turn is when it was written, and First the oldest turn that the history still shows.
	Turn, First int
	Sentences   []Sentence
}

// Sentence is one line of a recap. Each is written once and later kept or dropped
// whole, because a small model that rewrites its own summary drifts from the facts.
type Sentence struct {
	Turn       int    `json:"turn"`
	Text       string `json:"text"`
	Importance int    `json:"importance"`
}

// Text returns the recap as a paragraph.
func (r Recap) Text() string {
	texts := make([]string, len(r.Sentences))
	for i, sentence := range r.Sentences {
		texts[i] = sentence.Text
	}
	return strings.Join(texts, " ")
}

// With returns the recap with more sentences, less the least recent and important that no longer fit.
func (r Recap) With(sentences ...Sentence) Recap {
	const halfLife, sentenceTokens = 20, 45
	r.Sentences = slices.Clone(r.Sentences)
	for _, s := range sentences {
		s.Text = prompt.Clip(prompt.Line(s.Text), sentenceTokens)
		if s.Text != "" {
			r.Sentences = append(slices.DeleteFunc(r.Sentences, func(old Sentence) bool { return old.Text == s.Text }), s)
		}
	}
	worth := func(s Sentence) float64 { return float64(s.Importance)/Insight + recency(r.Turn-s.Turn, halfLife) }
	for prompt.Tokens(r.Text()) > RecapTokens {
		least := 0
		for i, s := range r.Sentences {
			if worth(s) < worth(r.Sentences[least]) {
				least = i
			}
		}
		r.Sentences = slices.Delete(r.Sentences, least, least+1)
	}
	return r
}

// Exchange is a message of the player's and its answer.
type Exchange struct{ Input, Narration string }

// Past is how an imported story ends: a recap, then its last exchanges. It opens the history until the first fold.
type Past struct {
	Recap Recap
	Last  []Exchange
}
