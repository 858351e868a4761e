package pack

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/world"
)

func TestZipKeepsMapsAndRenamesWhatAPackCannotHold(t *testing.T) {
	p, state := inn().with(files{
		"scenes/all.yaml": "- {id: bar, name: Bar, map: maps/bar.json}\n- {id: yard, name: Yard, exits: [bar]}\n",
		"maps/bar.json":   tiledMap("../tiles/wood.png"), "tiles/wood.png": png,
	}).load(t, Options{})
	state["cook"].SetProp(world.PropPortrait, "../meta.yaml")
	p.Images["../meta.yaml"] = []byte(png + " too")
	state["hero"].ID, state["pan"].Location = "player", "player"

	zipped, err := p.Zip(func(name string) ([]byte, error) { return p.Images[name], nil })
	require.NoError(t, err)
	read, err := loadZip(zipped)
	require.NoError(t, err)
	back := world.NewState(read.Entities...)
	assert.Empty(t, read.Warnings)
	assert.Len(t, read.Images, 3)
	assert.Equal(t, png, string(read.Images["tiles/wood.png"]))
	assert.Equal(t, png+" too", string(read.Images[back["cook"].Props[world.PropPortrait]]))
	assert.Equal(t, []string{"Pan"}, world.Names(back.In(back.Player())))
}

func TestStateFileAppliesWholeOrNotAtAll(t *testing.T) {
	const rename = `{"entity": "cook", "field": "name", "before": "Cook", "after": "Chef"}`
	p, state := inn().with(files{stateFile: `{"changes": [` + rename + `, {"entity": "pan", "field": "name", "before": "Pot", "after": "Wok"}]}`}).load(t, Options{})
	assert.Empty(t, p.Warnings)
	assert.Equal(t, []string{"Chef", "Pan"}, []string{state["cook"].Name, state["pan"].Name}, "a field edited since the export keeps its value")

	for _, bad := range []string{
		`{"entity": "story", "field": "entity"}`, `{"entity": "cook", "field": "kind", "before": "character", "after": "player"}`,
		`{"entity": "pan", "field": "location", "after": "nowhere"}`, `{"entity": "pan", "field": "tags", "after": 7}`, `7`,
		`{"entity": "story", "field": "off", "after": true}`,
	} {
		p, state = inn().with(files{stateFile: `{"changes": [` + rename + `, ` + bad + `]}`}).load(t, Options{})
		assert.Contains(t, warnings(p), "state.json: skipped", bad)
		assert.Equal(t, "Cook", state["cook"].Name)
	}
}

func FuzzStateFile(f *testing.F) {
	f.Add(`{"images": ["x.png"], "changes": [{"entity": "pan", "field": "location", "before": null, "after": "cook"}]}`)
	f.Add(`{"changes": [{"entity": "story", "field": "clock", "after": 5}, {"entity": "bar", "field": "exits", "after": [{"to": "yard"}]}]}`)
	f.Fuzz(func(t *testing.T, content string) {
		fsys := fstest.MapFS{}
		for name, text := range inn().with(files{stateFile: content}) {
			fsys[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if p, err := load(newFolder(fsys, "world"), Options{}); err == nil {
			require.NoError(t, world.NewState(p.Entities...).Validate())
		}
	})
}
