package reader

import (
	"cmp"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

// Unlisted stands in a step for whatever the words name that the actor's view lacks. No id has its form.
const Unlisted = "?"

// The calls that are no verb of the game. The prompt says what they mean.
const (
	unlistedName = "UNLISTED"
	callOther    = "other"
	callEvent    = "narrate_event"
	callAside    = "ask_gm"
	callSecretly = "secretly"
	callWhisper  = "whisper"
	callPromise  = "promise"
	callFor      = "call_for"
)

// maxOptions keeps the grammar within what hosted endpoints take in one list.
const maxOptions = 600

// call is one option of the grammar. It is spelled like a function's, as a model keeps to a list of
// functions where it would put a plain sentence in words of its own.
type call struct {
	name string
	step action.Step
	// each is the steps of a call on everything, and label what the second look is asked of them all.
	each  []action.Step
	label string
}

// offer is the grammar of one reading.
type offer struct {
	options []string
	calls   map[string]call
}

// offer lists steps by their form, legal or not: a refusal says why, where a missing option would force a wrong one.
func (r Reader) offer() offer {
	o, view := offer{calls: map[string]call{}}, r.uncovered()
	add := func(name string, step action.Step) {
		spelled := r.spell(name, step)
		if _, taken := o.calls[spelled]; !taken && len(o.options) < maxOptions {
			o.options, o.calls[spelled] = append(o.options, spelled), call{name: name, step: step}
		}
	}
	ids := func(slot action.Slot) (ids []string) {
		for _, seen := range r.Draft.Candidates(r.Actor, view, slot) {
			ids = append(ids, seen.ID)
		}
		return append(ids, Unlisted)
	}
	for _, name := range []string{callOther, callEvent, callAside, callSecretly} {
		add(name, action.Step{Verb: action.Try})
	}
	for _, id := range ids(action.Someone) {
		add(callWhisper, action.Step{Verb: action.Talk, Target: id})
		add(callPromise, action.Step{Verb: action.Talk, Target: id})
	}
	for _, e := range r.Callable {
		add(callFor, action.Step{Verb: action.Summon, Target: e.ID})
	}
	for _, c := range r.sweeps() {
		o.options, o.calls[c.name] = append(o.options, c.name), c
	}
	// Steps with two names come last, as a crowded place may have no room for them all.
	var pairs []action.Step
	for _, verb := range action.Verbs() {
		switch form := action.FormOf(verb); {
		case form.Rare:
		case form.Target == 0:
			add("", action.Step{Verb: verb})
		case verb == action.Order || verb == action.Tell:
		case verb == action.Use || verb == action.Give:
			for _, id := range when(verb == action.Use, ids(action.Thing|action.Held)...) {
				add("", action.Step{Verb: verb, Target: id})
			}
			for _, with := range ids(action.Held) {
				for _, target := range ids(form.Target &^ (action.Held | action.Oneself)) {
					pairs = append(pairs, action.Step{Verb: verb, Target: target, With: with})
				}
			}
		case form.With != 0 && form.With&action.Optional == 0:
			for _, id := range ids(form.With) {
				add("", action.Step{Verb: verb, With: id})
			}
		default:
			for _, id := range ids(form.Target) {
				add("", action.Step{Verb: verb, Target: id})
			}
		}
	}
	for _, step := range slices.Concat(r.Draft.Offers(r.Actor), pairs) {
		if step.Amount = 0; step.With != "" || step.Order != "" || action.FormOf(step.Verb).Rare {
			add("", step)
		}
	}
	return o
}

// sweeps are the calls that take or drop everything. A model does not list the things one by one.
func (r Reader) sweeps() (calls []call) {
	view := r.Draft.View(r.Actor)
	for _, sweep := range []struct {
		verb   world.Verb
		things []world.Seen
	}{{action.Take, view.Things}, {action.Drop, view.Carried}} {
		var each []action.Step
		for _, thing := range sweep.things {
			if step := (action.Step{Verb: sweep.verb, Target: thing.ID}); r.Draft.Legal(r.Actor, step) == nil {
				each = append(each, step)
			}
		}
		add := func(what string, each []action.Step) {
			calls = append(calls, call{name: string(sweep.verb) + "(" + what + ")", each: each, label: string(sweep.verb) + " " + what})
		}
		if len(each) > 0 {
			add("all", each)
		}
		for i, spared := range when(len(each) > 1, each...) {
			add("all but "+prompt.Line(r.Draft.State[spared.Target].Name), slices.Delete(slices.Clone(each), i, i+1))
		}
	}
	return calls
}

func when[T any](cause bool, options ...T) []T {
	if cause {
		return options
	}
	return nil
}

// spell writes a step as a call: give(Letter, Odo).
func (r Reader) spell(name string, step action.Step) string {
	of := func(id string) string {
		if e := r.Draft.State[id]; e != nil {
			return prompt.Line(e.Name)
		} else if id == Unlisted {
			return unlistedName
		}
		return id
	}
	args := []string{of(step.With), of(step.Target)}
	switch step.Verb {
	case action.Attack:
		args = []string{of(step.Target), strings.Replace(of(step.With), action.OwnRanged, "ranged", 1)}
	case action.Order:
		args = []string{of(step.Target), r.spell("", action.Step{Verb: step.Order, Target: step.With})}
	case action.Buy, action.Sell:
		args = args[:1]
	case action.Invoke:
		name = string(action.Use)
	case action.Pick:
		// A model would write it for "pick up".
		name = "lockpick"
	case action.Look:
		// A model would write it for a look at one thing.
		name = "survey"
	}
	return cmp.Or(name, string(step.Verb)) + "(" + strings.Join(slices.DeleteFunc(args, func(arg string) bool { return arg == "" }), ", ") + ")"
}

// uncovered is the actor's view with what opening would bring into it. The prompt shows none of that, but the grammar must allow it.
func (r Reader) uncovered() world.View {
	view := r.Draft.View(r.Actor)
	for _, thing := range view.Things {
		for _, item := range when(thing.Closed, r.Draft.State.In(r.Draft.State[thing.ID])...) {
			view.Things = append(slices.Clip(view.Things), item.Seen())
		}
	}
	return view
}
