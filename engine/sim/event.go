package sim

import (
	"talekeep/engine/grid"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

// The types of event. The pc_ types also serve villagers and monsters, whom Payload.Side tells apart.
const (
	SceneSetup   = "scene_setup"
	DMCreate     = "dm_create"
	PCDecision   = "pc_decision"
	PCExplore    = "pc_explore"
	PCTalk       = "pc_talk"
	PCInteract   = "pc_interact"
	PCCombat     = "pc_combat"
	PartyDiscuss = "party_discuss"
	PartyDecide  = "party_decide"
	PartyCamp    = "party_camp"
	DMNarrative  = "dm_narrative"
)

// The kinds of action.
const (
	Explore  = "explore"
	Talk     = "talk"
	Interact = "interact"
	Fight    = "fight"
	Wait     = "wait"
)

// The sides, which are also the kinds of a person's piece. A thing's piece has the kind of its entity.
const (
	Hero     = "hero"
	Villager = "villager"
	Monster  = "monster"
)

// Event is one thing that happened in a tick. Events are in the order of their happening.
type Event struct {
	Tick    int     `json:"tick"`
	Type    string  `json:"type"`
	Payload Payload `json:"payload"`
}

// Payload is all that a map needs to play an event, in the order of its fields: walk, speak, roll, take effect.
type Payload struct {
	// Scene is the id of the place where it happened.
	Scene string `json:"scene"`
	Actor string `json:"actor,omitempty"`
	Name  string `json:"name,omitempty"`
	Side  string `json:"side,omitempty"`
	// Action is the kind of action, and Verb what exactly was done, such as "unlock" or "cast".
	Action     string `json:"action,omitempty"`
	Verb       string `json:"verb,omitempty"`
	Target     string `json:"target,omitempty"`
	TargetName string `json:"target_name,omitempty"`
	// Text is the event in plain sentences, or the DM's words.
	Text  string   `json:"text,omitempty"`
	Hints []string `json:"hints,omitempty"`
	// Plain marks the DM's words as written by rules and not by a model.
	Plain bool `json:"plain,omitempty"`

	Thought string `json:"thought,omitempty"`
	// Nudge is what a character that repeats itself was told.
	Nudge string `json:"nudge,omitempty"`
	// Ordered marks a decision that the player made, and Failed one that could not be made, so that the character waits.
	Ordered bool `json:"ordered,omitempty"`
	Failed  bool `json:"failed,omitempty"`

	// Waypoints is the tile that the actor starts on, then every tile that it steps on.
	Waypoints []grid.Point `json:"waypoints,omitempty"`
	Lines     []Line       `json:"lines,omitempty"`
	Rolls     []rules.Roll `json:"rolls,omitempty"`
	Effects   []Effect     `json:"effects,omitempty"`
	// Reflections are the insights that characters drew at the end of the tick.
	Reflections []Line `json:"reflections,omitempty"`

	// Pieces have appeared or changed in more than their place, and Gone have left the board.
	Pieces []Piece  `json:"pieces,omitempty"`
	Gone   []string `json:"gone,omitempty"`
	// Fog is the scene's fog afterwards, if it changed.
	Fog string `json:"fog,omitempty"`
	// Board replaces the whole board, when the party has come to a scene.
	Board *Board `json:"board,omitempty"`

	// Changes is what the event did to the state, secrets included. Applying those of every event replays the world.
	Changes world.Diff `json:"changes,omitempty"`
}

// Line is something said aloud.
type Line struct {
	Speaker string `json:"speaker"`
	Name    string `json:"name"`
	Text    string `json:"text"`
}

// Effect is what a blow, a spell, a trap or a remedy did to someone.
type Effect struct {
	// Kind is hit, miss, healed, shielded, down, stable or dead.
	Kind   string `json:"kind"`
	Target string `json:"target"`
	Amount int    `json:"amount,omitempty"`
	// With names the weapon or spell, and Ranged says that it flew.
	With     string `json:"with,omitempty"`
	Ranged   bool   `json:"ranged,omitempty"`
	Critical bool   `json:"critical,omitempty"`
	// HP is the target's hit points after the whole event.
	HP int `json:"hp"`
}

// Board is what the party knows at one moment. It holds no secret.
type Board struct {
	Scene     string `json:"scene"`
	SceneName string `json:"scene_name"`
	// Clock is the minutes of game time since the opening.
	Clock    int  `json:"clock"`
	Fighting bool `json:"fighting,omitempty"`
	// Fog is the tiles that have been seen, as grid.Fog writes them.
	Fog    string  `json:"fog"`
	Pieces []Piece `json:"pieces"`
	// Goal is what the party is about now.
	Goal  string   `json:"goal,omitempty"`
	Arcs  []Thread `json:"arcs,omitempty"`
	Hooks []Thread `json:"hooks,omitempty"`
	Clues []string `json:"clues,omitempty"`
	// Ending names the ending, once the quest is finished.
	Ending string `json:"ending,omitempty"`
}

// Thread is an arc, or a hook that has been planted.
type Thread struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Step is the present goal of an arc.
	Step string `json:"step,omitempty"`
	Done bool   `json:"done,omitempty"`
}

// Piece is someone or something on the board.
type Piece struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Kind string `json:"kind"`
	// Look holds the words to draw it by: its role and race, or its type.
	Look string `json:"look,omitempty"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
	// State is down, dead, locked, closed, open, armed or spent.
	State string `json:"state,omitempty"`
	HP    int    `json:"hp,omitempty"`
	HPMax int    `json:"hp_max,omitempty"`
	// The rest is given for heroes.
	AC        int      `json:"ac,omitempty"`
	Level     int      `json:"level,omitempty"`
	Gold      int      `json:"gold,omitempty"`
	Inventory []string `json:"inventory,omitempty"`
	Goal      string   `json:"goal,omitempty"`
}
