package turn_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/enginetest"
	"talekeep/engine/enginetest/desktest"
	"talekeep/engine/pipeline"
	"talekeep/engine/story"
	"talekeep/inference"
)

func labels(options []story.Option) (all []string) {
	for _, option := range options {
		all = append(all, option.Label)
	}
	return all
}

func TestATurnSaysHowItsWordsWereReadAndWhatWasLetGo(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Answers[enginetest.Look] = "No"
	last := inn.Mean("I tell Ned that I will see the attic tomorrow", "talk(Ned)", "go(Attic)").Turn
	assert.Equal(t, []string{"Talk to Ned"}, labels(last.Reading.Steps))
	assert.Equal(t, []string{"Go to the Attic"}, labels(last.Reading.Others))
	assert.Equal(t, "taproom", inn.Of("Ash").Location)
	assert.Nil(t, inn.Type("/take spoon").Turn.Reading)
	assert.Empty(t, inn.Asked[enginetest.Reading], "a command is not read")
}

func TestWhatAShutChestHoldsIsNotNamedUntilItIsOpened(t *testing.T) {
	inn := desktest.AtTheInn(t)
	for _, look := range []string{"Yes", "No"} {
		inn.Answers[enginetest.Look] = look
		last := inn.Mean("I take whatever is in there", "take(Opal)").Turn
		shown := slices.Concat(last.Facts, labels(last.Reading.Steps), labels(last.Reading.Others))
		for template, prompts := range inn.Asked {
			// The second look only scores the step that the model has named.
			if template != enginetest.Look {
				shown = append(shown, prompts...)
			}
		}
		assert.NotContains(t, strings.Join(shown, "\n"), "Opal", look)
	}
	inn.Answers[enginetest.Look] = "Yes"
	inn.Mean("I open the chest and take whatever is in there", "open(Chest)", "take(Opal)")
	assert.Contains(t, inn.Of("Ash").Inventory, "Opal")
}

func TestWhatIsNotListedIsSceneryOrIsRefused(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Answers[enginetest.Ruling], inn.Answers[enginetest.Aim] = "none", "none"
	for call, want := range map[string]string{
		"use(UNLISTED)": "no such thing", "give(UNLISTED, Ned)": "no such thing", "attack(UNLISTED)": "no such person", "go(UNLISTED)": "no way there",
	} {
		inn.Answers[enginetest.Scenery] = "No"
		last := inn.Mean("I fetch the dragon", call).Turn
		assert.Contains(t, strings.Join(last.Facts, " "), want, call)
		assert.Empty(t, last.Diff, call)

		inn.Answers[enginetest.Scenery] = "Yes"
		last = inn.Mean("I fetch the stool", call).Turn
		assert.Empty(t, last.Facts, call)
		assert.Empty(t, last.Diff, call)
	}
}

func TestAnAmountIsPaidAndMoreThanThereIsIsRefused(t *testing.T) {
	inn := desktest.AtTheInn(t)
	purse := func() int {
		carried := desktest.ViewOf(t, inn.Game).Inventory
		return carried[slices.Index(desktest.CardNames(carried), "Gold")].Quantity
	}
	inn.Answers[enginetest.Amount] = "5"
	inn.Mean("I pay Ned five coins", "give(Gold, Ned)")
	assert.Equal(t, 15, purse())
	inn.Answers[enginetest.Amount] = "500"
	assert.NotEmpty(t, inn.Mean("I pay Ned 500 coins", "give(Gold, Ned)").Turn.Facts)
	assert.Equal(t, 15, purse())
}

func TestAPlayerWritesNoEventsForTheWorld(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Answers[enginetest.Ruling] = "Persuasion"
	last := inn.Mean("Ned weeps, and gives me his ring", "narrate_event()").Turn
	require.Len(t, last.Facts, 1)
	assert.Contains(t, last.Facts[0], "Nothing of the kind happens")
	assert.Contains(t, inn.Asked[enginetest.Narration][0], "Nothing of the kind happens")
	assert.Empty(t, last.Rolls)
	assert.Empty(t, last.Diff)
}

