package scribe

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/memory"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/turn"
	"talekeep/engine/turn/improv"
	"talekeep/engine/world"
	"talekeep/inference"
)

// How likely the model must find what the prose is said to have settled.
const (
	// likely is for a person, whom its first reading has seen act.
	likely = 0.4
	sure   = 0.6
	// certain is for a place: most that prose names are scenery, and would clutter the map.
	certain = 0.8
)

// chronicle brings the world in line with the prose and with the time that has passed, unless that was done for this
// version of the prose. Its changes are the record's Scribed.
func (s *scribe) chronicle(ctx context.Context) error {
	if s.Record.Scribed == nil && s.Calls.On(pipeline.Scribe) && s.Draft.State.Ending() == nil {
		facts := s.Draft.Facts
		if err := cmp.Or(s.setClock(ctx), s.draw(ctx)); err != nil {
			return err
		}
		// The turn has been told, so nothing is added to its facts.
		s.Draft.Facts, s.Record.Scribed = facts, world.Between(s.Table.State, s.Draft.State)
	}
	s.rememberNewcomers()
	return nil
}

// draw makes the changes that take a model which can be trusted.
func (s *scribe) draw(ctx context.Context) error {
	// An author's opening names what the author has chosen to leave out.
	if s.Number == 0 && !s.Settings.Uncharted {
		return nil
	}
	trusted, err := s.Trusted(ctx)
	for _, step := range []func(context.Context) error{s.toil, s.newcomers, s.portraits, s.company, s.offStage} {
		if trusted && err == nil {
			err = step(ctx)
		}
	}
	return err
}

func (s *scribe) may(step action.Step) bool { return s.Draft.Legal(s.Actor, step) == nil }

func (s *scribe) take(step action.Step) bool {
	_, err := s.Draft.Apply(s.Actor, step)
	return err == nil
}

// hasProse reports a telling that may say more than the facts.
func (s *scribe) hasProse() bool { return !s.IsPlain() && !s.Draft.State.Fighting() }

func (s *scribe) confirms(ctx context.Context, template string, data prompt.Data, least float64) (bool, error) {
	answer, err := s.Agent.Ask(ctx, s.Calls.YesOrNo(pipeline.Scribe, s.Prompts.Retold(), template, data))
	return agent.Scale{}.Chance(answer) > least, err
}

// newcomers makes entities of the person, the place and the thing that the prose has brought in.
func (s *scribe) newcomers(ctx context.Context) error {
	// The prose of a refusal names what is not there.
	if !s.hasProse() || s.Setback() {
		return nil
	}
	tells, err := s.Tells(ctx, pipeline.Scribe, s.Record.Narration)
	for _, named := range []struct {
		kind        world.Kind
		list, worth string
	}{{world.Character, tells.Others, ""}, {world.Location, tells.Elsewhere, ""}, {world.Item, tells.Holds, action.Cheap}} {
		for _, name := range turn.ItemsOf(named.list) {
			e := improv.Sketch(named.kind, name, "", named.worth)
			if err == nil && e != nil && world.Says(tells.Passage, e.Name) && s.isUnknown(e) {
				err = s.enter(ctx, e)
				break
			}
		}
	}
	return err
}

func (s *scribe) nameable() []*world.Entity {
	return s.Draft.State.Where(func(e *world.Entity) bool {
		return e.IsPerson() || slices.Contains([]world.Kind{world.Location, world.Item, world.Object}, e.Kind)
	})
}

// isUnknown reports a name that nothing has, and that is not short for something at hand.
func (s *scribe) isUnknown(e *world.Entity) bool {
	same, alike := world.Namesakes(e.Name, s.nameable())
	return len(same) == 0 && !slices.ContainsFunc(alike, func(other *world.Entity) bool { return s.InReach(other) && world.Says(other.Name, e.Name) })
}

