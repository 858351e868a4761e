package action

import (
	"slices"

	"talekeep/engine/world"
)

const propCameFrom = "came_from"

// CameFrom returns the place that the party last left, or nil.
func (d *Draft) CameFrom() *world.Entity {
	if place := d.State[d.State.Story().Props[propCameFrom]]; place != nil && !place.Off {
		return place
	}
	return nil
}

// WayBack returns where an actor would fall back to: the place that it came from, or else the first open way. It may be nil.
func (d *Draft) WayBack(actor *world.Entity) *world.Entity {
	here := d.placeOf(actor)
	if back := d.State[actor.Props[propCameFrom]]; back != nil && back != here && !back.Off && d.several() {
		return back
	} else if back := d.CameFrom(); back != nil && back != here {
		return back
	}
	for _, exit := range here.Exits {
		if d.Barred(actor, here, exit) == nil && d.Door(here, exit.To) == nil {
			return d.State[exit.To]
		}
	}
	return nil
}

// route returns the shortest open way to a place, without its start: the next one, or one that safe places already visited lead to.
func (x *deed) route(to *world.Entity) ([]*world.Entity, error) {
	held := func(place *world.Entity) bool { return len(x.FoesIn(place)) > 0 }
	route, refusal := x.routeAround(to, held)
	if refusal != nil {
		if unsafe, err := x.routeAround(to, func(*world.Entity) bool { return false }); err == nil {
			return nil, x.refuse("refusal.foes_between", unsafe[slices.IndexFunc(unsafe, held)])
		}
	}
	return route, refusal
}

func (x *deed) routeAround(to *world.Entity, avoid func(*world.Entity) bool) ([]*world.Entity, error) {
	here := x.placeOf(x.actor)
	routes := map[*world.Entity][]*world.Entity{here: {}}
	var refusal error = x.refuse("refusal.no_way", to)
	for queue := []*world.Entity{here}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, exit := range from.Exits {
			next := x.State[exit.To]
			if _, seen := routes[next]; seen {
				continue
			}
			if err := x.Barred(x.actor, from, exit); err != nil {
				if from == here && next == to {
					refusal = err
				}
				continue
			}
			if routes[next] = append(slices.Clone(routes[from]), next); next == to {
				return routes[next], nil
			}
			if x.actor.HasBeen(next) && !avoid(next) {
				queue = append(queue, next)
			}
		}
	}
	return nil, refusal
}

// Barred says why an actor's party cannot take an exit now. A locked door bars it unless one of them has the key.
func (d *Draft) Barred(actor, from *world.Entity, exit world.Exit) error {
	to := d.State[exit.To]
	if to.Has(world.Hidden) {
		return d.Refuse(actor, "refusal.unknown")
	}
	if !d.Met(exit.Requires) {
		refusal := d.Refuse(actor, "refusal.no_way", to)
		refusal.Seen = exit.Refusal
		return refusal
	}
	if door := d.Door(from, exit.To); door != nil && door.Has(world.Locked) && d.Keeper(actor, door) == nil {
		return d.Refuse(actor, "refusal.no_key", door)
	}
	return nil
}

// Door returns the shut door on the way from one place to another, or nil.
func (d *Draft) Door(from *world.Entity, to string) *world.Entity {
	return first(d.State.Where(func(e *world.Entity) bool {
		return e.Location == from.ID && e.Props[world.PropLeadsTo] == to && e.Shut() && !e.Has(world.Hidden)
	}))
}

// Keeper returns who holds the key to a lock, of an actor and those of its party who are with it, or nil.
func (d *Draft) Keeper(actor, lock *world.Entity) *world.Entity {
	key := d.State[lock.Props[world.PropKey]]
	if key == nil || key.Has(world.Hidden) {
		return nil
	}
	if holder := d.State[key.Location]; holder == actor || holder != nil && holder.InParty() && actor.InParty() && holder.Location == actor.Location {
		return holder
	}
	return nil
}

// Carry moves an actor to a place, with those of its party who are with it. Outside this package it is for authoring.
func Carry(state world.State, actor, to *world.Entity) {
	from := state[actor.Location]
	from.Tag(world.Visited, true)
	to.Tag(world.Visited, true)
	to.Visit(actor)
	for _, e := range state.In(from) {
		if e == actor || actor.InParty() && e.InParty() && (e.Kind == world.Player || !e.Has(world.Dead)) {
			e.Location = to.ID
			e.SetProp(propPlaced, "")
		}
	}
	state.Story().SetProp(propCameFrom, from.ID)
}

// enter takes the actor's party to a place, and onto its map, which the step's check has had.
func (x *deed) enter(to *world.Entity) {
	if x.several() {
		x.part(to)
		return
	}
	from, heroes := x.placeOf(x.actor), x.heroes()
	Carry(x.State, x.actor, to)
	// A hero is not left behind, dead or alive.
	for _, hero := range keep(heroes, func(e *world.Entity) bool { return e.Location == from.ID }) {
		hero.Location = to.ID
	}
	if m, _ := x.mapOf(to); m != nil {
		x.lay(x.actor, m, from)
	}
}

// arrive states that the actor has come to its place. It comes upon the snares there that are in reach.
func (x *deed) arrive(key string) {
	here := x.placeOf(x.actor)
	x.say(Exploration, key, here)
	for _, snare := range x.Snares(here) {
		if x.CanAct(x.actor) && x.Reaches(x.actor, snare, 1) {
			x.comeUpon(snare, 0)
		}
	}
}

// withdraw ends any fight, and takes the party to a place. Of several players it takes one.
func (x *deed) withdraw(to *world.Entity, key string) {
	if !x.breakOff() {
		x.endFight()
	}
	x.enter(to)
	x.arrive(key)
}
