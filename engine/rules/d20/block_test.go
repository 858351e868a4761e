package d20

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"talekeep/engine/dice/dicetest"
	"talekeep/engine/rules"
)

func monster(multiattack []string, attacks ...rules.Strike) rules.Fighter {
	w, _ := rules.Block{Attacks: attacks, Multiattack: [][]string{multiattack}}.Close()
	return rules.Fighter{ID: "a", Weapon: w, Sheet: &rules.Sheet{NPC: true, Stats: map[string]int{"hp": 50, "str": 30}}}
}

func strike(name, damage, kind string, extra ...rules.Harm) rules.Strike {
	return rules.Strike{Name: name, ToHit: 5, Harm: rules.Harm{Damage: damage, DamageType: kind}, Extra: extra}
}

var breath = rules.Strike{Name: "Breath", Harm: rules.Harm{Damage: "2d10", DamageType: "fire", Save: "dex", DC: 12, Half: true}, Recharge: 5, Area: true}

func TestAStatBlockAttacksWithItsOwnNumbers(t *testing.T) {
	claw, flame := strike("Claw", "1d6", slashing), rules.Harm{Damage: "1d8", DamageType: "fire"}
	venom := rules.Harm{Damage: "1d8", DamageType: "poison", Save: "con", DC: 12, Half: true}
	hardy := dummy("b", 15)
	hardy.Sheet.Set("save_con", 7)
	magic := armed(hero(t, fighter, 1), "longsword")
	magic.Weapon.Bonus = 1
	for name, c := range map[string]struct {
		attacker, target rules.Fighter
		faces            []int
		lost             int
	}{
		"no ability is added":            {monster(nil, claw), dummy("b", 15), []int{10, 4}, 4},
		"one short misses":               {monster(nil, claw), dummy("b", 15), []int{9}, 0},
		"each of a multiattack is made":  {monster([]string{"Bite", "Claw", "Claw"}, claw, strike("Bite", "1d4+1", piercing)), dummy("b", 15), []int{10, 2, 9, 10, 6}, 9},
		"a critical doubles extra dice":  {monster(nil, strike("Claw", "1d6+1", slashing, flame)), dummy("b", 15), []int{20, 1, 2, 3, 4}, 11},
		"each type meets its defence":    {monster(nil, strike("Claw", "1d6", slashing, flame)), dummy("b", 15, "resists slashing", "vulnerable to fire"), []int{10, 5, 3}, 8},
		"a failed save takes the venom":  {monster(nil, strike("Claw", "1d6", slashing, venom)), dummy("b", 15), []int{10, 1, 8, 5}, 9},
		"a save bonus halves it":         {monster(nil, strike("Claw", "1d6", slashing, venom)), hardy, []int{20, 1, 1, 8, 5}, 6},
		"a plain blade is turned":        {armed(hero(t, fighter, 1), "longsword"), dummy("b", 15, "immune to nonmagical slashing"), []int{10, 4}, 0},
		"a +1 blade hits, hurts, passes": {magic, dummy("b", 15, "immune to nonmagical slashing"), []int{9, 4}, 8},
	} {
		t.Run(name, func(t *testing.T) {
			Turn(dicetest.Faces(t, c.faces...), c.attacker, []rules.Fighter{c.target}, rules.Move{})
			assert.Equal(t, c.lost, 50-c.target.Sheet.Stats["hp"])
		})
	}
}

func TestBlowsThatAreLeftTurnToAnotherFoe(t *testing.T) {
	first, second := dummy("b", 10), dummy("c", 10)
	Turn(dicetest.Faces(t, 10, 10), monster([]string{"Claw", "Claw", "Claw"}, strike("Claw", "50", slashing)), []rules.Fighter{first, second}, rules.Move{Target: "b"})
	assert.True(t, first.Sheet.Has(rules.Dead) && second.Sheet.Has(rules.Dead))
}

func TestABreathCatchesSeveralAndMustRecharge(t *testing.T) {
	dragon, foes := monster(nil, strike("Claw", "1d6", slashing), breath), []rules.Fighter{dummy("b", 10), dummy("c", 10)}
	turn := func(faces ...int) []int {
		Turn(dicetest.Faces(t, faces...), dragon, foes, rules.Move{Target: "b"})
		return []int{foes[0].Sheet.Stats["hp"], foes[1].Sheet.Stats["hp"]}
	}
	assert.Equal(t, []int{41, 46}, turn(4, 5, 11, 12))
	assert.Equal(t, []int{38, 46}, turn(4, 10, 3), "a 4 does not recharge it")
	assert.Equal(t, []int{36, 44}, turn(5, 1, 1, 1, 1))
	Calm(dragon.Sheet)
	assert.Empty(t, dragon.Sheet.Tags)
}

func TestFleeingDrawsOneBlowOfAMultiattack(t *testing.T) {
	runner := dummy("b", 10)
	Turn(dicetest.Faces(t, 10, 2), runner, []rules.Fighter{monster([]string{"Claw", "Claw"}, strike("Claw", "1d6", slashing), breath)}, rules.Move{Kind: rules.Flee})
	assert.Equal(t, 48, runner.Sheet.Stats["hp"])
}
