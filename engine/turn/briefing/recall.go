package briefing

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"talekeep/engine/memory"
	"talekeep/engine/prompt"
	"talekeep/engine/reader"
	"talekeep/engine/story"
	"talekeep/engine/trace"
	"talekeep/engine/world"
	"talekeep/retrieval/terms"
)

// Budgets of what is recalled into one prompt, in tokens.
const (
	playerRecallBudget    = 150
	characterRecallBudget = 100
	memoryBudget          = 60
	recallCount           = 5
)

// Memories is what a world remembered when a turn began. The zero value remembers nothing.
type Memories struct {
	index     *memory.Index
	relations []memory.Relation
	embed     func(context.Context, string) []float32
	// A turn renders its scene several times, and each must give the same text or the prefix breaks.
	vectors  map[string][]float32
	recalled map[string]*recollection
}

// NewMemories returns the memories for one turn. embed returns nil when only words can be matched.
func NewMemories(index *memory.Index, relations []memory.Relation, embed func(context.Context, string) []float32) Memories {
	return Memories{index, relations, embed, map[string][]float32{}, map[string]*recollection{}}
}

// Recall finds what someone remembers that bears on a turn.
type Recall struct {
	*Moment
	memories Memories
	// Crowded counts the pinned memories that a prompt had no room for.
	Crowded int
}

// NewRecall returns the Recall of a turn.
func NewRecall(moment *Moment, memories Memories) *Recall {
	return &Recall{Moment: moment, memories: memories}
}

// Since returns what a viewer has come to remember after a turn.
func (m Memories) Since(turn int, viewer *world.Entity) []memory.Memory {
	return m.index.Since(turn, viewerOf(viewer))
}

// Relations returns a copy of those that held when the turn began.
func (m Memories) Relations() []memory.Relation { return slices.Clone(m.relations) }

func (m Memories) query(ctx context.Context, text string, admit memory.Filter) memory.Query {
	if _, done := m.vectors[text]; !done && len(m.index.Latest(1, admit)) > 0 {
		m.vectors[text] = m.embed(ctx, text)
	}
	return memory.Query{Text: text, Vector: m.vectors[text], Admit: admit}
}

// recollection is the lines that one prompt is given, and why.
type recollection struct {
	lines    []string
	included []trace.Inclusion
	// left is the budget that remains.
	left  int
	meter *prompt.Meter
}

func (r *recollection) add(kind, text, why string) {
	if tokens := r.meter.Tokens(text); tokens <= r.left && !slices.Contains(r.lines, text) {
		r.left -= tokens
		r.lines, r.included = append(r.lines, text), append(r.included, trace.Inclusion{Kind: kind, Name: text, Why: why})
	}
}

// addMemory adds as much of a memory as there is room for, from the part that the cue points to.
func (r *recollection) addMemory(m memory.Memory, cue, why string) {
	const shortest = 20
	kind, when := labelsOf(m)
	// The first may be longer, as it is the likeliest to be what the player means.
	room := max(memoryBudget, r.left*2/3)
	r.add(kind, r.excerpt(m, cue, max(shortest, min(room, r.left))), when+": "+why)
}

// labelsOf says for the trace what a memory is, and where it comes from.
func labelsOf(m memory.Memory) (kind, when string) {
	if kind = "memory"; m.Tier == memory.Reflection {
		kind = string(m.Tier)
	}
	return kind, cmp.Or(m.Source, fmt.Sprintf("turn %d", m.Turn))
}

// excerpt returns a memory as one line within a budget, starting at the sentence that shares most with the cue.
func (r *recollection) excerpt(m memory.Memory, cue string, tokens int) string {
	text := prompt.Line(m.Text)
	if m.Importance == memory.Observation {
		// A small model copies old prose that it is shown at length.
		tokens = min(tokens, memoryBudget)
	}
	if r.meter.Tokens(text) <= tokens {
		return text
	}
	sentences := prompt.Sentences(text)
	best, most := 0, 0
	for i, sentence := range sentences {
		if shared := terms.Overlap(cue, sentence); shared > most {
			best, most = i, shared
		}
	}
	text = strings.Join(sentences[best:], "")
	if best > 0 && m.Speaker != "" {
		text = prompt.Line(m.Speaker) + ": " + text
	}
	return r.meter.Clip(text, tokens-1)
}

