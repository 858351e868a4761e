package coc7

import (
	"fmt"
	"slices"

	"talekeep/engine/dice"
	"talekeep/engine/rules"
)

// Order starts a fight and returns the IDs by falling DEX, then fighting skill.
// It rolls nothing; the roller and the rolls give it the shape of d20.Order.
func Order(_ dice.Roller, fighters []rules.Fighter) (ids []string, rolls []rules.Roll) {
	return rules.Ranked(fighters, func(x rules.Fighter) int {
		x.Sheet.Untag(rules.Fled)
		return 1000*stat(x.Sheet, "dex") + Value(x.Sheet, wielded(x).Skill)
	}), nil
}

type round struct {
	rules.Field
	moves map[string]rules.Move
	// defended holds those who have met a blow this round. They are outnumbered against the next.
	defended map[string]bool
}

// Round resolves one round for the fighters in the order given. A fighter who
// attacks with a melee weapon also fights back when attacked; everyone else
// dodges. Those who began the round dying roll CON at its end.
func Round(r dice.Roller, fighters []rules.Fighter, moves map[string]rules.Move) rules.Report {
	f := round{rules.Field{Roller: r, Fighters: fighters, Out: helpless}, moves, map[string]bool{}}
	var dying []rules.Fighter
	for _, x := range fighters {
		Derive(x.Sheet)
		if x.Sheet.Has(rules.Dying) {
			dying = append(dying, x)
		}
	}
	for _, x := range fighters {
		if f.Standing(x) {
			f.act(x, moves[x.ID])
		}
	}
	for _, x := range dying {
		if x.Sheet.Has(rules.Dying) {
			f.Watch(x, x, func() { f.Record(Recover(r, x.Sheet)...) })
		}
	}
	return f.Finish()
}

func (f *round) act(x rules.Fighter, move rules.Move) {
	switch move.Kind {
	case "", rules.Attack:
		if target, ok := f.Victim(x, move.Target); ok {
			f.attack(x, target, move)
		}
	case rules.Dodge:
		f.Emit(rules.Event{Kind: rules.EventDefended, Actor: x.ID})
	case rules.Flee:
		f.flee(x)
	case rules.Aid:
		f.aid(x, f.Patient(x, move.Target))
	case rules.Improvise:
	default:
		f.Refuse(x, fmt.Sprintf("%q is not a move in Call of Cthulhu", move.Kind))
	}
}

func (f *round) attack(x, target rules.Fighter, move rules.Move) {
	w := wielded(x)
	if !w.Ranged && f.defended[target.ID] {
		move.Bonus++
	}
	blow := f.attackRoll(x, w, move)
	f.Record(blow)
	missed := rules.Event{Kind: rules.EventMiss, Actor: x.ID, Target: target.ID, Weapon: w.Name}
	lands := blow.Success
	if !w.Ranged {
		f.defended[target.ID] = true
		counter, kind := wielded(target), f.moves[target.ID].Kind
		fightsBack := !counter.Ranged && (kind == "" || kind == rules.Attack)
		if !fightsBack {
			counter.Skill = dodge
		}
		reply := forced(f.Roller, target.Sheet, counter.Skill, causeCombat, 0)
		f.Record(reply)
		// The attacker wins a tie against fighting back, and loses it against a dodge.
		if reply.Success && (levelOf(reply) > levelOf(blow) || levelOf(reply) == levelOf(blow) && !fightsBack) {
			mark(target.Sheet, reply)
			if fightsBack {
				f.Emit(missed)
				f.strike(target, x, counter, false)
				return
			}
			lands, missed.Kind = false, rules.EventDodged
		}
	}
	if !lands {
		f.Emit(missed)
		return
	}
	mark(x.Sheet, blow)
	f.strike(x, target, w, levelOf(blow) >= extreme)
}

// attackRoll spends the Luck that the move offers, if that is enough to succeed.
func (f *round) attackRoll(x rules.Fighter, w rules.Weapon, move rules.Move) rules.Roll {
	roll := forced(f.Roller, x.Sheet, w.Skill, "", move.Bonus)
	if cost, err := LuckCost(roll); err == nil && cost <= move.Luck {
		if bought, err := SpendLuck(x.Sheet, roll, cost); err == nil {
			roll = bought
		}
	}
	roll.Cause = causeCombat
	return roll
}

func (f *round) strike(x, target rules.Fighter, w rules.Weapon, maximum bool) {
	damage := w.Damage
	if !w.Ranged {
		bonus, _ := DamageBonus(x.Sheet)
		damage = damage.Add(bonus)
	}
	if maximum {
		damage = dice.Expr{}.Plus(damage.Max())
		if w.Impale {
			damage = damage.Add(w.Damage)
		}
	}
	roll := rules.Amount(f.Roller, x.Sheet.Name, "Damage", damage)
	if maximum {
		roll.Detail = "maximum damage: " + roll.Detail
	}
	amount := roll.Result
	if armor := target.Sheet.Stats["armor"]; armor > 0 {
		amount = max(amount-armor, 0)
		roll.Detail += fmt.Sprintf(", less %d for armour", armor)
	}
	f.Record(roll)
	f.Emit(rules.Event{Kind: rules.EventHit, Actor: x.ID, Target: target.ID, Weapon: w.Name, Amount: amount, Critical: maximum})
	f.Watch(x, target, func() {
		wounded := target.Sheet.Has(MajorWound)
		f.Record(Damage(f.Roller, target.Sheet, amount)...)
		if !wounded && target.Sheet.Has(MajorWound) {
			f.Emit(rules.Event{Kind: rules.EventWounded, Actor: x.ID, Target: target.ID})
		}
	})
}

// flee is an opposed DEX roll against the quickest foe, who must win it to block the way.
func (f *round) flee(x rules.Fighter) {
	foes := f.Foes(x)
	if len(foes) == 0 {
		return
	}
	chaser := slices.MaxFunc(foes, func(a, b rules.Fighter) int { return a.Sheet.Stats["dex"] - b.Sheet.Stats["dex"] })
	rolls, winner := oppose(f.Roller, Contestant{Sheet: x.Sheet, Skill: "dex"}, Contestant{Sheet: chaser.Sheet, Skill: "dex"})
	rolls[0].Success = winner != 1
	f.Record(rolls...)
	if winner == 1 {
		f.Emit(rules.Event{Kind: rules.EventCornered, Actor: x.ID, Target: chaser.ID})
		return
	}
	x.Sheet.Tag(rules.Fled)
	f.Emit(rules.Event{Kind: rules.EventFled, Actor: x.ID})
}

func (f *round) aid(x, patient rules.Fighter) {
	before := patient.Sheet.Stats["hp"]
	rolls, err := FirstAid(f.Roller, x.Sheet, patient.Sheet)
	if err != nil {
		f.Refuse(x, err.Error())
		return
	}
	rolls[0].Cause = causeCombat
	f.Record(rolls...)
	event := rules.Event{Kind: rules.EventNoHelp, Actor: x.ID, Target: patient.ID}
	if rolls[0].Success {
		event.Kind, event.Amount = rules.EventHealed, patient.Sheet.Stats["hp"]-before
	}
	f.Emit(event)
}
