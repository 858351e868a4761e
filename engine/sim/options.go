package sim

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/grid"
	"talekeep/engine/memory"
	"talekeep/engine/world"
)

// The verbs of options and events.
const (
	verbScout, verbSeek, verbFollow, verbSearch, verbRoam = "scout", "seek", "follow", "search", "roam"
	verbTalk, verbBuy, verbSell                           = "talk", "buy", "sell"
	verbOpen, verbUnlock, verbPick, verbForce, verbDisarm = "open", "unlock", "pick", "force", "disarm"
	verbTake, verbLoot, verbExamine, verbUse, verbGive    = "take", "loot", "examine", "use", "give"
	verbAttack, verbCast, verbDose, verbAid               = "attack", "cast", "dose", "aid"
	verbRush, verbDefend, verbRetreat, verbFlee           = "rush", "defend", "retreat", "flee"
	verbTravel, verbCamp, verbStay, verbWait              = "travel", "camp", "stay", "wait"
)

// The scores that divide idling from what is useful, and that from what should not be left undone.
const (
	useful   = 4
	pressing = 6
)

// option makes an option. Its label takes the target as {1}, and then the args.
func (t *tick) option(kind, verb string, target *world.Entity, score float64, label words, thought string, args ...any) Option {
	o := Option{ID: verb, Action: kind, Verb: verb, Score: score, Thought: thought}
	if target != nil {
		o.ID, o.Target, o.TargetName = verb+":"+target.ID, target.ID, target.Name
	}
	o.Label = t.say(label, append([]any{target}, args...)...)
	return o
}

// using returns the option with the item or spell that it needs.
func (o Option) using(with string) Option {
	o.ID, o.with = o.ID+":"+with, with
	return o
}

// options returns all that a character may do, best first. Waiting is always among them.
func (t *tick) options(e *world.Entity) []Option {
	var options []Option
	switch {
	case slices.Contains(t.f.Fighters(), e):
		options = t.fightOptions(e)
	case e.InParty():
		options = t.heroOptions(e)
	default:
		options = t.errandsOf(e)
	}
	deeds := map[string]world.Deed{Explore: world.MayMove, Talk: world.MayTalk, Interact: world.MayInteract, Fight: world.MayFight}
	options = keep(options, func(o Option) bool { return e.Allows(deeds[o.Action]) })
	for i, o := range options {
		options[i].Score += bonus(t.wished(o.Target), 3)
	}
	return ranked(append(options, t.option(Wait, verbWait, nil, 1.5, doWait, t.think(e, whyWait))))
}

// ranked sorts options by score, and keeps the better of two that are the same.
func ranked(options []Option) []Option {
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(b.Score, a.Score) })
	listed := map[string]bool{}
	return keep(options, func(o Option) bool {
		defer func() { listed[o.ID] = true }()
		return !listed[o.ID]
	})
}

// shortlist keeps the best options, with few of each verb, so that a mind has a real choice and no senseless one.
func shortlist(options []Option) (short []Option) {
	const most, ofOneVerb = 6, 2
	verbs := map[string]int{}
	for _, o := range options {
		if verbs[o.Verb]++; len(short) == 0 || len(short) < most && verbs[o.Verb] <= ofOneVerb && o.Score > 1 {
			short = append(short, o)
		}
	}
	return short
}

