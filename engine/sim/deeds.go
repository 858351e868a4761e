package sim

import (
	"cmp"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/memory"
	"talekeep/engine/world"
)

// tagSpoils marks an item that a hero found, and so may sell.
const tagSpoils = "spoils"

// act resolves one decision. The world may have moved on since it was made, so each deed is checked again.
func (t *tick) act(a *actor) {
	o := t.rethink(a)
	p, target := t.payload(a.Entity, o), t.draft[o.Target]
	if o.Action == Wait || o.Target != "" && (target == nil || !t.f.InReach(target)) {
		return
	}
	if a.InParty() && o.Action != Explore {
		t.grantWish(o.Target)
	}
	switch o.Verb {
	case verbScout, verbSeek, verbFollow, verbRoam:
		t.explore(&p, o, target)
	case verbSearch:
		t.search(&p)
	case verbTalk, verbBuy, verbSell:
		t.converse(p, a, o, target)
		return
	case verbOpen, verbUnlock, verbPick, verbForce:
		t.open(&p, target)
	case verbDisarm:
		if target.Has(world.Trapped) && t.approach(&p, target, 1) {
			t.disarm(&p, target)
		}
	case verbTake, verbLoot:
		if t.approach(&p, target, 1) {
			t.gather(&p, target)
		}
	case verbExamine, verbUse, verbGive:
		t.handle(&p, target, t.draft[o.with])
	default:
		t.fight(&p, o, target)
	}
	if p.Text != "" || p.Waypoints != nil {
		t.emit(map[string]string{Explore: PCExplore, Interact: PCInteract, Fight: PCCombat}[o.Action], p)
	}
}

// rethink returns what a character does when its turn comes. One whose foe has fallen turns to another,
// and a hero who hears the alarm drops everything but the wounded.
func (t *tick) rethink(a *actor) Option {
	o, target := a.chosen, t.draft[a.chosen.Target]
	cares := o.Verb == verbDose || o.Verb == verbAid || o.Verb == verbCast && !action.Harms(o.with)
	foes := t.opponents(a.Entity)
	wait := Option{Action: Wait}
	switch {
	case cares && (target.Has(world.Dead) || health(target) > 0.7 || t.healed(target) && !a.ordered), o.Action == Fight && !cares && target != nil && t.fallen(target):
		if len(foes) == 0 {
			return wait
		}
		return ranked(append(t.blowsAt(a.Entity, foes), t.option(Fight, verbRush, foes[0], useful, doRush, "")))[0]
	case o.Action == Fight && !cares && target == nil && len(foes) == 0:
		return wait
	case a.InParty() && !t.f.Fighting() && len(foes) > 0 && o.Action != Fight && !cares && !a.ordered && o.Verb != verbWait:
		return t.option(Fight, verbRush, foes[0], useful, doRush, "")
	}
	return o
}

// healed reports that someone has already been helped in this tick.
func (t *tick) healed(e *world.Entity) bool {
	return slices.ContainsFunc(t.events, func(event *Event) bool {
		return slices.ContainsFunc(event.Payload.Effects, func(effect Effect) bool { return effect.Kind == "healed" && effect.Target == e.ID })
	})
}

func (t *tick) explore(p *Payload, o Option, target *world.Entity) {
	e, known := t.f.Actor, keep(t.draft.In(t.here), t.shown)
	tile, reach, limit, text := o.tile, 2, stroll, ""
	switch o.Verb {
	case verbScout:
		text = t.say(saidScout, e, t.bearing(t.f.At(e), tile))
		// The first to go leads, and the others are not worth a sentence each.
		if t.hangsBack(e, o.Verb) || slices.ContainsFunc(t.events, func(past *Event) bool {
			return past.Type == PCExplore && past.Payload.Verb == verbScout && strings.HasPrefix(past.Payload.Text, past.Payload.Name)
		}) {
			text, reach = "", 3
		}
	case verbSeek:
		tile, text = t.f.At(target), t.say(saidToward, e, target)
		if e.Has(world.Hostile) {
			limit, text = e.Speed(), t.say(saidProwl, e)
		} else if slices.ContainsFunc(t.events, func(past *Event) bool { return past.Type == PCExplore && past.Payload.Target == target.ID }) {
			text = ""
		}
	case verbFollow:
		reach = 3
	case verbRoam:
		reach, text = 1, t.say(saidRoam, e, &world.Entity{Name: o.TargetName})
	}
	t.walk(p, t.route(e, tile, reach, limit))
	if p.Waypoints == nil {
		return
	}
	if !e.InParty() {
		p.Text = text
		return
	}
	found := keep(t.draft.In(t.here), func(x *world.Entity) bool {
		return t.shown(x) && !slices.Contains(known, x) && x != target && !isSnare(x) && !slices.Contains(t.roused, x)
	})
	if len(found) > 0 {
		const most = 4
		sight := t.say(saidSee, e, found[:min(len(found), most)])
		t.remember(memory.Observation, e, sight, found...)
		text = t.join(text, sight)
	}
	p.Text = t.join(text, p.Text)
}

