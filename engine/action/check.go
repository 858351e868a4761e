package action

import (
	"fmt"
	"slices"

	"talekeep/engine/rules"
	"talekeep/engine/world"
)

// Check rolls a check for someone present and states its result. Nobody rolls the same check twice in a turn.
func (d *Draft) Check(e *world.Entity, name, difficulty string) (roll rules.Roll, err error) {
	if name, err = d.System.Find(name); err != nil {
		return roll, err
	}
	if _, rolled := d.Rolled(e, name); rolled {
		return roll, fmt.Errorf("%s has already been rolled this turn, and that result stands", name)
	}
	if !e.IsPerson() || !d.InReach(e) {
		return roll, d.Absent(e)
	}
	onSheet(e, func(s *rules.Sheet) { roll, err = d.System.Check(d.Dice, s, name, difficulty) })
	if err != nil {
		return roll, err
	}
	d.Record(roll)
	d.sayResult(e, roll)
	return roll, nil
}

// Rolled returns the roll of a check that was made this turn.
func (d *Draft) Rolled(e *world.Entity, name string) (rules.Roll, bool) {
	i := slices.IndexFunc(d.Rolls, func(r rules.Roll) bool { return r.Entity == e.ID && r.Check == name })
	if i < 0 {
		return rules.Roll{}, false
	}
	return d.Rolls[i], true
}

func (d *Draft) sayResult(e *world.Entity, roll rules.Roll) {
	said := saidFail
	switch {
	case roll.Success && slices.Contains([]string{"critical", "extreme", "great success"}, roll.Outcome):
		said = saidExcel
	case roll.Success:
		said = saidSucceed
	case roll.Outcome == "fumble" || roll.Pushed:
		said = saidBotch
	}
	fact := d.fact(Exploration, said, e)
	fact.Setback, fact.Result = !roll.Success, true
	d.Facts = append(d.Facts, fact)
}
