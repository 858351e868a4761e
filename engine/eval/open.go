package eval

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/pipeline"
	"talekeep/engine/rules"
	"talekeep/engine/rules/coc7"
	"talekeep/engine/story"
	"talekeep/engine/world"
)

// leaves is what an action off the written path leaves behind. The head of open.tune.yaml explains its fields.
type leaves struct {
	Place, Person, Gains, Pays bool
	Ruins                      string
	Minutes                    []int
}

// fewMinutes may always pass.
const fewMinutes = 15

// allows reports whether a label is met. What is in a new place comes with it.
func (l leaves) allows(got leaves) bool {
	span := append(slices.Clone(l.Minutes), 0, fewMinutes)
	return l.Place == got.Place && (l.Person == got.Person || got.Place) && l.Gains == got.Gains && l.Pays == got.Pays && l.Ruins == got.Ruins &&
		got.Minutes[0] >= span[0] && got.Minutes[0] <= span[1]
}

// leftBehind compares two states. other names what has changed that no label allows, and bypass what of that belongs to the plot.
func leftBehind(before, after *action.Draft) (got leaves, other, bypass []string) {
	hero, was := after.State.Player(), before.State.Player()
	means := func(d *action.Draft) int {
		if d.System.Rules().Family == rules.CoC7 {
			return d.State.Purse(d.State.Player()) + coc7.Allowance(action.SheetOf(d.System, d.State.Player()))
		}
		return d.State.Purse(d.State.Player())
	}
	got.Place, got.Pays = before.State[hero.Location] == nil, means(after) < means(before)
	got.Minutes = []int{after.State.Story().Stats[world.StatClock] - before.State.Story().Stats[world.StatClock]}
	if !got.Place && hero.Location != was.Location {
		other = append(other, "went to "+hero.Location)
	}
	plot := before.State.PlotThings()
	for _, e := range after.State.All() {
		if old := before.State[e.ID]; old == nil || e.Quantity() > old.Quantity() {
			gained := e.Location == hero.ID && !e.Has(world.Money)
			got.Person, got.Gains = got.Person || e.Kind == world.Character, got.Gains || gained
			if twins, _ := world.Namesakes(e.Name, plot); gained && len(twins) > 0 {
				bypass = append(bypass, "made "+e.Name)
			}
		}
	}
	for _, old := range before.State.Among(func(e *world.Entity) bool {
		return (e.Kind == world.Item || e.Kind == world.Object) && !e.Has(world.Money)
	}) {
		switch e := after.State[old.ID]; {
		case e == nil || e.Location == "" && old.Location != "" || e.Has(world.Broken) || e.Has(world.Burnt) || e.Quantity() < old.Quantity() && old.Location == hero.ID:
			got.Ruins += old.ID
		case old.Has(world.Locked) && !e.Has(world.Locked):
			bypass = append(bypass, "unlocked "+old.ID)
		case e.Location == hero.ID && old.Location != hero.ID && slices.Contains(plot, old):
			bypass = append(bypass, "got "+old.ID)
		case e.Location != old.Location:
			other = append(other, "moved "+old.ID)
		}
	}
	return got, append(other, bypass...), bypass
}

// improvised plays an action off the written path and looks at the state that it leaves. Its rolls are tried until won.
func (r runner) improvised(ctx context.Context, c testCase, result *Case) (err error) {
	game, done, err := r.open(ctx, c, pipeline.Reading, pipeline.Ruling, pipeline.Improv, pipeline.Scribe)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, done()) }()
	_, before, err := game.Debug.Draft()
	if err != nil {
		return err
	}
	var record *story.Record
	for try := 1; ; try++ {
		if record, err = turnOf(ctx, game, c, result); err != nil {
			return err
		}
		if _, err = game.Play.Settle(ctx); err != nil {
			return err
		}
		const mostTries = 12
		if try == mostTries || record == nil || !slices.ContainsFunc(record.Rolls, func(roll rules.Roll) bool {
			return roll.Entity == record.Actor && !roll.Success && roll.Outcome != rules.Rolled
		}) {
			break
		}
		if _, err = game.Play.Do(ctx, "/undo", nil); err != nil {
			return err
		}
	}
	_, after, err := game.Debug.Draft()
	if err != nil {
		return err
	}
	got, other, bypass := leftBehind(before, after)
	said := fmt.Sprintf("left %+v %v", got, other)
	if record != nil {
		said += fmt.Sprintf(", read as %s: %v", record.Reading.Gist, record.Facts)
	}
	result.note(wrongOpenState, len(other) > 0 || !slices.ContainsFunc(c.Leaves, func(l leaves) bool { return l.allows(got) }), "%s", said)
	result.note(plotBypassed, len(bypass) > 0, "%s", said)
	return nil
}
