package llama

import (
	"math"
	"slices"
)

// leastLikely stands in for a probability of zero.
const leastLikely = -100

// A junction is a token prefix that two or more choices share. The logits after it
// are needed to tell them apart.
type junction struct {
	path    []token
	choices []int
}

// choices scores continuations. It walks their token trie depth first, going on
// in the same sequence while it descends, and copying the prompt's state afresh
// for each other branch.
func (j *job) choices() answer {
	// Tokenized with the prefill, so that "Answer: " and "yes" meet as " yes".
	lead := j.vocab.plain(j.request.Prefill)
	spelled := make([][]token, len(j.request.Choices))
	for i, choice := range j.request.Choices {
		spelled[i] = j.vocab.plain(j.request.Prefill + choice)
		lead = lead[:commonPrefix(lead, spelled[i])]
	}
	all := make([]int, len(spelled))
	for i := range spelled {
		spelled[i], all[i] = spelled[i][len(lead):], i
	}
	junctions := trie(spelled, junction{choices: all})
	depth := 0
	for i, f := range junctions {
		if depth = max(depth, len(f.path)); i > 0 && len(f.path) <= len(junctions[i-1].path) {
			j.forks = 2
		}
	}

	scores := make([]float64, len(spelled))
	take := func(logits []float32) error {
		here := junctions[0]
		score(scores, spelled, here, logits)
		if junctions = junctions[1:]; len(junctions) == 0 {
			j.response.LogProbs, j.done = scores, true
			return nil
		}
		next := junctions[0].path
		if len(next) > len(here.path) && (j.forks == 1 || j.seq != j.home) {
			j.pending = next[len(here.path):]
			return nil
		}
		j.seq, j.pos, j.pending = j.home+1, j.pos-len(here.path), next
		j.cache.fork(j.home, j.seq)
		return nil
	}
	return answer{lead, depth, func() error {
		j.take = take
		return nil
	}}
}

// trie lists root and the junctions below it, each before its descendants.
func trie(spelled [][]token, root junction) []junction {
	junctions := []junction{root}
	depth := len(root.path)
	seen := map[token]bool{}
	for _, i := range root.choices {
		if len(spelled[i]) == depth || seen[spelled[i][depth]] {
			continue
		}
		seen[spelled[i][depth]] = true
		child, differ := junction{path: spelled[i][:depth+1]}, false
		for _, k := range root.choices {
			if len(spelled[k]) > depth && spelled[k][depth] == spelled[i][depth] {
				child.choices = append(child.choices, k)
				differ = differ || !slices.Equal(spelled[k], spelled[i])
			}
		}
		if differ {
			junctions = append(junctions, trie(spelled, child)...)
		}
	}
	return junctions
}

// score adds each choice's next token at f. A choice that ends there, as "key"
// does beside "key ring", takes the probability that the longer ones leave.
func score(scores []float64, spelled [][]token, f junction, logits []float32) {
	top, total := float64(slices.Max(logits)), 0.0
	for _, logit := range logits {
		total += math.Exp(float64(logit) - top)
	}
	depth, left := len(f.path), 1.0
	chance := map[token]float64{}
	for _, i := range f.choices {
		if len(spelled[i]) > depth {
			t := spelled[i][depth]
			if _, ok := chance[t]; !ok {
				chance[t] = math.Exp(float64(logits[t])-top) / total
				left -= chance[t]
			}
		}
	}
	for _, i := range f.choices {
		p := left
		if len(spelled[i]) > depth {
			p = chance[spelled[i][depth]]
		}
		if p > 0 { // false for NaN too
			scores[i] += max(math.Log(p), leastLikely)
		} else {
			scores[i] += leastLikely
		}
	}
}
