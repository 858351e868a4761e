package memory

import (
	"cmp"
	"slices"
)

// The triggers of reflection, besides an event as important as Combat.
const (
	reflectEveryTurns = 50
	reflectAtSum      = 100
)

// Reflect returns what a character should reflect on at a turn, and on which trigger; nothing if none is met.
// fresh is what it has come to know since the turn of its last reflection, oldest first.
func Reflect(fresh []Memory, since, turn int) (material []Memory, trigger string) {
	const fewest, most = 3, 6
	sum, highest := 0, 0
	for _, m := range fresh {
		sum, highest = sum+m.Importance, max(highest, m.Importance)
	}
	switch {
	case len(fresh) < fewest:
		return nil, ""
	case highest >= Combat:
		trigger = "an event of importance 8 or more"
	case sum >= reflectAtSum:
		trigger = "importance has summed to 100"
	case turn-since >= reflectEveryTurns:
		trigger = "50 turns have passed"
	default:
		return nil, ""
	}
	byWeight := slices.Clone(fresh)
	// Among equals the longer one has more to reflect on.
	slices.SortStableFunc(byWeight, func(a, b Memory) int {
		return cmp.Or(cmp.Compare(b.Importance, a.Importance), cmp.Compare(len(b.Text), len(a.Text)))
	})
	for _, m := range byWeight {
		if len(material) < most && !slices.ContainsFunc(material, func(kept Memory) bool { return kept.Text == m.Text }) {
			material = append(material, m)
		}
	}
	slices.SortFunc(material, func(a, b Memory) int { return cmp.Compare(a.ID, b.ID) })
	return material, trigger
}