func (t *tick) heroOptions(hero *world.Entity) []Option {
	options := slices.Concat(t.careOptions(hero), t.clueOptions(hero), t.scoutOptions(hero))
	settled := len(t.foesIn(t.here)) == 0
	for _, e := range t.draft.In(t.here) {
		if e == hero || !t.shown(e) && (!settled || !e.IsPerson()) {
			continue
		}
		switch {
		case e.InParty():
			options = append(options, t.chatOptions(hero, e)...)
		case e.Kind == world.Item:
			options = append(options, t.option(Interact, verbTake, e, 6.5, doTake, t.think(hero, whyTake, e)))
		case e.Kind == world.Object:
			options = append(options, t.objectOptions(hero, e)...)
		case t.fallen(e) && len(t.draft.In(e)) > 0:
			options = append(options, t.option(Interact, verbLoot, e, 6.5, doLoot, t.think(hero, whyLoot)))
		case t.fallen(e):
		case e.Has(world.Hostile):
			options = append(options, t.assaultOptions(hero, e)...)
		default:
			options = append(append(options, t.talkOption(hero, e)), t.tradeOptions(hero, e)...)
		}
	}
	for i, o := range options {
		target := t.draft[o.Target]
		if target == nil || t.draft[target.Location] == hero {
			continue
		}
		// The nearer hero goes, and taste breaks a tie.
		o.Score += float64(t.whim(10, hero.ID+o.Target))/40 - float64(t.distance(hero, target))/100
		if goal := t.aimedAt(target); goal != "" && o.Score >= useful {
			o.Score, o.Thought = o.Score+2, t.think(hero, whyGoal, goal)
		}
		// Things stay where the party's map shows them, but people must be found first.
		if target.IsPerson() && !target.InParty() && (!t.shown(target) || !t.fallen(target) && !t.sees(hero, target)) {
			o = t.option(Explore, verbSeek, target, o.Score-0.5, doSeek, o.Thought)
		}
		options[i] = o
	}
	options = append(options, t.option(Explore, verbSearch, nil, 1.2+bonus(!settled && t.fearsTraps(hero), 1.5), doSearch, t.think(hero, whySearch)))
	return options
}

// scoutOptions offers the way to the nearest spot that nobody has seen. It is the same for every hero, so they go together.
func (t *tick) scoutOptions(hero *world.Entity) []Option {
	var spots []grid.Point
	for _, marks := range []map[string]grid.Point{t.f.Map.Landmarks, t.f.Map.Exits} {
		for _, id := range slices.Sorted(maps.Keys(marks)) {
			spots = append(spots, marks[id])
		}
	}
	for _, e := range t.draft.In(t.here) {
		if e.Kind == world.Object || e.Kind == world.Item || e.IsPerson() {
			spots = append(spots, t.f.At(e))
		}
	}
	spots = keep(spots, func(p grid.Point) bool { return !t.fog.Seen(p) })
	if len(spots) == 0 {
		return nil
	}
	lead := t.f.At(t.standing()[0])
	spot := slices.MinFunc(spots, func(a, b grid.Point) int { return grid.Distance(lead, a) - grid.Distance(lead, b) })
	o := t.option(Explore, verbScout, nil, 5, doScout, t.think(hero, whyScout), t.bearing(t.f.At(hero), spot))
	o.tile = spot
	return []Option{o}
}

func (t *tick) objectOptions(hero, object *world.Entity) (options []Option) {
	// Each remembered failure makes a hero less keen to try again.
	tried := 1.5 * float64(t.recalls(hero, object, memory.Interaction, true))
	add := func(verb string, score float64, label words, why []words) {
		options = append(options, t.option(Interact, verb, object, score, label, t.think(hero, why, object)))
	}
	talent := func(skill string) float64 { return float64(t.f.Talent(hero, skill)) / 5 }
	switch keeper := t.f.Keeper(object); {
	case isSnare(object) && object.Has(world.Trapped):
		add(verbDisarm, 4.4+talent("Sleight of Hand")-tried, doDisarm, whyDisarm)
	case isSnare(object):
	case object.Has(world.Locked) && keeper == hero:
		add(verbUnlock, 8, doUnlock, whyUnlock)
	case object.Has(world.Locked) && keeper == nil && action.Forceable(object):
		add(verbPick, 6.2+talent("Sleight of Hand")-tried, doPick, whyPick)
		add(verbForce, 5.4+talent("Athletics")-tried, doForce, whyForce)
	case object.Has(world.Closed) && !object.Has(world.Locked):
		add(verbOpen, 6.5+talent("Perception")/4, doOpen, whyOpen)
	case !shut(object) && len(t.draft.In(object)) > 0:
		add(verbLoot, 6.5, doLoot, whyLoot)
	case !object.Has(world.Visited) && keeper == nil:
		add(verbExamine, 5.3, doExamine, whyExamine)
	}
	return options
}

