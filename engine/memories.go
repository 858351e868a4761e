package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"talekeep/engine/memory"
	"talekeep/engine/prompt"
	"talekeep/engine/store"
	"talekeep/engine/turn"
	"talekeep/engine/world"
)

// Memory is one remembered thing. Entity and Name say whose it is; its witnesses share it.
type Memory struct {
	ID         int64  `json:"id"`
	Turn       int    `json:"turn"`
	Entity     string `json:"entity"`
	Name       string `json:"name"`
	Tier       string `json:"tier"`
	Text       string `json:"text"`
	Importance int    `json:"importance"`
	Pinned     bool   `json:"pinned"`
}

// Relation says that one person knows, owes, fears or trusts another, by their names.
type Relation struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Kind  string `json:"kind"`
	Since int    `json:"since"`
}

const (
	defaultMemories = 100
	maxMemoryRunes  = 20_000
)

func anyMemory(*memory.Memory) bool { return true }

// Memories returns up to limit of every character's memories: the newest, or with a query the best.
func (g *Game) Memories(ctx context.Context, query string, limit int) ([]Memory, error) {
	if limit < 1 {
		limit = defaultMemories
	}
	s, err := g.snapshot()
	if err != nil {
		return nil, err
	}
	return g.listMemories(ctx, s.state, query, limit, anyMemory)
}

func (g *Game) listMemories(ctx context.Context, state world.State, query string, limit int, admit memory.Filter) ([]Memory, error) {
	g.awaitNotes()
	var found []memory.Memory
	if strings.TrimSpace(query) == "" {
		if err := g.remembered.Sync(g.db, ""); err != nil {
			return nil, err
		}
		found = g.remembered.Latest(limit, admit)
		slices.Reverse(found)
	} else {
		if _, err := g.syncMemories(ctx); err != nil {
			return nil, err
		}
		for _, hit := range g.remembered.Search(memory.Query{Text: query, Vector: g.embedQuery(ctx, query), Admit: admit}, limit) {
			found = append(found, hit.Memory)
		}
	}
	listed := make([]Memory, len(found))
	for i, m := range found {
		listed[i] = memoryOf(state, m)
	}
	return listed, ctx.Err()
}

func memoryOf(state world.State, m memory.Memory) Memory {
	return Memory{m.ID, m.Turn, m.Entity, rememberer(state, m.Entity), string(m.Tier), m.Text, m.Importance, m.Pinned}
}

func rememberer(state world.State, id string) string {
	if e := state[id]; e != nil {
		return e.Name
	}
	return id
}

// EditMemory rewrites a memory, and pins or unpins it, for everyone who has it.
func (g *Game) EditMemory(id int64, text string, pinned bool) error {
	switch text = strings.TrimSpace(text); {
	case text == "":
		return fail(ErrInvalid, "a memory cannot be empty; delete it instead")
	case !utf8.ValidString(text):
		return fail(ErrInvalid, "that memory is not UTF-8 text")
	case utf8.RuneCountInString(text) > maxMemoryRunes:
		return fail(ErrInvalid, "a memory may hold %d characters at most", maxMemoryRunes)
	}
	return g.changeMemory(id, func() error { return g.db.EditMemory(id, text, pinned) })
}

// DeleteMemory takes a memory from everyone who has it, and what it said out of all that a prompt holds of its turn. The transcript stays.
func (g *Game) DeleteMemory(id int64) error {
	return g.changeMemory(id, func() error { return g.db.DeleteMemory(id) })
}

// RestoreMemory brings back a deleted memory.
func (g *Game) RestoreMemory(id int64) error {
	return g.changeMemory(id, func() error { return g.db.RestoreMemory(id) })
}

// Forgotten lists the deleted memories, newest first.
func (g *Game) Forgotten() ([]Memory, error) {
	s, err := g.snapshot()
	if err != nil {
		return nil, err
	}
	corrections, err := g.db.Corrections()
	listed := []Memory{}
	for _, c := range slices.Backward(corrections) {
		if c.Forgotten {
			listed = append(listed, memoryOf(s.state, c.Memory))
		}
	}
	return listed, err
}

