package engine

import (
	"context"
	"fmt"
	"strings"
)

func (g *Game) memoryReply(context.Context, string) (Reply, error) {
	state, err := g.State()
	if err != nil {
		return Reply{}, err
	}
	var text strings.Builder
	for _, m := range state.Memories {
		fmt.Fprintf(&text, "%d  %s\n", m.Turn, m.Text)
	}
	return Reply{Text: text.String(), Data: map[string]any{"memories": state.Memories}}, nil
}
