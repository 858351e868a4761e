package engine_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/enginetest"
	"talekeep/engine/turn"
	"talekeep/engine/world"
	"talekeep/inference"
)

const lanternPath = "testdata/modules/lantern.md"

// lanternDesk has a model that understands the lantern, and counts the questions that it is asked about it.
func lanternDesk(t testing.TB, rules ...string) (*desk, *atomic.Int64) {
	d, asked, read := newDesk(t), new(atomic.Int64), enginetest.Reader(append(rules, enginetest.Lantern()...)...)
	d.model.Script = func(prompt string, r inference.Request) *inference.Response {
		switch {
		case enginetest.IsPreparing(r):
			asked.Add(1)
		case strings.Contains(prompt, "By the module,"):
			return &inference.Response{LogProbs: []float64{0, -9}}
		}
		return read(prompt, r)
	}
	return d, asked
}

func lanternText(t testing.TB) string {
	text, err := os.ReadFile(lanternPath)
	require.NoError(t, err)
	return string(text)
}

func prepared(t testing.TB, g *engine.Game) engine.Prepared {
	t.Helper()
	result, err := g.PrepareModule(t.Context())
	require.NoError(t, err)
	return result
}

// until repeats a line until something holds.
func until(t *testing.T, g *engine.Game, line string, done func(*engine.View) bool) {
	t.Helper()
	for try := 0; !done(viewOf(t, g)); try++ {
		last := act(t, g, line)
		require.Less(t, try, 40, "%s: %v %v", line, last.Facts, last.Rolls)
	}
}

func holds(name string) func(*engine.View) bool {
	return func(v *engine.View) bool { return slices.Contains(cardNames(v.Inventory), name) }
}

func atPeace(v *engine.View) bool {
	return !slices.ContainsFunc(v.People, func(c engine.Card) bool { return slices.Contains(c.Tags, world.Hostile) })
}

func TestAModulePlaysFromItsOpeningToItsEnding(t *testing.T) {
	d, _ := lanternDesk(t)
	g := d.world("w", engine.NewWorld{Module: lanternPath, Preset: turn.Quick, Profession: "fighter", Level: 3})
	opening, err := g.Begin(t.Context(), nil)
	require.NoError(t, err)
	assert.Equal(t, "The harbour lantern of Gullwick has been stolen, and no boat dares to sail.\n\nNets dry on the quay, and gulls quarrel over a crate.", opening.Narration)
	assert.Equal(t, "d20", viewOf(t, g).Ruleset)

	assert.Contains(t, act(t, g, "I talk to Widow Pell").Facts, "She saw a light in the sea cave, and will say so.")
	arrival := act(t, g, "I go to the sea cave")
	assert.Contains(t, arrival.Facts, "Green water laps at an iron gate.")
	assert.Equal(t, []engine.Citation{{Source: "lantern.md", Heading: "The Sea Cave", Text: "Green water laps at an iron gate."}}, arrival.Citations)
	until(t, g, "I attack the bandits", atPeace)
	act(t, g, "I go to the Den")
	assert.Equal(t, "The Sea Cave", viewOf(t, g).Place.Name, "the gate bars the way")

	act(t, g, "I go to the quay")
	until(t, g, "I search the quay", holds("Brass Key"))
	act(t, g, "I sleep through the night", "I go to the sea cave", "I go to the Den")
	assert.Equal(t, 52, d.entity(g, "Morrow").Stats["hp_max"])
	until(t, g, "I attack Morrow", atPeace)
	assert.True(t, holds("Tidecutter")(viewOf(t, g)))
	until(t, g, "I search the den", holds("Gold"))
	assert.Equal(t, "happy", act(t, g, "I go back to the quay").Ending)
	assert.Equal(t, "You see the lantern shine again, and the boats sail.", viewOf(t, g).Ending.Description)
}

