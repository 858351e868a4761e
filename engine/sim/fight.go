package sim

import (
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/grid"
	"talekeep/engine/memory"
	"talekeep/engine/rules"
	"talekeep/engine/rules/d20"
	"talekeep/engine/world"
)

// statFight is the tick in which the fight began.
const statFight = "fight_began"

// longestFight is the rounds after which monsters give up, so that two sides that cannot reach or hurt each other part.
const longestFight = 25

// beginTurn has the actor roll for its life if it is dying.
func (t *tick) beginTurn() {
	e := t.f.Actor
	dying := e.Has(rules.Dying)
	if !dying && !t.f.Fighting() {
		return
	}
	if t.f.BeginTurn(); !dying {
		return
	}
	p := t.payload(e, Option{Action: Fight, Verb: "death_save"})
	said := saidClings
	if rolls := t.f.Rolls; len(rolls) > 0 && !rolls[len(rolls)-1].Success {
		said = saidSlips
	}
	p.Text = t.join(t.say(said, e), t.blows(&p, false))
	if e.Has(world.Dead) {
		t.remember(memory.Combat, e, p.Text)
	}
	t.emit(PCCombat, p)
}

// fight resolves a blow, a spell, a remedy or a move of a fight.
func (t *tick) fight(p *Payload, o Option, target *world.Entity) {
	e := t.f.Actor
	var wind string
	if t.f.Fighting() && health(e) < 0.5 && e.Stats["second_wind"] > 0 && t.f.Watch(e, t.f.SecondWind) == nil {
		wind = t.join(t.say(saidWind, e), t.blows(p, false))
	}
	defer func() { p.Text = t.join(wind, p.Text) }()
	switch o.Verb {
	case verbAttack, verbCast, verbDose, verbAid:
		rolled := len(t.f.Rolls)
		if t.deliver(p, target, t.blowOf(o, target)) || !t.f.Fighting() {
			return
		}
		// One who cannot get through strikes at whatever is in reach, unless a trap has taken the turn.
		foes := t.opponents(e)
		if len(foes) == 0 || t.fallen(e) || len(t.f.Rolls) > rolled {
			return
		}
		for _, other := range ranked(t.blowsAt(e, foes)) {
			foe := t.draft[other.Target]
			if b := t.blowOf(other, foe); t.f.Reaches(foe, b.reach) == nil {
				p.Action, p.Verb, p.Target, p.TargetName = other.Action, other.Verb, other.Target, other.TargetName
				t.deliver(p, foe, b)
				return
			}
		}
	case verbRush:
		// Those who hear the alarm were already on their way.
		limit := stroll
		if t.f.Fighting() {
			limit = 2 * e.Speed()
		}
		if t.walk(p, t.route(e, t.f.At(target), t.standOff(e), limit)) && p.Waypoints != nil && t.f.Fighting() {
			p.Text = t.say(saidRush, e, target)
		}
	case verbDefend:
		_ = t.f.Defend() // Without hit points there is nothing to guard, and the turn passes all the same.
		p.Text = t.say(saidDefend, e)
	case verbRetreat:
		threats := keep(t.f.Fighters(), func(x *world.Entity) bool { return x.Has(world.Hostile) })
		if t.walk(p, t.away(e, threats)) {
			p.Text = t.say(saidRetreat, e)
		}
	case verbFlee:
		t.walk(p, t.away(e, t.standing()))
		p.Text = t.say(saidFlee, e)
		t.f.Rout(e)
	}
}

// standOff returns how near a character likes to get to a foe.
func (t *tick) standOff(e *world.Entity) int {
	if e.Has("wizard") || !e.InParty() && len(t.f.Arms(e)) > 1 {
		return 4
	}
	return 1
}

// blow is a deed done to someone's health, for good or ill.
type blow struct {
	reach int
	said  string
	do    func() error
}

func (t *tick) blowOf(o Option, target *world.Entity) blow {
	e := t.f.Actor
	switch o.Verb {
	case verbCast:
		spell, _ := d20.FindSpell(o.with)
		return blow{spell.Range(), t.say(saidCast, e, t.spellName(spell)), func() error { return t.f.CastAt(spell, target) }}
	case verbDose:
		// Nobody else can spend what the actor holds, so the remedy is still there.
		remedy, said := t.draft[o.with], saidGive
		if target == e {
			said = saidUse
		}
		return blow{1, t.say(said, e, remedy, target), func() error { return t.f.Dose(remedy, target) }}
	case verbAid:
		return blow{1, t.say(saidAid, e, target), func() error { return t.f.Aid(target) }}
	}
	arms := t.f.Arms(e)
	arm := arms[max(0, slices.IndexFunc(arms, func(arm action.Arm) bool {
		return arm.Item != nil && arm.Item.ID == o.with || arm.Item == nil && arm.Ranged && o.with == ownRanged
	}))]
	return blow{arm.Range, "", func() error { return t.f.Strike(target, arm) }}
}