func viewerOf(e *world.Entity) memory.Viewer {
	return memory.Viewer{ID: e.ID, Name: e.Name, Player: e.Kind == world.Player}
}

// ObjectMemories returns what last happened to an object, less what a prompt's history says in the same words.
func (rc *Recall) ObjectMemories(id string, history ...prompt.Exchange) []string {
	var texts []string
	for _, m := range rc.latestAbout(id) {
		if !slices.ContainsFunc(history, func(past prompt.Exchange) bool { return strings.Contains(past.Assistant, m.Text) }) {
			texts = append(texts, rc.Clip(m.Text, 40))
		}
	}
	return texts
}

func (rc *Recall) latestAbout(id string) []memory.Memory {
	if rc.memories.index == nil {
		return nil
	}
	return rc.memories.index.About(id, rc.Settings.ObjectMemories, func(m *memory.Memory) bool { return m.Before(rc.Number) && rc.common(m) })
}

// known admits what a viewer saw or was told before this turn. The player saw all that happened
// to objects, but recalls it only while they are in the scene.
func (rc *Recall) known(viewer *world.Entity) memory.Filter {
	v, present := viewerOf(viewer), map[string]bool{}
	for _, e := range rc.Draft.State.Where(rc.InReach) {
		present[e.ID] = true
	}
	for _, id := range rc.Outcome.Focus {
		present[id] = present[id] || rc.Draft.State[id] != nil && rc.Draft.State[id].Kind == world.Scenario
	}
	return func(m *memory.Memory) bool {
		if v.Player && !rc.common(m) {
			return false
		} else if m.Tier == memory.Object && v.Player {
			return m.Before(rc.Number) && present[m.Entity]
		}
		return m.Before(rc.Number) && v.Knows(m)
	}
}

// unshown admits what a viewer knows and its prompt does not hold anyway.
func (rc *Recall) unshown(viewer *world.Entity) memory.Filter {
	known, isPlayer, deed := rc.known(viewer), viewer.Kind == world.Player, rc.Deed()
	described := []*world.Entity{viewer}
	if isPlayer {
		described = append(rc.People(), rc.Here())
		for _, id := range rc.Outcome.Focus {
			if e := rc.Draft.State[id]; e != nil {
				described = append(described, e)
			}
		}
	}
	var given []int64
	for _, e := range described {
		for _, m := range rc.latestAbout(e.ID) {
			given = append(given, m.ID)
		}
	}
	first := rc.Number - len(rc.History)
	inHistory := func(m *memory.Memory) bool {
		if m.Source == "" {
			return m.Turn >= first && m.Tier != memory.Reflection
		}
		// A history longer than the game holds the end of an imported past.
		said := strings.TrimPrefix(m.Text, m.Speaker+": ")
		return first < 0 && slices.ContainsFunc(rc.History, func(p story.Past) bool {
			return strings.HasSuffix(p.Input, said) || strings.HasSuffix(p.Narration, said)
		})
	}
	// That the player once did the same thing again tells nothing.
	return func(m *memory.Memory) bool {
		return known(m) && (!isPlayer || !inHistory(m)) && !slices.Contains(given, m.ID) && m.Text != deed
	}
}

// For returns what a viewer remembers that bears on this turn, and why.
func (rc *Recall) For(ctx context.Context, viewer *world.Entity) ([]string, []trace.Inclusion, error) {
	memories := rc.memories
	if memories.index == nil {
		return nil, nil, nil
	}
	key := viewer.ID + "\n" + rc.Here().ID
	r := memories.recalled[key]
	if r == nil {
		r = rc.recollect(ctx, viewer)
		memories.recalled[key] = r
	}
	return slices.Clip(r.lines), slices.Clip(r.included), ctx.Err()
}