func TestPlayStartsWithTheFirstSceneAndPreparingResumes(t *testing.T) {
	d, asked := lanternDesk(t)
	g := d.world("w", engine.NewWorld{Module: lanternPath})
	ctx, cancel := context.WithCancel(t.Context())
	var first engine.ModuleProgress
	g.WatchModule(func(p engine.ModuleProgress) {
		if p.Changed {
			first = p
			cancel()
		}
	})
	_, err := g.PrepareModule(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, "The Quay", viewOf(t, g).Place.Name)
	assert.Less(t, 2*first.Done, first.Total)
	require.NoError(t, g.Close())

	result := prepared(t, d.open("w"))
	assert.Equal(t, []int{3, 1}, []int{result.Places, result.Endings})
	fresh, whole := lanternDesk(t)
	assert.Equal(t, result, prepared(t, fresh.world("w", engine.NewWorld{Module: lanternPath})))
	assert.InDelta(t, whole.Load(), asked.Swap(0), 1, "only the question that was cut short is asked twice")

	second := d.world("second", engine.NewWorld{Module: lanternPath})
	_, err = second.Begin(t.Context(), nil)
	require.NoError(t, err)
	info, err := second.Module()
	require.NoError(t, err)
	assert.True(t, info.Ready)
	assert.Zero(t, asked.Load(), "a second world asks nothing")
}

func TestPreparingGoesOnWhileThePlayerReadsAndKeepsTheVersion(t *testing.T) {
	d, _ := lanternDesk(t)
	g := d.world("w", engine.NewWorld{Module: lanternPath})
	rested := make(chan struct{})
	g.WatchModule(func(p engine.ModuleProgress) {
		if p.Stopped && !p.Waiting {
			close(rested)
			g.WatchModule(func(engine.ModuleProgress) {})
		}
	})
	_, err := g.Begin(t.Context(), nil)
	require.NoError(t, err)
	version := g.Version()
	<-rested
	assert.Equal(t, version, g.Version())
	act(t, g, "I wait")
	assert.Equal(t, "the_den", d.entity(g, "Morrow").Location)
}

func TestACorrectedBookCostsItsChangesAndKeepsWhatWasPlayed(t *testing.T) {
	d, asked := lanternDesk(t)
	g := d.world("w", engine.NewWorld{Module: d.file("lantern.md", lanternText(t)), Preset: turn.Quick})
	prepared(t, g)
	until(t, g, "I search the quay", holds("Brass Key"))
	whole := asked.Swap(0)

	d.add(g, d.file("lantern.md", strings.Replace(lanternText(t), "a low chamber", "a high chamber", 1)), "")
	prepared(t, g)
	assert.Less(t, 3*asked.Load(), whole)
	assert.Equal(t, "Lamp oil and tar scent a high chamber.", d.entity(g, "The Den").Description)
	assert.True(t, holds("Brass Key")(viewOf(t, g)))
}

func TestOneAdventureRunsOutOfALargerBook(t *testing.T) {
	d, _ := lanternDesk(t, `Kind of book => rulebook`)
	guide := d.file("guide.md", "# Guide\n\n## Dice\n\nRoll a marmalade die.\n\n"+strings.ReplaceAll("\n"+lanternText(t), "\n#", "\n##"))
	_, err := d.Create(t.Context(), "none", engine.NewWorld{Module: guide, Part: "The Lost Oar"})
	require.ErrorContains(t, err, `its parts are "Dice", "The Stolen Lantern"`)

	g := d.world("w", engine.NewWorld{Module: guide})
	_, err = g.Begin(t.Context(), nil)
	require.ErrorIs(t, err, engine.ErrNoAdventure)
	require.ErrorContains(t, err, `"The Stolen Lantern"`)
	require.NoError(t, g.ChoosePart("stolen lantern"))
	assert.Equal(t, 3, prepared(t, g).Places)
	assert.Equal(t, "The Stolen Lantern", viewOf(t, g).Title)
	assert.NotEmpty(t, d.find(g, "marmalade", "module"))
}

func TestAStoryOfItsOwnGoesOnBesideABookWithNoAdventure(t *testing.T) {
	d, _ := lanternDesk(t, `Kind of book => novel`)
	g := d.bare("w", "freeform")
	act(t, g, "I wait")
	d.add(g, lanternPath, "")
	act(t, g, "I wait", "I wait")
	assert.Equal(t, 1, strings.Count(d.told(), "no adventure was found"))
}

