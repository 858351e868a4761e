package grid

import (
	"slices"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"
)

// view casts shadows in the square of tiles no further from p than depth.
func (m *Map) view(p Point, depth int) *rl.FOV {
	depth = min(max(depth, 0), MaxSide)
	view := rl.NewFOV(m.area())
	view.SSCVisionMap(gruid.Point(p), depth, func(q gruid.Point) bool { return !m.At(Point(q)).Opaque() }, true)
	return view
}

// Sight returns the tiles that can be seen from one, within a disc. They include the walls that end the view.
func (m *Map) Sight(from Point, radius int) []Point {
	return slices.DeleteFunc(points(m.view(from, radius).Visibles), func(p Point) bool { return !within(from, p, radius) })
}

// Sees reports whether b is in a's Sight. Between two tiles that are not opaque, it holds both ways or neither.
func (m *Map) Sees(a, b Point, radius int) bool {
	return radius >= 0 && within(a, b, radius) && m.view(a, Distance(a, b)).Visible(gruid.Point(b))
}
