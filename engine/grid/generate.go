package grid

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
)

// maxSites bounds the landmarks, the exits and the objects that the ground is painted around. The rest take the nearest open tile.
const maxSites = 100

// site is a mark with its tile.
type site struct {
	Mark
	Point
}

// canvas is a map being painted. It uses whole numbers only, so a scene has the same map on every machine.
type canvas struct {
	*Map
	seed   uint64
	random *rand.Rand
	finder *paths.PathRange
	// ground is what a tile becomes when it has to be cleared.
	ground                    Terrain
	landmarks, exits, objects []site
	// kept tiles belong to Spawn or a site, and stay walkable.
	kept map[Point]bool
}

// Generate makes the map of a scene. Every position that lies inside it is honoured and can be reached from Spawn.
func Generate(s Scene) *Map {
	s = s.joinDoors()
	kind := cmp.Or(KindOf(s.Type), KindOf(s.ID), Wilderness)
	width, height := s.size(kind)
	c := &canvas{Map: newMap(kind, width, height), seed: hash(s.ID), kept: map[Point]bool{}}
	c.random, c.finder = rand.New(rand.NewPCG(c.seed, 0)), paths.NewPathRange(c.area())
	c.lay(s)
	map[string]func(){Village: c.village, Wilderness: c.wilderness, Dungeon: c.dungeon, Cave: c.cave, Interior: c.interior}[kind]()
	c.connect()
	c.seal()
	c.survey()
	c.settle(s)
	return c.Map
}

// size returns the stated size, or else the kind's usual one, grown to hold every position.
func (s Scene) size(kind string) (width, height int) {
	width, height = 36, 26
	if kind == Interior {
		width, height = 16, 12
	}
	for _, k := range slices.Concat(s.Landmarks, s.Exits, s.Objects, []Mark{{At: s.Spawn}}) {
		if k.At != nil {
			width, height = max(width, min(k.At.X, MaxSide)+1), max(height, min(k.At.Y, MaxSide)+1)
		}
	}
	bound := func(side int) int { return min(max(side, MinSide), MaxSide) }
	return bound(cmp.Or(s.Width, width)), bound(cmp.Or(s.Height, height))
}

// lay chooses the tiles that the ground is painted around. Objects with no position are placed afterwards.
func (c *canvas) lay(s Scene) {
	inside := func(p Point) Point { return Point{min(max(p.X, 0), c.Width-1), min(max(p.Y, 0), c.Height-1)} }
	c.Spawn = inside(*cmp.Or(s.Spawn, new(c.bounds().centre())))
	c.kept[c.Spawn] = true
	add := func(sites *[]site, placed map[string]Point, k Mark, p Point) {
		if _, done := placed[k.ID]; !done && len(*sites) < maxSites {
			p = inside(p)
			*sites, placed[k.ID], c.kept[p] = append(*sites, site{k, p}), p, true
		}
	}
	for _, positioned := range []bool{true, false} {
		for i, k := range s.Exits {
			if (k.At != nil) == positioned {
				add(&c.exits, c.Exits, k, *cmp.Or(k.At, new(c.edge(i))))
			}
		}
		for _, k := range s.Landmarks {
			if k.At != nil {
				add(&c.landmarks, c.Landmarks, k, *k.At)
			} else if !positioned && len(c.landmarks) < maxSites {
				add(&c.landmarks, c.Landmarks, k, c.elsewhere())
			}
		}
		for _, k := range s.Objects {
			if _, isDoor := c.Exits[k.Exit]; k.At != nil && !isDoor {
				add(&c.objects, c.Objects, k, *k.At)
			}
		}
	}
}

// anchors returns Spawn and the tile of every site.
func (c *canvas) anchors() []Point {
	anchors := []Point{c.Spawn}
	for _, s := range slices.Concat(c.exits, c.landmarks, c.objects) {
		anchors = append(anchors, s.Point)
	}
	return anchors
}

// elsewhere returns a tile away from the border that is far from every anchor.
func (c *canvas) elsewhere() (best Point) {
	anchors, furthest := c.anchors(), -1
	for range 12 {
		p := c.somewhere(min(c.Width, c.Height) / 5)
		if d := squared(p, closest(p, anchors)); d > furthest {
			best, furthest = p, d
		}
	}
	return best
}

func closest(p Point, among []Point) Point {
	return slices.MinFunc(among, func(a, b Point) int { return squared(p, a) - squared(p, b) })
}

func (c *canvas) somewhere(margin int) Point {
	return Point{c.between(margin, c.Width-1-margin), c.between(margin, c.Height-1-margin)}
}

func (c *canvas) between(low, high int) int { return low + c.random.IntN(max(high-low, 0)+1) }

func (c *canvas) oneIn(n int) bool { return c.random.IntN(n) == 0 }

// noise returns a value from 0 to 99 that drifts over about scale tiles. Each layer drifts on its own.
func (c *canvas) noise(p Point, scale int, layer uint64) int {
	corner := func(x, y int) int {
		return int(mix(c.seed+mix(layer<<40+uint64(p.X/scale+x)<<20+uint64(p.Y/scale+y))) % 100)
	}
	blend := func(a, b, t int) int { return a*(scale-t) + b*t }
	top, bottom := blend(corner(0, 0), corner(1, 0), p.X%scale), blend(corner(0, 1), corner(1, 1), p.X%scale)
	return blend(top, bottom, p.Y%scale) / (scale * scale)
}

