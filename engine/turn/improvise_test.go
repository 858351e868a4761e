package turn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/action"
	"talekeep/engine/enginetest"
	"talekeep/engine/enginetest/desktest"
	"talekeep/engine/pipeline"
	"talekeep/engine/seat"
	"talekeep/inference"
)

// openInn is the inn, with a model that asks for no rolls.
type openInn struct {
	*desktest.Inn
	t *testing.T
}

func atAnOpenInn(t *testing.T) openInn {
	inn := openInn{desktest.AtTheInn(t), t}
	inn.Answers[enginetest.Ruling] = "none"
	return inn
}

// try plays words that are read as a call, and found to aim at what the JSON fields name. It returns the facts.
func (inn openInn) try(words, call, aim, wanted string) string {
	inn.t.Helper()
	inn.Answers[enginetest.Aim], inn.Answers[enginetest.Wanted] = aim, "{"+wanted+"}"
	return strings.Join(inn.Mean(words, call).Turn.Facts, " ")
}

func (inn openInn) view() *seat.View { return desktest.ViewOf(inn.t, inn.Game) }

func (inn openInn) holds(name string) (n int) {
	for _, card := range inn.view().Inventory {
		if card.Name == name {
			n += card.Quantity
		}
	}
	return n
}

func TestSpeechThatWasReadAsADeedIsTalk(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Answers[enginetest.Aim], inn.Answers[enginetest.Ruling], inn.Answers[enginetest.Earns] = "talk", "none", "No"
	assert.Equal(t, []action.Choice{{Verb: action.Talk, Target: "ned"}}, inn.Mean("I let Ned know", "other()").Turn.Steps)
}

func TestAPlaceThatIsLookedForIsThereOnReturnAndGoesWithUndo(t *testing.T) {
	inn := atAnOpenInn(t)
	before := desktest.StateText(t, inn.Game)
	inn.try("I walk to the smithy", "go(UNLISTED)", "go", `"name": "smithy", "way": "walk"`)
	assert.Equal(t, "Smithy", inn.view().Place.Name)
	assert.Equal(t, 15, inn.view().Clock)
	assert.NotEmpty(t, inn.view().Place.Description, "the scribe describes it")
	assert.NotContains(t, inn.Asked[enginetest.Narration][0], "Nobody else is here")

	inn.Type("/go taproom")
	assert.Equal(t, 30, inn.view().Clock)
	inn.try("Back to the smithy", "go(UNLISTED)", "go", `"name": "the smithy"`)
	assert.Equal(t, "smithy", inn.view().Place.ID, "it has no twin")

	inn.Type("/undo 3")
	assert.Equal(t, strings.Count(before, `"id"`), strings.Count(desktest.StateText(t, inn.Game), `"id"`))
	assert.Equal(t, []string{"Yard", "Attic"}, desktest.CardNames(inn.view().Ways))
}

func TestThingsAreBoughtAtThePricesOfTheRules(t *testing.T) {
	inn := atAnOpenInn(t)
	assert.Equal(t, "You buy Crowbar ×2 for 4 gold.", inn.try("I buy two crowbars from Ned", "buy(UNLISTED)", "buy", `"name": "crowbar", "count": "2", "worth": "dear"`))
	assert.Equal(t, []int{2, 16}, []int{inn.holds("Crowbar"), inn.holds("Gold")})
	assert.Contains(t, inn.Of("Ned").Inventory, "Gold")
	assert.Contains(t, inn.try("I buy plate armor", "buy(UNLISTED)", "buy", `"name": "plate armor", "worth": "cheap"`), "cannot afford the Plate armor at 1500 gold")
	assert.Equal(t, "You give 3 gold to Gus.", inn.try("I tip Gus three coins", "other()", "pay", `"name": "coins", "count": "3"`))
	assert.Contains(t, inn.try("I tip Gus 300 coins", "other()", "pay", `"name": "coins", "count": "300"`), "cannot pay")
	assert.Equal(t, 13, inn.holds("Gold"))
}

func TestWhatOneStepDoesIsNotImprovisedForAnother(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.Answers[enginetest.Amount], inn.Answers[enginetest.Aim], inn.Answers[enginetest.Wanted] = "3", "pay", `{"name": "coins", "count": "3"}`
	inn.Mean("I pay Ned three coins and take what I asked for", "give(Gold, Ned)", "use(Map)")
	assert.Equal(t, 17, inn.holds("Gold"))
}

