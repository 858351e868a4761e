// Package lore decides which entries of a lorebook the recent messages call up, and why.
package lore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// ScanDepth is how many of the latest messages are searched for keys.
const ScanDepth = 2

// Logic says what the secondary keys must do once a primary key has matched.
// The values are SillyTavern's.
type Logic int

// The four kinds of Logic.
const (
	AndAny Logic = iota
	NotAll
	NotAny
	AndAll
)

// Entry is one piece of lore with the conditions under which the model is shown it.
// Unset pointers mean the usual: always, and as whole words.
type Entry struct {
	Name string `json:"name"`
	// Keys are plain text, or a regular expression when written /pattern/flags.
	Keys          []string `json:"keys,omitempty"`
	SecondaryKeys []string `json:"secondary_keys,omitempty"`
	Content       string   `json:"content"`
	// Constant entries need no key, and get the budget first.
	Constant bool `json:"constant,omitempty"`
	Disabled bool `json:"disabled,omitempty"`
	// Order ranks entries for the budget, highest first.
	Order int   `json:"order,omitempty"`
	Logic Logic `json:"logic,omitempty"`
	// Probability is the chance in percent that a matching entry fires; nil is 100.
	Probability   *int `json:"probability,omitempty"`
	CaseSensitive bool `json:"case_sensitive,omitempty"`
	// WholeWords is true when nil. It has no effect on Chinese.
	WholeWords *bool `json:"whole_words,omitempty"`
}

// Fired is an entry to show the model, with a short reason for the trace.
type Fired struct {
	Entry
	Why string `json:"why"`
}

// Fire returns the entries that the last ScanDepth messages of recent (oldest first) call up:
// constants first, then by falling Order. An entry whose cost would pass the budget is left out,
// and cheaper ones may follow it. percent rolls 1 to 100; it is called, in that same order, only
// for entries that match, fit and are uncertain, so a replay draws the same numbers.
func Fire(entries []Entry, recent []string, budget int, cost func(string) int, percent func() int) []Fired {
	scanned := newScan(recent[max(0, len(recent)-ScanDepth):])
	var matched []Fired
	for _, entry := range entries {
		if entry.Disabled {
			continue
		}
		if why, ok := entry.match(scanned); ok {
			entry.Content = StripDecorators(entry.Content)
			matched = append(matched, Fired{entry, why})
		}
	}
	slices.SortStableFunc(matched, func(a, b Fired) int {
		switch {
		case a.Constant == b.Constant:
			return cmp.Compare(b.Order, a.Order)
		case a.Constant:
			return -1
		}
		return 1
	})

	var fired []Fired
	for _, candidate := range matched {
		price := cost(candidate.Content)
		if candidate.Content == "" || price > budget {
			continue
		}
		if chance := candidate.Probability; chance != nil && *chance < 100 {
			if *chance <= 0 {
				continue
			}
			roll := percent()
			if roll > *chance {
				continue
			}
			candidate.Why += fmt.Sprintf("; rolled %d against %d%%", roll, *chance)
		}
		budget -= price
		fired = append(fired, candidate)
	}
	return fired
}

func (e Entry) match(s scan) (why string, ok bool) {
	if e.Constant {
		return "constant", true
	}
	primary, _ := s.partition(e.Keys, e)
	if len(primary) == 0 {
		return "", false
	}
	why = "key " + quote(primary[:1])
	found, missing := s.partition(e.SecondaryKeys, e)
	if len(found)+len(missing) == 0 {
		return why, true
	}
	switch e.Logic {
	case NotAll:
		return why + " without " + quote(missing), len(missing) > 0
	case NotAny:
		return why + " with none of " + quote(missing), len(found) == 0
	case AndAll:
		return why + " with all of " + quote(found), len(missing) == 0
	default:
		return why + " with " + quote(found), len(found) > 0
	}
}

func quote(keys []string) string {
	return `"` + strings.Join(keys, `", "`) + `"`
}

// StripDecorators removes the lines that start with @@, which are settings for other programs.
func StripDecorators(content string) string {
	var kept strings.Builder
	for line := range strings.Lines(content) {
		if !strings.HasPrefix(strings.TrimSpace(line), "@@") {
			kept.WriteString(line)
		}
	}
	return strings.TrimSpace(kept.String())
}
