package world

import "slices"

// Verb is a kind of thing that an actor does.
type Verb string

// The verbs that a trigger can wait for.
const (
	Take    Verb = "take"
	Give    Verb = "give"
	Use     Verb = "use"
	Open    Verb = "open"
	Examine Verb = "examine"
	Talk    Verb = "talk"
)

// Trigger says when a clue is revealed or an ending is reached, and what follows.
// A clue with a Location is met only there.
type Trigger struct {
	// On is what the player must do: Examine, Talk, Use, Give, Take or Open.
	// Empty means nothing: it is met as soon as Requires holds.
	On Verb `json:"on,omitempty"`
	// Source is the person or thing that it must be done to; empty is the place at large.
	Source string `json:"source,omitempty"`
	// Item is what must be used or given.
	Item string `json:"item,omitempty"`
	// Check names a skill or characteristic that must be passed; in a freeform
	// world any value means a plain d20. Difficulty is regular, hard, extreme or a DC.
	Check      string      `json:"check,omitempty"`
	Difficulty string      `json:"difficulty,omitempty"`
	Requires   []Condition `json:"requires,omitempty"`

	// Reveals lists entities that stop being Hidden.
	Reveals []string `json:"reveals,omitempty"`
	// Gives lists items that pass to the player, and Joins characters who become companions.
	Gives []string `json:"gives,omitempty"`
	Joins []string `json:"joins,omitempty"`
	// Calms lists characters who stop being Hostile.
	Calms []string `json:"calms,omitempty"`
	// Sanity (1/1d6) and Damage (1d6) are what it costs the player.
	Sanity string `json:"sanity,omitempty"`
	Damage string `json:"damage,omitempty"`
}

// Awaits returns the trigger of a clue, an ending or a hook, which may be empty.
func (e *Entity) Awaits() Trigger {
	if e.Trigger == nil {
		return Trigger{}
	}
	return *e.Trigger
}

// isPlain reports an entity that can rest on no other.
func (e *Entity) isPlain() bool {
	return e.Trigger == nil && e.Props[PropKey] == "" && e.Props[PropLeadsTo] == "" && e.Props[PropStages] == "" && e.Props[PropAgenda] == "" &&
		!slices.Contains([]Kind{Clue, Ending, Arc, Hook}, e.Kind) &&
		!slices.ContainsFunc(e.Exits, func(exit Exit) bool { return len(exit.Requires) > 0 })
}

// Dependent returns a clue, an ending, an arc, a lock or a place with an exit that rests on an entity, or nil.
func (s State) Dependent(e *Entity) *Entity {
	return s.dependent(e, func(*Entity) bool { return true })
}

func (s State) dependent(e *Entity, counts func(*Entity) bool) *Entity {
	for _, other := range s.Among(func(other *Entity) bool { return !other.isPlain() && counts(other) }) {
		if other.RestsOn(e) {
			return other
		}
	}
	return nil
}

// RestsOn reports an entity whose trigger, lock, stages or exits name another.
func (e *Entity) RestsOn(other *Entity) bool {
	return e != other && slices.Contains(e.restsOn(), other.ID)
}

// restsOn returns the ids that an entity's trigger, lock, stages and exits name.
func (e *Entity) restsOn() []string {
	if e.isPlain() {
		return nil
	}
	t := e.Awaits()
	named := slices.Concat(t.Reveals, t.Gives, t.Joins, t.Calms, []string{t.Source, t.Item, e.Props[PropKey], e.Props[PropLeadsTo]})
	if slices.Contains([]Kind{Clue, Ending, Arc, Hook}, e.Kind) {
		named = append(named, e.Location)
	}
	conditions := slices.Clone(t.Requires)
	for _, stage := range e.Stages() {
		named, conditions = append(named, stage.Scene, stage.Target), append(conditions, stage.Until...)
	}
	for _, errand := range e.Agenda() {
		named, conditions = append(named, errand.Scene), append(conditions, errand.Requires...)
	}
	for _, c := range conditions {
		named = append(named, c.ids()...)
	}
	// A way does not rest on the place that it leads to.
	for _, exit := range e.Exits {
		for _, c := range exit.Requires {
			named = append(named, slices.DeleteFunc(c.ids(), func(id string) bool { return id == exit.To })...)
		}
	}
	return named
}
