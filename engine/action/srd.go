package action

import (
	"slices"
	"strings"

	"talekeep/engine/dice"
	"talekeep/engine/rules"
	"talekeep/engine/rules/d20"
	"talekeep/engine/world"
)

type srd struct{}

func (srd) Name() string               { return D20 }
func (srd) CanAct(s *rules.Sheet) bool { return d20.CanAct(s) }
func (srd) Checks() []rules.Skill      { return slices.Concat(d20.Skills(), d20.Characteristics()) }

func (srd) Find(name string) (string, error) {
	if english, ok := d20.Find(name); ok {
		return english, nil
	}
	return "", unknownCheck(name, d20.Nearest(name))
}

func (srd) Check(r dice.Roller, s *rules.Sheet, name, difficulty string) (rules.Roll, error) {
	return d20.Check(r, s, name, difficulty, 0)
}

func (srd) derive(s *rules.Sheet)                              { d20.Derive(s) }
func (srd) heal(s *rules.Sheet, amount int) int                { return d20.Heal(s, amount) }
func (srd) recover(r dice.Roller, s *rules.Sheet) []rules.Roll { return d20.Recover(r, s) }

func (srd) damage(_ dice.Roller, s *rules.Sheet, amount int) []rules.Roll {
	d20.Damage(s, amount, "")
	return nil
}

func (srd) order(r dice.Roller, fighters []rules.Fighter) ([]string, []rules.Roll) {
	return d20.Order(r, fighters)
}

func (srd) round(r dice.Roller, fighters []rules.Fighter, moves map[string]rules.Move) rules.Report {
	return d20.Round(r, fighters, moves)
}

func (srd) turn(r dice.Roller, x rules.Fighter, others []rules.Fighter, move rules.Move) rules.Report {
	return d20.Turn(r, x, others, move)
}

func (srd) weapon(e *world.Entity) (rules.Weapon, bool) {
	if damage := e.Props[world.PropDamage]; damage != "" {
		properties := strings.Fields(strings.ReplaceAll(e.Props["properties"], ",", " "))
		weapon, err := d20.NewWeapon(e.Name, damage, e.Props["damage_type"], properties...)
		return weapon, err == nil
	}
	if e.Kind != world.Item {
		return rules.Weapon{}, false
	}
	return d20.FindWeapon(e.Name)
}

// Spell returns the spell that a text names. It is empty if there is none, and
// an error says why the player cannot cast it now.
func (d *Draft) Spell(text string) (string, error) {
	spell, ok := d20.FindSpell(text)
	if !ok || d.System.Name() != D20 {
		return "", nil
	}
	if d20.CanCast(sheetOf(d.State.Player()), spell.Name) != nil {
		return "", d.refuse(noSpell, d.State.Player(), spell.Name)
	}
	return spell.Name, nil
}

// Cast casts one of the player's spells outside a fight. One that harms has no effect here: it takes a fight.
func (d *Draft) Cast(name string, target *world.Entity) error {
	player := d.State.Player()
	if target == nil {
		target = player
	}
	if Harms(name) {
		d.say(Interaction, saidCast, player, name)
		return nil
	}
	fighters := d.fighters(slices.Compact([]string{player.ID, target.ID}))
	report, err := d20.Cast(d.Dice, fighters[0], name, fighters[len(fighters)-1])
	if err != nil {
		return d.refuse(noSpell, player, name)
	}
	d.conclude(fighters, report)
	return nil
}

// Harms reports whether a spell is an attack of any kind.
func Harms(name string) bool {
	spell, ok := d20.FindSpell(name)
	return ok && spell.Kind != d20.SpellHeal && spell.Kind != d20.SpellWard
}

// SecondWind lets a d20 fighter catch their breath, which costs no action.
func (d *Draft) SecondWind() (err error) {
	player := d.actor()
	var roll rules.Roll
	if d.System.Name() == D20 {
		onSheet(player, func(s *rules.Sheet) { roll, err = d20.SecondWind(d.Dice, s) })
	}
	if err != nil || d.System.Name() != D20 {
		return d.Powerless()
	}
	d.Record(roll)
	d.say(Interaction, saidHealed, player)
	return nil
}

// wear sets a d20 character's armour class after armour changes hands.
func (d *Draft) wear(e, item *world.Entity) {
	if _, isArmour := d20.FindArmor(item.Name); isArmour && d.System.Name() == D20 && e != nil && e.Kind == world.Player {
		onSheet(e, func(s *rules.Sheet) { d20.Wear(s, world.Names(d.State.In(e))...) })
	}
}
