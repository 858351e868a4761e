package grammar

import (
	"cmp"
	"slices"
)

// A node is a place in an answer. It is one of three things: a set of literal
// branches, a run of free text, or the end, which has neither.
//
// The graph is built as it is walked, because a list without repeats has a node
// for every ordered subset of its options.
type node struct {
	branches []branch
	edges    []edge // branches split by their first byte, once asked for

	free  bool
	limit int  // tokens that free text may take; 0 for no limit of its own
	json  bool // free text is inside a JSON string, not between tags

	// exit is the shortest way out of free text or a list.
	exit *node
}

// A branch is a literal and what follows it. No branch of a node is a prefix of
// another, which each option's closing delimiter guarantees.
type branch struct {
	text string
	next func() *node
}

type edge struct {
	b  byte
	to *node
}

func to(n *node) func() *node { return func() *node { return n } }

func literal(text string, next *node) *node {
	return &node{branches: []branch{{text, to(next)}}}
}

// oneOf ignores repeated literals.
func oneOf(literals []string, next *node) *node {
	n := &node{}
	for _, text := range distinct(literals) {
		n.branches = append(n.branches, branch{text, to(next)})
	}
	return n
}

// someOf is the rest of a JSON array: at most room of items, each once.
func someOf(items []string, room int, comma string, next *node) *node {
	n := literal("]", next)
	if room == 0 || len(items) == 0 {
		return n
	}
	n.exit = literal("]", next)
	for i, item := range items {
		n.branches = append(n.branches, branch{comma + item, func() *node {
			return someOf(slices.Concat(items[:i], items[i+1:]), room-1, ", ", next)
		}})
	}
	return n
}

func distinct(texts []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(texts)))
}

func (n *node) ended() bool { return !n.free && len(n.branches) == 0 }

func (n *node) split() []edge {
	if n.edges != nil {
		return n.edges
	}
	slices.SortFunc(n.branches, func(a, b branch) int { return cmp.Compare(a.text, b.text) })
	for _, br := range n.branches {
		if len(br.text) == 1 {
			n.edges = append(n.edges, edge{br.text[0], br.next()})
			continue
		}
		if len(n.edges) == 0 || n.edges[len(n.edges)-1].b != br.text[0] {
			n.edges = append(n.edges, edge{br.text[0], &node{}})
		}
		rest := n.edges[len(n.edges)-1].to
		rest.branches = append(rest.branches, branch{br.text[1:], br.next})
	}
	return n.edges
}

// step returns the node after b, or nil if no branch goes on with it.
func (n *node) step(b byte) *node {
	for _, e := range n.split() {
		if e.b == b {
			return e.to
		}
	}
	return nil
}
