package engine_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/world"
)

func (d *desk) marshPack() string {
	d.file("marsh/scenes/all.yaml", "- {id: jetty, name: Jetty, exits: [{target_scene: room}]}\n- {id: room, name: Boathouse}\n")
	d.file("marsh/actors/odo.yaml", "id: odo\nname: Odo\nscene_id: jetty\ndescription: '{{char}} waits for {{user}}.'\n")
	d.file("marsh/player_characters/pia.yaml", "id: pia\nname: Pia\n")
	d.file("marsh/lore/eels.yaml", "id: eels\ncontent: Eels swim up the marsh in May.\nsecret: The eels obey Odo.\n")
	return filepath.Dir(d.file("marsh/meta.yaml", "name: Marsh\nstarting_scene: jetty\n"))
}

func TestAPacksLoreIsSearchableAndItsSecretsStayWithTheRuling(t *testing.T) {
	d := newDesk(t)
	g := d.world("w", engine.NewWorld{Pack: d.marshPack(), Preset: "keeper"})
	assert.Equal(t, "Odo waits for Pia.", d.entity(g, "Odo").Description)
	assert.Equal(t, "marsh/lore/eels.yaml", d.find(g, "May", "")[0].Source)
	assert.Contains(t, d.find(g, "obey", "module")[0].Heading, "Secrets")

	last := act(t, g, "I ask Odo whom the eels of the marsh obey.")
	assert.NotEmpty(t, last.Citations)
	for _, call := range lastCalls(t, g) {
		if call.Stage != "ruling" {
			assert.NotContains(t, call.Prompt, "obey Odo", call.Stage)
		}
	}
}

func TestAPackMergesIntoAWorldOnce(t *testing.T) {
	d := newDesk(t)
	g, path := d.bare("w", ""), d.marshPack()
	imported := d.add(g, path, "")
	assert.Equal(t, []any{"pack", 2, 3}, []any{imported.Kind, imported.Sections, imported.Entities})
	assert.Contains(t, strings.Join(imported.Warnings, "\n"), "room")
	view := viewOf(t, g)
	assert.Equal(t, []string{"Traveller", "Room"}, []string{view.Player.Name, view.Place.Name})
	assert.Equal(t, []string{"Jetty"}, cardNames(view.Ways))
	assert.Equal(t, world.Character, d.entity(g, "Pia").Kind)

	version := g.Version()
	d.add(g, filepath.Join(path, "meta.yaml"), "")
	assert.Equal(t, version, g.Version())
}

func TestAWorldIsMadeFromAModule(t *testing.T) {
	d := newDesk(t)
	g := d.world("w", engine.NewWorld{Module: d.file("mill.md", millBook)})
	assert.Equal(t, "The Drowned Mill", viewOf(t, g).Title)
	last := act(t, g, "I go to the cellar.")
	assert.Equal(t, "The Cellar", viewOf(t, g).Place.Name)
	require.NotEmpty(t, last.Citations)
	assert.Equal(t, "mill.md, The Cellar", last.Citations[0].String())

	assert.Equal(t, "untitled", viewOf(t, d.world("untitled", engine.NewWorld{Module: d.file("final_v2.txt", "A heron waits by the weir, as it always has.")})).Title)
	both := d.world("both", engine.NewWorld{Pack: d.marshPack(), Module: d.file("mill.md", millBook)})
	assert.Equal(t, "Marsh", viewOf(t, both).Title)
	assert.Len(t, d.find(both, "heron May", ""), 2)
}

func TestAFailedCreateLeavesNothing(t *testing.T) {
	d := newDesk(t)
	wren := d.file("wren.json", wrenCard)
	for cause, o := range map[string]engine.NewWorld{
		"mislabelled":          {Card: wren, Module: d.file("fake.pdf", "text")},
		"not a book":           {Module: d.marshPack()},
		"no card file":         {Card: "Nobody"},
		"not a character card": {Card: d.file("mill.md", millBook)},
		"is a lorebook":        {Card: d.file("lore.json", `{"entries": [{"keys": ["a"], "content": "b"}]}`)},
		"not both":             {Card: d.file("ada.csv", adaSheet), Profession: "Doctor"},
	} {
		_, err := d.Create(t.Context(), "w", o)
		require.ErrorContains(t, err, cause)
	}
	assert.Empty(t, d.stored())
	cards, err := d.Cards()
	require.NoError(t, err)
	assert.Empty(t, cards)
}

func TestACampaignsSavedGameAndAChatBecomeThePast(t *testing.T) {
	d := newDesk(t)
	d.file("village/characters/Ann.json", `{"id": "c1", "name": "Ann", "is_player": true}`)
	d.file("village/locations/Mill.json", `{"id": "l1", "name": "Mill", "characters": ["c1"]}`)
	d.file("village/sessions/one.json", `{"history": [{"role": "user", "content": "I knock."}, {"role": "assistant", "content": "A goose answers."}],
		"associative_memory": {"c1": ["Ann lost a thimble."]}}`)
	g := d.world("w", engine.NewWorld{Pack: filepath.Join(d.files, "village")})
	assert.Contains(t, d.find(g, "thimble", "memory")[0].Text, "thimble")
	assert.Contains(t, d.find(g, "goose", "memory")[0].Text, "goose")

	chat := d.file("chat.jsonl", `{"name": "Ann", "is_user": true, "mes": "I promised a lantern."}`+"\nbroken\n"+`{"name": "Bo", "mes": "So you did."}`)
	imported := d.add(g, chat, "")
	assert.Equal(t, []any{"chat", 2}, []any{imported.Kind, imported.Sections})
	assert.Contains(t, imported.Warnings[0], "2")
	assert.Contains(t, d.find(g, "lantern", "memory")[0].Text, "lantern")
}
