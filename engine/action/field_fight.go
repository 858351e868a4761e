package action

import (
	"slices"
	"strings"

	"talekeep/engine/grid"
	"talekeep/engine/rules"
	"talekeep/engine/rules/d20"
	"talekeep/engine/world"
)

// Arm is a way to attack: a weapon, or a creature's own.
type Arm struct {
	rules.Weapon
	// Item is nil for claws and bare hands.
	Item *world.Entity
	// Range is in tiles.
	Range int
}

// Arms returns what someone fights with at close quarters, and then at a distance if it can. Of each kind
// that is its stat block's, else the one in use, else the creature's own, else the one that deals most.
func (f Field) Arms(e *world.Entity) []Arm {
	block := f.blockOf(e)
	if _, armed := block.Close(); armed {
		return armsOf(block)
	}
	arms := []Arm{{Range: 1}, {}}
	var merit [2]int
	for _, source := range append(f.State.In(e), e) {
		if source.Has(world.Money) || source.Has(world.Consumable) {
			continue
		}
		weapon, ok := f.weapon(source)
		if !ok {
			continue
		}
		arm, worth := Arm{Weapon: weapon, Item: source, Range: source.Range()}, 1+weapon.Damage.Max()
		if source == e {
			arm.Item, worth = nil, worth+100
		} else if source.Has(world.Equipped) {
			worth += 200
		}
		const thrown, shot = 2, 12
		if arm.Ranged && arm.Range <= thrown {
			arm.Range = shot
		}
		kind := 0
		if arm.Range > thrown {
			kind, arm.Ranged = 1, true
		}
		if worth > merit[kind] {
			arms[kind], merit[kind] = arm, worth
		}
	}
	if merit[1] == 0 {
		return arms[:1]
	}
	return arms
}

// armsOf returns a stat block's turns. Each reaches as far as the shortest of its attacks.
func armsOf(block rules.Block) (arms []Arm) {
	for _, ranged := range []bool{false, true} {
		weapon, ok := block.Weapon(ranged)
		arm := Arm{Weapon: weapon, Range: 1}
		for i, s := range weapon.Strikes {
			feet := s.Reach
			if ranged {
				feet = s.Range
			}
			if i == 0 || world.Tiles(feet) < arm.Range {
				arm.Range = world.Tiles(feet)
			}
		}
		if ok || !ranged {
			arms = append(arms, arm)
		}
	}
	return arms
}

// Spells returns those that someone can cast now.
func (f Field) Spells(e *world.Entity) []d20.Spell {
	if f.System.Name() != D20 {
		return nil
	}
	return slices.DeleteFunc(d20.Known(sheetOf(e)), func(spell d20.Spell) bool {
		return spell.Level > 0 && e.Stats["slots_2"] == 0 && (spell.Level > 1 || e.Stats["slots_1"] == 0)
	})
}

// Initiative returns the people in the order that they act, with the rolls that decided it.
func (f Field) Initiative(people []*world.Entity) ([]*world.Entity, []rules.Roll) {
	system, ok := f.System.(combat)
	if !ok {
		return people, nil
	}
	fighters := make([]rules.Fighter, len(people))
	for i, e := range people {
		fighters[i] = fighterOf(e)
	}
	ids, rolls := system.order(f.Dice, fighters)
	f.conclude(fighters, rules.Report{})
	return f.named(ids), rolls
}

func (f Field) named(ids []string) (people []*world.Entity) {
	here := f.State.Player().Location
	f.each(ids, func(e *world.Entity) {
		if e.Location == here {
			people = append(people, e)
		}
	})
	return people
}

// Fighters returns those in the fight, in order.
func (f Field) Fighters() []*world.Entity {
	return f.named(strings.Split(f.State.Story().Props[propFight], "\n"))
}

// Engage starts a fight with the foes, or brings them into the one that is on. Latecomers act last.
func (f Field) Engage(foes []*world.Entity) {
	order := f.Fighters()
	joining := slices.DeleteFunc(slices.Concat(f.party(), foes), func(e *world.Entity) bool {
		return e.Has(world.Dead) || slices.Contains(order, e)
	})
	joining, rolls := f.Initiative(joining)
	f.Record(rolls...)
	var ids []string
	for _, e := range slices.Concat(order, joining) {
		ids = append(ids, e.ID)
	}
	f.State.Story().SetProp(propFight, strings.Join(ids, "\n"))
	for _, foe := range foes {
		f.behold(foe)
	}
}

// Disengage ends the fight.
func (f Field) Disengage() {
	for _, e := range f.Fighters() {
		if f.System.Name() == D20 {
			onSheet(e, d20.Calm)
		}
	}
	f.State.Story().SetProp(propFight, "")
}

// Rout makes a foe leave the story, and what it carried fall where it stood.
func (f Field) Rout(foe *world.Entity) {
	at := f.At(foe)
	for _, item := range f.State.In(foe) {
		f.hand(item, f.State.Here())
		f.Put(item, at)
	}
	defeat(foe)
	foe.Location = ""
}