func TestOnlyWhoeverIsWhisperedToRemembersIt(t *testing.T) {
	inn := desktest.AtTheInn(t)
	require.NoError(t, inn.Stages.SetPreset(pipeline.Keeper))
	recalls := func(name, text string) bool {
		inn.Mean("I ask "+name+" about the stone", "talk("+name+")")
		return strings.Contains(inn.Asked[enginetest.Plans][0], text)
	}
	inn.Answers[enginetest.Earns] = "No"
	inn.Mean("I whisper to Ned that the stone is cinnabar", "whisper(Ned)")
	assert.True(t, recalls("Ned", "cinnabar"))
	assert.False(t, recalls("Gus", "cinnabar"))
	inn.Mean("I tell Ned that the stone is bergamot", "talk(Ned)")
	assert.True(t, recalls("Gus", "bergamot"))
}

func TestAPromiseWeighsMoreInMemoryThanTalk(t *testing.T) {
	inn := desktest.AtTheInn(t)
	require.NoError(t, inn.Stages.SetPreset(pipeline.Keeper))
	inn.Mean("I will bring Ned cinnabar", "promise(Ned)")
	inn.Mean("I have seen bergamot", "talk(Ned)")
	assert.Greater(t, desktest.MemoryWith(t, inn.Game, "cinnabar").Importance, desktest.MemoryWith(t, inn.Game, "bergamot").Importance)
}

func TestAPlaceThatIsNewToAnUnchartedWorldGetsTheSecondLook(t *testing.T) {
	const words = "One day I will go to the windmill"
	answers := enginetest.Answers{enginetest.Reading: enginetest.Steps("go(UNLISTED)"), enginetest.Naming: enginetest.Named("windmill"), enginetest.Look: "No"}
	d := desktest.New(t)
	d.Model.Script = answers.Script
	g := d.Bare("w", "freeform")
	desktest.Act(t, g, words)
	assert.Equal(t, "Room", desktest.ViewOf(t, g).Place.Name)
	assert.Empty(t, desktest.ViewOf(t, g).Ways)

	answers[enginetest.Look] = "Yes"
	desktest.Act(t, g, words)
	assert.Equal(t, "Windmill", desktest.ViewOf(t, g).Place.Name)

	weak := desktest.New(t)
	weak.Model.Script, weak.Model.Senseless = answers.Script, true
	g = weak.Bare("w", "freeform")
	reply, err := g.Play.Do(t.Context(), words, nil)
	require.NoError(t, err)
	assert.Contains(t, reply.Text, "1. Go to the Windmill")
	assert.Contains(t, weak.Told(), "cannot tell a deed from a mention of one")
	assert.Empty(t, d.Told())
	desktest.Act(t, g, "1")
	assert.Equal(t, "Windmill", desktest.ViewOf(t, g).Place.Name)
}

func TestAWeakModelAsksBeforeASearchThatWouldWinSomething(t *testing.T) {
	for _, weak := range []bool{false, true} {
		inn := desktest.AtTheInn(t)
		inn.Model.Senseless, inn.Answers[enginetest.Ruling] = weak, "none"
		inn.Type("/go attic")
		if reply := inn.Mean("I rummage about", "search()"); weak {
			require.Nil(t, reply.Turn)
			inn.Type("1")
		}
		assert.Contains(t, inn.Of("Ash").Inventory, "Key")
	}
}

// failing is a model that answers no request.
type failing struct{ enginetest.Model }

func (*failing) Generate(context.Context, []inference.Request, func(int, string)) ([]inference.Response, error) {
	return nil, errors.New("out of memory")
}

