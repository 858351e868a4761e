package reader

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
	"talekeep/inference"
	"talekeep/retrieval/terms"
)

// Limits of one reading.
const (
	gistTokens = 32
	maxSteps   = 6
)

// Words has a model read free words.
type Words struct {
	Reader
	Calls *pipeline.Caller
	Agent *agent.Agent
	// Scene is the actor's view, with what was last told.
	Scene string
	// Own says who the actor is and what it has, where the Scene is that of several players.
	Own string
	// Signs are what the Scene says of each known place, by its id.
	Signs map[string][]string
	// Hearsay is what has been told of the ways that have only a name.
	Hearsay []string
	// Text is what the player typed.
	Text string
}

// Reading is what a player's words were taken to mean.
type Reading struct {
	// Gist is a few English words on what the actor does now.
	Gist string
	// Onward is the part of it that may be meant for the place that a move leads to.
	Onward string
	// Steps have passed the second look. One may name Unlisted. Dropped are those that have not.
	Steps, Dropped []action.Step
	// Doubted, if it is not nil, is the Steps with those that the game master should ask about.
	Doubted []action.Step
	// Aside marks a remark to the game master, and Authors words that say what others or the world do.
	Aside, Authors bool
	// Boasts marks words that also say how the deed turns out.
	Boasts bool
	// Private marks a deed that bystanders do not perceive, and Promise one that gives the actor's word.
	Private, Promise bool
	// Weak is set if the model cannot be trusted to read.
	Weak bool
}

// IsBeside reports a step that names something Unlisted, among others that do not.
func (r Reading) IsBeside(step action.Step) bool { return isUnlisted(step) && listedSteps(r.Steps) > 0 }

// Prefix is how every reading in this scene starts.
func (w Words) Prefix() prompt.Prefix {
	prefix := w.Calls.Taught("reading", prompt.Data{})
	// An example has about 80 tokens, so they fill at most half of a small context.
	const contextPerExample = 160
	prefix.History = prefix.History[:min(len(prefix.History), w.Calls.Window()/contextPerExample)]
	return prefix.With(w.Scene)
}

// OwnPrefix is Prefix with what only this actor's readings start with.
func (w Words) OwnPrefix() prompt.Prefix { return w.Prefix().With(w.Own) }

// kinds are what words can be. The model names one first, as it then keeps to it.
var kinds = []string{kindDeed, kindBoast, "order", "speech", kindEvent, AsideKind}

const (
	kindDeed  = "deed"
	kindBoast = "boast"
	kindEvent = "event"
)

// answer is what the model writes.
type answer struct {
	Kind, Now, Then string
	Steps           []string
}

// list has the model say what some words have the actor do, and then choose the calls.
func (w Words) list(ctx context.Context, words string) (said answer, calls []call, err error) {
	offer := w.offer()
	task := w.Calls.Task(pipeline.Reading, w.OwnPrefix(), "reading", prompt.Data{"Action": prompt.Line(words), "Named": w.mentioned()})
	task.Request.Schema = []inference.Field{
		{Name: "kind", Type: inference.Enum, Options: kinds},
		{Name: "now", Type: inference.Text, MaxTokens: gistTokens},
		// Without a field of their own, a small model leaves out all deeds but one.
		{Name: "then", Type: inference.Text, MaxTokens: gistTokens},
		{Name: "steps", Type: inference.List, Options: offer.options, MaxItems: maxSteps, Escape: unlistedName},
	}
	task.Accept = func(r inference.Response) error {
		said = answer{}
		// An endpoint may not hold its model to the grammar.
		if err := json.Unmarshal([]byte(r.Text), &said); err != nil || len(said.Steps) <= maxSteps {
			return err
		}
		return errors.New("it lists too many steps")
	}
	if reply, err := w.Agent.Ask(ctx, task); !reply.OK {
		return answer{}, nil, err
	}
	for _, spelled := range said.Steps {
		if c, offered := offer.calls[spelled]; offered {
			calls = append(calls, c)
		}
	}
	if said.Then == "nothing" {
		said.Then = ""
	} else if said.Then != "" {
		said.Now += ", then " + said.Then
	}
	said.Now = prompt.Line(said.Now)
	return said, calls, nil
}

// mentioned returns the names of what is in view and the words call by a name or an alias. The scene lists no aliases.
func (w Words) mentioned() (names []string) {
	var shown []*world.Entity
	for _, seen := range w.Draft.Candidates(w.Actor, w.Draft.View(w.Actor), action.Held|action.Someone|action.Thing|action.Place) {
		shown = append(shown, w.Draft.State[seen.ID])
	}
	for _, e := range world.Mentions(w.Text, shown) {
		names = append(names, when(len(names) < maxSteps && !slices.Contains(names, prompt.Line(e.Name)), prompt.Line(e.Name))...)
	}
	return names
}

// names reports words that call an entity by its name or an alias.
func (w Words) names(e *world.Entity) bool {
	return e != nil && len(world.Mentions(w.Text, []*world.Entity{e})) > 0
}

// signed returns a name or a label with the signs of a place.
func (w Words) signed(text, id string) string {
	if len(w.Signs[id]) == 0 {
		return text
	}
	return text + " (" + strings.Join(w.Signs[id], ", ") + ")"
}

// Gist returns only the few words.
func (w Words) Gist(ctx context.Context) (string, error) {
	said, _, err := w.list(ctx, w.Text)
	return said.Now, err
}

