package turn

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/locale"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/reader"
	"talekeep/engine/turn/briefing"
	"talekeep/engine/turn/improv"
	"talekeep/engine/world"
)

// Asker returns what puts the questions of an open world, as calls of a stage.
func (s *Sitting) Asker(stage string) improv.Asker {
	return improv.Asker{Moment: s.Moment, Agent: s.Agent, Stage: stage, Text: s.Record.Input}
}

func (t *turn) asker() improv.Asker {
	a := t.Asker(pipeline.Improv)
	a.Gist = t.reading.Gist
	return a
}

// improvises reports whether the model may add to the world on its own word.
func (t *turn) improvises(ctx context.Context) (bool, error) {
	if !t.Calls.On(pipeline.Improv) || t.reading.Authors || t.answers() {
		return false, nil
	}
	return t.trusted(ctx)
}

// answers reports a turn whose steps the player has chosen in answer to a question.
func (t *turn) answers() bool { return t.input.Read != nil && t.input.Choice == nil }

// leavesOpen reports a step with which the rules and the author would do nothing, and the aim that it points to.
// Any other step is taken as it was read, at the cost of no call.
func (r *ruling) leavesOpen(step action.Step) (likely improv.Aim, open bool) {
	if step.Target == reader.Unlisted || step.With == reader.Unlisted {
		aims := map[world.Verb]improv.Aim{action.Go: improv.Go, action.Sneak: improv.Go, action.Talk: improv.Meet, action.Buy: improv.Buy, action.Take: improv.Find}
		return cmp.Or(aims[step.Verb], improv.None), step.Verb != action.Cast
	}
	err := r.Draft.Legal(r.Actor, step)
	if refusal, is := errors.AsType[action.Refusal](err); is {
		return improv.None, r.reader().Shows(step) && (missed(err) || slices.Contains([]string{"refusal.not_locked", "refusal.not_movable"}, refusal.Key))
	}
	switch {
	case r.Draft.Awaits(r.Actor, step) != nil:
		return improv.None, false
	case step.Verb == action.Use:
		return improv.None, r.Draft.IsIdleUse(r.Actor, step)
	}
	return improv.None, step.Verb == action.Try || step.Verb == action.Search
}

// improvise settles a step that was read: it returns the one to take, or the refusal.
func (r *ruling) improvise(ctx context.Context, step action.Step) (action.Step, error) {
	if step.Verb == action.Wait || step.Verb == action.Rest {
		return r.timed(ctx, step)
	}
	// What the module has comes before anything that is made up.
	if brought, err := r.bringIn(ctx, step); err != nil || brought != nil {
		step.Target = cmp.Or(brought, &world.Entity{}).ID
		return step, err
	}
	if lock := r.Draft.State[step.Target]; step.Verb == action.Open && lock != nil && lock.Has(world.Locked) && r.Draft.Legal(r.Actor, step) != nil {
		return r.breakIn(ctx, step)
	}
	likely, open := r.leavesOpen(step)
	if !open {
		return r.unlisted(ctx, step)
	}
	if may, err := r.improvises(ctx); err != nil {
		return step, err
	} else if !may {
		return r.unlisted(ctx, step)
	}
	aim, err := r.aim(ctx, step, likely)
	if err != nil {
		return step, err
	}
	// So does what the author has hidden here.
	if slices.Contains([]world.Verb{action.Try, action.Take, action.Use}, step.Verb) && !r.reading.IsBeside(step) {
		var hidden []*world.Entity
		if aim.Uncovers() {
			hidden = r.Draft.Awaiting(r.Actor)
		}
		deed, err := r.uncover(ctx, hidden)
		if err != nil || deed.Clue != action.NoClue {
			return deed, err
		} else if step.Verb == action.Try {
			step = deed
		}
	}
	switch aim {
	case improv.Wait:
		return r.timed(ctx, step)
	case improv.Talk:
		if hearer := cmp.Or(r.named(), first(r.People(), r.Draft.CanAct)); hearer != nil && step.Verb == action.Try {
			return action.Step{Verb: action.Talk, Target: hearer.ID}, nil
		}
		return r.unlisted(ctx, step)
	case improv.Claim:
		if step.Verb == action.Try {
			step = action.Step{Verb: action.Use, Target: reader.Unlisted}
		}
		fallthrough
	case improv.None, improv.Search:
		return r.unlisted(ctx, step)
	}
	wanted, err := r.asker().Name(ctx, aim)
	if err != nil {
		return step, err
	}
	instead, err := r.pursue(ctx, step, wanted.Aim, wanted)
	if err == nil && instead.Verb == "" {
		return r.unlisted(ctx, step)
	}
	return instead, err
}