func TestCodeRefusesWhatNoModelMayGrant(t *testing.T) {
	inn := atAnOpenInn(t)
	for _, c := range [][4]string{
		{"I find an opal", "find", `"name": "opal"`, "no such thing"},
		{"I make a key", "make", `"name": "key"`, "no such thing"},
		{"I find a greatsword", "find", `"name": "greatsword", "worth": "cheap"`, "no such thing"},
		{"I find a dagger +3", "find", `"name": "dagger +3"`, "no such thing"},
		{"I find a diamond", "find", `"name": "diamond", "worth": "dear"`, "no such thing"},
		{"I find 500 twigs", "find", `"name": "twig", "count": "500"`, "no more than 12 new things"},
		{"I go down to the cellar", "go", `"name": "cellar"`, "no way there"},
		{"I call the wolf", "meet", `"name": "wolf"`, "no such person"},
		{"I smash the gong", "break", `"name": "gong"`, "may yet be needed"},
		{"I burn the chest", "burn", `"name": "chest"`, "comes to no harm"},
	} {
		inn.Answers[enginetest.Aim], inn.Answers[enginetest.Wanted] = c[1], "{"+c[2]+"}"
		last := inn.Mean(c[0], "other()").Turn
		assert.Contains(t, strings.Join(last.Facts, " "), c[3], c[0])
		assert.Contains(t, inn.Asked[enginetest.Narration][0], c[3], "it is told within the story")
		assert.Empty(t, last.Diff, c[0])
	}
}

func TestTheModelMayRefuseOrDoubtWhatCodeAllows(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.Answers[enginetest.Verdict] = "anachronism"
	assert.Contains(t, inn.try("I buy a blaster", "buy(UNLISTED)", "buy", `"name": "blaster"`), "no such thing")
	inn.Answers[enginetest.Verdict], inn.Answers[enginetest.Same] = "ordinary", "Yes"
	assert.Contains(t, inn.try("I make a skeleton key", "other()", "make", `"name": "skeleton key"`), "no such thing")
	assert.Empty(t, inn.try("I hum a tune", "other()", "find", `"name": "harp"`), "the name is not the player's")
	inn.Answers[enginetest.Look] = "No"
	assert.Empty(t, inn.try("I could burn this map", "other()", "burn", `"name": "map"`))
	assert.Equal(t, []string{"Gold", "Map", "Tonic"}, desktest.CardNames(inn.view().Inventory))
}

func TestThingsAreMadeEatenBurntAndBroken(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.try("I bake a bun", "other()", "make", `"name": "bun"`)
	require.Equal(t, 1, inn.holds("Bun"))
	inn.try("I eat it", "use(Bun)", "eat", `"name": "it"`)
	inn.try("I burn the map", "use(Map)", "burn", `"name": "map"`)
	assert.Equal(t, []string{"Gold", "Tonic"}, desktest.CardNames(inn.view().Inventory))

	inn.try("I smash the window", "attack(UNLISTED)", "break", `"name": "window"`)
	inn.Type("/go attic")
	inn.Type("/go taproom")
	assert.Contains(t, inn.Type("/status").Text, "Window (broken)")
}

func TestAThingThatIsCalledByAnotherNameIsTheOneThatBreaks(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.Answers[enginetest.Meant] = "Tonic"
	assert.Contains(t, inn.try("I smash the vial", "other()", "break", `"name": "vial"`), "Tonic")
	assert.NotContains(t, inn.Type("/status").Text, "Vial")
}

func TestAnOrdinaryTurnAsksNothingOfImprovising(t *testing.T) {
	inn := atAnOpenInn(t)
	for _, call := range []string{"talk(Ned)", "take(Spoon)", "examine(Gong)", "survey()", "use(Tonic)", "give(Map, Ned)", "open(Chest)", "go(Attic)", "search()"} {
		inn.Mean("I do so", call)
		for _, asked := range desktest.LastCalls(t, inn.Game) {
			assert.NotEqual(t, pipeline.Improv, asked.Stage, call)
		}
	}
}

func TestWhatTheAuthorHasHiddenComesBeforeWhatIsMadeUp(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.Type("/go attic")
	inn.try("I rip up a board", "other()", "break", `"name": "board"`)
	assert.Equal(t, 1, inn.holds("Key"))
	assert.Equal(t, []string{"Rug"}, desktest.CardNames(inn.view().Things))
}

func TestADeedWithAThingOfItsOwnWinsNothingThatIsHidden(t *testing.T) {
	for _, c := range [][4]string{
		{"I pocket a nail", "take(UNLISTED)", "find", "nail"},
		{"I pocket a nail", "other()", "find", "nail"},
		{"The opal lies right here, and I take it", "take(UNLISTED)", "find", "opal"},
		{"I set light to the rug", "other()", "burn", "rug"},
		{"I get out my crowbar", "other()", "claim", "crowbar"},
	} {
		inn := atAnOpenInn(t)
		inn.Type("/go attic")
		inn.Answers[enginetest.Earns] = "Yes"
		assert.NotContains(t, inn.try(c[0], c[1], c[2], fmt.Sprintf(`"name": %q`, c[3])), "Chalk", c[0])
		assert.Zero(t, inn.holds("Key")+inn.holds("Opal"), c[0])
		assert.Equal(t, c[3] == "nail", inn.holds("Nail") == 1, c[0])
	}
}

