package engine

import (
	"strings"

	"talekeep/engine/turn"
)

// A window that slid every turn would change the prompt's prefix every turn. So
// the history grows to shortest+block turns, and then a whole block is folded into the recap.
const (
	historyShortest = 3
	historyBlock    = 8
	recapSummaries  = 12
)

// history returns what a turn is shown of the turns before it.
func (g *Game) history(number int) (recap string, past []turn.Past, err error) {
	first := max(0, number-historyShortest) / historyBlock * historyBlock
	if recap, err = g.summaries(first-recapSummaries, first-1); err != nil {
		return "", nil, err
	}
	lines, err := g.db.Lines(first, number-1)
	for _, line := range lines {
		past = append(past, turn.Past{Input: line.Input, Narration: line.Narration})
	}
	return recap, past, err
}

func (g *Game) summaries(first, last int) (string, error) {
	lines, err := g.db.Lines(first, last)
	summaries := make([]string, len(lines))
	for i, line := range lines {
		summaries[i] = line.Summary
	}
	return strings.TrimSpace(strings.Join(summaries, " ")), err
}

// Recap says what has happened lately. It is empty before the first action.
func (g *Game) Recap() (string, error) {
	head, err := g.db.Head(new(turn.Settings))
	if err != nil {
		return "", err
	}
	return g.summaries(max(1, head.Turn-historyBlock+1), head.Turn)
}
