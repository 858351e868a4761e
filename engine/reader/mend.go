package reader

import (
	"context"
	"math"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

const (
	// mostRivals bounds the names that one question offers.
	mostRivals = 16
	// plainlyMeant is how likely a name must be, among all that the model might have written. The first reading has not spoken for it.
	plainlyMeant = 0.65
)

// WhichPrefix is how every question on a name starts.
func (w Words) WhichPrefix() prompt.Prefix {
	return prompt.Prefix{System: w.Calls.Render("which_system", prompt.Data{})}
}

// Which returns the place among some names of the one that the words plainly do something to, or -1. A player may
// call a potion a vial, which no likeness of names would tell.
func (w Words) Which(ctx context.Context, gist, verb string, names []string) (int, error) {
	if len(names) == 0 {
		return -1, nil
	}
	options := []string{" something else"}
	for _, name := range names {
		options = append(options, " "+name)
	}
	data := prompt.Data{"Action": prompt.Line(w.Text), "Gist": gist, "Verb": verb, "Names": names, "Hearsay": []string(nil)}
	if verb == string(action.Go) || verb == string(action.Sneak) {
		data["Hearsay"] = w.Hearsay
	}
	answer, err := w.Agent.Ask(ctx, w.Calls.Choice(pipeline.Reading, w.WhichPrefix(), "which", data, "Meant:", options...))
	if !answer.OK || math.Exp(slices.Max(answer.LogProbs)) <= plainlyMeant {
		return -1, err
	}
	return agent.Best(answer.LogProbs) - 1, nil
}

// mend gives a second chance to the steps that name nothing listed or have been dropped. A model often knows the deed
// and misses the name, where the player has called a thing by another word. It returns nil if no step has changed.
func (w Words) mend(ctx context.Context, reading Reading, steps []action.Step) (mended []action.Step, err error) {
	for i, step := range steps {
		dropped := slices.ContainsFunc(reading.Dropped, func(other action.Step) bool {
			return other.Verb == step.Verb && other.Target == step.Target && other.With == step.With
		})
		if sound := !dropped && !isUnlisted(step); sound && IsMove(step) {
			break // What follows is read in the next place.
		} else if sound || takesFromBox(steps, i) {
			continue
		}
		rivals, names := w.rivals(step)
		at := w.onlyNamed(step, rivals)
		// A look could win a clue with no second look, so only its name will do.
		if at < 0 && step.Verb != action.Examine {
			if at, err = w.Which(ctx, reading.Gist, string(step.Verb), names); err != nil {
				return nil, err
			}
		}
		instead, another := step, false
		if at >= 0 && step.Verb == action.Talk {
			another, err = w.callsAnother(ctx, w.Draft.State[rivals[at].Target])
		}
		if at >= 0 && !another {
			instead = rivals[at]
		}
		// A look is what a model writes for many a verb that is not on offer.
		if (at < 0 || another || step.Verb == action.Examine) && i == 0 && err == nil && listedSteps(steps) == 0 {
			instead, err = w.handled(ctx, instead)
		}
		if err != nil {
			return nil, err
		}
		if instead.Choice() != step.Choice() {
			if mended == nil {
				mended = slices.Clone(steps)
			}
			mended[i] = instead
		}
	}
	return mended, nil
}

// onlyNamed returns the place of the one rival whose name the words have, or -1. A model may spell a name in its own alphabet.
// Talk has no second look, and a place is often named only to say where another is.
func (w Words) onlyNamed(step action.Step, rivals []action.Step) int {
	named := func(rival action.Step) bool {
		return w.names(w.Draft.State[map[bool]string{true: rival.With, false: rival.Target}[rival.With != step.With]])
	}
	at := slices.IndexFunc(rivals, named)
	if at < 0 || step.Verb == action.Talk || step.Verb == action.Go || slices.ContainsFunc(rivals[at+1:], named) {
		return -1
	}
	return at
}

// handled returns the use or the leaving of a carried thing that the words name, in place of a step that names nothing.
// A model that wants a verb which is not on offer, such as "hold", writes any other.
func (w Words) handled(ctx context.Context, step action.Step) (action.Step, error) {
	named := world.Mentions(w.Text, w.Draft.State.In(w.Actor))
	// These verbs are written when they are meant.
	if len(named) == 0 || slices.Contains([]world.Verb{action.Go, action.Sneak, action.Talk, action.Buy, action.Cast}, step.Verb) {
		return step, nil
	}
	data := prompt.Data{"Action": prompt.Line(w.Text), "Thing": prompt.Line(named[0].Name)}
	answer, err := w.Agent.Ask(ctx, w.Calls.Choice(pipeline.Reading, w.Calls.Taught("reading_carried", prompt.Data{}), "reading_carried", data, "", "neither", "uses", "leaves"))
	if !answer.OK || agent.Best(answer.LogProbs) == 0 || math.Exp(slices.Max(answer.LogProbs)) <= plainlyMeant {
		return step, err
	}
	return action.Step{Verb: []world.Verb{1: action.Use, 2: action.Drop}[agent.Best(answer.LogProbs)], Target: named[0].ID}, nil
}

// rivals returns the steps that do the same to something else in view, and the name in which each differs.
func (w Words) rivals(step action.Step) (rivals []action.Step, names []string) {
	form := action.FormOf(step.Verb)
	slot, field := form.Target, &step.Target
	if step.Target != Unlisted && (step.With == Unlisted || step.Verb == action.Give || step.Verb == action.Buy || step.Verb == action.Sell) {
		slot, field = form.With, &step.With
	}
	if *field == "" || step.Verb == action.Order {
		return nil, nil
	}
	view := w.Draft.View(w.Actor)
	for _, seen := range w.Draft.Candidates(w.Actor, view, slot) {
		*field = seen.ID
		// That a thing is locked or a way barred is worth being told.
		barred := step.Verb == action.Go && slices.ContainsFunc(view.Ways, func(way world.Seen) bool { return way.ID == seen.ID })
		possible := w.Draft.Legal(w.Actor, step) == nil || step.Verb == action.Open && seen.Closed || barred
		// Players who talk to each other need no game master.
		addressed := step.Verb == action.Talk && seen.Kind != world.Player
		if possible && (w.changes(step) || addressed || step.Verb == action.Examine && w.names(w.Draft.State[seen.ID])) && len(rivals) < mostRivals {
			rivals, names = append(rivals, step), append(names, w.signed(prompt.Line(seen.Name), seen.ID))
		}
	}
	return rivals, names
}

// listedSteps counts those that name nothing Unlisted.
func listedSteps(steps []action.Step) int {
	return len(slices.DeleteFunc(slices.Clone(steps), func(step action.Step) bool { return step.Verb == action.Try || isUnlisted(step) }))
}
