package retrieval

import (
	"cmp"
	"encoding/binary"
	"math"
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

const scaleBytes = 4

// EncodeVector packs a vector as a scale and one byte a dimension, a quarter of its size.
func EncodeVector(vector []float32) []byte {
	largest := float32(math.SmallestNonzeroFloat32)
	for _, x := range vector {
		largest = max(largest, x, -x)
	}
	packed := binary.LittleEndian.AppendUint32(make([]byte, 0, scaleBytes+len(vector)), math.Float32bits(largest/math.MaxInt8))
	for _, x := range vector {
		packed = append(packed, byte(int8(math.Round(float64(x/largest*math.MaxInt8)))))
	}
	return packed
}

// DecodeVector unpacks what EncodeVector packed.
func DecodeVector(packed []byte) []float32 {
	if len(packed) < scaleBytes {
		return nil
	}
	scale, vector := math.Float32frombits(binary.LittleEndian.Uint32(packed)), make([]float32, len(packed)-scaleBytes)
	for i := range vector {
		vector[i] = scale * float32(int8(packed[scaleBytes+i]))
	}
	return vector
}

// Dot multiplies a vector by an encoded one, which for unit vectors gives their cosine.
// It reports false if their sizes differ.
func Dot(vector []float32, packed []byte) (float64, bool) {
	if len(packed) != scaleBytes+len(vector) {
		return 0, false
	}
	scale, rest := math.Float32frombits(binary.LittleEndian.Uint32(packed)), packed[scaleBytes:]
	// Four sums let the processor overlap the additions.
	var a, b, c, d float32
	for ; len(vector) >= 4 && len(rest) >= 4; vector, rest = vector[4:], rest[4:] {
		a += vector[0] * float32(int8(rest[0]))
		b += vector[1] * float32(int8(rest[1]))
		c += vector[2] * float32(int8(rest[2]))
		d += vector[3] * float32(int8(rest[3]))
	}
	for i, x := range vector {
		a += x * float32(int8(rest[i]))
	}
	return float64((a + b + c + d) * scale), true
}
