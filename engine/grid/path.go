package grid

import (
	"math"
	"slices"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
)

// What a step costs. A diagonal costs more so that walks look straight, and so does leaving the road.
const (
	straightCost = 10
	diagonalCost = 14
	offRoadCost  = 3
)

// Step reports whether b is one move from a: in any of eight directions, and never across the corner of an obstacle.
func (m *Map) Step(a, b Point) bool {
	return Distance(a, b) == 1 && m.Walkable(b) && (a.X == b.X || a.Y == b.Y || m.Walkable(Point{a.X, b.Y}) && m.Walkable(Point{b.X, a.Y}))
}

// walker is the map as gruid's searches see it.
type walker struct {
	m       *Map
	blocked func(Point) bool
	// grounded forbids the step out of a wall, which otherwise frees someone whom an edit of the map has walled in.
	grounded bool
	near     paths.Neighbors
}

func (w *walker) Neighbors(p gruid.Point) []gruid.Point {
	if w.grounded && !w.m.Walkable(Point(p)) {
		return nil
	}
	return w.near.All(p, func(q gruid.Point) bool {
		return w.m.Step(Point(p), Point(q)) && (w.blocked == nil || !w.blocked(Point(q)))
	})
}

func (w *walker) Cost(p, q gruid.Point) int {
	cost := w.Estimation(p, q)
	if !isWay(w.m.At(Point(q))) {
		cost += offRoadCost
	}
	return cost
}

func (*walker) Estimation(p, q gruid.Point) int {
	long := paths.DistanceChebyshev(p, q)
	return long*straightCost + (paths.DistanceManhattan(p, q)-long)*(diagonalCost-straightCost)
}

// Path returns the tiles of a walk, without from and with to. It is nil if there is
// no way, and empty if from is to. blocked, which may be nil, names tiles to keep off.
func (m *Map) Path(from, to Point, blocked func(Point) bool) []Point {
	if from != to && (!m.Walkable(to) || blocked != nil && blocked(to)) {
		return nil
	}
	found := paths.NewPathRange(m.area()).AstarPath(&walker{m: m, blocked: blocked}, gruid.Point(from), gruid.Point(to))
	if found == nil {
		return nil
	}
	return points(found[1:])
}

// Approach is Path to a tile from which to is in reach: no further than that, and in sight. It does not end on to unless reach is 0.
func (m *Map) Approach(from, to Point, reach int, blocked func(Point) bool) []Point {
	if reach <= 0 {
		return m.Path(from, to, blocked)
	}
	view := m.view(to, reach)
	inReach := func(p Point) bool { return view.Visible(gruid.Point(p)) }
	if inReach(from) {
		return []Point{}
	}
	// Stopping short on the way to the target is cheap, and nearly always possible.
	way := m.Path(from, to, func(p Point) bool { return p != to && blocked != nil && blocked(p) })
	if i := slices.IndexFunc(way, inReach); i >= 0 && way[i] != to {
		return way[:i+1]
	}
	return m.seek(from, blocked, func(p Point) bool { return p != to && inReach(p) })
}

// seek is Path to the wanted tile that is the fewest steps away.
func (m *Map) seek(from Point, blocked, wanted func(Point) bool) []Point {
	if !m.bounds().holds(from) {
		return nil
	}
	sources := []gruid.Point{gruid.Point(from)}
	for _, node := range paths.NewPathRange(m.area()).BreadthFirstMap(&walker{m: m, blocked: blocked}, sources, math.MaxInt32-1) {
		if wanted(Point(node.P)) {
			return m.Path(from, Point(node.P), blocked)
		}
	}
	return nil
}

// reach marks the tiles that can be walked to from p.
func (m *Map) reach(p Point) []bool {
	reached := make([]bool, len(m.Tiles))
	for _, q := range paths.NewPathRange(m.area()).CCMap(&walker{m: m}, gruid.Point(p)) {
		reached[m.index(Point(q))] = true
	}
	return reached
}

func points(theirs []gruid.Point) []Point {
	ours := make([]Point, len(theirs))
	for i, p := range theirs {
		ours[i] = Point(p)
	}
	return ours
}

// mainland returns a tile of the largest area that can be walked through.
func (m *Map) mainland() (tile Point) {
	areas := paths.NewPathRange(m.area())
	areas.CCMapAll(&walker{m: m, grounded: true})
	sizes, largest := map[int]int{}, 0
	for p := range m.bounds().tiles {
		if area := areas.CCMapAt(gruid.Point(p)); m.Walkable(p) {
			if sizes[area]++; sizes[area] > largest {
				tile, largest = p, sizes[area]
			}
		}
	}
	return tile
}
