package turn

import (
	"context"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/pipeline"
	"talekeep/engine/reader"
	"talekeep/engine/story"
	"talekeep/engine/world"
)

// Anyone, as whom an input Follows, is whoever leaves first. Everyone is the same, but only if nobody stays.
const Anyone, Everyone = "?", "*"

// Heard is an input with its Read filled in, unless Err is a NoTurn or Illegal.
type Heard struct {
	Input
	Err error
}

// Hear reads the free words of players who are in one place, all in one batch. It changes nothing.
func Hear(ctx context.Context, table Table, inputs []Input) ([]Heard, error) {
	table.Unread = false
	lead, err := begin(table, Result{Record: story.Record{Turn: table.Number}})
	if err != nil {
		return nil, err
	}
	// Each job would measure a new model for itself.
	if len(inputs) > 1 && lead.Calls.On(pipeline.Reading) {
		if _, err := lead.words().Gauge(ctx); err != nil {
			return nil, err
		}
	}
	heard, jobs := make([]Heard, len(inputs)), make([]func(*agent.Agent), len(inputs))
	for i, input := range inputs {
		t, err := lead.partOf(input)
		if err != nil {
			return nil, err
		}
		jobs[i] = func(own *agent.Agent) {
			t.Agent = own
			err := t.run(ctx, (*turn).readExact, (*turn).fit, (*turn).read)
			t.reading.Doubted = nil
			input.Read, input.Choice, input.Calls = &t.reading, nil, own.Log.Calls
			heard[i] = Heard{input, err}
		}
	}
	lead.Agent.Together(jobs...)
	for _, h := range heard {
		if h.Err != nil && !isOwn(h.Err) {
			return nil, h.Err
		}
	}
	return heard, nil
}

// Intent is what an input is about to do, as far as that decides which turn it belongs to.
type Intent struct {
	// Label words an exact step.
	Label string
	// Free marks a step that leaves the player's place in the round.
	Free bool
	// to names where it leaves for. confidants are the ids of those who alone perceive a private deed.
	to         string
	confidants []string
}

// IntentOf returns that of an exact input, or of free words that have been read. previous is the last turn's.
func IntentOf(settings story.Settings, state world.State, previous story.Outcome, in Input) (intent Intent, err error) {
	draft, err := NewDraft(settings, state)
	if err != nil {
		return intent, err
	}
	actor := draft.State.Seated(in.Actor)
	draft.Attend(draft.State[actor.Location])
	var read reader.Reading
	if in.Read != nil {
		read = *in.Read
	} else if in.IsExact() {
		step, err := in.legal(reader.Reader{Draft: draft, Actor: actor}, previous.Of(actor.ID).Tried)
		if err != nil {
			return intent, err
		}
		read = reader.Reading{Steps: []action.Step{step}, Private: step.Verb == action.Tell}
		intent.Free = draft.IsFree(actor, step) || step.Tried != nil || action.FormOf(step.Verb).Untold
		if intent.Label = in.Text; in.Choice != nil {
			intent.Label = draft.Label(step).In(settings.Lang)
		}
	}
	// A fight is one turn for all, whatever else they do.
	if draft.State.Fighting() && !intent.Free {
		return intent, nil
	}
	if read.Private {
		intent.confidants = []string{actor.ID}
	}
	for _, step := range read.Steps {
		switch target := draft.State[step.Target]; {
		case !reader.IsMove(step):
			if read.Private && target != nil && target.Kind == world.Player && step.Verb != action.Take && !slices.Contains(intent.confidants, target.ID) {
				intent.confidants = append(intent.confidants, target.ID)
			}
		case target == nil:
			intent.to = step.Target + in.Text
		case draft.Legal(actor, step) == nil:
			intent.to = target.ID
		}
	}
	return intent, nil
}

// Round is the acts of one turn at a table of several, and the ids of those who are told it.
type Round struct {
	Acts  []Input
	Seats []string
}

// Gather returns the first turn that the acts of one place make. A private deed has a turn of its own, then come those who
// stay, and then those who leave for each place. onlookers are the characters whose players follow the story without playing.
func Gather(settings story.Settings, state world.State, previous story.Outcome, acts []Input, onlookers []string) (Round, error) {
	goes, leader, stays := map[string]string{}, "", false
	for _, act := range acts {
		intent, err := IntentOf(settings, state, previous, act)
		switch {
		case err != nil:
			return Round{}, Returned{act.Actor, err}
		case intent.confidants != nil:
			return Round{[]Input{act}, intent.confidants}, nil
		case intent.to != "" && leader == "":
			leader = act.Actor
		}
		goes[act.Actor], stays = intent.to, stays || intent.to == "" && act.Follows == ""
	}
	var led, following []Input
	for _, act := range acts {
		if act.Follows == Anyone || act.Follows == Everyone && !stays {
			act.Follows = leader
		}
		if goes[act.Follows] != "" {
			goes[act.Actor], following = goes[act.Follows], append(following, act)
		} else {
			act.Follows, led = "", append(led, act)
		}
	}
	to := goes[leader]
	if slices.ContainsFunc(led, func(act Input) bool { return goes[act.Actor] == "" }) {
		to = ""
	}
	round := Round{Acts: slices.DeleteFunc(append(led, following...), func(act Input) bool { return goes[act.Actor] != to })}
	here := state.PlayersIn(state.Seated(acts[0].Actor).Location)
	// Those who cannot walk, and companions, go with the last to leave.
	last := !slices.ContainsFunc(here, func(e *world.Entity) bool { return !e.Seen().Down && !round.has(e.ID) })
	for _, e := range state.People(state[here[0].Location]) {
		if (e.Kind == world.Player || slices.Contains(onlookers, e.ID)) && (to == "" || last || round.has(e.ID)) {
			round.Seats = append(round.Seats, e.ID)
		}
	}
	return round, nil
}

func (r Round) has(actor string) bool {
	return slices.ContainsFunc(r.Acts, func(act Input) bool { return act.Actor == actor })
}
