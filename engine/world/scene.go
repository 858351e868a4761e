package world

import "slices"

// Scene is what anyone standing in a place can perceive. It holds nothing Hidden,
// but its entities are whole: a prompt takes only their public parts.
type Scene struct {
	Place *Entity
	// People leaves out the player.
	People []*Entity
	// Things are the objects, and the items that lie in the open or in open containers.
	Things []*Entity
	// Ways are the known places that the exits lead to.
	Ways []*Entity
}

// Scene returns the public view of the player's place.
func (s State) Scene() Scene {
	scene := Scene{Place: s.Here()}
	for _, e := range s.In(scene.Place) {
		switch e.Kind {
		case Character:
			scene.People = append(scene.People, e)
		case Item, Object:
			scene.Things = append(scene.Things, e)
			if !e.Has(Closed) && !e.Has(Locked) {
				scene.Things = append(scene.Things, s.In(e)...)
			}
		}
	}
	for _, exit := range scene.Place.Exits {
		if to := s[exit.To]; !to.Has(Hidden) && !slices.Contains(scene.Ways, to) {
			scene.Ways = append(scene.Ways, to)
		}
	}
	return scene
}

// In returns what a place, person or container holds, less what is Hidden.
func (s State) In(holder *Entity) []*Entity {
	return s.Where(func(e *Entity) bool { return e.Location == holder.ID && !e.Has(Hidden) })
}

// Clues returns the clues that have been revealed.
func (s State) Clues() []*Entity {
	return s.Where(func(e *Entity) bool { return e.Kind == Clue && !e.Has(Hidden) })
}

// Ending returns the ending that has been reached, or nil. Endings are Hidden until then.
func (s State) Ending() *Entity {
	reached := s.Where(func(e *Entity) bool { return e.Kind == Ending && !e.Has(Hidden) })
	if len(reached) == 0 {
		return nil
	}
	return reached[0]
}

// Names returns the names of the entities.
func Names(entities []*Entity) []string {
	names := make([]string, len(entities))
	for i, e := range entities {
		names[i] = e.Name
	}
	return names
}

// Style returns the narrator style in use, or nil.
func (s State) Style() *Entity {
	styles := s.Where(func(e *Entity) bool { return e.Kind == Style && !e.Has(Hidden) })
	if len(styles) == 0 {
		return nil
	}
	return styles[0]
}
