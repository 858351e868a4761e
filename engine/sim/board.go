package sim

import (
	"cmp"
	"fmt"
	"strings"

	"talekeep/engine/grid"
	"talekeep/engine/world"
)

// propFog holds the tiles of a place that any of the party has seen. They share their map, but not their eyes.
const propFog = "fog"

// enter gives everyone in the party's place a tile, and lets the party look about.
func (t *tick) enter() {
	t.here = t.draft.Here()
	t.fog, t.sights = t.f.Map.Fog(t.here.Props[propFog]), map[grid.Point]map[grid.Point]bool{}
	t.place()
	if t.f.Map.Kind == grid.Interior {
		// A room is taken in at a glance, furniture and all.
		for y := range t.f.Map.Height {
			for x := range t.f.Map.Width {
				t.fog.Reveal([]grid.Point{{X: x, Y: y}})
			}
		}
	}
	for _, hero := range t.standing() {
		t.lookFrom(t.f.At(hero))
	}
	t.here.SetProp(propFog, t.fog.String())
}

// place gives a tile to whoever and whatever has come to the place without one.
func (t *tick) place() {
	for _, e := range t.draft.In(t.here) {
		if !e.IsPerson() && e.Kind != world.Item || t.f.Placed(e) {
			continue
		}
		start := t.draft.StartOf(e, t.f.Map)
		if player := t.draft.Player(); e.InParty() && t.f.Placed(player) {
			start = t.f.At(player)
		}
		t.f.Put(e, start)
	}
}

func (t *tick) sightRadius() int {
	const underground, outdoors = 8, 10
	if t.f.Map.Kind == grid.Dungeon || t.f.Map.Kind == grid.Cave {
		return underground
	}
	return outdoors
}

func (t *tick) lookFrom(p grid.Point) { t.fog.Reveal(t.f.Map.Sight(p, t.sightRadius())) }

// sees reports whether something is in a character's own sight.
func (t *tick) sees(viewer, e *world.Entity) bool {
	from, to := t.f.At(viewer), t.f.At(e)
	if distance := grid.Distance(from, to); distance <= 1 || distance > t.sightRadius() {
		return distance <= 1
	}
	if t.sights[from] == nil {
		tiles := t.f.Map.Sight(from, t.sightRadius())
		t.sights[from] = make(map[grid.Point]bool, len(tiles))
		for _, p := range tiles {
			t.sights[from][p] = true
		}
	}
	return t.sights[from][to]
}

func (t *tick) distance(a, b *world.Entity) int { return grid.Distance(t.f.At(a), t.f.At(b)) }

// shown reports whether something of the place is on the party's map.
func (t *tick) shown(e *world.Entity) bool {
	tangible := e.IsPerson() || e.Kind == world.Object || e.Kind == world.Item
	return tangible && !e.Has(world.Hidden) && (e.InParty() || t.fog.Seen(t.f.At(e)))
}

func (t *tick) board() Board {
	b := Board{
		Scene: t.here.ID, SceneName: t.here.Name, Clock: t.story.Stats[world.StatClock], Fighting: t.f.Fighting(),
		Fog: t.fog.String(), Pieces: t.pieces(), Goal: goalOf(t.findAims()),
	}
	for _, arc := range t.arcs() {
		thread := Thread{ID: arc.ID, Title: arc.Name, Done: arc.Props[world.PropStatus] == resolved}
		if stage, open := stageOf(arc); open {
			thread.Step = stage.Goal
		}
		b.Arcs = append(b.Arcs, thread)
	}
	for _, hook := range t.draft.OfKind(world.Hook) {
		switch hook.Props[world.PropStatus] {
		case shown:
			b.Hooks = append(b.Hooks, Thread{ID: hook.ID, Title: hook.Description})
		case paid:
			b.Hooks = append(b.Hooks, Thread{ID: hook.ID, Title: hook.Description, Step: hook.Secret, Done: true})
		}
	}
	b.Clues = append(b.Clues, world.Names(t.draft.Clues())...)
	if ending := t.draft.Ending(); ending != nil {
		b.Ending = ending.Name
	}
	return b
}

func (t *tick) pieces() []Piece {
	var pieces []Piece
	for _, e := range t.draft.In(t.here) {
		if t.shown(e) {
			pieces = append(pieces, t.piece(e))
		}
	}
	return pieces
}

func (t *tick) piece(e *world.Entity) Piece {
	at := t.f.At(e)
	p := Piece{ID: e.ID, Name: e.Name, Kind: string(e.Kind), X: at.X, Y: at.Y, State: t.stateOf(e), Look: e.Props[world.PropLook]}
	if p.Look == "" {
		p.Look = strings.TrimSpace(cmp.Or(e.Props[world.PropObjectType], e.Props["item_type"], e.Props[world.PropRole]+" "+e.Props["race"]))
	}
	if e.IsPerson() {
		p.Kind, p.HP, p.HPMax = sideOf(e), e.Stats["hp"], e.Stats["hp_max"]
	}
	if p.Kind != Hero {
		return p
	}
	p.AC, p.Level, p.Goal = e.Stats["ac"], e.Stats["level"], e.Goal
	for _, item := range t.draft.In(e) {
		if item.Has(world.Money) {
			p.Gold += item.Quantity()
		} else {
			p.Inventory = append(p.Inventory, counted(item))
		}
	}
	return p
}

func counted(item *world.Entity) string {
	if n := item.Quantity(); n > 1 {
		return fmt.Sprintf("%s ×%d", item.Name, n)
	}
	return item.Name
}

func (t *tick) stateOf(e *world.Entity) string {
	switch {
	case e.Has(world.Dead):
		return "dead"
	case e.IsPerson() && t.fallen(e):
		return "down"
	case e.Has(world.Locked):
		return "locked"
	case e.Has(world.Closed):
		return "closed"
	case e.Kind != world.Object:
		return ""
	case e.Has(world.Trapped) && isSnare(e):
		return "armed"
	case isSnare(e):
		return "spent"
	}
	return "open"
}

// fallen reports someone who is dead, down or beaten.
func (t *tick) fallen(e *world.Entity) bool { return e.Has(world.Defeated) || !t.f.CanAct(e) }

// isSnare reports a trap in the ground, as against one on a chest or a door.
func isSnare(e *world.Entity) bool { return e.Props[world.PropObjectType] == "trap" }

func shut(e *world.Entity) bool { return e.Has(world.Closed) || e.Has(world.Locked) }