// Read reads the words. It fails only when the turn cannot go on; with no usable answer it finds no step.
func (w Words) Read(ctx context.Context) (Reading, error) {
	said, calls, err := w.list(ctx, w.Text)
	if err != nil {
		return Reading{}, err
	}
	reading := Reading{Gist: said.Now, Boasts: said.Kind == kindBoast, Authors: said.Kind == kindEvent}
	var steps []action.Step
	swept := map[action.Choice]string{}
	for _, c := range calls {
		reading.Private = reading.Private || c.name == callSecretly || c.name == callWhisper
		reading.Promise = reading.Promise || c.name == callPromise
		switch c.name {
		case callAside:
			// A small model writes this call for any question, even in words that it has just called a deed.
			reading.Aside = len(calls) == 1 && said.Kind != kindDeed
		case callEvent:
			reading.Authors = true
		case callSecretly:
		default:
			steps = append(append(steps, when(c.each == nil, c.step)...), c.each...)
			for _, step := range c.each {
				swept[step.Choice()] = c.label
			}
		}
	}
	if said.Kind == AsideKind && listedSteps(steps) == 0 {
		// A weak model would give every action this kind, and no turn would be played.
		if scale, err := w.Gauge(ctx); err != nil || scale.Sound {
			return Reading{Gist: said.Now, Aside: true}, err
		}
	}
	reading.Onward = said.onward(steps)
	var misread []action.Step
	if len(swept) == 0 {
		if steps, misread, err = w.literal(ctx, steps); err != nil {
			return reading, err
		}
	}
	reading, err = w.settle(ctx, reading, steps, swept)
	reading.Dropped = append(reading.Dropped, misread...)
	return reading, err
}

// settle takes the second look at the steps, and at any that are mended after it.
func (w Words) settle(ctx context.Context, reading Reading, steps []action.Step, swept map[action.Choice]string) (Reading, error) {
	again, seen := reading, map[string]agent.Answer{}
	steps = withoutSneaked(steps)
	if err := w.look(ctx, &reading, w.tidy(steps), swept, seen); err != nil || reading.Weak || reading.Doubted != nil || len(swept) > 0 {
		return reading, err
	}
	steps, err := w.mend(ctx, reading, steps)
	if steps == nil {
		return reading, err
	}
	if err = w.look(ctx, &again, w.tidy(withoutSneaked(steps)), nil, seen); listedSteps(again.Steps) > listedSteps(reading.Steps) {
		return again, err
	}
	return reading, err
}

// takesFromBox reports a step that takes what the one before has uncovered, which has no name in the scene yet.
func takesFromBox(steps []action.Step, i int) bool {
	return steps[i].Verb == action.Take && steps[i].Target == Unlisted && i > 0 && steps[i-1].Verb == action.Open
}

// withoutSneaked leaves out each move that another of the steps makes by stealth.
func withoutSneaked(steps []action.Step) []action.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(move action.Step) bool {
		return move.Verb == action.Go && slices.ContainsFunc(steps, func(other action.Step) bool { return other.Verb == action.Sneak && other.Target == move.Target })
	})
}

func isUnlisted(step action.Step) bool { return step.Target == Unlisted || step.With == Unlisted }

// tidy leaves the steps that can follow each other.
func (w Words) tidy(steps []action.Step) (kept []action.Step) {
	steps = slices.Clone(steps)
	for i := range steps {
		if takesFromBox(steps, i) {
			steps[i].Target = steps[i-1].Target
		}
		taken := w.Draft.State[steps[i].Target]
		if steps[i].Verb != action.Take || taken == nil {
			continue
		}
		// To pay a merchant and take a ware is to buy it, at the merchant's price.
		for _, ware := range w.Draft.View(w.Actor).Wares() {
			paid := func(step action.Step) bool {
				return step.Verb == action.Give && step.Target == w.Draft.State[ware.ID].Location
			}
			if taken.Name == ware.Name && slices.ContainsFunc(steps, paid) {
				steps[i] = action.Step{Verb: action.Buy, With: ware.ID}
				break
			}
		}
	}
	listed := listedSteps(steps) > 0
	trades := slices.ContainsFunc(steps, func(step action.Step) bool { return step.Verb == action.Buy || step.Verb == action.Sell })
	for i, step := range steps {
		// A move that other steps follow is only one across the room.
		lasts := slices.Contains([]world.Verb{action.Buy, action.Take, action.Give}, step.Verb) || step.Verb == action.Go && i == len(steps)-1
		switch {
		// What is done beside a listed deed and leaves nothing behind is the prose's to tell, and handing over is part of a trade.
		case listed && (step.Verb == action.Try || isUnlisted(step) && !lasts), trades && step.Verb == action.Give:
		case slices.ContainsFunc(kept, func(other action.Step) bool { return other.Choice() == step.Choice() }):
		case !listed:
			return append(kept, step)
		default:
			kept = append(kept, step)
		}
	}
	return kept
}

// Name returns the player's own words for the place or the person that a step calls Unlisted, or "".
func (w Words) Name(ctx context.Context, place bool) (string, error) {
	const nameTokens = 12
	task := w.Calls.Task(pipeline.Reading, w.Prefix(), "reading_name", prompt.Data{"Action": prompt.Line(w.Text), "Place": place})
	task.Request.Schema = []inference.Field{{Name: "name", Type: inference.Text, MaxTokens: nameTokens}}
	var said struct{ Name string }
	task.Accept = func(r inference.Response) error {
		if err := json.Unmarshal([]byte(r.Text), &said); err != nil {
			return err
		}
		if words := terms.Words(said.Name); len(words) == 0 || terms.Overlap(said.Name, w.Text) < len(words) {
			return errors.New("the name is not in the player's words")
		}
		return nil
	}
	if answer, err := w.Agent.Ask(ctx, task); !answer.OK {
		return "", err
	}
	return strings.Trim(prompt.Line(said.Name), ".,!?。"), nil
}
