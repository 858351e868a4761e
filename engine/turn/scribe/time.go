package scribe

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/locale"
	"talekeep/engine/memory"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/reader"
	"talekeep/engine/turn/briefing"
	"talekeep/engine/turn/improv"
	"talekeep/engine/world"
	"talekeep/inference"
)

// setClock gives a story whose author has named no hour the one that its opening leaves no doubt of.
func (s *scribe) setClock(ctx context.Context) error {
	if _, known := s.Draft.State.Now(); known || s.Number > 0 {
		return nil
	}
	start, chance, err := s.Asker(pipeline.Scribe).Start(ctx, s.Record.Narration)
	if chance > sure {
		s.take(action.Step{Verb: action.Note, With: world.PropStart, Text: start})
	}
	return err
}

// toil lets the hours pass that the player has spent poring over something. Asking before the prose would slow every glance at a thing.
func (s *scribe) toil(ctx context.Context) error {
	if s.Outcome.Verb != action.Examine || s.Record.Reading == nil || !s.Calls.On(pipeline.Improv) || slices.ContainsFunc(s.Draft.Facts, func(f action.Fact) bool { return f.Minutes > briefing.Moments }) {
		return nil
	}
	asker := s.Asker(pipeline.Scribe)
	asker.Gist = s.Record.Reading.Gist
	if aim, err := asker.Aim(ctx, improv.None); aim != improv.Wait {
		return err
	}
	// A small model takes any close look for study, and the lost hour may be part of a deadline.
	words := reader.Words{Calls: s.Calls, Agent: asker.Agent, Text: asker.Text}
	if meant, err := words.Means(ctx, asker.Gist, locale.Say(locale.English, "step.toil")); !meant {
		return err
	}
	span, err := asker.Span(ctx)
	now, _ := s.Draft.State.Now()
	// No story ends behind the player's back.
	if wait := (action.Step{Verb: action.Wait, Amount: span.From(now)}); wait.Amount > 0 && !s.Draft.Ends(s.Actor, wait) {
		s.take(wait)
	}
	return err
}

// offStage has a few of the characters whom the hero has left behind act on their goals, each time that some hours have passed.
// What one did is its own memory, which comes out when it is next spoken to.
func (s *scribe) offStage(ctx context.Context) error {
	const every, most, sentence = 120, 2, 32
	before, err := s.Table.State.Before(s.Record.Diff)
	state := s.Draft.State
	spell := state.Story().Stats[world.StatClock] / every
	if err != nil || spell == before.Story().Stats[world.StatClock]/every {
		return err
	}
	away := state.Where(func(e *world.Entity) bool {
		place := state[e.Location]
		return e.Kind == world.Character && e.Goal != "" && place != nil && place.Has(world.Visited) && len(state.PlayersIn(place.ID)) == 0 && !e.Has(world.Hidden) && !s.Draft.Fallen(e)
	})
	for i := range min(len(away), most) {
		e := away[(spell*most+i)%len(away)]
		places := append([]*world.Entity{state[e.Location]}, s.Draft.Haunts(s.Actor, e)...)
		names := briefing.Listed(world.Names(places))
		task := s.Calls.Task(pipeline.Scribe, s.Prompts.Untold(), "scribe_offstage", prompt.Data{"Name": prompt.Line(e.Name), "Place": names[0], "Goal": s.Clip(e.Goal, briefing.DescriptionBudget)})
		task.Request.Schema = []inference.Field{
			{Name: "did", Type: inference.Text, MaxTokens: sentence}, {Name: "at", Type: inference.Enum, Options: slices.Compact(slices.Sorted(slices.Values(names)))},
		}
		var said struct{ Did, At string }
		task.Entity, task.Accept = e.ID, func(r inference.Response) error { return json.Unmarshal([]byte(r.Text), &said) }
		answer, err := s.Agent.Ask(ctx, task)
		if !answer.OK {
			return cmp.Or(err, ctx.Err())
		}
		s.take(action.Step{Verb: action.Wander, With: e.ID, Target: places[max(slices.Index(names, said.At), 0)].ID})
		s.remember(memory.Memory{Entity: e.ID, Text: prompt.OneSentence(prompt.Stopped(s.Settings.Lang, said.Did, answer.Response)), Importance: memory.Talk})
	}
	return nil
}
