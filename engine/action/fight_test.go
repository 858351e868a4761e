package action

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/creature"
	"talekeep/engine/dice"
	"talekeep/engine/grid"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

// ambush puts a hero who can take anything in a yard with a creature of the table.
func ambush(t *testing.T, name string) (d *Draft, hero, foe *world.Entity) {
	t.Helper()
	c, ok := creature.NewBestiary(D20).Find(name)
	require.True(t, ok)
	hero = &world.Entity{ID: "hero", Name: "Hero", Kind: world.Player, Location: "yard", Stats: map[string]int{"hp": 500}}
	foe = &world.Entity{ID: "foe", Name: "Foe", Kind: world.Character, Location: "yard", Tags: []string{world.Hostile}}
	c.Apply(foe)
	sword := &world.Entity{ID: "sword", Name: "Longsword", Kind: world.Item, Location: "foe", Tags: []string{world.Equipped}, Props: map[string]string{world.PropBonus: "2"}}
	state := world.NewState(&world.Entity{ID: "yard", Name: "Yard", Kind: world.Location}, hero, foe, sword)
	return &Draft{State: state, System: srd{}, Dice: &dice.Source{Seed: 1}}, hero, foe
}

// attacksBy returns each attack roll of someone as its name and modifier, and forgets the rolls.
func attacksBy(d *Draft, e *world.Entity) (attacks []string) {
	for _, roll := range d.Rolls {
		if name, ok := strings.CutSuffix(roll.Check, " attack"); ok && roll.Entity == e.ID {
			sum, _, _ := strings.Cut(roll.Detail, " =")
			attacks = append(attacks, name+sum[strings.LastIndex(sum, " +"):])
		}
	}
	d.Rolls = nil
	return attacks
}

func TestAtTheTableACreatureFightsByItsBlockAndItsSwordServesTheHero(t *testing.T) {
	d, hero, foe := ambush(t, "bandit captain")
	require.NoError(t, d.StartFight(foe))
	d.Round(rules.Move{Kind: rules.Dodge})
	assert.Equal(t, []string{"Scimitar + 5", "Scimitar + 5"}, attacksBy(d, foe))

	d.State["sword"].Location = hero.ID
	d.Round(rules.Move{})
	assert.Equal(t, []string{"Longsword + 4"}, attacksBy(d, hero), "proficiency and the sword's 2")
}

func TestTheStudioKeepsABlockUntilItGivesDamageDice(t *testing.T) {
	d, _, foe := ambush(t, "wolf")
	card := IndexCards(d.State)[0]
	require.Equal(t, foe.ID, card.ID)
	card.Name = "Greymuzzle"
	_, err := d.Write(card, 1)
	require.NoError(t, err)
	assert.Equal(t, "Bite", d.weaponOf(d.State[foe.ID]).Name)

	card.Props[world.PropDamage], card.Inventory = "3d6", nil
	_, err = d.Write(card, 2)
	require.NoError(t, err)
	assert.Equal(t, "3d6", d.weaponOf(d.State[foe.ID]).Damage.String())
}

func TestOnAMapACreatureShootsFromAfarAndBreathesOnlyInRange(t *testing.T) {
	field := func(name string, apart int) (Field, *world.Entity, *world.Entity) {
		d, hero, foe := ambush(t, name)
		d.Actor = foe
		f := Field{d, &grid.Map{Width: 8, Height: 3, Tiles: slices.Repeat([]grid.Terrain{grid.Grass}, 24)}}
		stand(hero, grid.Point{X: 1, Y: 1})
		stand(foe, grid.Point{X: 1 + apart, Y: 1})
		f.Engage([]*world.Entity{foe})
		return f, hero, foe
	}
	f, hero, foe := field("bandit captain", 5)
	arms := f.Arms(foe)
	require.Len(t, arms, 2)
	require.ErrorIs(t, f.Strike(hero, arms[0]), errTooFar)
	require.NoError(t, f.Strike(hero, arms[1]))
	assert.Equal(t, []string{"Pistol + 5", "Pistol + 5"}, attacksBy(f.Draft, foe))

	for apart, want := range map[int]string{2: "Breath", 5: "Spit"} {
		f, hero, foe = field("wolf", apart)
		foe.SetBlock(rules.Block{Attacks: []rules.Strike{
			{Name: "Spit", Harm: rules.Harm{Damage: "1"}, Range: 60},
			{Name: "Breath", Harm: rules.Harm{Damage: "9", Save: "dex", DC: 30}, Range: 15, Recharge: 6},
		}})
		require.NoError(t, f.Strike(hero, f.Arms(foe)[1]))
		assert.Equal(t, want, f.Blows[0].Weapon)
	}
}
