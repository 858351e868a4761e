package judge

import (
	_ "embed"
	"math"
	"slices"
	"sync"

	"talekeep/engine/rules"
	"talekeep/retrieval/terms"
)

//go:embed cues.txt
var cuesFile string

// cues gives, for a stem, the kinds of check that it points to.
var cues = sync.OnceValue(func() map[string][]example {
	kinds := map[string][]example{}
	for _, kind := range parseExamples(cuesFile) {
		for _, stem := range stems(kind.text) {
			kinds[stem] = append(kinds[stem], kind)
		}
	}
	return kinds
})

func stems(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(terms.Content(text))))
}

// cued returns how strongly an action's words point to each check. A word that points to several
// is shared among them, and a second word adds less than the first.
func cued(action string, checks []rules.Skill) []float64 {
	strength := make([]float64, len(checks))
	for _, stem := range stems(action) {
		var pointed []int
		for _, kind := range cues()[stem] {
			if i := kind.among(checks); i >= 0 && !slices.Contains(pointed, i) {
				pointed = append(pointed, i)
			}
		}
		for _, i := range pointed {
			strength[i] += 1 / float64(len(pointed))
		}
	}
	for i, sum := range strength {
		strength[i] = math.Sqrt(sum)
	}
	return strength
}