// inset returns how many tiles lie between p and the border.
func (c *canvas) inset(p Point) int { return min(p.X, p.Y, c.Width-1-p.X, c.Height-1-p.Y) }

func (c *canvas) set(p Point, t Terrain) {
	if c.bounds().holds(p) && (t.Walkable() || !c.kept[p]) {
		c.Tiles[c.index(p)] = t
	}
}

// paint gives each tile of a block the terrain that choose returns, where 0 leaves it as it is.
func (c *canvas) paint(r Rect, choose func(Point) Terrain) {
	for p := range r.tiles {
		if !c.bounds().holds(p) {
			continue
		}
		if t := choose(p); t != 0 {
			c.set(p, t)
		}
	}
}

func (c *canvas) fill(r Rect, t Terrain) { c.paint(r, only(t)) }

// disc paints a round patch, and leaves the border alone.
func (c *canvas) disc(centre Point, radius int, choose func(Point) Terrain) {
	c.paint(around(centre, radius, radius), func(p Point) Terrain {
		if !within(centre, p, radius) || c.inset(p) == 0 {
			return 0
		}
		return choose(p)
	})
}

func only(t Terrain) func(Point) Terrain { return func(Point) Terrain { return t } }

func (c *canvas) touches(p Point, test func(Terrain) bool) bool {
	return !c.all(around(p, 1, 1), func(q Point) bool { return !test(c.At(q)) })
}

// digger finds ways through anything, without diagonals, at a price for each tile of at least 1.
type digger struct {
	price func(Point) int
	near  paths.Neighbors
	area  gruid.Range
}

func (d *digger) Neighbors(p gruid.Point) []gruid.Point {
	return d.near.Cardinal(p, func(q gruid.Point) bool { return q.In(d.area) })
}
func (d *digger) Cost(_, q gruid.Point) int     { return d.price(Point(q)) }
func (*digger) Estimation(p, q gruid.Point) int { return paths.DistanceManhattan(p, q) }

// dig returns the cheapest way between two tiles, with both ends. It keeps off the border and out of houses if it can.
func (c *canvas) dig(from, to Point, price func(Point) int) []Point {
	const borderPrice, housePrice = 200, 100_000
	return points(c.finder.AstarPath(&digger{area: c.area(), price: func(p Point) int {
		switch t := c.At(p); {
		case t == Roof || t == Facade || t == Door || t == Well:
			return housePrice
		case c.inset(p) == 0 && !c.kept[p]:
			return borderPrice
		}
		return price(p)
	}}, gruid.Point(from), gruid.Point(to)))
}

// span joins the tiles by the shortest tree, growing from the first.
func span(tiles []Point, join func(from, to Point)) {
	nearest := slices.Repeat(tiles[:1], len(tiles))
	tiles = slices.Clone(tiles)
	for done := 1; done < len(tiles); done++ {
		next := done
		for i := done; i < len(tiles); i++ {
			nearest[i] = closest(tiles[i], []Point{nearest[i], tiles[done-1]})
			if squared(tiles[i], nearest[i]) < squared(tiles[next], nearest[next]) {
				next = i
			}
		}
		tiles[done], tiles[next], nearest[done], nearest[next] = tiles[next], tiles[done], nearest[next], nearest[done]
		join(tiles[done], nearest[done])
	}
}

// connect clears a way to any anchor that the painting has cut off. The promise that all can be reached rests on it alone.
func (c *canvas) connect() {
	open := func(p Point) {
		if c.At(p) == Water {
			c.set(p, Bridge)
		} else if !c.Walkable(p) {
			c.set(p, c.ground)
		}
	}
	open(c.Spawn)
	reached := c.reach(c.Spawn)
	for _, anchor := range c.anchors() {
		if reached[c.index(anchor)] {
			continue
		}
		for _, p := range c.dig(anchor, c.Spawn, func(p Point) int {
			if c.Walkable(p) {
				return 1
			}
			return 20
		}) {
			open(p)
		}
		reached = c.reach(c.Spawn)
	}
}

// seal fills the pockets that nobody can reach, and underground leaves walls only where they can be seen.
func (c *canvas) seal() {
	filler := map[string]Terrain{Village: Bush, Wilderness: Pine, Dungeon: Wall, Cave: Cliff, Interior: Crate}[c.Kind]
	reached := c.reach(c.Spawn)
	c.paint(c.bounds(), func(p Point) Terrain {
		if c.Walkable(p) && !reached[c.index(p)] {
			return filler
		}
		return 0
	})
	if c.Kind != Dungeon && c.Kind != Cave {
		return
	}
	c.paint(c.bounds(), func(p Point) Terrain {
		if c.At(p) == filler && !c.touches(p, func(t Terrain) bool { return !t.Opaque() }) {
			return Void
		}
		return 0
	})
}
