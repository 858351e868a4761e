package world

import (
	"slices"
	"strings"
)

// In returns what a place, person or container holds, less what is Hidden.
func (s State) In(holder *Entity) []*Entity {
	return s.Where(func(e *Entity) bool { return e.Location == holder.ID && !e.Has(Hidden) })
}

// People returns those in a place, less the Hidden.
func (s State) People(place *Entity) []*Entity {
	return s.Where(func(e *Entity) bool { return e.Location == place.ID && e.IsPerson() && !e.Has(Hidden) })
}

// Things returns a place's objects, and the items that lie in the open or in open containers.
func (s State) Things(place *Entity) (things []*Entity) {
	for _, e := range s.In(place) {
		if e.Kind == Item || e.Kind == Object {
			if things = append(things, e); !e.Shut() {
				things = append(things, s.In(e)...)
			}
		}
	}
	return things
}

// Ways returns the known places that a place's exits lead to.
func (s State) Ways(place *Entity) (ways []*Entity) {
	for _, exit := range place.Exits {
		if to := s[exit.To]; !to.Has(Hidden) && !slices.Contains(ways, to) {
			ways = append(ways, to)
		}
	}
	return ways
}

// InReach reports whether e is in an actor's place, and neither Hidden nor shut away.
func (s State) InReach(actor, e *Entity) bool {
	for ; e != nil && !e.Has(Hidden); e = s[e.Location] {
		if e.Kind == Location {
			return e.ID == actor.Location
		}
		if holder := s[e.Location]; holder != nil && holder.Kind == Object && holder.Shut() {
			return false
		}
	}
	return false
}

// Shut reports an object that is closed or locked.
func (e *Entity) Shut() bool { return e.Has(Closed) || e.Has(Locked) }

// Forceable reports whether a lock can yield to a check. One with a key and no difficulty cannot.
func (e *Entity) Forceable() bool { return e.Stats[StatLockDC] > 0 || e.Props[PropKey] == "" }

// PropFight holds, on the Story, the ids of the fighters in their order, one a line, while a fight lasts.
const PropFight = "fight"

// Fighting reports whether a fight is on.
func (s State) Fighting() bool { return s.Story().Props[PropFight] != "" }

// Fighters returns those in the fight, in order.
func (s State) Fighters() (fighters []*Entity) {
	for id := range strings.SplitSeq(s.Story().Props[PropFight], "\n") {
		if e := s[id]; e != nil && !e.Off && e.Location != "" {
			fighters = append(fighters, e)
		}
	}
	return fighters
}

// Clues returns the clues that have been revealed to anyone.
func (s State) Clues() []*Entity {
	return s.Where(func(e *Entity) bool { return e.Kind == Clue && !e.Has(Hidden) })
}

// Ending returns the ending that has been reached, or nil. Endings are Hidden until then.
func (s State) Ending() *Entity { return s.firstShown(Ending) }

// Style returns the narrator style in use, or nil.
func (s State) Style() *Entity { return s.firstShown(Style) }

func (s State) firstShown(kind Kind) *Entity {
	return append(s.Where(func(e *Entity) bool { return e.Kind == kind && !e.Has(Hidden) }), nil)[0]
}