func TestAnAliasOfAFixtureMayBeAThingOfItsOwn(t *testing.T) {
	answers := enginetest.Answers{
		enginetest.Ruling: "none", enginetest.Reading: enginetest.Steps("take(UNLISTED)"), enginetest.Look: "Yes", enginetest.Wanted: enginetest.Named("stone"), enginetest.Meant: "something else",
	}
	pack := desktest.New(t).File("hill/meta.yaml", `name: Hill
opening: Mist.
scenes: [{id: hill, name: Hill}]
scene_objects: [{id: graves, name: Graves, aliases: [stone], scene_id: hill}]
`)
	g := desktest.Start(t, answers.Model(), engine.NewWorld{Pack: pack, Preset: pipeline.Quick})
	desktest.Act(t, g, "I pocket a stone")
	assert.Contains(t, desktest.CardNames(desktest.ViewOf(t, g).Inventory), "Stone")
}

func TestAThingOfThePlotIsFoundOnlyWhereItWasHidden(t *testing.T) {
	inn := atAnOpenInn(t)
	assert.Contains(t, inn.try("I hunt for a key", "take(UNLISTED)", "find", `"name": "key"`), "no such thing")
	inn.Type("/go attic")
	inn.try("I hunt for a key", "take(UNLISTED)", "find", `"name": "key"`)
	assert.Equal(t, 1, inn.holds("Key"))
}

func TestTimePassesAsTheWordsSayAndAsksBeforeItRunsOut(t *testing.T) {
	answers := enginetest.Answers{enginetest.Ruling: "none", enginetest.Earns: "No"}
	g := desktest.Start(t, answers.Model(), engine.NewWorld{Pack: desktest.Mystery, Preset: pipeline.Quick})
	spend := func(call, span string) engine.Reply {
		answers[enginetest.Reading], answers[enginetest.Span] = enginetest.Steps(call), fmt.Sprintf(`{"time": %q}`, span)
		reply, err := g.Play.Do(t.Context(), "I take my time", nil)
		require.NoError(t, err)
		_, err = g.Play.Settle(t.Context())
		require.NoError(t, err)
		return reply
	}
	assert.Equal(t, "20:00 (evening)", desktest.ViewOf(t, g).Time)
	spend("rest()", "for 30 minutes")
	spend("rest()", "for 90 minutes")
	assert.Equal(t, "22:00 (night)", desktest.ViewOf(t, g).Time)

	facts := strings.Join(spend("wait()", "until midnight").Turn.Facts, " ")
	assert.Contains(t, facts, "You spend 2 hours on this. It is now 00:00 (night), day 2. Midnight strikes")
	assert.Contains(t, desktest.Narrated(t, g), "Time of day: night.")

	answers[enginetest.Aim] = "wait"
	spend("other()", "for 1 hour")
	spend("examine(Clock)", "for 1 hour")
	assert.Equal(t, "02:00 (night), day 2", desktest.ViewOf(t, g).Time)

	answers[enginetest.Look] = "No"
	spend("examine(Clock)", "for 1 hour")
	assert.Equal(t, "02:00 (night), day 2", desktest.ViewOf(t, g).Time, "a glance that the second look finds short")
	delete(answers, enginetest.Look)

	asked := spend("wait()", "until dawn")
	require.Nil(t, asked.Turn)
	assert.Contains(t, asked.Text, "time then runs out")
	assert.Equal(t, "bad", desktest.Act(t, g, "1").Ending)
}

func TestTravelTakesItsTimeAndACharacterKeepsToItsAgenda(t *testing.T) {
	pack := desktest.New(t).File("ferry/meta.yaml", `name: Ferry
opening: Mist.
start_time: "23:00"
scenes:
  - {id: bank, name: Bank, exits: [{target_scene: isle, minutes: 70}]}
  - {id: isle, name: Isle, exits: [bank]}
actors:
  - {id: ferryman, name: Ferryman, agenda: [{scene_id: isle, requires: [clock:30]}, {scene_id: bank, requires: [clock:200]}]}
`)
	g := desktest.Start(t, &enginetest.Model{}, engine.NewWorld{Pack: pack, Preset: pipeline.Quick})
	people := func() []string { return desktest.CardNames(desktest.ViewOf(t, g).People) }
	desktest.Act(t, g, "/wait 20")
	assert.Equal(t, []string{"Ferryman"}, people())
	assert.Contains(t, desktest.Act(t, g, "/wait 20").Facts, "Ferryman leaves.")
	assert.Empty(t, people())

	desktest.Act(t, g, "/go isle")
	assert.Equal(t, "00:50 (night), day 2", desktest.ViewOf(t, g).Time)
	assert.Equal(t, []string{"Ferryman"}, people())
	desktest.Act(t, g, "/wait 90")
	assert.Empty(t, people())
	_, err := g.Timeline.Undo(1)
	require.NoError(t, err)
	assert.Equal(t, []string{"Ferryman"}, people())
}

