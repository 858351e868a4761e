package pack

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

type shape int

const (
	scalar shape = iota
	sequence
	mapping
)

// node is a YAML or JSON value that knows where it was written. Every method
// accepts nil, which stands for a key that is absent or null.
type node struct {
	file  string
	line  int
	shape shape
	// key is the name under which a mapping holds it, as written, and slug is that name's slug.
	key, slug string
	text      string
	children  []*node
	// taken marks a value that the loader has used, so that the rest can be reported.
	taken bool
}

// slug makes spellings of a key, a keyword or an id equal: "Max HP", "max-hp." and "ｍａｘ_ｈｐ".
func slug(s string) string {
	s = strings.TrimRight(fold(norm.NFKC.String(s)), ".。")
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool {
		return unicode.IsSpace(r) || r == '_' || r == '-'
	}), "_")
}

func (n *node) is(s shape) bool { return n != nil && n.shape == s }

// peek returns the value of the first of the keys that a mapping has.
func (n *node) peek(keys ...string) *node {
	for _, key := range keys {
		for _, field := range n.fields() {
			if field.slug == key {
				return field
			}
		}
	}
	return nil
}

// get is peek, and marks the value as used.
func (n *node) get(keys ...string) *node {
	field := n.peek(keys...)
	if field != nil {
		field.taken = true
	}
	return field
}

func (n *node) fields() []*node {
	if !n.is(mapping) {
		return nil
	}
	return n.children
}

// list returns a sequence's members; any other value is a list of one.
func (n *node) list() []*node {
	switch {
	case n == nil || n.is(scalar) && n.text == "":
		return nil
	case n.is(sequence):
		return n.children
	}
	return []*node{n}
}

// words is list, and also splits a scalar at commas.
func (n *node) words() []*node {
	if !n.is(scalar) {
		return n.list()
	}
	var words []*node
	for word := range strings.FieldsFuncSeq(n.text, func(r rune) bool { return strings.ContainsRune(",;，、", r) }) {
		if word = strings.TrimSpace(word); word != "" {
			words = append(words, &node{file: n.file, line: n.line, key: n.key, text: word})
		}
	}
	return words
}

// String returns the value as prose, whatever shape the author gave it.
func (n *node) String() string {
	if n == nil {
		return ""
	}
	if n.shape == scalar {
		return n.text
	}
	var parts []string
	for _, child := range n.children {
		text := child.String()
		if text == "" {
			continue
		}
		if n.shape == mapping {
			text = label(child.key) + ": " + text
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "; ")
}

// size estimates the bytes that the value takes when written out.
func (n *node) size() int {
	size := nodeOverhead + len(n.key) + len(n.text)
	for _, child := range n.children {
		size += child.size()
	}
	return size
}

// label turns a key or an id into words.
func label(key string) string {
	runes := []rune(strings.ReplaceAll(key, "_", " "))
	if len(runes) > 0 {
		runes[0] = unicode.ToUpper(runes[0])
	}
	return string(runes)
}

// whole reads a whole number written as 3, +3, 3.0, "3" or 45%.
func (n *node) whole() (int, bool) {
	const largest = 1e9
	if !n.is(scalar) {
		return 0, false
	}
	text := strings.NewReplacer("−", "-", "%", "").Replace(norm.NFKC.String(n.text))
	// 1.000 is a thousand in much of the world, so only one or two zeros count as decimals.
	if _, decimals, _ := strings.Cut(text, "."); len(decimals) > 2 {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > largest {
		return 0, false
	}
	return int(value), true
}

// prop returns a scalar as written and anything else as JSON.
func (n *node) prop() string {
	if n == nil || n.shape == scalar {
		return n.String()
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(n.plain()) // Strings, numbers, lists and maps always encode.
	return strings.TrimSpace(out.String())
}

func (n *node) plain() any {
	switch n.shape {
	case sequence:
		members := make([]any, len(n.children))
		for i, child := range n.children {
			members[i] = child.plain()
		}
		return members
	case mapping:
		members := map[string]any{}
		for _, child := range n.children {
			members[child.slug] = child.plain()
		}
		return members
	}
	var number float64
	if n.text != "null" && json.Unmarshal([]byte(n.text), &number) == nil {
		return number
	}
	return n.text
}

// objects returns the objects of a file, which holds one, a list, or keys that wrap lists.
// A mapping from ids to objects is read too.
func (n *node) objects() []*node {
	if !n.is(mapping) || n.peek("id", "name", "text", "content", "description") != nil {
		return n.list()
	}
	var objects []*node
	for _, field := range n.fields() {
		if field.is(scalar) {
			return n.list()
		}
		objects = append(objects, field.objects()...)
	}
	return objects
}
