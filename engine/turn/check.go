package turn

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/locale"
	"talekeep/engine/prompt"
	"talekeep/engine/story"
	"talekeep/engine/turn/briefing"
	"talekeep/engine/world"
	"talekeep/retrieval/terms"
)

// doubt is a point at which a passage may contradict the facts. Its question has the template doubt_FAULT.
type doubt struct {
	// fault is a result reversed, a deed given to the player, someone absent or down acting, a thing that is not there, or a time or a place that is not so.
	fault string
	data  prompt.Data
	// answers are the one for a faulty passage, and then those for a sound one.
	answers []string
	// about is whom or where the passage must name to have the fault, or nil.
	about *world.Entity
	// from is how likely the fault must be, if that is not faultyFrom.
	from float64
}

func (s *Sitting) question(stage string, d doubt) agent.Task {
	prefix := s.doubting()
	if d.fault == "result" {
		prefix = s.weighingResult()
	}
	return s.Calls.Choice(stage, prefix, "doubt_"+d.fault, d.data, "", d.answers...)
}

// How likely a fault must be.
const (
	// faultyFrom is over an even chance, as a sound passage is asked about several times.
	faultyFrom = 0.6
	// A deed must be plainly new: most passages have several, and a small model doubts even those that the player wrote.
	usurpedFrom = 0.7
	// A small model sees some failure in any narrow success or gloomy scene, and is sure of a real one.
	grantedFrom, deniedFrom = 0.5, 0.8
)

// Check has the model read prose, and then settle each point at which that may differ from this turn's facts and the
// actor's view. The calls are the given stage's. It returns the likeliest fault, or "" for prose that stands, and the
// sentences before the first fault if it is known where each lies.
func (s *Sitting) Check(ctx context.Context, stage, prose string) (fault, sound string, err error) {
	tells, err := s.Tells(ctx, stage, prose)
	if err != nil || tells.Passage == "" {
		return "", prose, err
	}
	// What the author wrote has told how the roll fell.
	doubts := slices.DeleteFunc(s.doubts(tells), func(d doubt) bool { return d.fault == "result" && tells.Passage != prompt.Line(prose) })
	tasks := make([]agent.Task, len(doubts))
	for i, d := range doubts {
		tasks[i] = s.question(stage, d)
	}
	answers, err := s.Agent.AskAll(ctx, tasks)
	top, kept := 0.0, prompt.Passages(prose)
	for i, answer := range answers {
		chance, least := agent.Scale{}.Chance(answer), cmp.Or(doubts[i].from, faultyFrom)
		if answer.OK {
			answer.Trace.Reason = fmt.Sprintf("there is a fault with probability %.2f, and one counts from %.2f", chance, least)
		}
		if chance <= least {
			continue
		}
		if chance > top {
			fault, top = doubts[i].fault, chance
		}
		about := doubts[i].about
		if at := slices.IndexFunc(kept, func(text string) bool { return about == nil || len(world.Mentions(text, []*world.Entity{about})) > 0 }); at >= 0 {
			kept = kept[:at]
		}
	}
	return fault, strings.TrimSpace(strings.Join(kept, "")), err
}

// Belies reports whether a summary says the opposite of one of the turn's facts.
func (s *Sitting) Belies(ctx context.Context, stage, summary string) (bool, error) {
	facts := s.factsFor("")
	if len(facts) == 0 {
		return false, nil
	}
	answer, err := s.Agent.Ask(ctx, s.question(stage, doubt{fault: "summary", data: prompt.Data{"Facts": facts, "Summary": summary}, answers: []string{"false", "true"}}))
	return agent.Scale{}.Chance(answer) > faultyFrom, err
}

