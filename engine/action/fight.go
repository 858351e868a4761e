package action

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"talekeep/engine/rules"
	"talekeep/engine/world"
)

// propFight holds the ids of the fighters, in order and one a line, while a fight lasts.
const propFight = "fight"

// Fighting reports whether a fight is on in a state.
func Fighting(s world.State) bool { return s.Story().Props[propFight] != "" }

// Fighting reports whether a fight is on.
func (d *Draft) Fighting() bool { return Fighting(d.State) }

// HasFights reports whether the ruleset resolves fights in rounds.
func (d *Draft) HasFights() bool {
	_, ok := d.System.(combat)
	return ok
}

// Enemies returns those present who are hostile and able to fight.
func (d *Draft) Enemies() []*world.Entity { return d.enemiesIn(d.State.Here()) }

func (d *Draft) enemiesIn(place *world.Entity) []*world.Entity {
	return slices.DeleteFunc(d.State.In(place), func(e *world.Entity) bool {
		return e.Kind != world.Character || !e.Has(world.Hostile) || !d.CanAct(e)
	})
}

// StartFight makes an enemy of someone present, and orders everyone who takes a side.
func (d *Draft) StartFight(foe *world.Entity) error {
	system, ok := d.System.(combat)
	switch {
	case !ok:
		return errNoHitPoints
	case foe.Kind != world.Character || !d.InReach(foe):
		return d.Absent(foe)
	case !d.CanAct(foe):
		return d.refuse(notAwake, foe)
	case d.Fighting() && foe.Has(world.Hostile):
		return nil
	}
	foe.Tag(world.Hostile, true)
	foe.Tag(world.Companion, false)
	var ids []string
	for _, e := range slices.Concat(d.party(), d.Enemies()) {
		ids = append(ids, e.ID)
	}
	fighters := d.fighters(ids)
	order, rolls := system.order(d.Dice, fighters)
	d.conclude(fighters, rules.Report{Rolls: rolls})
	d.State.Story().SetProp(propFight, strings.Join(order, "\n"))
	d.say(Combat, saidFight, d.State.Player(), d.Enemies())
	return nil
}

// EndFight makes peace with every enemy present.
func (d *Draft) EndFight() error {
	if !d.Fighting() {
		return errors.New("there is no fight")
	}
	for _, foe := range d.Enemies() {
		foe.Tag(world.Hostile, false)
		d.say(Combat, saidCalm, foe)
	}
	d.endFightIfOver()
	return nil
}

func (d *Draft) endFightIfOver() {
	if len(d.Enemies()) == 0 {
		d.State.Story().SetProp(propFight, "")
	}
}

// Overcome settles a freeform attack that succeeded.
func (d *Draft) Overcome(foe *world.Entity) {
	d.say(Combat, saidHit, d.State.Player(), foe)
	if foe.Has(world.Hostile) {
		defeat(foe)
		d.say(Combat, saidWin, d.State.Player())
	}
}

func defeat(foe *world.Entity) {
	foe.Tag(world.Hostile, false)
	foe.Tag(world.Defeated, true)
}

// Round plays one round of the fight, in which the player makes the given move.
// If the player goes down, the others fight on to the end.
func (d *Draft) Round(move rules.Move) {
	system, ok := d.System.(combat)
	player := d.State.Player()
	const longestFight = 30
	for round := 0; ok && round < longestFight; round++ {
		if d.endFightIfOver(); !d.Fighting() {
			return
		}
		ids := slices.DeleteFunc(strings.Split(d.State.Story().Props[propFight], "\n"), func(id string) bool {
			e := d.State[id]
			return e == nil || e.Off || e != player && !e.Has(world.Hostile) && !e.Has(world.Companion)
		})
		fighters := d.fighters(ids)
		report := system.round(d.Dice, fighters, map[string]rules.Move{player.ID: move})
		d.conclude(fighters, report)
		fled := slices.Contains(report.Fled, player.ID)
		if report.Over || fled || d.fate(player) != "" {
			d.finish(fighters, report.Over && report.Winner == partySide && !fled)
			return
		}
		if d.CanAct(player) {
			return
		}
	}
}

const partySide, enemySide = 0, 1

// finish ends a fight. A party that fled or fell is left where it came from.
func (d *Draft) finish(fighters []rules.Fighter, won bool) {
	d.State.Story().SetProp(propFight, "")
	for _, fighter := range fighters {
		e := d.State[fighter.ID]
		e.Tag(rules.Fled, false)
		if fighter.Side == enemySide && !d.CanAct(e) {
			defeat(e)
		}
	}
	player := d.State.Player()
	if won {
		d.say(Combat, saidWin, player)
	}
	d.comeRound()
	back := d.CameFrom()
	for _, way := range d.State.Scene().Ways {
		if back == nil && d.route(way) != nil && d.door(d.State.Here(), way.ID) == nil {
			back = way
		}
	}
	if !won && back != nil && d.fate(player) == "" {
		d.moveParty(back)
		d.say(Exploration, saidGo, player, back)
	}
}

