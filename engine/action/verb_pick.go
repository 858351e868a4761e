package action

import (
	"cmp"

	"talekeep/engine/world"
)

// pick opens a lock without its key, by skill.
type pick struct{}

func (pick) form() Form { return Form{Target: Thing | Held, Quiet: true, Reach: 1} }

func (pick) check(x *deed) error {
	if !x.target.Has(world.Locked) {
		return x.refuse("refusal.not_locked", x.target)
	} else if !x.target.Forceable() {
		return x.refuse("refusal.no_key", x.target)
	}
	return nil
}

func (pick) test(x *deed) test { return x.dc("Sleight of Hand", LockDC(x.target)) }
func (pick) do(x *deed)        { x.openUp(x.target, "fact.pick") }
func (pick) lose(x *deed)      { x.setback(Interaction, "fact.holds", x.target) }

// LockDC returns the d20 difficulty of opening a lock without its key.
func LockDC(object *world.Entity) int {
	const plain = 15
	return cmp.Or(object.Stats[world.StatLockDC], plain)
}
