package action

import (
	"errors"

	"talekeep/engine/dice"
	"talekeep/engine/rules"
	"talekeep/engine/rules/coc7"
	"talekeep/engine/rules/d20"
	"talekeep/engine/world"
)

// amount checks a change to someone's hit points, and rolls it.
func (d *Draft) amount(e *world.Entity, what, expression string) (combat, int, error) {
	system, ok := d.System.(combat)
	if !ok {
		return nil, 0, errNoHitPoints
	}
	if !e.IsPerson() || !d.InReach(e) {
		return nil, 0, d.Absent(e)
	}
	if e.Has(world.Dead) {
		return nil, 0, errors.New(e.Name + " is dead")
	}
	expr, err := dice.Parse(expression)
	if err != nil {
		return nil, 0, err
	}
	roll := rules.Amount(d.Dice, e.ID, what, expr)
	d.Record(roll)
	return system, roll.Result, nil
}

// Damage rolls a dice expression and takes it from someone's hit points.
func (d *Draft) Damage(e *world.Entity, expression string) error {
	system, amount, err := d.amount(e, "Damage", expression)
	if err != nil {
		return err
	}
	onSheet(e, func(s *rules.Sheet) { d.Record(system.damage(d.Dice, s, amount)...) })
	d.say(Combat, saidHurt, e)
	if !d.CanAct(e) {
		d.say(Combat, saidDown, e)
		if e.Has(world.Hostile) {
			defeat(e)
		}
	}
	return nil
}

// Heal rolls a dice expression and restores that many hit points.
func (d *Draft) Heal(e *world.Entity, expression string) error {
	system, amount, err := d.amount(e, "Healing", expression)
	if err != nil {
		return err
	}
	onSheet(e, func(s *rules.Sheet) { system.heal(s, amount) })
	d.say(Interaction, saidHealed, e)
	return nil
}

// Treat applies a successful First Aid or Medicine roll of Call of Cthulhu.
func (d *Draft) Treat(patient *world.Entity, roll rules.Roll) {
	if d.System.Name() != CoC7 {
		return
	}
	before := patient.Stats["hp"]
	onSheet(patient, func(s *rules.Sheet) { d.Record(coc7.Treat(d.Dice, roll, s)...) })
	if patient.Stats["hp"] > before {
		d.say(Interaction, saidHealed, patient)
	}
}

// Rest passes an hour, or a night if long, and gives the party what its rules allow.
func (d *Draft) Rest(long bool) error {
	if len(d.Enemies()) > 0 {
		return d.refuse(notNow, d.State.Player())
	}
	d.rest(long)
	return nil
}

func (d *Draft) rest(long bool) {
	for _, e := range d.party() {
		for _, condition := range Conditions() {
			e.Tag(condition, false)
		}
		// Whoever the rules do not let rest, such as the dead, gains nothing.
		onSheet(e, func(s *rules.Sheet) {
			if d.System.Name() == D20 && long {
				_ = d20.LongRest(s)
			} else if d.System.Name() == D20 {
				rolls, _ := d20.ShortRest(d.Dice, s)
				d.Record(rolls...)
			}
		})
	}
	d.say(Observation, saidRest, d.State.Player())
	if long {
		d.Tick(8 * 60)
	} else {
		d.Tick(60)
	}
}

func (d *Draft) newDay() {
	if d.System.Name() != CoC7 {
		return
	}
	for _, e := range d.party() {
		onSheet(e, func(s *rules.Sheet) { d.Record(coc7.NewDay(d.Dice, s)...) })
	}
}

// party returns the player and the companions present.
func (d *Draft) party() []*world.Entity {
	party := []*world.Entity{d.State.Player()}
	for _, e := range d.State.Scene().People {
		if e.Has(world.Companion) {
			party = append(party, e)
		}
	}
	return party
}

// comeRound lets time pass, outside a fight, until each of the party who is down wakes or dies.
func (d *Draft) comeRound() {
	system, ok := d.System.(combat)
	if !ok || d.Fighting() {
		return
	}
	for _, e := range d.party() {
		if !e.Has(rules.Unconscious) || e.Has(world.Dead) {
			continue
		}
		d.tend(e)
		// The dying of Call of Cthulhu roll until they fail, so one who holds on this long is found in time.
		const roundsUntilHelp = 5
		for round := 0; e.Has(rules.Unconscious) && !e.Has(world.Dead); round++ {
			onSheet(e, func(s *rules.Sheet) {
				if round < roundsUntilHelp {
					d.Record(system.recover(d.Dice, s)...)
				} else {
					system.heal(s, 1)
					s.Untag(rules.Unconscious)
				}
			})
		}
		if e.Has(world.Dead) {
			d.say(Combat, saidDead, e)
		} else {
			d.say(Combat, saidWake, e)
		}
	}
}

// tend has each of the party who stands try once to save a dying friend.
func (d *Draft) tend(patient *world.Entity) {
	for _, helper := range d.party() {
		if !patient.Has(rules.Dying) || !d.CanAct(helper) {
			continue
		}
		onSheet(patient, func(s *rules.Sheet) {
			if d.System.Name() == CoC7 {
				rolls, _ := coc7.FirstAid(d.Dice, sheetOf(helper), s)
				d.Record(rolls...)
			} else if roll, err := d20.Stabilize(d.Dice, sheetOf(helper), s); err == nil {
				d.Record(roll)
			}
		})
	}
}

// fate returns the tag that puts a character out of the story for good, or "".
func (d *Draft) fate(e *world.Entity) string {
	for _, tag := range []string{world.Dead, coc7.PermanentInsanity} {
		if e.Has(tag) {
			return tag
		}
	}
	return ""
}