func (rc *Recall) recollect(ctx context.Context, viewer *world.Entity) *recollection {
	index, admit, cue := rc.memories.index, rc.unshown(viewer), rc.Record.Input
	if reader.IsCommand(cue) {
		cue = ""
	}
	r, unpinned := rc.pins(viewer), admit
	admit = func(m *memory.Memory) bool { return !m.Pinned && unpinned(m) }
	r.left = characterRecallBudget
	if viewer.Kind == world.Player {
		r.left = playerRecallBudget
	}
	var recalled []memory.Recalled
	if strings.TrimSpace(cue) != "" {
		scene := world.Names(rc.Draft.State.Where(rc.InReach))
		recalled = index.Recall(memory.Cue{Query: rc.memories.query(ctx, cue, admit), Turn: rc.Number, Scene: strings.Join(scene, " ")}, recallCount)
	}
	items := Items{index, rc.Draft.State, rc.Settings.Lang, rc.known(viewer)}
	named := items.Named(cue)
	recalled = slices.DeleteFunc(recalled, func(m memory.Recalled) bool { return items.Outdated(m.Memory, named) })
	// The scene shows what the player carries, so that needs saying only against an older memory.
	told := slices.DeleteFunc(slices.Clone(named), func(item *world.Entity) bool { return item.Location == rc.Actor.ID })
	for _, m := range recalled {
		told = append(told, items.movedSince(m.Memory)...)
		if m.Tier == memory.Reflection {
			r.addMemory(m.Memory, cue, m.Why())
		}
	}
	for _, item := range told {
		if m, known := items.Whereabouts(item); known {
			r.addMemory(m, cue, "the whereabouts of "+item.Name)
		}
	}
	// Relations follow the best memory, so that many of them cannot crowd it out.
	for i, m := range recalled {
		if m.Tier != memory.Reflection {
			r.addMemory(m.Memory, cue, m.Why())
		}
		if i == 0 {
			rc.recallRelations(r, viewer)
		}
	}
	rc.recallRelations(r, viewer)
	if viewer.ID == rc.Outcome.Addressed {
		rc.recallConversation(r, admit)
	}
	// How a named item came to be where it is takes only the room that is left.
	untold := func(m *memory.Memory) bool { return admit(m) && !slices.Contains(r.lines, prompt.Line(m.Text)) }
	for _, item := range named {
		if m, known := items.Trail(item, untold); known {
			r.addMemory(m, "", "the trail of "+item.Name)
		}
	}
	return r
}

// recallConversation gives a character who is spoken to its short tier: having no history, it would not know what was just said.
func (rc *Recall) recallConversation(r *recollection, admit memory.Filter) {
	index := rc.memories.index
	insight := index.Latest(1, func(m *memory.Memory) bool { return m.Tier == memory.Reflection && admit(m) })
	said := index.Latest(2, func(m *memory.Memory) bool {
		return m.Tier == memory.Long && m.Importance >= memory.Talk && len(m.About) == 0 && admit(m)
	})
	for _, m := range slices.Concat(insight, said) {
		r.addMemory(m, "", "among the latest of whoever is spoken to")
	}
}

// Search returns a viewer's memories that answer a query.
func (rc *Recall) Search(ctx context.Context, viewer *world.Entity, query string) ([]string, error) {
	index, admit := rc.memories.index, rc.known(viewer)
	if index == nil || strings.TrimSpace(query) == "" {
		return nil, nil
	}
	r := &recollection{meter: rc.Meter, left: playerRecallBudget}
	found := index.Search(rc.memories.query(ctx, query, admit), recallCount)
	for _, hit := range (Items{index, rc.Draft.State, rc.Settings.Lang, admit}).Update(query, found) {
		r.addMemory(hit.Memory, query, "")
	}
	return r.lines, ctx.Err()
}
