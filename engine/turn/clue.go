package turn

import (
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/intent"
	"talekeep/engine/world"
)

// clueFor returns the clue or ending that a step would meet, or nil. Of several,
// it takes one whose item is named, then the one that shares most words with the step.
func (t *turn) clueFor(a aim) *world.Entity {
	var best *world.Entity
	top := -1
	for _, clue := range t.draft.Awaiting() {
		trigger := action.TriggerOf(clue)
		if !t.meets(a, clue, trigger) {
			continue
		}
		score := min(intent.Overlap(a.Text, clue.Name), 3)
		if trigger.On == a.Verb {
			score += 4
		}
		if a.names(trigger.Source) {
			score += 8
		}
		if a.names(trigger.Item) {
			score += 16
		}
		if score > top {
			best, top = clue, score
		}
	}
	return best
}

// meets is generous about the verb, as players have many words for one deed, and strict about its object.
func (t *turn) meets(a aim, clue *world.Entity, trigger world.Trigger) bool {
	does := func(verbs ...world.Verb) bool { return slices.Contains(verbs, a.Verb) }
	source, item := t.draft.State[trigger.Source], t.draft.State[trigger.Item]
	if item != nil && !t.held(item) && (trigger.On == world.Give || !t.draft.InReach(item) || t.draft.State[item.Location].IsPerson()) {
		return false
	}
	atSource := a.names(trigger.Source)
	toSource := source == nil || source == t.person(a)
	switch trigger.On {
	case world.Talk:
		return does(world.Talk) && toSource
	case world.Examine:
		if source == nil || source.Kind == world.Location {
			return does(world.Examine) && (len(a.near) == 0 || intent.Overlap(a.Text, clue.Description) > 0)
		}
		if source.IsPerson() {
			return atSource && does(world.Examine)
		}
		searches := does(world.Examine) && len(a.near) == 0 && a.says("search rummage investigate ищу обыскиваю обыскать 搜查 搜索 调查")
		handles := does(world.Examine, world.Open, world.Use, intent.Feat, "") || source.Kind == world.Object && does(world.Take) ||
			does(world.Go) && !a.Bold && t.destination(a) == nil
		return searches || atSource && handles
	case world.Give:
		return does(world.Give, world.Use, world.Drop) && a.names(trigger.Item) && (toSource || !source.IsPerson())
	case world.Use:
		handles := does(world.Use, world.Give, world.Drop, world.Open, intent.Feat, "")
		if source != nil && source.IsPerson() {
			return (handles || does(world.Talk)) && toSource && a.names(trigger.Item)
		}
		return handles && (atSource || a.names(trigger.Item))
	case world.Take:
		return does(world.Take) && (atSource || a.names(trigger.Item))
	case world.Open:
		return does(world.Open, world.Use, world.Examine) && atSource
	}
	return false
}
