package sim

import (
	"cmp"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/world"
)

// statProgress is the last tick in which the party got somewhere.
const statProgress = "progress"

// aim is something that the party knows it has to do.
type aim struct{ goal, scene, target string }

func goalOf(aims []aim) string {
	if len(aims) == 0 {
		return ""
	}
	return aims[0].goal
}

// plot is the story as the tick's decisions find it: what the party has to do, and where.
type plot struct {
	*site
	wishes *wishes

	aims []aim
	// awaiting are the clues and endings here that wait for a deed, and perils those that the party has the sense to leave alone.
	awaiting, perils []*world.Entity
}

// findAims returns the errand in hand, then the present stage of each arc.
func (pl *plot) findAims() []aim {
	aims := pl.errandAim()
	for _, arc := range pl.draft.Arcs() {
		if stage, open := arc.Stage(); open {
			aims = append(aims, aim{stage.Goal, cmp.Or(stage.Scene, pl.draft.PlaceOf(pl.draft[stage.Target])), stage.Target})
		}
	}
	return aims
}

// aimedAt returns the goal that has to do with something, or with what it holds.
func (pl *plot) aimedAt(e *world.Entity) string {
	for _, a := range pl.aims {
		if target := pl.draft[a.target]; target != nil && (target == e || target.Location == e.ID) {
			return a.goal
		}
	}
	return ""
}

// survey notes the plot as the party finds it: its aims, and what waits here for a deed.
func (pl *plot) survey() {
	waiting := pl.d.Awaiting(pl.lead())
	pl.aims, pl.perils = pl.findAims(), keep(slices.Clone(waiting), pl.ruinous)
	pl.awaiting = slices.DeleteFunc(waiting, pl.ruinous)
}

// ruins reports a step that would meet one of the perils.
func (pl *plot) ruins(e *world.Entity, step action.Step) bool {
	return len(pl.perils) > 0 && step.Verb != "" && slices.Contains(pl.perils, pl.d.Awaits(e, step))
}

// ruinous reports a bad ending, or a clue that would bring one.
func (pl *plot) ruinous(e *world.Entity) bool {
	return slices.ContainsFunc(pl.draft.OfKind(world.Ending), func(ending *world.Entity) bool {
		return ending.Props[world.PropEndingType] == "bad" && (ending == e || slices.Contains(ending.Awaits().Requires, world.Condition("clue:"+e.ID)))
	})
}

// beckons reports whether another place has something left for the party to do.
func (pl *plot) beckons(place *world.Entity) bool {
	const pickable = 20
	if !place.Has(world.Visited) || len(pl.d.FoesIn(place)) > 0 {
		return true
	}
	for _, e := range pl.draft.In(place) {
		opens := !e.Has(world.Locked) || pl.d.Keeper(pl.lead(), e) != nil || e.Forceable() && action.LockDC(e) <= pickable
		if e.Kind == world.Item || e.Kind == world.Object && opens && (e.Shut() || len(pl.draft.In(e)) > 0) {
			return true
		}
	}
	return len(pl.draft.Where(func(e *world.Entity) bool {
		if e.Kind != world.Clue && e.Kind != world.Ending || !e.Has(world.Hidden) || pl.ruinous(e) {
			return false
		}
		trigger := e.Awaits()
		source, item := pl.draft[trigger.Source], pl.draft[trigger.Item]
		return cmp.Or(e.Location, pl.draft.PlaceOf(source)) == place.ID && (e.Kind == world.Clue || pl.draft.Ending() == nil) &&
			(source == nil || !source.Has(world.Hidden) && (!source.IsPerson() || pl.d.CanAct(source))) &&
			(item == nil || pl.carried(item)) && (trigger.On != "" || trigger.Check == "") && pl.d.Met(trigger.Requires)
	})) > 0
}

func (pl *plot) quarry() []*world.Entity {
	return pl.draft.Where(func(e *world.Entity) bool { return e.Has(tagQuarry) && (e.Kind == world.Item || !pl.d.Fallen(e)) })
}

// errandDone reports an errand that lacks only its reward.
func (pl *plot) errandDone() bool {
	return pl.story.Props[propErrand] != "" && !slices.ContainsFunc(pl.quarry(), func(e *world.Entity) bool { return !pl.carried(e) })
}

func (pl *plot) errandAim() []aim {
	goal, patron := pl.story.Props[propErrand], pl.draft[pl.story.Props[propPatron]]
	switch {
	case goal == "":
		return nil
	case !pl.errandDone():
		return []aim{{goal, pl.story.Props[propErrandAt], pl.quarry()[0].ID}}
	case patron != nil:
		return []aim{{pl.say("party.goal.report", patron), patron.Location, patron.ID}}
	}
	return nil
}

