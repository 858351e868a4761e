package grid

import "slices"

// Words that shape the ground around a landmark.
const (
	waterWords  = "pond lake pool spring"
	riverWords  = "river stream brook ford bridge"
	marketWords = "market square plaza fair stall"
	fieldWords  = "field farm garden orchard"
	ruinWords   = "ruin stone circle altar monument graveyard"
	houseWords  = "house hut cabin cottage lodge inn tavern mill"
	openWords   = "green clearing meadow gate road crossroad camp tree oak"
)

func isLawn(t Terrain) bool { return t == Grass || t == Flowers || t == TallGrass }

func isWay(t Terrain) bool { return t == Road || t == Cobbles || t == Bridge }

func (c *canvas) lawn(p Point) Terrain {
	switch n := c.noise(p, 3, 1); {
	case n > 74 && c.oneIn(2):
		return Flowers
	case n < 24:
		return TallGrass
	}
	return Grass
}

func (c *canvas) tree(p Point) Terrain {
	if c.noise(p, 7, 2) > 52 {
		return Pine
	}
	return Tree
}

// free reports whether a block is all lawn that nothing needs.
func (c *canvas) free(r Rect) bool {
	return c.all(r, func(p Point) bool { return isLawn(c.At(p)) && !c.kept[p] })
}

// strew puts a terrain on about one in n tiles of open lawn.
func (c *canvas) strew(n int, choose func(Point) Terrain) {
	c.paint(c.bounds(), func(p Point) Terrain {
		if c.oneIn(n) && c.free(around(p, 1, 1)) {
			return choose(p)
		}
		return 0
	})
}

// pave turns a way into road, and into a bridge over water.
func (c *canvas) pave(way []Point) {
	for _, p := range way {
		if t := c.At(p); t == Water {
			c.set(p, Bridge)
		} else if !isWay(t) {
			c.set(p, Road)
		}
	}
}

func (c *canvas) village() {
	c.ground = Road
	c.paint(c.bounds(), c.lawn)
	c.disc(c.Spawn, min(3, c.Width/8, c.Height/8), only(Cobbles))
	var homes []Point
	for _, s := range c.landmarks {
		if !c.feature(s) && !s.is(openWords) && Distance(s.Point, c.Spawn) > 2 {
			homes = append(homes, s.Point)
		}
	}
	for _, p := range homes {
		_ = c.house(p, 7, 4) || c.house(p, 5, 4) || c.house(p, 5, 3) || c.house(p, 3, 2)
	}
	for _, s := range c.exits {
		way := c.street(s.Point)
		c.pave(way)
		// The roads out of the village are two tiles wide.
		for _, p := range way {
			c.paint(Rect{p.X, p.Y, 2, 2}, func(q Point) Terrain {
				if isLawn(c.At(q)) && (c.inset(q) > 0 || Distance(q, s.Point) == 1) {
					return Road
				}
				return 0
			})
		}
	}
	for _, s := range c.landmarks {
		c.pave(c.street(s.Point))
	}
	c.spread()
	c.paint(c.bounds(), func(p Point) Terrain {
		if isLawn(c.At(p)) && (c.inset(p) == 0 || c.inset(p)*28 < c.noise(p, 3, 3) && !c.touches(p, isWay)) {
			return c.tree(p)
		}
		return 0
	})
	c.strew(22, c.tree)
	c.strew(30, only(Bush))
}

// street returns a way to the village's middle. It follows a lattice, so that streets run straight and meet squarely.
func (c *canvas) street(from Point) []Point {
	return c.dig(from, c.Spawn, func(p Point) int {
		switch t := c.At(p); {
		case isWay(t):
			return 2
		case !isLawn(t):
			return 60
		case p.X == c.Spawn.X || p.Y == c.Spawn.Y:
			return 3
		case (p.X-c.Spawn.X)%7 == 0 || (p.Y-c.Spawn.Y)%7 == 0:
			return 5
		}
		return 8
	})
}

