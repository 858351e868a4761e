package action

import (
	"errors"
	"slices"
	"strconv"

	"talekeep/engine/grid"
	"talekeep/engine/rules"
	"talekeep/engine/rules/d20"
	"talekeep/engine/world"
)

// Field is a Draft on the tile map of the party's place. Its commands are done by the Draft's
// Actor, and also refuse what is out of that one's reach.
type Field struct {
	*Draft
	Map *grid.Map
}

// propPlaced names the place that the stats x and y refer to, so that a move at the table leaves no stale tile.
const propPlaced = "placed"

var (
	errNoStep  = errors.New("that is not a legal step")
	errTooFar  = errors.New("that is out of reach")
	errNotThat = errors.New("that cannot be done to it")
)

// At returns the tile of something in the place, or of whatever holds it.
func (f Field) At(e *world.Entity) grid.Point {
	for e.Kind == world.Item && f.State[e.Location] != nil && f.State[e.Location].Kind != world.Location {
		e = f.State[e.Location]
	}
	if e.Kind == world.Object {
		return f.Map.Objects[e.ID]
	}
	return grid.Point{X: e.Stats["x"], Y: e.Stats["y"]}
}

// Placed reports whether a person or a loose item has a tile in its present place.
func (f Field) Placed(e *world.Entity) bool {
	return e.Props[propPlaced] == e.Location && f.Map.Walkable(f.At(e))
}

// Taken returns a test for the tiles that a living person other than e, or a known object, stands on.
func (f Field) Taken(e *world.Entity) func(grid.Point) bool {
	var tiles []grid.Point
	here := f.State.Player().Location
	for _, other := range f.State {
		if other.Location == here && other != e && !other.Has(world.Hidden) &&
			(other.Kind == world.Object || other.IsPerson() && !other.Has(world.Dead) && f.Placed(other)) {
			tiles = append(tiles, f.At(other))
		}
	}
	return func(p grid.Point) bool { return slices.Contains(tiles, p) }
}

// Put sets a person or a loose item down on the free tile nearest to p.
func (f Field) Put(e *world.Entity, p grid.Point) {
	p, free := f.Map.Nearest(p, f.Taken(e))
	if !free {
		p = f.Map.Spawn
	}
	stand(e, p)
}

func stand(e *world.Entity, p grid.Point) {
	e.SetStat("x", p.X)
	e.SetStat("y", p.Y)
	e.SetProp(propPlaced, e.Location)
}

// Walk moves the actor along the tiles, each of which must be one legal step from the last.
func (f Field) Walk(path []grid.Point) error {
	if !f.CanAct(f.Actor) {
		return f.refuse(notAwake, f.Actor)
	}
	at := f.At(f.Actor)
	for _, next := range path {
		if !f.Map.Step(at, next) {
			return errNoStep
		}
		at = next
	}
	stand(f.Actor, at)
	return nil
}

// Reaches refuses unless the actor can act, and e is within that many tiles and in its line of sight.
func (f Field) Reaches(e *world.Entity, tiles int) error {
	from, to := f.At(f.Actor), f.At(e)
	switch distance := grid.Distance(from, to); {
	case !f.CanAct(f.Actor):
		return f.refuse(notAwake, f.Actor)
	case !f.InReach(e):
		return f.Absent(e)
	case distance > tiles || distance > 1 && !f.Map.Sees(from, to, 2*tiles):
		return errTooFar
	}
	return nil
}

// Barred says why the party cannot take an exit now. A locked door bars it unless one of them has the key.
func (f Field) Barred(from *world.Entity, exit world.Exit) error {
	to := f.State[exit.To]
	if to.Has(world.Hidden) || !f.met(exit.Requires) {
		return f.refuse(noWay, f.Actor, to)
	}
	if door := f.door(from, exit.To); door != nil && door.Has(world.Locked) && f.Keeper(door) == nil {
		return f.refuse(noKey, f.Actor, door)
	}
	return nil
}

// Keeper returns whoever of the party holds the key to a lock, or nil.
func (f Field) Keeper(lock *world.Entity) *world.Entity {
	key := f.State[lock.Props[world.PropKey]]
	if key == nil || key.Has(world.Hidden) {
		return nil
	}
	if holder := f.State[key.Location]; holder != nil && (holder.Kind == world.Player || holder.Has(world.Companion)) {
		return holder
	}
	return nil
}

// Door returns the shut door on the way to a place, or nil.
func (f Field) Door(to string) *world.Entity { return f.door(f.State.Here(), to) }

