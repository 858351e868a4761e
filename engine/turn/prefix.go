package turn

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

// Budgets of the parts of a prompt, in tokens.
const (
	descriptionBudget = 120
	// settingBudget holds each of the premise, the style and the player's description.
	settingBudget = 160
	// turnBudget is the room kept after the history for a scene, a task and an answer.
	turnBudget = 1500
	maxListed  = 12
	maxPeople  = 6
)

// told is the prefix of the Narrator and of the stages that rule: what is fixed, then the story so far.
func (t *turn) told() prompt.Prefix {
	prefix := t.untold()
	if t.Recap != "" {
		prefix.History = append(prefix.History, prompt.Exchange{User: t.say("What has happened so far?"), Assistant: t.Recap})
	}
	for _, past := range t.History {
		prefix.History = append(prefix.History, t.exchange(past))
	}
	return prefix
}

// retold is told with this turn at its end. The next turn starts from the same tokens.
func (t *turn) retold() prompt.Prefix {
	prefix := t.told()
	prefix.History = append(prefix.History, t.exchange(Past{t.Record.Input, t.Record.Narration}))
	return prefix
}

func (t *turn) exchange(past Past) prompt.Exchange {
	input := prompt.Line(past.Input)
	if input == "" || strings.HasPrefix(input, "/") {
		input = t.say("Go on.")
	}
	return prompt.Exchange{User: input, Assistant: past.Narration}
}

// untold is the prefix with no history, for a character, who knows only what it has witnessed.
func (t *turn) untold() prompt.Prefix {
	system := t.render("system", prompt.Data{
		"Title": t.Settings.Title, "Description": t.described(t.player(), settingBudget),
		"Premise": t.clip(t.Settings.Premise, settingBudget), "Style": t.clip(t.style(), settingBudget),
	})
	return prompt.Prefix{System: t.Pipeline.Overrides.Attach(Shared, system)}
}

// language is the world's language as its own prompts name it.
func (t *turn) language() string {
	return cmp.Or(map[string]string{"ru": "по-русски", "zh": "中文"}[t.Settings.Lang], "English")
}

// clip returns a text as one line within a budget of the model's tokens.
func (t *turn) clip(text string, tokens int) string { return t.Meter.Clip(prompt.Line(text), tokens) }

// fit refuses an action that the context cannot hold, and drops the oldest history that it cannot.
func (t *turn) fit(ctx context.Context) error {
	window := t.window()
	texts := []string{t.Record.Input, t.untold().System, t.Recap}
	for _, past := range t.History {
		texts = append(texts, past.Input+past.Narration)
	}
	counts, err := t.Model.Count(ctx, texts)
	if err != nil {
		return err
	}
	// The action stands in a prompt up to three times.
	if limit := window / 8; t.input.Text != "" && counts[0] > limit {
		return Illegal{fmt.Errorf("that action is too long for the model's context: %d tokens, and the limit is %d", counts[0], limit)}
	}
	const markup = 12
	left := window - min(turnBudget, window/2) - t.growth() - 3*counts[0] - counts[1] - counts[2]
	kept := 0
	for _, count := range slices.Backward(counts[3:]) {
		if count+markup > left {
			break
		}
		left, kept = left-count-markup, kept+1
	}
	t.History, t.spare = t.History[len(t.History)-kept:], max(left, 0)
	return nil
}

// entry is one line of a scene.
type entry struct {
	Name, Description string
	Marks, Memories   []string
}

// entryOf gives the public parts of an entity: never its personality, goal or secret.
func (t *turn) entryOf(e *world.Entity) entry {
	marks := action.VisibleTags(e)
	if role := e.Props[world.PropRole]; role != "" {
		marks = slices.Insert(marks, 0, t.clip(role, 16))
	}
	return entry{Name: prompt.Line(e.Name), Description: t.described(e, descriptionBudget), Marks: marks}
}

