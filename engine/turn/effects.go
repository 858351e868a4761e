package turn

import (
	"cmp"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/intent"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

// possible refuses, before any roll, a step that needs a thing or a power that is not there.
func (t *turn) possible(a *aim) (err error) {
	thing := is(world.Item, world.Object)
	// An alias such as "lock" fits too many things to mean a far one, whose name the refusal would give away.
	missing := first(a.far, func(e *world.Entity) bool { return thing(e) && (e.Kind == world.Item || a.says(e.Name)) })
	if first(a.near, thing) != nil {
		missing = nil
	}
	switch a.Verb {
	case intent.Cast:
		if a.spell, err = t.draft.Spell(a.Text); err == nil && a.spell == "" && !t.magical() {
			return t.draft.Powerless()
		}
	case world.Give, world.Use, world.Drop:
		if missing != nil && missing.Kind == world.Item {
			return t.draft.Holds(missing)
		}
	case world.Take, world.Open:
		if missing != nil && first(a.far, is(world.Location)) == nil {
			return t.draft.Absent(missing)
		}
	case world.Talk, world.Attack:
		if absent := first(a.far, is(world.Character)); absent != nil && t.person(*a) == nil {
			return t.draft.Absent(absent)
		}
	}
	return err
}

// magical reports a freeform player character whose description gives them powers.
func (t *turn) magical() bool {
	player := t.player()
	return !t.draft.HasFights() && intent.Overlap(player.Described()+" "+player.Props[world.PropRole],
		"magic magical mage wizard witch sorcerer sorceress spell druid warlock маг магия волшебник ведьма колдун заклинание 法师 魔法 法术 女巫") > 0
}

// fight takes a step as the player's move in a round, and reports whether it is one.
func (t *turn) fight(a aim) bool {
	if !t.draft.HasFights() {
		return false
	}
	if intent.Overlap(a.Text, "second wind") == 2 || intent.Overlap(a.Text, "второе дыхание") == 2 {
		t.allowed(t.draft.SecondWind())
		t.move = rules.Move{Kind: rules.Attack}
		return true
	}
	for _, item := range a.near {
		if t.draft.Wield(item) && a.Verb == intent.Feat {
			a.Verb = world.Attack
		}
	}
	engaged := t.draft.Fighting()
	var target string
	if named := first(a.near, is(world.Character)); named != nil {
		target = named.ID
	}
	switch foe := t.person(aim{Step: intent.Step{Verb: world.Attack}, near: a.near}); {
	case foe != nil && (a.Verb == world.Attack || action.Harms(a.spell)) && (target != "" || len(a.near) == 0 || foe.Has(world.Hostile)):
		if target == "" && !foe.Has(world.Hostile) && len(intent.Words(a.Text)) > 1 {
			// "I hit the road" attacks nobody.
			return false
		}
		if a.spell == "" && a.says("shoot стреляю 开枪 射击") && !t.allowed(t.draft.WieldRanged()) {
			return true
		}
		t.move = rules.Move{Kind: rules.Attack, Target: foe.ID}
		if a.spell != "" {
			t.move.Kind, t.move.Spell = rules.Cast, a.spell
		}
		t.allowed(t.draft.StartFight(foe))
	case engaged && a.spell != "":
		t.move = rules.Move{Kind: rules.Cast, Spell: a.spell, Target: target}
	case engaged && (a.Verb == intent.Flee || a.Verb == world.Go && (t.destination(a) != nil || intent.Leaves(a.Step))):
		t.move = rules.Move{Kind: rules.Flee}
	case engaged && a.Verb == intent.Heal:
		t.move = rules.Move{Kind: rules.Aid, Target: target}
	case len(t.draft.Enemies()) > 0 && a.Verb == intent.Dodge:
		t.move = rules.Move{Kind: rules.Dodge}
	default:
		return false
	}
	return true
}

// achieve applies a step that needed no roll, or has won one, and meets its clue.
func (t *turn) achieve(a aim, clue *world.Entity, won bool) error {
	t.address(a)
	// Talking an enemy round, or slipping past one, holds off its attack.
	t.parley = t.parley || !t.draft.Fighting() && (won || clue != nil) || a.Verb == world.Talk && clue != nil
	foe := first(a.near, func(e *world.Entity) bool { return e.Has(world.Hostile) })
	if clue == nil && won && foe != nil && t.draft.Fighting() && slices.Contains([]world.Verb{"", intent.Feat, world.Use, world.Open}, a.Verb) {
		// A stunt against an enemy does what an improvised weapon would.
		return t.draft.Damage(foe, "1d4")
	}
	if clue == nil {
		return t.effect(a, won)
	}
	trigger := action.TriggerOf(clue)
	item, source := t.draft.State[trigger.Item], t.draft.State[trigger.Source]
	return t.draft.Meet(clue, func() error {
		switch {
		case trigger.On == world.Give && item != nil && source != nil && source.IsPerson():
			return t.draft.Give(item, source)
		case trigger.On == world.Take:
			return t.effect(a, true)
		case source != nil && source.Kind == world.Object && (trigger.On == world.Open || a.Verb == world.Open):
			return t.draft.Open(source, won)
		case trigger.On == world.Examine && source != nil && source.Has(world.Closed) && !source.Has(world.Locked):
			return t.draft.Open(source, false)
		}
		return nil
	})
}

func (t *turn) address(a aim) {
	if person := t.person(a); person != nil && (a.Verb == world.Talk || a.Verb == world.Give) {
		t.Outcome.Addressed = person.ID
	}
}

// effect turns a step into commands. A step that names nothing changes nothing, and is only narrated.
func (t *turn) effect(a aim, won bool) error {
	held := slices.DeleteFunc(slices.Clone(a.near), func(e *world.Entity) bool { return !t.held(e) })
	person := first(a.near, is(world.Character))
	switch a.Verb {
	case world.Go:
		if to := t.chart(a); to != nil && to != t.draft.State.Here() {
			return t.draft.Go(to)
		}
	case intent.Flee:
		if to := cmp.Or(t.destination(a), t.draft.CameFrom()); to != nil {
			return t.draft.Go(to)
		}
	case world.Take:
		return t.take(a, won)
	case world.Give:
		if to := t.person(a); to != nil {
			return each(held, func(item *world.Entity) error { return t.draft.Give(item, to) })
		}
	case world.Drop:
		return each(held, t.draft.Drop)
	case world.Use, intent.Heal:
		return t.use(a, held, cmp.Or(person, t.player()))
	case world.Open:
		if object := first(t.openable(a), is(world.Object)); object != nil {
			return t.draft.Open(object, won)
		}
	case world.Examine:
		box := func(e *world.Entity) bool {
			return e.Has(world.Closed) && !e.Has(world.Locked) && e.Props[world.PropLeadsTo] == ""
		}
		if object := first(a.near, box); object != nil {
			return t.draft.Open(object, false)
		}
		// An authored place holds only the clues that it lists, and the Narrator must not invent one.
		pointed := len(a.near) == 0 && t.draft.LookAround()
		if won && !pointed && !t.Settings.Uncharted {
			t.draft.FindNothing()
		}
	case world.Attack:
		if foe := t.person(a); won && foe != nil && (foe == person || foe.Has(world.Hostile)) {
			t.draft.Overcome(foe)
		}
	case intent.Cast:
		if a.spell != "" {
			return t.draft.Cast(a.spell, person)
		}
	case world.Rest:
		return t.draft.Rest(a.says("long night sleep bed camp morning сплю ночь утро долгий 睡觉 长休 过夜"))
	}
	return nil
}

func each(entities []*world.Entity, do func(*world.Entity) error) error {
	for _, e := range entities {
		if err := do(e); err != nil {
			return err
		}
	}
	return nil
}

func (t *turn) take(a aim, won bool) error {
	items := slices.DeleteFunc(slices.Clone(a.near), func(e *world.Entity) bool { return e.Kind != world.Item || t.held(e) })
	// "Take all the gold" asks for gold, and not for whatever there is.
	if len(a.near) == 0 && intent.TakesAll(a.Step) && (a.says("everything loot всё 东西") || len(intent.Words(a.Text)) < 2) {
		items = slices.DeleteFunc(t.draft.State.Scene().Things, func(e *world.Entity) bool { return e.Kind != world.Item })
	}
	if holder := first(a.near, is(world.Object, world.Character)); len(items) == 0 && holder != nil && !slices.ContainsFunc(a.near, t.held) {
		if items = slices.DeleteFunc(t.draft.State.In(holder), func(e *world.Entity) bool { return !t.draft.InReach(e) }); len(items) == 0 && holder.Kind == world.Object {
			items = append(items, holder)
		}
	}
	return each(items, func(item *world.Entity) error { return t.draft.Take(item, won) })
}

func (t *turn) use(a aim, held []*world.Entity, patient *world.Entity) error {
	if tried := t.Outcome.Tried; a.Verb == intent.Heal && tried != nil {
		t.draft.Treat(patient, tried.Roll)
	}
	for _, lock := range t.draft.State.Scene().Things {
		if lock.Has(world.Locked) && slices.Contains(held, t.draft.KeyTo(lock)) {
			return t.draft.Open(lock, false)
		}
	}
	if thing := first(slices.Concat(held, a.near), is(world.Item, world.Object)); thing != nil {
		if thing.Has(world.Closed) {
			return t.draft.Open(thing, false)
		}
		return t.draft.Use(thing, patient)
	}
	return nil
}

// openable returns the shut things that a step names, or the only one here if it names no object.
func (t *turn) openable(a aim) []*world.Entity {
	notShut := func(e *world.Entity) bool { return !e.Has(world.Closed) && !e.Has(world.Locked) }
	if first(a.near, is(world.Object)) != nil {
		return slices.DeleteFunc(slices.Clone(a.near), notShut)
	}
	if shut := slices.DeleteFunc(t.draft.State.Scene().Things, notShut); len(shut) == 1 && a.says("lock door замок дверь 撬锁 开锁 开门") {
		return shut
	}
	return nil
}