// search looks for what the place hides: a clue, or a trap nearby.
func (t *tick) search(p *Payload) {
	e := t.f.Actor
	p.Text = t.say(saidSearch, e)
	found := t.pursue(p, nil, nil, world.Examine, world.Use, world.Open, world.Take)
	for _, snare := range t.snares() {
		if trap, _ := snare.Trap(); t.sees(e, snare) && t.f.Try("Perception", trap.DC).Success {
			snare.Tag(world.Hidden, false)
			found, p.Text = true, t.join(p.Text, t.say(saidNotice, e, snare))
		}
	}
	if !found {
		p.Text = t.say(saidFruitless, e)
	}
}

// cluesFor returns the clues and endings that wait for a deed to be done to something, or to the place if that is nil.
func (t *tick) cluesFor(on world.Verb, source *world.Entity) (clues []*world.Entity) {
	for _, clue := range t.awaiting {
		trigger := action.TriggerOf(clue)
		if trigger.On != on || !clue.Has(world.Hidden) {
			continue
		}
		atLarge := trigger.Source == "" || trigger.Source == t.here.ID
		if source == nil && atLarge || source != nil && (trigger.Source == source.ID || atLarge && (on == world.Talk || trigger.Item == source.ID)) {
			clues = append(clues, clue)
		}
	}
	return clues
}

// pursue meets the first clue that waits for the actor's deed, if its check is passed, and adds what
// follows to the event. It reports whether there was such a clue.
func (t *tick) pursue(p *Payload, source, item *world.Entity, verbs ...world.Verb) bool {
	e := t.f.Actor
	for _, verb := range verbs {
		for _, clue := range t.cluesFor(verb, source) {
			trigger := action.TriggerOf(clue)
			if trigger.Item != "" && (item == nil || item.ID != trigger.Item) {
				continue
			}
			text := t.say(saidBaffled, e)
			if trigger.Check == "" || t.f.Test(trigger.Check, trigger.Difficulty).Success {
				t.f.Facts = nil
				if t.f.Watch(e, func() error { return t.f.Meet(clue, t.deedOf(verb, item, source)) }) != nil {
					continue
				}
				t.place()
				text = t.told()
			}
			p.Text = t.join(p.Text, text)
			t.remember(memory.Interaction, e, p.Text, cmp.Or(source, t.here))
			return true
		}
	}
	return false
}

func (t *tick) deedOf(verb world.Verb, item, source *world.Entity) func() error {
	return func() error {
		if verb != world.Give || item == nil {
			return nil
		}
		defer func() { t.f.Facts = nil }()
		return t.f.Give(item, source)
	}
}

// handle examines something, or uses or gives an item.
func (t *tick) handle(p *Payload, target, item *world.Entity) {
	e, reach := t.f.Actor, 1
	if t.carried(target) {
		reach = 2
	}
	if item != nil && item.Location != e.ID || !t.approach(p, target, reach) {
		return
	}
	switch {
	case p.Verb == verbGive:
		p.Text = t.say(saidGive, e, item, target)
	case item != nil:
		p.Text = t.say(saidUseOn, e, item, target)
	case p.Verb == verbUse:
		p.Text, item = t.say(saidUse, e, target), target
	default:
		p.Text = t.say(saidExamine, e, target)
		if !target.Has(world.Visited) {
			p.Text = t.join(p.Text, target.Described())
		}
		if target.Has(world.Locked) {
			p.Text = t.join(p.Text, t.say(saidLocked))
		}
	}
	target.Tag(world.Visited, true)
	verbs := []world.Verb{world.Examine, world.Open, world.Take}
	if p.Verb != verbExamine {
		verbs = []world.Verb{world.Give, world.Use, world.Examine}
	} else if shut(target) || target.Kind == world.Item && !t.carried(target) {
		verbs = verbs[:1]
	}
	if !t.pursue(p, target, item, verbs...) {
		t.remember(memory.Exploration, e, p.Text, target)
	}
}

