package turn

import (
	"context"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/intent"
	"talekeep/engine/memory"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

var importance = map[action.Weight]int{
	action.Observation: memory.Observation, action.Exploration: memory.Exploration,
	action.Interaction: memory.Interaction, action.Combat: memory.Combat,
}

// memory notes what changed for each object. Code records the facts; the model
// adds what only the prose says, for the people and things that the prose names.
func (t *turn) memory(ctx context.Context) error {
	player := t.player()
	for _, fact := range t.draft.Facts {
		for _, id := range fact.About {
			if e := t.draft.State[id]; e != nil && e != player && e.Kind != world.Clue && e.Kind != world.Location {
				t.remember(id, memory.Object, fact.Seen, importance[fact.Weight])
			}
		}
	}
	t.remember(player.ID, memory.Long, t.Record.Summary, memory.Talk)
	if !t.stages[StageMemory].On || t.Number == 0 {
		return nil
	}
	noted := slices.DeleteFunc(t.draft.State.Scene().Things, func(e *world.Entity) bool { return e.Remember == "" })
	subjects := intent.Mentions(t.Record.Narration, slices.Concat(t.people(), noted))
	prefix := t.witnessed().With(t.Record.Narration)
	tasks := make([]agent.Task, min(len(subjects), maxPeople))
	for i := range tasks {
		e := subjects[i]
		tasks[i] = t.task(StageMemory, prefix, "memory", prompt.Data{"Name": prompt.Line(e.Name), "Remember": clip(e.Remember, 40)})
		tasks[i].Entity, tasks[i].Accept = e.ID, t.acceptSentence
		tasks[i].Request.Prefill, tasks[i].Request.Stop = prompt.Line(e.Name), []string{"\n"}
	}
	answers, err := t.agent.AskAll(ctx, tasks)
	for i, answer := range answers {
		if answer.OK {
			t.remember(subjects[i].ID, memory.Object, firstSentence(tasks[i].Request.Prefill+answer.Text), memory.Talk)
		}
	}
	return err
}

func (t *turn) remember(entity string, tier memory.Tier, text string, importance int) {
	t.Result.Memories = append(t.Result.Memories, memory.Memory{Turn: t.Number, Entity: entity, Tier: tier, Text: text, Importance: importance})
}
