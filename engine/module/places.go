package module

import (
	"slices"
)

// place is somewhere that the players can be.
type place struct {
	name    string
	aliases []string
	// scenes are the passages that are set there. A place that the book only names has none.
	scenes []*passage
	// source is the passage that first has it.
	source *passage
	// from is the place that it is first reached from, and is nil for the start. also lists its other ways.
	from *place
	also []*place
	// unknown marks a place that only the background names.
	unknown bool
}

func (r *Reading) placeNamed(name string) *place {
	for _, p := range slices.Backward(r.places) {
		if nameKey(p.name) == nameKey(name) || slices.ContainsFunc(p.aliases, func(alias string) bool { return nameKey(alias) == nameKey(name) }) {
			return p
		}
	}
	return nil
}

// settle puts a scene that has been read on the map. Earlier places never change their ways, as they may be in play.
func (r *Reading) settle(p *passage) {
	if p.kind != scene {
		return
	}
	// Two keyed rooms may share a name, and are still two rooms.
	ownHeading := !p.continues && p.setting == plainHeading(p.title)
	if p.at = r.placeNamed(p.setting); p.at == nil || ownHeading && p.at.source.title != p.title && (keyAndLabel.MatchString(p.title) || p.at.name != p.setting) {
		p.at = &place{name: p.setting, source: p, from: r.wayTo(p)}
		r.places = append(r.places, p.at)
	}
	p.at.scenes = append(p.at.scenes, p)
	// The name of a whole tower leads to the first of its rooms.
	for _, m := range p.mentioned(func(m *mention) bool { return m.sort == site && m.present() }) {
		// Where no heading says what the place is, the inn of a town is a place of its own.
		ownPlace := !isProper(m.name) && (p.continues || p.title == "")
		if r.placeNamed(m.name) == nil && !ownPlace {
			p.at.aliases = slices.Concat(p.at.aliases, []string{m.name}, m.also)
		}
	}
	for _, other := range r.read[max(0, len(r.read)-2*surveyed):] {
		joined := other.onward[p] > 0.5 && other.points(p) || p.onward[other] > 0.5 && p.points(other)
		if joined && other.at != nil && other.at != p.at && other.at != p.at.from && !slices.Contains(p.at.also, other.at) {
			p.at.also = append(p.at.also, other.at)
		}
	}
}

// liesBeyond reports a place that is reached through another.
func (p *place) liesBeyond(other *place) bool {
	return p != nil && (p == other || p.from.liesBeyond(other))
}

// isKeyed reports a book that has given two places a heading each.
func (r *Reading) isKeyed() bool {
	keyed := 0
	for _, p := range r.places {
		if !p.source.continues && p.name == plainHeading(p.source.title) {
			if keyed++; keyed == 2 {
				return true
			}
		}
	}
	return false
}

// wayTo returns the place that a new one is likeliest reached from. In doubt it is the one before it in the book.
func (r *Reading) wayTo(p *passage) (from *place) {
	var last *place
	best := 0.0
	for _, other := range slices.Backward(r.read[max(0, len(r.read)-2*surveyed):]) {
		// A book keys its rooms in the order of a walk, so one that is off the way back must be plainly named.
		score := max(other.onward[p], p.onward[other])
		if other.at == nil || other == p || from != nil && score <= 0.5 && !last.liesBeyond(other.at) {
			continue
		}
		if other.points(p) && score > 0.5 {
			score++
		}
		if from == nil {
			const neighbourly = 1.5
			last, score = other.at, score*neighbourly
		}
		if score > best || from == nil {
			from, best = other.at, score
		}
	}
	if from == nil && len(r.places) > 0 {
		return r.places[len(r.places)-1]
	}
	return from
}
