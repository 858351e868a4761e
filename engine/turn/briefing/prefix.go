package briefing

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"talekeep/engine/memory"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/reader"
	"talekeep/engine/rules"
	"talekeep/engine/story"
	"talekeep/engine/trace"
	"talekeep/engine/world"
)

// Budgets of the parts of a prompt, in tokens.
const (
	// DescriptionBudget holds the description of one entity.
	DescriptionBudget = 120
	// SettingBudget holds each of the premise, the style and the player's description.
	SettingBudget = 160
	// turnBudget is the room kept after the history for a scene, a task and an answer.
	turnBudget = 1500
	// MaxListed is the most names in one list, and MaxPeople the most characters in one scene.
	MaxListed = 12
	MaxPeople = 6
)

// Prompts builds the prefixes of a turn's calls.
type Prompts struct {
	*Moment
	recall *Recall
	// Recalled says why the scene holds the older memories that it does.
	Recalled []trace.Inclusion
	// LoreLeftOut names the lorebook entries that fired and found no room.
	LoreLeftOut []string
}

// NewPrompts returns the Prompts of a turn. Only a scene needs recall.
func NewPrompts(moment *Moment, recall *Recall) *Prompts {
	return &Prompts{Moment: moment, recall: recall}
}

// HistoryRoom returns the tokens of history that the prompts hold at most. Up to that, Fit drops nothing.
func (p *Prompts) HistoryRoom() int {
	// A larger context is left unused, because every token of history slows each token written.
	const longestPrompt, leastRoom, typed = 3500, 300, 100
	window := min(p.Calls.Model.Info().Context, p.Calls.Narrator.Info().Context, longestPrompt)
	return max(leastRoom, window-min(turnBudget, window/2)-p.Meter.Tokens(p.Untold().System)-memory.RecapTokens-typed)
}

// Told is the prefix of the Narrator and of the stages that rule: what is fixed, then the story so far.
func (p *Prompts) Told() prompt.Prefix {
	prefix := p.Untold()
	prefix.History = p.soFar()
	return prefix
}

// soFar is the recap, and the turns since.
func (p *Prompts) soFar() (told []prompt.Exchange) {
	if p.Recap != "" {
		told = append(told, prompt.Exchange{User: p.Say("prompt.so_far"), Assistant: p.Recap, Kept: true})
	}
	for _, past := range p.History {
		told = append(told, p.exchange(past))
	}
	return told
}

// Retold is Told with this turn at its end. The next turn starts from the same tokens.
func (p *Prompts) Retold() prompt.Prefix {
	prefix := p.Told()
	this := p.exchange(story.Past{Input: p.Record.Said(), Narration: p.Record.Narration})
	this.Kept = true
	prefix.History = append(prefix.History, this)
	return prefix
}

func (p *Prompts) exchange(past story.Past) prompt.Exchange {
	input := prompt.Line(past.Input)
	if input == "" || reader.IsCommand(input) {
		input = p.Say("prompt.go_on")
	}
	return prompt.Exchange{User: input, Assistant: past.Narration}
}

// Untold is the prefix with no history, for a character, who knows only what it has witnessed.
func (p *Prompts) Untold() prompt.Prefix {
	var description string
	if p.Party {
		description = p.heroes()
	} else {
		description = p.Described(p.Actor.Seen(), SettingBudget)
	}
	system := p.Calls.Render("system", prompt.Data{
		"Title": p.Settings.Title, "Description": description,
		"Premise": p.Clip(p.Settings.Premise, SettingBudget), "Style": p.Clip(p.style(), SettingBudget),
	})
	return prompt.Prefix{System: p.Calls.Overrides.Attach(pipeline.Shared, system)}
}

// Fit drops the oldest history that the context cannot hold. It returns the tokens of the action, and the most that one may have.
func (p *Prompts) Fit(ctx context.Context) (tokens, limit int, err error) {
	window := p.Calls.Window()
	texts := []string{p.Record.Input, p.Untold().System, p.Recap}
	for _, past := range p.History {
		texts = append(texts, past.Input+past.Narration)
	}
	counts, err := p.Calls.Model.Count(ctx, texts)
	if err != nil {
		return 0, 0, err
	}
	const markup = 12
	// The action stands in a prompt up to three times.
	left := window - min(turnBudget, window/2) - p.Calls.Extra() - 3*counts[0] - counts[1] - counts[2]
	kept := 0
	for _, count := range slices.Backward(counts[3:]) {
		if count+markup > left {
			break
		}
		left, kept = left-count-markup, kept+1
	}
	p.History, p.spare = p.History[len(p.History)-kept:], max(left, 0)
	return counts[0], window / 8, nil
}

// Entry is one line of a scene.
type Entry struct {
	Name, Description string
	Marks, Memories   []string
}

