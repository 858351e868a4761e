// Package memory owns what is remembered of a game and who knows it: the search
// over it, the scores of recall, relations, the recap, and when to reflect. It does no I/O.
package memory

import (
	"slices"
	"strings"

	"talekeep/retrieval/terms"
)

// Tier says how a memory reaches a prompt.
type Tier string

// The tiers that are stored. The short tier is the last turns themselves.
const (
	// Object memories say what happened to an entity, and are given only while it is in the scene.
	Object Tier = "object"
	// Long memories are events that a character witnessed, and are given by recall.
	Long Tier = "long"
	// Reflection memories are insights drawn from many others, and are given first.
	Reflection Tier = "reflection"
)

// Importance of a memory, out of Insight.
const (
	Observation = 1
	Exploration = 2
	Talk        = 3
	Interaction = 4
	Combat      = 8
	Insight     = 10
)

// Memory is one remembered thing, stored once however many know it. It carries
// its turn, so that undo takes it back.
type Memory struct {
	ID   int64
	Turn int
	// Entity is whose memory it is, and Witnesses are the others who know it.
	Entity    string
	Witnesses []string
	// About lists the entities that bring it into a scene, and Moved the items that it saw change hands.
	About, Moved []string
	Tier         Tier
	Text         string
	Importance   int
	// Pinned memories are recalled whatever the turn is about.
	Pinned bool
	// Source names the import that it came from. Such a memory lies before every turn, and undo leaves it.
	Source string
	// Speaker is set on a message of a chat, whose Text starts with that name.
	Speaker string
}

// Viewer is someone who recalls.
type Viewer struct {
	ID, Name string
	Player   bool
}

// Named stands among Witnesses for whoever has that name, as a chat may be imported before its character's card.
func Named(name string) string { return "name:" + strings.ToLower(name) }

// Knows reports whether the viewer saw or was told what m holds. The events of an
// imported past are known to the player's character, whoever that has become.
func (v Viewer) Knows(m *Memory) bool {
	if m.Entity == v.ID || slices.Contains(m.Witnesses, v.ID) {
		return true
	}
	return m.Source != "" && (v.Player || slices.Contains(m.Witnesses, Named(v.Name)))
}

// Keeps reports whether a memory, once pinned, is the viewer's. The player saw all that happened to objects.
func (v Viewer) Keeps(m *Memory) bool { return v.Knows(m) || v.Player && m.Tier == Object }

// Before reports whether m was there to be recalled when a turn began.
func (m *Memory) Before(turn int) bool { return m.Turn < turn || m.Source != "" }

// Terms returns the words that m is found by.
func (m *Memory) Terms() []string { return terms.Content(strings.TrimPrefix(m.Text, m.Speaker+": ")) }
