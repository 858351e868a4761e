package turn

import (
	"context"
	"slices"

	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

const sceneCheckRounds = 3

// sceneCheck asks of each character who would come in whether it belongs here,
// one a round. It returns the list without those who do not, or were not reached.
func (t *turn) sceneCheck(ctx context.Context, picked []*world.Entity) ([]*world.Entity, error) {
	var kept, seen []*world.Entity
	rounds := 0
	for _, e := range picked {
		if slices.Contains(seen, e) {
			continue
		}
		seen = append(seen, e)
		if e.Kind != world.Character || !t.stages[StageSceneCheck].On {
			kept = append(kept, e)
			continue
		}
		if rounds++; rounds > sceneCheckRounds {
			continue
		}
		ask := func(who entry) prompt.Data {
			return prompt.Data{"Who": who, "Place": prompt.Line(t.draft.State.Here().Name), "Action": prompt.Line(t.input.Text)}
		}
		chances, err := t.agent.Choose(ctx,
			t.choice(StageSceneCheck, t.told(), "scene_check", ask(t.entryOf(e)), "", t.say("Yes"), t.say("No")),
			t.choice(StageSceneCheck, t.told(), "scene_check", ask(entry{Name: t.say("a stranger")}), "", t.say("Yes"), t.say("No")))
		if err != nil {
			return nil, err
		}
		if chances == nil || chances[0] >= chances[1] {
			kept = append(kept, e)
		}
	}
	return kept, nil
}