func (d *Draft) fighters(ids []string) []rules.Fighter {
	fighters := make([]rules.Fighter, len(ids))
	for i, id := range ids {
		fighters[i] = fighterOf(d.State[id])
		fighters[i].Weapon = d.weaponOf(d.State[id])
	}
	return fighters
}

// fighterOf returns someone on their side of a fight, unarmed.
func fighterOf(e *world.Entity) rules.Fighter {
	fighter := rules.Fighter{ID: e.ID, Sheet: sheetOf(e), Side: partySide}
	if e.Has(world.Hostile) {
		fighter.Side = enemySide
	}
	return fighter
}

// blockOf returns the stat block that someone fights by. Damage dice of their own, which the studio
// can give, take its place, and so does a weapon that the player has readied.
func (d *Draft) blockOf(e *world.Entity) rules.Block {
	if e.Props[world.PropAttacks] == "" || e.Props[world.PropDamage] != "" || !d.HasFights() {
		return rules.Block{}
	}
	if e.Kind == world.Player && slices.ContainsFunc(d.State.In(e), func(item *world.Entity) bool {
		_, isWeapon := d.weapon(item)
		return isWeapon && item.Has(world.Equipped)
	}) {
		return rules.Block{}
	}
	return e.Block()
}

// weaponOf returns a stat block's attacks, else the weapon that is equipped, else the creature's own attack, else any that it holds.
func (d *Draft) weaponOf(e *world.Entity) rules.Weapon {
	if weapon, ok := d.blockOf(e).Close(); ok {
		return weapon
	}
	held := d.State.In(e)
	equipped := slices.DeleteFunc(slices.Clone(held), func(item *world.Entity) bool { return !item.Has(world.Equipped) })
	for _, source := range slices.Concat(equipped, []*world.Entity{e}, held) {
		if weapon, ok := d.weapon(source); ok {
			return weapon
		}
	}
	return rules.Weapon{}
}

func (d *Draft) weapon(e *world.Entity) (rules.Weapon, bool) {
	system, ok := d.System.(combat)
	if !ok {
		return rules.Weapon{}, false
	}
	weapon, ok := system.weapon(e)
	weapon.Bonus, _ = strconv.Atoi(e.Props[world.PropBonus]) // Without a number it has no bonus.
	return weapon, ok
}

// Wield readies one of the player's weapons, and reports whether the item is one.
func (d *Draft) Wield(item *world.Entity) bool {
	if _, ok := d.weapon(item); !ok || d.Holds(item) != nil {
		return false
	}
	for _, held := range d.State.In(d.State.Player()) {
		if _, ok := d.weapon(held); ok {
			held.Tag(world.Equipped, held == item)
		}
	}
	return true
}

// WieldRanged readies a weapon to shoot with, and refuses if the player has none.
func (d *Draft) WieldRanged() error {
	player := d.State.Player()
	if d.weaponOf(player).Ranged {
		return nil
	}
	for _, item := range d.State.In(player) {
		if weapon, ok := d.weapon(item); ok && weapon.Ranged && d.Wield(item) {
			return nil
		}
	}
	return d.refuse(noRanged, player)
}

// conclude writes the fighters' sheets back, and turns a report into rolls and facts.
func (d *Draft) conclude(fighters []rules.Fighter, report rules.Report) {
	for _, fighter := range fighters {
		writeBack(d.State[fighter.ID], fighter.Sheet)
	}
	d.Record(report.Rolls...)
	d.Blows = append(d.Blows, report.Events...)
	for _, event := range report.Events {
		actor, target := d.State[event.Actor], d.State[event.Target]
		switch event.Kind {
		case rules.EventHit:
			d.say(Combat, saidHit, actor, target)
		case rules.EventMiss, rules.EventDodged:
			d.say(Combat, saidMiss, actor, target)
		case rules.EventDefended:
			d.say(Combat, saidDodge, actor)
		case rules.EventFled:
			d.say(Combat, saidFlee, actor)
		case rules.EventCornered, rules.EventNoHelp, rules.EventRefused:
			d.say(Combat, saidFail, actor)
		case rules.EventCast:
			d.say(Combat, saidCast, actor, event.Weapon)
		case rules.EventHealed, rules.EventShielded:
			d.say(Combat, saidHealed, cmp.Or(target, actor))
		case rules.EventWounded:
			d.say(Combat, saidWounded, target)
		case rules.EventDown, rules.EventDead:
			d.say(Combat, saidDown, target)
		}
	}
}
