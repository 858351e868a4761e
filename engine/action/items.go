package action

import (
	"cmp"
	"errors"

	"talekeep/engine/world"
)

// Take moves an item in reach to the player. One that someone else holds comes
// only from a companion, from the fallen, or when won by a check.
func (d *Draft) Take(item *world.Entity, won bool) error {
	player, holder := d.actor(), d.State[item.Location]
	switch {
	case !d.InReach(item):
		return d.Absent(item)
	case item.Kind != world.Item:
		return d.refuse(notMovable, player, item)
	case holder == player:
		return nil
	case holder.Kind == world.Character && !won && !holder.Has(world.Companion) && d.CanAct(holder):
		return d.refuse(notYours, holder, item)
	}
	d.hand(item, player)
	d.say(Interaction, saidTake, player, item)
	return nil
}

// Give moves one of the player's items to someone present.
func (d *Draft) Give(item, to *world.Entity) error {
	if err := d.Holds(item); err != nil {
		return err
	}
	if to.Kind != world.Character || !d.InReach(to) {
		return d.Absent(to)
	}
	d.hand(item, to)
	d.say(Interaction, saidGive, d.actor(), item, to)
	return nil
}

// Drop leaves one of the player's items in the place.
func (d *Draft) Drop(item *world.Entity) error {
	if err := d.Holds(item); err != nil {
		return err
	}
	d.hand(item, d.State.Here())
	d.say(Interaction, saidDrop, d.actor(), item)
	return nil
}

// Use uses an item or object in reach. A remedy heals its patient, and a weapon is readied.
func (d *Draft) Use(thing, patient *world.Entity) error {
	player := d.actor()
	if !d.InReach(thing) || d.State[thing.Location].Kind == world.Character {
		return d.refuse(notHeld, player, thing)
	}
	d.say(Interaction, saidUse, player, thing)
	d.Wield(thing)
	if amount := thing.Props[world.PropHeal]; amount != "" && d.Heal(patient, amount) == nil && thing.Kind == world.Item {
		d.useUp(thing)
	}
	return nil
}

func (d *Draft) useUp(item *world.Entity) {
	if left := item.Stats[world.StatQuantity]; left > 1 {
		item.SetStat(world.StatQuantity, left-1)
		return
	}
	item.Location = ""
}

// Open opens a door or container. A lock yields to its key, or when won by a check.
func (d *Draft) Open(object *world.Entity, won bool) error {
	player, key := d.actor(), d.KeyTo(object)
	switch {
	case !d.InReach(object):
		return d.Absent(object)
	case !shut(object):
		return nil
	case object.Has(world.Locked) && key != nil:
		d.say(Interaction, saidUnlock, player, object, key)
	case object.Has(world.Locked) && (!won || !Forceable(object)):
		return d.refuse(noKey, player, object)
	default:
		d.say(Interaction, saidOpen, player, object)
	}
	object.Tag(world.Locked, false)
	object.Tag(world.Closed, false)
	if inside := d.State.In(object); len(inside) > 0 {
		d.say(Observation, saidInside, player, inside)
	}
	return nil
}

// LockDC returns the d20 difficulty of opening a lock without its key.
func LockDC(object *world.Entity) int {
	const plain = 15
	return cmp.Or(object.Stats[world.StatLockDC], plain)
}

// Forceable reports whether a lock can yield to a check. One with a key and no difficulty cannot.
func Forceable(object *world.Entity) bool {
	return object.Stats[world.StatLockDC] > 0 || object.Props[world.PropKey] == ""
}

// KeyTo returns the player's key to an object, or nil.
func (d *Draft) KeyTo(object *world.Entity) *world.Entity {
	if key := d.State[object.Props[world.PropKey]]; key != nil && d.Holds(key) == nil {
		return key
	}
	return nil
}

// Holds refuses an item that the player does not hold.
func (d *Draft) Holds(item *world.Entity) error {
	if player := d.actor(); item.Location != player.ID || item.Has(world.Hidden) {
		return d.refuse(notHeld, player, item)
	}
	return nil
}

// Move passes an item in reach to a person present, or to the place.
func (d *Draft) Move(item, to *world.Entity) error {
	switch {
	case item.Kind != world.Item || !d.InReach(item):
		return d.Absent(item)
	case !d.InReach(to) || !to.IsPerson() && to.Kind != world.Location:
		return d.Absent(to)
	case item.Location == to.ID:
		return errors.New(item.Name + " is already there")
	case to.IsPerson():
		d.say(Interaction, saidReceive, to, item)
	case d.State[item.Location].IsPerson():
		d.say(Interaction, saidDrop, d.State[item.Location], item)
	}
	d.hand(item, to)
	return nil
}

func (d *Draft) hand(item, to *world.Entity) {
	from := d.State[item.Location]
	item.Location = to.ID
	item.Tag(world.Equipped, false)
	d.wear(from, item)
	d.wear(to, item)
}
