package action

import (
	"errors"

	"talekeep/engine/world"
)

// Passing marks an entity that no author wrote. Nothing refers to it, so it is removed once it is used up.
const Passing = "passing"

var errTooDear = errors.New("there is not enough money")

// stacks reports whether two items are the same coin or remedy, and so can be counted as one.
func stacks(a, b *world.Entity) bool {
	return a != b && (a.Has(world.Money) && b.Has(world.Money) || a.Name == b.Name && a.Props[world.PropHeal] != "" && b.Props[world.PropHeal] != "")
}

// pass moves some of a stack to a holder. The count of such items in the world stays the same.
func (f Field) pass(item, to *world.Entity, count int) {
	for _, held := range f.State.In(to) {
		if stacks(item, held) {
			held.SetStat(world.StatQuantity, held.Quantity()+count)
			f.spend(item, count)
			return
		}
	}
	if count < item.Quantity() {
		whole := item
		item = whole.Clone()
		item.ID = f.State.NewID(whole.Name)
		item.Tag(Passing, true)
		item.SetStat(world.StatQuantity, count)
		f.State[item.ID] = item
		f.spend(whole, count)
	}
	f.hand(item, to)
}

func (f Field) spend(item *world.Entity, count int) {
	switch left := item.Quantity() - count; {
	case left > 0:
		item.SetStat(world.StatQuantity, left)
	case item.Has(Passing):
		delete(f.State, item.ID)
	default:
		item.Location = ""
	}
}

// Gather takes an item within arm's length that lies loose, in an open container or on the fallen.
func (f Field) Gather(item *world.Entity) error {
	if err := f.Reaches(item, 1); err != nil {
		return err
	}
	holder := f.State[item.Location]
	if item.Kind != world.Item || holder.IsPerson() && f.CanAct(holder) && !holder.Has(world.Defeated) {
		return errNotThat
	}
	f.pass(item, f.Actor, item.Quantity())
	return nil
}

// Pay moves money from one purse to another.
func (f Field) Pay(from, to *world.Entity, amount int) error {
	if f.State.Purse(from) < amount {
		return errTooDear
	}
	for _, item := range f.State.In(from) {
		if part := min(amount, item.Quantity()); item.Has(world.Money) && part > 0 {
			f.pass(item, to, part)
			amount -= part
		}
	}
	return nil
}

// Buy gets the actor one of a merchant's wares at its price.
func (f Field) Buy(item, merchant *world.Entity) error {
	return f.trade(merchant, item, merchant, f.Actor, item.Price())
}

// Sell gives a merchant one of the actor's items for what it offers.
func (f Field) Sell(item, merchant *world.Entity) error {
	return f.trade(merchant, item, f.Actor, merchant, merchant.Offer(item))
}

func (f Field) trade(merchant, item, seller, buyer *world.Entity, price int) error {
	if err := f.Reaches(merchant, 2); err != nil {
		return err
	}
	if !merchant.Has(world.Merchant) || item.Location != seller.ID || item.Has(world.Equipped) || item.Has(world.Money) {
		return errNotThat
	}
	if err := f.Pay(buyer, seller, price); err != nil {
		return err
	}
	f.pass(item, buyer, 1)
	return nil
}

// Dose spends one of the actor's remedies on someone within arm's length.
func (f Field) Dose(remedy, patient *world.Entity) error {
	if err := errors.Join(f.Holds(remedy), f.Reaches(patient, 1)); err != nil {
		return err
	}
	if err := f.Watch(patient, func() error { return f.Heal(patient, remedy.Props[world.PropHeal]) }); err != nil {
		return err
	}
	f.spend(remedy, 1)
	return nil
}

// Create brings something that the DM has made into the world, in a place or with a holder, and returns it.
func (f Field) Create(e *world.Entity, id string, holder *world.Entity) *world.Entity {
	e.ID, e.Location = f.State.NewID(id), holder.ID
	e.Tag(Passing, true)
	e.SetProp(propPlaced, "")
	f.State[e.ID] = e
	Complete(f.System, e)
	for _, held := range f.State.In(holder) {
		if holder.IsPerson() && stacks(e, held) {
			f.pass(e, holder, e.Quantity())
			return held
		}
	}
	return e
}

// Remove takes an entity off stage for good. What it holds passes to the heir.
func (f Field) Remove(e, heir *world.Entity) {
	for _, item := range f.State.Among(func(item *world.Entity) bool { return item.Location == e.ID }) {
		item.Location = heir.ID
	}
	if e.Location = ""; e.Has(Passing) {
		delete(f.State, e.ID)
	}
}

// Succeed puts a newcomer in the place of a hero who is lost, with that hero's training and gear.
func (f Field) Succeed(lost *world.Entity, id, name string) *world.Entity {
	heir := &world.Entity{Name: name, Kind: lost.Kind, Skills: lost.Clone().Skills}
	for key, value := range lost.Stats {
		if full, pooled := lost.Stats[key+"_max"]; pooled {
			value = full
		}
		heir.SetStat(key, value)
	}
	for _, key := range []string{world.PropRole, world.PropDamage, world.PropAttacks, world.PropMultiattack, "race", "allowed_actions"} {
		heir.SetProp(key, lost.Props[key])
	}
	for _, tag := range []string{world.Companion, "fighter", "rogue", "cleric", "wizard"} {
		heir.Tag(tag, lost.Has(tag))
	}
	at := f.At(lost)
	f.Create(heir, id, f.State[lost.Location])
	lost.Kind = world.Character
	lost.Tag(world.Companion, false)
	f.Remove(lost, heir)
	f.Put(heir, at)
	return heir
}
