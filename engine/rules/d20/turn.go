package d20

import (
	"talekeep/engine/dice"
	"talekeep/engine/rules"
)

// Turn is one fighter's part of a Round, for a fight on a map. The others are those whom the
// move can touch, and the allies who stand next to its target.
func Turn(r dice.Roller, x rules.Fighter, others []rules.Fighter, move rules.Move) rules.Report {
	f := round{rules.Field{Roller: r, Fighters: append([]rules.Fighter{x}, others...), Out: down}}
	for _, each := range f.Fighters {
		Derive(each.Sheet)
	}
	f.turn(x, move)
	f.Winner = rules.NoWinner
	return f.Report
}

// Calm removes what lasts no longer than a fight.
func Calm(s *rules.Sheet) {
	s.Untag(dodging, outlined, recharging)
	if canMove(s) {
		s.Untag(prone)
	}
}

// Range returns how many five-foot tiles the spell reaches, up to the 60 feet that fit a map.
func (spell Spell) Range() int {
	switch spell.Name {
	case "Cure Wounds", "Inflict Wounds":
		return 1
	case "Burning Hands", "Thunderwave":
		return 3
	}
	return 12
}

// Area reports whether the spell also catches the foes beside its target.
func (spell Spell) Area() bool { return spell.area }

// Average returns the mean of the spell's dice at its own level, over all its rays.
func (spell Spell) Average() float64 {
	amount := dice.MustParse(spell.amount)
	return float64((amount.Min()+amount.Max())*max(spell.rays, 1)) / 2
}
