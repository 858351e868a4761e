package judge

import (
	"context"
	"math"
	"slices"

	"talekeep/engine/rules"
)

// likeness is how near an action is to the examples. Its unit is the spread of the
// embedder's cosines, so that the same weights serve any embedder, and words too.
type likeness struct {
	// checks has one value for each offered check.
	checks          []float64
	risky, everyday float64
	// nearest is the nearest example, or "" if none has anything in common with the action.
	nearest string
	// by is "meaning" or "words".
	by string
}

// liken compares an action with the examples: by meaning if the embedder works and
// knows the action's language, and otherwise by words.
func (j Judge) liken(ctx context.Context, action string, checks []rules.Skill) likeness {
	// An embedder that knows the language needs no examples in it.
	english := slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return languageOf(e.text) != "en" })
	if near := j.byMeaning(ctx, action, english, glosses(checks)); near != nil {
		// An embedder follows the nouns; a shared verb pulls it back.
		const wordsWeight = 0.35
		all := append(english, glosses(checks)...)
		for i, shared := range byWords(action, all) {
			near[i] += wordsWeight * shared
		}
		return summarise(all, near, checks, "meaning")
	}
	all := slices.Concat(examples, glosses(checks))
	return summarise(all, byWords(action, all), checks, "words")
}

// closest holds the two highest values added to it.
type closest struct{ first, second float64 }

func (c *closest) add(near float64) {
	c.first, c.second = max(c.first, near), max(c.second, min(c.first, near))
}

// value counts the runner-up too, as one example may share a mere noun with the action.
func (c closest) value() float64 { return 0.7*c.first + 0.3*c.second }

func summarise(all []example, near []float64, checks []rules.Skill, by string) likeness {
	var everyday closest
	each, kinds := make([]closest, len(checks)), map[string]closest{}
	for i, e := range all {
		if e.checks == nil {
			everyday.add(near[i])
			continue
		}
		kind := kinds[e.checks[0]]
		kind.add(near[i])
		kinds[e.checks[0]] = kind
		if k := e.among(checks); k >= 0 {
			each[k].add(near[i])
		}
	}
	like := likeness{everyday: everyday.value(), by: by}
	for _, kind := range kinds {
		like.risky = max(like.risky, kind.value())
	}
	for _, c := range each {
		like.checks = append(like.checks, c.value())
	}
	if top := slices.Max(near); top > 0 {
		like.nearest = all[slices.Index(near, top)].text
	}
	return like
}

// byWords returns the cosine of the action and each example, over stems weighted by their rarity.
func byWords(action string, all []example) []float64 {
	const spread = 0.15 // puts a shared verb on a level with a close meaning
	texts, uses := make([][]string, len(all)), map[string]float64{}
	for i, e := range all {
		texts[i] = stems(e.text)
		for _, stem := range texts[i] {
			uses[stem]++
		}
	}
	weigh := func(stems []string) (sum float64) {
		for _, stem := range stems {
			sum += math.Pow(math.Log(float64(len(all))/(1+uses[stem])), 2)
		}
		return sum
	}
	said, near := stems(action), make([]float64, len(all))
	for i, text := range texts {
		shared := slices.DeleteFunc(slices.Clone(text), func(stem string) bool { return !slices.Contains(said, stem) })
		if len(shared) > 0 {
			near[i] = weigh(shared) / math.Sqrt(weigh(text)*weigh(said)) / spread
		}
	}
	return near
}
