package action

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"talekeep/engine/atlas"
	"talekeep/engine/locale"
	"talekeep/engine/rules"
	"talekeep/engine/rules/coc7"
	"talekeep/engine/world"
)

// MostImprovised is how many new things, people and places one turn may bring, each of a stack counted.
const MostImprovised = 12

// How an improvised entity comes into the story. One that the prose has told of already needs no fact.
const (
	Found  = "found"
	Made   = "made"
	Bought = "bought"
	Told   = "told"
)

// The worth of a thing that the rules do not list, as the PropValue of a step's New.
const (
	Cheap  = "cheap"
	Modest = "modest"
	Dear   = "dear"
)

// improvise brings something ordinary into the world, in the way that its Text names. Of New it takes only the kind, the
// names and the description, so that it has no numbers but those of the rules. An item goes to the actor, and the Amount
// counts it. A place lies that many minutes from the actor's, and leads nowhere else, so it is no way round a lock.
type improvise struct{ ruled }

func (improvise) check(x *deed) error {
	e := x.New
	switch {
	case e == nil || e.Name == "" || !slices.Contains([]world.Kind{world.Item, world.Object, world.Character, world.Location}, e.Kind):
		return x.refuse("refusal.incomplete")
	case !x.CanAct(x.actor):
		return x.refuse("refusal.not_awake")
	case len(x.Opponents(x.actor)) > 0 && (x.Text != Found || e.Kind != world.Item):
		return x.refuse("refusal.not_now")
	case x.improvised+x.brings() > MostImprovised:
		return x.refuse("refusal.too_many", MostImprovised)
	}
	taken := x.State.PlotThings()
	if e.Kind == world.Character || e.Kind == world.Location {
		taken = x.State.Among(func(other *world.Entity) bool { return other.Kind == e.Kind || other.IsPerson() && e.IsPerson() })
	}
	if twins, _ := world.Namesakes(e.Name, taken); len(twins) > 0 || e.IsPerson() && x.State.Reserves(e.Name) {
		return x.Lacks(x.actor, e.Kind)
	}
	switch each := x.worth(e); {
	case e.Kind != world.Item:
	case rules.Plus(e.Name) != 0, x.Text != Bought && each > x.graded(Modest):
		return x.Lacks(x.actor, e.Kind)
	case x.Text == Bought:
		return x.affords(x.cost(), e)
	}
	return nil
}

// Lacks returns the refusal of a place, a person or a thing that is not to be had. It gives nothing away.
func (d *Draft) Lacks(actor *world.Entity, kind world.Kind) Refusal {
	keys := map[world.Kind]string{world.Location: "refusal.no_such_way", world.Character: "refusal.no_such_one"}
	return d.Refuse(actor, cmp.Or(keys[kind], "refusal.no_such_thing"))
}

func (x *deed) brings() int {
	if x.New.Kind == world.Item {
		return max(x.Amount, 1)
	}
	return 1
}

func (x *deed) cost() int { return int(math.Ceil(x.worth(x.New) * float64(x.brings()))) }

// gearOf returns what the rules list under a thing's name, or under the English words for it.
func (d *Draft) gearOf(e *world.Entity) (rules.Gear, bool) {
	set := d.System.Rules()
	match := rules.Matcher(set.Family, set.Gear, func(g rules.Gear) string { return strings.TrimSuffix(g.Name+"|"+string(g.Aliases), "|") })
	for _, name := range []string{e.Name, e.Props[world.PropLook]} {
		if at := match(name); at >= 0 {
			return set.Gear[at], true
		}
	}
	return rules.Gear{}, false
}

// worth returns the price of one new thing: that of the rules, or else that of its grade. Gear that they put no price on is dear.
func (d *Draft) worth(e *world.Entity) float64 {
	if gear, listed := d.gearOf(e); listed {
		return cmp.Or(gear.Price, d.graded(Dear))
	}
	return d.graded(e.Props[world.PropValue])
}