func (pl *plot) owes(villager *world.Entity) bool {
	return pl.story.Props[propPatron] == villager.ID && pl.errandDone()
}

// mayClaim reports whether a hero can collect the reward: a thing that was fetched has to be handed over.
func (pl *plot) mayClaim(hero *world.Entity) bool {
	return !slices.ContainsFunc(pl.quarry(), func(e *world.Entity) bool { return e.Location != hero.ID })
}

// course is where the party should go, and the next place on the way there. Both are nil if it should stay.
type course struct{ to, next *world.Entity }

// courses returns the way to every other place that the party can get to, nearest first.
func (pl *plot) courses() []course {
	courses, lead := []course{{to: pl.here}}, pl.lead()
	for i := 0; i < len(courses); i++ {
		from := courses[i]
		for _, exit := range from.to.Exits {
			to := pl.draft[exit.To]
			if !slices.ContainsFunc(courses, func(c course) bool { return c.to == to }) && pl.d.Barred(lead, from.to, exit) == nil {
				courses = append(courses, course{to, cmp.Or(from.next, to)})
			}
		}
	}
	return courses[1:]
}

// heading returns the course to where the player wished, else to where the party set out for, else to its goal, else to anything left undone.
func (pl *plot) heading() course {
	wanted := []func(*world.Entity) bool{
		func(place *world.Entity) bool { return pl.wishes.wished(place.ID) },
		func(place *world.Entity) bool { return place.ID == pl.story.Props[propHeading] },
		func(place *world.Entity) bool { return len(pl.aims) > 0 && place.ID == pl.aims[0].scene },
		func(place *world.Entity) bool {
			return slices.ContainsFunc(pl.aims, func(a aim) bool { return a.scene == place.ID })
		},
		pl.beckons,
	}
	courses := keep(pl.courses(), func(c course) bool { return !pl.wishes.shunned(c.to.ID) && !pl.wishes.shunned(c.next.ID) })
	for _, wants := range wanted {
		if i := slices.IndexFunc(courses, func(c course) bool { return wants(c.to) }); i >= 0 {
			return courses[i]
		}
	}
	return course{}
}

// weary reports that the party needs a night's rest.
func (pl *plot) weary() bool {
	const wakingDay, betweenCamps = 15 * 60, 6
	heroes := pl.heroes()
	var left float64
	for _, hero := range heroes {
		if !pl.d.CanAct(hero) {
			return true
		}
		left += health(hero) - bonus(spent(hero), 0.5)
	}
	if pl.wishes.shunned(wishRest) {
		return false
	}
	worn := left < 0.75*float64(len(heroes)) && pl.since(statCamp) >= betweenCamps
	return worn || pl.wishes.wished(wishRest) || pl.story.Stats[world.StatClock]-pl.story.Stats[statWoke] >= wakingDay
}

// spent reports a caster with no slot left.
func spent(e *world.Entity) bool {
	return e.Stats["slots_1_max"] > 0 && e.Stats["slots_1"]+e.Stats["slots_2"] == 0
}

// cluesFrom returns the clues and endings that wait for a talk with someone.
func (pl *plot) cluesFrom(source *world.Entity) []*world.Entity {
	return keep(slices.Clone(pl.awaiting), func(clue *world.Entity) bool {
		trigger := clue.Awaits()
		return trigger.On == world.Talk && trigger.Item == "" && clue.Has(world.Hidden) && (trigger.Source == source.ID || trigger.Source == "" && !source.InParty())
	})
}

// served reports an item that has opened its lock, or has been used on a thing as the plot asked.
func (pl *plot) served(item *world.Entity) bool {
	for _, e := range pl.draft {
		trigger := e.Awaits()
		source := pl.draft[trigger.Source]
		if e.Props[world.PropKey] == item.ID && !e.Has(world.Locked) ||
			!e.Has(world.Hidden) && trigger.Item == item.ID && source != nil && source.Kind == world.Object {
			return true
		}
	}
	return false
}

// needed reports whether a lock, a way or the plot still depends on an item.
func (pl *plot) needed(item *world.Entity) bool {
	names := func(conditions []world.Condition) bool {
		return slices.ContainsFunc(conditions, func(c world.Condition) bool { return c.Names(item.ID) })
	}
	for _, e := range pl.draft {
		trigger := e.Awaits()
		if e.Props[world.PropKey] == item.ID && e.Has(world.Locked) ||
			e.Has(world.Hidden) && (trigger.Item == item.ID || trigger.Source == item.ID || names(trigger.Requires)) ||
			slices.ContainsFunc(e.Exits, func(exit world.Exit) bool { return names(exit.Requires) }) ||
			strings.Contains(e.Props[world.PropStages], ":"+item.ID+`"`) {
			return true
		}
	}
	return false
}
