package sim

import (
	"cmp"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/memory"
	"talekeep/engine/world"
)

// The statuses that a tick gives to arcs and hooks.
const (
	resolved = "resolved"
	shown    = "shown"
	paid     = "paid"
)

const (
	// statStage is how many of its stages an arc has passed, and statShown the tick in which a hook was planted.
	statStage = "stage"
	statShown = "shown"
	// statProgress is the last tick in which the party got somewhere.
	statProgress = "progress"
)

// aim is something that the party knows it has to do.
type aim struct{ goal, scene, target string }

func goalOf(aims []aim) string {
	if len(aims) == 0 {
		return ""
	}
	return aims[0].goal
}

// arcs returns the main arcs, then the others.
func (t *tick) arcs() []*world.Entity {
	arcs := t.draft.OfKind(world.Arc)
	slices.SortStableFunc(arcs, func(a, b *world.Entity) int { return cmp.Compare(bonus(isMain(b), 1), bonus(isMain(a), 1)) })
	return arcs
}

func isMain(arc *world.Entity) bool { return arc.Props[world.PropArcType] == "main" }

// stageOf returns the stage that an arc is at, if it has one that is open.
func stageOf(arc *world.Entity) (world.Stage, bool) {
	if arc.Props[world.PropStatus] == resolved {
		return world.Stage{}, false
	}
	stages, at := arc.Stages(), arc.Stats[statStage]
	if at < 0 || at >= len(stages) {
		return world.Stage{}, false
	}
	return stages[at], true
}

// findAims returns the errand in hand, then the present stage of each arc.
func (t *tick) findAims() []aim {
	aims := t.errandAim()
	for _, arc := range t.arcs() {
		if stage, open := stageOf(arc); open {
			aims = append(aims, aim{stage.Goal, cmp.Or(stage.Scene, t.draft.PlaceOf(t.draft[stage.Target])), stage.Target})
		}
	}
	return aims
}

// aimedAt returns the goal that has to do with something, or with what it holds.
func (t *tick) aimedAt(e *world.Entity) string {
	for _, a := range t.aims {
		if target := t.draft[a.target]; target != nil && (target == e || target.Location == e.ID) {
			return a.goal
		}
	}
	return ""
}

// leads returns the clues and endings here that wait for a deed, less those that the party has the sense to leave alone.
func (t *tick) leads() []*world.Entity {
	return slices.DeleteFunc(t.f.Awaiting(), t.ruinous)
}

// ruinous reports a bad ending, or a clue that would bring one.
func (t *tick) ruinous(e *world.Entity) bool {
	return slices.ContainsFunc(t.draft.OfKind(world.Ending), func(ending *world.Entity) bool {
		return ending.Props[world.PropEndingType] == "bad" && (ending == e || slices.Contains(action.TriggerOf(ending).Requires, world.Condition("clue:"+e.ID)))
	})
}

// beckons reports whether another place has something left for the party to do.
func (t *tick) beckons(place *world.Entity) bool {
	const pickable = 20
	if !place.Has(world.Visited) || len(t.foesIn(place)) > 0 {
		return true
	}
	for _, e := range t.draft.In(place) {
		opens := !e.Has(world.Locked) || t.f.Keeper(e) != nil || action.Forceable(e) && action.LockDC(e) <= pickable
		if e.Kind == world.Item || e.Kind == world.Object && opens && (shut(e) || len(t.draft.In(e)) > 0) {
			return true
		}
	}
	return len(t.draft.Where(func(e *world.Entity) bool {
		if e.Kind != world.Clue && e.Kind != world.Ending || !e.Has(world.Hidden) || t.ruinous(e) {
			return false
		}
		trigger := action.TriggerOf(e)
		source, item := t.draft[trigger.Source], t.draft[trigger.Item]
		return cmp.Or(e.Location, t.draft.PlaceOf(source)) == place.ID && (e.Kind == world.Clue || t.draft.Ending() == nil) &&
			(source == nil || !source.Has(world.Hidden) && (!source.IsPerson() || t.f.CanAct(source))) &&
			(item == nil || t.carried(item)) && (trigger.On != "" || trigger.Check == "") && t.draft.PartyMet(trigger.Requires)
	})) > 0
}

