package reader_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/enginetest"
	"talekeep/engine/pack"
	"talekeep/engine/pipeline"
	"talekeep/engine/reader"
	"talekeep/engine/trace"
	"talekeep/engine/world"
	"talekeep/inference"
)

// atTheInn returns the Words of a hero in the taproom.
func atTheInn(t *testing.T, model *enginetest.Model, text string) reader.Words {
	t.Helper()
	p, err := pack.Load("../testdata/inn", pack.Options{})
	require.NoError(t, err)
	require.Empty(t, p.Warnings)
	return reader.Words{
		Reader: readerIn(t, p, "en"), Text: text,
		Calls: &pipeline.Caller{Preset: pipeline.Quick, Lang: "en", Model: model, Narrator: model},
		Agent: &agent.Agent{Model: model, Log: &trace.Log{}, Measured: agent.NewCache("")},
	}
}

// readAs has the model list some calls, and take its second look as given.
func readAs(t *testing.T, look string, calls ...string) reader.Reading {
	t.Helper()
	reading, err := atTheInn(t, enginetest.Answers{enginetest.Reading: enginetest.Steps(calls...), enginetest.Look: look}.Model(), "some words").Read(t.Context())
	require.NoError(t, err)
	return reading
}

func verbsOf(steps []action.Step) (verbs []world.Verb) {
	for _, step := range steps {
		verbs = append(verbs, step.Verb)
	}
	return verbs
}

func TestTheGrammarOffersWhatIsInViewAndAWayOut(t *testing.T) {
	var offered []string
	_, err := atTheInn(t, &enginetest.Model{Script: func(_ string, r inference.Request) *inference.Response {
		offered = append(offered, enginetest.Offered(r)...)
		return nil
	}}, "I hum").Read(t.Context())
	require.NoError(t, err)

	assert.Subset(t, offered, []string{"go(Yard)", "take(Spoon)", "talk(Ned)", "attack(Ned)", "give(Map, Gus)", "use(Tonic)", "order(Mira, open(Chest))"})
	assert.Subset(t, offered, []string{"other()", "narrate_event()", reader.AsideCall, "go(UNLISTED)", "take(UNLISTED)", "talk(UNLISTED)", "give(UNLISTED, Ned)"})
	assert.Contains(t, offered, "lockpick(Gong)", "a step that is not legal is offered, so that its refusal can say why")
	assert.Contains(t, offered, "take(Opal)", "one line may open the chest and empty it")
	assert.NotRegexp(t, `Cellar|Wolf|Key|Deed`, strings.Join(offered, " "))
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(offered))), len(offered))
}

func TestCallsBecomeStepsInOrderOnceEachAndEndWithAMove(t *testing.T) {
	reading := readAs(t, "Yes", "take(Spoon)", "take(Spoon)", "summon(Dragon)", "give(Map, Ned)", "go(Yard)", "talk(Gus)")
	var labels []string
	for _, step := range reading.Steps {
		labels = append(labels, string(step.Verb)+" "+step.Target)
	}
	assert.Equal(t, []string{"take spoon", "give ned", "go yard"}, labels)
	assert.Nil(t, reading.Doubted)
	assert.False(t, reading.Weak)
}

func TestAMoveThatIsDroppedDoesNotTakeTheLaterStepsWithIt(t *testing.T) {
	assert.Equal(t, []world.Verb{action.Talk}, verbsOf(readAs(t, "No", "go(Yard)", "talk(Ned)").Steps))
}

func TestASmallContextGetsFewerExamples(t *testing.T) {
	examples := func(context int) int {
		return len(atTheInn(t, &enginetest.Model{Context: context}, "I hum").Prefix().History)
	}
	assert.Less(t, examples(2048), examples(4096))
	assert.Equal(t, examples(8192), examples(32768))
}

func TestAThingThatIsCalledByAnotherWordIsFoundIfTheSecondLookAgrees(t *testing.T) {
	read := func(meant, look string, calls ...string) (targets []string) {
		answers := enginetest.Answers{enginetest.Reading: enginetest.Steps(calls...), enginetest.Meant: meant, enginetest.Look: look}
		reading, err := atTheInn(t, answers.Model(), "some words").Read(t.Context())
		require.NoError(t, err)
		for _, step := range reading.Steps {
			targets = append(targets, step.Target+step.With)
		}
		return targets
	}
	assert.Equal(t, []string{"spoon"}, read("Spoon", "Yes", "take(UNLISTED)"))
	assert.Equal(t, []string{"nedmap"}, read("Map", "Yes", "give(UNLISTED, Ned)"))
	assert.Equal(t, []string{"chest", "chest"}, read("Chest", "Yes", "open(UNLISTED)", "take(UNLISTED)"))
	assert.Equal(t, []string{reader.Unlisted}, read("Spoon", "No", "take(UNLISTED)"))
	assert.Equal(t, []string{reader.Unlisted}, read("something else", "Yes", "take(UNLISTED)"))
	assert.Equal(t, []string{"ned"}, read("Ned", "Yes", "talk(UNLISTED)"), "words that name nobody are said to someone")
	assert.Equal(t, []string{reader.Unlisted}, read("Gong", "Yes", "examine(UNLISTED)"))
}

