package grid

import (
	"strconv"
	"strings"
)

const fogBase = 36

// Fog records which tiles of a map have been seen.
type Fog struct {
	m     *Map
	seen  []bool
	count int
}

// Fog reads what Fog.String wrote. The empty text has nothing seen, and a damaged one keeps what precedes the damage.
func (m *Map) Fog(text string) *Fog {
	f := &Fog{m: m, seen: make([]bool, len(m.Tiles))}
	at, seen := 0, false
	for run := range strings.SplitSeq(text, ".") {
		length, err := strconv.ParseUint(run, fogBase, 24)
		if err != nil {
			break
		}
		end := min(at+int(length), len(f.seen))
		for ; seen && at < end; at++ {
			f.seen[at] = true
			f.count++
		}
		at, seen = end, !seen
	}
	return f
}

// Reveal marks tiles as seen, and returns how many of them were not before.
func (f *Fog) Reveal(tiles []Point) (fresh int) {
	for _, p := range tiles {
		if f.m.bounds().holds(p) && !f.Seen(p) {
			f.seen[f.m.index(p)] = true
			fresh++
		}
	}
	f.count += fresh
	return fresh
}

// Seen reports whether a tile has been seen.
func (f *Fog) Seen(p Point) bool { return f.m.bounds().holds(p) && f.seen[f.m.index(p)] }

// Count returns the number of tiles seen.
func (f *Fog) Count() int { return f.count }

// String returns the lengths of the runs of unseen and seen tiles by turns, in
// row-major order and base 36: "3.2" is three unseen, two seen, and the rest unseen.
func (f *Fog) String() string {
	var runs []string
	start, seen := 0, false
	for i := 0; i <= len(f.seen); i++ {
		if (i < len(f.seen) && f.seen[i]) != seen {
			runs = append(runs, strconv.FormatInt(int64(i-start), fogBase))
			start, seen = i, !seen
		}
	}
	return strings.Join(runs, ".")
}