// spread fills the room that is left with a pond, fields and cottages.
func (c *canvas) spread() {
	attempt := func(wanted int, build func(Point) bool) {
		for try := 0; try < 60*wanted && wanted > 0; try++ {
			if build(c.somewhere(3)) {
				wanted, try = wanted-1, 0
			}
		}
	}
	tiles := min(len(c.Tiles), 64*64)
	attempt(1, func(p Point) bool {
		fits := !slices.Contains(c.Tiles, Water) && c.free(around(p, 4, 3))
		if fits {
			c.pond(p)
		}
		return fits
	})
	attempt(tiles/700, func(p Point) bool {
		fits := c.free(around(p, 4, 3))
		if fits {
			c.field(around(p, 3, 2))
		}
		return fits
	})
	attempt(tiles/130, func(p Point) bool {
		built := (isLawn(c.At(p)) || isWay(c.At(p))) && c.inset(p.shift(0, -3)) > 1 && c.house(p, c.between(4, 5), 3)
		if built {
			c.pave(c.street(p))
		}
		return built
	})
}

// house builds one whose door opens onto a tile, if there is room.
func (c *canvas) house(step Point, width, height int) bool {
	r := Rect{step.X - width/2, step.Y - height, width, height}
	apart := func(p Point) bool { t := c.At(p); return t.Walkable() || t == Void || t == Tree || t == Pine }
	if !c.free(r) || !c.all(r.grown(1), apart) {
		return false
	}
	c.fill(r, Roof)
	c.fill(Rect{r.X, step.Y - 1, width, 1}, Facade)
	c.set(step.shift(0, -1), Door)
	c.Houses, c.kept[step] = append(c.Houses, r), true
	if bed := step.shift(1, 0); isLawn(c.At(bed)) {
		c.set(bed, Flowers)
	}
	return true
}

// natural paints over lawn and trees only.
func (c *canvas) natural(choose func(Point) Terrain) func(Point) Terrain {
	return func(p Point) Terrain {
		if t := c.At(p); isLawn(t) || t == Tree || t == Pine || t == Sand || t == Bush {
			return choose(p)
		}
		return 0
	}
}

func (c *canvas) pond(centre Point) {
	for _, half := range []Point{centre.shift(-1, 0), centre.shift(1, 0)} {
		c.disc(half, 2, c.natural(only(Sand)))
	}
	for _, half := range []Point{centre.shift(-1, 0), centre.shift(1, 0)} {
		c.disc(half, 1, c.natural(only(Water)))
	}
	c.disc(centre, 2, c.natural(only(Water)))
}

// field fences a block in, with a gap at the top and the bottom.
func (c *canvas) field(r Rect) {
	c.paint(r, c.natural(func(p Point) Terrain {
		if r.grown(-1).holds(p) || p.X == r.centre().X {
			return Field
		}
		return Fence
	}))
}

// feature builds what a landmark's words ask for, beside its tile, and reports whether they ask for anything but a house.
func (c *canvas) feature(s site) bool {
	switch {
	case s.is("well fountain"):
		c.disc(s.shift(0, -1), 2, c.natural(only(Cobbles)))
		if behind := s.shift(0, -1); c.Walkable(behind) {
			c.set(behind, Well)
		}
	case s.is(marketWords):
		c.paint(around(s.Point, 3, 2), c.natural(only(Cobbles)))
		for x, t := range []Terrain{Crate, Table, Table, Cobbles, Table, Table, Crate} {
			if p := s.shift(x-3, -2); c.At(p) == Cobbles && Distance(p, c.Spawn) > 1 {
				c.set(p, t)
			}
		}
	case s.is(waterWords), s.is(riverWords) && c.Kind == Village:
		c.pond(s.shift(0, -3))
	case s.is(fieldWords):
		c.field(around(s.shift(0, -3), 3, 2))
	case s.is(ruinWords):
		c.disc(s.Point, 2, c.natural(func(Point) Terrain { return []Terrain{Flagstones, Flagstones, Rubble, Grass}[c.random.IntN(4)] }))
		for _, p := range []Point{{-3, -1}, {-3, 1}, {3, -1}, {3, 1}, {-1, -3}, {1, -3}, {-1, 3}, {1, 3}} {
			c.paint(around(s.shift(p.X, p.Y), 0, 0), c.natural(only(Pillar)))
		}
	default:
		return false
	}
	return true
}