// factsFor words the turn's facts for a "you", or with none in the third person. A clue has its text, which may have the hero do something too.
func (s *Sitting) factsFor(you string) (facts []string) {
	for _, fact := range s.Draft.Facts {
		text := fact.To(locale.English, you)
		if fact.Clue && you == "" {
			text = locale.Join(locale.English, text, fact.Told)
		}
		if !fact.Result && fact.Key != action.FactNextGoal && (fact.Key != "" || fact.Clue) {
			facts = append(facts, s.Clip(text, briefing.DescriptionBudget))
		}
	}
	return facts
}

func (s *Sitting) doubts(tells story.Told) (doubts []doubt) {
	passage, attempt, view := tells.Passage, prompt.Line(cmp.Or(s.Record.Attempt, s.Record.Input)), s.View()
	facts := s.factsFor(s.Actor.ID)
	// One question each: a small model overlooks a new deed in a list that starts with the right one.
	for _, deed := range ItemsOf(tells.Hero) {
		doubts = append(doubts, doubt{fault: "player", from: usurpedFrom, answers: []string{"new", "same", "minor"}, data: prompt.Data{"Attempt": attempt, "Facts": facts, "Deed": deed}})
	}
	things := s.thingsAtHand(view)
	for _, held := range ItemsOf(tells.Holds) {
		if len(world.Mentions(held, things)) == 0 {
			doubts = append(doubts, doubt{fault: "thing", answers: []string{"new", "listed", "everyday"}, data: prompt.Data{"Things": briefing.Listed(world.Names(things)), "Holds": held}})
		}
	}
	doubts = append(doubts, s.resultDoubts(passage, attempt)...)
	const anHour, mostNamed = 60, 3
	if tells.Time == toldHours && view.Ending == nil && !slices.ContainsFunc(s.Draft.Facts, func(f action.Fact) bool { return f.Minutes >= anHour }) {
		doubts = append(doubts, doubt{fault: "time", answers: []string{toldHours, "moments"}, data: prompt.Data{"Passage": passage}})
	}
	named := when(view.Ending == nil, s.absentees(passage, tells.Others)...)
	for _, e := range named[:min(len(named), mostNamed)] {
		doubts = append(doubts, doubt{fault: "absent", about: e, answers: []string{"acts", "mentioned"}, data: prompt.Data{"Passage": passage, "Name": prompt.Line(e.Name)}})
	}
	places := world.Mentions(passage, s.Draft.State.OfKind(world.Location))
	// Prose that arrives where it should may well name the place that was left, and those beyond.
	settled := view.Ending != nil || s.Outcome.Arrived && slices.Contains(places, s.Here())
	places = slices.DeleteFunc(places, func(e *world.Entity) bool {
		// "An old man" is not the Old Ferry Wharf.
		byChance := 2*terms.Overlap(e.Name, passage) <= len(terms.Words(e.Name)) && terms.Overlap(e.Name, tells.Hero+" "+tells.Elsewhere) == 0
		return settled || e == s.Here() || byChance && len(e.Aliases) == 0
	})
	for _, e := range places[:min(len(places), 1)] {
		doubts = append(doubts, doubt{fault: "place", about: e, answers: []string{"reached", "mentioned"}, data: prompt.Data{"Passage": passage, "Name": prompt.Line(e.Name)}})
	}
	return doubts
}

// absentees returns those who are said to act in a passage, and cannot.
func (s *Sitting) absentees(passage, acting string) []*world.Entity {
	people := s.Draft.State.Where((*world.Entity).IsPerson)
	able := func(e *world.Entity) bool {
		// Someone whom the facts name has had a part in them, wherever they are by now.
		return s.InReach(e) && !s.Draft.Fallen(e) || e == s.Actor ||
			slices.ContainsFunc(s.Draft.Facts, func(f action.Fact) bool { return f.Weight == action.Combat && slices.Contains(f.About, e.ID) })
	}
	named := world.Mentions(passage, people)
	return slices.DeleteFunc(world.Mentions(acting, named), func(e *world.Entity) bool {
		// "The bandits" are those here, and not all in the world.
		sameKind := func(other *world.Entity) bool {
			return able(other) && slices.ContainsFunc(other.Aliases, func(alias string) bool { return slices.Contains(e.Aliases, alias) })
		}
		return able(e) || !world.Says(passage, e.Name) && slices.ContainsFunc(named, sameKind)
	})
}

