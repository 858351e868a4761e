package engine_test

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/action"
	"talekeep/engine/enginetest"
	"talekeep/engine/pack"
	"talekeep/engine/world"
)

func entitiesOf(t *testing.T, g *engine.Game) world.State {
	t.Helper()
	state, err := g.State()
	require.NoError(t, err)
	entities := world.State{}
	for _, e := range state.Entities {
		entities[e.ID] = e.Entity
	}
	return entities
}

// exported returns a world's pack as it is read back, and its file.
func exported(t *testing.T, g *engine.Game, asItStands bool) (*pack.Pack, string) {
	t.Helper()
	zipped, err := g.ExportPack(asItStands)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "world.zip")
	require.NoError(t, os.WriteFile(path, zipped, 0o600))
	p, err := pack.Load(path, pack.Options{})
	require.NoError(t, err)
	assert.Empty(t, p.Warnings)
	return p, path
}

func requireRoundTrip(t *testing.T, g *engine.Game) (*pack.Pack, string) {
	t.Helper()
	p, path := exported(t, g, true)
	require.Empty(t, world.Between(entitiesOf(t, g), world.NewState(p.Entities...)))
	return p, path
}

func TestStudioExportsEveryAdventureAndReadsItBack(t *testing.T) {
	for _, adventure := range pack.Builtins() {
		t.Run(adventure.Name, func(t *testing.T) {
			original, err := pack.Builtin(adventure.Name, pack.Options{})
			require.NoError(t, err)
			a := author{t, start(t, &enginetest.Model{}, engine.NewWorld{Pack: adventure.Name, Preset: "quick"})}
			p, path := requireRoundTrip(t, a.Game)
			assert.Equal(t, []string{original.Name, original.Description, original.Ruleset, original.Style, original.Start},
				[]string{p.Name, p.Description, p.Ruleset, p.Style, p.Start})
			require.Len(t, p.Lore, len(original.Lore))
			for i, l := range original.Lore {
				assert.Equal(t, []any{l.Text, l.Secret, l.Heading[len(l.Heading)-1]}, []any{p.Lore[i].Text, p.Lore[i].Secret, p.Lore[i].Heading[len(p.Lore[i].Heading)-1]})
			}
			files, err := zip.OpenReader(path)
			require.NoError(t, err)
			defer files.Close()
			rest, _ := fs.ReadFile(files, "state.json")
			assert.Empty(t, string(rest), "a world that has not been played is all YAML")

			here := a.card("player").Location
			glad := a.write(engine.IndexCard{Kind: world.Emotion, Name: "glad", Local: "A crooked smile."})
			guest := a.write(engine.IndexCard{
				Kind: world.Character, Name: "Гость: 客人", Location: here, Description: "One\u00a0line.\n  - and: another\n\n\t# null", Local: "null",
				Skills: map[string]int{"Whistling": 3}, Inventory: []action.Holding{{Name: "true"}},
			})
			a.write(engine.IndexCard{Kind: world.Style, Name: "Terse", Description: "Few words.", Remember: "Debts."})
			a.write(engine.IndexCard{Kind: world.Profile, Name: "Quiet", Omits: []string{glad, a.write(engine.IndexCard{Kind: world.Scenario, Name: "Curfew", Off: true})}})
			for i, slot := range [][2]string{{guest, "portrait"}, {guest, world.PropEmotion + "glad"}, {here, "background"}} {
				var picture bytes.Buffer
				require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8+i, 8))))
				require.NoError(t, a.SetPicture(slot[0], slot[1], &picture))
			}
			p, _ = requireRoundTrip(t, a.Game)
			require.Len(t, p.Images, 3)
			for name, data := range p.Images {
				stored, err := a.Image(name)
				require.NoError(t, err)
				assert.Equal(t, stored, data)
			}

			unplayed := entitiesOf(t, a.Game)
			lines := []string{"I talk to Maud.", "I go to Crowfoot Wood."}
			if !adventure.Party {
				lines = walkthrough(t, adventure.Name)[:5]
			}
			act(t, a.Game, lines...)
			_, path = requireRoundTrip(t, a.Game)
			p, _ = exported(t, a.Game, false)
			assert.Empty(t, world.Between(unplayed, world.NewState(p.Entities...)), "from the start, the turns are left out")

			again := start(t, &enginetest.Model{}, engine.NewWorld{Pack: path, Preset: "quick"})
			assert.Equal(t, viewOf(t, a.Game).Clues, viewOf(t, again).Clues)
			assert.Equal(t, viewOf(t, a.Game).Inventory, viewOf(t, again).Inventory)
		})
	}
}

func TestStudioExportsARolledCharacter(t *testing.T) {
	g := start(t, &enginetest.Model{}, engine.NewWorld{Pack: "cold-forge", Profession: "wizard", Player: "Oda", Preset: "quick"})
	_, path := exported(t, g, true)
	was, is := viewOf(t, g), viewOf(t, start(t, &enginetest.Model{}, engine.NewWorld{Pack: path}))
	assert.Equal(t, []any{"Oda", was.Player.Stats, was.Player.Skills, was.Inventory}, []any{is.Player.Name, is.Player.Stats, is.Player.Skills, is.Inventory})
}
