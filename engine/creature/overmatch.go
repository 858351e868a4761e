package creature

import (
	"math"

	"talekeep/engine/rules"
	"talekeep/engine/rules/coc7"
	"talekeep/engine/world"
)

// budgets is the SRD's XP for one character in a fight of moderate difficulty, from level 1.
var budgets = []int{75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200}

// crowding is the power of the odds by which outnumbered heroes have it harder than the budget says. By
// the budget alone a lone fighter of level 3 could take on nine bandits, and four beat him in most fights.
const crowding = 0.75

// Overmatch says how hard a fight is for the heroes: 1 is hard but fair, and at 2 they lose most fights.
// It is 0 without foes or in a ruleset without numbers, and infinite without heroes.
func Overmatch(ruleset string, heroes, foes []*world.Entity) float64 {
	var strength, threat float64
	for _, e := range heroes {
		if ruleset == cthulhu {
			strength += might(e)
		} else if xp := e.Stats[world.StatXP]; xp > 0 && e.Kind != world.Player {
			strength += float64(xp)
		} else {
			strength += float64(budgets[min(max(e.Stats["level"], 1), len(budgets))-1])
		}
	}
	for _, e := range foes {
		switch ruleset {
		case cthulhu:
			threat += might(e)
		case fifth:
			threat += worth(e)
		}
	}
	if threat == 0 {
		return 0
	}
	if ruleset == fifth && len(foes) > len(heroes) {
		threat *= math.Pow(float64(len(foes))/float64(len(heroes)), crowding)
	}
	return threat / strength
}

// turnOf returns the attacks of someone's turn, with fallback as the damage of one who has none of its own.
func turnOf(e *world.Entity, fallback string) []rules.Strike {
	if damage := e.Props[world.PropDamage]; damage != "" {
		fallback = damage
	} else if w, _ := e.Block().Close(); len(w.Strikes) > 0 {
		return w.Strikes
	}
	return []rules.Strike{{Harm: rules.Harm{Damage: fallback}}}
}

// worth is a foe's XP, or an estimate from its hit points and damage on a curve that follows the SRD's creatures.
func worth(e *world.Entity) float64 {
	if xp := e.Stats[world.StatXP]; xp > 0 {
		return float64(xp)
	}
	const least = 10
	hp := float64(max(e.Stats["hp_max"], e.Stats["hp"], 1))
	return max(least, 1.2*math.Pow(hp*max(rules.Average(turnOf(e, "1d6")...), 0), 0.9))
}

// might grows with the harm that someone deals in a round and with what they can take. It is the root
// of that product, so that the mights of a group add up as Lanchester's square law has it.
func might(e *world.Entity) float64 {
	sheet := &rules.Sheet{Stats: e.Stats, Skills: e.Skills}
	const averageHP, blowsToFall = 10, 3
	hp, harm := max(e.Stats["hp_max"], e.Stats["hp"]), 0.0
	if hp <= 0 {
		hp = averageHP
	}
	for _, s := range turnOf(e, "1d3+db") {
		if s.Skill == 0 {
			s.Skill = coc7.Value(sheet, "Fighting (Brawl)")
		}
		damage, halves, _ := s.Dice() // What cannot be rolled deals nothing.
		bonus, _ := coc7.DamageBonus(sheet)
		mean := float64(damage.Min()+damage.Max())/2 + float64(halves*(bonus.Min()+bonus.Max()))/4
		harm += max(mean, 1) * float64(min(max(s.Skill, 1), 100)) / 100
	}
	return math.Sqrt(harm * float64(hp+blowsToFall*max(e.Stats["armor"], 0)))
}
