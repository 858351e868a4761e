// Package dice owns dice expressions and the seeded source that rolls them.
package dice

// Roller rolls one die and returns a face from 1 to sides.
type Roller interface {
	Die(sides int) int
}

// Source is a counter-based Roller. The next die depends only on Seed and Pos,
// so saving the two numbers saves the dice, and restoring Pos replays them.
type Source struct {
	Seed uint64 `json:"seed"`
	Pos  uint64 `json:"pos"`
}

// Die returns an unbiased face and advances Pos. A die of fewer than two sides
// shows 1 and draws nothing.
func (s *Source) Die(sides int) int {
	if sides < 2 {
		return 1
	}
	n := uint64(sides)
	for {
		s.Pos++
		// The seed is mixed first, or nearby seeds would share one shifted sequence.
		x := mix(mix(s.Seed) + s.Pos*0x9e3779b97f4a7c15)
		// The lowest 2^64 mod n values would favour the low faces.
		if x >= -n%n {
			return int(x%n) + 1
		}
	}
}

// mix is the SplitMix64 finaliser. Saved games depend on it never changing.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
