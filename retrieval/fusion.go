package retrieval

import (
	"cmp"
	"slices"
)

// Scored is one candidate of a search.
type Scored struct {
	ID    int64
	Score float64
}

// Ranking is what one way of searching found, in any order.
type Ranking struct {
	Hits   []Scored
	Weight float64
	// Floor is the score of an unrelated text: 0 for BM25, and the mean for cosines.
	Floor float64
}

// Fuse merges rankings into one, best first, with scores in 0..1. Each ranking is scaled from
// its floor to its best, which keeps what fusing by rank would lose: how far ahead a hit is.
// A ranking that found nothing has no weight.
func Fuse(rankings ...Ranking) []Scored {
	var fused []Scored
	at, weights := map[int64]int{}, 0.0
	for _, ranking := range rankings {
		best := ranking.Floor
		for _, hit := range ranking.Hits {
			best = max(best, hit.Score)
		}
		if best == ranking.Floor || ranking.Weight <= 0 {
			continue
		}
		weights += ranking.Weight
		for _, hit := range ranking.Hits {
			if hit.Score <= ranking.Floor {
				continue
			}
			i, seen := at[hit.ID]
			if !seen {
				i, at[hit.ID], fused = len(fused), len(fused), append(fused, Scored{ID: hit.ID})
			}
			fused[i].Score += ranking.Weight * (hit.Score - ranking.Floor) / (best - ranking.Floor)
		}
	}
	for i := range fused {
		fused[i].Score /= weights
	}
	slices.SortFunc(fused, func(a, b Scored) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.ID, b.ID)) })
	return fused
}
