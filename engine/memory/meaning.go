package memory

import (
	"regexp"
	"slices"
	"strings"

	"talekeep/retrieval/terms"
)

// framing is the start that every deed of the player has: "Ada: I say ".
var framing = regexp.MustCompile(`^[^:.]{1,60}: (?:I say,? |(I |Я |我|["“«]))`)

// Gist returns the text to embed for a memory.
func (m Memory) Gist() string {
	if m.Speaker != "" {
		return m.Text
	}
	return framing.ReplaceAllString(m.Text, "$1")
}

// centre is the mean of a game's deeds and facts. Routine lies near it, and would otherwise be near every query.
type centre struct {
	sum   []float32
	count int
}

func (c *centre) add(vector []float32) {
	if len(c.sum) != len(vector) {
		*c = centre{sum: make([]float32, len(vector))}
	}
	for i, x := range vector {
		c.sum[i] += x
	}
	c.count++
}

// from returns a query as seen from the centre.
func (c centre) from(query []float32) []float32 {
	if len(c.sum) != len(query) {
		return query
	}
	// A few memories make no routine, so their mean is drawn towards 0.
	const doubt = 20
	moved := slices.Clone(query)
	for i, x := range c.sum {
		moved[i] -= x / float32(c.count+doubt)
	}
	return moved
}

var spelledWord = regexp.MustCompile(`[\p{Latin}\p{Cyrillic}]+(?:['’]s)?`)

// Topic returns the text to embed for a query: the query without the names of a chat's speakers.
// With them, the nearest messages are the greetings that have a name and little else.
func (x *Index) Topic(query string) string {
	x.mu.RLock()
	defer x.mu.RUnlock()
	topic := query
	for _, name := range x.named(query) {
		topic = spelledWord.ReplaceAllStringFunc(topic, func(word string) string {
			if stems := terms.Content(word); len(stems) > 0 && slices.Contains(x.speakers[name], stems[0]) {
				return ""
			}
			return word
		})
		topic = strings.ReplaceAll(topic, name, "")
	}
	if len(terms.Content(topic)) == 0 {
		return query
	}
	return topic
}
