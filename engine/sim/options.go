package sim

import (
	"cmp"
	"maps"
	"slices"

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

// at returns a step that is done to something, perhaps with an item.
func at(verb world.Verb, target *world.Entity, with ...*world.Entity) action.Step {
	step := action.Step{Verb: verb, Target: target.ID}
	if len(with) > 0 {
		step.With = with[0].ID
	}
	return step
}

// adviser lists what a character may do, and scores it by the rules. It changes nothing.
type adviser struct {
	*site
	wishes   *wishes
	memories *memories
	plot     *plot
}

// options returns all that a character may do, best first. Waiting is always among them.
func (ad *adviser) options(e *world.Entity) []Option {
	var options []Option
	switch {
	case slices.Contains(ad.draft.Fighters(), e):
		options = ad.fightOptions(e)
	case e.InParty():
		options = ad.heroOptions(e)
	default:
		options = ad.errandsOf(e)
	}
	deeds := map[string]world.Deed{Explore: world.MayMove, Talk: world.MayTalk, Interact: world.MayInteract, Fight: world.MayFight}
	options = keep(options, func(o Option) bool { return e.Allows(deeds[o.Action]) && !ad.plot.ruins(e, o.step) })
	for i, o := range options {
		options[i].Score += bonus(ad.wishes.wished(o.Target), 3) - bonus(e.InParty() && !ad.draft.Fighting() && ad.wishes.shunned(o.Target), pressing)
	}
	return ranked(append(options, ad.option(Wait, verbWait, nil, 1.5, "party.do.wait", ad.think(e, "party.why.wait"))))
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

func (ad *adviser) heroOptions(hero *world.Entity) []Option {
	options := slices.Concat(ad.careOptions(hero), ad.clueOptions(hero), ad.scoutOptions(hero))
	settled := len(ad.d.FoesIn(ad.here)) == 0
	for _, e := range ad.draft.In(ad.here) {
		if e == hero || !ad.shown(e) && (!settled || !e.IsPerson()) {
			continue
		}
		switch {
		case e.InParty():
			options = append(options, ad.chatOptions(hero, e)...)
		case e.Kind == world.Item:
			options = append(options, ad.deed(Interact, verbTake, at(action.Take, e), 6.5, ad.think(hero, "party.why.take", e)))
		case e.Kind == world.Object:
			options = append(options, ad.objectOptions(hero, e)...)
		case ad.d.Fallen(e) && len(ad.draft.In(e)) > 0:
			options = append(options, ad.deed(Interact, verbLoot, at(action.Take, e), 6.5, ad.think(hero, "party.why.loot")))
		case ad.d.Fallen(e):
		case e.Has(world.Hostile):
			options = append(options, ad.assaultOptions(hero, e)...)
		default:
			options = append(append(options, ad.talkOption(hero, e)), ad.tradeOptions(hero, e)...)
		}
	}
	for i, o := range options {
		target := ad.draft[o.Target]
		if target == nil || ad.draft[target.Location] == hero {
			continue
		}
		// The nearer hero goes, and taste breaks a tie.
		o.Score += float64(ad.whim(10, hero.ID+o.Target))/40 - float64(ad.d.Distance(hero, target))/100
		if goal := ad.plot.aimedAt(target); goal != "" && o.Score >= useful {
			o.Score, o.Thought = o.Score+2, ad.think(hero, "party.why.goal", goal)
		}
		// Things stay where the party's map shows them, but people must be found first.
		if target.IsPerson() && !target.InParty() && (!ad.shown(target) || !ad.d.Fallen(target) && !ad.d.Sees(hero, target)) {
			o = ad.option(Explore, verbSeek, target, o.Score-0.5, "party.do.seek", o.Thought)
		}
		options[i] = o
	}
	options = append(options, ad.deed(Explore, verbSearch, action.Step{Verb: action.Search}, 1.2+bonus(!settled && ad.memories.fearsTraps(hero), 1.5), ad.think(hero, "party.why.search")))
	return options
}

// scoutOptions offers the way to the nearest spot that nobody has seen. It is the same for every hero, so they go together.
func (ad *adviser) scoutOptions(hero *world.Entity) []Option {
	var spots []grid.Point
	for _, marks := range []map[string]grid.Point{ad.d.Ground.Map.Landmarks, ad.d.Ground.Map.Exits} {
		for _, id := range slices.Sorted(maps.Keys(marks)) {
			spots = append(spots, marks[id])
		}
	}
	for _, e := range ad.draft.In(ad.here) {
		if e.Kind == world.Object || e.Kind == world.Item || e.IsPerson() {
			spots = append(spots, ad.d.At(e))
		}
	}
	spots = keep(spots, func(p grid.Point) bool { return !ad.d.Ground.Fog.Seen(p) })
	if len(spots) == 0 {
		return nil
	}
	lead := ad.d.At(ad.standing()[0])
	spot := slices.MinFunc(spots, func(a, b grid.Point) int { return grid.Distance(lead, a) - grid.Distance(lead, b) })
	o := ad.option(Explore, verbScout, nil, 5, "party.do.scout", ad.think(hero, "party.why.scout"), ad.bearing(ad.d.At(hero), spot))
	o.tile = spot
	return []Option{o}
}

func (ad *adviser) objectOptions(hero, object *world.Entity) (options []Option) {
	// Each remembered failure makes a hero less keen to try again.
	tried := 1.5 * float64(ad.memories.recalls(hero, object, memory.Interaction, true))
	add := func(verb string, score float64, does world.Verb, why string) {
		options = append(options, ad.deed(Interact, verb, at(does, object), score, ad.think(hero, why, object)))
	}
	talent := func(skill string) float64 { return float64(action.Talent(ad.System, hero, skill)) / 5 }
	switch keeper := ad.d.Keeper(ad.lead(), object); {
	case object.IsSnare() && object.Has(world.Trapped):
		add(verbDisarm, 4.4+talent("Sleight of Hand")-tried, action.Disarm, "party.why.disarm")
	case object.IsSnare():
	case object.Has(world.Locked) && keeper == hero:
		add(verbUnlock, 8, action.Open, "party.why.unlock")
	case object.Has(world.Locked) && keeper == nil && object.Forceable():
		add(verbPick, 6.2+talent("Sleight of Hand")-tried, action.Pick, "party.why.pick")
		add(verbForce, 5.4+talent("Athletics")-tried, action.Force, "party.why.force")
	case object.Has(world.Closed) && !object.Has(world.Locked):
		add(verbOpen, 6.5+talent("Perception")/4, action.Open, "party.why.open")
	case !object.Shut() && len(ad.draft.In(object)) > 0:
		add(verbLoot, 6.5, action.Take, "party.why.loot")
	case !object.Has(world.Visited) && keeper == nil:
		add(verbExamine, 5.3, action.Examine, "party.why.examine")
	}
	return options
}

// clueOptions offers the deeds that the plot waits for, in the same words as any other deed.
func (ad *adviser) clueOptions(hero *world.Entity) (options []Option) {
	for _, clue := range ad.plot.awaiting {
		trigger := clue.Awaits()
		source, item := ad.draft[trigger.Source], ad.draft[trigger.Item]
		if source == ad.here {
			source = nil
		}
		if source == hero || item != nil && item.Location != hero.ID || source != nil && !ad.findable(source) {
			continue
		}
		// A check that has been failed leaves a memory, and the deed then falls to someone else.
		score := max(useful+0.5, 7.5-float64(ad.memories.recalls(hero, cmp.Or(source, ad.here), memory.Interaction, true))/2)
		var o Option
		switch {
		case trigger.On == world.Talk && source != nil:
			o = ad.deed(Talk, verbTalk, at(action.Talk, source), score, ad.think(hero, "party.why.ask", source))
		case trigger.On == world.Talk:
			continue
		case trigger.On == world.Give && source != nil && item != nil:
			o = ad.deed(Interact, verbGive, at(action.Give, source, item), score, ad.think(hero, "party.why.use", item))
		case item != nil && source != nil:
			o = ad.deed(Interact, verbUse, at(action.Use, source, item), score, ad.think(hero, "party.why.use", item))
		case item != nil || trigger.On == world.Use && source != nil:
			o = ad.deed(Interact, verbUse, at(action.Use, cmp.Or(item, source)), score, ad.think(hero, "party.why.use", cmp.Or(item, source)))
		case source == nil:
			o = ad.deed(Explore, verbSearch, action.Step{Verb: action.Search}, score, ad.think(hero, "party.why.search"))
		case trigger.On == world.Open && source.Shut(), trigger.On == world.Take && !ad.carried(source):
			continue
		default:
			o = ad.deed(Interact, verbExamine, at(action.Examine, source), score, ad.think(hero, "party.why.examine", source))
		}
		o.step.Clue = clue.ID
		options = append(options, o)
	}
	return options
}

// findable reports whether the party knows where to go for something in the place.
func (ad *adviser) findable(e *world.Entity) bool {
	return ad.shown(e) || e.IsPerson() && len(ad.d.FoesIn(ad.here)) == 0
}

func (ad *adviser) talkOption(hero, villager *world.Entity) Option {
	score, why := 5.4+float64(action.Talent(ad.System, hero, "Persuasion"))/10, "party.why.meet"
	if ad.memories.recalls(hero, villager, memory.Talk, false) > 0 {
		score, why = 1.05+bonus(ad.memories.heeds(hero, villager) && ad.memories.recalls(hero, villager, memory.Talk, true) == 0, 1.5), "party.why.ask"
	}
	// A monster that has been calmed is left in peace.
	if slices.ContainsFunc(ad.draft.Clues(), func(clue *world.Entity) bool { return slices.Contains(clue.Awaits().Calms, villager.ID) }) {
		score = 0
	}
	if ad.plot.owes(villager) && ad.plot.mayClaim(hero) {
		score = 8
	}
	return ad.deed(Talk, verbTalk, at(action.Talk, villager), score, ad.think(hero, why, villager))
}

// chatOptions lets a hero talk to one friend. The rules favour it for one hero, now and then.
func (ad *adviser) chatOptions(hero, friend *world.Entity) []Option {
	if !ad.d.CanAct(friend) || !ad.d.Sees(hero, friend) {
		return nil
	}
	const everySoOften = 8
	score := 1.1 + bonus(ad.whim(everySoOften, "chat"+hero.ID) == 0, 2.2)
	return []Option{ad.deed(Talk, verbTalk, at(action.Talk, friend), score, ad.think(hero, "party.why.chat", friend))}
}

func (ad *adviser) tradeOptions(hero, merchant *world.Entity) (options []Option) {
	if !merchant.Has(world.Merchant) {
		return nil
	}
	const enough = 2
	remedies, purse, till := 0, ad.draft.Purse(hero), ad.draft.Purse(merchant)
	for _, item := range ad.draft.In(hero) {
		if item.IsRemedy() {
			remedies += item.Quantity()
		} else if offer := merchant.Offer(item); offer > 0 && offer <= till && !item.Has(world.Equipped) && !ad.plot.needed(item) {
			score := 0.5 + bonus(item.Has(world.Spoils), 5.7)
			options = append(options, ad.deed(Talk, verbSell, at(action.Sell, merchant, item), score, ad.think(hero, "party.why.sell", item)))
		}
	}
	for _, item := range ad.draft.In(merchant) {
		if price := item.Price(); price > 0 && price <= purse && !item.Has(world.Equipped) {
			score := 0.5 + bonus(item.IsRemedy() && remedies < enough, 5.7-float64(remedies)) + bonus(ad.plot.needed(item) && !item.IsRemedy(), 7)
			options = append(options, ad.deed(Talk, verbBuy, at(action.Buy, merchant, item), score, ad.think(hero, "party.why.buy", item)))
		}
	}
	return options
}

// errandsOf returns what a villager, or a monster that is in no fight, may do about its own goal.
func (ad *adviser) errandsOf(e *world.Entity) (options []Option) {
	const restless = 5
	heroes := ad.standing()
	if fighters := ad.draft.Fighters(); !e.Has(world.Hostile) && len(fighters) > 0 {
		near := slices.ContainsFunc(fighters, func(x *world.Entity) bool { return x.Has(world.Hostile) && ad.d.Distance(e, x) <= action.Earshot })
		return []Option{ad.option(Explore, verbRetreat, nil, 1+bonus(near, 5), "party.do.retreat", ad.think(e, "party.why.hide"))}
	}
	haunts, favourite := e.Haunts(), ad.whim(restless, "roam"+e.ID) == 0
	for _, mark := range ad.here.Landmarks() {
		tile := ad.d.Ground.Map.Landmarks[mark.ID]
		// Someone with no haunts of its own goes about a village, but a monster keeps its post.
		if slices.Contains(haunts, mark.ID) || len(haunts) == 0 && !e.Has(world.Hostile) {
			score := 1.1 + bonus(favourite && grid.Distance(ad.d.At(e), tile) > 2, 2) + float64(ad.whim(10, e.ID+mark.ID))/40
			o := ad.option(Explore, verbRoam, nil, score, "party.do.roam", ad.think(e, "party.why.roam"), &world.Entity{Name: mark.Name})
			o.ID, o.tile, o.TargetName = o.ID+":"+mark.ID, tile, mark.Name
			options = append(options, o)
		}
	}
	if len(heroes) == 0 {
		return options
	}
	nearest := slices.MinFunc(heroes, func(a, b *world.Entity) int { return ad.d.Distance(e, a) - ad.d.Distance(e, b) })
	if e.Has(world.Hostile) {
		// What the DM has sent hunts the party by scent.
		if hunts := e.Has(world.Passing); hunts || ad.d.Sees(e, nearest) {
			options = append(options, ad.option(Explore, verbSeek, nearest, 1.2+bonus(hunts || favourite, 3), "party.do.stalk", ad.think(e, "party.why.stalk")))
		}
	} else if ad.d.Sees(e, nearest) {
		hasNews := len(ad.plot.cluesFrom(e)) > 0 && ad.whim(3, "hail"+e.ID) == 0
		options = append(options, ad.deed(Talk, verbTalk, at(action.Talk, nearest), 1.1+bonus(hasNews, 3), ad.think(e, "party.why.hail")))
	}
	return options
}

// motions returns what a hero may propose to the party.
func (ad *adviser) motions(hero *world.Entity, heading course) (motions []Option) {
	safe := len(ad.d.FoesIn(ad.here)) == 0
	for _, c := range ad.plot.courses() {
		// Where there is danger, a way out has to be found first.
		if c.to != c.next || !safe && !ad.d.Ground.Fog.Seen(ad.d.Ground.Map.Exits[c.to.ID]) {
			continue
		}
		score, why := 0.5, ad.think(hero, "party.why.wander", c.to)
		if c.to == heading.next {
			score, why = 7, ad.think(hero, "party.why.go", heading.to)
			if len(ad.plot.aims) > 0 && ad.plot.aims[0].scene == heading.to.ID && hero == ad.lead() {
				why = ad.say("party.why.go_for", ad.plot.aims[0].goal)
			}
		} else if !c.to.Has(world.Visited) && !ad.wishes.shunned(c.to.ID) {
			score = 4 + float64(ad.whim(4, hero.ID+c.to.ID))
		}
		motions = append(motions, ad.deed(Explore, verbTravel, at(action.Go, c.to), score, why))
	}
	if slices.ContainsFunc(ad.d.FoesIn(ad.here), func(foe *world.Entity) bool { return ad.d.Sees(hero, foe) }) {
		return motions
	}
	score, why := 0.5+bonus(health(hero) < 0.8 || spent(hero), 4)+bonus(ad.plot.weary(), 8), "party.why.camp"
	if heading.next != nil && ad.memories.heeds(hero, heading.next) && score > useful {
		score, why = score+3, "party.why.camp_first"
	}
	return append(motions, ad.option(Wait, verbCamp, nil, score, "party.do.camp", ad.think(hero, why, cmp.Or(heading.next, ad.here))))
}

// offer returns what the player may have a character do: its own options, and for a hero any motion.
func (ad *adviser) offer(e *world.Entity) []Option {
	if ad.d.Fallen(e) {
		return []Option{}
	}
	options := ad.options(e)
	if e.InParty() && !ad.draft.Fighting() {
		options = append(options, ad.motions(e, ad.plot.heading())...)
	}
	return ranked(options)
}
