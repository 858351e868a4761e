package turn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/enginetest"
	"talekeep/engine/enginetest/desktest"
	"talekeep/engine/pipeline"
	"talekeep/engine/rules"
	"talekeep/engine/world"
	"talekeep/inference"
)

// rolling plays words with new dice until the hero's roll of a check falls as wanted.
func rolling(t *testing.T, inn *desktest.Inn, check string, won bool, words string, calls ...string) *engine.Turn {
	t.Helper()
	inn.Answers[enginetest.Ruling] = check
	for range 40 {
		last := inn.Mean(words, calls...).Turn
		at := slices.IndexFunc(last.Rolls, func(roll rules.Roll) bool { return roll.Check == check })
		require.GreaterOrEqual(t, at, 0, words)
		if last.Rolls[at].Success == won {
			return last
		}
		inn.Type("/undo")
	}
	require.FailNow(t, "the dice never fell so")
	return nil
}

func TestTheJudgeSeesWhoIsThereAndWhatWasLastTold(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Mean("I say that I am the king", "talk(Ned)")
	asked := inn.Asked[enginetest.Ruling]
	for _, text := range []string{"Ned (innkeeper)", "Taproom", "You shake the rain off", "I say that I am the king"} {
		assert.Contains(t, asked[len(asked)-1], text)
	}
}

func TestTalkEarnsAClueOnlyOnTheModelsWord(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Answers[enginetest.Ruling], inn.Answers[enginetest.Earns] = "none", "No"
	inn.Mean("I ask Gus for the carter's tale of the cask", "talk(Gus)")
	assert.Empty(t, desktest.ViewOf(t, inn.Game).Clues)
	for template, prompts := range inn.Asked {
		assert.Equal(t, template == enginetest.Earns, strings.Contains(strings.Join(prompts, ""), "zebrawood"), template)
	}

	inn.Answers[enginetest.Earns] = "Yes"
	inn.Mean("I ask Ned what is new", "talk(Ned)")
	assert.Empty(t, desktest.ViewOf(t, inn.Game).Clues, "it is not Ned's to tell")
	assert.Contains(t, inn.Mean("So, what is new?", "talk(Gus)").Turn.Facts, "Gus says that the zebrawood cask is in the Cellar.")
}

func TestAWordInPassingStakesNothingOnARoll(t *testing.T) {
	for calls, rolls := range map[string]bool{"talk(Mrs Dunmore)": true, "talk(Mrs Dunmore)|go(Studio)": false} {
		answers := enginetest.Answers{enginetest.Ruling: "none", enginetest.Earns: "related", enginetest.Reading: enginetest.Steps(strings.Split(calls, "|")...)}
		g := desktest.Start(t, answers.Model(), engine.NewWorld{Pack: "one-too-many", Preset: pipeline.Quick})
		desktest.Act(t, g, "/talk dunmore")
		assert.Equal(t, rolls, len(desktest.Act(t, g, "A fine ring, that").Rolls) > 0, calls)
	}
}

func TestAFreeDeedEarnsAClueOnlyOnTheModelsWord(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Type("/go attic")
	inn.Answers[enginetest.Ruling] = "none"
	for _, earns := range []string{"No", "Yes"} {
		inn.Answers[enginetest.Earns] = earns
		inn.Mean("I stamp about", "other()")
		assert.Equal(t, earns == "Yes", slices.Contains(inn.Of("Ash").Inventory, "Key"))
	}
}

func TestMeddlingWithAThingFindsWhatALookAtItWould(t *testing.T) {
	for _, call := range []string{"other()", "take(UNLISTED)"} {
		inn := desktest.AtTheInn(t)
		inn.Type("/go attic")
		inn.Answers[enginetest.Ruling], inn.Answers[enginetest.Aim] = "none", "search"
		script := inn.Model.Script
		inn.Model.Script = func(prompt string, r inference.Request) *inference.Response {
			if enginetest.TemplateOf(r) == enginetest.Earns {
				return enginetest.Choosing(r, map[bool]string{true: "Yes", false: "No"}[strings.Contains(enginetest.Task(r), "Chalk")])
			}
			return script(prompt, r)
		}
		assert.NotContains(t, inn.Mean("I pull out whatever is there", call).Turn.Facts, "Chalk marks lie under the rug.", call)
		assert.Contains(t, inn.Mean("I pull out whatever the rug hides", call).Turn.Facts, "Chalk marks lie under the rug.", call)
	}
}