// deliver gets the actor into range and deals the blow, and reports whether it could.
func (t *tick) deliver(p *Payload, target *world.Entity, b blow) bool {
	e := t.f.Actor
	if target.Has(world.Hostile) && e.InParty() {
		t.rouse(target)
	}
	if !t.approach(p, target, b.reach) || b.do() != nil {
		return false
	}
	harmed := slices.ContainsFunc(t.f.Blows, func(struck rules.Event) bool { return struck.Kind == rules.EventHit })
	p.Text = t.join(b.said, t.blows(p, t.distance(e, target) > 1))
	switch {
	case e.InParty() && target.InParty():
		t.remember(memory.Interaction, e, p.Text, target)
	case harmed && target.InParty() || t.fallen(target):
		t.remember(memory.Combat, e, p.Text, target)
	}
	return true
}

// blows gives the event the effects of the blows that have been struck, and returns them as sentences.
func (t *tick) blows(p *Payload, ranged bool) (text string) {
	// One ray that misses does not leave unharmed someone whom another has hit.
	harmed := map[string]bool{}
	for _, blow := range t.f.Blows {
		harmed[blow.Target] = harmed[blow.Target] || blow.Kind == rules.EventHit && blow.Amount > 0
	}
	for _, blow := range t.f.Blows {
		by, target := t.draft[blow.Actor], t.draft[blow.Target]
		var said words
		switch blow.Kind {
		case rules.EventHit:
			said = saidHit
			switch {
			case blow.Amount == 0:
				said = saidUnharmed
			case by == target || p.Verb == verbCast:
				said = saidHurt
			case blow.Critical:
				said = saidCritical
			}
		case rules.EventMiss, rules.EventDodged:
			if said = saidMiss; p.Verb == verbCast {
				said = saidUnharmed
			}
		case rules.EventHealed:
			said = saidHealed
		case rules.EventNoHelp:
			said = saidNoHelp
		case rules.EventStable:
			said = saidStable
		case rules.EventDown:
			said = saidDown
		case rules.EventDead:
			if said = saidSlain; target.InParty() {
				said = saidDead
			}
		default:
			continue
		}
		if said != saidUnharmed || !harmed[blow.Target] {
			text = t.join(text, t.say(said, by, target, blow.Amount))
		}
	}
	p.Effects = append(p.Effects, t.effects(ranged)...)
	return text
}

// rouse alerts a monster, and those of its kind that can see it.
func (t *tick) rouse(foe *world.Entity) {
	idle := t.idleFoes()
	if !slices.Contains(idle, foe) {
		return
	}
	for _, e := range idle {
		if e == foe || t.distance(e, foe) <= earshot && t.sees(e, foe) {
			t.roused = append(t.roused, e)
			t.fog.Reveal([]grid.Point{t.f.At(e)})
		}
	}
}

// settleFight starts a fight with the monsters that have seen the party, or ends one that is decided.
func (t *tick) settleFight() {
	heroes := t.standing()
	for _, foe := range t.idleFoes() {
		if slices.ContainsFunc(heroes, func(hero *world.Entity) bool { return t.distance(hero, foe) <= earshot && t.sees(hero, foe) }) {
			t.rouse(foe)
		}
	}
	t.f.Actor = t.lead()
	if joining := keep(t.roused, func(e *world.Entity) bool { return !t.fallen(e) }); len(joining) > 0 && len(heroes) > 0 {
		said := saidJoinFight
		if !t.f.Fighting() {
			said = saidFight
			t.story.SetStat(statFight, t.Number)
		}
		t.f.Engage(joining)
		text := t.say(said, joining)
		t.remember(memory.Exploration, t.lead(), text, joining...)
		t.emit(PCCombat, Payload{Action: Fight, Verb: "engage", Text: t.join(text, t.told())})
	}
	if t.roused = nil; !t.f.Fighting() {
		return
	}
	foes := keep(t.f.Fighters(), func(e *world.Entity) bool { return e.Has(world.Hostile) && !t.fallen(e) })
	switch {
	case len(heroes) == 0:
		t.f.Disengage()
		t.emit(PCCombat, Payload{Action: Fight, Verb: "defeat", Text: t.say(saidRouted)})
	case len(foes) == 0 || t.since(statFight) >= longestFight && t.story.Stats[statFight] > 0:
		p := Payload{Action: Fight, Verb: "victory"}
		for _, foe := range foes {
			p.Text = t.join(p.Text, t.say(saidFlee, foe))
			t.f.Rout(foe)
		}
		t.f.Disengage()
		p.Text = t.join(p.Text, t.pick("won", saidWon))
		t.emit(PCCombat, p)
		t.achieve()
	case t.story.Stats[statFight] == 0:
		// A fight that began at the table has no tick of its own.
		t.story.SetStat(statFight, t.Number)
	}
	if !t.f.Fighting() {
		delete(t.story.Stats, statFight)
	}
}

// lead returns the first hero who can act, or else the player.
func (t *tick) lead() *world.Entity { return append(t.standing(), t.draft.Player())[0] }
