package engine_test

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/world"
)

const (
	wrenCard = `{"spec": "chara_card_v2", "data": {"name": "Wren", "description": "{{char}} guides {{user}}.", "personality": "Dry.",
		"scenario": "{{user}} meets {{char}} at a ford.", "first_mes": "Mind the stones, {{user}}.",
		"character_book": {"entries": [{"keys": ["ford"], "content": "{{char}} was born at Ashford."}]}}}`
	adaSheet = "Name,Ada Finch\nOccupation,Pilot\nSTR,45,CON,50,SIZ,60,DEX,60,POW,70\nSAN,120\nSpot Hidden,57\nInventory,lamp; rope\n"
)

// cardPicture returns a PNG that carries a card.
func cardPicture(t testing.TB, card string) string {
	var picture strings.Builder
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	body := []byte("tEXtchara\x00" + base64.StdEncoding.EncodeToString([]byte(card)))
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body)-4)), body...)
	const header = 33
	return picture.String()[:header] + string(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))) + picture.String()[header:]
}

func allPrompts(t testing.TB, g *engine.Game) (all string) {
	for _, call := range lastCalls(t, g) {
		all += call.Prompt
	}
	return all
}

func TestACharacterCardJoinsAsACompanionAndEntersTheLibrary(t *testing.T) {
	d := newDesk(t)
	g, path := d.bare("w", ""), d.file("wren.png", cardPicture(t, wrenCard))
	assert.Equal(t, engine.Imported{Path: path, Kind: "character", Sections: 1, Entities: 1, Warnings: []string{}}, d.add(g, path, ""))
	wren := viewOf(t, g).People[0]
	assert.Equal(t, "Wren guides Traveller.", wren.Description)
	assert.True(t, d.entity(g, "Wren").Has(world.Companion))
	portrait, err := g.Image(wren.Portrait)
	require.NoError(t, err)

	before := stateText(t, g)
	assert.Zero(t, d.add(g, path, "").Entities)
	assert.Equal(t, before, stateText(t, g))

	cards, err := d.Cards()
	require.NoError(t, err)
	assert.Equal(t, []engine.CardInfo{{Name: "Wren", Kind: "character", Description: "Wren guides Traveller.", Portrait: true}}, cards)
	kept, err := d.CardPortrait("wren")
	require.NoError(t, err)
	assert.Equal(t, portrait, kept)

	other := d.bare("other", "")
	_, err = other.AddCard(t.Context(), "Wren", "companion")
	require.NoError(t, err)
	assert.Equal(t, before, stateText(t, other))
	_, err = other.AddCard(t.Context(), "../worlds/w", "")
	require.ErrorIs(t, err, engine.ErrNotFound)

	d.add(g, d.file("wren.json", strings.Replace(wrenCard, "guides", "follows", 1)), "")
	assert.Equal(t, []string{"Wren"}, cardNames(viewOf(t, g).People))
	assert.Equal(t, "Wren follows Traveller.", d.entity(g, "Wren").Description)
}

func TestACharacterCardThatIsPlayedKeepsThePlayersSheet(t *testing.T) {
	d := newDesk(t)
	g, path := d.bare("w", "d20"), d.file("wren.json", wrenCard)
	before := viewOf(t, g)
	d.add(g, path, "companion")
	d.add(g, path, "player")
	after := viewOf(t, g)
	assert.Equal(t, "Wren", after.Player.Name)
	assert.Equal(t, before.Player.Stats, after.Player.Stats)
	assert.Equal(t, before.Inventory, after.Inventory)
	assert.Empty(t, after.People)

	_, err := g.Import(t.Context(), path, engine.ImportOptions{As: "companion"})
	require.ErrorIs(t, err, engine.ErrConflict)
}

func TestAnInvestigatorBecomesThePlayerWithAWholeSheet(t *testing.T) {
	d := newDesk(t)
	g, path := d.bare("w", "coc7"), d.file("ada.csv", adaSheet)
	imported := d.add(g, path, "")
	assert.Equal(t, "investigator", imported.Kind)
	assert.Contains(t, imported.Warnings, "Ada Finch has SAN 120 on the sheet, but the rules allow 99")
	view := viewOf(t, g)
	assert.Equal(t, "Ada Finch", view.Player.Name)
	assert.Subset(t, view.Player.Stats, map[string]int{"hp": 11, "san": 99, "mp": 14, "str": 45})
	assert.Equal(t, 57, view.Player.Skills["Spot Hidden"])
	assert.Equal(t, []string{"lamp", "rope"}, cardNames(view.Inventory))

	dungeon := d.bare("dungeon", "d20")
	assert.Contains(t, strings.Join(d.add(dungeon, path, "").Warnings, "\n"), "this world plays d20")
	assert.LessOrEqual(t, viewOf(t, dungeon).Player.Stats["str"], 20)

	fresh := viewOf(t, d.world("fresh", engine.NewWorld{Card: "ada finch"}))
	assert.Equal(t, "coc7", fresh.Ruleset)
	assert.Equal(t, view.Player.Stats, fresh.Player.Stats)
}

func TestACardGivenAsThePackMakesAChat(t *testing.T) {
	d := newDesk(t)
	g := d.world("w", engine.NewWorld{Pack: d.file("wren.json", wrenCard), Player: "Ivo"})
	opening, err := g.Begin(t.Context(), nil)
	require.NoError(t, err)
	assert.Equal(t, "Mind the stones, Ivo.", opening.Narration)
	assert.Equal(t, []string{"Wren"}, cardNames(viewOf(t, g).People))

	copied := d.file("lore.json", `{"entries": [{"keys": ["ford"], "content": "{{char}} was born at Ashford."}]}`)
	assert.Equal(t, 1, d.add(g, copied, "").Sections)
	act(t, g, "I ask about the ford.")
	for _, call := range lastCalls(t, g) {
		assert.LessOrEqual(t, strings.Count(call.Prompt, "born at Ashford"), 1, "an entry of two lorebooks is given once")
	}
	assert.Contains(t, allPrompts(t, g), "Ivo meets Wren at a ford.")
	assert.Contains(t, allPrompts(t, g), "Wren was born at Ashford.")
}

func TestALorebookReachesThePromptThroughItsKeysAlone(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	path := d.file("lore.json", `{"entries": {"0": {"key": ["bell"], "content": "{{user}} once rang the sunken tower's chime."}}}`)
	assert.Equal(t, engine.Imported{Path: path, Kind: "lorebook", Sections: 1, Warnings: []string{}}, d.add(g, path, ""))
	assert.Zero(t, d.add(g, path, "").Sections)
	assert.Len(t, d.find(g, "sunken tower", ""), 1)

	act(t, g, "I think of the sunken tower's chime.")
	assert.NotContains(t, allPrompts(t, g), "once rang")
	act(t, g, "I listen for a bell.")
	assert.Contains(t, allPrompts(t, g), "Traveller once rang")
}

func TestUndoKeepsAnImportedCompanionWithThePlayer(t *testing.T) {
	d := newDesk(t)
	g := d.mill("w", "")
	act(t, g, "I go to the cellar.")
	d.add(g, d.file("wren.json", wrenCard), "")
	joined := stateText(t, g)
	act(t, g, "I go to the wheel.")
	_, err := g.Undo(1)
	require.NoError(t, err)
	assert.Equal(t, joined, stateText(t, g))

	_, err = g.Undo(1)
	require.NoError(t, err)
	view := viewOf(t, g)
	assert.NotEqual(t, "The Cellar", view.Place.Name)
	assert.Equal(t, []string{"Wren"}, cardNames(view.People))
}
