package intent

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"talekeep/engine/world"
	"talekeep/retrieval/terms"
)

// Mentions returns the candidates that a text names, in the order that it names
// them. A whole alias or any word of a name will do, and where two compete for a
// word the fuller match wins: "the mill key" names the key and not the mill.
func Mentions(text string, candidates []*world.Entity) []*world.Entity {
	said := terms.Of(text)
	var matches []match
	for _, e := range candidates {
		if m := matchOf(said, e); len(m.words) > 0 {
			matches = append(matches, m)
		}
	}
	kept := slices.DeleteFunc(slices.Clone(matches), func(m match) bool {
		return slices.ContainsFunc(matches, func(rival match) bool { return rival.beats(m) }) || swallowed(text, m, matches)
	})
	slices.SortStableFunc(kept, func(a, b match) int { return cmp.Compare(a.at, b.at) })
	named := make([]*world.Entity, len(kept))
	for i, m := range kept {
		named[i] = m.entity
	}
	return named
}

type match struct {
	entity *world.Entity
	words  []string
	whole  bool
	at     int
}

func (m match) beats(other match) bool {
	covers := !slices.ContainsFunc(other.words, func(word string) bool { return !slices.Contains(m.words, word) })
	return covers && (len(m.words) > len(other.words) || m.whole && !other.whole)
}

// swallowed reports a Chinese name of one character that the text has only inside longer names: 钟 in 钟楼.
func swallowed(text string, m match, matches []match) bool {
	if len(m.words) != 1 || utf8.RuneCountInString(m.words[0]) != 1 || !isChinese(m.words[0]) {
		return false
	}
	for _, rival := range matches {
		for _, word := range rival.words {
			if word != m.words[0] && strings.Contains(word, m.words[0]) {
				text = strings.ReplaceAll(text, word, " ")
			}
		}
	}
	return !strings.Contains(text, m.words[0])
}

func matchOf(said []string, e *world.Entity) match {
	best := match{entity: e, at: len(said)}
	for i, name := range append([]string{e.Name}, e.Aliases...) {
		words := Words(name)
		if len(words) == 0 {
			words = terms.Of(name)
		}
		found := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !slices.Contains(said, word) })
		whole := len(found) == len(words)
		if len(found) == 0 || i > 0 && !whole {
			continue
		}
		if len(found) > len(best.words) || len(found) == len(best.words) && whole {
			best.words, best.whole = found, whole
		}
		for _, word := range found {
			best.at = min(best.at, slices.Index(said, word))
		}
	}
	return best
}
