package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"talekeep/engine"
)

type stateCommand struct {
	World string `arg:"" help:"The world."`
}

func (c *stateCommand) Run(s *session) error {
	return s.withGame(c.World, func(game *engine.Game) error {
		state, err := game.State()
		if err != nil {
			return err
		}
		s.say(bold, "%s, turn %d", c.World, state.Turn)
		for _, e := range state.Entities {
			s.say(bold, "\n%s (%s, %s)", oneLine(e.Name), e.Kind, oneLine(e.ID))
			s.field("stats", pairs(e.Stats))
			s.field("skills", pairs(e.Skills))
			s.field("tags", e.Tags)
			s.field("holds", e.Inventory)
		}
		if len(state.Memories) > 0 {
			s.say(bold, "\nMemories")
		}
		for _, m := range state.Memories {
			s.say(plain, "  turn %d, %s: %s", m.Turn, oneLine(m.Entity), oneLine(m.Text))
		}
		return s.emit(state)
	})
}

func (c *console) field(name string, values []string) {
	if len(values) > 0 {
		c.say(plain, "  %s: %s", name, oneLine(strings.Join(values, ", ")))
	}
}

func pairs(numbers map[string]int) []string {
	var list []string
	for _, key := range slices.Sorted(maps.Keys(numbers)) {
		list = append(list, fmt.Sprintf("%s %d", key, numbers[key]))
	}
	return list
}

type traceCommand struct {
	World string `arg:"" help:"The world."`
	Turn  *int   `placeholder:"N" help:"The turn; the opening is 0. Default: the last."`
}

func (c *traceCommand) Run(s *session) error {
	turn := -1
	if c.Turn != nil {
		if turn = *c.Turn; turn < 0 {
			return errors.New("--turn must be 0 or more")
		}
	}
	return s.withGame(c.World, func(game *engine.Game) error {
		calls, err := game.Trace(turn)
		if err != nil {
			return err
		}
		if len(calls) == 0 {
			s.say(plain, "That turn made no model call.")
		}
		for _, call := range calls {
			title := strings.TrimSpace(call.Stage + " " + call.Entity)
			if call.Fallback {
				title += " (fell back)"
			}
			s.say(bold, "== %s: %d ms, %d prompt tokens (%d reused), %d written", oneLine(title),
				call.MS, call.PromptTokens, call.ReusedTokens, call.OutputTokens)
			var scores strings.Builder
			for _, score := range call.Scores {
				fmt.Fprintf(&scores, "%8.3f  %s\n", score.Score, oneLine(score.Option))
			}
			s.block("prompt", call.Prompt)
			s.block("thinking", call.Thinking)
			s.block("reason", call.Reason)
			s.block("scores", scores.String())
			s.block("output", call.Output)
			s.say(plain, "")
		}
		return s.emit(calls)
	})
}

func (c *console) block(name, text string) {
	if text != "" {
		c.say(dim, "-- %s", name)
		c.say(plain, "%s", strings.TrimRight(text, "\n"))
	}
}