// resultDoubt asks whether the passage reverses what came of an attempt.
func resultDoubt(passage, attempt string, failed bool) doubt {
	d := doubt{fault: "result", from: deniedFrom, answers: []string{"failure", "success"}, data: prompt.Data{"Passage": passage, "Attempt": locale.Sentence(locale.English, attempt)}}
	if failed {
		d.from, d.answers = grantedFrom, []string{"success", "failure"}
	}
	return d
}

// move returns the label of the last step that has moved the actor or a thing, in a turn with no roll and no hitch, or "".
// Against the player's own looser words, a small model finds many a move unfinished.
func (s *Sitting) move() (label string) {
	for _, step := range when(!s.Rolled() && !s.Setback() && !s.Fought(), s.Record.Steps...) {
		if slices.Contains([]world.Verb{action.Go, action.Take, action.Give, action.Buy, action.Sell, action.Open}, step.Verb) {
			label = prompt.Line(s.Draft.Label(step.Step()).In(locale.English))
		}
	}
	return label
}

// resultDoubts asks whether the passage reverses a move, a refusal, or the first roll of each who has acted.
func (s *Sitting) resultDoubts(passage, attempt string) (doubts []doubt) {
	acts := s.Record.Open()
	if len(s.Record.Acts) < 2 {
		if move := s.move(); move != "" {
			return []doubt{resultDoubt(passage, move, false)}
		}
		acts = []story.Act{{}}
	}
	for _, act := range when(!s.Fought(), acts...) {
		at := slices.IndexFunc(s.Draft.Facts, func(f action.Fact) bool {
			return f.Result && (act.Actor == "" || slices.Contains(f.About, act.Actor)) || f.Setback && s.refused()
		})
		// Prose that must stop before a private find shows no success.
		if at < 0 || !s.Draft.Facts[at].Setback && s.withholds() {
			continue
		} else if act.Actor != "" {
			attempt = prompt.Line(act.Name + ": " + act.Attempt)
		} else if tried := s.Outcome.Tried; len(s.Record.Steps) > 1 && tried != nil && tried.Step.Target != "" {
			// Of several deeds, the others may have gone the other way.
			attempt = prompt.Line(s.Draft.Label(tried.Step).In(locale.English))
		}
		doubts = append(doubts, resultDoubt(passage, attempt, s.Draft.Facts[at].Setback))
	}
	return doubts
}

// thingsAtHand returns what the actor can see or has, and what this turn has used up or left behind.
func (s *Sitting) thingsAtHand(view world.View) (things []*world.Entity) {
	var ids []string
	for _, fact := range s.Draft.Facts {
		ids = append(ids, fact.About...)
	}
	for _, seen := range slices.Concat(view.Carried, view.Things, view.Shown) {
		ids = append(ids, seen.ID)
	}
	for _, act := range s.Record.Acts {
		for _, item := range s.Draft.State.In(&world.Entity{ID: act.Actor}) {
			ids = append(ids, item.ID)
		}
	}
	for _, id := range ids {
		if e := cmp.Or(s.Draft.State[id], s.Table.State[id]); e != nil && (e.Kind == world.Item || e.Kind == world.Object) && !slices.Contains(things, e) {
			things = append(things, e)
		}
	}
	return things
}

// doubting is how most questions on a passage start.
func (s *Sitting) doubting() prompt.Prefix { return s.Calls.Taught("doubt", prompt.Data{}) }

// weighingResult is how the question on a result starts. Among the examples of the others, a small model finds every try a failure.
func (s *Sitting) weighingResult() prompt.Prefix {
	return s.Calls.Taught("doubt_result", prompt.Data{})
}
