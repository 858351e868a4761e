package prepare_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/action"
	"talekeep/engine/atlas"
	"talekeep/engine/author"
	"talekeep/engine/enginetest/desktest"
	"talekeep/engine/party"
	"talekeep/engine/seat"
	"talekeep/engine/story"
	"talekeep/engine/world"
	"talekeep/inference"
)

const tide = "The sea has gone out and not come back."

func isInventing(r inference.Request) bool {
	return slices.ContainsFunc(r.Schema, func(f inference.Field) bool {
		return f.Name == "place_look" || f.Name == "refuge_name" || f.Name == "place_name" || f.Name == "description"
	})
}

// inventor has a desk's model fill each blank of an adventure by a function, and returns the prompts that it is given.
func inventor(d *desktest.Desk, write func(field string, call int) string) *[]string {
	var asked []string
	d.Model.Script = func(prompt string, r inference.Request) *inference.Response {
		if !isInventing(r) {
			return nil
		}
		// A call that gave way to a turn is made again.
		asked = slices.Compact(append(asked, prompt))
		answer := map[string]string{}
		for _, field := range r.Schema {
			answer[field.Name] = write(field.Name, len(asked))
		}
		text, _ := json.Marshal(answer)
		return &inference.Response{Text: string(text)}
	}
	return &asked
}

// labelled answers with the name of the blank and the number of the call, as in "Placelook3".
func labelled(field string, call int) string {
	return fmt.Sprint(strings.ToUpper(field[:1]), strings.ReplaceAll(strings.TrimSuffix(field[1:], "_name"), "_", ""), call)
}

func stateOf(t testing.TB, g *engine.Game) world.State {
	t.Helper()
	all, err := g.Debug.State()
	require.NoError(t, err)
	state := world.State{}
	for _, e := range all.Entities {
		state[e.ID] = e.Entity
	}
	return state
}

func step(t testing.TB, g *engine.Game, verb world.Verb, target string) *story.Record {
	t.Helper()
	record, err := g.Play.Choose(t.Context(), action.Choice{Verb: verb, Target: target}, nil)
	require.NoError(t, err, "%s %s", verb, target)
	return record
}

// walkToEnding knows only what the screen shows: it examines each thing, takes the newest way on, and at the trail's end uses what it has found.
func walkToEnding(t testing.TB, g *engine.Game) *story.Record {
	t.Helper()
	owned, seen := desktest.ViewOf(t, g).Inventory, map[string]bool{}
	for _, node := range atlasOf(t, g).Nodes {
		seen[node.ID] = node.Mark != "unvisited"
	}
	for range 12 {
		for _, thing := range desktest.ViewOf(t, g).Things {
			step(t, g, action.Examine, thing.ID)
		}
		view := desktest.ViewOf(t, g)
		seen[view.Place.ID] = true
		if at := slices.IndexFunc(view.Ways, func(way seat.Card) bool { return !seen[way.ID] }); at >= 0 {
			step(t, g, action.Go, view.Ways[at].ID)
			continue
		}
		found := slices.IndexFunc(view.Inventory, func(item seat.Card) bool {
			return !slices.ContainsFunc(owned, func(own seat.Card) bool { return own.ID == item.ID })
		})
		require.GreaterOrEqual(t, found, 0, "the trail ends at %s with nothing found", view.Place.ID)
		return step(t, g, action.Use, view.Inventory[found].ID)
	}
	require.FailNow(t, "the trail has no end")
	return nil
}

func atlasOf(t testing.TB, g *engine.Game) atlas.Graph {
	t.Helper()
	known, err := g.Seat.Atlas()
	require.NoError(t, err)
	return known
}

func begun(t testing.TB, d *desktest.Desk, name string, o engine.NewWorld) *engine.Game {
	t.Helper()
	o.Preset = "quick"
	_, err := d.Create(t.Context(), name, o)
	require.NoError(t, err)
	g := d.OpenGame(name)
	_, err = g.Play.Begin(t.Context(), nil)
	require.NoError(t, err)
	return g
}

