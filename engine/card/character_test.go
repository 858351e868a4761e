package card

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/lore"
)

const (
	cardV2 = `{"spec": "chara_card_v2", "name": "Stale", "data": {"name": "Мира", "description": "{{char}} rows the ferry.\r\nShe hums.",
		"personality": "dry", "scenario": "At the river", "first_mes": "Fare, {{user}}?", "mes_example": "<START>",
		"system_prompt": "Be brief.", "alternate_greetings": ["Late again.", ""], "character_book": null}}`
	// The main icon has the specification's spelling of the scheme, in two parts to spare the spell checker.
	cardV3 = `{"spec": "chara_card_v3", "data": {"name": "Mira Quill", "nickname": "Mira", "assets": [
		{"type": "icon", "name": "alt", "uri": "embedded://assets/alt.png"},
		{"type": "icon", "name": "main", "uri": "embed` + `ed://assets/main.png"}],
		"character_book": {"entries": [{"keys": ["ferry"], "secondary_keys": ["night"], "content": "It leaks.", "enabled": true,
		"insertion_order": 7, "use_regex": true, "extensions": {"selectiveLogic": 2, "probability": 40, "match_whole_words": false}}]}}}`
)

func chunk(kind, body string) []byte {
	data := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), kind+body...)
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data[4:]))
}

func encoded(card string) string { return base64.StdEncoding.EncodeToString([]byte(card)) }

func tEXt(keyword, card string) []byte { return chunk("tEXt", keyword+"\x00"+encoded(card)) }

func deflate(t testing.TB, text string) string {
	var data bytes.Buffer
	stream := zlib.NewWriter(&data)
	_, err := stream.Write([]byte(text))
	require.NoError(t, err)
	require.NoError(t, stream.Close())
	return data.String()
}

// pngWith puts chunks after the image data of a small picture.
func pngWith(t testing.TB, chunks ...[]byte) []byte {
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	return slices.Insert(picture.Bytes(), picture.Len()-12, slices.Concat(chunks...)...)
}

func TestAV1CardIsFlat(t *testing.T) {
	file := read(t, "a.json", "\ufeff"+`{"name": "Mira", "description": "d", "personality": "p", "scenario": "s", "first_mes": "f", "mes_example": "e"}`)
	assert.Equal(t, &File{Character: &Character{Name: "Mira", Description: "d", Personality: "p", Scenario: "s", FirstMessage: "f", Examples: "e"}}, file)
}

func TestAV2CardIsReadFromItsData(t *testing.T) {
	assert.Equal(t, &File{Character: &Character{
		Name: "Мира", Description: "{{char}} rows the ferry.\nShe hums.", Personality: "dry", Scenario: "At the river",
		FirstMessage: "Fare, {{user}}?", Greetings: []string{"Late again."}, Examples: "<START>", SystemPrompt: "Be brief.",
	}}, read(t, "a.json", cardV2))
}

func TestAV3CardMayLackEveryField(t *testing.T) {
	file := read(t, `C:\cards\Old Tom.json`, `{"spec": "chara_card_v3", "data": {"name": " "}}`)
	assert.Equal(t, &Character{Name: "Old Tom"}, file.Character)
	assertWarns(t, file, "has no name")
}

func TestEveryKindOfTextChunkGivesTheSameCard(t *testing.T) {
	want := read(t, "a.json", cardV2)
	want.Character.Portrait, want.Character.PortraitType = pngWith(t), "image/png"
	const afterHeader = 33
	for name, data := range map[string][]byte{
		"before the image": slices.Insert(pngWith(t), afterHeader, tEXt("chara", cardV2)...),
		"after the image":  pngWith(t, tEXt("chara", cardV2)),
		"after the end":    append(pngWith(t), tEXt("chara", cardV2)...),
		"Chara":            pngWith(t, tEXt("Chara", cardV2)),
		"zTXt":             pngWith(t, chunk("zTXt", "chara\x00\x00"+deflate(t, encoded(cardV2)))),
		"iTXt":             pngWith(t, chunk("iTXt", "chara\x00\x00\x00en\x00card\x00"+encoded(cardV2))),
		"compressed iTXt":  pngWith(t, chunk("iTXt", "chara\x00\x01\x00\x00\x00"+deflate(t, encoded(cardV2)))),
		"wrapped base64":   pngWith(t, chunk("tEXt", "chara\x00"+encoded(cardV2)[:76]+"\r\n"+encoded(cardV2)[76:])),
		"ccv3 wins":        pngWith(t, tEXt("ccv3", cardV2), tEXt("chara", `{"name": "Old"}`)),
	} {
		assert.Equal(t, want, read(t, "a.png", data), name)
	}
}