// breakIn returns the forcing of a lock in place of a vain try to open it, if that is what the words are after.
func (r *ruling) breakIn(ctx context.Context, opening action.Step) (action.Step, error) {
	if may, err := r.improvises(ctx); !may {
		return opening, err
	}
	if aim, err := r.asker().Aim(ctx, improv.None); aim != improv.Break {
		return opening, err
	}
	return r.breach(ctx, r.Draft.State[opening.Target], opening)
}

// breach returns the rules' own way through something shut if it passes the second look, or else another step.
func (r *ruling) breach(ctx context.Context, shut *world.Entity, otherwise action.Step) (action.Step, error) {
	step := action.Step{Verb: map[bool]world.Verb{true: action.Force, false: action.Open}[shut.Has(world.Locked)], Target: shut.ID}
	if reading, err := r.words().Second(ctx, r.reading.Gist, step); len(reading.Steps) == 0 {
		return otherwise, err
	}
	return step, nil
}

// uncover returns the words as a free deed, with the one among some clues that they earn, or action.NoClue.
func (r *ruling) uncover(ctx context.Context, among []*world.Entity) (deed action.Step, err error) {
	deed = action.Step{Verb: action.Try, Text: prompt.Line(r.input.Text), Clue: action.NoClue}
	if r.Calls.On(pipeline.Ruling) {
		deed.Clue, err = r.earned(ctx, action.Step{Verb: deed.Verb, Text: deed.Text}, among)
	}
	return deed, err
}

// aim says what a step is after. Asked about words with several deeds, a model would answer for the listed one.
func (r *ruling) aim(ctx context.Context, step action.Step, likely improv.Aim) (improv.Aim, error) {
	switch {
	case !r.reading.IsBeside(step):
		aim, err := r.asker().Aim(ctx, likely)
		// What another step does is not done twice.
		verbs := map[improv.Aim][]world.Verb{improv.Pay: {action.Give}, improv.Buy: {action.Buy}, improv.Find: {action.Take}, improv.Go: {action.Go, action.Sneak}}[aim]
		if slices.ContainsFunc(r.reading.Steps, func(other action.Step) bool {
			return other.Choice() != step.Choice() && slices.Contains(verbs, other.Verb)
		}) {
			aim = improv.None
		}
		return aim, err
	case step.Verb == action.Give && step.With == reader.Unlisted:
		return improv.Pay, nil
	}
	return likely, nil
}

// onlyTold is a deed that changes nothing, and asRead leaves a step as the reader gave it.
var onlyTold, asRead = action.Step{Verb: action.Try}, action.Step{}

// pursue returns the step by which an aim is reached.
func (r *ruling) pursue(ctx context.Context, read action.Step, aim improv.Aim, wanted improv.Wanted) (action.Step, error) {
	switch {
	case aim == improv.Pay:
		return r.ifMeant(ctx, r.payment(read, wanted.Count))
	case aim == improv.Break || aim == improv.Burn || aim == improv.Eat:
		return r.ruin(ctx, read, aim, wanted.New)
	// A name is the player's own, so a model cannot bring in what nobody asked for.
	case wanted.New == nil || !improv.Names(r.input.Text, wanted.New.Name):
		return asRead, nil
	case aim == improv.Go || aim == improv.Meet:
		return r.seek(ctx, read, aim, wanted)
	}
	return r.obtain(ctx, aim, wanted)
}

// meansIt takes the second look at a step.
func (r *ruling) meansIt(ctx context.Context, step action.Step) (bool, error) {
	return r.words().Means(ctx, r.reading.Gist, r.Draft.Label(step).In(locale.English))
}

// ifMeant returns a step that has passed the second look, or else asRead.
func (r *ruling) ifMeant(ctx context.Context, step action.Step) (action.Step, error) {
	if meant, err := r.meansIt(ctx, step); !meant {
		return asRead, err
	}
	return step, nil
}

// admits says why something new may not come into the world, by the limits that code holds and then by the model's verdict.
func (r *ruling) admits(ctx context.Context, aim improv.Aim, step action.Step) error {
	if err := r.Draft.Legal(r.Actor, step); err != nil {
		return err
	}
	if fits, err := r.asker().Fits(ctx, aim, step.New); !fits {
		return cmp.Or[error](err, r.Draft.Lacks(r.Actor, step.New.Kind))
	}
	return nil
}

