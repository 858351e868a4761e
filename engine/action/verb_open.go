package action

import (
	"cmp"

	"talekeep/engine/world"
)

// open opens a door or a container, with its key if it is locked.
type open struct{}

func (open) form() Form { return Form{Target: Thing | Held, Reach: 1} }

func (open) check(x *deed) error {
	switch {
	case !x.target.Shut() && x.clue == nil:
		return x.refuse("refusal.not_shut", x.target)
	// The check that an author gives a lock's clue is the way past it.
	case x.target.Has(world.Locked) && x.Keeper(x.actor, x.target) == nil && (x.clue == nil || x.clue.Trigger.Check == "" || !x.target.Forceable()):
		return x.refuse("refusal.no_key", x.target)
	}
	return nil
}

func (open) do(x *deed) {
	if x.target.Shut() {
		x.openUp(x.target, "")
	}
}

// openUp opens an object, springs its trap and shows what is inside. how is the fact of a lock that was overcome.
func (x *deed) openUp(object *world.Entity, how string) {
	if keeper := x.Keeper(x.actor, object); object.Has(world.Locked) && keeper != nil && how == "" {
		x.tell(Interaction, "fact.unlock", keeper, object, x.State[object.Props[world.PropKey]])
	} else {
		x.say(Interaction, cmp.Or(how, "fact.open"), object)
	}
	object.Tag(world.Locked, false)
	object.Tag(world.Closed, false)
	object.Tag(world.Visited, true)
	x.spring(object)
	var inside []stack
	for _, item := range x.State.In(object) {
		inside = append(inside, stack{item, item.Quantity()})
	}
	if len(inside) > 0 {
		x.say(Observation, "fact.inside", inside)
	}
}
