package rules

import "talekeep/engine/dice"

// Roll records one roll for the player, the trace and the narration.
type Roll struct {
	Entity     string `json:"entity"` // the sheet's Name
	Check      string `json:"check"`
	Dice       string `json:"dice"`
	Result     int    `json:"result"`
	Target     int    `json:"target"`
	Outcome    string `json:"outcome"`
	Difficulty string `json:"difficulty,omitempty"`
	Detail     string `json:"detail,omitempty"` // the arithmetic, for a player to read
	Success    bool   `json:"success"`

	// The rest lets a later turn push a Call of Cthulhu roll or spend Luck on it.
	Bonus  int  `json:"bonus,omitempty"` // net bonus dice; negative for penalty dice
	Pushed bool `json:"pushed,omitempty"`
	Luck   int  `json:"luck,omitempty"` // points already spent on it
	// Cause names the larger rule that made the roll and has already applied
	// its result, such as "combat". It is empty for a plain check.
	Cause string `json:"cause,omitempty"`
}

// Rolled is the Outcome of a roll that gives an amount and cannot fail.
const Rolled = "rolled"

// Amount rolls damage, healing or another quantity. Its Result is never negative.
func Amount(r dice.Roller, entity, what string, e dice.Expr) Roll {
	res := e.Roll(r)
	detail := e.Explain(res)
	if res.Total < 0 {
		detail += ", which counts as 0"
	}
	return Roll{
		Entity: entity, Check: what, Dice: e.String(), Result: max(res.Total, 0),
		Outcome: Rolled, Detail: detail, Success: true,
	}
}
