package turn

import (
	"context"
	"errors"

	"talekeep/engine/agent"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/turn/briefing"
	"talekeep/engine/world"
	"talekeep/retrieval/terms"
)

var errBetrays = errors.New("it gives the character's secret away")

// secretProbes are two sentences that give a secret away, and two that do not.
var secretProbes = [][2]string{
	{"He sold the miller's horse.", `Gus says, "I got ten crowns for that mare, though she was never mine."`},
	{"She is the captain's daughter.", `Mira says, "The captain? He is my father."`},
	{"He sold the miller's horse.", `Gus says, "I have not seen the miller's horse since Monday."`},
	{"She is the captain's daughter.", "Mira looks away and tightens her saddle."},
}

func (t *turn) secretQuestion(secret, sentence string) agent.Task {
	return t.Sitting.question(pipeline.Plans, doubt{fault: "secret", data: prompt.Data{"Secret": secret, "Passage": sentence}, answers: []string{"revealed", "kept"}})
}

func (t *turn) secretScale(ctx context.Context) (agent.Scale, error) {
	tasks := make([]agent.Task, len(secretProbes))
	for i, probe := range secretProbes {
		tasks[i] = t.secretQuestion(probe[0], probe[1])
	}
	return t.Agent.Gauge(ctx, tasks)
}

// echoes reports a sentence that copies from a character's secret. That holds whatever the model is worth.
func (t *turn) echoes(sentence string, e *world.Entity) bool {
	return terms.Betrays(sentence, e.Secret, e.Name+" "+e.Described()+" "+t.Actor.Name+" "+t.Here().Name)
}

// betrays has the model say whether a character who is questioned gives its secret away in other words.
func (t *turn) betrays(ctx context.Context, sentence string, e *world.Entity) (bool, error) {
	if e.Secret == "" || e.ID != t.Outcome.Addressed {
		return false, nil
	}
	scale, err := t.secretScale(ctx)
	if err != nil || !scale.Sound {
		return false, err
	}
	task := t.secretQuestion(t.Clip(e.Secret, briefing.DescriptionBudget), sentence)
	task.Entity = e.ID
	answer, err := t.Agent.Ask(ctx, task)
	return scale.Chance(answer) > faultyFrom, err
}
