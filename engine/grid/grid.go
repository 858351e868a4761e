// Package grid owns tile maps: terrain, paths, sight and fog, maps generated
// from a scene, and maps drawn in Tiled. It does no I/O.
package grid

import (
	"hash/fnv"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
)

// The bounds of a map's width and height, in tiles. A Tiled map may be smaller than MinSide.
const (
	MinSide = 8
	MaxSide = 256
)

// Point is a tile. The origin is the top left one.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

func (p Point) shift(x, y int) Point { return Point{p.X + x, p.Y + y} }

// Distance counts the moves between two tiles on an empty map, where a diagonal is one move.
func Distance(a, b Point) int { return paths.DistanceChebyshev(gruid.Point(a), gruid.Point(b)) }

func squared(a, b Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// within reports whether b lies in the disc around a. The half tile of slack keeps single tiles from sticking out of the rim.
func within(a, b Point, radius int) bool { return squared(a, b) <= radius*(radius+1) }

// Rect is a block of tiles.
type Rect struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

func around(p Point, x, y int) Rect { return Rect{p.X - x, p.Y - y, 2*x + 1, 2*y + 1} }

func (r Rect) grown(by int) Rect { return Rect{r.X - by, r.Y - by, r.Width + 2*by, r.Height + 2*by} }

func (r Rect) holds(p Point) bool {
	return p.X >= r.X && p.Y >= r.Y && p.X < r.X+r.Width && p.Y < r.Y+r.Height
}

func (r Rect) centre() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

func (r Rect) corners() []Point {
	right, bottom := r.X+r.Width-1, r.Y+r.Height-1
	return []Point{{r.X, r.Y}, {right, r.Y}, {r.X, bottom}, {right, bottom}}
}

// tiles yields the block's tiles in row-major order.
func (r Rect) tiles(yield func(Point) bool) {
	for y := range r.Height {
		for x := range r.Width {
			if !yield(Point{r.X + x, r.Y + y}) {
				return
			}
		}
	}
}

// Map is the ground of one scene. It never changes once made, so it is safe for concurrent use.
type Map struct {
	Width, Height int
	// Kind is Village, Wilderness, Dungeon, Cave, Interior or Drawn.
	Kind string
	// Tiles is in row-major order.
	Tiles []Terrain
	// Houses are solid: rows of Roof over one row of Facade with a Door.
	Houses []Rect
	Spawn  Point
	// Landmarks, Exits and Objects give each Mark of the scene a tile that can be reached from Spawn.
	Landmarks, Exits, Objects map[string]Point
	// Tiled is what to draw, when the map was not generated.
	Tiled *Tiled

	// open lists the tiles that can be reached from Spawn, in row-major order.
	open []Point
}

func (m *Map) bounds() Rect { return Rect{0, 0, m.Width, m.Height} }

func (m *Map) area() gruid.Range { return gruid.NewRange(0, 0, m.Width, m.Height) }

func (m *Map) index(p Point) int { return p.Y*m.Width + p.X }

// At returns a tile's terrain, which is Void outside the map.
func (m *Map) At(p Point) Terrain {
	if !m.bounds().holds(p) {
		return Void
	}
	return m.Tiles[m.index(p)]
}

// Walkable reports whether someone can stand on a tile.
func (m *Map) Walkable(p Point) bool { return m.At(p).Walkable() }

// Rows returns the map as text, one letter a tile.
func (m *Map) Rows() []string {
	rows := make([]string, m.Height)
	for y := range rows {
		rows[y] = string(m.Tiles[y*m.Width : (y+1)*m.Width])
	}
	return rows
}

// Nearest returns the closest tile to p, as the crow flies, that can be reached from Spawn and is not taken. taken may be nil.
func (m *Map) Nearest(p Point, taken func(Point) bool) (nearest Point, found bool) {
	for _, q := range m.open {
		if (!found || squared(p, q) < squared(p, nearest)) && (taken == nil || !taken(q)) {
			nearest, found = q, true
		}
	}
	return nearest, found
}

// Spot returns a reachable tile for something that has no position, in the open if the map has room. A key always gets the same one.
func (m *Map) Spot(key string) Point {
	const tries = 40
	spot := m.Spawn
	for try := range uint64(tries) {
		spot = m.open[mix(hash(key)+try)%uint64(len(m.open))]
		if Distance(spot, m.Spawn) > 2 && m.all(around(spot, 1, 1), m.Walkable) {
			break
		}
	}
	return spot
}

// Arrival returns where someone who comes from another scene stands: just inside the exit that leads back there, or else at Spawn.
func (m *Map) Arrival(from string) Point {
	const stepsIn = 2
	exit, ok := m.Exits[from]
	if !ok {
		return m.Spawn
	}
	if way := m.Path(exit, m.Spawn, nil); len(way) > 0 {
		return way[min(stepsIn, len(way))-1]
	}
	return exit
}

func (m *Map) all(r Rect, test func(Point) bool) bool {
	for p := range r.tiles {
		if !test(p) {
			return false
		}
	}
	return true
}

// survey finds the open tiles. Spawn must be walkable.
func (m *Map) survey() {
	reached := m.reach(m.Spawn)
	m.open = nil
	for p := range m.bounds().tiles {
		if reached[m.index(p)] {
			m.open = append(m.open, p)
		}
	}
}

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

// mix is the finaliser of SplitMix64.
func mix(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}
