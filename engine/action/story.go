package action

import (
	"errors"
	"fmt"
	"slices"

	"talekeep/engine/rules"
	"talekeep/engine/rules/coc7"
	"talekeep/engine/world"
)

// openClues returns the clues that the player could meet here and now.
func (d *Draft) openClues() []*world.Entity {
	return d.State.Where(func(e *world.Entity) bool { return e.Kind == world.Clue && d.due(e) == nil })
}

// due says why a clue or ending cannot be met here and now.
func (d *Draft) due(e *world.Entity) error {
	trigger := TriggerOf(e)
	switch {
	case !e.Has(world.Hidden):
		return errors.New("that is already known")
	case e.Location != "" && e.Location != d.State.Player().Location:
		return errors.New("that belongs to another place")
	case !d.met(trigger.Requires):
		return errors.New("that has not been earned yet")
	}
	if source := d.State[trigger.Source]; source != nil && (!d.InReach(source) || trigger.On == world.Talk && !d.CanAct(source)) {
		return errors.New("its source is not here")
	}
	return nil
}

// TriggerOf returns the trigger of a clue or ending, which may be empty.
func TriggerOf(e *world.Entity) world.Trigger {
	if e.Trigger == nil {
		return world.Trigger{}
	}
	return *e.Trigger
}

// Awaiting returns the clues and endings here that wait for the player to do something.
func (d *Draft) Awaiting() []*world.Entity {
	return d.State.Where(func(e *world.Entity) bool {
		return (e.Kind == world.Clue || e.Kind == world.Ending) && TriggerOf(e).On != "" && d.due(e) == nil
	})
}

// LookAround points out the things here that would repay a closer look, and reports whether there are any.
func (d *Draft) LookAround() bool {
	var things []*world.Entity
	for _, clue := range d.Awaiting() {
		source := d.State[clue.Trigger.Source]
		if clue.Trigger.On == world.Examine && source != nil && source.Kind != world.Location && !slices.Contains(things, source) {
			things = append(things, source)
		}
	}
	if len(things) > 0 {
		d.say(Observation, saidNotice, d.State.Player(), things)
	}
	return len(things) > 0
}

// FindNothing states that a thorough search has turned up nothing.
func (d *Draft) FindNothing() { d.say(Observation, saidNothing, d.State.Player()) }

// Reveal makes a clue known or an ending reached, with all that its trigger brings.
func (d *Draft) Reveal(e *world.Entity) error { return d.Meet(e, func() error { return nil }) }

// Meet does the deed that a trigger waits for, then reveals it. What the trigger
// requires is tested first, as the deed may undo it: a gift is no longer held.
func (d *Draft) Meet(e *world.Entity, deed func() error) error {
	if err := d.due(e); err != nil {
		return err
	}
	// A party that plays itself goes on after its quest, and may still learn what it missed.
	if d.State.Ending() != nil && (d.Actor == nil || e.Kind == world.Ending) {
		return errEnded
	}
	if err := deed(); err != nil {
		return err
	}
	player, trigger := d.actor(), TriggerOf(e)
	d.State[e.ID] = e
	e.Tag(world.Hidden, false)
	if e.Kind == world.Clue {
		// Witnesses get only the clue's name: its text may be someone's secret, told in confidence.
		fact := d.fact(Interaction, saidLearn, player, e.Name)
		fact.Told, fact.Clue = e.Description, true
		fact.About = append(fact.About, e.ID)
		if trigger.Source != "" {
			fact.About = append(fact.About, trigger.Source)
		}
		d.Facts = append(d.Facts, fact)
	}
	d.bring(trigger)
	return nil
}

// bring applies all that follows from a trigger.
func (d *Draft) bring(trigger world.Trigger) {
	player := d.actor()
	if item := d.State[trigger.Item]; item != nil && item.Has(world.Consumable) && item.Location == player.ID {
		d.useUp(item)
	}
	d.each(trigger.Reveals, func(shown *world.Entity) {
		if shown.Kind != world.Clue || d.Reveal(shown) != nil {
			shown.Tag(world.Hidden, false)
		}
	})
	d.each(trigger.Gives, func(item *world.Entity) {
		item.Tag(world.Hidden, false)
		if item.Kind == world.Item && item.Location != player.ID {
			d.hand(item, player)
			d.say(Interaction, saidReceive, player, item)
		}
	})
	d.each(trigger.Calms, func(foe *world.Entity) {
		if foe.Has(world.Hostile) {
			foe.Tag(world.Hostile, false)
			d.say(Interaction, saidCalm, foe)
		}
	})
	d.each(trigger.Joins, func(friend *world.Entity) {
		if friend.Kind == world.Character && !friend.Has(world.Companion) {
			friend.Location = player.Location
			friend.Tag(world.Hidden, false)
			friend.Tag(world.Companion, true)
			d.say(Interaction, saidJoin, friend, player)
		}
	})
	// A cost that this ruleset does not have is no reason to withhold the clue.
	if trigger.Sanity != "" {
		_ = d.Shock(player, trigger.Sanity)
	}
	if trigger.Damage != "" {
		_ = d.Damage(player, trigger.Damage)
	}
}

