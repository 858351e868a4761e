package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
)

// memoryWith returns the newest memory that holds a text.
func memoryWith(t *testing.T, g *engine.Game, text string) engine.Memory {
	t.Helper()
	memories, err := g.Memories(t.Context(), "", 1000)
	require.NoError(t, err)
	for _, m := range memories {
		if strings.Contains(m.Text, text) {
			return m
		}
	}
	require.FailNow(t, "no such memory", text)
	return engine.Memory{}
}

// thimble plays a turn whose action and prose both tell of a thimble.
func thimble(t *testing.T) (*desk, *engine.Game) {
	d := newDesk(t)
	g := d.bare("w", "")
	act(t, g, "I bury a thimble.")
	require.NoError(t, g.Revise(1, "The thimble vanishes into the earth. A crow watches."))
	return d, g
}

func TestADeletedFactReachesNoPromptUntilItIsRestored(t *testing.T) {
	_, g := thimble(t)
	deed := memoryWith(t, g, "I bury")
	require.NoError(t, g.DeleteMemory(deed.ID))
	for range 15 { // from the history into the recap
		act(t, g, "I think of the earth, and of what the crow watches.")
		require.NotContains(t, allPrompts(t, g), "thimble")
	}
	assert.NotContains(t, stateText(t, g), "thimble")
	assert.Equal(t, "A crow watches.", memoryWith(t, g, "A crow").Text, "the rest of the turn stays")

	require.NoError(t, g.RestoreMemory(deed.ID))
	assert.Contains(t, memoryWith(t, g, "A crow").Text, "thimble")
	assert.Equal(t, deed, memoryWith(t, g, "I bury"))
}

func TestAnEditHoldsAtOnceAndOutlastsARetelling(t *testing.T) {
	_, g := thimble(t)
	deed, prose := memoryWith(t, g, "I bury"), memoryWith(t, g, "A crow")
	require.NoError(t, g.EditMemory(deed.ID, "Traveller: I bury a spoon.", false))
	require.NoError(t, g.EditMemory(prose.ID, "A crow watches.", true))
	act(t, g, "/regen")
	require.NoError(t, g.Revise(1, "You pat down the soil. The thimble is gone."))
	act(t, g, "")
	prompts := allPrompts(t, g)
	assert.Contains(t, prompts, "I bury a spoon.")
	assert.Contains(t, prompts, "You pat down the soil.")
	assert.Contains(t, prompts, "From the past: A crow watches.", "a pin is given though its turn is in the history")
	assert.NotContains(t, prompts+stateText(t, g), "thimble")
}

func longText(word string, sentences int) string {
	var text strings.Builder
	for i := range sentences {
		fmt.Fprintf(&text, "The %s of stone number %d stands by the road. ", word, i)
	}
	return strings.TrimSpace(text.String())
}

func TestPinsAndLoreArriveWholeWhileTheContextHasRoom(t *testing.T) {
	d, g := thimble(t)
	pin, lore := longText("cairn", 30), longText("shrine", 80)
	require.NoError(t, g.EditMemory(memoryWith(t, g, "I bury").ID, pin, true))
	d.add(g, d.file("lore.json", fmt.Sprintf(`{"entries": [{"keys": ["bell"], "content": %q}]}`, lore)), "")
	act(t, g, "I listen for a bell.")
	assert.Contains(t, allPrompts(t, g), "From the past: "+pin)
	assert.Contains(t, allPrompts(t, g), lore)
	assert.NotContains(t, d.told(), "pinned")

	require.NoError(t, g.Close())
	d.model.Context = 2048
	g = d.open("w")
	require.NoError(t, g.EditMemory(memoryWith(t, g, "cairn").ID, longText("cairn", 150), true))
	act(t, g, "I wait.")
	assert.Contains(t, d.told(), "no room for 1 of the pinned memories")
}

func TestAPinReachesItsCharacterOnTheMap(t *testing.T) {
	g := newDesk(t).world("w", engine.NewWorld{Pack: "party"})
	act(t, g, "I bury a thimble.")
	pin := longText("cairn", 8)
	require.NoError(t, g.EditMemory(memoryWith(t, g, "I bury").ID, pin, true))
	var prompts string
	for range 3 {
		_, err := g.Tick(t.Context(), engine.TickOptions{})
		require.NoError(t, err)
		prompts += allPrompts(t, g)
	}
	assert.Contains(t, prompts, pin)
}

func TestASecondChatKeepsWhatTheFirstAlsoSaid(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	chat := func(middle string) string {
		return d.file("chat.jsonl", `{"name":"Mara","mes":"Well met."}
{"name":"Ada","is_user":true,"mes":"`+middle+`"}
{"name":"Mara","mes":"So be it."}`)
	}
	for _, c := range []struct {
		middle string
		added  int
	}{{"I want the ferret.", 3}, {"I want the gargoyle.", 3}, {"I want the ferret.", 0}} {
		assert.Equal(t, c.added, d.add(g, chat(c.middle), "").Sections)
	}
	require.NoError(t, g.DeleteMemory(memoryWith(t, g, "gargoyle").ID))
	act(t, g, "I wait.")
	assert.NotContains(t, allPrompts(t, g), "gargoyle", "nor does a deleted message stay in the history")
}
