package sim

import (
	"slices"

	"talekeep/engine/grid"
	"talekeep/engine/memory"
	"talekeep/engine/world"
)

const (
	// stroll is the most tiles that anyone walks in a tick outside a fight, unless the party is on the road.
	stroll = 32
	// earshot is how near a monster must see a hero to attack.
	earshot = 6
)

// route returns at most limit steps towards a tile from which to is in reach. It goes round people and
// things if it can and squeezes past friends if it must, but never past a foe or a shut door, and it ends on a free tile.
func (t *tick) route(e *world.Entity, to grid.Point, reach, limit int) []grid.Point {
	if !e.Allows(world.MayMove) {
		return nil
	}
	from, taken := t.f.At(e), t.f.Taken(e)
	path := t.f.Map.Approach(from, to, reach, taken)
	const detour = 4
	if path == nil || len(path) > grid.Distance(from, to)+detour {
		barred := t.barred(e)
		through := t.f.Map.Approach(from, to, reach, barred)
		if through == nil {
			through = t.f.Map.Approach(from, to, reach, nil)
		}
		if i := slices.IndexFunc(through, barred); i >= 0 {
			through = through[:i]
		}
		if path == nil || len(through) > 0 && len(through)+detour < len(path) && !taken(through[len(through)-1]) {
			path = through
		}
	}
	return ending(path[:min(len(path), limit)], taken)
}

// ending shortens a path until its last tile is free.
func ending(path []grid.Point, taken func(grid.Point) bool) []grid.Point {
	for len(path) > 0 && taken(path[len(path)-1]) {
		path = path[:len(path)-1]
	}
	return path
}

func (t *tick) barred(e *world.Entity) func(grid.Point) bool {
	var tiles []grid.Point
	for _, other := range t.draft.In(t.here) {
		isDoor := other.Props[world.PropObjectType] == "door" || other.Props[world.PropLeadsTo] != ""
		if other.Kind == world.Object && isDoor && shut(other) || other.IsPerson() && !t.fallen(other) && other.Has(world.Hostile) != e.Has(world.Hostile) {
			tiles = append(tiles, t.f.At(other))
		}
	}
	return func(p grid.Point) bool { return slices.Contains(tiles, p) }
}

// walk takes the actor along a path, and reports whether it got to the end. A hero lifts the fog on the
// way, and stops at a trap or on being seen by a monster.
func (t *tick) walk(p *Payload, path []grid.Point) (whole bool) {
	e := t.f.Actor
	steps, snare, watcher := len(path), (*world.Entity)(nil), (*world.Entity)(nil)
	if e.InParty() && steps > 0 {
		steps, snare, watcher = t.hazard(path)
		if t.hangsBack(e, p.Verb) && watcher != nil {
			const behind = 3
			steps, watcher = max(steps-behind, 0), nil
		}
		path = ending(path[:steps], t.f.Taken(e))
	}
	start := t.f.At(e)
	if len(path) > 0 && t.f.Walk(path) == nil {
		p.Waypoints = append([]grid.Point{start}, path...)
		const glance = 3
		for i := len(path) - 1; i >= 0 && e.InParty(); i -= glance {
			t.lookFrom(path[i])
		}
	}
	if snare != nil {
		t.meetSnare(p, snare)
	}
	if watcher != nil {
		t.rouse(watcher)
		p.Text = t.join(p.Text, t.say(saidSpot, e, watcher))
	}
	return snare == nil && watcher == nil
}

// hangsBack reports a wizard who, exploring with others, leaves it to them to go first round a corner.
func (t *tick) hangsBack(e *world.Entity, verb string) bool {
	return (verb == verbScout || verb == verbSeek) && e.Has("wizard") && slices.ContainsFunc(t.standing(), func(other *world.Entity) bool { return !other.Has("wizard") })
}

// hazard returns how many steps of a path a hero takes before coming to a hidden trap or into a monster's view.
func (t *tick) hazard(path []grid.Point) (steps int, snare, watcher *world.Entity) {
	snares, idle := t.snares(), t.idleFoes()
	for i, at := range path {
		for _, e := range snares {
			if grid.Distance(at, t.f.At(e)) <= 1 {
				return i + 1, e, nil
			}
		}
		for _, e := range idle {
			if !t.f.Fighting() && len(t.roused) == 0 && t.f.Map.Sees(at, t.f.At(e), earshot) {
				return i + 1, nil, e
			}
		}
	}
	return len(path), nil, nil
}

func (t *tick) snares() []*world.Entity {
	return t.draft.Where(func(e *world.Entity) bool {
		return e.Location == t.here.ID && e.Has(world.Hidden) && e.Has(world.Trapped) && isSnare(e)
	})
}

// idleFoes returns the monsters here that have not yet noticed the party.
func (t *tick) idleFoes() []*world.Entity {
	busy := slices.Concat(t.f.Fighters(), t.roused)
	return keep(t.foesIn(t.here), func(e *world.Entity) bool { return !slices.Contains(busy, e) })
}

