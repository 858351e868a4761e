package turn_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/enginetest"
	"talekeep/engine/enginetest/desktest"
	"talekeep/engine/pipeline"
	"talekeep/inference"
)

// readsTwice has the model read the player's words as the first calls, and its own words for the rest as the second.
func readsTwice(t *testing.T, inn *desktest.Inn, first, second []string) {
	const rest = "does the rest"
	answer, err := json.Marshal(map[string]any{"kind": "deed", "now": "acts", "then": rest, "steps": first})
	require.NoError(t, err)
	script := inn.Model.Script
	inn.Model.Script = func(prompt string, r inference.Request) *inference.Response {
		inn.Answers[enginetest.Reading] = string(answer)
		if strings.Contains(enginetest.Task(r), rest) {
			inn.Answers[enginetest.Reading] = enginetest.Steps(second...)
		}
		return script(prompt, r)
	}
}

func TestADeedAfterAMoveIsDoneInTheNewPlace(t *testing.T) {
	for _, c := range []struct{ first, second, want []string }{
		{[]string{"go(Attic)", "examine(UNLISTED)"}, []string{"examine(Rug)"}, []string{"Go to the Attic", "Examine the Rug"}},
		{[]string{"go(Attic)"}, []string{"examine(Rug)", "go(Taproom)", "drop(Map)"}, []string{"Go to the Attic", "Examine the Rug"}},
		{[]string{"take(Spoon)", "go(Attic)", "examine(Gong)"}, []string{"go(UNLISTED)", "examine(Rug)"}, []string{"Take the Spoon", "Go to the Attic", "Examine the Rug"}},
	} {
		inn := desktest.AtTheInn(t)
		readsTwice(t, inn, c.first, c.second)
		last := inn.Type("Up to the attic, for a look under that carpet").Turn
		assert.Equal(t, c.want, labels(last.Reading.Steps))
		assert.Contains(t, strings.Join(last.Facts, " "), "Chalk marks")
		assert.Equal(t, "attic", inn.Of("Ash").Location)
		assert.Contains(t, inn.Of("Ash").Inventory, "Map")
	}
}

func TestADeedAfterAMoveNeedsThePlayersOwnWords(t *testing.T) {
	inn := desktest.AtTheInn(t)
	readsTwice(t, inn, []string{"go(Attic)"}, []string{"drop(Map)"})
	script := inn.Model.Script
	inn.Model.Script = func(prompt string, r inference.Request) *inference.Response {
		if task := enginetest.Task(r); enginetest.TemplateOf(r) == enginetest.Look && strings.Contains(task, "Drop the Map") {
			assert.Contains(t, task, "holding on to my map")
			return enginetest.Choosing(r, "No")
		}
		return script(prompt, r)
	}
	assert.Equal(t, []string{"Go to the Attic"}, labels(inn.Type("I climb to the attic, holding on to my map").Turn.Reading.Steps))
	assert.Contains(t, inn.Of("Ash").Inventory, "Map")
}

func TestWordsAreReadOnceWhereFoesWaitOrTheMoveIsLast(t *testing.T) {
	for _, first := range [][]string{{"go(Yard)", "drop(Map)"}, {"take(Spoon)", "go(Attic)"}} {
		inn := desktest.AtTheInn(t)
		readsTwice(t, inn, first, []string{"drop(Map)"})
		inn.Type("Off I go")
		assert.Len(t, inn.Asked[enginetest.Reading], 1, first)
		assert.NotEqual(t, "taproom", inn.Of("Ash").Location)
		assert.Contains(t, inn.Of("Ash").Inventory, "Map")
	}
}

func TestWhoeverIsSpokenToAfterAMoveHearsTheWords(t *testing.T) {
	inn := desktest.AtTheInn(t)
	require.NoError(t, inn.Stages.SetPreset(pipeline.Keeper))
	inn.Type("/go attic")
	readsTwice(t, inn, []string{"go(Taproom)", "talk(UNLISTED)"}, []string{"talk(Ned)"})
	inn.Type("I go down and ask Ned for the price of a bed")
	require.NotEmpty(t, inn.Asked[enginetest.Plans])
	assert.Contains(t, inn.Asked[enginetest.Plans][0], "the price of a bed")
}
