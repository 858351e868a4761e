package turn

import (
	"context"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/intent"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

// aim is a step with the entities that it names.
type aim struct {
	intent.Step
	// near is what it names in reach, and far what it names elsewhere, places included.
	near, far []*world.Entity
	// spell is the one that it casts, in d20.
	spell string
}

func (t *turn) aimOf(step intent.Step) aim {
	a, here := aim{Step: step}, t.draft.State.Here()
	known := t.draft.State.Where(func(e *world.Entity) bool {
		return !e.Has(world.Hidden) && slices.Contains([]world.Kind{world.Character, world.Item, world.Object, world.Location}, e.Kind)
	})
	// What is in reach is matched alone first, so that a fuller name elsewhere cannot hide it.
	near := slices.DeleteFunc(slices.Clone(known), func(e *world.Entity) bool { return e == here || !t.draft.InReach(e) })
	a.near = intent.Mentions(step.Text, near)
	// Of "the rats", those that still stand are meant.
	down := func(e *world.Entity) bool { return e.IsPerson() && !t.draft.CanAct(e) }
	if standing := slices.DeleteFunc(slices.Clone(a.near), down); step.Verb != intent.Heal && first(standing, is(world.Character)) != nil && t.draft.Fighting() {
		a.near = standing
	}
	a.far = slices.DeleteFunc(intent.Mentions(step.Text, known), func(e *world.Entity) bool { return t.draft.InReach(e) })
	// Some verbs take their sense from their object: "leave the lamp", "pick the lamp up".
	item := first(a.near, is(world.Item))
	switch {
	case item == nil || first(a.far, is(world.Location)) != nil:
	case a.Verb == world.Go && t.held(item) && a.says("leave") && !a.says("carry hold"):
		a.Verb = world.Drop
	case a.Verb == world.Open && a.says("pick") && !t.held(item) && first(a.near, is(world.Object)) == nil:
		a.Verb, a.Bold = world.Take, false
	}
	return a
}

// says reports whether the step has any of the words, in any form.
func (a aim) says(words string) bool { return intent.Overlap(a.Text, words) > 0 }

func first(entities []*world.Entity, match func(*world.Entity) bool) *world.Entity {
	if i := slices.IndexFunc(entities, match); i >= 0 {
		return entities[i]
	}
	return nil
}

func is(kinds ...world.Kind) func(*world.Entity) bool {
	return func(e *world.Entity) bool { return slices.Contains(kinds, e.Kind) }
}

func (a aim) names(id string) bool {
	return slices.ContainsFunc(a.near, func(e *world.Entity) bool { return e.ID == id })
}

func (t *turn) held(e *world.Entity) bool { return t.draft.Holds(e) == nil }

// person returns who a step is aimed at: the one named, else the last one spoken to, else the likeliest one here.
func (t *turn) person(a aim) *world.Entity {
	if named := first(a.near, is(world.Character)); named != nil {
		return named
	}
	people := slices.DeleteFunc(t.draft.State.Scene().People, func(e *world.Entity) bool { return !t.draft.CanAct(e) })
	for _, likely := range []func(*world.Entity) bool{
		func(e *world.Entity) bool { return e.Has(world.Hostile) },
		func(e *world.Entity) bool { return e.ID == t.Previous.Addressed },
		func(e *world.Entity) bool { return !e.Has(world.Companion) },
		func(*world.Entity) bool { return a.Verb != world.Attack },
	} {
		if e := first(people, likely); e != nil {
			return e
		}
	}
	return nil
}

// passesOver reports a place that a bold step names only in part and in passing:
// climbing a pole to look over the town is no walk to the Town Hall.
func (a aim) passesOver(place *world.Entity) bool {
	shared := intent.Overlap(a.Text, place.Name)
	return a.Bold && shared > 0 && shared < len(intent.Words(place.Name)) && intent.Overlap(intent.Destination(a.Step), place.Name) == 0 &&
		len(intent.Words(a.Text)) > 3
}

// destination returns the known place that a step goes to, or nil.
func (t *turn) destination(a aim) *world.Entity {
	state := t.draft.State
	ways := state.Scene().Ways
	if way := slices.DeleteFunc(intent.Mentions(a.Text, ways), a.passesOver); len(way) > 0 {
		return way[len(way)-1]
	}
	if door := first(a.near, func(e *world.Entity) bool { return state[e.Props[world.PropLeadsTo]] != nil }); door != nil {
		return state[door.Props[world.PropLeadsTo]]
	}
	if place := first(a.far, is(world.Location)); place != nil && !a.passesOver(place) {
		return place
	}
	var best *world.Entity
	most := 0
	for _, exit := range state.Here().Exits {
		if shared := intent.Overlap(a.Text, exit.Description); shared > most && slices.Contains(ways, state[exit.To]) && len(a.near) == 0 && !a.passesOver(state[exit.To]) {
			best, most = state[exit.To], shared
		}
	}
	switch {
	case best != nil || !intent.Leaves(a.Step) || (t.Settings.Uncharted || a.Bold) && intent.Destination(a.Step) != "":
		return best
	case len(ways) == 1:
		return ways[0]
	}
	return t.draft.CameFrom()
}

// propose asks the model what a step does when code cannot tell: its verb is
// unknown, or it goes somewhere in words that name no place. Only legal effects are on offer.
func (t *turn) propose(ctx context.Context, a aim) (aim, error) {
	var offers []aim
	var options []string
	offer := func(verb world.Verb, words string, e *world.Entity) {
		option := " " + t.say(words) + " " + prompt.Line(action.The(e)) + "."
		if !slices.Contains(options, option) {
			offers = append(offers, t.aimOf(intent.Step{Verb: verb, Bold: a.Bold, Text: e.Name + ": " + a.Text}))
			options = append(options, option)
		}
	}
	ways := t.draft.State.Scene().Ways
	switch {
	case a.Verb == world.Go && !a.Bold && len(a.near) == 0 && !t.Settings.Uncharted && t.destination(a) == nil && intent.Destination(a.Step) != "":
		for _, way := range ways {
			offer(world.Go, "go to", way)
		}
	case a.Verb == "":
		for _, way := range intent.Mentions(a.Text, ways) {
			offer(world.Go, "go to", way)
		}
		for _, e := range a.near[:min(len(a.near), 2)] {
			switch {
			case e.Kind == world.Character:
				offer(world.Talk, "talk to", e)
			case t.held(e):
				offer(world.Use, "use", e)
				if first(a.near, is(world.Character)) != nil {
					offer(world.Give, "give away", e)
				}
			case e.Kind == world.Item:
				offer(world.Take, "take", e)
			case e.Has(world.Closed):
				offer(world.Open, "open", e)
			}
		}
	}
	if len(offers) == 0 || !t.stages[StageRuling].On {
		return a, nil
	}
	options = append(options, t.say(" do something else."))
	ask := func(text string) agent.Task {
		task := t.choice(StageRuling, t.told(), "propose", prompt.Data{"Action": text, "Options": options}, t.player().Name+t.say(" wants to"), options...)
		task.Request.Thinking = 0
		return task
	}
	chances, err := t.agent.Choose(ctx, ask(prompt.Line(a.Text)), ask("..."))
	const sure = 0.6
	if chances != nil {
		if best := agent.Best(chances); best < len(offers) && chances[best] >= sure {
			return offers[best], nil
		}
	}
	return a, err
}