func TestAWorldThatWasPlayedUnpreparedKeepsItsPlaces(t *testing.T) {
	d, _ := lanternDesk(t)
	g := d.bare("w", "d20")
	act(t, g, "I go to the sea cave", "I go to the windmill")
	d.add(g, lanternPath, "")
	act(t, g, "I go to the sea cave")
	view := viewOf(t, g)
	assert.Equal(t, "Green water laps at an iron gate.", view.Place.Description)
	assert.Subset(t, cardNames(view.Ways), []string{"Room", "The windmill", "The Quay"})
	assert.Subset(t, cardNames(view.People), []string{"Skua", "Tern", "Auk"})
	_, err := g.Undo(3)
	require.NoError(t, err)
	assert.Equal(t, "Room", viewOf(t, g).Place.Name)
}

func TestALonePlayerGetsCompanionsOrFewerFoes(t *testing.T) {
	d, _ := lanternDesk(t)
	g := d.world("w", engine.NewWorld{Module: lanternPath})
	prepared(t, g)
	assert.Subset(t, cardNames(viewOf(t, g).People), []string{"Edda", "Finch", "Quilla"})
	assert.False(t, viewOf(t, g).OnMap)
	assert.False(t, d.entity(g, "Auk").Off)

	alone := d.world("alone", engine.NewWorld{Module: lanternPath, Alone: true})
	assert.Contains(t, strings.Join(prepared(t, alone).Warnings, "\n"), "fewer foes")
	assert.Equal(t, []string{"Widow Pell"}, cardNames(viewOf(t, alone).People))
	assert.True(t, d.entity(alone, "Tern").Off)
}

func TestTheDirectorBringsInWhatPreparingMissedWithTheBooksNumbers(t *testing.T) {
	d, _ := lanternDesk(t)
	book := strings.Replace(lanternText(t), "Widow Pell mends a net.", "Widow Pell mends a net. An ogre may wander by from the boathouse.", 1)
	g := d.world("w", engine.NewWorld{Module: d.file("lantern.md", book), Preset: turn.Quick})
	prepared(t, g)
	act(t, g, "I greet the ogre", "I greet the troll", "I go to the moon")
	assert.Equal(t, 68, d.entity(g, "Ogre").Stats["hp_max"])
	assert.NotContains(t, cardNames(viewOf(t, g).People), "Troll")
	assert.Equal(t, "The Quay", viewOf(t, g).Place.Name)
	act(t, g, "I go to the boathouse")
	assert.Equal(t, "The boathouse", viewOf(t, g).Place.Name)
}

func TestAPreparedModuleExportsAndAPartyFinishesIt(t *testing.T) {
	d, _ := lanternDesk(t)
	g := d.world("w", engine.NewWorld{Module: lanternPath, Profession: "fighter", Level: 3})
	prepared(t, g)
	zipped, err := g.ExportPack(false)
	require.NoError(t, err)
	copied := d.world("copy", engine.NewWorld{Pack: d.file("lantern.zip", string(zipped))})
	assert.Equal(t, d.entity(g, "Morrow"), d.entity(copied, "Morrow"))

	require.NoError(t, g.Simulate(t.Context(), 200, engine.TickOptions{NoModel: true}, func(*engine.Tick) error { return nil }))
	assert.NotContains(t, d.entity(g, "The Adventure's End").Tags, world.Hidden)
}

func TestAPictureIsShownOnArrivingAndAMapIsNot(t *testing.T) {
	d, _ := lanternDesk(t, `caption "Keyed => map`)
	for i, name := range []string{"cave.png", "map.png"} {
		var picture bytes.Buffer
		require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 300+i, 300))))
		d.file(name, picture.String())
	}
	book := strings.NewReplacer("## The Den", "![The gate](cave.png)\n\n## The Den", "## The Sea Cave", "![Keyed plan](map.png)\n\n## The Sea Cave").Replace(lanternText(t))
	g := d.world("w", engine.NewWorld{Module: d.file("lantern.md", book), Preset: turn.Quick})
	shown := act(t, g, "I go to the sea cave").Citations[0].Picture
	data, err := g.Image(shown)
	require.NoError(t, err)
	size, err := png.DecodeConfig(bytes.NewReader(data))
	require.NoError(t, err)
	assert.Equal(t, 300, size.Width)
	assert.Empty(t, d.entity(g, "The Quay").Props[world.PropBackground])
}
