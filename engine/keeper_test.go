package engine_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/enginetest"
	"talekeep/engine/rules"
	"talekeep/engine/turn"
	"talekeep/inference"
)

// failedCheck rolls until a check fails without a fumble.
func failedCheck(t *testing.T, g *engine.Game, skill string) rules.Roll {
	t.Helper()
	for range 50 {
		if roll := act(t, g, "/check "+skill).Rolls[0]; roll.Outcome == "failure" && roll.Result-roll.Target <= 30 {
			return roll
		}
		act(t, g, "/undo")
	}
	require.FailNow(t, "the check never failed")
	return rules.Roll{}
}

func refused(t *testing.T, g *engine.Game, line, reason string) {
	t.Helper()
	before := stateText(t, g)
	_, err := g.Do(t.Context(), line, nil)
	require.ErrorIs(t, err, engine.ErrInvalid, line)
	assert.ErrorContains(t, err, reason, line)
	assert.Equal(t, before, stateText(t, g))
}

func TestCommandsThatTheRulesForbidSayWhy(t *testing.T) {
	g := start(t, &enginetest.Model{}, engine.NewWorld{Pack: mystery, Preset: turn.Quick})
	refused(t, g, "/check Spot Hiden", "did you mean Spot Hidden")
	refused(t, g, "/check Listen 15", "regular")
	refused(t, g, "/push", "there was none")
	refused(t, g, "/luck none", "how many points")
	refused(t, g, "/dance", "/help")
	refused(t, g, "/ask how do I dodge?", "rulebook")

	failedCheck(t, g, "Jump")
	assert.True(t, act(t, g, "/push").Rolls[0].Pushed)
	refused(t, g, "/push", "")
	refused(t, g, "/luck 5", "")

	d20 := start(t, &enginetest.Model{}, engine.NewWorld{Pack: dungeon, Preset: turn.Quick})
	assert.Equal(t, 12, act(t, d20, "/check athletics DC 12").Rolls[0].Target)
	refused(t, d20, "/push", "Call of Cthulhu only")
}

func TestLuckBuysASuccessPointForPoint(t *testing.T) {
	g := start(t, &enginetest.Model{}, engine.NewWorld{Pack: mystery, Preset: turn.Quick})
	roll := failedCheck(t, g, "Jump")
	luck, cost := viewOf(t, g).Player.Stats["luck"], roll.Result-roll.Target
	assert.True(t, act(t, g, "/luck "+strconv.Itoa(cost)).Rolls[0].Success)
	assert.Equal(t, luck-cost, viewOf(t, g).Player.Stats["luck"])
}

func TestAFightRunsRoundByRoundToItsEnd(t *testing.T) {
	g := start(t, &enginetest.Model{}, engine.NewWorld{Pack: dungeon, Preset: turn.Quick})
	act(t, g, "I go to the Mess Hall")
	var facts []string
	for round := 0; round == 0 || viewOf(t, g).Fighting; round++ {
		require.Less(t, round, 20)
		facts = append(facts, act(t, g, "I attack the rats").Facts...)
	}
	assert.Contains(t, facts, "You have won the fight.")
	assert.Contains(t, act(t, g, "I go to the Pipe Gallery").Facts, "You arrive at the Pipe Gallery.")
}

func TestEnemiesAttackAPlayerWhoDawdles(t *testing.T) {
	g := start(t, &enginetest.Model{}, engine.NewWorld{Pack: dungeon, Preset: turn.Quick})
	last := act(t, g, "I go to the Mess Hall", "")
	assert.True(t, slices.ContainsFunc(last.Rolls, func(r rules.Roll) bool { return r.Check == "Initiative" }))
}

func TestANewCharacterCanBeRolledInEitherSystem(t *testing.T) {
	for _, ruleset := range []string{"coc7", "d20"} {
		for _, profession := range engine.Professions(ruleset)[:2] {
			view := viewOf(t, start(t, &enginetest.Model{}, engine.NewWorld{Ruleset: ruleset, Profession: profession, Player: "Ada"}))
			assert.Equal(t, "Ada", view.Player.Name)
			assert.Positive(t, view.Player.Stats["hp"])
			assert.NotEmpty(t, view.Inventory)
		}
	}
}

const millModule = `# The Quiet Mill

## Opening scene: The Mill Yard
Flour dust lies on the cobbles, and the wheel has stopped.
- Clue (Spot Hidden): under the trough lies a wet glove.
- NPC: Hanna (carter) — saw a light at midnight.

The well is slippery: a Climb roll is needed to go down it, or the fall does 1d4 damage.

## The Loft
> Dust hangs in the light.

Sacks stand in rows under the rafters, each tied with the same blue cord.

## Keeper's secrets
The miller swapped himself for a zebrawood automaton.
`

func millWorld(t *testing.T, model *enginetest.Model) *engine.Game {
	path := filepath.Join(t.TempDir(), "mill.md")
	require.NoError(t, os.WriteFile(path, []byte(millModule), 0o600))
	reader, director := enginetest.Reader(`Is "The (Mill Yard|Loft)" the name => yes`, `Yard.*Present: => Hanna`, `"Hanna": => person`, `roll in an.*trough => hidden`), model.Script
	model.Script = func(prompt string, r inference.Request) *inference.Response {
		return cmp.Or(reader(prompt, r), director(prompt, r))
	}
	return start(t, model, engine.NewWorld{Module: path, Ruleset: "coc7"})
}

// calling scripts a Director that calls the named tool whenever it is on offer, and else finishes.
func calling(name string) *enginetest.Model {
	return &enginetest.Model{Script: func(_ string, r inference.Request) *inference.Response {
		if len(r.Tools) == 0 {
			return nil
		}
		call := &inference.Call{Name: "finish", Args: map[string]string{}}
		for _, tool := range r.Tools {
			for _, param := range tool.Params {
				if tool.Name == name {
					call.Name, call.Args[param.Name] = name, append(param.Options, "word")[0]
				}
			}
		}
		return &inference.Response{Call: call}
	}}
}

func TestTheDirectorCannotRollOneCheckTwice(t *testing.T) {
	g := millWorld(t, calling("check"))
	for range 5 {
		climbs := slices.DeleteFunc(act(t, g, "I go down the slippery well").Rolls, func(r rules.Roll) bool { return r.Check != "Climb" })
		assert.Len(t, climbs, 1)
		act(t, g, "/undo")
	}
}

func TestADirectorThatCallsWhatIsNotOnOfferIsRefusedAndTheTurnGoesOn(t *testing.T) {
	g := millWorld(t, &enginetest.Model{Script: func(_ string, r inference.Request) *inference.Response {
		if len(r.Tools) > 0 {
			return &inference.Response{Call: &inference.Call{Name: "damage", Args: map[string]string{"dice": "100d6"}}}
		}
		return nil
	}})
	hp := viewOf(t, g).Player.Stats["hp"]
	assert.NotEmpty(t, act(t, g, "I wait").Narration)
	assert.Equal(t, hp, viewOf(t, g).Player.Stats["hp"])
	refusals := 0
	for _, call := range lastCalls(t, g) {
		if strings.HasPrefix(call.Reason, "Refused: damage is not on offer") {
			refusals++
		}
	}
	assert.Equal(t, 4, refusals)
}
