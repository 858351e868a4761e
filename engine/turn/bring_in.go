package turn

import (
	"context"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/creature"
	"talekeep/engine/intent"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

// Seeks reports whether an action, or the player who takes it, has come to the edge of a world whose module is still
// being read: it goes somewhere or turns to someone that the book has not given the world yet, or there is nowhere new left to go.
func Seeks(state world.State, action string) bool {
	t := newLook(state)
	unvisited := func(e *world.Entity) bool {
		return e.Kind == world.Location && !e.Has(world.Visited) && !e.Has(world.Hidden)
	}
	for _, step := range intent.Steps(action) {
		a := t.aimOf(step)
		to := t.destination(a)
		goes := a.Verb == world.Go && (to != nil && to.Props[world.PropBook] == "" && to.Description == "" ||
			to == nil && (intent.Destination(step) != "" || first(state.Scene().Ways, unvisited) == nil))
		if goes || t.turnsToStranger(a) && intent.Addressee(step) != "" || a.Verb == intent.Flee && len(state.Scene().Ways) == 0 {
			return true
		}
	}
	return len(state.Scene().Ways) > 0 && len(state.Where(unvisited)) == 0
}

// newLook returns a turn that can only look at a state.
func newLook(state world.State) *turn {
	system, _ := action.NewSystem(action.Freeform, action.Bands{}) // That ruleset exists.
	return &turn{draft: &action.Draft{State: state, System: system}}
}

func (t *turn) turnsToStranger(a aim) bool {
	return (a.Verb == world.Talk || a.Verb == world.Attack) && first(slices.Concat(a.near, a.far), is(world.Character)) == nil
}

// bringIn lets the Director add a place or a character of the module that a step asks for and the world lacks. Its name
// is the player's own word, so nothing is given away, and its numbers are the book's.
func (t *turn) bringIn(ctx context.Context, a aim) error {
	kind := world.Character
	if a.Verb == world.Go && t.destination(a) == nil && !t.Settings.Uncharted {
		kind = world.Location
	} else if !t.turnsToStranger(a) {
		return nil
	}
	wanted := t.wanted(a, kind)
	if wanted == nil || t.draft.Fighting() || !t.stages[StageRuling].On {
		return nil
	}
	texts, included := t.quote(t.notes)
	task := t.choice(StageRuling, t.told().With(t.steady()), "bring_in",
		prompt.Data{"Notes": texts, "Name": prompt.Line(wanted.Name), "Place": kind == world.Location}, "", t.say("Yes"), t.say("No"))
	task.Included, task.Request.Thinking = included, 0
	answer, err := t.agent.Ask(ctx, task)
	if answer.OK && answer.LogProbs[0] > answer.LogProbs[1] {
		t.draft.BringIn(wanted)
	}
	return err
}

// wanted returns what a step names that preparing left off stage, or else that the notes have, or nil.
func (t *turn) wanted(a aim, kind world.Kind) *world.Entity {
	state := t.draft.State
	offStage := state.Where(func(e *world.Entity) bool {
		// What a clue reveals is that clue's to give.
		return e.Kind == kind && e.Has(world.Hidden) && e.Props[world.PropBook] != "" && e.Location == "" &&
			len(state.Where(func(clue *world.Entity) bool { return slices.Contains(action.TriggerOf(clue).Reveals, e.ID) })) == 0
	})
	if named := intent.Mentions(a.Text, offStage); len(named) > 0 {
		return named[0]
	}
	names := []string{intent.Destination(a.Step)}
	if kind == world.Character {
		names = append([]string{intent.Addressee(a.Step)}, creature.Phrases(a.Text)...)
	}
	for i, name := range names {
		words := len(intent.Words(name))
		at := slices.IndexFunc(t.notes, func(n note) bool { return words > 0 && intent.Overlap(name, n.text) == words })
		if at < 0 || len(intent.Mentions(name, state.OfKind(kind))) > 0 {
			continue
		}
		e := &world.Entity{Name: action.Capital(name), Kind: kind}
		if kind == world.Character && t.Creatures != nil {
			if c, known := t.Creatures(name); known {
				c.Apply(e)
			}
		}
		// Any other word of the action names someone only if it has a stat block.
		if i == 0 || len(e.Stats) > 0 {
			e.SetProp(world.PropBook, t.notes[at].Source)
			e.SetProp(world.PropSection, t.notes[at].Heading)
			return e
		}
	}
	return nil
}

// chart returns the place that a step goes to. A world with no map gains whatever the player calls it.
func (t *turn) chart(a aim) *world.Entity {
	known, words := t.destination(a), intent.Destination(a.Step)
	if !t.Settings.Uncharted || len(a.near) > 0 && known == nil || words == "" || t.draft.Fighting() {
		return known
	}
	if known != nil {
		if fit := intent.Overlap(a.Text, known.Name); fit == 0 || fit >= len(intent.Words(words)) {
			return known
		}
	}
	place := &world.Entity{Name: action.Capital(words), Kind: world.Location}
	t.draft.BringIn(place)
	return place
}