func TestAFreeDeedNeverEndsTheStory(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Answers[enginetest.Ruling], inn.Answers[enginetest.Earns] = "none", "Yes"
	assert.Empty(t, inn.Mean("I dance about near the gong", "other()").Turn.Ending)
	assert.Equal(t, "happy", inn.Mean("I strike the gong", "use(Gong)").Turn.Ending)
}

func TestACompanionMayRefuseAnOrder(t *testing.T) {
	inn := desktest.AtTheInn(t)
	for _, obeys := range []string{"No", enginetest.Unsure} {
		inn.Answers[enginetest.Obeys] = obeys
		last := inn.Mean("Mira, pinch that spoon", "order(Mira, take(Spoon))").Turn
		assert.Contains(t, inn.Asked[enginetest.Obeys][0], "Gentle and honest.")
		assert.NotEmpty(t, last.Facts)
		assert.Equal(t, obeys != "No", slices.Contains(inn.Of("Mira").Inventory, "Spoon"))
	}
}

func TestAWonRollAchievesWhatWasTriedAndNoMore(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Answers[enginetest.Sequel] = "gains"
	rolling(t, inn, "Persuasion", true, "I beg Ned for everything that he has", "talk(Ned)")
	assert.NotRegexp(t, `Ring|Deed`, inn.Asked[enginetest.Sequel][0], "what was not asked for by name may be a secret")
	assert.Len(t, inn.Of("Ned").Inventory, 2)

	rolling(t, inn, "Persuasion", false, "I beg Ned for the ring", "talk(Ned)")
	assert.Len(t, inn.Of("Ned").Inventory, 2)
	rolling(t, inn, "Persuasion", true, "I beg Ned for the ring", "talk(Ned)")
	assert.Contains(t, inn.Of("Ash").Inventory, "Ring")
}

func TestALostRollHasACostThatFits(t *testing.T) {
	inn := desktest.AtTheInn(t)
	whole := inn.Of("Ash").Stats["hp"]
	inn.Answers[enginetest.Sequel] = "hurt"
	rolling(t, inn, "Deception", false, "I say that I am the king", "talk(Ned)")
	rolling(t, inn, "Athletics", true, "I swing from the beam", "other()")
	assert.Equal(t, whole, inn.Of("Ash").Stats["hp"], "neither talk nor a success wounds")
	rolling(t, inn, "Athletics", false, "I swing from the beam", "other()")
	assert.Less(t, inn.Of("Ash").Stats["hp"], whole)

	inn.Answers[enginetest.Sequel] = "suspicious"
	rolling(t, inn, "Deception", false, "I say that I am the king", "talk(Ned)")
	assert.Contains(t, inn.Of("Ned").Tags, "suspicious")
}

func TestAWonRollCanEndAFight(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Type("/go yard")
	inn.Type("/attack wolf")
	require.True(t, desktest.ViewOf(t, inn.Game).Fighting)
	inn.Answers[enginetest.Sequel] = "truce"
	rolling(t, inn, "Animal Handling", true, "I soothe the beast", "talk(Wolf)")
	assert.False(t, desktest.ViewOf(t, inn.Game).Fighting)
	assert.NotContains(t, inn.Of("Wolf").Tags, world.Hostile)
}

func TestWordsThatMissTheirMarkAreToldAndNotRefused(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Answers[enginetest.Ruling] = "none"
	last := inn.Mean("I take cover", "dodge()").Turn
	assert.Empty(t, last.Facts)
	assert.Empty(t, last.Reading.Steps)
}

func TestALostRollStopsTheDeedsAfterItUnlessItWasOnlyALook(t *testing.T) {
	inn := desktest.AtTheInn(t)
	rolling(t, inn, "Deception", false, "I fob Ned off, and go up", "talk(Ned)", "go(Attic)")
	assert.Equal(t, "taproom", inn.Of("Ash").Location)
	rolling(t, inn, "Investigation", false, "I study the gong, and go up", "examine(Gong)", "go(Attic)")
	assert.Equal(t, "attic", inn.Of("Ash").Location)
	assert.Contains(t, strings.Join(inn.Asked["doubt_result"], ""), "Tried: Examine the Gong.")
}
