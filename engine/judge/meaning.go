package judge

import (
	"context"
	"slices"
)

// byMeaning returns how near an action is to each example and then each gloss,
// or nil if the embedder is missing, fails or does not know the action's language.
func (j Judge) byMeaning(ctx context.Context, action string, english, glosses []example) []float64 {
	if j.Embedder == nil || !j.knows(ctx, languageOf(action)) {
		return nil
	}
	// Embedded apart, so that every ruleset shares the examples' vectors.
	shared := j.vectors(ctx, textsOf(english))
	if shared == nil {
		return nil
	}
	all := slices.Concat(shared, j.vectors(ctx, textsOf(glosses)))
	said, err := j.Embedder.Embed(ctx, []string{action})
	if err != nil || len(said) != 1 || len(all) != len(english)+len(glosses) {
		return nil
	}
	// Examples far apart in the file are unrelated: their cosines are this embedder's zero and unit.
	unrelated := make([]float64, len(shared))
	for i := range shared {
		unrelated[i] = dot(shared[i], shared[(i+len(shared)/3)%len(shared)])
	}
	zero, unit := moments(unrelated)
	if !(unit > 1e-6) {
		return nil
	}
	near := make([]float64, len(all))
	for i, vector := range all {
		near[i] = (dot(said[0], vector) - zero) / unit
	}
	return near
}

// knows reports whether the embedder puts the probes of a language nearest to their English originals.
func (j Judge) knows(ctx context.Context, language string) bool {
	if language == "en" {
		return true
	}
	originals, translations := j.vectors(ctx, probes("en")), j.vectors(ctx, probes(language))
	if originals == nil {
		return false
	}
	matched := 0
	for i, translation := range translations {
		nearer := func(other []float32) bool { return dot(translation, other) >= dot(translation, originals[i]) }
		if !slices.ContainsFunc(slices.Concat(originals[:i], originals[i+1:]), nearer) {
			matched++
		}
	}
	return 4*matched >= 3*len(originals)
}

// vectors embeds texts once for each embedder. It returns nil if that fails.
func (j Judge) vectors(ctx context.Context, texts []string) [][]float32 {
	if len(texts) == 0 {
		return nil
	}
	key := keyOf("vectors", j.Embedder.Info().ID, texts)
	if vectors, ok := recall[[][]float32](j.Cache, key); ok {
		return vectors
	}
	vectors, err := j.Embedder.Embed(ctx, texts)
	if err != nil || len(vectors) != len(texts) {
		return nil
	}
	keep(j.Cache, key, vectors)
	return vectors
}

func textsOf(all []example) []string {
	texts := make([]string, len(all))
	for i, e := range all {
		texts[i] = e.text
	}
	return texts
}

func dot(a, b []float32) float64 {
	var sum float32
	for i := range min(len(a), len(b)) {
		sum += a[i] * b[i]
	}
	return float64(sum)
}
