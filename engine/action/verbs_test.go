package action

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/dice"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

func TestTradeAndGiftsMoveExactAmounts(t *testing.T) {
	d := yard(t, rules.D20, lucky)
	purses := func() []int { return []int{d.State.Purse(d.State["ann"]), d.State.Purse(d.State["odo"])} }
	assert.Equal(t, "You buy potion ×2 from Odo for 14 gold.", do(t, d, "ann", Step{Verb: Buy, With: "potion", Amount: 2}))
	assert.Equal(t, []int{1, 54}, purses())
	assert.Equal(t, "You cannot afford the potion at 7 gold.", refused(t, d, "ann", Step{Verb: Buy, With: "potion"}))
	assert.Equal(t, "You sell the dagger to Odo for 2 gold.", do(t, d, "ann", Step{Verb: Sell, With: "dagger"}))
	assert.Equal(t, "You give 1 gold to Odo.", do(t, d, "ann", Step{Verb: Give, Target: "odo", With: "gold1"}))
	assert.Equal(t, []int{2, 53}, purses())
	assert.Equal(t, "There is no more than 2 gold.", refused(t, d, "ann", Step{Verb: Give, Target: "odo", With: "gold1", Amount: 3}))
	assert.Equal(t, "Odo keeps hold of the potion.", refused(t, d, "ann", Step{Verb: Take, Target: "potion"}))
}

func TestATrapSpringsUnlessItIsFoundAndDisarmed(t *testing.T) {
	d := yard(t, rules.D20, lucky)
	assert.Contains(t, refused(t, d, "ann", Step{Verb: Open, Target: "chest"}), "locked")
	assert.Contains(t, refused(t, d, "ann", Step{Verb: Disarm, Target: "chest"}), "no trap")
	assert.Contains(t, do(t, d, "ann", Step{Verb: Force, Target: "chest"}), "You set off a trap at the chest!")

	d = yard(t, rules.D20, lucky)
	assert.Contains(t, do(t, d, "ann", Step{Verb: Search}), "You find a trap on the chest.")
	do(t, d, "ann", Step{Verb: Disarm, Target: "chest"})
	assert.Equal(t, "You succeed. You pick the lock of the chest. Inside, you find the gem.", do(t, d, "ann", Step{Verb: Pick, Target: "chest"}))
}

func TestSneakingGetsPastAGuardAndAHazardAsksForItsSave(t *testing.T) {
	d := yard(t, rules.D20, lucky)
	do(t, d, "ann", Step{Verb: Go, Target: "den"})
	assert.Equal(t, "You cannot get to the Loft from here. A rat holds the stair.", refused(t, d, "ann", Step{Verb: Go, Target: "loft"}))
	assert.Contains(t, do(t, d, "ann", Step{Verb: Sneak, Target: "loft"}), "You blunder into the nettles!")
	save := d.Rolls[len(d.Rolls)-1]
	assert.Equal(t, []any{"Constitution save", 13, "loft"}, []any{save.Check, save.Target, d.State["bo"].Location})

	d = yard(t, rules.D20, unlucky)
	do(t, d, "ann", Step{Verb: Go, Target: "den"})
	do(t, d, "ann", Step{Verb: Sneak, Target: "loft"})
	assert.Equal(t, "den", d.State["ann"].Location)
	assert.True(t, d.State.Fighting())
}

func TestArcsAdvanceAndHooksPayOff(t *testing.T) {
	d := yard(t, rules.Freeform, lucky)
	assert.Equal(t, "Boards creak.", do(t, d, "ann", Step{Verb: Foreshadow}))
	do(t, d, "ann", Step{Verb: Pick, Target: "chest"})
	do(t, d, "ann", Step{Verb: Take, Target: "chest"})
	assert.Equal(t, "A new goal: Reach the loft.", do(t, d, "ann", Step{Verb: Unfold}))
	assert.Equal(t, []string{"Reach the loft."}, d.View(d.State["ann"]).Goals)
	do(t, d, "ann", Step{Verb: Go, Target: "den"})
	do(t, d, "ann", Step{Verb: Attack, Target: "rat"})
	do(t, d, "ann", Step{Verb: Go, Target: "loft"})
	assert.Equal(t, "The tale of “The Gem” is told. An owl lives up there.", do(t, d, "ann", Step{Verb: Unfold}))
}

