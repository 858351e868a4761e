package rules

import (
	"slices"
	"strings"

	"talekeep/engine/dice"
)

// MaxStrikes bounds the attacks of one turn. No creature of the SRD makes more than seven.
const MaxStrikes = 12

// Harm is one roll of damage.
type Harm struct {
	// Damage is dice. In Call of Cthulhu it may end in "+db" or "+1/2db".
	Damage     string `json:"damage,omitempty"`
	DamageType string `json:"damage_type,omitempty"`
	// Save is the ability, such as "con", whose saving throw against DC avoids the damage, or halves it if Half.
	Save string `json:"save,omitempty"`
	DC   int    `json:"dc,omitempty"`
	Half bool   `json:"half,omitempty"`
}

// Strike is one attack of a stat block. Its numbers are whole: no ability is added to them.
// One whose own Harm has a Save makes no attack roll.
type Strike struct {
	Name  string `json:"name"`
	ToHit int    `json:"to_hit,omitempty"`
	// Skill is the chance in Call of Cthulhu; at 0 the sheet's own skill is rolled.
	Skill int `json:"skill,omitempty"`
	Harm
	// Extra is what else a hit deals.
	Extra []Harm `json:"extra,omitempty"`
	// Reach and Range are in feet. With only a Range it is shot, and with both it can be thrown.
	Reach int `json:"reach,omitempty"`
	Range int `json:"range,omitempty"`
	// Recharge is the least that a d6 must show for it to be used again.
	Recharge int  `json:"recharge,omitempty"`
	Area     bool `json:"area,omitempty"`
	Impales  bool `json:"impales,omitempty"`
}

// Melee reports whether it is made at close quarters.
func (s Strike) Melee() bool { return s.Reach > 0 || s.Range == 0 }

// Dice returns the damage without the damage bonus, and how many halves of that bonus it takes: 0, 1 or 2.
func (h Harm) Dice() (damage dice.Expr, halves int, err error) {
	text := strings.ReplaceAll(strings.ToLower(h.Damage), " ", "")
	if rest, ok := strings.CutSuffix(text, "1/2db"); ok {
		text, halves = strings.TrimSuffix(rest, "+"), 1
	} else if rest, ok := strings.CutSuffix(text, "db"); ok {
		text, halves = strings.TrimSuffix(rest, "+"), 2
	}
	if text != "" {
		damage, err = dice.Parse(text)
	}
	return damage, halves, err
}

// Average returns the mean damage of strikes that all land. A damage bonus counts as 1d4.
func Average(strikes ...Strike) (mean float64) {
	for _, s := range strikes {
		for _, h := range append([]Harm{s.Harm}, s.Extra...) {
			damage, halves, _ := h.Dice() // What cannot be rolled deals nothing.
			mean += float64(damage.Min()+damage.Max())/2 + 1.25*float64(halves)
		}
	}
	return mean
}

// Block is the attacks of a stat block.
type Block struct {
	Attacks []Strike `json:"attacks"`
	// Multiattack lists the ways to attack more than once in a turn, each as names of Attacks.
	Multiattack [][]string `json:"multiattack,omitempty"`
}

// Repeat returns the Multiattack of a creature that makes any one of its attacks that many times.
func (b Block) Repeat(times int) (ways [][]string) {
	for _, s := range b.Attacks {
		if times > 1 && s.Recharge == 0 && s.Save == "" {
			ways = append(ways, slices.Repeat([]string{s.Name}, min(times, MaxStrikes)))
		}
	}
	return ways
}

// Weapon returns the turn that deals most, at close quarters or at a distance, and reports whether there is one.
func (b Block) Weapon(ranged bool) (Weapon, bool) {
	w := Weapon{Ranged: ranged}
	var turns, saves [][]Strike
	for _, names := range b.Multiattack {
		var turn []Strike
		for _, name := range names[:min(len(names), MaxStrikes)] {
			if i := slices.IndexFunc(b.Attacks, func(s Strike) bool { return s.Name == name }); i >= 0 {
				turn = append(turn, b.Attacks[i])
			}
		}
		turns = append(turns, turn)
	}
	for _, s := range b.Attacks {
		switch {
		case s.Recharge > 0:
			w.Specials = append(w.Specials, s)
		case s.Save != "":
			saves = append(saves, []Strike{s})
		default:
			turns = append(turns, []Strike{s})
		}
	}
	// An action with a save tends to have a condition, such as a target already held, so alone it is the last resort.
	if len(turns) == 0 {
		turns = saves
	}
	for _, turn := range turns {
		turn = slices.DeleteFunc(turn, func(s Strike) bool {
			return s.Recharge > 0 || Average(s) <= 0 || ranged && s.Range == 0 || !ranged && !s.Melee()
		})
		if Average(turn...) > Average(w.Strikes...) {
			w.Strikes = turn
		}
	}
	if len(w.Strikes) > 0 {
		w.Name = w.Strikes[0].Name
		w.Damage, _, _ = w.Strikes[0].Dice() // What cannot be rolled deals nothing.
	}
	return w, len(w.Strikes) > 0
}

// Close returns what it fights with at a table, which has no distances: its melee turn, unless shooting deals far more.
// A creature whose every attack must recharge has bare hands in between.
func (b Block) Close() (Weapon, bool) {
	melee, ok := b.Weapon(false)
	const farMore = 1.5
	if ranged, shoots := b.Weapon(true); shoots && Average(ranged.Strikes...) > farMore*Average(melee.Strikes...) {
		return ranged, true
	}
	return melee, ok || len(melee.Specials) > 0
}