func listed(entities []*world.Entity) []string {
	names := world.Names(entities[:min(len(entities), maxListed)])
	for i, name := range names {
		names[i] = prompt.Line(name)
	}
	return names
}

// inSight lists things, and marks those that are shut, which a Narrator would otherwise look into.
func (t *turn) inSight(things []*world.Entity) []string {
	names := listed(things)
	for i := range names {
		if things[i].Has(world.Closed) {
			names[i] += " (" + t.say("shut") + ")"
		}
	}
	return names
}

// people returns the characters present, those in focus first, up to as many as a prompt can hold.
func (t *turn) people() []*world.Entity {
	people := t.draft.State.Scene().People
	if len(people) > maxPeople {
		slices.SortStableFunc(people, func(a, b *world.Entity) int {
			return slices.Index(t.Outcome.Focus, b.ID) - slices.Index(t.Outcome.Focus, a.ID)
		})
	}
	return people[:min(len(people), maxPeople)]
}

// staged is told, then the scene as it now stands. The part of it that the action has not chosen
// is a block of its own, which may have been evaluated while the player typed.
func (t *turn) staged(ctx context.Context) (prompt.Prefix, error) {
	state := t.draft.State
	var focus []*world.Entity
	for _, id := range t.Outcome.Focus {
		if e := state[id]; e != nil && !e.Off && !e.IsPerson() && e.Kind != world.Location && (e.Kind == world.Scenario || t.draft.InReach(e)) {
			focus = append(focus, e)
		}
	}
	recalled, included, err := t.recall(ctx, t.player())
	if err != nil {
		return prompt.Prefix{}, err
	}
	t.recalled = included
	whole, steady := t.describe(focus, t.Outcome.Lore, recalled), t.steady()
	// A player's own template may put the parts in another order.
	if rest, ok := strings.CutPrefix(whole, steady+"\n"); ok {
		return t.told().With(steady).With(rest), nil
	}
	return t.told().With(whole), nil
}

// steady is the scene without what an action brings into it.
func (t *turn) steady() string { return t.describe(nil, nil, nil) }

// describe renders the scene. Each object brings its memories, and only while it is here.
func (t *turn) describe(focus []*world.Entity, lore, recalled []string) string {
	state, people := t.draft.State, t.people()
	scene := state.Scene()
	var entries []entry
	for _, e := range slices.Concat([]*world.Entity{scene.Place}, people, focus) {
		shown := t.entryOf(e)
		shown.Memories = t.objectMemories(e)
		entries = append(entries, shown)
	}
	return t.render("stage", prompt.Data{
		"Place": entries[0], "People": entries[1 : 1+len(people)], "Focus": entries[1+len(people):],
		"Things": t.inSight(scene.Things), "Ways": listed(scene.Ways), "Carried": listed(state.In(t.player())),
		"Lore": lore, "Recalled": recalled,
	})
}

// witnessed is what anyone in the place has just seen, with no history and nobody's memories.
func (t *turn) witnessed() prompt.Prefix {
	var people []entry
	for _, e := range t.people() {
		people = append(people, entry{Name: prompt.Line(e.Name), Marks: t.entryOf(e).Marks})
	}
	var seen []string
	here := t.draft.State.Here()
	for _, fact := range t.draft.Facts {
		if fact.Place == here.ID {
			seen = append(seen, prompt.Line(fact.Seen))
		}
	}
	attempt := t.Record.Attempt
	if t.Outcome.Arrived {
		attempt = ""
	}
	return t.untold().With(t.render("witnessed", prompt.Data{
		"Place": prompt.Line(here.Name), "People": people,
		"Attempt": attempt, "Seen": seen, "Event": t.Outcome.Event,
	}))
}

func (t *turn) focus(entities ...*world.Entity) {
	for _, e := range entities {
		if !slices.Contains(t.Outcome.Focus, e.ID) && len(t.Outcome.Focus) < maxPeople {
			t.Outcome.Focus = append(t.Outcome.Focus, e.ID)
		}
	}
}
