package engine

import (
	"errors"

	"talekeep/engine/grid"
	"talekeep/engine/sim"
	"talekeep/engine/store"
	"talekeep/engine/turn"
	"talekeep/engine/vault"
	"talekeep/engine/world"
)

// Ticks returns up to limit stored ticks from the given number on, without secrets. A turn played at the table is not among them.
func (g *Game) Ticks(from, limit int) ([]Tick, error) {
	ticks, err := store.Ticks[Tick](g.db, from, limit)
	for i, tick := range ticks {
		ticks[i] = tick.public()
	}
	return ticks, err
}

// LastTick returns the number that the next tick follows.
func (g *Game) LastTick() (int, error) {
	head, err := g.db.Head(new(turn.Settings))
	return max(head.Turn, 0), err
}

// Board returns what the party knew after a tick; 0 is the start. For a turn played at the table, that is
// the board of the tick before it, unless it is the last turn.
func (g *Game) Board(number int) (*Board, error) {
	latest, err := g.LastTick()
	if err != nil {
		return nil, err
	}
	if number < 0 || number > latest {
		return nil, fail(ErrNotFound, "tick %d of %q has not been played", number, g.name)
	}
	before, err := g.db.LastTick(number)
	if err != nil {
		return nil, err
	}
	if before == number || number < latest {
		if ticks, err := store.Ticks[Tick](g.db, before, 1); err != nil {
			return nil, err
		} else if len(ticks) > 0 {
			return &ticks[0].Board, nil
		}
	}
	table, err := g.nextTable()
	if err != nil {
		return nil, err
	}
	return sim.Look(table)
}

// Options returns what a character on the board may be ordered to do in the next tick, best first.
func (g *Game) Options(entity string) ([]Option, error) {
	table, err := g.nextTable()
	if err != nil {
		return nil, err
	}
	options, err := sim.Options(table, entity)
	if errors.As(err, new(sim.Illegal)) {
		err = vault.Mark(ErrNotFound, err)
	}
	return options, err
}

func (g *Game) nextTable() (sim.Table, error) {
	s, err := g.snapshot()
	if err != nil {
		return sim.Table{}, err
	}
	r, err := g.newRun(s)
	if err != nil {
		return sim.Table{}, err
	}
	return r.table, nil
}

// Map returns the ground of a place that the party has been to.
func (g *Game) Map(scene string) (*grid.Map, error) {
	s, err := g.snapshot()
	if err != nil {
		return nil, err
	}
	place := s.state[scene]
	if place == nil || place.Kind != world.Location || !place.Has(world.Visited) && place != s.state.Here() {
		return nil, fail(ErrNotFound, "the party of %q has been to no place %.60q", g.name, scene)
	}
	ground, err := s.state.Map(place, g.db.Image)
	return ground, invalid(err)
}

// IsParty reports a world that opens on the map: its last turn was a tick, or it is new and has a party and arcs or hooks.
func (g *Game) IsParty() (bool, error) {
	s, err := g.snapshot()
	if err != nil {
		return false, err
	}
	if s.Turn >= 0 {
		return g.isTick(s.Turn)
	}
	// A module is played at the table, though it may have brought companions.
	return s.settings.Module == nil && len(s.state.Party()) > 1 && len(s.state.OfKind(world.Arc))+len(s.state.OfKind(world.Hook)) > 0, nil
}

func (g *Game) isTick(number int) (bool, error) {
	tick, err := g.db.LastTick(number)
	return tick == number, err
}
