package llama

import (
	"cmp"
	"slices"

	yz "github.com/hybridgroup/yzma/pkg/llama"
)

// Sequences below maxForks answer requests, and the rest hold anchors. A hybrid
// model pays for a recurrent state in each, used or not.
const (
	// maxForks lets everyone in a scene plan in one batch, and up to four of them keep a spare.
	maxForks = 8
	// maxAnchors holds what one turn parks, so that it can be told again or undone, beside the start of the next
	// and the mind of each character present. With 32 sequences in all, llama.cpp's trial graph is large enough
	// to be lent to the GPU, and a model that is partly in RAM loses flash attention.
	maxAnchors = 23
	// maxPassing bounds the anchors that nobody asked for, so that they cannot
	// push out those that the next turn needs.
	maxPassing = 2
)

// cache parks evaluated prefixes. It only ever copies or clears a whole sequence:
// a recurrent state cannot be cut back to an earlier token.
type cache struct {
	memory  yz.Memory
	anchors []*anchor
	// spares hold whole prompts that may be asked again, in forks that their call left idle. They cost no anchor its place.
	spares   []*anchor
	forecast forecast
	clock    int
	// arrived is the clock when the present story was first asked about.
	arrived int
	// changed reports anchors that the story's file lacks.
	changed bool
}

type anchor struct {
	seq    yz.SeqId
	tokens []token
	runs   []*run
	used   int
	// passing marks a prefix that the requests of one call happen to share.
	passing bool
}

// A run is a stretch of cells that were evaluated together. Sequences that hold
// the same run share its cells; equal tokens alone do not mean that.
type run struct{ cells int }

// mark is a length at which a prompt's state is worth parking.
type mark struct {
	at      int
	passing bool
}

func (a *anchor) starts(tokens []token) bool { return commonPrefix(a.tokens, tokens) == len(a.tokens) }

// longest returns the longest anchor that starts tokens, or nil.
func (c *cache) longest(tokens []token) *anchor {
	var best *anchor
	for _, a := range slices.Concat(c.anchors, c.spares) {
		if a.starts(tokens) && (best == nil || len(a.tokens) > len(best.tokens)) {
			best = a
		}
	}
	return best
}

func (c *cache) touch(a *anchor) {
	c.clock++
	a.used = c.clock
}

// refresh renews the anchors that a prompt marks, the shortest last so that it
// outlives the others. Unmarked ancestors age: every earlier turn's history is one.
func (c *cache) refresh(tokens []token, marks []mark) {
	for _, m := range slices.Backward(marks) {
		if a := c.longest(tokens[:m.at]); a != nil && len(a.tokens) == m.at {
			a.passing = a.passing && m.passing
			c.touch(a)
		}
	}
}

// park keeps the state of seq, which holds exactly tokens.
func (c *cache) park(seq yz.SeqId, tokens []token, runs []*run, passing bool) {
	others := slices.DeleteFunc(slices.Clone(c.anchors), func(a *anchor) bool { return !a.passing })
	if full := len(c.anchors) == maxAnchors; passing && (len(others) >= maxPassing || full && len(others) > 0) {
		c.drop(slices.MinFunc(others, byUse))
	} else if full {
		c.drop(c.cheapest())
	}
	if c.forecast.worth(tokens) == 0 {
		c.forecast.others++
	}
	a := &anchor{seq: maxForks, tokens: slices.Clone(tokens), runs: slices.Clone(runs), passing: passing}
	for slices.ContainsFunc(c.anchors, func(b *anchor) bool { return b.seq == a.seq }) {
		a.seq++
	}
	c.fork(seq, a.seq)
	c.touch(a)
	c.anchors, c.changed = append(c.anchors, a), true
}

func byUse(a, b *anchor) int { return cmp.Compare(a.used, b.used) }

// cheapest returns the anchor that is least likely to be asked for.
func (c *cache) cheapest() *anchor {
	return slices.MinFunc(c.anchors, func(a, b *anchor) int {
		return cmp.Or(cmp.Compare(c.forecast.worth(a.tokens), c.forecast.worth(b.tokens)), byUse(a, b))
	})
}

// evict drops a spare or else the cheapest anchor, and reports whether there was one.
func (c *cache) evict() bool {
	switch {
	case len(c.spares) > 0:
		c.drop(c.spares[0])
	case len(c.anchors) > 0:
		c.drop(c.cheapest())
	default:
		return false
	}
	return true
}

func (c *cache) holdsSpare(seq yz.SeqId) bool {
	return slices.ContainsFunc(c.spares, func(a *anchor) bool { return a.seq == seq })
}

func (c *cache) drop(a *anchor) {
	c.clear(a.seq)
	same := func(b *anchor) bool { return a == b }
	c.anchors, c.spares = slices.DeleteFunc(c.anchors, same), slices.DeleteFunc(c.spares, same)
}

// release ends a call: only the anchors and spares that were asked for remain.
func (c *cache) release() {
	for seq := range yz.SeqId(maxForks) {
		if !c.holdsSpare(seq) {
			c.clear(seq)
		}
	}
	for _, a := range slices.Clone(c.anchors) {
		if a.passing {
			c.drop(a)
		}
	}
}

// reset forgets everything, after a failure that left the states in doubt.
func (c *cache) reset() {
	c.anchors, c.spares = nil, nil
	_ = yz.MemoryClear(c.memory, true)
}

// Neither call can fail on a whole sequence of a live context.

func (c *cache) fork(from, to yz.SeqId) {
	c.clear(to)
	_ = yz.MemorySeqCp(c.memory, from, to, -1, -1)
}

func (c *cache) clear(seq yz.SeqId) { _, _ = yz.MemorySeqRm(c.memory, seq, -1, -1) }
