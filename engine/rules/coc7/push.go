package coc7

import (
	"errors"
	"fmt"

	"talekeep/engine/dice"
	"talekeep/engine/rules"
)

// CanPush returns the rule that forbids pushing the roll, or nil.
func CanPush(roll rules.Roll) error {
	kind := family(roll.Check)
	switch {
	case roll.Outcome == rules.Rolled || roll.Dice != percentile:
		return errors.New("damage and other amounts cannot be pushed: only a skill or characteristic roll can")
	case roll.Check == luck:
		return errors.New("a Luck roll cannot be pushed")
	case roll.Check == sanity || roll.Cause == causeSanity:
		return errors.New("a Sanity roll cannot be pushed")
	case roll.Cause == causeCombat || kind == "Fighting" || kind == "Firearms" || kind == dodge:
		return errors.New("a combat roll cannot be pushed")
	case roll.Cause != "":
		return fmt.Errorf("%s rolls cannot be pushed", roll.Cause)
	case roll.Pushed:
		return errors.New("a roll can be pushed only once")
	case roll.Success:
		return errors.New("only a failed roll can be pushed, and this one succeeded")
	}
	return nil
}

// Push rolls a failed check again on the same terms. The new roll has Pushed
// set; if it fails, the caller makes the consequences worse.
func Push(r dice.Roller, s *rules.Sheet, failed rules.Roll) (rules.Roll, error) {
	if err := CanPush(failed); err != nil {
		return rules.Roll{}, err
	}
	need, err := parseDifficulty(failed.Difficulty)
	if err != nil {
		return rules.Roll{}, err
	}
	roll := test(r, s, failed.Check, failed.Target, need, failed.Bonus)
	roll.Pushed, roll.Detail = true, "pushed: "+roll.Detail
	mark(s, roll)
	return roll, nil
}

// LuckCost returns the points that would make the roll succeed, or the rule that forbids it.
func LuckCost(roll rules.Roll) (int, error) {
	need, err := parseDifficulty(roll.Difficulty)
	switch {
	case roll.Outcome == rules.Rolled || roll.Dice != percentile:
		err = errors.New("you cannot spend Luck on damage or another amount")
	case roll.Check == luck:
		err = errors.New("you cannot spend Luck on a Luck roll")
	case roll.Check == sanity || roll.Cause == causeSanity:
		err = errors.New("you cannot spend Luck on a Sanity roll")
	case roll.Pushed:
		err = errors.New("you cannot spend Luck on a pushed roll")
	case levelOf(roll) == fumble:
		err = errors.New("you cannot spend Luck on a fumble")
	case roll.Success:
		err = errors.New("the roll already succeeded, so it needs no Luck")
	case roll.Cause != "":
		err = fmt.Errorf("you cannot spend Luck on this %s roll: its result has already been applied", roll.Cause)
	case needed(roll.Target, need) < 1:
		err = errors.New("only a rolled 01 passes this check, and Luck cannot buy a critical")
	}
	if err != nil {
		return 0, err
	}
	return roll.Result - needed(roll.Target, need), nil
}

// SpendLuck lowers a failed roll point for point and returns the changed roll,
// which earns no improvement mark. Too few points to succeed are refused, not wasted.
func SpendLuck(s *rules.Sheet, roll rules.Roll, points int) (rules.Roll, error) {
	cost, err := LuckCost(roll)
	have := stat(s, "luck")
	switch {
	case err != nil:
	case points < 1:
		err = fmt.Errorf("spend at least 1 point of Luck; this roll needs %d", cost)
	case points > have:
		err = fmt.Errorf("cannot spend %d Luck: %s has %d", points, s.Name, have)
	case points < cost:
		err = fmt.Errorf("%d Luck is not enough: it is spent point for point, and this roll needs %d", points, cost)
	case points >= roll.Result:
		err = fmt.Errorf("%d Luck would take the roll below 1; it needs %d", points, cost)
	}
	if err != nil {
		return rules.Roll{}, err
	}
	need, _ := parseDifficulty(roll.Difficulty)
	s.Set("luck", have-points)
	result := roll.Result - points
	roll.Detail = fmt.Sprintf("%d - %d Luck = %d", roll.Result, points, result) + against(roll.Target, need)
	roll.Result, roll.Luck, roll.Success = result, points, true
	// Only the dice give a critical or a fumble.
	roll.Outcome = min(max(grade(result, roll.Target, need), need), extreme).String()
	return roll, nil
}
