package action

import (
	"errors"
	"slices"

	"talekeep/engine/dice"
	"talekeep/engine/rules"
	"talekeep/engine/rules/coc7"
	"talekeep/engine/world"
)

type cthulhu struct{}

func (cthulhu) Name() string               { return CoC7 }
func (cthulhu) CanAct(s *rules.Sheet) bool { return coc7.CanAct(s) }
func (cthulhu) Checks() []rules.Skill      { return slices.Concat(coc7.Skills(), coc7.Characteristics()) }

func (cthulhu) Find(name string) (string, error) {
	if english, ok := coc7.Find(name); ok {
		return english, nil
	}
	return "", unknownCheck(name, coc7.Nearest(name))
}

func (cthulhu) Check(r dice.Roller, s *rules.Sheet, name, difficulty string) (rules.Roll, error) {
	bonus := 0
	if s.Has("frightened", "poisoned", "restrained") {
		bonus = -1
	}
	return coc7.Check(r, s, name, difficulty, bonus)
}

func (cthulhu) derive(s *rules.Sheet)                              { coc7.Derive(s) }
func (cthulhu) heal(s *rules.Sheet, amount int) int                { return coc7.Heal(s, amount) }
func (cthulhu) recover(r dice.Roller, s *rules.Sheet) []rules.Roll { return coc7.Recover(r, s) }

func (cthulhu) damage(r dice.Roller, s *rules.Sheet, amount int) []rules.Roll {
	return coc7.Damage(r, s, amount)
}

func (cthulhu) order(r dice.Roller, fighters []rules.Fighter) ([]string, []rules.Roll) {
	return coc7.Order(r, fighters)
}

func (cthulhu) round(r dice.Roller, fighters []rules.Fighter, moves map[string]rules.Move) rules.Report {
	return coc7.Round(r, fighters, moves)
}

func (cthulhu) turn(r dice.Roller, x rules.Fighter, others []rules.Fighter, move rules.Move) rules.Report {
	moves := map[string]rules.Move{x.ID: move}
	for _, other := range others {
		moves[other.ID] = rules.Move{Kind: rules.Improvise}
	}
	return coc7.Round(r, append([]rules.Fighter{x}, others...), moves)
}

func (cthulhu) weapon(e *world.Entity) (rules.Weapon, bool) {
	if damage := e.Props[world.PropDamage]; damage != "" {
		weapon, err := coc7.NewWeapon(e.Name, e.Props[world.PropSkill], damage, e.Props[world.PropImpales] == "true")
		return weapon, err == nil
	}
	if e.Kind != world.Item {
		return rules.Weapon{}, false
	}
	return coc7.FindWeapon(e.Name)
}

func (d *Draft) needCthulhu(what string) error {
	if d.System.Name() != CoC7 {
		return errors.New(what + " is a rule of Call of Cthulhu only")
	}
	return nil
}

// Shock makes a Sanity roll for a loss such as 1/1d6.
func (d *Draft) Shock(e *world.Entity, loss string) (err error) {
	if err := d.needCthulhu("sanity"); err != nil {
		return err
	}
	if !e.IsPerson() || !d.InReach(e) {
		return d.Absent(e)
	}
	var shock coc7.Shock
	onSheet(e, func(s *rules.Sheet) { shock, err = coc7.SanityCheck(d.Dice, s, loss) })
	if err != nil {
		return err
	}
	d.Record(shock.Rolls...)
	switch {
	case shock.Insanity != "":
		d.say(Combat, saidBecome, e, shock.Insanity)
	case shock.Lost > 0:
		d.say(Interaction, saidShaken, e)
	default:
		d.say(Observation, saidSteady, e)
	}
	return nil
}

// Push rolls the player's failed check again. Failing twice costs a hit point or more.
func (d *Draft) Push(failed rules.Roll) (roll rules.Roll, err error) {
	if err := d.needCthulhu("pushing a roll"); err != nil {
		return roll, err
	}
	player := d.State.Player()
	onSheet(player, func(s *rules.Sheet) { roll, err = coc7.Push(d.Dice, s, failed) })
	if err != nil {
		return roll, err
	}
	d.Record(roll)
	d.sayResult(player, roll)
	if !roll.Success {
		err = d.Damage(player, "1d3")
	}
	return roll, err
}

// SpendLuck turns the player's failed check into a success, point for point.
func (d *Draft) SpendLuck(failed rules.Roll, points int) (roll rules.Roll, err error) {
	if err := d.needCthulhu("spending Luck"); err != nil {
		return roll, err
	}
	player := d.State.Player()
	onSheet(player, func(s *rules.Sheet) { roll, err = coc7.SpendLuck(s, failed, points) })
	if err != nil {
		return roll, err
	}
	d.Record(roll)
	d.sayResult(player, roll)
	return roll, nil
}

// Improve rolls for the skills that a surviving investigator has marked.
func (d *Draft) Improve() {
	if player := d.State.Player(); d.System.Name() == CoC7 && d.fate(player) == "" {
		onSheet(player, func(s *rules.Sheet) { d.Record(coc7.Improve(d.Dice, s)...) })
	}
}