// unfold lets the story catch up with what has been done, and has the DM bring in what is due.
func (t *tick) unfold() {
	t.f.Actor = t.lead()
	t.f.Facts = nil
	t.f.CatchUp()
	t.place()
	if text := t.told(); text != "" {
		t.announce("clue", nil, text)
	}
	t.advanceArcs()
	if ending := t.draft.Ending(); ending != nil && t.Table.State.Ending() == nil {
		t.announce("ending", ending, t.join(t.say(saidEnding, ending.Name), ending.Description))
		t.story.SetStat(statErrand, t.Number)
	}
	t.payHooks()
	if !t.f.Fighting() && len(t.standing()) > 0 {
		t.tendErrand()
	}
}

// announce emits something that the DM adds to the story, which the whole party learns.
func (t *tick) announce(verb string, about *world.Entity, text string) {
	p := Payload{Verb: verb, Text: text}
	if about != nil {
		p.Target, p.TargetName = about.ID, about.Name
	}
	t.remember(memory.Interaction, t.lead(), text)
	t.emit(DMCreate, p)
}

func (t *tick) advanceArcs() {
	for _, arc := range t.arcs() {
		stage, open := stageOf(arc)
		passed := false
		for ; open && (t.draft.PartyMet(stage.Until) || isMain(arc) && t.draft.Ending() != nil); stage, open = stageOf(arc) {
			arc.SetStat(statStage, arc.Stats[statStage]+1)
			passed = true
		}
		if !passed {
			continue
		}
		t.story.SetStat(statProgress, t.Number)
		t.story.SetProp(propHeading, "")
		if open {
			t.announce("arc", arc, t.say(saidNext, stage.Goal))
		} else {
			arc.SetProp(world.PropStatus, resolved)
			t.announce("arc", arc, t.say(saidResolved, arc.Name))
		}
	}
}

// achieve notes a deed that moves the story on. An arc whose author gave it no stages takes three of them.
func (t *tick) achieve() {
	t.story.SetStat(statProgress, t.Number)
	steps := []string{"setup", "development", "climax", resolved}
	for _, arc := range t.arcs() {
		if arc.Props[world.PropStages] != "" || arc.Props[world.PropStatus] == resolved {
			continue
		}
		step := min(max(arc.Stats[statStage], 0)+1, len(steps)-1)
		arc.SetStat(statStage, step)
		arc.SetProp(world.PropStatus, steps[step])
		if steps[step] == resolved {
			t.announce("arc", arc, t.say(saidResolved, arc.Name))
		} else {
			t.announce("arc", arc, t.say(saidDeepens, arc.Name))
		}
		return
	}
}

// plantHook shows the most urgent omen that belongs here, now and then, and returns it.
func (t *tick) plantHook() string {
	const apart = 3
	var due *world.Entity
	for _, hook := range t.draft.OfKind(world.Hook) {
		switch status := hook.Props[world.PropStatus]; {
		case status == shown && t.Number-hook.Stats[statShown] < apart:
			return ""
		case status == shown || status == paid || status == resolved || hook.Location != "" && hook.Location != t.here.ID:
		case due == nil || hook.Stats[world.StatUrgency] > due.Stats[world.StatUrgency]:
			due = hook
		}
	}
	if due == nil || t.f.Fighting() {
		return ""
	}
	due.SetProp(world.PropStatus, shown)
	due.SetStat(statShown, t.Number)
	t.remember(memory.Observation, t.lead(), due.Description)
	return due.Description
}

// payHooks pays off a hook when its trigger is met. One that has none pays off in time, the sooner the more urgent.
func (t *tick) payHooks() {
	for _, hook := range t.draft.OfKind(world.Hook) {
		status, requires := hook.Props[world.PropStatus], action.TriggerOf(hook).Requires
		due := len(requires) > 0 && status != paid && status != resolved && t.draft.PartyMet(requires)
		timed := len(requires) == 0 && status == shown && !t.f.Fighting() && t.story.Props[propErrand] == "" &&
			t.Number-hook.Stats[statShown] >= max(5, 25-2*hook.Stats[world.StatUrgency])
		if !due && !timed {
			continue
		}
		hook.SetProp(world.PropStatus, paid)
		t.f.PayOff(hook)
		t.place()
		t.announce("hook", hook, t.join(t.sentence(cmp.Or(hook.Secret, hook.Description)), t.told()))
		if hook.Trigger == nil {
			t.embody(hook.Secret + " " + hook.Description)
		}
	}
}