// Strike attacks a target in the arm's range. Shooting with a foe at arm's length is at a disadvantage.
func (f Field) Strike(target *world.Entity, arm Arm) error {
	if err := f.Reaches(target, arm.Range); err != nil {
		return err
	}
	if !target.IsPerson() || !f.CanAct(target) {
		return errNotThat
	}
	if !f.HasFights() {
		f.contend(target)
		return nil
	}
	move := rules.Move{Kind: rules.Attack, Target: target.ID}
	if arm.Ranged && len(f.beside(f.Actor, 1, !f.Actor.Has(world.Hostile))) > 0 {
		move.Bonus = -1
	}
	others := append(f.beside(target, 1, f.Actor.Has(world.Hostile)), target)
	arm.Specials = slices.DeleteFunc(slices.Clone(arm.Specials), func(s rules.Strike) bool {
		return f.Reaches(target, world.Tiles(max(s.Reach, s.Range))) != nil
	})
	if len(arm.Strikes)+len(arm.Specials) > 0 {
		// These are whom a breath also catches, and whom the blows that are left turn to.
		for _, foe := range f.beside(target, 2, target.Has(world.Hostile)) {
			if f.Reaches(foe, arm.Range) == nil && !slices.Contains(others, foe) {
				others = append(others, foe)
			}
		}
	}
	return f.turn(arm.Weapon, move, others)
}

// contend settles an attack without hit points: a hero's success beats a foe, and a foe can only threaten.
func (f Field) contend(target *world.Entity) {
	blow := rules.Event{Kind: rules.EventMiss, Actor: f.Actor.ID, Target: target.ID}
	if target.Has(world.Hostile) && f.Test(PlainCheck, "").Success {
		blow.Kind = rules.EventDown
		defeat(target)
	}
	f.Blows = append(f.Blows, blow)
}

// beside returns the fighters of one side, other than e and the actor, who stand within that many tiles of e.
func (f Field) beside(e *world.Entity, tiles int, hostile bool) []*world.Entity {
	return slices.DeleteFunc(f.Fighters(), func(other *world.Entity) bool {
		return other == e || other == f.Actor || other.Has(world.Hostile) != hostile || !f.CanAct(other) ||
			grid.Distance(f.At(other), f.At(e)) > tiles || !f.Map.Sees(f.At(other), f.At(e), 2*tiles)
	})
}

// Caught returns the target of a spell, and then the others that its area catches.
func (f Field) Caught(spell d20.Spell, target *world.Entity) []*world.Entity {
	caught := []*world.Entity{target}
	if spell.Area() {
		caught = append(caught, f.beside(target, 2, target.Has(world.Hostile))...)
	}
	return caught
}

// CastAt casts a spell at a target in its range.
func (f Field) CastAt(spell d20.Spell, target *world.Entity) error {
	if err := f.Reaches(target, spell.Range()); err != nil {
		return err
	}
	if target.Has(world.Dead) || d20.CanCast(sheetOf(f.Actor), spell.Name) != nil {
		return f.refuse(noSpell, f.Actor, spell.Name)
	}
	return f.turn(rules.Weapon{}, rules.Move{Kind: rules.Cast, Spell: spell.Name, Target: target.ID}, f.Caught(spell, target))
}

// Aid gives first aid to someone within arm's length who is dying.
func (f Field) Aid(patient *world.Entity) error {
	if err := f.Reaches(patient, 1); err != nil {
		return err
	}
	if !patient.Has(rules.Dying) {
		return errNotThat
	}
	return f.turn(rules.Weapon{}, rules.Move{Kind: rules.Aid, Target: patient.ID}, []*world.Entity{patient})
}

// Defend spends the actor's turn dodging.
func (f Field) Defend() error { return f.turn(rules.Weapon{}, rules.Move{Kind: rules.Dodge}, nil) }

// BeginTurn does what comes before an actor's move: its dodge ends, and if it is dying it rolls for its life.
func (f Field) BeginTurn() {
	_ = f.turn(rules.Weapon{}, rules.Move{Kind: rules.Improvise}, nil) // Without hit points there is nothing to do.
}

func (f Field) turn(weapon rules.Weapon, move rules.Move, others []*world.Entity) error {
	system, ok := f.System.(combat)
	if !ok {
		return errNoHitPoints
	}
	fighters := []rules.Fighter{fighterOf(f.Actor)}
	fighters[0].Weapon = weapon
	for _, e := range others {
		if e != f.Actor {
			fighters = append(fighters, fighterOf(e))
		}
	}
	f.conclude(fighters, system.turn(f.Dice, fighters[0], fighters[1:], move))
	for _, fighter := range fighters {
		if e := f.State[fighter.ID]; e.Has(world.Hostile) && !f.CanAct(e) {
			defeat(e)
		}
	}
	return nil
}
