// Package memory owns what is remembered of a game, and how it is recalled.
package memory

// Tier says how a memory reaches a prompt.
type Tier string

// The tiers that are stored. The short tier is the last turns themselves.
const (
	// Object memories say what happened to an entity, and are given while it is in the scene.
	Object Tier = "object"
	// Long memories are events that one character witnessed, and are given by recall.
	Long Tier = "long"
)

// Importance of an event, out of 10.
const (
	Observation = 1
	Exploration = 2
	Talk        = 3
	Interaction = 4
	Combat      = 8
)

// Memory is one remembered thing. It carries its turn, so that undo takes it back.
type Memory struct {
	ID         int64
	Turn       int
	Entity     string
	Tier       Tier
	Text       string
	Importance int
}