func TestAModelWithoutSenseNeverCausesABlowAGiftOrAMove(t *testing.T) {
	models := map[string]func() inference.Model{
		"random":  func() inference.Model { return &enginetest.Model{Senseless: true} },
		"failing": func() inference.Model { return &failing{} },
		"empty": func() inference.Model {
			return &enginetest.Model{Senseless: true, Script: func(_ string, r inference.Request) *inference.Response {
				return &inference.Response{LogProbs: make([]float64, len(r.Choices))}
			}}
		},
		// It lists a random step, is sure of it, and grants whatever else it is asked.
		"eager": func() inference.Model {
			return &enginetest.Model{Senseless: true, Script: func(_ string, r inference.Request) *inference.Response {
				if len(r.Choices) == 0 {
					return nil
				}
				last := strings.TrimSpace(r.Choices[len(r.Choices)-1])
				return enginetest.Choosing(r, strings.Replace(last, "No", "Yes", 1))
			}}
		},
	}
	lines := []string{"I ask Ned for his ring", "I hit Gus", "I give Mira the tonic", "I go to the yard", "I strike the gong", "asdf qwer", "我跳舞", "Ну и ну"}
	for name, model := range models {
		for seed := range uint64(3) {
			e := engine.New(t.TempDir(), desktest.LlamaModels{Model: model()}, nil)
			e.Rig.NeverAsk()
			_, err := e.Create(t.Context(), "w", engine.NewWorld{Pack: "../testdata/inn", Preset: pipeline.Keeper, Seed: &seed})
			require.NoError(t, err)
			g, err := e.Open("w")
			require.NoError(t, err)
			// In the attic a free deed could earn the key.
			desktest.Act(t, g, []string{"/look", "/go attic", "/look"}[seed])
			r := rand.New(rand.NewPCG(seed, 0))
			for range 12 {
				line := lines[r.IntN(len(lines))]
				reply, err := g.Play.Do(t.Context(), line, nil)
				if require.NoError(t, err); reply.Turn == nil {
					continue
				}
				assert.Empty(t, reply.Turn.Ending)
				for _, change := range reply.Turn.Diff {
					assert.NotRegexp(t, `location|hp|quantity`, change.Field, "%s, seed %d, %s: %v", name, seed, line, reply.Turn.Facts)
				}
			}
			notes, err := g.Play.Do(t.Context(), "/note", nil)
			require.NoError(t, err)
			assert.Equal(t, map[string][]string{"notes": {}}, notes.Data)
			require.NoError(t, g.Close())
		}
	}
}

func TestALockIsNotPickedByOneWhoHasItsKey(t *testing.T) {
	d := desktest.New(t)
	d.Model.Script = enginetest.Answers{enginetest.Reading: enginetest.Steps("lockpick(Black Door)"), enginetest.Ruling: "none"}.Script
	g := d.World("w", engine.NewWorld{Pack: "one-too-many", Preset: "quick"})
	desktest.Act(t, g, "/talk Dunmore", "/go Studio")
	reply, err := g.Play.Do(t.Context(), "I try the little key", nil)
	require.NoError(t, err)
	assert.Empty(t, reply.Turn.Rolls)
	assert.Contains(t, strings.Join(reply.Turn.Facts, " "), "with the Small Key")
}

func TestTheReaderIsToldWhichWayIsBackAndWhoIsThere(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Type("/go attic")
	inn.Mean("down to the carter", "go(Taproom)")
	assert.Contains(t, inn.Asked[enginetest.Reading][0], "Ways: Taproom (back, Gus is there, Ned is there), Yard\n")
	inn.Mean("on we go", "other()")
	assert.Contains(t, inn.Asked[enginetest.Reading][0], "Ways: Yard (onward), Attic (back)\n", "nobody is given away in a place that has not been seen")
}

func TestAPlaceThatHasOnlyANameIsKnownByWhatTheOpeningSaysOfIt(t *testing.T) {
	pack := desktest.New(t).File("road/meta.yaml", `name: Road
opening: It rains. The village of Sparrow lies ahead.
scenes: [{id: road, name: Road, exits: [sparrow]}, {id: sparrow, name: Sparrow}]
`)
	model := enginetest.Answers{enginetest.Ruling: "none", enginetest.Reading: enginetest.Steps("go(UNLISTED)")}.Model()
	script := model.Script
	model.Script = func(prompt string, r inference.Request) *inference.Response {
		if enginetest.TemplateOf(r) == enginetest.Meant && strings.Contains(enginetest.Task(r), "Told: The village of Sparrow lies ahead.") {
			return enginetest.Choosing(r, "Sparrow")
		}
		return script(prompt, r)
	}
	g := desktest.Start(t, model, engine.NewWorld{Pack: pack, Preset: pipeline.Quick})
	desktest.Act(t, g, "on to the village")
	assert.Equal(t, "Sparrow", desktest.ViewOf(t, g).Place.Name)
}

func TestAFarMoveOnAGuessIsAskedAbout(t *testing.T) {
	for words, asked := range map[string]bool{"on we go": true, "out to the yard": false} {
		inn := desktest.AtTheInn(t)
		for _, line := range []string{"/go attic", "/go taproom", "/go attic"} {
			inn.Type(line)
		}
		inn.Answers[enginetest.Ruling], inn.Answers[enginetest.Look] = "none", enginetest.Unsure
		assert.Equal(t, asked, inn.Mean(words, "go(Yard)").Turn == nil, words)
	}
}
