package grid

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sketch makes a map from rows of terrain letters, with Spawn at the top left.
func sketch(rows ...string) *Map {
	m := newMap(Dungeon, len(rows[0]), len(rows))
	m.Tiles = []Terrain(strings.Join(rows, ""))
	m.survey()
	return m
}

func randomMap(random *rand.Rand) *Map {
	m := newMap(Dungeon, 12, 9)
	for i := range m.Tiles {
		m.Tiles[i] = []Terrain{Grass, Grass, Grass, Road, Wall, Water}[random.IntN(6)]
	}
	m.Tiles[0] = Grass
	m.survey()
	return m
}

// flood is the plain way to find what can be reached. Without corner cutting, diagonals add nothing to it.
func flood(m *Map, from Point) map[Point]bool {
	reached := map[Point]bool{from: true}
	for queue := []Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, d := range []Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if q := queue[0].shift(d.X, d.Y); m.Walkable(q) && !reached[q] {
				reached[q], queue = true, append(queue, q)
			}
		}
	}
	return reached
}

func requireWalk(t *testing.T, m *Map, at Point, way []Point) Point {
	t.Helper()
	for _, p := range way {
		require.True(t, Distance(at, p) == 1 && m.Walkable(p) && m.Walkable(Point{at.X, p.Y}) && m.Walkable(Point{p.X, at.Y}), "%v to %v", at, p)
		at = p
	}
	return at
}

func TestPathGoesRoundCornersAndPeople(t *testing.T) {
	m := sketch(".#.", "...", "#.#", ".#.")
	assert.Equal(t, []Point{{0, 1}, {1, 1}, {2, 1}, {2, 0}}, m.Path(Point{0, 0}, Point{2, 0}, nil))
	assert.Nil(t, m.Path(Point{1, 2}, Point{0, 3}, nil), "between two corners")
	assert.Nil(t, m.Path(Point{0, 0}, Point{2, 0}, func(p Point) bool { return p == Point{1, 1} }))
	assert.Nil(t, m.Path(Point{-1, 0}, Point{0, 0}, nil))
	assert.Equal(t, []Point{}, m.Path(Point{1, 1}, Point{1, 1}, nil))
}

func TestPathsAndSightOnRandomMaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		m := randomMap(random)
		from, to := m.open[random.IntN(len(m.open))], Point{random.IntN(m.Width), random.IntN(m.Height)}
		reached := flood(m, from)
		way := m.Path(from, to, nil)
		require.Equal(t, reached[to], way != nil)
		if way != nil {
			require.Equal(t, to, requireWalk(t, m, from, way))
		}

		reach := 1 + random.IntN(4)
		inReach := func(p Point) bool { return Distance(p, to) <= reach && m.Sees(to, p, 2*reach) }
		if way = m.Approach(from, to, reach, nil); way != nil {
			require.True(t, inReach(requireWalk(t, m, from, way)))
		} else {
			require.False(t, slices.ContainsFunc(m.open, inReach))
		}

		require.Equal(t, slices.Contains(m.Sight(from, 6), to), m.Sees(from, to, 6))
		if !m.At(to).Opaque() {
			require.Equal(t, m.Sees(to, from, 6), m.Sees(from, to, 6), "%v %v\n%s", from, to, strings.Join(m.Rows(), "\n"))
		}
	}
}

func TestSightCrossesWaterAndEndsAtWalls(t *testing.T) {
	m := sketch(".~.#.")
	assert.ElementsMatch(t, []Point{{0, 0}, {1, 0}, {2, 0}, {3, 0}}, m.Sight(Point{}, 9))
	assert.Len(t, m.Sight(Point{}, 1), 2)
	assert.Equal(t, []Point{}, m.Approach(Point{}, Point{2, 0}, 2, nil), "a bow reaches across")
	assert.Nil(t, m.Approach(Point{}, Point{2, 0}, 1, nil))
}

func TestNearestIsFreeAndReachable(t *testing.T) {
	m := sketch("..#.")
	p, found := m.Nearest(Point{3, 0}, nil)
	assert.Equal(t, []any{Point{1, 0}, true}, []any{p, found})
	p, _ = m.Nearest(Point{3, 0}, func(p Point) bool { return p.X == 1 })
	assert.Equal(t, Point{}, p)
	_, found = m.Nearest(Point{}, func(Point) bool { return true })
	assert.False(t, found)
}

func TestWalkingToWhatIsUnseenLiftsAllFog(t *testing.T) {
	m := Generate(Scene{ID: "crypt"})
	at, text := m.Spawn, ""
	for {
		fog := m.Fog(text)
		fresh := fog.Reveal(m.Sight(at, 6))
		require.Positive(t, fresh)
		text = fog.String()
		require.Equal(t, fog, m.Fog(text))
		way := m.seek(at, nil, func(p Point) bool { return !fog.Seen(p) })
		if way == nil {
			break
		}
		at = requireWalk(t, m, at, way)
	}
	assert.False(t, slices.ContainsFunc(m.open, func(p Point) bool { return !m.Fog(text).Seen(p) }))
	assert.Less(t, len(text), len(m.Tiles)/3)
}

