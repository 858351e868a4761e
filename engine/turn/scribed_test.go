package turn_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/enginetest"
	"talekeep/engine/enginetest/desktest"
	"talekeep/engine/pipeline"
)

// tells has the Narrator name a person from now on, and the scribe find them.
func (inn openInn) tells(person string) {
	inn.Answers[enginetest.Narration] = fmt.Sprintf(" look up as %s limps over from the hearth, dripping wet and grinning broadly.", person)
	inn.Answers[enginetest.Audit] = enginetest.Shows("Ned, " + person)
}

func (inn openInn) strangers() (names []string) {
	inn.t.Helper()
	_, err := inn.Play.Settle(inn.t.Context())
	require.NoError(inn.t, err)
	for _, name := range desktest.CardNames(inn.view().People) {
		if name != "Ned" && name != "Gus" && name != "Mira" {
			names = append(names, name)
		}
	}
	return names
}

func TestWhatTheScribeMakesBelongsToItsVersionOfTheProse(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.tells("Bram")
	inn.Type("/look")
	assert.Equal(t, []string{"Bram"}, inn.strangers())
	assert.Len(t, inn.Asked[enginetest.Audit], 1, "the check's reading of the prose serves the scribe")
	withBram := inn.Of("Bram")

	inn.Type("/undo")
	assert.Empty(t, inn.strangers())
	inn.Type("/redo")
	assert.Equal(t, withBram, inn.Of("Bram"))

	inn.tells("Cora")
	inn.Type("/regen")
	assert.NotContains(t, inn.Asked[enginetest.Narration][0], "Bram")
	assert.Equal(t, []string{"Cora"}, inn.strangers())

	require.NoError(t, inn.Prose.Flip(1, 1))
	assert.Equal(t, []string{"Bram"}, inn.strangers())
	assert.Equal(t, withBram, inn.Of("Bram"), "it is not asked for again")

	require.NoError(t, inn.Prose.Revise(1, "The fire burns low."))
	assert.Empty(t, inn.strangers())
	require.NoError(t, inn.Prose.Flip(1, 2))
	assert.Equal(t, []string{"Cora"}, inn.strangers())
	inn.Type("/undo")
	assert.Empty(t, inn.strangers())
}

func TestAnEarlierTurnsEditTakesBackOnlyWhatTheStoryHasNotGoneOnFrom(t *testing.T) {
	for line, stays := range map[string]bool{"/give map to Bram": true, "/take spoon": false} {
		inn := atAnOpenInn(t)
		inn.tells("Bram")
		inn.Type("/look")
		delete(inn.Answers, enginetest.Narration)
		inn.Type(line)
		require.NoError(t, inn.Prose.Revise(1, "The fire burns low."))
		assert.Equal(t, stays, len(inn.strangers()) > 0, line)
		require.NoError(t, inn.Prose.Flip(1, 1))
		assert.Equal(t, []string{"Bram"}, inn.strangers(), line)
		inn.Type("/undo 2")
		assert.Empty(t, inn.strangers(), line)
		assert.Equal(t, 1, inn.holds("Map"))
	}
}

func TestTheScribeMakesNoTwinAndNothingOfThePlot(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.Answers[enginetest.Narration] = " see the innkeeper point past the old fellow to the cellar, where an opal and a key must lie."
	for _, said := range []string{`{"others": "innkeeper", "elsewhere": "cellar", "holds": "opal"}`, `{"others": "Zed", "elsewhere": "Yard", "holds": "key"}`} {
		inn.Answers[enginetest.Audit] = said
		assert.Empty(t, inn.Type("/look").Turn.Scribed.Made(), said)
		inn.Type("/undo")
	}
	inn.Answers[enginetest.Audit], inn.Answers[enginetest.Alias] = enginetest.Shows("old fellow"), "Yes"
	assert.Empty(t, inn.Type("/look").Turn.Scribed.Made())
	assert.NotEmpty(t, inn.Asked[enginetest.Alias])
}

func TestAPersonFromTheProseTalksRemembersAndJoins(t *testing.T) {
	inn := atAnOpenInn(t)
	require.NoError(t, inn.Stages.SetPreset(pipeline.Keeper))
	inn.tells("Bram")
	inn.Type("/look")
	delete(inn.Answers, enginetest.Narration)
	inn.Mean("I tell Bram that my stone is cinnabar", "talk(Bram)")
	assert.Contains(t, inn.Asked[enginetest.Plans][0], "limps over from the hearth")

	inn.Answers[enginetest.Joins] = "Yes"
	inn.Mean("Come with me, Bram, and see the stone", "talk(Bram)")
	assert.Contains(t, inn.Asked[enginetest.Plans][0], "cinnabar")
	inn.Type("/go attic")
	assert.Equal(t, []string{"Bram"}, inn.strangers())

	inn.Mean("Wait here, Bram", "talk(Bram)")
	inn.Mean("Stay, Mira", "talk(Mira)")
	inn.Type("/go taproom")
	assert.Equal(t, []string{"attic", "taproom"}, []string{inn.Of("Bram").Location, inn.Of("Mira").Location}, "an author's companion is the author's")
}

func TestSomeoneLeftBehindActsOnAGoalAndRemembersIt(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.try("I walk to the smithy", "go(UNLISTED)", "go", `"name": "smithy"`)
	inn.Answers[enginetest.Portrait] = `{"looks": "He is broad and sooty all over, and limps", "wants": "a pint"}`
	inn.try("I call the smith", "talk(UNLISTED)", "meet", `"name": "smith"`)
	inn.Type("/go attic")
	assert.Equal(t, "He is broad and sooty all over, and limps.", inn.Of("Smith").Description, "it lacked only its stop")
	inn.Answers[enginetest.OffStage] = `{"did": "The smith drank a pint of perry.", "at": "Taproom"}`
	inn.Type("/wait 120")
	assert.Equal(t, "taproom", inn.Of("Smith").Location)
	assert.NotContains(t, inn.Type("/memory perry").Text, "perry", "the hero was not there")

	require.NoError(t, inn.Stages.SetPreset(pipeline.Keeper))
	inn.Type("/go taproom")
	inn.Mean("I ask the smith how he has been", "talk(Smith)")
	assert.Contains(t, inn.Asked[enginetest.Plans][0], "perry")
}
