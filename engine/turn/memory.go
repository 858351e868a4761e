package turn

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/intent"
	"talekeep/engine/memory"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

var importance = map[action.Weight]int{
	action.Observation: memory.Observation, action.Exploration: memory.Exploration,
	action.Interaction: memory.Interaction, action.Combat: memory.Combat,
}

// memory records the turn for each who saw it. Code keeps the player's words, the facts and the
// prose as they stand, so that nothing depends on the model, which only adds notes on objects.
func (t *turn) memory(ctx context.Context) error {
	before, err := t.stateBefore()
	if err != nil {
		return err
	}
	var moved []string
	for _, item := range t.draft.State.OfKind(world.Item) {
		if was := before[item.ID]; was != nil && was.Location != item.Location && !item.Has(world.Hidden) {
			moved = append(moved, item.ID)
		}
	}
	t.rememberDeed(before, moved)
	t.rememberFacts(before, moved)
	t.remember(memory.Memory{Text: t.Record.Narration, Importance: memory.Observation, Moved: moved})
	return t.noteObjects(ctx, before)
}

// stateBefore is the state that a played turn started from.
func (t *turn) stateBefore() (world.State, error) {
	before := t.State.Clone()
	return before, before.Apply(t.Record.Diff.Reverse())
}

// remember adds a memory, by default a long one of the player's.
func (t *turn) remember(m memory.Memory) {
	if m.Entity == "" {
		m.Entity = t.player().ID
	}
	if m.Tier == "" {
		m.Tier = memory.Long
	}
	if m.Turn, m.Text = t.Number, strings.TrimSpace(m.Text); m.Text != "" {
		t.Result.Memories = append(t.Result.Memories, m)
	}
}

// rememberDeed keeps the action as typed, with how it failed: a claim must not be remembered as a fact.
func (t *turn) rememberDeed(before world.State, moved []string) {
	typed := strings.TrimSpace(t.Record.Input)
	if typed == "" || strings.HasPrefix(typed, "/") {
		return
	}
	deed := memory.Memory{Text: t.deed(), Importance: memory.Exploration, Witnesses: t.hearers(before), Moved: moved}
	for _, fact := range t.draft.Facts {
		if fact.Setback && fact.Weight != action.Combat {
			deed.Text += " (" + fact.Seen + ")"
		}
	}
	switch {
	case promises(typed):
		deed.Importance = memory.Interaction
	case t.Outcome.Addressed != "" || intent.Speaks(typed):
		deed.Importance = memory.Talk
	}
	t.remember(deed)
}

func (t *turn) deed() string { return t.player().Name + ": " + strings.TrimSpace(t.Record.Input) }

// covert matches an action that bystanders do not perceive.
var covert = regexp.MustCompile(`(?i)\b(whisper\w*|secretly|privately|in (secret|private)|to myself|in \w+(['’]s)? ear|under my breath|unseen|unnoticed)\b|` +
	`шеп[чнт]|ш[её]потом|тайком|втайне|незаметно|про себя|на ухо|悄悄|偷偷|耳语|低声|心想|暗自`)

// hearers returns who perceived the player's action: whoever was addressed, and unless it was private, the bystanders.
// An action that spans two places is known whole only to those who came along.
func (t *turn) hearers(before world.State) []string {
	addressed := t.Outcome.Addressed
	if covert.MatchString(t.Record.Input) {
		return slices.DeleteFunc([]string{addressed}, func(id string) bool { return id == "" })
	}
	here := t.draft.State.Here().ID
	return slices.DeleteFunc(t.witnesses(before, here, []string{addressed}), func(id string) bool {
		was := before[id]
		return t.Outcome.Arrived && id != addressed && (was == nil || was.Location == here)
	})
}