func TestFogKeepsWhatPrecedesDamage(t *testing.T) {
	m := sketch("......")
	for text, seen := range map[string]int{"": 0, "3.2": 2, "0.zzzz": 6, "1.2.-1.3": 2, "!": 0, "0.1.zzzzzzzzzzzzzz.1": 1} {
		assert.Equal(t, seen, m.Fog(text).Count(), text)
	}
}

func randomScene(random *rand.Rand, kind string) Scene {
	s := Scene{ID: fmt.Sprint(random.Uint64()), Type: kind, Width: MinSide + random.IntN(36), Height: MinSide + random.IntN(24)}
	at := func() *Point {
		if random.IntN(4) == 0 {
			return nil
		}
		return &Point{random.IntN(s.Width), random.IntN(s.Height)}
	}
	words := strings.Fields("inn well market pond ford field ruin hut cave trap green")
	s.Spawn = at()
	for _, marks := range []*[]Mark{&s.Landmarks, &s.Exits, &s.Objects} {
		for i := range random.IntN(7) {
			*marks = append(*marks, Mark{ID: fmt.Sprint(words[random.IntN(len(words))], "_", i), At: at()})
		}
	}
	return s
}

func TestGeneratedMapHonoursItsSceneAndLeavesAllOfItReachable(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, kind := range []string{Village, Wilderness, Dungeon, Cave, Interior} {
		for range 100 {
			s := randomScene(random, kind)
			m := Generate(s)
			picture := fmt.Sprintf("%s %s\n%s", kind, s.ID, strings.Join(m.Rows(), "\n"))
			require.Equal(t, []any{kind, s.Width, s.Height}, []any{m.Kind, m.Width, m.Height})
			require.True(t, m.Walkable(m.Spawn) && (s.Spawn == nil || *s.Spawn == m.Spawn), picture)
			require.True(t, slices.Equal(m.Tiles, Generate(s).Tiles), picture)
			reached := flood(m, m.Spawn)
			for i, placed := range []map[string]Point{m.Landmarks, m.Exits, m.Objects} {
				for _, k := range [][]Mark{s.Landmarks, s.Exits, s.Objects}[i] {
					p, ok := placed[k.ID]
					require.True(t, ok && reached[p] && (k.At == nil || *k.At == p), "%s in %s", k.ID, picture)
					require.True(t, reached[m.Arrival(k.ID)])
				}
			}
			require.True(t, m.all(m.bounds(), func(p Point) bool { return m.At(p).String() != "" && m.Walkable(p) == reached[p] }), picture)
			for _, house := range m.Houses {
				require.True(t, m.all(house, func(p Point) bool { return slices.Contains([]Terrain{Roof, Facade, Door}, m.At(p)) }), picture)
			}
		}
	}
}

func TestSceneWordsChooseTheKindAndTheFeatures(t *testing.T) {
	for scene, kind := range map[[2]string]string{
		{"x", "Small Town"}: Village, {"old_mines", ""}: Cave, {"crypt", "forest"}: Wilderness, {"x", "地牢"}: Dungeon, {"x", "???"}: Wilderness,
	} {
		assert.Equal(t, kind, Generate(Scene{ID: scene[0], Type: scene[1]}).Kind, scene)
	}
	m := Generate(Scene{ID: "village", Landmarks: []Mark{{ID: "tavern", At: &Point{8, 8}}, {ID: "x", Type: "well", At: &Point{28, 8}}}})
	assert.Equal(t, []Terrain{Door, Road, Well}, []Terrain{m.At(Point{8, 7}), m.At(Point{8, 8}), m.At(Point{28, 7})})
	assert.Greater(t, len(m.Houses), 3)
}

func TestSizeGrowsToFitAndStaysInBounds(t *testing.T) {
	m := Generate(Scene{Spawn: &Point{50, 3}})
	assert.Equal(t, []any{51, Point{50, 3}}, []any{m.Width, m.Spawn})
	m = Generate(Scene{Width: MaxSide + 1, Height: -1, Spawn: &Point{1e9, -1e9}})
	assert.Equal(t, []any{MaxSide, MinSide, Point{MaxSide - 1, 0}}, []any{m.Width, m.Height, m.Spawn})
}

func TestDoorStandsOnItsExit(t *testing.T) {
	m := Generate(Scene{ID: "crypt", Exits: []Mark{{ID: "up", At: &Point{0, 5}}, {ID: "down"}}, Objects: []Mark{
		{ID: "gate", Exit: "up"}, {ID: "hatch", Exit: "down", At: &Point{9, 9}},
	}})
	assert.Equal(t, map[string]Point{"gate": {0, 5}, "hatch": {9, 9}}, m.Objects)
	assert.Equal(t, map[string]Point{"up": {0, 5}, "down": {9, 9}}, m.Exits)
}

func BenchmarkGenerate(b *testing.B) {
	for _, kind := range []string{Village, Wilderness, Dungeon, Cave, Interior} {
		for _, side := range []int{40, MaxSide} {
			b.Run(fmt.Sprint(kind, side), func(b *testing.B) {
				for b.Loop() {
					Generate(Scene{Type: kind, Width: side, Height: side, Exits: []Mark{{ID: "a"}, {ID: "b"}}, Landmarks: []Mark{{ID: "c"}, {ID: "d"}}})
				}
			})
		}
	}
}