// graded returns a low, a middling or a high one among the prices of the rules.
func (d *Draft) graded(grade string) float64 {
	var prices []float64
	for _, gear := range d.System.Rules().Gear {
		if gear.Price > 0 {
			prices = append(prices, gear.Price)
		}
	}
	if slices.Sort(prices); len(prices) == 0 {
		prices = []float64{1, 5, 25}
	}
	return prices[len(prices)*cmp.Or(map[string]int{Modest: 5, Dear: 9}[grade], 1)/10]
}

func (improvise) do(x *deed) {
	e := &world.Entity{Name: x.New.Name, Kind: x.New.Kind, Description: x.New.Description, Tags: []string{world.Improvised}}
	e.Tag(world.Proper, x.New.Has(world.Proper))
	e.SetProp(world.PropLook, x.New.Props[world.PropLook])
	x.improvised += x.brings()
	here, holder := x.placeOf(x.actor), x.placeOf(x.actor)
	if e.Kind == world.Item {
		holder = x.actor
		x.outfit(e)
	}
	made := x.make(e, holder)
	switch x.result.Made = made; {
	case e.Kind == world.Location:
		here.Exits[len(here.Exits)-1].Minutes, made.Exits[0].Minutes = x.Amount, x.Amount
	case x.Text == Told || e.Kind == world.Object:
	case e.Kind == world.Character:
		x.say(Exploration, "fact.meet", made)
	case x.Text == Bought && x.countsMoney():
		x.say(Interaction, "fact.bought", stack{made, x.brings()}, x.System.Rules().Coins(x.cost()))
		x.charge(x.target, x.cost())
	default:
		x.say(Interaction, cmp.Or(map[string]string{Found: "fact.found", Made: "fact.made"}[x.Text], "fact.receive"), stack{made, x.brings()})
	}
}

// outfit gives a new item its number, and what the rules say of it. Only what was paid for can be sold, and never at a gain.
func (x *deed) outfit(e *world.Entity) {
	if e.Tag(world.Passing, true); x.brings() > 1 {
		e.SetStat(world.StatQuantity, x.brings())
	}
	if each := int(x.worth(x.New)); x.Text == Bought && each > 0 && x.countsMoney() {
		e.SetProp(world.PropValue, strconv.Itoa(each))
	}
	if gear, _ := x.gearOf(x.New); gear.Heal.Given() && x.Text == Bought {
		e.SetProp(world.PropHeal, gear.Heal.Of(x.sheetOf(x.actor).Stat).String())
		e.Tag(world.Consumable, true)
	}
}

// countsMoney reports a world in which things are paid for. One whose rules have no prices and which has no coins leaves that to the prose.
func (d *Draft) countsMoney() bool {
	return slices.ContainsFunc(d.System.Rules().Gear, func(g rules.Gear) bool { return g.Price > 0 }) ||
		len(d.State.Among(func(e *world.Entity) bool { return e.Has(world.Money) })) > 0
}

func (x *deed) affords(price int, ware *world.Entity) error {
	switch {
	case !x.countsMoney() || price <= x.State.Purse(x.actor) || x.onCredit(x.actor, price):
		return nil
	case ware == nil:
		return x.refuse("refusal.cannot_pay", x.System.Rules().Coins(price))
	}
	return x.refuse("refusal.too_dear", locale.Arg{Name: new(ware.Named())}, x.System.Rules().Coins(price))
}

// charge has the actor pay a price that it can afford, to someone or to nobody whom the world keeps.
func (x *deed) charge(payee *world.Entity, price int) {
	if x.onCredit(x.actor, price) {
		x.onSheet(x.actor, func(s *rules.Sheet) { coc7.Charge(s, price) })
	} else {
		x.pay(x.actor, payee, price)
	}
}

// outlay pays the Amount for what leaves nothing to hold, such as a meal, a ride or a favour. The Target may be empty.
type outlay struct{ ruled }

