package action

import (
	"errors"
	"slices"

	"talekeep/engine/world"
)

// Go takes the player, with any companions, to a known place: the next one, or
// one that places already visited lead to. Doors on the way are opened if they can be.
func (d *Draft) Go(to *world.Entity) error {
	player := d.State.Player()
	if d.Fighting() {
		return d.refuse(notNow, player)
	}
	route := d.route(to)
	if route == nil {
		return d.whyNot(to)
	}
	for _, place := range route {
		if door := d.door(d.State.Here(), place.ID); door != nil {
			if err := d.Open(door, false); err != nil {
				return err
			}
		}
		d.moveParty(place)
	}
	d.say(Exploration, saidGo, player, to)
	return nil
}

func (d *Draft) moveParty(to *world.Entity) {
	from := d.State.Here()
	from.Tag(world.Visited, true)
	to.Tag(world.Visited, true)
	for _, e := range d.State.In(from) {
		if e.Kind == world.Player || e.Has(world.Companion) && !e.Has(world.Dead) {
			e.Location = to.ID
		}
	}
	d.State.Story().SetProp(propCameFrom, from.ID)
}

const propCameFrom = "came_from"

// CameFrom returns the place that the player last left, or nil.
func (d *Draft) CameFrom() *world.Entity {
	if place := d.State[d.State.Story().Props[propCameFrom]]; place != nil && !place.Off {
		return place
	}
	return nil
}

// route returns the shortest open way to a place, without its start, or nil.
func (d *Draft) route(to *world.Entity) []*world.Entity {
	here := d.State.Here()
	routes := map[*world.Entity][]*world.Entity{here: {}}
	for queue := []*world.Entity{here}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, exit := range from.Exits {
			next := d.State[exit.To]
			if _, seen := routes[next]; seen || d.barred(from, exit) != nil {
				continue
			}
			routes[next] = append(slices.Clone(routes[from]), next)
			if next == to {
				return routes[next]
			}
			if next.Has(world.Visited) && len(d.enemiesIn(next)) == 0 {
				queue = append(queue, next)
			}
		}
	}
	return nil
}

// barred says why an exit cannot be taken now.
func (d *Draft) barred(from *world.Entity, exit world.Exit) error {
	player, to := d.State.Player(), d.State[exit.To]
	if to.Has(world.Hidden) {
		return d.refuse(noWay, player, "it")
	}
	if !d.met(exit.Requires) {
		refusal := d.refuse(noWay, player, to)
		if exit.Refusal != "" {
			refusal.Told += " " + exit.Refusal
		}
		return refusal
	}
	if door := d.door(from, exit.To); door != nil && door.Has(world.Locked) && d.KeyTo(door) == nil {
		return d.refuse(noKey, player, door)
	}
	return nil
}

func (d *Draft) whyNot(to *world.Entity) error {
	here := d.State.Here()
	for _, exit := range here.Exits {
		if exit.To == to.ID {
			if err := d.barred(here, exit); err != nil {
				return err
			}
		}
	}
	return d.refuse(noWay, d.State.Player(), to)
}

// door returns the shut door that stands between two places, or nil.
func (d *Draft) door(from *world.Entity, to string) *world.Entity {
	for _, e := range d.State.In(from) {
		if e.Props[world.PropLeadsTo] == to && shut(e) {
			return e
		}
	}
	return nil
}

// BringIn adds a place beside the player's, or a character in it. It may be new, or have been hidden off stage.
func (d *Draft) BringIn(e *world.Entity) {
	here := d.State.Here()
	if e.ID == "" {
		e.ID = d.State.NewID(e.Name)
		d.State[e.ID] = e
	}
	e.Tag(world.Hidden, false)
	if e.Kind == world.Character {
		e.Location = here.ID
		Complete(d.System, e)
		return
	}
	for from, to := range map[*world.Entity]*world.Entity{here: e, e: here} {
		if !slices.ContainsFunc(from.Exits, func(exit world.Exit) bool { return exit.To == to.ID }) {
			from.Exits = append(slices.Clip(from.Exits), world.Exit{To: to.ID})
		}
	}
}

// Bring moves a known character into the player's place.
func (d *Draft) Bring(e *world.Entity) error {
	if e.Kind != world.Character || e.Has(world.Hidden) || !d.CanAct(e) || d.InReach(e) {
		return errors.New(e.Name + " cannot come here")
	}
	e.Location = d.State.Player().Location
	d.say(Observation, saidEnter, e)
	return nil
}