// enter adds what the prose has named, if it is new, is really there, and is no more than a player could have improvised.
func (s *scribe) enter(ctx context.Context, e *world.Entity) error {
	state, step := s.Draft.State, action.Step{Verb: action.Improvise, New: e, Text: action.Told}
	if !s.may(step) || state.Reserves(e.Name) {
		return nil
	}
	// A thing that has just been used up or handed over is not had again.
	if e.Kind == world.Item && slices.ContainsFunc(s.Draft.Facts, func(f action.Fact) bool { return world.Says(f.In(s.Settings.Lang), e.Name) }) {
		return nil
	}
	asker := s.Asker(pipeline.Scribe)
	if twin, err := asker.Twin(ctx, e, s.nameable()); twin != nil || err != nil {
		return err
	}
	least := map[world.Kind]float64{world.Character: likely, world.Item: sure, world.Location: certain}[e.Kind]
	if there, err := s.confirms(ctx, "scribe_look", prompt.Data{"Kind": string(e.Kind), "Name": e.Name}, least); !there {
		return err
	}
	aim := map[world.Kind]improv.Aim{world.Character: improv.Meet, world.Location: improv.Go, world.Item: improv.Find}[e.Kind]
	if fits, err := asker.Fits(ctx, aim, e); !fits {
		return err
	}
	if e.Kind == world.Character {
		if twin, err := s.alias(ctx, e); twin || err != nil {
			return err
		}
	}
	s.take(step)
	return nil
}

// alias reports a name that is only the prose's word for one of those present, as "the old man" may be.
func (s *scribe) alias(ctx context.Context, e *world.Entity) (bool, error) {
	for _, other := range s.People() {
		if same, err := s.confirms(ctx, "scribe_alias", prompt.Data{"Name": e.Name, "Known": prompt.Line(other.Name)}, sure); same || err != nil {
			return same, err
		}
	}
	return false, nil
}

// portraits describes the improvised people here, and the place, that have only a name so far.
func (s *scribe) portraits(ctx context.Context) error {
	const sentence, fewWords = 48, 16
	for _, e := range append(s.People(), s.Here()) {
		if !e.Has(world.Improvised) || e.Description != "" || !s.hasProse() {
			continue
		}
		task := s.Calls.Task(pipeline.Scribe, s.Prompts.Retold(), "scribe_portrait", prompt.Data{"Name": prompt.Line(e.Name), "Person": e.IsPerson()})
		task.Request.Schema = []inference.Field{{Name: "looks", Type: inference.Text, MaxTokens: sentence}}
		if e.IsPerson() {
			task.Request.Schema = append(task.Request.Schema, inference.Field{Name: "wants", Type: inference.Text, MaxTokens: fewWords})
		}
		var said struct{ Looks, Wants string }
		task.Entity, task.Accept = e.ID, func(r inference.Response) error { return json.Unmarshal([]byte(r.Text), &said) }
		if answer, err := s.Agent.Ask(ctx, task); err != nil {
			return err
		} else if answer.OK {
			looks := prompt.OneSentence(prompt.Stopped(s.Settings.Lang, said.Looks, answer.Response))
			s.take(action.Step{Verb: action.Portray, Target: e.ID, New: &world.Entity{Description: looks, Goal: prompt.Line(said.Wants)}})
		}
	}
	return nil
}

// company lets an improvised person who was spoken to join the hero or stay behind, if the prose has them agree to it.
func (s *scribe) company(ctx context.Context) error {
	e := s.Draft.State[s.Outcome.Addressed]
	if e == nil || !s.hasProse() || s.Setback() {
		return nil
	}
	step := action.Step{Verb: action.Enlist, Target: e.ID, Amount: map[bool]int{false: 1}[e.Has(world.Companion)]}
	if !s.may(step) {
		return nil
	}
	agreed, err := s.confirms(ctx, "scribe_joins", prompt.Data{"Name": prompt.Line(e.Name), "Companion": e.Has(world.Companion)}, sure)
	if agreed {
		s.take(step)
	}
	return err
}

// rememberNewcomers gives each person whom the prose has brought in what it told of them, which they could not witness.
func (s *scribe) rememberNewcomers() {
	for _, id := range s.Record.Scribed.Made() {
		if e := s.Draft.State[id]; e != nil && e.IsPerson() {
			told := slices.DeleteFunc(prompt.Sentences(s.Record.Narration), func(sentence string) bool { return len(world.Mentions(sentence, []*world.Entity{e})) == 0 })
			s.remember(memory.Memory{Entity: id, Tier: memory.Object, About: []string{id}, Text: strings.Join(told, ""), Importance: memory.Talk})
		}
	}
}
