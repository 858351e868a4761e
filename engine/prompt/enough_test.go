package prompt

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStoppingAtTheSecondSentenceNeverChangesTheFirst(t *testing.T) {
	enough := regexp.MustCompile(SecondSentence)
	pieces := []string{" nods", " and", " Mrs", " Prof", " St", " Dunmore", " She", ",", ".", ".", "!", "?", "…", ` "`, `"`, "»", " ", " кивает", " Она", "她点头", "。", "”"}
	r, stopped := rand.New(rand.NewPCG(1, 1)), 0
	for range 3000 {
		text, kept := "", ""
		for range 14 {
			if text += pieces[r.IntN(len(pieces))]; kept == "" && enough.MatchString(text) {
				kept = text
			}
		}
		if kept != "" {
			stopped++
			require.Equal(t, OneSentence(text), OneSentence(kept), "%q", text)
		}
	}
	assert.Greater(t, stopped, 500)
	assert.NotRegexp(t, enough, ` nods to Mrs. Dunmore and says, "No!" to her.`)
}