func TestAClueIsKnownToThoseWhoFoundItOrWereTold(t *testing.T) {
	d := yard(t, rules.D20, lucky)
	assert.Contains(t, do(t, d, "ann", Step{Verb: Talk, Target: "odo"}), "The gem is cursed.")
	assert.Equal(t, "Ann learns of this: A rumour.", d.Facts[1].In("en"))
	assert.Equal(t, []string{"ann", "bo", "odo"}, d.Facts[1].Witnesses)
	assert.Len(t, d.View(d.State["ann"]).Clues, 1)
	assert.Empty(t, d.View(d.State["bo"]).Clues)
	do(t, d, "ann", Step{Verb: Tell, Target: "bo", With: "rumour"})
	assert.Len(t, d.View(d.State["bo"]).Clues, 1)
	assert.Len(t, d.View(d.State["ann"]).Clues, 1)
	assert.Empty(t, d.View(d.State["odo"]).Clues)
}

func den(t *testing.T, ruleset string) *Draft {
	d := yard(t, ruleset, lucky)
	d.State["rat"].SetStat("hp_max", 90)
	d.State["rat"].SetStat("hp", 90)
	do(t, d, "ann", Step{Verb: Go, Target: "den"})
	return d
}

// edges returns the bonus of each attack roll by someone, and forgets the rolls.
func edges(d *Draft, id string) (bonuses []int) {
	for _, roll := range d.Rolls {
		if roll.Entity == id && strings.HasSuffix(roll.Check, " attack") {
			bonuses = append(bonuses, roll.Bonus)
		}
	}
	d.Rolls = nil
	return bonuses
}

func TestAShovedFoeFightsOneMoveFromTheGround(t *testing.T) {
	d := den(t, rules.D20)
	assert.Contains(t, do(t, d, "ann", Step{Verb: Shove, Target: "rat"}), "You knock Rat to the ground.")
	round(t, d)
	assert.True(t, d.State["rat"].Has(world.Prone))
	assert.Equal(t, []int{-1}, edges(d, "rat"))
	do(t, d, "ann", Step{Verb: Attack, Target: "rat"})
	assert.Equal(t, []int{1}, edges(d, "ann"))
	round(t, d)
	assert.False(t, d.State["rat"].Has(world.Prone))
}

func TestAGrappledFoeFightsBadlyAndCannotFleeUntilItBreaksFree(t *testing.T) {
	d := den(t, rules.D20)
	do(t, d, "ann", Step{Verb: Grapple, Target: "rat"})
	assert.Contains(t, refused(t, d, "rat", Step{Verb: Flee}), "held fast")
	round(t, d)
	assert.Equal(t, []int{-1}, edges(d, "rat"))
	round(t, d)
	assert.False(t, d.State["rat"].Has(world.Grappled))
}

func TestHidingAndHelpGiveTheEdgeOnce(t *testing.T) {
	d := den(t, rules.D20)
	do(t, d, "ann", Step{Verb: Hide})
	refused(t, d, "ann", Step{Verb: Engage})
	assert.Equal(t, "bo", d.Instinct(d.State["rat"]).Target)
	for range 2 {
		do(t, d, "ann", Step{Verb: Attack, Target: "rat"})
	}
	do(t, d, "bo", Step{Verb: Help, Target: "ann"})
	for range 2 {
		do(t, d, "ann", Step{Verb: Attack, Target: "rat"})
	}
	assert.Equal(t, []int{1, 0, 1, 0}, edges(d, "ann"))
}

func TestAnOrderIsTheCompanionsMove(t *testing.T) {
	d := den(t, rules.D20)
	attack := Step{Verb: Order, Target: "bo", Order: Attack, With: "rat"}
	assert.Contains(t, do(t, d, "ann", attack), "Bo hits Rat.")
	assert.Contains(t, refused(t, d, "ann", attack), "moved already")
	round(t, d)
	assert.Len(t, edges(d, "bo"), 1)
	assert.Equal(t, "Rat will not do that.", refused(t, d, "ann", Step{Verb: Order, Target: "rat", Order: Dodge}))
	assert.Equal(t, "Bo will not do that.", refused(t, d, "ann", Step{Verb: Order, Target: "bo", Order: Shove, With: "ann"}))
}