// seek goes to a place or turns to a person, which comes to exist unless it does already.
func (r *ruling) seek(ctx context.Context, read action.Step, aim improv.Aim, wanted improv.Wanted) (action.Step, error) {
	e, step := wanted.New, action.Step{Verb: action.Talk}
	if aim == improv.Go {
		step.Verb = map[bool]world.Verb{true: action.Sneak, false: action.Go}[read.Verb == action.Sneak]
	}
	if wanted.Minutes == 0 {
		return asRead, nil
	}
	making := action.Step{Verb: action.Improvise, New: e, Amount: wanted.Minutes}
	if meant, err := r.meansIt(ctx, making); !meant {
		return asRead, err
	}
	known := r.Draft.State.Where(func(other *world.Entity) bool { return other.Kind == e.Kind })
	// Of two with one name, the one at hand is meant.
	at := slices.DeleteFunc(slices.Clone(known), func(other *world.Entity) bool { return !r.InReach(other) })
	switch twin, err := r.asker().Twin(ctx, e, append(at, slices.DeleteFunc(known, r.InReach)...)); {
	case err != nil:
		return step, err
	case twin != nil && slices.Contains(r.callable(), twin):
		return action.Step{Verb: action.Summon, Target: twin.ID}, nil
	case twin != nil:
		if step.Target = twin.ID; !r.reader().Shows(step) {
			return step, r.Draft.Lacks(r.Actor, e.Kind)
		}
		return step, nil
	}
	if err := r.admits(ctx, aim, making); errors.As(err, new(action.Refusal)) {
		return r.alike(ctx, step, e, err)
	} else if err != nil {
		return step, err
	}
	result, err := r.Draft.Apply(r.Actor, making)
	step.Target = cmp.Or(result.Made, e).ID
	// Whoever was looked for is found, and the way to a new place is no feat.
	r.judged = r.judged || read.Verb != action.Talk
	return step, err
}

// alike returns the step to a known place with a like name in place of the refusal of a new one: the Lost Throne for "the throne room".
func (r *ruling) alike(ctx context.Context, step action.Step, sought *world.Entity, refusal error) (action.Step, error) {
	for _, way := range when(sought.Kind == world.Location, r.View().Ways...) {
		if step.Target = way.ID; improv.Names(way.Name, sought.Name) {
			if meant, err := r.meansIt(ctx, step); meant || err != nil {
				return step, err
			}
		}
	}
	return step, refusal
}

// obtain finds, buys or makes a thing.
func (r *ruling) obtain(ctx context.Context, aim improv.Aim, wanted improv.Wanted) (action.Step, error) {
	how := map[improv.Aim]string{improv.Find: action.Found, improv.Buy: action.Bought, improv.Make: action.Made}[aim]
	step := action.Step{Verb: action.Improvise, New: wanted.New, Amount: wanted.Count, Text: how}
	if aim == improv.Buy {
		step.Target = cmp.Or(r.named(), first(r.People(), func(e *world.Entity) bool { return e.Has(world.Merchant) }), &world.Entity{}).ID
	}
	if meant, err := r.meansIt(ctx, step); !meant {
		return asRead, err
	}
	twins, _ := world.Namesakes(step.New.Name, r.atHand())
	for _, twin := range twins {
		listed := action.Step{Verb: action.Take, Target: twin.ID}
		if aim == improv.Buy {
			listed = action.Step{Verb: action.Buy, With: twin.ID, Amount: wanted.Count}
		}
		// A stone that fits a pocket is not the Gravestones, though that is one of their aliases.
		same := twin.Kind == world.Item || world.Says(twin.Name, step.New.Name)
		if aim == improv.Find && same || aim == improv.Buy && r.Draft.State[twin.Location].Sells(twin) {
			return listed, nil
		}
	}
	twin, err := r.asker().Twin(ctx, step.New, r.Draft.State.PlotThings())
	if err == nil && twin != nil {
		err = r.Draft.Lacks(r.Actor, world.Item)
	} else if err == nil {
		err = r.admits(ctx, aim, step)
	}
	if aim != improv.Find || !errors.As(err, new(action.Refusal)) {
		return step, err
	}
	// What cannot be made up may be just what the author has hidden here.
	deed, failure := r.uncover(ctx, slices.DeleteFunc(r.Draft.Awaiting(r.Actor), func(clue *world.Entity) bool {
		return (twin == nil || !slices.Contains(clue.Awaits().Gives, twin.ID)) && !world.Says(clue.Description, step.New.Name)
	}))
	if failure != nil || deed.Clue != action.NoClue {
		return deed, failure
	}
	return step, err
}

// handOn follows the first of some steps, a gift for which the thing had to be got, with the giving.
func (r *ruling) handOn(ctx context.Context, steps []action.Step) ([]action.Step, error) {
	gift := action.Step{Verb: action.Give, Target: steps[0].Target, With: cmp.Or(r.made, &world.Entity{}).ID}
	if r.Draft.Legal(r.Actor, gift) == nil {
		meant, err := r.meansIt(ctx, gift)
		return slices.Insert(slices.Clone(steps), 1, when(meant, gift)...), err
	}
	return steps, nil
}

// atHand returns the things that the actor carries or sees.
func (t *turn) atHand() (things []*world.Entity) {
	view := t.View()
	for _, seen := range slices.Concat(view.Carried, view.Things, view.Shown) {
		things = append(things, t.Draft.State[seen.ID])
	}
	return things
}

