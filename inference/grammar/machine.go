// Package grammar owns the shapes that an answer can be held to: a JSON object
// or a tool call. A Machine says, byte by byte, what may come next and what must.
//
// It stands in for llama.cpp's GBNF, which cannot count tokens, forbid a repeat
// in a list or say which bytes are already decided.
package grammar

import (
	"unicode"
	"unicode/utf8"
)

// Machine follows one answer as it is written, a token at a time.
type Machine struct {
	at        cursor
	written   []byte
	budget    int // tokens left before every open value is closed
	inField   int // tokens in the current run of free text
	closing   int
	truncated bool
}

// cursor is a value, so that trying a token changes nothing.
type cursor struct {
	node *node
	// held is an unfinished character or escape in free text.
	held  [utf8.UTFMax]byte
	nHeld int
	// spent closes a list that a token would otherwise pass straight through.
	spent bool
}

func (c *cursor) advance(b byte) bool {
	n := c.node
	if c.spent && n.exit != nil {
		n = n.exit
	}
	switch {
	case !n.free:
		c.node = n.step(b)
		return c.node != nil
	case c.nHeld > 0 && c.held[0] == '\\':
		c.nHeld = 0
		return b == '"' || b == '\\'
	case c.nHeld > 0 || b >= utf8.RuneSelf:
		c.held[c.nHeld] = b
		c.nHeld++
		if !utf8.FullRune(c.held[:c.nHeld]) {
			return true
		}
		r, _ := utf8.DecodeRune(c.held[:c.nHeld])
		c.nHeld = 0
		return r != utf8.RuneError && r != '\u2028' && r != '\u2029' && !unicode.IsControl(r)
	case b == '\\' && n.json:
		c.held[0], c.nHeld = b, 1
		return true
	case b == '<' && !n.json:
		return false // a value must not spell the tag that ends it
	}
	if after := n.exit.step(b); after != nil {
		c.node = after
		return true
	}
	return !unicode.IsControl(rune(b))
}

// Allows reports whether piece may come next.
func (m *Machine) Allows(piece string) bool {
	c := m.at
	for i := range len(piece) {
		if !c.advance(piece[i]) {
			return false
		}
	}
	return piece != ""
}

// Write adds one token, which must be allowed. When a field or the whole answer
// has used its tokens, text and lists are closed; an enum is still the model's to
// choose, so an answer may run Closing tokens past its budget.
func (m *Machine) Write(piece string) {
	before := m.at.node
	for i := range len(piece) {
		m.at.advance(piece[i])
	}
	m.written = append(m.written, piece...)
	m.budget--
	n := m.at.node
	if m.inField++; n != before {
		m.inField = 0
	}
	if n.exit != nil && (m.budget <= 0 || n.limit > 0 && m.inField >= n.limit) {
		m.truncated = true
		m.written = m.written[:len(m.written)-m.at.nHeld]
		m.at = cursor{node: n.exit}
	}
	m.at.spent = m.budget <= 0
}

// Next describes what follows the text that is already decided.
type Next int

// After a fixed span the model picks among literals, writes freely, or is done.
const (
	Pick Next = iota
	Free
	End
)

// Fixed returns the bytes that must come next, and what follows them.
func (m *Machine) Fixed() (string, Next) {
	var span []byte
	n := m.at.node
	for !n.free && len(n.split()) == 1 {
		span = append(span, n.edges[0].b)
		n = n.edges[0].to
	}
	switch {
	case n.free:
		return string(span), Free
	case n.ended():
		return string(span), End
	}
	return string(span), Pick
}

// Literals returns what is left of each literal that may come next. Free text has none.
func (m *Machine) Literals() []string {
	literals := make([]string, len(m.at.node.branches))
	for i, br := range m.at.node.branches {
		literals[i] = br.text
	}
	return literals
}

// Done reports whether the answer is complete.
func (m *Machine) Done() bool { return m.at.node.ended() }

// Text is the answer so far. It only ever grows.
func (m *Machine) Text() string { return string(m.written[:len(m.written)-m.at.nHeld]) }

// Truncated reports whether the budget, or a field's own limit, cut a value short.
func (m *Machine) Truncated() bool { return m.truncated }

// Closing is the most tokens that the answer can take beyond its budget.
func (m *Machine) Closing() int { return m.closing }
