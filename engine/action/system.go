package action

import (
	"errors"
	"fmt"

	"talekeep/engine/dice"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

// The names of the rulesets.
const (
	Freeform = "freeform"
	CoC7     = "coc7"
	D20      = "d20"
)

// System is what a turn needs from any ruleset.
type System interface {
	Name() string
	// Checks lists the skills and characteristics that can be rolled; freeform has none.
	Checks() []rules.Skill
	// Find returns a check's English name, or an error that suggests the nearest.
	Find(name string) (string, error)
	Check(r dice.Roller, s *rules.Sheet, name, difficulty string) (rules.Roll, error)
	CanAct(s *rules.Sheet) bool
}

// combat is the rest of a ruleset that has hit points.
type combat interface {
	System
	derive(s *rules.Sheet)
	damage(r dice.Roller, s *rules.Sheet, amount int) []rules.Roll
	heal(s *rules.Sheet, amount int) int
	recover(r dice.Roller, s *rules.Sheet) []rules.Roll
	weapon(e *world.Entity) (rules.Weapon, bool)
	order(r dice.Roller, fighters []rules.Fighter) ([]string, []rules.Roll)
	round(r dice.Roller, fighters []rules.Fighter, moves map[string]rules.Move) rules.Report
	// turn is one fighter's part of a round, among those whom it can touch.
	turn(r dice.Roller, x rules.Fighter, others []rules.Fighter, move rules.Move) rules.Report
}

// NewSystem returns the named ruleset. Only freeform uses the bands.
func NewSystem(name string, bands Bands) (System, error) {
	switch name {
	case Freeform:
		return freeform{bands}, nil
	case CoC7:
		return cthulhu{}, nil
	case D20:
		return srd{}, nil
	}
	return nil, fmt.Errorf("unknown ruleset %q: use freeform, coc7 or d20", name)
}

var errNoHitPoints = errors.New("a freeform story has no hit points")

// Complete fills in the numbers that a person's sheet lacks.
func Complete(system System, e *world.Entity) {
	if c, ok := system.(combat); ok && e.IsPerson() {
		onSheet(e, c.derive)
	}
}

// sheetOf returns a sheet that shares the entity's maps. Rolls made on it name the entity by id.
func sheetOf(e *world.Entity) *rules.Sheet {
	return &rules.Sheet{Name: e.ID, Stats: e.Stats, Skills: e.Skills, Tags: e.Tags, NPC: e.Kind != world.Player && !e.Has(world.Companion)}
}

func writeBack(e *world.Entity, s *rules.Sheet) {
	e.Stats, e.Skills, e.Tags = s.Stats, s.Skills, s.Tags
}

func onSheet(e *world.Entity, change func(*rules.Sheet)) {
	s := sheetOf(e)
	change(s)
	writeBack(e, s)
}

// CanAct reports whether a person is alive, awake and in their right mind.
func (d *Draft) CanAct(e *world.Entity) bool { return d.System.CanAct(sheetOf(e)) }

func unknownCheck(name, nearest string) error {
	return fmt.Errorf("there is no skill %q; did you mean %s?", name, nearest) //nolint:staticcheck // A question for the player.
}
