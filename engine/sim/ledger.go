package sim

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"talekeep/engine/rules"
	"talekeep/engine/world"
)

// ledger is the events so far, with the world as the last of them left it.
type ledger struct {
	events []*Event
	// shadow shares its entities with the table, so they are replaced and never changed.
	shadow      world.State
	shownPieces []Piece
	shownFog    string
}

// emit adds an event, and gives it the rolls, blows and changes since the last one.
func (t *tick) emit(kind string, p Payload) *Event {
	p.Scene = t.here.ID
	p.Rolls, t.Rolls = t.f.Rolls, append(t.Rolls, t.f.Rolls...)
	p.Effects = append(p.Effects, t.effects(false)...)
	t.f.Rolls, t.f.Facts = nil, nil
	if fog := t.fog.String(); fog != t.shownFog {
		t.here.SetProp(propFog, fog)
		p.Fog, t.shownFog = fog, fog
	}
	if p.Changes = changes(t.shadow, t.draft); len(p.Changes) > 0 {
		for _, change := range p.Changes {
			if e := t.draft[change.Entity]; e == nil {
				delete(t.shadow, change.Entity)
			} else if !same(e, t.shadow[e.ID]) {
				t.shadow[e.ID] = e.Clone()
			}
		}
		p.Pieces, p.Gone = t.movedPieces()
	}
	if p.Board != nil {
		p.Pieces, p.Gone, p.Fog = nil, nil, ""
	}
	event := &Event{Tick: t.Number, Type: kind, Payload: p}
	t.events = append(t.events, event)
	return event
}

// effects takes the blows that have been struck.
func (t *tick) effects(ranged bool) (effects []Effect) {
	for _, blow := range t.f.Blows {
		kind := blow.Kind
		switch kind {
		case rules.EventDodged:
			kind = rules.EventMiss
		case rules.EventHit, rules.EventMiss, rules.EventHealed, rules.EventShielded, rules.EventDown, rules.EventStable, rules.EventDead:
		default:
			continue
		}
		target := t.draft[cmp.Or(blow.Target, blow.Actor)]
		effects = append(effects, Effect{
			Kind: string(kind), Target: target.ID, Amount: blow.Amount, With: blow.Weapon, Ranged: ranged, Critical: blow.Critical, HP: target.Stats["hp"],
		})
	}
	t.f.Blows = nil
	return effects
}

// movedPieces returns the pieces that are new or changed in more than their place, and the ids of those that have gone.
func (t *tick) movedPieces() (changed []Piece, gone []string) {
	now := t.pieces()
	for _, piece := range now {
		i := slices.IndexFunc(t.shownPieces, func(p Piece) bool { return p.ID == piece.ID })
		if i >= 0 {
			t.shownPieces[i].X, t.shownPieces[i].Y = piece.X, piece.Y
		}
		if i < 0 || !reflect.DeepEqual(piece, t.shownPieces[i]) {
			changed = append(changed, piece)
		}
	}
	for _, piece := range t.shownPieces {
		if !slices.ContainsFunc(now, func(p Piece) bool { return p.ID == piece.ID }) {
			gone = append(gone, piece.ID)
		}
	}
	t.shownPieces = now
	return changed, gone
}

// changes is world.Between, made cheap enough to run after every event by first setting aside what is the same.
func changes(before, after world.State) world.Diff {
	was, is := world.State{}, world.State{}
	for id, e := range after {
		if old := before[id]; old == nil {
			is[id] = e
		} else if !same(e, old) {
			was[id], is[id] = old, e
		}
	}
	for id, old := range before {
		if after[id] == nil {
			was[id] = old
		}
	}
	return world.Between(was, is)
}

// same compares the fields that a tick can change.
func same(a, b *world.Entity) bool {
	return b != nil && a.Location == b.Location && a.Kind == b.Kind && a.Name == b.Name && slices.Equal(a.Tags, b.Tags) &&
		maps.Equal(a.Stats, b.Stats) && maps.Equal(a.Props, b.Props) && maps.Equal(a.Skills, b.Skills)
}

// told takes the facts that package action has stated, as sentences.
func (t *tick) told() string {
	var text string
	for _, fact := range t.f.Facts {
		if fact.Clue {
			t.story.SetStat(statProgress, t.Number)
			text = t.join(text, fact.Told)
		} else {
			text = t.join(text, fact.Seen)
		}
	}
	t.f.Facts = nil
	return text
}

func (t *tick) result() *Result {
	for _, event := range t.events {
		t.Events = append(t.Events, *event)
	}
	t.Board, t.Result.State, t.Diff = t.board(), t.draft, changes(t.Table.State, t.draft)
	return &t.Result
}
