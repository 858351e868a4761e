// Package action is the one write path to a world. Each command is checked
// against the draft state, and either changes it and states the facts, or leaves
// it untouched and refuses with a reason.
package action

import (
	"slices"

	"talekeep/engine/dice"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

// Draft is a state being changed by one turn, with what has happened so far.
type Draft struct {
	State  world.State
	System System
	Dice   dice.Roller
	Lang   string
	// Actor, if set, acts in place of the player, and a condition about the player then holds for any of the party.
	Actor *world.Entity
	// OnRoll, if set, sees each roll as it is made.
	OnRoll func(rules.Roll)

	Rolls []rules.Roll
	Facts []Fact
	// Blows are the numbers behind the facts of a fight.
	Blows []rules.Event
}

func (d *Draft) actor() *world.Entity {
	if d.Actor != nil {
		return d.Actor
	}
	return d.State.Player()
}

func (d *Draft) met(conditions []world.Condition) bool {
	if d.Actor != nil {
		return d.State.PartyMet(conditions)
	}
	return d.State.Met(conditions)
}

// Weight says what kind of event a fact is, which decides how well it is remembered.
type Weight string

// The kinds of event.
const (
	Observation Weight = "observation"
	Exploration Weight = "exploration"
	Interaction Weight = "interaction"
	Combat      Weight = "combat"
)

// Fact is something that happened, in plain words that the player may read.
type Fact struct {
	// Told addresses the player; Seen is the same as a witness would put it.
	Told   string `json:"told"`
	Seen   string `json:"seen"`
	Weight Weight `json:"weight"`
	// About lists the ids of the entities involved, and Place is where it happened.
	About []string `json:"about,omitempty"`
	Place string   `json:"place"`
	// Setback marks a failure or a refusal, which the prose must not turn into a success.
	Setback bool `json:"setback,omitempty"`
	// Clue marks a fact whose Told is the text of a clue.
	Clue bool `json:"clue,omitempty"`
	// Result marks a fact that only states how a roll fell.
	Result bool `json:"result,omitempty"`
}

// Refusal is why the world does not allow a command. It is a fact that the player may be told.
type Refusal struct{ Fact }

func (r Refusal) Error() string { return r.Seen }

func (d *Draft) fact(weight Weight, p phrase, actor *world.Entity, args ...any) Fact {
	fact := Fact{
		Told: p.render(d.Lang, true, actor, args), Seen: p.render(d.Lang, false, actor, args),
		Weight: weight, About: []string{actor.ID}, Place: d.State.Player().Location,
	}
	for _, arg := range args {
		if e, ok := arg.(*world.Entity); ok && !slices.Contains(fact.About, e.ID) {
			fact.About = append(fact.About, e.ID)
		}
	}
	return fact
}

func (d *Draft) say(weight Weight, p phrase, actor *world.Entity, args ...any) {
	d.Facts = append(d.Facts, d.fact(weight, p, actor, args...))
}

func (d *Draft) refuse(p phrase, actor *world.Entity, args ...any) Refusal {
	fact := d.fact(Observation, p, actor, args...)
	fact.Setback = true
	return Refusal{fact}
}

// Record adds rolls to the turn.
func (d *Draft) Record(rolls ...rules.Roll) {
	for _, roll := range rolls {
		d.Rolls = append(d.Rolls, roll)
		if d.OnRoll != nil {
			d.OnRoll(roll)
		}
	}
}

// Lack refuses an action that relies on a thing that the player does not hold.
func (d *Draft) Lack(thing string) Refusal {
	if d.Lang == "en" {
		thing = "any " + thing
	}
	return d.refuse(notHeld, d.State.Player(), thing)
}

// Powerless refuses an action that relies on a power that the player does not have.
func (d *Draft) Powerless() Refusal { return d.refuse(notAble, d.State.Player()) }

// Absent refuses an action on someone or something that is elsewhere.
func (d *Draft) Absent(e *world.Entity) Refusal { return d.refuse(notHere, d.State.Player(), e) }

// InReach reports whether the player can see and touch e.
func (d *Draft) InReach(e *world.Entity) bool {
	for ; e != nil && !e.Has(world.Hidden); e = d.State[e.Location] {
		if e.Kind == world.Location {
			return e == d.State.Here()
		}
		if holder := d.State[e.Location]; holder != nil && holder.Kind == world.Object && shut(holder) {
			return false
		}
	}
	return false
}

func shut(e *world.Entity) bool { return e.Has(world.Closed) || e.Has(world.Locked) }
