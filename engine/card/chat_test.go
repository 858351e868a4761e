package card

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const chatLog = `{"user_name": "unused", "character_name": "unused", "chat_metadata": {}}
{"name": "Mira", "is_user": false, "send_date": "2024-05-02", "mes": "Fare?"}
{"name": "Ada", "is_user": true, "send_date": "2024-05-01", "mes": {"message": "Here."}}
{"name": "Mira", "is_system": true, "mes": "She palms it."}
`

func TestAChatKeepsTheOrderOfItsLines(t *testing.T) {
	want := &File{Chat: []Message{
		{Line: 2, Name: "Mira", Text: "Fare?"},
		{Line: 3, Name: "Ada", IsUser: true, Text: "Here."},
		{Line: 4, Name: "Mira", Hidden: true, Text: "She palms it."},
	}}
	_, headless, _ := strings.Cut(chatLog, "\n")
	array := "[" + strings.ReplaceAll(strings.TrimSpace(chatLog), "\n", ",") + "]"
	for _, data := range []string{chatLog, "\ufeff" + strings.ReplaceAll(chatLog, "\n", "\r\n") + "\r\n", strings.ReplaceAll(chatLog, "\n", "\r"), "\n" + headless, array} {
		assert.Equal(t, want, read(t, "a.jsonl", data))
	}
}

func TestANamelessMessageTakesTheHeadersNameUnlessUnused(t *testing.T) {
	assert.Equal(t, []Message{{Line: 2, Name: "Ada", IsUser: true, Text: "Hi"}, {Line: 3, Name: "Character", Text: "Hm"}},
		read(t, "a.jsonl", `{"user_name": "Ada", "character_name": "unused"}
			{"is_user": true, "mes": "Hi"}
			{"mes": "Hm"}`).Chat)
	assert.Len(t, read(t, "a.jsonl", `{"name": "Ada", "mes": "Alone"}`).Chat, 1)
}

func TestABrokenLineIsAWarningWithItsNumber(t *testing.T) {
	file := read(t, "a.jsonl", "{broken\n"+chatLog+`{"mes": ""}`+"\n"+`{"mes": "a", "swipes": ["a", "b"]}`+"\n"+`{"mes": "cu`)
	assert.Len(t, file.Chat, 4)
	assertWarns(t, file, "line 1: it is not", "line 6: it holds no", "line 8: it is not", "swipes")

	file = read(t, "a.jsonl", chatLog+strings.Repeat("x\n", maxWarnings+7))
	assert.Equal(t, "and 7 more warnings", file.Warnings[maxWarnings])
}