func (outlay) check(x *deed) error {
	if !x.countsMoney() || x.Amount == 0 {
		return x.refuse("refusal.no_effect")
	}
	return cmp.Or(x.fits(Someone|Optional, x.Target), x.affords(x.Amount, nil))
}

func (outlay) do(x *deed) {
	if sum := x.System.Rules().Coins(x.Amount); x.target == nil {
		x.say(Interaction, "fact.spend", sum)
	} else {
		x.say(Interaction, "fact.give", sum, x.target)
	}
	x.charge(x.target, x.Amount)
}

// IsIdleUse reports the use of a thing that no rule gives an effect: it is no remedy, weapon or key, and opens nothing.
func (d *Draft) IsIdleUse(actor *world.Entity, step Step) bool {
	thing := cmp.Or(d.State[step.With], d.State[step.Target])
	return !thing.IsRemedy() && (step.With != "" || !d.IsWeapon(thing) && !thing.Has(world.Closed)) &&
		!slices.ContainsFunc(d.State.Things(d.placeOf(actor)), func(e *world.Entity) bool { return e.Props[world.PropKey] == thing.ID })
}

// Eaten is, beside world.Broken and world.Burnt, a way to ruin something.
const Eaten = "eaten"

// ruin breaks, burns or eats the Target, as its Text says. An item is then gone, and an object stays as a wreck.
// What the story needs is spared, and so is whatever bars a way or hides something.
type ruin struct{ ruled }

func (ruin) check(x *deed) error {
	if err := x.fits(Thing|Held, x.Target); err != nil {
		return err
	}
	switch e, holder := x.target, x.State[x.target.Location]; {
	case !x.CanAct(x.actor):
		return x.refuse("refusal.not_awake")
	case !slices.Contains([]string{world.Broken, world.Burnt, Eaten}, x.Text), e.Has(x.Text), e.Kind == world.Object && x.Text == Eaten:
		return x.refuse("refusal.not_that", e)
	case holder.IsPerson() && holder != x.actor && !x.Fallen(holder):
		return x.refuseFor(holder, "refusal.not_yours", e)
	case e.Shut() || e.Has(world.Trapped):
		return x.refuse("refusal.withstands", e)
	case e.Quantity() == 1 && x.State.Needed(e) && !atlas.DoesWithout(x.State, e):
		return x.refuse("refusal.needed", e)
	}
	return nil
}

func (ruin) do(x *deed) {
	x.say(Interaction, "fact.ruin."+x.Text, x.target)
	switch holder := x.State[x.target.Location]; {
	case x.target.Kind == world.Object:
		x.target.Tag(x.Text, true)
	case x.target.Quantity() > 1:
		x.spend(x.target, 1)
	default:
		Hand(x.State, x.System, x.target, nil)
		x.remove(x.target, holder)
	}
}

// portray gives an improvised entity that has no description that of New, with its goal.
type portray struct{ ruled }

func (portray) check(x *deed) error {
	if x.New == nil || x.target == nil || !x.target.Has(world.Improvised) || x.target.Description != "" {
		return x.refuse("refusal.no_effect")
	}
	return nil
}

func (portray) do(x *deed) { x.target.Description, x.target.Goal = x.New.Description, x.New.Goal }

// mostCompanions keeps a party within what a scene can tell of.
const mostCompanions = 4

// enlist has an improvised person join the actor, or with an Amount of 0 stay behind. Whether an author's character comes along is the author's to say.
type enlist struct{ ruled }

func (enlist) check(x *deed) error {
	if err := x.fits(Someone, x.Target); err != nil {
		return err
	}
	joins := x.Amount > 0
	if e := x.target; !e.Has(world.Improvised) || e.Has(world.Companion) == joins || joins && (e.Has(world.Hostile) || x.Fallen(e) || len(x.State.Party()) > mostCompanions) {
		return x.refuse("refusal.no_effect")
	}
	return nil
}

func (enlist) do(x *deed) { x.target.Tag(world.Companion, x.Amount > 0) }