func TestPayingAMerchantAndTakingAWareIsAPurchase(t *testing.T) {
	p, err := pack.Load("../pack/starter/party", pack.Options{})
	require.NoError(t, err)
	w := atTheInn(t, enginetest.Answers{enginetest.Reading: enginetest.Steps("give(Gold, Tobin)", "take(Healing Potion)")}.Model(), "some words")
	w.Reader = readerIn(t, p, "en")
	reading, err := w.Read(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []world.Verb{action.Buy}, verbsOf(reading.Steps))
}

func TestTheSecondLookDropsAChangeAndLeavesTalkAlone(t *testing.T) {
	reading := readAs(t, "No", "talk(Ned)", "take(Spoon)", "attack(Ned)", "go(Yard)")
	assert.Equal(t, []world.Verb{action.Talk}, verbsOf(reading.Steps))
	assert.Equal(t, []world.Verb{action.Take, action.Attack, action.Go}, verbsOf(reading.Dropped))
	assert.Nil(t, reading.Doubted)
}

func TestOnlyACostlyStepInDoubtIsAskedAbout(t *testing.T) {
	for call, costly := range map[string]bool{
		"attack(Ned)": true, "shove(Mira)": true, "use(Tonic)": true, "give(Tonic, Ned)": true, "surrender()": true, "use(Gong)": true,
		"take(Spoon)": false, "go(Yard)": false, "give(Map, Ned)": false,
	} {
		assert.Equal(t, costly, readAs(t, enginetest.Unsure, call).Doubted != nil, call)
		assert.Len(t, readAs(t, "Yes", call).Steps, 1, call)
	}
}

func TestAModelThatFailsTheProbesHasEveryChangeAskedAboutButNoneThatWouldTellASecret(t *testing.T) {
	model := enginetest.Answers{enginetest.Reading: enginetest.Steps("talk(Ned)", "take(Opal)", "take(Spoon)"), enginetest.Look: "Yes"}.Model()
	model.Senseless = true
	reading, err := atTheInn(t, model, "some words").Read(t.Context())
	require.NoError(t, err)
	assert.True(t, reading.Weak)
	assert.Equal(t, []world.Verb{action.Talk}, verbsOf(reading.Steps))
	require.Equal(t, []world.Verb{action.Talk, action.Take}, verbsOf(reading.Doubted))
	assert.Equal(t, "spoon", reading.Doubted[1].Target)
}

func TestAModelIsProbedOnce(t *testing.T) {
	w := atTheInn(t, &enginetest.Model{}, "I take the spoon")
	probes := func() (n int) {
		w.Agent.Log = &trace.Log{}
		_, err := w.Read(t.Context())
		require.NoError(t, err)
		return len(slices.DeleteFunc(w.Agent.Log.Calls, func(call *trace.Call) bool { return !call.Measures }))
	}
	assert.Positive(t, probes())
	assert.Zero(t, probes())
}

func TestAnAnswerOutsideTheGrammarIsNoStep(t *testing.T) {
	for _, text := range []string{"", "attack(Ned)", `{"steps": "attack(Ned)"}`, `{"steps": ["attack(ned"]}`, enginetest.Steps(slices.Repeat([]string{"attack(Ned)"}, 50)...)} {
		reading, err := atTheInn(t, enginetest.Answers{enginetest.Reading: text}.Model(), "I hit Ned").Read(t.Context())
		require.NoError(t, err)
		assert.Empty(t, slices.Concat(reading.Steps, reading.Doubted), text)
	}
}