// EntryOf returns the line that a scene has for something.
func (p *Prompts) EntryOf(e world.Seen) Entry {
	var marks []string
	if e.Role != "" {
		marks = append(marks, p.Clip(e.Role, 16))
	}
	for _, mark := range e.Marks {
		marks = append(marks, rules.TagName(p.Settings.Lang, mark))
	}
	return Entry{Name: prompt.Line(e.Name), Description: p.Described(e, DescriptionBudget), Marks: marks}
}

// Listed returns as many of the names as a prompt lists, each on one line.
func Listed(names []string) []string {
	names = names[:min(len(names), MaxListed)]
	for i, name := range names {
		names[i] = prompt.Line(name)
	}
	return names
}

// inSight lists things, and marks those that are shut, which a Narrator would otherwise look into.
func (p *Prompts) inSight(things []world.Seen) (names []string) {
	for _, thing := range things {
		if thing.Closed {
			thing.Name += " (" + p.Say("prompt.shut") + ")"
		}
		names = append(names, thing.Name)
	}
	return Listed(names)
}

// Staged is Told, then the scene as it now stands. The part of it that the action has not chosen
// is a block of its own, which may have been evaluated while the player typed.
func (p *Prompts) Staged(ctx context.Context) (prompt.Prefix, error) {
	var focus []world.Seen
	view := p.View()
	for _, id := range p.Outcome.Focus {
		if e, seen := view.Find(id); seen && slices.Contains([]world.Kind{world.Item, world.Object, world.Scenario}, e.Kind) {
			focus = append(focus, e)
		}
	}
	recalled, included, err := p.recall.For(ctx, p.Actor)
	if err != nil {
		return prompt.Prefix{}, err
	}
	p.Recalled = included
	whole, steady := p.describe(focus, p.Outcome.Lore, recalled), p.Steady()
	// A player's own template may put the parts in another order.
	if rest, ok := strings.CutPrefix(whole, steady+"\n"); ok {
		return p.Told().With(steady).With(rest), nil
	}
	return p.Told().With(whole), nil
}

// Steady is the scene without what an action brings into it.
func (p *Prompts) Steady() string { return p.describe(nil, nil, nil) }

// describe renders the scene. Each object brings its memories, and only while it is here.
func (p *Prompts) describe(focus []world.Seen, lore, recalled []string) string {
	scene, people := p.View(), p.Present()
	// The system text describes the heroes, and the scene is the same whichever of them it is told from.
	var heroes []string
	if p.Party {
		people = slices.DeleteFunc(people, func(e world.Seen) bool { return e.Kind == world.Player })
		heroes, scene.Carried = Listed(world.Names(p.Draft.State.PlayersIn(scene.Place.ID))), nil
	}
	var entries []Entry
	history := p.Calls.Shown(pipeline.Narration, prompt.Prefix{History: p.soFar()}).History
	for _, e := range slices.Concat([]world.Seen{scene.Place}, people, focus) {
		shown := p.EntryOf(e)
		shown.Memories = p.recall.ObjectMemories(e.ID, history...)
		entries = append(entries, shown)
	}
	// Only the part of the day: the minute would change the scene every turn, and spoil what has been evaluated of it.
	hour := ""
	if scene.Time != nil {
		hour = scene.Time.Part().In(p.Settings.Lang)
	}
	return p.Calls.Render("stage", prompt.Data{
		"Time": hour, "Fresh": p.Outcome.Arrived && p.Here().Has(world.Improvised) && scene.Place.Description == "",
		"Place": entries[0], "People": entries[1 : 1+len(people)], "Focus": entries[1+len(people):],
		"Things": p.inSight(scene.Things), "Ways": p.inSight(scene.Ways), "Carried": p.inSight(scene.Carried),
		"Lore": lore, "Recalled": recalled, "Heroes": heroes,
	})
}

// Witnessed is what anyone in the place has just seen, with nobody's memories. Only a confidant perceives a private action, or one that began elsewhere.
func (p *Prompts) Witnessed(confidant bool) string {
	var people []Entry
	for _, e := range p.Present() {
		people = append(people, Entry{Name: prompt.Line(e.Name), Marks: p.EntryOf(e).Marks})
	}
	var seen []string
	here := p.View().Place
	for _, fact := range p.Facts() {
		if fact.Place == here.ID {
			seen = append(seen, prompt.Line(fact.In(p.Settings.Lang)))
		}
	}
	attempt := p.Record.Attempt
	if (p.Outcome.Arrived || p.Outcome.Private) && !confidant {
		attempt = ""
	}
	return p.Calls.Render("witnessed", prompt.Data{
		"Place": prompt.Line(here.Name), "People": people,
		"Attempt": attempt, "Named": len(p.Record.Acts) > 1, "Seen": seen, "Event": p.Outcome.Event,
	})
}

// style is the Narrator's tone: that of the style that is on, or else the one that the world came with.
func (p *Prompts) style() string {
	if style := p.Draft.State.Style(); style != nil {
		return cmp.Or(p.Described(style.Seen(), SettingBudget), style.Name)
	}
	return p.Settings.Style
}