func (g *Game) changeMemory(id int64, change func() error) error {
	g.writing.Lock()
	defer g.writing.Unlock()
	if _, err := g.writable(); err != nil {
		return err
	}
	// A recap that is being written has read the memory as it was.
	g.awaitNotes()
	g.stopBackground()
	defer g.prepareAgain()
	err := change()
	if errors.Is(err, store.ErrNoMemory) {
		return fail(ErrNotFound, "there is no memory %d", id)
	}
	return err
}

func (g *Game) warnOfPins(crowded int) {
	if crowded > 0 {
		g.notifyOnce(fmt.Sprint("pins ", crowded), fmt.Sprintf(
			"the model's context has no room for %d of the pinned memories: unpin or shorten some, or give the model a larger context", crowded))
	}
}

// Relations returns the relations that stand, oldest first.
func (g *Game) Relations() ([]Relation, error) {
	g.awaitNotes()
	s, err := g.snapshot()
	if err != nil {
		return nil, err
	}
	edges, err := g.db.Relations(math.MaxInt32)
	relations := []Relation{}
	for _, edge := range edges {
		r := Relation{rememberer(s.state, edge.From), rememberer(s.state, edge.To), string(edge.Kind), edge.Since}
		// Several debts between two people are one line, since the first.
		if !slices.ContainsFunc(relations, func(old Relation) bool { return old.From == r.From && old.To == r.To && old.Kind == r.Kind }) {
			relations = append(relations, r)
		}
	}
	return relations, err
}

// memoryReply answers /memory with what the player's character remembers: the latest, or the best for some words.
func (g *Game) memoryReply(ctx context.Context, query string) (Reply, error) {
	const latest, best, lineTokens = 20, 8, 70
	s, err := g.snapshot()
	if err != nil {
		return Reply{}, err
	}
	player, limit := memory.Viewer{ID: s.state.Player().ID, Player: true}, latest
	if query != "" {
		limit = best
	}
	listed, err := g.listMemories(ctx, s.state, query, limit, func(m *memory.Memory) bool {
		if e := s.state[m.Entity]; m.Tier == memory.Object {
			return e != nil && !e.Has(world.Hidden)
		}
		return player.Knows(m)
	})
	if query == "" {
		slices.Reverse(listed)
	}
	var lines []string
	for _, m := range listed {
		lines = append(lines, fmt.Sprintf("%4d  %s", m.Turn, prompt.Clip(prompt.Line(m.Text), lineTokens)))
	}
	relations, relationsErr := g.Relations()
	for _, r := range relations {
		if query == "" && r.Kind != string(memory.Knows) {
			lines = append(lines, prompt.Line(fmt.Sprintf("%s %s %s, since turn %d.", r.From, r.Kind, r.To, r.Since)))
		}
	}
	text := cmp.Or(strings.Join(lines, "\n"), "Nothing comes to mind.")
	return Reply{Text: text, Data: map[string]any{"memories": listed, "relations": relations}}, cmp.Or(err, relationsErr)
}

// searchMemory searches every character's memories by relevance alone. It first indexes those
// that are not yet, because a command that ends at once has no background to leave that to.
func (g *Game) searchMemory(ctx context.Context, query string, top int) ([]Hit, error) {
	hits := []Hit{}
	g.awaitNotes()
	s, err := g.snapshot()
	if err != nil || strings.TrimSpace(query) == "" || top < 1 {
		return hits, err
	}
	if err := g.embedMemories(ctx); err != nil {
		return nil, err
	}
	found := g.remembered.Passages(memory.Query{Text: query, Vector: g.embedQuery(ctx, query), Admit: anyMemory}, top)
	found = turn.Items{Index: &g.remembered, State: s.state, Lang: s.settings.Lang, Known: anyMemory}.Update(query, found)
	for _, hit := range found[:min(top, len(found))] {
		heading := cmp.Or(hit.Speaker, rememberer(s.state, hit.Entity))
		if hit.Source == "" {
			heading = fmt.Sprintf("%s, turn %d", heading, hit.Turn)
		}
		hits = append(hits, Hit{Source: cmp.Or(hit.Source, "memory"), Heading: heading, Score: hit.Score, Text: hit.Text})
	}
	return hits, ctx.Err()
}