func TestFoesDecideOnASurrender(t *testing.T) {
	d := den(t, rules.D20)
	do(t, d, "ann", Step{Verb: Engage})
	d.Dice = unlucky
	assert.Contains(t, do(t, d, "ann", Step{Verb: Surrender}), "will not have it")
	require.True(t, d.State.Fighting())
	d.Dice = lucky
	do(t, d, "ann", Step{Verb: Surrender})
	assert.Equal(t, []any{false, "yard", 0, 15}, []any{d.State.Fighting(), d.State["ann"].Location, d.State.Purse(d.State["ann"]), d.State.Purse(d.State["rat"])})
}

func TestARefusalIsWordedInTheWorldsLanguage(t *testing.T) {
	d := yard(t, rules.D20, lucky)
	d.Lang, d.State["gem"].Name = "ru", "самоцвет"
	assert.Equal(t, "У вас нет при себе: самоцвет.", refused(t, d, "ann", Step{Verb: Drop, Target: "gem"}))
	assert.Equal(t, "Вы ничего такого не знаете.", refused(t, d, "ann", Step{Verb: Examine, Target: "nettles"}), "what is hidden is not named")
}

func TestOffersPointToNoSecret(t *testing.T) {
	d := yard(t, rules.D20, lucky)
	offered := d.Offers(d.State["ann"])
	assert.Contains(t, offered, Step{Verb: Buy, Target: "odo", With: "potion"})
	assert.Contains(t, offered, Step{Verb: Order, Target: "bo", Order: Pick, With: "chest"})
	for _, step := range offered {
		assert.NotContains(t, d.Label(step).In("en"), "step.")
	}
	d.State["chest"].Tag(world.Trapped, false)
	d.State["rumour"].Trigger = &world.Trigger{On: world.Take, Source: "potion"}
	assert.Equal(t, offered, d.Offers(d.State["ann"]))
}

// Steps of any verb and any ids, legal or not, at the table and on a map.
func TestAStepEitherIsRefusedAndChangesNothingOrKeepsTheRules(t *testing.T) {
	for seed := range uint64(36) {
		random := rand.New(rand.NewPCG(seed, 1))
		d := yard(t, []string{rules.D20, rules.CoC7, rules.Freeform}[seed%3], &dice.Source{Seed: seed})
		if seed%2 == 1 {
			meadow(t, d)
		}
		for range 100 {
			ids := append(idsOf(d.State.All()), "", "", "", "", "nothing", "Fire Bolt")
			step := Step{Verb: Verbs()[random.IntN(len(Verbs()))], Target: ids[random.IntN(len(ids))], Amount: random.IntN(4) / 2 * random.IntN(20)}
			actor := d.State[[]string{"ann", "ann", "bo"}[random.IntN(3)]]
			if actor.Location != d.State["ann"].Location {
				continue
			}
			if random.IntN(3) == 0 {
				offers := append(d.Offers(actor), step)
				step = offers[random.IntN(len(offers))]
			} else if random.IntN(2) == 0 {
				step.With, step.Order = ids[random.IntN(len(ids))], Orders()[random.IntN(len(Orders()))]
			}
			if random.IntN(4) > 0 {
				huddle(d)
			}
			before, facts := d.State.Clone(), len(d.Facts)
			if _, err := d.Apply(actor, step); err != nil {
				require.Empty(t, world.Between(before, d.State), "%d %+v", seed, step)
				require.Len(t, d.Facts, facts)
				require.NotContains(t, err.Error(), "refusal.")
			}
			round(t, d)
			require.NoError(t, d.State.Validate(), "%d %+v", seed, step)
			coins := 0
			for _, e := range d.State {
				coins += e.Quantity() * count(e.Has(world.Money) && e.Location != "")
			}
			require.Equal(t, 55, coins, "%d %+v", seed, step)
		}
		for _, fact := range d.Facts {
			require.NotRegexp(t, `fact\.|\{`, fact.In("zh")+fact.To("ru", "ann"))
		}
	}
}

func TestAWayThatFoesHoldIsRefusedForThem(t *testing.T) {
	d := yard(t, rules.D20, lucky)
	home := d.State["ann"].Location
	do(t, d, "ann", Step{Verb: Go, Target: "den"})
	do(t, d, "ann", Step{Verb: Sneak, Target: "loft"})
	assert.Equal(t, "You would have to get past the foes at the Den first.", refused(t, d, "ann", Step{Verb: Go, Target: home}))
}