// named returns the first of those present whom the words name, or nil.
func (t *turn) named() *world.Entity {
	return first(world.Mentions(t.input.Text, t.People()), t.Draft.CanAct)
}

func (r *ruling) payment(read action.Step, coins int) action.Step {
	payee := r.Draft.State[read.Target]
	if payee == nil || payee.Kind != world.Character {
		payee = cmp.Or(r.named(), &world.Entity{})
	}
	return action.Step{Verb: action.Pay, Target: payee.ID, Amount: coins}
}

// ruin breaks, burns or eats something. Scenery that is wrecked becomes a thing, so that it stays wrecked.
func (r *ruling) ruin(ctx context.Context, read action.Step, aim improv.Aim, named *world.Entity) (action.Step, error) {
	step := action.Step{Verb: action.Ruin, Text: map[improv.Aim]string{improv.Break: world.Broken, improv.Burn: world.Burnt, improv.Eat: action.Eaten}[aim]}
	var twins []*world.Entity
	if named != nil {
		twins, _ = world.Namesakes(named.Name, r.atHand())
	}
	victim := first(append(twins, r.Draft.State[read.Target]), func(e *world.Entity) bool { return e != nil && (e.Kind == world.Item || e.Kind == world.Object) })
	if victim == nil {
		things := r.atHand()
		at, err := r.words().Which(ctx, r.reading.Gist, string(aim), briefing.Listed(world.Names(things)))
		if err != nil {
			return step, err
		} else if at >= 0 {
			victim = things[at]
		}
	}
	switch {
	case victim == nil && (aim == improv.Eat || named == nil || !improv.Names(r.input.Text, named.Name)):
		return asRead, nil
	case victim == nil:
		return r.wreckScenery(ctx, step, named)
	case aim == improv.Eat && victim.IsRemedy():
		step = action.Step{Verb: action.Use}
	case aim == improv.Break && victim.Shut():
		return r.breach(ctx, victim, asRead)
	}
	step.Target = victim.ID
	return r.ifMeant(ctx, step)
}

func (r *ruling) wreckScenery(ctx context.Context, step action.Step, named *world.Entity) (action.Step, error) {
	scenery := improv.Sketch(world.Object, named.Name, named.Props[world.PropLook], "")
	if step.New = scenery; len(world.Mentions(scenery.Name, r.People())) > 0 {
		return onlyTold, nil
	}
	if meant, err := r.meansIt(ctx, step); !meant {
		return asRead, err
	}
	making := action.Step{Verb: action.Improvise, New: scenery}
	if err := r.admits(ctx, improv.Find, making); err != nil {
		return step, err
	}
	result, err := r.Draft.Apply(r.Actor, making)
	return action.Step{Verb: action.Ruin, Target: cmp.Or(result.Made, scenery).ID, Text: step.Text}, err
}

// timed gives a wait or a rest its length, and any other deed the time that it takes beside its own effect.
func (r *ruling) timed(ctx context.Context, step action.Step) (action.Step, error) {
	if r.input.Choice != nil && step.Amount > 0 {
		return step, nil
	}
	if may, err := r.improvises(ctx); !may {
		return step, err
	}
	span, err := r.asker().Span(ctx)
	if err != nil {
		return step, err
	}
	// The player has named an hour, so from here on the story has one.
	if span.Until != nil && r.View().Time == nil {
		start, _, err := r.asker().Start(ctx, cmp.Or(r.Settings.Opening, r.Settings.Premise))
		if err != nil {
			return step, err
		}
		r.master(action.Step{Verb: action.Note, With: world.PropStart, Text: start})
	}
	now, _ := r.Draft.State.Now()
	wait := action.Step{Verb: action.Wait, Amount: span.From(now)}
	if err := r.Draft.Legal(r.Actor, wait); err != nil {
		return step, err
	}
	switch {
	case step.Verb == action.Rest && (wait.Amount == 0 || wait.Amount >= 60):
		step.Amount, r.overtime = wait.Amount/60, action.Step{Verb: action.Elapse, Amount: wait.Amount % 60}
	case step.Verb == action.Rest || step.Verb == action.Wait:
		step = wait
	default:
		// The reader has given this deed no second look.
		if meant, err := r.words().Means(ctx, r.reading.Gist, locale.Say(locale.English, "step.toil")); !meant {
			return onlyTold, err
		}
		if r.overtime = wait; r.Draft.Legal(r.Actor, step) != nil {
			step = onlyTold
		}
	}
	// Running out the story's time is costly, so the player is asked.
	if !r.Table.NoAsk && wait.Amount > 0 && r.Draft.Ends(r.Actor, wait) {
		return step, r.ask([]string{r.Say("step.too_late", r.Draft.Label(wait))}, []action.Step{wait}, nil)
	}
	return step, nil
}