func (c *canvas) wilderness() {
	c.ground = Grass
	c.fill(c.bounds(), Grass)
	c.paint(c.bounds(), func(p Point) Terrain {
		density := (2*c.noise(p, 6, 3)+c.noise(p, 2, 4))/3 + 14*max(3-c.inset(p), 0)
		if c.inset(p) == 0 || density > 57 {
			return c.tree(p)
		}
		return c.lawn(p)
	})
	c.disc(c.Spawn, 3, c.lawn)
	for _, s := range c.landmarks {
		c.disc(s.Point, 4, c.lawn)
	}
	for _, s := range slices.Concat(c.exits, c.objects) {
		c.disc(s.Point, 1, c.lawn)
	}
	c.river()
	for _, s := range c.landmarks {
		if !c.feature(s) && s.is(houseWords) {
			_ = c.house(s.Point, 5, 3) || c.house(s.Point, 3, 2)
		}
	}
	stops := []Point{c.Spawn}
	for _, s := range slices.Concat(c.exits, c.landmarks) {
		stops = append(stops, s.Point)
		if kind := KindOf(s.ID); s.is(caveWords) || kind == Dungeon {
			c.crag(s.Point)
		}
	}
	span(stops, c.trail)
	c.strew(28, only(Bush))
	c.strew(40, only(Rock))
}

// crag raises cliffs behind and beside a tile, as seen from Spawn.
func (c *canvas) crag(mouth Point) {
	c.paint(around(mouth, 5, 5), c.natural(func(p Point) Terrain {
		behind := (p.X-mouth.X)*(mouth.X-c.Spawn.X)+(p.Y-mouth.Y)*(mouth.Y-c.Spawn.Y) >= -2*Distance(mouth, c.Spawn)
		switch {
		case within(mouth, p, 3+c.noise(p, 2, 5)/40) && (behind && Distance(p, mouth) > 1 || c.inset(p) == 0):
			return Cliff
		case within(mouth, p, 2):
			return Dirt
		}
		return 0
	}))
}

// river runs from top to bottom: through the landmark that names one, or on half of the other maps that have room.
func (c *canvas) river() {
	through := c.somewhere(c.Width / 4)
	if i := slices.IndexFunc(c.landmarks, func(s site) bool { return s.is(riverWords) }); i >= 0 {
		through = c.landmarks[i].Point
	} else if c.Width < 24 || c.oneIn(2) || abs(through.X-c.Spawn.X) < 5 {
		return
	}
	bend := func(y int) int { return c.noise(Point{0, y}, 6, 6) / 16 }
	for y := range c.Height {
		x := through.X + bend(y) - bend(through.Y)
		c.paint(Rect{x - 2, y, 5, 1}, func(p Point) Terrain {
			switch {
			case abs(p.X-x) < 2 && c.kept[p]:
				return Bridge
			case abs(p.X-x) < 2:
				return Water
			case isLawn(c.At(p)) && c.noise(p, 3, 7) > 40:
				return Sand
			}
			return 0
		})
	}
	if c.At(through) == Bridge {
		c.fill(around(through, 1, 0), Bridge)
	}
}

// trail winds a path between two tiles, and fells the trees that crowd it.
func (c *canvas) trail(from, to Point) {
	way := c.dig(from, to, func(p Point) int {
		switch t := c.At(p); {
		case isWay(t):
			return 3
		case t.Walkable():
			return 4 + c.noise(p, 3, 8)/12
		case t == Tree || t == Pine:
			return 9 + c.noise(p, 3, 8)/12
		}
		return 60
	})
	for _, p := range way {
		c.disc(p, 1, func(q Point) Terrain {
			if t := c.At(q); t == Tree || t == Pine {
				return c.lawn(q)
			}
			return 0
		})
	}
	c.pave(slices.DeleteFunc(way, func(p Point) bool { return c.At(p) == Flagstones }))
}

func abs(n int) int { return max(n, -n) }