func TestWhateverTheModelAnswersAWalkReachesTheEnding(t *testing.T) {
	junk := []string{"", " ", "Same", "Same", "same.", "{{user}}", "a:b, c", "\x00\x1b[2J", "12", "潮水", "Старый маяк", strings.Repeat("long ", 60), "<|im_end|>", "One. Two", "player"}
	for seed := range uint64(9) {
		d, r := desktest.New(t), rand.New(rand.NewPCG(seed, 0))
		if seed > 0 {
			inventor(d, func(string, int) string { return junk[r.IntN(len(junk))] })
		}
		g := begun(t, d, "w", engine.NewWorld{Premise: new(tide), Seed: &seed, Ruleset: []string{"freeform", "d20", "coc7"}[seed%3], Lang: []string{"en", "ru", "zh"}[seed/3]})
		assert.Equal(t, "true", walkToEnding(t, g).Ending, "seed %d", seed)

		studio, err := g.Studio.View()
		require.NoError(t, err)
		_, err = g.Timeline.Undo(desktest.ViewOf(t, g).Turn)
		require.NoError(t, err)
		for _, node := range atlas.Plot(stateOf(t, g)).Nodes {
			assert.NotEqual(t, "unreachable", node.Mark, "seed %d: %s", seed, node.ID)
			assert.NotEmpty(t, node.Name, "seed %d: %s", seed, node.ID)
		}
		assert.GreaterOrEqual(t, len(studio.Plot.Nodes), 15)
	}
}

func TestAPlaceWhoseNameIsTakenIsNamedAgain(t *testing.T) {
	d := desktest.New(t)
	inventor(d, func(field string, call int) string {
		if field == "next_place_name" {
			return "Engine Room"
		}
		return labelled(field, call)
	})
	g := begun(t, d, "w", engine.NewWorld{Premise: new(tide)})
	walkToEnding(t, g)
	names := world.Names(stateOf(t, g).OfKind(world.Location))
	assert.Len(t, names, 5)
	assert.Equal(t, 1, strings.Count(strings.Join(names, " "), "Engine Room"), names)
}

func TestPlayStartsAfterTheFirstSceneAndNoPublicWordHasReadASecret(t *testing.T) {
	d := desktest.New(t)
	asked := inventor(d, labelled)
	g := d.World("w", engine.NewWorld{Premise: new(tide), Genre: "folk tale", Tone: "eerie", Preset: "quick"})
	require.Empty(t, *asked, "creating needs no model")
	require.NoError(t, g.Module.ReadUntil(t.Context(), func(world.State) bool { return true }))
	assert.Len(t, *asked, 2)
	view := desktest.ViewOf(t, g)
	assert.Equal(t, []string{"Title1", "Hero1", "Place1"}, []string{view.Title, view.Player.Name, view.Place.Name})
	assert.Equal(t, []string{"Nextplace2", "Refuge2"}, desktest.CardNames(view.Ways))

	prepared, err := g.Module.Prepare(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []int{5, 5, 4}, []int{prepared.Places, prepared.People, prepared.Endings})
	again, err := g.Module.Prepare(t.Context())
	require.NoError(t, err)
	assert.Equal(t, prepared, again)
	require.Len(t, *asked, 6)
	for i, prompt := range *asked {
		assert.Contains(t, prompt, tide+"\nGenre: folk tale\nTone: eerie")
		assert.NotRegexp(t, `Secret\d|Wants\d`, prompt)
		assert.Equal(t, i == 5, regexp.MustCompile(`Truth\d|Culprit\d`).MatchString(prompt), "call %d", i)
	}
	assert.NotContains(t, (*asked)[3], "Found3", "the haven can be visited before any clue is found")

	opening, err := g.Play.Begin(t.Context(), nil)
	require.NoError(t, err)
	assert.Equal(t, "You are Hero1. Opening1.\n\nPlacelook1. Person1 is here. Personlook1.", opening.Narration)
	exported, _ := desktest.Exported(t, g, false)
	assert.True(t, strings.HasPrefix(exported.Opening, "You are {{user}}."), exported.Opening)
	assert.Empty(t, exported.Warnings)
}

