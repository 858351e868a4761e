package api

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"talekeep/engine"
)

func TestAnAdventureIsChosenFromTheContentsAndPrepared(t *testing.T) {
	c := newClient(t, nil)
	id := c.upload("mills.md", []byte("# Mills\n\n## Dice\n\nRoll a die for each sack.\n\n## The Dry Stream\n\nThe gate yields to a DC 12 Strength check.\n"))
	assert.Equal(t, engine.Contents{
		Parts: []engine.Part{{Heading: "Dice", Title: "Dice"}, {Heading: "The Dry Stream", Title: "The Dry Stream"}}, Ruleset: "d20", Lang: "en",
	}, call[engine.Contents](c, "GET /api/uploads/"+id+"/contents", nil))
	c.expect(200, "POST /api/worlds", WorldRequest{Name: "inn", ModuleUpload: id, Part: "Dice"})

	assert.Contains(t, c.expect(422, "PUT /api/worlds/inn/module/part", PartRequest{"The Wet Stream"}).Body.String(), "The Dry Stream")
	c.expect(204, "PUT /api/worlds/inn/module/part", PartRequest{"The Dry Stream"})
	assert.False(t, call[engine.ModuleInfo](c, "GET /api/worlds/inn/module", nil).Ready)

	assert.Positive(t, call[engine.Prepared](c, "POST /api/worlds/inn/prepare", nil).Places)
	module := call[engine.ModuleInfo](c, "GET /api/worlds/inn/module", nil)
	assert.True(t, module.Ready)
	assert.Equal(t, "The Dry Stream", module.Part)
}

func TestTheContentsOfAnUnreadableBookNameNoPath(t *testing.T) {
	c := newClient(t, nil)
	id := c.upload("ferry.txt", []byte(ferry1251))
	assert.NotContains(t, c.expect(415, "GET /api/uploads/"+id+"/contents", nil).Body.String(), c.temp)
	assert.Equal(t, "ru", call[engine.Contents](c, "GET /api/uploads/"+id+"/contents?encoding=windows-1251", nil).Lang)
}