func TestTheModelSaysHowManyAndHowLong(t *testing.T) {
	for _, c := range []struct {
		words, call, answer string
		want                int
	}{
		{"I count out three coins for Ned", "give(Gold, Ned)", "3", 3},
		{"Ned gets 17 coins", "give(Gold, Ned)", "17", 17},
		{"Ned gets 500 coins", "give(Gold, Ned)", "500", 500},
		{"I drop the lot", "drop(Gold)", "20", 20},
		{"I hang about for an hour", "wait()", "60", 60},
		{"I turn in", "rest()", "night's sleep", 8},
		{"I take 3 spoons", "take(Spoon)", "3", 0},
	} {
		reading, err := atTheInn(t, enginetest.Answers{enginetest.Reading: enginetest.Steps(c.call), enginetest.Amount: c.answer}.Model(), c.words).Read(t.Context())
		require.NoError(t, err)
		require.Len(t, reading.Steps, 1, c.words)
		assert.Equal(t, c.want, reading.Steps[0].Amount, c.words)
	}
}

func TestWhatIsNoDeedMarksTheReading(t *testing.T) {
	assert.True(t, readAs(t, "Yes", "whisper(Ned)").Private)
	assert.True(t, readAs(t, "Yes", "secretly()", "take(Spoon)").Private)
	assert.True(t, readAs(t, "Yes", "promise(Ned)").Promise)
	assert.True(t, readAs(t, "Yes", "narrate_event()").Authors)
	assert.True(t, readAs(t, "Yes", reader.AsideCall).Aside)
	assert.False(t, readAs(t, "Yes", reader.AsideCall, "take(Spoon)").Aside, "a deed beside a remark takes its turn")
}

func TestTheNameOfWhatIsNotListedMustBeThePlayersOwnWord(t *testing.T) {
	for answer, want := range map[string]string{"old windmill.": "old windmill", "Secret Cellar": "", "": ""} {
		name, err := atTheInn(t, enginetest.Answers{enginetest.Naming: enginetest.Named(answer)}.Model(), "I walk to the old windmill").Name(t.Context(), true)
		require.NoError(t, err)
		assert.Equal(t, want, name)
	}
}

func TestACallOnEverythingIsAStepForEachThingThatIsInReach(t *testing.T) {
	targets := func(reading reader.Reading) (ids []string) {
		for _, step := range reading.Steps {
			ids = append(ids, step.Target)
		}
		return ids
	}
	assert.ElementsMatch(t, []string{"tonic", "gold"}, targets(readAs(t, "Yes", "drop(all but Map)")))
	assert.Equal(t, []string{"spoon"}, targets(readAs(t, "Yes", "take(all)")), "what a shut chest holds stays there")
	assert.Empty(t, readAs(t, "No", "drop(all)").Steps)
}

func TestOnlyASoundModelMakesAnAsideOfWordsByTheirKind(t *testing.T) {
	for _, senseless := range []bool{false, true} {
		model := enginetest.Answers{enginetest.Reading: enginetest.StepsOf(reader.AsideKind, "other()"), enginetest.Look: "Yes"}.Model()
		model.Senseless = senseless
		reading, err := atTheInn(t, model, "some words").Read(t.Context())
		require.NoError(t, err)
		assert.Equal(t, !senseless, reading.Aside)
	}
}

func TestADeedIsNoAside(t *testing.T) {
	model := enginetest.Answers{enginetest.Reading: enginetest.StepsOf("deed", reader.AsideCall)}.Model()
	reading, err := atTheInn(t, model, "I ask the mayor").Read(t.Context())
	require.NoError(t, err)
	assert.False(t, reading.Aside)
}

func TestWordsThatOnlySpellADeedDoNotHaveTheHeroDoIt(t *testing.T) {
	for _, c := range []struct {
		says, call, part string
		want             action.Step
	}{
		{"Mira, open the chest", "open(Chest)", "commanded", action.Step{Verb: action.Order, Target: "mira", Order: action.Open, With: "chest"}},
		{"Ned, drop the map", "drop(Map)", "commanded", action.Step{Verb: action.Talk, Target: "ned"}},
		{"Wolf, drop the map", "drop(Map)", "commanded", action.Step{Verb: action.Talk, Target: reader.Unlisted}},
		{"I take note of the spoon", "take(Spoon)", "noted", action.Step{Verb: action.Try}},
	} {
		for _, part := range []string{c.part, enginetest.Unsure} {
			model := enginetest.Answers{enginetest.Reading: enginetest.Steps(c.call), enginetest.Literal: part, enginetest.Meant: "something else"}.Model()
			reading, err := atTheInn(t, model, c.says).Read(t.Context())
			require.NoError(t, err)
			require.Len(t, reading.Steps, 1, c.says)
			if part == enginetest.Unsure {
				assert.Contains(t, c.call, reading.Steps[0].Verb, "in doubt, the words mean what they spell")
				continue
			}
			assert.Equal(t, c.want, reading.Steps[0], c.says)
			require.Len(t, reading.Dropped, 1)
			assert.Contains(t, c.call, reading.Dropped[0].Verb, "it is offered as a correction")
		}
	}
}