func TestGrowthLeavesEditsAndUndoAlone(t *testing.T) {
	d := desktest.New(t)
	inventor(d, labelled)
	g := d.World("w", engine.NewWorld{Premise: new(tide), Player: "Ada", Preset: "quick"})
	require.NoError(t, g.Module.ReadUntil(t.Context(), func(world.State) bool { return true }))
	rewrite := func(id string, change func(*author.IndexCard)) {
		studio, err := g.Studio.View()
		require.NoError(t, err)
		card := studio.Cards[slices.IndexFunc(studio.Cards, func(c author.IndexCard) bool { return c.ID == id })]
		change(&card)
		_, err = g.Studio.WriteCard(studio.Version, card)
		require.NoError(t, err)
	}
	rewrite("chapter1_second_place", func(c *author.IndexCard) { c.Name, c.Description = "My Quay", "My own words." })
	rewrite("chapter1_first_person", func(c *author.IndexCard) { c.Secret = "Mine." })
	rewrite(author.FrontID, func(c *author.IndexCard) { c.Name, c.Opening = "My Tide", "Wake, {{user}}." })
	require.NoError(t, g.Studio.DeleteCard(g.Version(), "chapter1_haven_place"))

	opening, err := g.Play.Begin(t.Context(), nil)
	require.NoError(t, err)
	assert.Equal(t, "Wake, Ada.", opening.Narration)
	step(t, g, action.Talk, "chapter1_first_person")
	_, err = g.Timeline.Undo(1)
	require.NoError(t, err)
	_, err = g.Module.Prepare(t.Context())
	require.NoError(t, err)

	state := stateOf(t, g)
	assert.Equal(t, "My Quay: My own words.", state["chapter1_second_place"].Name+": "+state["chapter1_second_place"].Description)
	assert.Equal(t, "Mine.", state["chapter1_first_person"].Secret)
	assert.Equal(t, "My Tide", desktest.ViewOf(t, g).Title)
	assert.Empty(t, state.Clues(), "the talk stays undone")
	assert.NotContains(t, state, "chapter1_haven_place")
	assert.NotContains(t, state, "chapter1_haven_person")
	assert.Equal(t, "true", walkToEnding(t, g).Ending)
}

func TestTheThreatAdvancesAndEndsTheStory(t *testing.T) {
	d := desktest.New(t)
	inventor(d, labelled)
	g := begun(t, d, "w", engine.NewWorld{Premise: new(tide)})
	_, err := g.Module.Prepare(t.Context())
	require.NoError(t, err)
	desktest.Act(t, g, "/wait 60")
	assert.Equal(t, []string{"A first sign"}, desktest.CardNames(desktest.ViewOf(t, g).Clues))
	assert.Empty(t, desktest.Act(t, g, "/wait 1440", "/wait 1440").Ending)
	assert.Len(t, desktest.ViewOf(t, g).Clues, 3)
	assert.Equal(t, "bad", desktest.Act(t, g, "/wait 1440").Ending)
}

func TestANewChapterFollowsAnEndingAndCanBeUndone(t *testing.T) {
	d := desktest.New(t)
	asked := inventor(d, labelled)
	g := begun(t, d, "w", engine.NewWorld{Premise: new(tide)})
	_, err := g.Play.Do(t.Context(), "/chapter", nil)
	require.ErrorContains(t, err, "has not ended")
	walkToEnding(t, g)
	ended := desktest.ViewOf(t, g)

	opening := desktest.Act(t, g, "/chapter pirates")
	assert.Equal(t, "A new chapter: Title7.\n\nOpening7.\n\nPlacelook7. Person7 is here. Personlook7.", opening.Narration)
	view := desktest.ViewOf(t, g)
	assert.Nil(t, view.Ending)
	assert.Equal(t, []string{"Hero1", "Place7"}, []string{view.Player.Name, view.Place.Name})
	assert.Equal(t, []string{"Goal7. Begin at the Nextplace8."}, view.Goals)
	_, err = g.Module.Prepare(t.Context())
	require.NoError(t, err)
	assert.Contains(t, (*asked)[6], "Endingbyitem6. Now comes a new chapter, with a new trouble.\nThe new chapter: pirates")

	_, err = g.Timeline.Undo(1)
	require.NoError(t, err)
	view = desktest.ViewOf(t, g)
	assert.Equal(t, []any{ended.Ending, ended.Ways, ended.Goals, true}, []any{view.Ending, view.Ways, view.Goals, view.Archived})
	desktest.Act(t, g, "/chapter pirates")
	assert.Equal(t, "true", walkToEnding(t, g).Ending)
	assert.Len(t, *asked, 12, "the chapter is written once")
}

func TestAnAuthorsAdventureCanHaveANewChapterWithoutItsDeadline(t *testing.T) {
	d := desktest.New(t)
	inventor(d, labelled)
	g := begun(t, d, "w", engine.NewWorld{Pack: "tide-bell"})
	require.Equal(t, "bad", desktest.Act(t, g, "/wait 600").Ending)
	assert.Empty(t, desktest.Act(t, g, "/chapter", "/wait 30").Ending)
	assert.Equal(t, "The Tide Bell", desktest.ViewOf(t, g).Title)
}

