package retrieval

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFusePrefersWhatBothRankingsFound(t *testing.T) {
	fused := Fuse(
		Ranking{Weight: 1, Hits: []Scored{{1, 10}, {2, 8}}},
		Ranking{Weight: 1, Floor: 0.5, Hits: []Scored{{3, 1}, {2, 0.75}, {4, 0.25}}},
	)
	assert.Equal(t, []Scored{{2, 0.65}, {1, 0.5}, {3, 0.5}}, fused)
}

func TestFuseIgnoresAnEmptyRanking(t *testing.T) {
	assert.Equal(t, []Scored{{7, 1}}, Fuse(Ranking{Weight: 1, Hits: []Scored{{7, 3}}}, Ranking{Weight: 9}))
	assert.Empty(t, Fuse())
}

func TestAnEncodedVectorKeepsItsCosines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		size := 100 + random.IntN(900)
		a, b, exact := make([]float32, size), make([]float32, size), 0.0
		for i := range a {
			a[i], b[i] = float32(random.NormFloat64()/math.Sqrt(float64(size))), float32(random.NormFloat64()/math.Sqrt(float64(size)))
			exact += float64(a[i] * b[i])
		}
		dot, ok := Dot(a, EncodeVector(b))
		require.True(t, ok)
		require.InDelta(t, exact, dot, 0.005)
		_, ok = Dot(a[1:], EncodeVector(b))
		require.False(t, ok)
	}
}