func TestACallForSomeoneUnnamedIsForThemOnlyIfTheWordsMeanThem(t *testing.T) {
	for meant, want := range map[string]world.Verb{"fits": action.Summon, "another": action.Talk} {
		answers := enginetest.Answers{enginetest.Reading: enginetest.Steps("call_for(Wolf)"), enginetest.Term: "beast: " + meant}
		words := atTheInn(t, answers.Model(), "I call the beast over")
		wolf := words.Draft.State["wolf"]
		wolf.Description = "A grey wolf."
		wolf.Tag(world.Hostile, false)
		words.Callable = []*world.Entity{wolf}
		reading, err := words.Read(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []world.Verb{want}, verbsOf(reading.Steps), meant)
	}
}

func TestACarriedThingThatTheStepsMissedIsAskedAbout(t *testing.T) {
	for said, want := range map[string]world.Verb{"leaves": action.Drop, "uses": action.Use, "neither": action.Examine} {
		answers := enginetest.Answers{enginetest.Reading: enginetest.Steps("examine(UNLISTED)"), enginetest.Carried: said}
		reading, err := atTheInn(t, answers.Model(), "I lay my map on the shrine").Read(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []world.Verb{want}, verbsOf(reading.Steps), said)
	}
}

func TestGoingAndSneakingToOnePlaceIsSneaking(t *testing.T) {
	assert.Equal(t, []world.Verb{action.Sneak}, verbsOf(readAs(t, "Yes", "go(Yard)", "sneak(Yard)").Steps))
}

func TestLaterDeedsJoinTheGistAndPlacesKeepTheirSigns(t *testing.T) {
	var asked string
	words := atTheInn(t, &enginetest.Model{Script: func(text string, r inference.Request) *inference.Response {
		asked += enginetest.Task(r)
		return enginetest.Answers{
			enginetest.Reading: `{"now": "takes it", "then": "leaves", "steps": ["take(Spoon)", "go(Yard)"]}`, enginetest.Look: "Yes",
		}.Script(text, r)
	}}, "the spoon is mine, says I to Ned, and forget the opal. Out!")
	words.Signs = map[string][]string{"yard": {"back"}}
	reading, err := words.Read(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "takes it, then leaves", reading.Gist)
	assert.Contains(t, asked, "Named: Spoon, Ned")
	assert.NotContains(t, asked, "Opal", "it lies in a shut chest")
	assert.Contains(t, asked, "Step: Go to the Yard (back)")
}

func TestANameThatWasWrongForOneDeedIsNotLookedAtEither(t *testing.T) {
	assert.Empty(t, readAs(t, "No", "take(Spoon)", "examine(Spoon)").Steps)
	assert.Equal(t, []world.Verb{action.Examine}, verbsOf(readAs(t, "No", "take(Spoon)", "examine(Gong)").Steps))
}

func TestTheOneNameThatTheWordsHaveMendsAStepWithNoQuestion(t *testing.T) {
	answers := enginetest.Answers{enginetest.Reading: enginetest.Steps("give(Map, UNLISTED)"), enginetest.Meant: "something else", enginetest.Look: "Yes"}
	reading, err := atTheInn(t, answers.Model(), "Gus can have it").Read(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []action.Step{{Verb: action.Give, Target: "gus", With: "map"}}, reading.Steps)
}

func TestALookAtWhatIsNotListedGoesOnlyToAThingThatTheWordsName(t *testing.T) {
	answers := enginetest.Answers{enginetest.Reading: enginetest.Steps("examine(UNLISTED)"), enginetest.Meant: "Gong"}
	for words, want := range map[string]string{"I study the rim of the gong": "gong", "I study the ceiling": reader.Unlisted} {
		reading, err := atTheInn(t, answers.Model(), words).Read(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []action.Step{{Verb: action.Examine, Target: want}}, reading.Steps)
	}
}

func TestARemarkInDoubtSetsNoNoteAndTakesNoTurn(t *testing.T) {
	aside, err := atTheInn(t, enginetest.Answers{"aside": enginetest.Unsure}.Model(), "hm?").Aside(t.Context())
	require.NoError(t, err)
	assert.Equal(t, reader.AsideRules, aside)
}
