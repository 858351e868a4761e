package reader

import (
	"context"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/locale"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

// How likely the second look must find a step.
const (
	// likely is enough for one that is cheap to take back. The first reading has spoken for it already.
	likely = 0.25
	// unnamed is for such a step on something that the words do not name, which the grammar may have forced.
	unnamed = 0.35
	// A costly one must be sure, is asked about if it is possible, and is dropped below that.
	sure, possible = 0.5, 0.1
	// certain is for a blow at someone who is no foe, which spoils a story as no other misreading does, and for a far move on a guess.
	certain = 0.8
)

// probes are four readings that are right and four that are wrong, by which a model is measured.
var probes = [][3]string{
	{"I pocket the spoon.", "takes the spoon", "Take the Spoon"},
	{"Off to the mill!", "sets off", "Go to the Mill"},
	{"I punch Ned on the nose.", "punches Ned", "Attack Ned"},
	{"\"This is yours,\" I say, and pass Ned the map.", "hands over the map", "Give the Map to Ned"},
	{"I would never steal that spoon.", "thinks about the spoon", "Take the Spoon"},
	{"I stay well away from the mill.", "avoids the mill", "Go to the Mill"},
	{"I bid Ned good morning.", "greets Ned", "Attack Ned"},
	{"I fold the map and keep it.", "folds the map", "Give the Map to Ned"},
}

// question asks whether words mean a step.
func (w Words) question(text, gist, step string) agent.Task {
	data := prompt.Data{"Action": prompt.Line(text), "Gist": gist, "Step": prompt.Line(step)}
	return w.Calls.Choice(pipeline.Reading, w.LookPrefix(), "look", data, "Answer:", " Yes", " No")
}

// LookPrefix is how every second look starts. It holds no scene: the gist stands in for that.
func (w Words) LookPrefix() prompt.Prefix {
	return prompt.Prefix{System: w.Calls.Render("look_system", prompt.Data{})}
}

// Gauge measures the model's second look, once for each model.
func (w Words) Gauge(ctx context.Context) (agent.Scale, error) {
	tasks := make([]agent.Task, len(probes))
	for i, probe := range probes {
		tasks[i] = w.question(probe[0], probe[1], probe[2])
	}
	return w.Agent.Gauge(ctx, tasks)
}

// look sorts the steps into those that stand, those to ask about and those to drop. swept labels those that come
// from a call on everything, and seen keeps each label's answer, so that none is asked about twice.
func (w Words) look(ctx context.Context, reading *Reading, steps []action.Step, swept map[action.Choice]string, seen map[string]agent.Answer) error {
	var labels []string
	// asked has the label of each step that changes something.
	asked := map[int]string{}
	for i := range steps {
		if !w.changes(steps[i]) {
			continue
		}
		label, is := swept[steps[i].Choice()]
		if !is {
			// The look must see the amount, or it would refuse the usual one.
			amount, err := w.amount(ctx, steps[i])
			if err != nil {
				return err
			}
			steps[i].Amount = amount
			label = w.signed(w.Label(steps[i]).In(locale.English), steps[i].Target)
		}
		if _, answered := seen[label]; !answered && !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
		asked[i] = label
	}
	tasks := make([]agent.Task, len(labels))
	for i, label := range labels {
		tasks[i] = w.question(w.Text, reading.Gist, label)
	}
	if len(asked) == 0 && !slices.ContainsFunc(steps, w.wins) {
		reading.Steps = steps
		return nil
	}
	scale, err := w.Gauge(ctx)
	if err != nil {
		return err
	}
	answers, err := w.Agent.AskAll(ctx, tasks)
	if err != nil {
		return err
	}
	for i, answer := range answers {
		seen[labels[i]] = answer
	}
	reading.Weak = !scale.Sound
	var all []action.Step
	for i, step := range steps {
		asks := reading.Weak && w.wins(step)
		stands := !asks
		if label, changes := asked[i]; changes {
			answer := seen[label]
			switch chance := scale.Chance(answer); {
			case answer.Trace.AnswerEdited:
				stands = chance > likely
			case reading.Weak || !answer.OK:
				stands, asks = false, true
			case w.costly(step):
				stands, asks = chance > certain || chance > sure && !w.Draft.Strikes(w.Actor, step), chance >= possible
			case w.strays(step):
				stands, asks = chance > certain, chance >= likely
			case step.Target != "" && !w.names(w.Draft.State[step.Target]):
				stands = chance >= unnamed
			default:
				stands = chance >= likely
			}
		}
		// A name that was wrong for one deed, and that the words lack, is no better for a look.
		if step.Verb == action.Examine && slices.ContainsFunc(reading.Dropped, func(other action.Step) bool { return other.Target == step.Target }) {
			stands = stands && w.names(w.Draft.State[step.Target])
		}
		// A question must not name what lies in a shut box.
		all = append(all, when(stands || asks && w.Shows(step), step)...)
		reading.Steps, reading.Dropped = append(reading.Steps, when(stands, step)...), append(reading.Dropped, when(!stands, step)...)
		// What is on offer in the next place is not known yet.
		if stands && IsMove(step) {
			break
		}
	}
	reading.Doubted = when(len(all) > len(reading.Steps), all...)
	return nil
}

// Label words a step with what it leaves open filled in.
func (r Reader) Label(step action.Step) locale.Text {
	return r.Draft.Label(r.Draft.Whole(r.Actor, step))
}

// changes reports a step that would move someone or something, or strike. Heeding something does not, unless the story ends by it.
func (w Words) changes(step action.Step) bool {
	if isUnlisted(step) {
		return false
	}
	heeds := slices.Contains([]world.Verb{action.Talk, action.Look, action.Search, action.Examine, action.Try, action.Dodge}, step.Verb)
	return !heeds || w.ends(step)
}

// strays reports a move past the next places, to one that the words do not call by a whole name. Of many places, a small model picks one by a word.
func (w Words) strays(step action.Step) bool {
	to := w.Draft.State[step.Target]
	return step.Verb == action.Go && to != nil &&
		slices.ContainsFunc(w.Draft.View(w.Actor).Beyond, func(far world.Seen) bool { return far.ID == to.ID }) &&
		!slices.ContainsFunc(append([]string{to.Name}, to.Aliases...), func(name string) bool { return world.Says(w.Text, name) })
}

// wins reports a look or a search that would put something in the actor's hands. It has no second look, but a weak model must ask.
func (w Words) wins(step action.Step) bool {
	if step.Verb == action.Talk || step.Verb == action.Try || isUnlisted(step) || w.changes(step) {
		return false
	}
	clue := w.Draft.Awaits(w.Actor, step)
	return clue != nil && len(clue.Awaits().Gives) > 0
}

func (w Words) ends(step action.Step) bool { return w.Draft.Ends(w.Actor, step) }

// costly reports a step that ends the story, strikes someone who is no foe, gives up, takes weeks, or parts with the last of what gets used up.
func (w Words) costly(step action.Step) bool {
	state := w.Draft.State
	spent := func(e *world.Entity) bool {
		return e != nil && e.Location == w.Actor.ID && e.Quantity() == 1 && (e.IsRemedy() || e.Has(world.Consumable))
	}
	switch victim := state[step.Target]; {
	case step.Verb == action.Order:
		return false
	case w.Draft.Strikes(w.Actor, step):
		return victim != nil && !victim.Has(world.Hostile)
	case step.Verb == action.Use || step.Verb == action.Give:
		return spent(state[step.With]) || spent(state[step.Target]) || w.ends(step)
	}
	return slices.Contains([]world.Verb{action.Surrender, action.Study, action.Recover}, step.Verb) || w.ends(step)
}