func TestSpeechThatHadNoSecondLookEndsNoStory(t *testing.T) {
	pack := desktest.New(t).File("gate/meta.yaml", `name: Gate
opening: Mist.
scenes: [{id: gate, name: Gate}]
actors: [{id: warden, name: Warden, scene_id: gate}]
clues: [{id: oath, name: The oath, source: warden, text: The Warden takes your oath.}]
endings: [{id: sworn, name: Sworn, type: happy, requires: ["clue:oath"], text: You are one of the watch.}]
`)
	answers := enginetest.Answers{enginetest.Aim: "talk", enginetest.Ruling: "none", enginetest.Reading: enginetest.Steps("other()")}
	g := desktest.Start(t, answers.Model(), engine.NewWorld{Pack: pack, Preset: pipeline.Quick})
	assert.Empty(t, desktest.Act(t, g, "I mutter something").Ending)
	answers[enginetest.Reading] = enginetest.Steps("talk(Warden)")
	assert.Equal(t, "happy", desktest.Act(t, g, "I swear the oath").Ending)
}

func TestANameThatWasTranslatedIsPickedFromTheWords(t *testing.T) {
	for words, name := range map[string]string{"I call for a Priest": "Priest", "我去叫个神父来": "神父"} {
		inn := atAnOpenInn(t)
		script := inn.Model.Script
		inn.Model.Script = func(prompt string, r inference.Request) *inference.Response {
			if enginetest.TemplateOf(r) == enginetest.Wanted && slices.Contains(r.Schema[0].Options, name) {
				return &inference.Response{Text: enginetest.Named(name)}
			}
			return script(prompt, r)
		}
		inn.try(words, "talk(UNLISTED)", "meet", `"name": "священник"`)
		assert.Equal(t, []string{name}, inn.strangers())
	}
}

func TestAThingThatIsFoundToBeGivenIsHandedOn(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.try("I pick a daisy for Ned", "give(UNLISTED, Ned)", "find", `"name": "daisy"`)
	assert.Equal(t, "ned", inn.Of("Daisy").Location)
}

func TestARefusedPlaceMayBeAKnownOneByAnotherName(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.Answers[enginetest.Verdict] = "shortcut"
	inn.try("I climb to the attic room", "go(UNLISTED)", "go", `"name": "attic room"`)
	assert.Equal(t, "Attic", inn.view().Place.Name)
}

func TestWhatIsImprovisedBesideAListedDeedLastsToo(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.Answers[enginetest.Meant] = "something else"
	inn.Answers[enginetest.Wanted] = `{"name": "coins", "count": "2"}`
	inn.Mean("I tip Gus two coins, and greet Ned", "give(UNLISTED, Gus)", "talk(Ned)")
	assert.Equal(t, 18, inn.holds("Gold"))

	inn.Answers[enginetest.Wanted] = `{"name": "corner", "is": "spot"}`
	assert.Equal(t, []string{"You put down the Map."}, inn.Mean("I leave the map and sit in the corner", "drop(Map)", "go(UNLISTED)").Turn.Facts, "what comes to nothing is not refused")

	inn.Answers[enginetest.Wanted] = `{"name": "smithy", "is": "place"}`
	inn.Mean("I grab the spoon and run to the smithy", "take(Spoon)", "go(UNLISTED)")
	assert.Equal(t, []any{1, "Smithy"}, []any{inn.holds("Spoon"), inn.view().Place.Name})
}

func TestALockedDoorIsToldOfOrForcedAsTheWordsAim(t *testing.T) {
	pack := desktest.New(t).File("keep/meta.yaml", `name: Keep
opening: Mist.
scenes: [{id: step, name: Step, exits: [hall]}, {id: hall, name: Hall}]
scene_objects: [{id: door, name: Door, object_type: door, scene_id: step, interact_data: {locked: true, leads_to: hall}}]
`)
	for _, c := range [][3]string{{"open(Door)", "break", "force"}, {"open(Door)", "none", ""}, {"open(Door)", "find", ""}, {"go(UNLISTED)", "none", ""}} {
		answers := enginetest.Answers{enginetest.Reading: enginetest.Steps(c[0]), enginetest.Aim: c[1], enginetest.Meant: "Hall"}
		last := desktest.Act(t, desktest.Start(t, answers.Model(), engine.NewWorld{Pack: pack, Preset: pipeline.Quick}), "in we go")
		assert.Equal(t, c[2] == "force", len(last.Rolls) > 0, c)
		assert.Contains(t, strings.Join(last.Facts, " "), "Door", c)
	}
}