// clueOptions offers the deeds that the plot waits for, in the same words as any other deed.
func (t *tick) clueOptions(hero *world.Entity) (options []Option) {
	for _, clue := range t.awaiting {
		trigger := action.TriggerOf(clue)
		source, item := t.draft[trigger.Source], t.draft[trigger.Item]
		if source == t.here {
			source = nil
		}
		if source == hero || item != nil && item.Location != hero.ID || source != nil && !t.findable(source) {
			continue
		}
		// A check that has been failed leaves a memory, and the deed then falls to someone else.
		score := max(useful+0.5, 7.5-float64(t.recalls(hero, cmp.Or(source, t.here), memory.Interaction, true))/2)
		var o Option
		switch {
		case trigger.On == world.Talk && source != nil:
			o = t.option(Talk, verbTalk, source, score, doTalk, t.think(hero, whyAsk, source))
		case trigger.On == world.Talk:
			continue
		case trigger.On == world.Give && source != nil && item != nil:
			o = t.option(Interact, verbGive, source, score, doGive, t.think(hero, whyUse, item), item).using(item.ID)
		case item != nil && source != nil:
			o = t.option(Interact, verbUse, source, score, doUseOn, t.think(hero, whyUse, item), item).using(item.ID)
		case item != nil || trigger.On == world.Use && source != nil:
			o = t.option(Interact, verbUse, cmp.Or(item, source), score, doUse, t.think(hero, whyUse, cmp.Or(item, source)))
		case source == nil:
			o = t.option(Explore, verbSearch, nil, score, doSearch, t.think(hero, whySearch))
		case trigger.On == world.Open && shut(source), trigger.On == world.Take && !t.carried(source):
			continue
		default:
			o = t.option(Interact, verbExamine, source, score, doExamine, t.think(hero, whyExamine, source))
		}
		options = append(options, o)
	}
	return options
}

// findable reports whether the party knows where to go for something in the place.
func (t *tick) findable(e *world.Entity) bool {
	return t.shown(e) || e.IsPerson() && len(t.foesIn(t.here)) == 0
}

func (t *tick) carried(item *world.Entity) bool {
	holder := t.draft[item.Location]
	return holder != nil && holder.InParty()
}

func (t *tick) talkOption(hero, villager *world.Entity) Option {
	score, why := 5.4+float64(t.f.Talent(hero, "Persuasion"))/10, whyMeet
	if t.recalls(hero, villager, memory.Talk, false) > 0 {
		score, why = 1.05+bonus(t.heeds(hero, villager) && t.recalls(hero, villager, memory.Talk, true) == 0, 1.5), whyAsk
	}
	// A monster that has been calmed is left in peace.
	if slices.ContainsFunc(t.draft.Clues(), func(clue *world.Entity) bool { return slices.Contains(action.TriggerOf(clue).Calms, villager.ID) }) {
		score = 0
	}
	if t.owes(villager) && t.mayClaim(hero) {
		score = 8
	}
	return t.option(Talk, verbTalk, villager, score, doTalk, t.think(hero, why, villager))
}

// chatOptions lets a hero talk to one friend. The rules favour it for one hero, now and then.
func (t *tick) chatOptions(hero, friend *world.Entity) []Option {
	if !t.f.CanAct(friend) || !t.sees(hero, friend) {
		return nil
	}
	const everySoOften = 8
	score := 1.1 + bonus(t.whim(everySoOften, "chat"+hero.ID) == 0, 2.2)
	return []Option{t.option(Talk, verbTalk, friend, score, doTalk, t.think(hero, whyChat, friend))}
}