// witnesses returns the characters who saw what happened in a place. One who came in during the turn saw only what involved it.
func (t *turn) witnesses(before world.State, place string, involved []string) []string {
	var ids []string
	for _, e := range t.draft.State.OfKind(world.Character) {
		was := before[e.ID]
		if was == nil {
			was = &world.Entity{}
		}
		travelled := was.Location == before.Player().Location && e.Has(world.Companion) && was.Has(world.Companion)
		takesPart := e.Location == place && (slices.Contains(involved, e.ID) || e.ID == t.Outcome.Addressed)
		if !e.Has(world.Hidden) && (takesPart || (was.Location == place || travelled) && t.draft.CanAct(e)) {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

func (t *turn) rememberFacts(before world.State, moved []string) {
	state := t.draft.State
	// A round of a fight is one memory, and not a dozen.
	round := memory.Memory{Importance: memory.Combat}
	for _, fact := range t.draft.Facts {
		m := memory.Memory{Text: fact.Seen, Importance: importance[fact.Weight], Witnesses: t.witnesses(before, fact.Place, fact.About)}
		for _, id := range fact.About {
			e := state[id]
			switch {
			case e == nil || e.Kind == world.Player || e.Kind == world.Location || e.Kind == world.Clue:
			case slices.Contains(moved, id) && !fact.Setback:
				m.About, m.Moved = append(m.About, id), append(m.Moved, id)
			case slices.Contains(m.Witnesses, id) || !e.IsPerson() && (state.PlaceOf(e) == fact.Place || t.draft.InReach(e)):
				m.About = append(m.About, id)
			}
		}
		if fact.Clue {
			// What a clue says is the player's alone. Witnesses know only that it was found.
			t.remember(memory.Memory{Text: fact.Told, Importance: m.Importance})
		}
		switch {
		case fact.Weight == action.Combat:
			round.Text += " " + m.Text
			round.About, round.Witnesses = union(round.About, m.About), union(round.Witnesses, m.Witnesses)
		case !fact.Result && (!fact.Setback || len(m.About) > 0):
			t.remember(m)
		}
	}
	t.remember(round)
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// noteObjects has the model note what only the prose says of the people and things that it names.
func (t *turn) noteObjects(ctx context.Context, before world.State) error {
	// Prose that is only the facts says nothing that has not been remembered.
	if !t.stages[StageMemory].On || t.Number == 0 || t.Record.Narration == t.plainly() {
		return nil
	}
	// The prose tells the player's whole turn, and a character's note on it comes back in that character's plans.
	// So no note is made for one who did not perceive all of it.
	hearers := t.hearers(before)
	people := slices.DeleteFunc(t.people(), func(e *world.Entity) bool {
		return !slices.Contains(hearers, e.ID) ||
			slices.ContainsFunc(t.draft.Facts, func(f action.Fact) bool { return f.Clue && !slices.Contains(f.About, e.ID) })
	})
	things := t.noteworthy()
	subjects := intent.Mentions(t.Record.Narration, slices.Concat(people, things))
	prefix := t.witnessed().With(t.Record.Narration)
	tasks := make([]agent.Task, min(len(subjects), maxPeople))
	for i := range tasks {
		e := subjects[i]
		tasks[i] = t.sentence(StageMemory, prefix, "memory", prompt.Data{"Name": prompt.Line(e.Name), "Remember": t.worthNoting(e, before)})
		tasks[i].Entity, tasks[i].Accept = e.ID, t.acceptSentence
		tasks[i].Request.Prefill = prompt.Line(e.Name)
	}
	answers, err := t.agent.AskAll(ctx, tasks)
	for i, answer := range answers {
		if id := subjects[i].ID; answer.OK {
			t.remember(memory.Memory{
				Entity: id, Tier: memory.Object, About: []string{id},
				Text: prompt.OneSentence(tasks[i].Request.Prefill + answer.Text), Importance: memory.Talk,
			})
		}
	}
	return err
}

// noteworthy returns the things, the place and the scenarios of this scene whose author has said what to remember of them.
func (t *turn) noteworthy() []*world.Entity {
	scene := t.draft.State.Scene()
	scenarios := t.draft.State.Where(func(e *world.Entity) bool {
		return e.Kind == world.Scenario && slices.Contains(t.Outcome.Focus, e.ID)
	})
	all := slices.Concat(scene.Things, t.draft.State.In(t.player()), []*world.Entity{scene.Place}, scenarios)
	return slices.DeleteFunc(all, func(e *world.Entity) bool { return e.Remember == "" })
}

// worthNoting is what the author wants remembered of an entity. No note is made of the player, the style,
// this turn's event or the emotion that it shows, so what their authors want is added to it.
func (t *turn) worthNoting(e *world.Entity, before world.State) string {
	const noteBudget = 40
	current := t.draft.State.Where(func(other *world.Entity) bool {
		if other.Kind == world.Emotion {
			return other.Name == t.Record.Emotions[e.ID]
		}
		return other.Kind == world.Event && other.Has(world.Visited) && before[other.ID] != nil && !before[other.ID].Has(world.Visited)
	})
	var notes []string
	for _, source := range append([]*world.Entity{e, t.player(), t.draft.State.Style()}, current...) {
		if source != nil && source.Remember != "" {
			notes = append(notes, t.clip(source.Remember, noteBudget))
		}
	}
	return strings.Join(notes, " ")
}
