package reader

import (
	"context"

	"talekeep/engine/agent"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
)

// Aside is what a remark to the game master asks for. Each is the name of the command that does it.
type Aside string

// The kinds.
const (
	AsideNote   Aside = "note"
	AsideRules  Aside = "ask"
	AsideStatus Aside = "status"
	AsideHint   Aside = "hint"
	// AsideRoll asks for a roll. It is a deed after all, and no command.
	AsideRoll Aside = "ruling"
	// AsideChat asks for nothing.
	AsideChat Aside = "chat"
)

// Aside says what a remark that was read as out of character asks for.
func (w Words) Aside(ctx context.Context) (Aside, error) {
	kinds := []Aside{AsideNote, AsideRules, AsideStatus, AsideHint, AsideRoll, AsideChat}
	prefix := prompt.Prefix{System: w.Calls.Render("aside_system", prompt.Data{})}
	answer, err := w.Agent.Ask(ctx, w.Calls.Choice(pipeline.Reading, prefix, "aside", prompt.Data{"Action": prompt.Line(w.Text)},
		"Kind:", " wish", " rules", " sheet", " stuck", " roll", " other"))
	if !answer.OK {
		return AsideChat, err
	}
	// A note outlasts every turn and a roll takes one, so in doubt the remark is only answered.
	best := agent.Best(answer.LogProbs)
	if (kinds[best] == AsideNote || kinds[best] == AsideRoll) && agent.Softmax(answer.LogProbs)[best] < sure {
		return AsideRules, nil
	}
	return kinds[best], nil
}