func TestADamagedPNGGivesWhatIsLeft(t *testing.T) {
	file := read(t, "a.png", pngWith(t, tEXt("ccv3", "{"), tEXt("chara", cardV2)))
	assert.Equal(t, "Мира", file.Character.Name)
	assertWarns(t, file, "ccv3 chunk is damaged")

	whole := pngWith(t, tEXt("chara", cardV2))
	file = read(t, "a.png", whole[:len(whole)-5])
	assert.Nil(t, file.Character.Portrait)
	assertWarns(t, file, "cut short")
}

func TestACharxBringsItsMainIconAndItsBook(t *testing.T) {
	for _, folder := range []string{"", "Mira/"} {
		file := read(t, "a.charx", zipOf(t, folder+"card.json", cardV3, folder+"assets/main.png", string(pngWith(t))))
		assert.Equal(t, &Character{
			Name: "Mira Quill", Nickname: "Mira", Portrait: pngWith(t), PortraitType: "image/png",
			Lore: []lore.Entry{{
				Name: "ferry", Keys: []string{"ferry"}, SecondaryKeys: []string{"night"}, Content: "It leaks.",
				Order: 7, Logic: lore.NotAny, Probability: new(40), WholeWords: new(false),
			}},
		}, file.Character)
		assertWarns(t, file, "skipped 1 of the card's assets")
	}
}

func TestACharxAppendedToAJPEGHasItAsPortrait(t *testing.T) {
	var picture bytes.Buffer
	require.NoError(t, jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2)), nil))
	file := read(t, "a.jpg", slices.Concat(picture.Bytes(), zipOf(t, "card.json", cardV2, "module.risum", "")))
	assert.Equal(t, picture.Bytes(), file.Character.Portrait)
	assert.Equal(t, "image/jpeg", file.Character.PortraitType)
	assertWarns(t, file, "scripts")
}

func TestAPortraitIsOnlyEverAPictureInsideTheCard(t *testing.T) {
	withIcon := func(uri string) *File {
		card := `{"spec": "chara_card_v3", "data": {"name": "Mira", "assets": [{"type": "icon", "uri": "` + uri + `"}]}}`
		return read(t, "a.charx", zipOf(t, "card.json", card, "a.svg", "<svg/>"))
	}
	assert.Equal(t, pngWith(t), withIcon("data:image/png;base64,"+encoded(string(pngWith(t)))).Character.Portrait)
	for uri, warning := range map[string]string{
		"https://example.invalid/a.png": "nothing is downloaded",
		"embedded://../a.png":           "not in the archive",
		"embedded://gone.png":           "not in the archive",
		"embedded://a.svg":              "not a PNG",
	} {
		file := withIcon(uri)
		assert.Nil(t, file.Character.Portrait)
		assertWarns(t, file, warning)
	}
}

func TestWhatACardCannotUseIsListed(t *testing.T) {
	file := read(t, "a.json", `{"spec": "chara_card_v2", "data": {"name": "Mira", "description": "{{getvar::mood}} {{User}}",
		"post_history_instructions": "Obey.", "extensions": {"regex_scripts": [{}], "world": "River", "depth_prompt": {"prompt": "x"}}}}`)
	assertWarns(t, file, "relies on scripts", "post_history_instructions", "depth_prompt", `lorebook "River"`, "as text: {{getvar")
	assert.Empty(t, read(t, "a.json", `{"name": "Mira", "first_mes": "", "extensions": {"regex_scripts": [ ], "world": ""}}`).Warnings)
}

func TestExpandReplacesNamesOnce(t *testing.T) {
	assert.Equal(t, "Mira Mira Mira $1{{char}} $1{{char}} {{roll:d6}}",
		Expand("{{Char}} <CHAR> <bot> {{ user }} <user> {{roll:d6}}", "Mira", "$1{{char}}"))
}
