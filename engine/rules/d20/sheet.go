package d20

import (
	"fmt"

	"talekeep/engine/rules"
)

// slotLevels is the highest spell level, and so the highest slot, that these rules track.
const slotLevels = 2

// Modifier returns the modifier of an ability score.
func Modifier(score int) int { return max(score, 0)/2 - 5 }

func modifier(s *rules.Sheet, ability string) int {
	if score, ok := s.Stats[ability]; ok {
		return Modifier(score)
	}
	return 0
}

func levelOf(s *rules.Sheet) int { return min(max(s.Stats["level"], 1), 30) }

func proficiency(s *rules.Sheet) int { return 2 + (levelOf(s)-1)/4 }

func slotKey(level int) string { return fmt.Sprintf("slots_%d", level) }

// Derive fills in what the sheet lacks and brings its pools into range. A class
// tag ("fighter", "rogue", "cleric", "wizard") adds that class's hit die, saves,
// skills and spell slots. Values that are already there are kept, and a second
// call changes nothing.
func Derive(s *rules.Sheet) {
	for _, a := range abilities {
		s.Default(a.Stat, 10)
	}
	s.Default("level", 1)
	s.Default("ac", 10+modifier(s, "dex"))
	c, _ := classOf(s)
	level, con := levelOf(s), modifier(s, "con")
	full := max(c.hitDie+con, 1) + (level-1)*max(c.hitDie/2+1+con, 1)
	// A stat block that gives only "hp" describes someone unhurt.
	if s.Stats["hp"] > 0 {
		full = s.Stats["hp"]
	}
	s.Pool("hp", full)
	s.Pool("hit_dice", level)
	c.train(s)
	if s.Stats["hp"] > 0 {
		endDying(s)
	} else if !s.Has(rules.Dead) {
		s.Tag(rules.Unconscious)
		if !s.Has(rules.Stable) {
			s.Tag(rules.Dying)
		}
	}
}

// Value returns what the character adds to a check of a skill or ability, or 0
// for an unknown name. Skills on a sheet hold that whole modifier, as in a stat block.
func Value(s *rules.Sheet, name string) int {
	_, value, _ := resolve(s, name)
	return value
}

func resolve(s *rules.Sheet, name string) (string, int, error) {
	known, ok := lookup(name)
	if ok {
		name = known.Name
	}
	if value, trained := s.Skills[name]; trained {
		return name, value, nil
	}
	if !ok {
		return "", 0, unknownSkill(name)
	}
	return name, modifier(s, known.Stat), nil
}
