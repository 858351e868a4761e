package atlas

import (
	"slices"

	"talekeep/engine/world"
)

// walk is a player who wins every roll and every fight, and can go back anywhere and wait for any time.
type walk struct {
	world.State
	player *world.Entity
	doors  map[[2]string]*world.Entity
	// held has the conditions that have held at some time.
	held    map[world.Condition]bool
	changed bool
}

// PlayOut returns the state after such a player has done all that can be done, and met every ending. It keeps to the
// rules of play: a way must be known, and a lock needs its key or a difficulty. It does not weigh one choice against
// another, so what it leaves hidden or unvisited no player can reach by the plot alone.
func PlayOut(start world.State) world.State {
	w := &walk{State: start.Clone(), doors: map[[2]string]*world.Entity{}, held: map[world.Condition]bool{}}
	w.player = w.Player()
	w.Here().Tag(world.Visited, true)
	all := w.Where(func(*world.Entity) bool { return true })
	for _, e := range all {
		w.doors[[2]string{e.Location, e.Props[world.PropLeadsTo]}] = e
	}
	// What forbids a clue is noted while it still holds.
	for _, e := range all {
		w.allows(e.Awaits().Requires)
		for _, exit := range e.Exits {
			w.allows(exit.Requires)
		}
	}
	for w.changed = true; w.changed; {
		w.changed = false
		for _, e := range all {
			w.try(e)
		}
	}
	return w.State
}

// DoesWithout reports a story that loses nothing with an item but the clues that name it: all that they lead to has another way.
func DoesWithout(s world.State, item *world.Entity) bool {
	if item.Kind != world.Item {
		return false
	}
	lacking := s.Clone()
	lacking[item.ID].Location = ""
	with, without := PlayOut(s), PlayOut(lacking)
	for id, e := range with {
		lost := e.Has(world.Hidden) != without[id].Has(world.Hidden) || e.Has(world.Visited) != without[id].Has(world.Visited) || e.Location != without[id].Location
		if rests := e.RestsOn(item); id != item.ID && (rests && e.Kind != world.Clue || lost && !rests) {
			return false
		}
	}
	return true
}

func (w *walk) try(e *world.Entity) {
	switch key := w.State[e.Props[world.PropKey]]; {
	case e.Kind == world.Clue || e.Kind == world.Ending || e.Kind == world.Hook:
		if e.Has(world.Hidden) && w.meets(e) {
			w.reveal(e)
		}
	case e.Has(world.Trapped) && e.IsSnare() && w.reached(e):
		w.set(e, world.Hidden, false)
	case e.Has(world.Hidden) || !w.reached(e):
	case e.Kind == world.Location:
		for _, exit := range e.Exits {
			door, to := w.doors[[2]string{e.ID, exit.To}], w.State[exit.To]
			if !to.Has(world.Visited) && !to.Has(world.Hidden) && (door == nil || !door.Has(world.Locked)) && w.allows(exit.Requires) {
				w.set(to, world.Visited, true)
				w.try(to)
			}
		}
	case e.Kind == world.Item:
		w.take(e)
	case e.Has(world.Hostile):
		w.set(e, world.Hostile, false)
		w.set(e, world.Defeated, true)
	case e.Has(world.Locked) && (e.Forceable() || key != nil && key.Location == w.player.ID):
		w.set(e, world.Locked, false)
	}
}

func (w *walk) reached(e *world.Entity) bool {
	at, holder := w.State[w.PlaceOf(e)], w.State[e.Location]
	return at != nil && at.Has(world.Visited) && (holder == nil || !holder.Has(world.Locked) && (holder == at || !holder.Has(world.Hidden)))
}

func (w *walk) atHand(id string) bool {
	e := w.State[id]
	return e != nil && !e.Has(world.Hidden) && w.reached(e)
}

// meets reports a trigger that the player can meet by now. An ending that has only prose for a condition is the Director's to declare.
func (w *walk) meets(e *world.Entity) bool {
	t := e.Awaits()
	waits := t.On != "" || t.Check == "" && (len(t.Requires) > 0 || e.Kind == world.Clue && e.Location != "") || e.Trigger == nil && e.Props[world.PropWhen] != ""
	return waits && (e.Location == "" || w.reached(e)) && (t.Source == "" || w.atHand(t.Source)) && (t.Item == "" || w.atHand(t.Item)) && w.allows(t.Requires)
}

func (w *walk) allows(conditions []world.Condition) bool {
	all := true
	for _, c := range conditions {
		w.held[c] = w.held[c] || w.Met([]world.Condition{c}, w.player) || w.canBring(c)
		all = all && w.held[c]
	}
	return all
}

// canBring reports a condition that the player can make true at will.
func (w *walk) canBring(c world.Condition) bool {
	switch negated, test, args := c.Parts(); {
	case test == "clue" || len(args) == 0:
		return false
	case test == "tag":
		// Any other tag, such as dead, play may put on or take off whatever is at hand.
		return len(args) == 2 && !slices.Contains([]string{world.Hidden, world.Visited, world.Locked}, args[1]) &&
			(args[0] == world.StoryID || args[0] == string(world.Player) || w.atHand(args[0]))
	case negated || test == "clock":
		return c.Check(w.State) == nil
	default:
		return !slices.ContainsFunc(args, func(id string) bool { return id != string(world.Player) && !w.atHand(id) })
	}
}

func (w *walk) reveal(e *world.Entity) {
	w.set(e, world.Hidden, false)
	t := e.Awaits()
	for _, id := range slices.Concat(t.Reveals, t.Gives, t.Joins) {
		switch brought := w.State[id]; {
		case brought == nil || brought.Off:
		case brought.Kind == world.Clue && brought.Has(world.Hidden):
			w.reveal(brought)
		case slices.Contains(t.Gives, id):
			w.take(brought)
		case slices.Contains(t.Joins, id):
			brought.Location = w.player.Location
			fallthrough
		default:
			w.set(brought, world.Hidden, false)
		}
	}
}

func (w *walk) set(e *world.Entity, tag string, on bool) {
	w.changed = w.changed || e.Has(tag) != on
	e.Tag(tag, on)
}

func (w *walk) take(e *world.Entity) {
	w.changed, e.Location = w.changed || e.Location != w.player.ID, w.player.ID
	w.set(e, world.Hidden, false)
}