// open gets past a lock and a trap, and takes what is inside.
func (t *tick) open(p *Payload, object *world.Entity) {
	const harderToBreak = 3
	e := t.f.Actor
	if !shut(object) || !t.approach(p, object, 1) {
		return
	}
	// A rogue checks every lid, and anyone else only after learning why.
	if trap, armed := object.Trap(); armed && (e.Has("rogue") || t.fearsTraps(e)) && t.f.Try("Perception", trap.DC).Success {
		p.Text = t.say(saidNoticeOn, e, object)
		if t.disarm(p, object); object.Has(world.Trapped) || !t.f.CanAct(e) {
			return
		}
	}
	won := false
	if object.Has(world.Locked) && t.f.KeyTo(object) == nil {
		dc, skill, said := action.LockDC(object), "Sleight of Hand", saidPick
		if p.Verb == verbForce {
			dc, skill, said = dc+harderToBreak, "Athletics", saidForce
		}
		if won = t.f.Try(skill, dc).Success; !won {
			p.Text = t.join(p.Text, t.say(saidHolds, e, object))
			t.remember(memory.Interaction, e, p.Text, object)
			return
		}
		p.Text = t.join(p.Text, t.say(said, e, object))
	}
	t.f.Facts = nil
	if t.f.Open(object, won) != nil {
		return
	}
	object.Tag(world.Visited, true)
	if !won {
		p.Text = t.join(p.Text, t.f.Facts[0].Seen)
	}
	if object.Has(world.Trapped) {
		t.spring(p, object)
	}
	t.story.SetStat(statProgress, t.Number)
	t.pursue(p, object, nil, world.Open)
	if !t.gather(p, object) {
		t.remember(memory.Interaction, e, p.Text, object)
	}
}

// disarm tries to make a trap safe. Failing by 5 or more sets it off.
func (t *tick) disarm(p *Payload, object *world.Entity) {
	const slip = 5
	e := t.f.Actor
	trap, _ := object.Trap()
	switch roll := t.f.Try("Sleight of Hand", trap.DC); {
	case roll.Success:
		t.f.Disarm(object)
		p.Text = t.join(p.Text, t.say(saidDisarm, e, object))
	case roll.Outcome == "fumble" || roll.Target-roll.Result >= slip:
		t.spring(p, object)
		return
	default:
		p.Text = t.join(p.Text, t.say(saidFumble, e, object))
	}
	t.remember(memory.Interaction, e, p.Text, object)
}

// gather takes a loose item, or all that a container or a body holds, and reports whether there was any.
func (t *tick) gather(p *Payload, from *world.Entity) bool {
	e, items := t.f.Actor, t.draft.In(from)
	if from.Kind == world.Item {
		items = []*world.Entity{from}
	}
	var taken []string
	items = keep(items, func(item *world.Entity) bool {
		name := counted(item)
		if item.Has(world.Money) {
			name = t.say(sum, item.Quantity())
		} else if item.Quantity() == 1 {
			name = t.name(item)
		}
		if t.f.Gather(item) != nil {
			return false
		}
		taken = append(taken, name)
		item.Tag(tagSpoils, !item.Has(world.Money) && !isRemedy(item))
		return true
	})
	if len(items) == 0 {
		return false
	}
	if p.Verb == verbLoot {
		p.Text = t.join(p.Text, t.say(saidLoot, e, from, taken))
	} else {
		p.Text = t.join(p.Text, t.say(saidTake, e, taken))
	}
	t.remember(memory.Interaction, e, p.Text, from)
	t.awaiting = append(t.awaiting, t.leads()...)
	for _, item := range items {
		t.pursue(p, item, nil, world.Take)
	}
	return true
}