func TestACardsScenarioGrowsAroundItsCharacter(t *testing.T) {
	d := desktest.New(t)
	asked := inventor(d, labelled)
	card := d.File("wren.json", desktest.WrenCard)
	g := begun(t, d, "w", engine.NewWorld{Pack: card})
	entries, err := g.Seat.Entries(-1, 1)
	require.NoError(t, err)
	assert.Equal(t, "Mind the stones, Traveller.", entries[0].Narration)
	view := desktest.ViewOf(t, g)
	assert.Equal(t, []string{"Wren", "Wren"}, append(desktest.CardNames(view.People), view.Title))
	step(t, g, action.Talk, view.People[0].ID)
	assert.Equal(t, []string{"Word from Wren"}, desktest.CardNames(desktest.ViewOf(t, g).Clues))
	assert.Equal(t, "true", walkToEnding(t, g).Ending)
	assert.Contains(t, (*asked)[0], "Traveller meets Wren at a ford.")

	assert.Empty(t, desktest.ViewOf(t, begun(t, d, "chat", engine.NewWorld{Pack: card, Blank: true})).Ways)
	d.Rig.GoWithout()
	assert.Empty(t, desktest.ViewOf(t, begun(t, d, "plain", engine.NewWorld{Pack: card})).Ways, "with no model the card is played as it is")
}

func TestThePartyPlaysAnInventedWorldToItsEnding(t *testing.T) {
	for _, ruleset := range []string{"freeform", "d20"} {
		d := desktest.New(t)
		inventor(d, labelled)
		g := d.World("w", engine.NewWorld{Premise: new(tide), Ruleset: ruleset})
		_, err := g.Party.Tick(t.Context(), party.TickOptions{})
		require.NoError(t, err)
		assert.True(t, desktest.ViewOf(t, g).Party)
		for ticks := 0; stateOf(t, g).Ending() == nil && ticks < 150; ticks += 10 {
			require.NoError(t, g.Party.Simulate(t.Context(), 10, party.TickOptions{NoModel: true}, func(*party.Tick) error { return nil }))
		}
		require.NotNil(t, stateOf(t, g).Ending(), ruleset)
		assert.NotEqual(t, "bad", stateOf(t, g).Ending().Props[world.PropEndingType], ruleset)
	}
}

func TestAPremiseIsCheckedAndGivesTheLanguage(t *testing.T) {
	d := desktest.New(t)
	for want, o := range map[string]engine.NewWorld{
		"write a premise": {Premise: new(" \n")}, "one line on": {Genre: "noir"}, "1000 characters": {Premise: new(strings.Repeat("я", 1001))},
		"one of these": {Premise: new(tide), Pack: "tide-bell"}, "a blank page": {Premise: new(tide), Blank: true},
	} {
		_, err := d.Create(t.Context(), "w", o)
		assert.ErrorContains(t, err, want)
		assert.ErrorIs(t, err, engine.ErrInvalid)
	}
	assert.Empty(t, d.Stored())
	for lang, text := range map[string]string{"ru": "Море ушло от Port Royal и не вернулось.", "zh": "大海退去，再也没有回来。", "en": "A sailor named 李 finds the sea gone."} {
		assert.Equal(t, lang, d.World(lang, engine.NewWorld{Premise: &text}).Lang())
	}
}

func TestAWholeAnswerKeepsItsLastClauseWithoutAStop(t *testing.T) {
	const said = "She has been trying out a new, untested cure"
	d := desktest.New(t)
	inventor(d, func(string, int) string { return said })
	card, err := d.World("w", engine.NewWorld{Blank: true}).Module.DraftCard(t.Context(), author.IndexCard{Kind: world.Character, Name: "Odo"})
	require.NoError(t, err)
	assert.Equal(t, said+".", card.Secret)
}

func TestADraftFillsOnlyWhatIsEmptyAndIsShownNoSecret(t *testing.T) {
	d := desktest.New(t)
	asked := inventor(d, labelled)
	g := d.World("w", engine.NewWorld{Blank: true})
	before := g.Version()
	card, err := g.Module.DraftCard(t.Context(), author.IndexCard{Kind: world.Character, Name: "Odo", Secret: "He is a seal."})
	require.NoError(t, err)
	assert.Equal(t, author.IndexCard{Kind: world.Character, Name: "Odo", Description: "Description1.", Personality: "Personality1.", Goal: "Goal1.", Secret: "He is a seal."}, card)
	assert.Contains(t, (*asked)[0], "Odo")
	assert.NotContains(t, (*asked)[0], "seal")
	assert.Equal(t, before, g.Version())
	_, err = g.Module.DraftCard(t.Context(), card)
	assert.ErrorContains(t, err, "no empty line")
}
