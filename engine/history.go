package engine

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"talekeep/engine/memory"
	"talekeep/engine/prompt"
	"talekeep/engine/store"
	"talekeep/engine/turn"
)

// A window that slid every turn would change the prompt's prefix every turn. So the history grows
// until it has this many turns or fills most of its room, and then all but its end is folded into the recap.
const (
	historyTurns = 12
	keptTurns    = 3
	// imported is the turn of a line that comes from an imported past.
	imported = -1
)

// history is what a turn is shown of the turns before it.
type history struct {
	recap memory.Recap
	lines []store.Line
}

func (g *Game) history(settings turn.Settings, number int) (history, error) {
	past, err := g.db.Recap(number)
	if err != nil {
		return history{}, err
	}
	lines, err := g.db.Lines(past.Recap.First, number-1)
	// The story goes on from an imported past, so an opening that was written without it comes before it.
	at := 0
	if settings.Opening != "" {
		at = min(1, len(lines))
	}
	for i, exchange := range past.Last {
		lines = slices.Insert(lines, at+i, store.Line{Turn: imported, Input: exchange.Input, Narration: exchange.Narration})
	}
	corrections, unread := g.db.Corrections()
	for i := range lines {
		correct(&lines[i], corrections)
	}
	return history{past.Recap, lines}, cmp.Or(err, unread)
}

// correct makes a line say what the player's edits and deletions of its memories have left of it.
func correct(line *store.Line, all memory.Corrections) {
	told := memory.Exchange{Input: line.Input, Narration: line.Narration}
	if line.Turn == imported {
		told = all.RetellImported(told)
	} else if made := all.Of(line.Turn); len(made) > 0 {
		told, line.Summary = made.Retell(told), made.Strike(line.Summary)
	}
	line.Input, line.Narration = told.Input, told.Narration
}

func lineTokens(meter *prompt.Meter, line store.Line) int {
	const markup = 12
	return meter.Tokens(line.Input) + meter.Tokens(line.Narration) + markup
}

// fitting returns how many of the last lines fit a number of tokens.
func (h history) fitting(meter *prompt.Meter, tokens int) (n int) {
	for _, line := range slices.Backward(h.lines) {
		if tokens -= lineTokens(meter, line); tokens < 0 {
			break
		}
		n++
	}
	return n
}

// lay puts the history on a table. Only an import, or one very long turn, makes it too long for that.
func (h history) lay(table *turn.Table) {
	table.Recap, table.History = h.recap.Text(), nil
	room := turn.HistoryRoom(*table)
	for _, line := range h.lines[len(h.lines)-min(len(h.lines), max(1, h.fitting(table.Meter, room))):] {
		if lineTokens(table.Meter, line) > room {
			line.Input, line.Narration = table.Meter.Clip(line.Input, room/3), table.Meter.Clip(line.Narration, room/2)
		}
		table.History = append(table.History, turn.Past{Input: line.Input, Narration: line.Narration})
	}
}

// due reports a history that should be folded while the player reads.
func (h history) due(table turn.Table) bool {
	room := turn.HistoryRoom(table)
	return len(h.lines) > 1 && (len(h.lines) >= historyTurns || h.fitting(table.Meter, room*4/5) < len(h.lines))
}

// overdue reports a history that must be folded before the next turn, as the player has not left time for the model to.
func (h history) overdue(table turn.Table) bool {
	room := turn.HistoryRoom(table)
	return len(h.lines) > 1 && (len(h.lines) >= 2*historyTurns || h.fitting(table.Meter, room) < len(h.lines))
}

// fold returns the recap that takes in all but the last lines: with the model's sentences, or without any, with code's.
func (g *Game) fold(h history, table turn.Table, written []string) *memory.Recap {
	room, number := turn.HistoryRoom(table), table.Number
	recap := h.recap
	recap.Turn, recap.First = number, max(0, number+1-max(1, min(keptTurns, h.fitting(table.Meter, room/3))))
	// Each turn is worth its most important memory, and told by it if that is a fact.
	var sentences []memory.Sentence
	events := g.remembered.Since(h.recap.First-1, memory.Viewer{ID: table.State.Player().ID})
	for _, line := range h.lines {
		if line.Turn >= recap.First {
			continue
		}
		sentence := memory.Sentence{Turn: max(0, line.Turn), Text: cmp.Or(line.Summary, firstOf(line.Narration))}
		for _, m := range events {
			if m.Turn == line.Turn && m.Importance > sentence.Importance {
				if sentence.Importance = m.Importance; m.Importance >= memory.Interaction {
					sentence.Text = m.Text
				}
			}
		}
		sentences = append(sentences, sentence)
	}
	const most = 4
	slices.Reverse(sentences)
	slices.SortStableFunc(sentences, func(a, b memory.Sentence) int { return cmp.Compare(b.Importance, a.Importance) })
	sentences = sentences[:min(len(sentences), most)]
	if len(written) > 0 && len(sentences) > 0 {
		importance := sentences[0].Importance
		sentences = nil
		for _, text := range written {
			sentences = append(sentences, memory.Sentence{Turn: recap.First - 1, Text: text, Importance: importance})
		}
	}
	slices.SortStableFunc(sentences, func(a, b memory.Sentence) int { return cmp.Compare(a.Turn, b.Turn) })
	recap = recap.With(sentences...)
	return &recap
}

func firstOf(text string) string {
	sentences := prompt.Sentences(prompt.Line(text))
	return strings.TrimSpace(strings.Join(sentences[:min(1, len(sentences))], ""))
}

// Recap tells the story so far: the recap, then a sentence for each turn since. It is empty
// before the first action, unless a past has been imported.
func (g *Game) Recap() (string, error) {
	g.awaitNotes()
	var settings turn.Settings
	if _, err := g.db.Head(&settings); err != nil {
		return "", err
	}
	h, err := g.history(settings, math.MaxInt32)
	told := []string{h.recap.Text()}
	for _, line := range h.lines {
		if line.Turn != 0 {
			told = append(told, cmp.Or(line.Summary, firstOf(line.Narration)))
		}
	}
	return prompt.Line(strings.Join(slices.Compact(told), " ")), err
}
