package pdf

// box is a rectangle in points, with y pointing down.
type box struct{ left, top, right, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) area() float64   { return b.width() * b.height() }

func (b box) union(o box) box {
	return box{min(b.left, o.left), min(b.top, o.top), max(b.right, o.right), max(b.bottom, o.bottom)}
}

// overlapX and overlapY are the extent that two boxes share, or less than 0 by the gap between them.
func (b box) overlapX(o box) float64 { return min(b.right, o.right) - max(b.left, o.left) }
func (b box) overlapY(o box) float64 { return min(b.bottom, o.bottom) - max(b.top, o.top) }

func (b box) holds(o box) bool {
	const slack = 2
	return o.left > b.left-slack && o.right < b.right+slack && o.top > b.top-slack && o.bottom < b.bottom+slack
}

// turned rotates the box clockwise about the origin by quarter turns.
func (b box) turned(quarters int) box {
	for range quarters {
		b = box{-b.bottom, b.left, -b.top, b.right}
	}
	return b
}

// within gives the box in the coordinates of frame.
func (b box) within(frame box) box {
	return box{b.left - frame.left, b.top - frame.top, b.right - frame.left, b.bottom - frame.top}
}
