package memory

import (
	"cmp"
	"slices"
	"strings"

	"talekeep/engine/prompt"
	"talekeep/retrieval/terms"
)

// Correction is a memory with what the player has done to it.
type Correction struct {
	Memory
	// Original is the text as it was first written.
	Original          string
	Edited, Forgotten bool
	// Gone holds the terms that the player took out.
	Gone []string
}

// OfTurn reports a memory that tells of its turn, as that turn's prose and other memories do.
func (m *Memory) OfTurn() bool { return m.Source == "" && m.Tier != Reflection }

// Weigh sets Gone. People's names count only if nothing else went: they stand in sentences about anything.
func (c *Correction) Weigh(names []string) {
	without := func(all []string, text string) []string {
		drop := terms.Content(text)
		return slices.DeleteFunc(slices.Clone(all), func(term string) bool { return slices.Contains(drop, term) })
	}
	switch c.Gone = nil; {
	case c.Forgotten:
		c.Gone = terms.Content(c.Original + "\n" + c.Text)
	case c.Edited:
		c.Gone = without(terms.Content(c.Original), c.Text)
	}
	if rest := without(c.Gone, strings.Join(names, "\n")); len(rest) > 0 {
		c.Gone = rest
	}
}

// Added returns the sentences that the player wrote.
func (c *Correction) Added() (added []string) {
	for _, sentence := range prompt.Sentences(c.Text) {
		if sentence = strings.TrimSpace(sentence); c.Edited && !c.Forgotten && !strings.Contains(c.Original, sentence) {
			added = append(added, sentence)
		}
	}
	return added
}

// Corrections are memories that the player may have edited or deleted.
type Corrections []Correction

// Of returns those that correct a turn.
func (all Corrections) Of(turn int) Corrections {
	return slices.DeleteFunc(slices.Clone(all), func(c Correction) bool { return c.Turn != turn || !c.OfTurn() || !c.Edited && !c.Forgotten })
}

// Outdate reports a text that has a term which one of them took out.
func (all Corrections) Outdate(text string) bool {
	return slices.ContainsFunc(all, func(c Correction) bool {
		return slices.ContainsFunc(terms.Content(text), func(term string) bool { return slices.Contains(c.Gone, term) })
	})
}

// Strike returns a text less the sentences that they outdate.
func (all Corrections) Strike(text string) string { return strike(text, all.Outdate) }

func strike(text string, outdated func(sentence string) bool) string {
	sentences := prompt.Sentences(text)
	if !slices.ContainsFunc(sentences, outdated) {
		return text
	}
	return strings.TrimSpace(strings.Join(slices.DeleteFunc(sentences, outdated), ""))
}

// Retell returns a turn's exchange as its corrections leave it: without what they took out, and with what they added.
func (all Corrections) Retell(was Exchange) Exchange {
	now, added := Exchange{all.Strike(was.Input), all.Strike(was.Narration)}, []string(nil)
	for _, c := range all {
		speaker, isDeed := strings.CutSuffix(c.Original, strings.TrimSpace(was.Input))
		switch {
		case c.Forgotten:
		case c.Original == strings.TrimSpace(was.Narration):
			now.Narration = c.Text
		case isDeed && was.Input != "":
			now.Input = strings.TrimPrefix(c.Text, speaker)
		default:
			added = append(added, c.Added()...)
		}
	}
	return now.with(added)
}

// RetellImported is Retell for the end of an imported story, which quotes its memories.
func (all Corrections) RetellImported(was Exchange) Exchange {
	now, added := was, []string(nil)
	for _, c := range all {
		dropped := func(sentence string) bool {
			sentence = strings.TrimSpace(sentence)
			return c.Source != "" && strings.Contains(c.Original, sentence) && (c.Forgotten || !strings.Contains(c.Text, sentence))
		}
		if next := (Exchange{strike(now.Input, dropped), strike(now.Narration, dropped)}); next != now {
			now, added = next, append(added, c.Added()...)
		}
	}
	return now.with(added)
}

// with adds sentences to the answer, which no prompt takes empty.
func (e Exchange) with(added []string) Exchange {
	if len(added) > 0 {
		e.Narration = strings.TrimSpace(e.Narration + " " + strings.Join(added, " "))
	}
	e.Narration = cmp.Or(e.Narration, "…")
	return e
}