// Carry takes the party to another place, whose map the field then has. They stand where they come in.
func (f *Field) Carry(to *world.Entity, onto *grid.Map) {
	from := f.State.Here()
	party := f.party()
	f.moveParty(to)
	f.Map = onto
	for _, e := range party {
		e.Location = to.ID
		e.SetProp(propPlaced, "")
	}
	for _, e := range party {
		f.Put(e, onto.Arrival(from.ID))
	}
}

// cthulhuChecks gives the nearest skill for each d20 check that a map calls for.
var cthulhuChecks = map[string]string{"Perception": "Spot Hidden", "Sleight of Hand": "Locksmith", "Athletics": "STR"}

// Try rolls a d20 skill against a DC for the actor, or what another ruleset has in its place.
func (f Field) Try(skill string, dc int) rules.Roll {
	difficulty := strconv.Itoa(min(max(dc, 1), 40))
	if f.System.Name() == CoC7 {
		if skill = cthulhuChecks[skill]; skill == "" {
			skill = "Dodge"
		}
		if difficulty = "regular"; dc >= 20 {
			difficulty = "hard"
		}
	}
	return f.Test(skill, difficulty)
}

// Test rolls one of the ruleset's own checks for the actor. One that the ruleset lacks is passed, as no roll could pass it.
func (f Field) Test(check, difficulty string) (roll rules.Roll) {
	name, err := f.System.Find(check)
	if err == nil {
		onSheet(f.Actor, func(s *rules.Sheet) { roll, err = f.System.Check(f.Dice, s, name, difficulty) })
	}
	if err != nil {
		return rules.Roll{Success: true}
	}
	f.Record(roll)
	return roll
}

// Talent returns what someone adds to a d20 check, and 0 under other rules.
func (f Field) Talent(e *world.Entity, skill string) int {
	if f.System.Name() != D20 {
		return 0
	}
	return d20.Value(sheetOf(e), skill)
}

// Spring sets off a trap on the actor, who takes its damage on a failed save. It reports whether that hurt.
func (f Field) Spring(object *world.Entity) (hurt bool) {
	trap, armed := object.Trap()
	if !armed {
		return false
	}
	f.Disarm(object)
	var saved bool
	if roll, err := f.save(trap); err == nil {
		f.Record(roll)
		saved = roll.Success
	} else {
		saved = f.Try("Acrobatics", trap.DC).Success
	}
	return !saved && f.Watch(f.Actor, func() error { return f.Damage(f.Actor, trap.Damage) }) == nil
}

func (f Field) save(trap world.Trap) (rules.Roll, error) {
	if f.System.Name() != D20 {
		return rules.Roll{}, errNotThat
	}
	return d20.Save(f.Dice, sheetOf(f.Actor), trap.Save, strconv.Itoa(trap.DC), 0)
}

// Disarm leaves a trap harmless and in plain view.
func (f Field) Disarm(object *world.Entity) {
	object.Tag(world.Trapped, false)
	object.Tag(world.Hidden, false)
}

// Watch runs a change to someone's health that is no blow of a fight, and adds what it did to Blows.
func (f Field) Watch(e *world.Entity, change func() error) error {
	hp, was := e.Stats["hp"], rules.Sheet{Tags: slices.Clone(e.Tags)}
	err := change()
	blow := func(kind rules.EventKind, amount int) {
		f.Blows = append(f.Blows, rules.Event{Kind: kind, Actor: f.Actor.ID, Target: e.ID, Amount: amount})
	}
	if gain := e.Stats["hp"] - hp; gain > 0 {
		blow(rules.EventHealed, gain)
	} else if gain < 0 {
		blow(rules.EventHit, -gain)
	}
	if e.Has(world.Dead) && !was.Has(world.Dead) {
		blow(rules.EventDead, 0)
	} else if e.Has(rules.Unconscious) && !was.Has(rules.Unconscious) {
		blow(rules.EventDown, 0)
	}
	return err
}

// Camp passes a night. Those who are down come round or die first. Unlike Rest, it minds only the foes that have seen the party.
func (f Field) Camp() error {
	if f.Fighting() {
		return f.refuse(notNow, f.Actor)
	}
	night := func() error {
		f.comeRound()
		f.rest(true)
		return nil
	}
	for _, e := range f.party() {
		inner := night
		night = func() error { return f.Watch(e, inner) }
	}
	return night()
}

// CatchUp meets the clues and endings that wait for nothing more.
func (f Field) CatchUp() {
	f.meetDueClues()
	f.meetDueEndings()
}

// PayOff applies what follows from a hook.
func (f Field) PayOff(hook *world.Entity) { f.bring(TriggerOf(hook)) }