func (d *Draft) each(ids []string, do func(*world.Entity)) {
	for _, id := range ids {
		if e := d.State[id]; e != nil && !e.Off {
			do(e)
		}
	}
}

// Unfold lets the story catch up with the state: creatures seen for the first time
// shock the player, and clues and endings that wait for nothing more are met.
func (d *Draft) Unfold() {
	d.meetDueClues()
	for _, creature := range d.State.Scene().People {
		d.behold(creature)
	}
	d.endFightIfOver()
	d.comeRound()
	d.endIfLost()
	d.meetDueEndings()
}

func waitsForNothing(e *world.Entity) bool {
	trigger := TriggerOf(e)
	return trigger.On == "" && trigger.Check == "" && (len(trigger.Requires) > 0 || e.Kind == world.Clue && e.Location != "")
}

func (d *Draft) meetDueClues() {
	for {
		open := d.openClues()
		i := slices.IndexFunc(open, waitsForNothing)
		if i < 0 || d.Reveal(open[i]) != nil {
			return
		}
	}
}

func (d *Draft) meetDueEndings() {
	for _, ending := range d.State.OfKind(world.Ending) {
		if waitsForNothing(ending) {
			_ = d.Reveal(ending) // Those not yet due refuse.
		}
	}
}

func (d *Draft) behold(creature *world.Entity) {
	if loss := creature.Props[world.PropSanity]; loss != "" && d.Shock(d.actor(), loss) == nil {
		creature.SetProp(world.PropSanity, "")
	}
}

// endIfLost gives the bad ending that every story has: the player's death or madness.
func (d *Draft) endIfLost() {
	player := d.State.Player()
	if fate := d.fate(player); fate != "" {
		_ = d.End("bad", saidBecome.render(d.Lang, true, player, []any{fate})) // An ending already reached stands.
	}
}

// End closes the story with an ending that no author wrote: happy, true or bad.
func (d *Draft) End(kind, description string) error {
	if d.State.Ending() != nil {
		return errEnded
	}
	id := d.State.NewID("ending")
	d.State[id] = &world.Entity{
		ID: id, Name: saidEnd.render(d.Lang, false, d.State.Player(), nil), Kind: world.Ending,
		Description: description, Props: map[string]string{world.PropEndingType: kind},
	}
	return nil
}

var errEnded = errors.New("the story has ended")

// Happen spends the seed of an event, if there is one, so that it does not come twice.
func (d *Draft) Happen(seed *world.Entity) {
	if seed != nil {
		seed.Tag(world.Visited, true)
	}
}

// Conditions are the tags that a ruling may set or clear. The rest belong to the rules and the plot.
func Conditions() []string {
	return []string{"frightened", "prone", "poisoned", "restrained", "friendly", "suspicious", "angry"}
}

// VisibleTags returns those of an entity's tags that anyone can see. An author's own tags may be secrets.
func VisibleTags(e *world.Entity) []string {
	visible := append(Conditions(), world.Locked, world.Equipped, world.Dead, world.Defeated, world.Hostile, world.Companion, rules.Unconscious, rules.Dying, coc7.MajorWound)
	return slices.DeleteFunc(slices.Clone(e.Tags), func(tag string) bool { return !slices.Contains(visible, tag) })
}

// SetCondition sets or clears one of Conditions on someone present.
func (d *Draft) SetCondition(e *world.Entity, tag string, on bool) error {
	switch {
	case !slices.Contains(Conditions(), tag):
		return fmt.Errorf("%q is not a condition that a ruling may set", tag)
	case !e.IsPerson() || !d.InReach(e):
		return d.Absent(e)
	case e.Has(tag) == on:
		return errors.New("that would change nothing")
	case on:
		d.say(Interaction, saidBecome, e, tag)
	default:
		d.say(Interaction, saidRecover, e, tag)
	}
	e.Tag(tag, on)
	return nil
}

// SetFlag notes that something has happened, as a tag of the Story.
func (d *Draft) SetFlag(flag string) error {
	if flag == "" || flag == world.Hidden || d.State.Story().Has(flag) {
		return errors.New("a flag needs a new name")
	}
	d.State.Story().Tag(flag, true)
	return nil
}

// MinutesPerDay is the length of a game day.
const MinutesPerDay = 24 * 60

// Tick advances the clock without remark.
func (d *Draft) Tick(minutes int) {
	story := d.State.Story()
	before := story.Stats[world.StatClock]
	story.SetStat(world.StatClock, before+minutes)
	if before/MinutesPerDay != (before+minutes)/MinutesPerDay {
		d.newDay()
	}
}

// Spend advances the clock by up to a day, and says so.
func (d *Draft) Spend(minutes int) error {
	switch {
	case minutes < 1 || minutes > MinutesPerDay:
		return fmt.Errorf("time passes by 1 to %d minutes", MinutesPerDay)
	case d.Fighting():
		return d.refuse(notNow, d.State.Player())
	}
	d.Tick(minutes)
	d.say(Observation, saidTime, d.State.Player(), minutes)
	return nil
}