// meetSnare gives the actor one chance to notice a trap underfoot. One who has learned to fear traps has it easier.
func (t *tick) meetSnare(p *Payload, snare *world.Entity) {
	const warned = 5
	e := t.f.Actor
	trap, _ := snare.Trap()
	if t.fearsTraps(e) {
		trap.DC -= warned
	}
	t.fog.Reveal([]grid.Point{t.f.At(snare)})
	if t.f.Try("Perception", trap.DC).Success {
		snare.Tag(world.Hidden, false)
		p.Text = t.join(p.Text, t.say(saidNotice, e, snare))
		t.remember(memory.Interaction, e, p.Text, snare)
		return
	}
	t.spring(p, snare)
}

// spring sets a trap off on the actor.
func (t *tick) spring(p *Payload, object *world.Entity) {
	e := t.f.Actor
	text := t.say(saidSpring, e, object)
	if isSnare(object) {
		text = t.say(saidTrip, e, object)
	}
	if t.f.Spring(object) {
		text = t.join(text, t.blows(p, false))
	} else {
		text = t.join(text, t.say(saidEscape, e))
	}
	t.f.Facts = nil
	p.Text = t.join(p.Text, text)
	t.remember(memory.Combat, e, text, object)
}

// approach walks the actor into reach of something, and reports whether it is there and free to act.
func (t *tick) approach(p *Payload, target *world.Entity, reach int) bool {
	e, limit := t.f.Actor, stroll
	if t.f.Fighting() || p.Action == Fight {
		limit = e.Speed()
	}
	if t.f.Reaches(target, reach) == nil {
		return true
	}
	path := t.route(e, t.f.At(target), reach, limit)
	if n := len(path); n == 0 || grid.Distance(path[n-1], t.f.At(target)) > reach {
		if cleared := t.makeWay(t.f.At(target), reach, limit); cleared != nil {
			path = cleared
		}
	}
	if !t.walk(p, path) {
		return false
	}
	if t.f.Reaches(target, reach) == nil {
		return true
	}
	if p.Text = t.say(saidBlocked, e, target); p.Waypoints != nil {
		p.Text = t.say(saidToward, e, target)
	}
	return false
}

// makeWay has a friend step back from the one tile that the actor needs, and returns the path to it, or
// nil. In a fight only someone frailer gives way, so that a corridor does not keep the fighter behind the wizard.
func (t *tick) makeWay(to grid.Point, reach, limit int) []grid.Point {
	e := t.f.Actor
	if !e.InParty() || !e.Allows(world.MayMove) {
		return nil
	}
	path := t.f.Map.Approach(t.f.At(e), to, reach, t.barred(e))
	if len(path) == 0 || len(path) > limit {
		return nil
	}
	heroes := t.standing()
	i := slices.IndexFunc(heroes, func(friend *world.Entity) bool {
		return t.f.At(friend) == path[len(path)-1] && (!t.f.Fighting() || friend.Stats["hp"] < e.Stats["hp"])
	})
	if i < 0 {
		return nil
	}
	friend, back := heroes[i], append([]grid.Point{t.f.At(e)}, path...)
	slices.Reverse(back)
	// The actor's own tile will do, as the actor is about to leave it.
	taken := t.f.Taken(e)
	back = back[:slices.IndexFunc(back, func(p grid.Point) bool { return !taken(p) || p == t.f.At(e) })+1]
	t.f.Actor = friend
	defer func() { t.f.Actor = e }()
	if t.f.Walk(back[1:]) != nil {
		return nil
	}
	p := t.payload(friend, Option{Action: Explore, Verb: "make_way", Target: e.ID, TargetName: e.Name})
	p.Waypoints = back
	t.emit(PCExplore, p)
	return path
}

// away returns a path of the actor's speed that ends as far from the threats as it can.
func (t *tick) away(e *world.Entity, threats []*world.Entity) []grid.Point {
	from, taken := t.f.At(e), t.f.Taken(e)
	best, farthest := from, -1
	for _, p := range t.f.Map.Sight(from, e.Speed()) {
		nearest := stroll
		for _, threat := range threats {
			nearest = min(nearest, grid.Distance(p, t.f.At(threat)))
		}
		if nearest > farthest && t.f.Map.Walkable(p) && !taken(p) {
			best, farthest = p, nearest
		}
	}
	return t.route(e, best, 0, e.Speed())
}

// bearing names the direction from one tile to another.
func (t *tick) bearing(from, to grid.Point) string {
	x, y := to.X-from.X, to.Y-from.Y
	switch across := max(x, -x) > max(y, -y); {
	case across && x > 0:
		return t.say(east)
	case across:
		return t.say(west)
	case y > 0:
		return t.say(south)
	}
	return t.say(north)
}