func (t *tick) tradeOptions(hero, merchant *world.Entity) (options []Option) {
	if !merchant.Has(world.Merchant) {
		return nil
	}
	const enough = 2
	remedies, purse, till := 0, t.draft.Purse(hero), t.draft.Purse(merchant)
	for _, item := range t.draft.In(hero) {
		if isRemedy(item) {
			remedies += item.Quantity()
		} else if offer := merchant.Offer(item); offer > 0 && offer <= till && !item.Has(world.Equipped) && !t.needed(item) {
			score := 0.5 + bonus(item.Has(tagSpoils), 5.7)
			options = append(options, t.option(Talk, verbSell, merchant, score, doSell, t.think(hero, whySell, item), item, offer).using(item.ID))
		}
	}
	for _, item := range t.draft.In(merchant) {
		if price := item.Price(); price > 0 && price <= purse && !item.Has(world.Equipped) {
			score := 0.5 + bonus(isRemedy(item) && remedies < enough, 5.7-float64(remedies)) + bonus(t.needed(item) && !isRemedy(item), 7)
			options = append(options, t.option(Talk, verbBuy, merchant, score, doBuy, t.think(hero, whyBuy, item), item, price).using(item.ID))
		}
	}
	return options
}

func isRemedy(item *world.Entity) bool { return item.Props[world.PropHeal] != "" }

// needed reports whether a lock, a way or the plot still depends on an item.
func (t *tick) needed(item *world.Entity) bool {
	names := func(conditions []world.Condition) bool {
		return slices.ContainsFunc(conditions, func(c world.Condition) bool { return c.Names(item.ID) })
	}
	for _, e := range t.draft {
		trigger := action.TriggerOf(e)
		if e.Props[world.PropKey] == item.ID && e.Has(world.Locked) ||
			e.Has(world.Hidden) && (trigger.Item == item.ID || trigger.Source == item.ID || names(trigger.Requires)) ||
			slices.ContainsFunc(e.Exits, func(exit world.Exit) bool { return names(exit.Requires) }) ||
			strings.Contains(e.Props[world.PropStages], ":"+item.ID+`"`) {
			return true
		}
	}
	return false
}

// errandsOf returns what a villager, or a monster that is in no fight, may do about its own goal.
func (t *tick) errandsOf(e *world.Entity) (options []Option) {
	const restless = 5
	heroes := t.standing()
	if fighters := t.f.Fighters(); !e.Has(world.Hostile) && len(fighters) > 0 {
		near := slices.ContainsFunc(fighters, func(x *world.Entity) bool { return x.Has(world.Hostile) && t.distance(e, x) <= earshot })
		return []Option{t.option(Explore, verbRetreat, nil, 1+bonus(near, 5), doRetreat, t.think(e, whyHide))}
	}
	haunts, favourite := e.Haunts(), t.whim(restless, "roam"+e.ID) == 0
	for _, mark := range t.here.Landmarks() {
		tile := t.f.Map.Landmarks[mark.ID]
		// Someone with no haunts of its own goes about a village, but a monster keeps its post.
		if slices.Contains(haunts, mark.ID) || len(haunts) == 0 && !e.Has(world.Hostile) {
			score := 1.1 + bonus(favourite && grid.Distance(t.f.At(e), tile) > 2, 2) + float64(t.whim(10, e.ID+mark.ID))/40
			o := t.option(Explore, verbRoam, nil, score, doRoam, t.think(e, whyRoam), &world.Entity{Name: mark.Name}).using(mark.ID)
			o.tile, o.TargetName = tile, mark.Name
			options = append(options, o)
		}
	}
	if len(heroes) == 0 {
		return options
	}
	nearest := slices.MinFunc(heroes, func(a, b *world.Entity) int { return t.distance(e, a) - t.distance(e, b) })
	if e.Has(world.Hostile) {
		// What the DM has sent hunts the party by scent.
		if hunts := e.Has(action.Passing); hunts || t.sees(e, nearest) {
			options = append(options, t.option(Explore, verbSeek, nearest, 1.2+bonus(hunts || favourite, 3), doStalk, t.think(e, whyStalk)))
		}
	} else if t.sees(e, nearest) {
		hasNews := len(t.cluesFor(world.Talk, e)) > 0 && t.whim(3, "hail"+e.ID) == 0
		options = append(options, t.option(Talk, verbTalk, nearest, 1.1+bonus(hasNews, 3), doTalk, t.think(e, whyHail)))
	}
	return options
}
