package story

import (
	"talekeep/engine/action"
	"talekeep/engine/rules"
	"talekeep/engine/trace"
	"talekeep/engine/world"
)

// Record is the turn object that scripts read.
type Record struct {
	Turn    int    `json:"turn"`
	Input   string `json:"input"`
	Attempt string `json:"attempt"`
	// Steps are what the action was taken to be, and Actor the id of whoever took them.
	Steps []action.Choice `json:"steps"`
	Actor string          `json:"actor"`
	// Acts, Seats and Private are set at a table of several: each player's part, the ids of those who are told the turn,
	// and the lines that one seat alone gets, by its id.
	Acts    []Act               `json:"acts,omitempty"`
	Seats   []string            `json:"seats,omitempty"`
	Private map[string][]string `json:"private,omitempty"`
	// Reading is set when a model read the Input.
	Reading   *Reading     `json:"reading,omitempty"`
	Narration string       `json:"narration"`
	Rolls     []rules.Roll `json:"rolls"`
	Diff      world.Diff   `json:"diff"`
	// Scribed is what the scribe changed after this version of the prose. It is nil until the scribe has been.
	Scribed   world.Diff `json:"scribed,omitzero"`
	Plans     []Plan     `json:"plans"`
	Citations []Citation `json:"citations"`
	// Facts say in plain words what code decided.
	Facts   []string `json:"facts"`
	Summary string   `json:"summary"`
	// Ending is happy, true or bad on the turn that ends the story.
	Ending      string       `json:"ending,omitempty"`
	Stages      []trace.Cost `json:"stages"`
	FirstWordMS int64        `json:"first_word_ms"`
	MS          int64        `json:"ms"`
	// Price is the sum of the stages' prices.
	Price float64 `json:"cost,omitempty"`
	// Emotions names the expression of each character present, by id, in a turn played as a visual novel.
	Emotions map[string]string `json:"emotions,omitempty"`
}

// Reading is how a player's words were taken.
type Reading struct {
	// Gist is the model's few English words on what the hero does.
	Gist string `json:"gist"`
	// Steps are those that were taken or refused, and Others those that the model thought of and let go.
	Steps  []Option `json:"steps"`
	Others []Option `json:"others"`
}

// Option is a step with its words.
type Option struct {
	Step  action.Choice `json:"step"`
	Label string        `json:"label"`
}

// Question is what the game master asks in place of a turn.
type Question struct {
	// Turn is the number of the turn that an answer plays, with Input as its words.
	Turn  int    `json:"turn"`
	Input string `json:"input"`
	// Actor is the id of the seat that is asked, at a table of several.
	Actor   string   `json:"actor,omitempty"`
	Gist    string   `json:"gist"`
	Options []string `json:"options"`
	// Steps has those of each option.
	Steps [][]action.Step `json:"steps"`
	// Onward, Private, Promise and Authors are what else the words were read as, whichever option is meant.
	Onward  string `json:"onward,omitempty"`
	Private bool   `json:"private,omitempty"`
	Promise bool   `json:"promise,omitempty"`
	Authors bool   `json:"authors,omitempty"`
}

// Plan is what one character means to do.
type Plan struct {
	Entity string `json:"entity"`
	Plan   string `json:"plan"`
}

// Citation names a section of a book that the turn drew on.
type Citation struct {
	Source  string `json:"source"`
	Heading string `json:"heading"`
	Page    int    `json:"page"`
	// Section is 0 for a module, of which a player may see only the Text and the Picture that they have earned.
	Section int64  `json:"section"`
	Text    string `json:"text,omitempty"`
	Picture string `json:"picture,omitempty"`
	// Secret marks, in a stored turn, a section that players are not shown.
	Secret bool `json:"secret,omitempty"`
	// Seat is the id of the only one of several players who is shown it.
	Seat string `json:"seat,omitempty"`
}

// Outcome is everything decided before the prose. Regenerating tells it again.
type Outcome struct {
	Facts []action.Fact `json:"facts,omitempty"`
	// Verb is the last thing that the action did, and Addressed the id of whoever was spoken to.
	Verb      world.Verb `json:"verb,omitempty"`
	Addressed string     `json:"addressed,omitempty"`
	// Private marks an action that only whoever was addressed perceives, and Promised one that gives them the hero's word.
	Private  bool `json:"private,omitempty"`
	Promised bool `json:"promised,omitempty"`
	// Arrived marks a turn that ends in another place than it began.
	Arrived bool `json:"arrived,omitempty"`
	// Directive is what a book tells those who arrive, if the scene cannot hold it all; Event is the random event.
	Directive string `json:"directive,omitempty"`
	// Spell is how one works whose effect the rules have left to the telling.
	Spell string `json:"spell,omitempty"`
	Event string `json:"event,omitempty"`
	// Focus lists the ids of the things whose descriptions the scene gives.
	Focus    []string          `json:"focus,omitempty"`
	Lore     []string          `json:"lore,omitempty"`
	Included []trace.Inclusion `json:"included,omitempty"`
	// Tried is the roll that the next turn may push or buy with Luck.
	Tried *Tried `json:"tried,omitempty"`
	// Tries has that of each of several players, by id, from their last turn.
	Tries map[string]*Tried `json:"tries,omitempty"`
	// Told is the last reading of the turn's prose.
	Told Told `json:"told,omitzero"`
	// Calls is how many calls of the trace decided this.
	Calls int `json:"calls"`
}

// Told is what a model finds in a Passage: who else acts, what the hero does and holds, how long it lasts and which other places it names.
type Told struct {
	Passage   string `json:"passage"`
	Others    string `json:"others"`
	Hero      string `json:"hero"`
	Holds     string `json:"holds"`
	Time      string `json:"time"`
	Elsewhere string `json:"elsewhere"`
}

// Tried is a roll with what hung on it.
type Tried struct {
	action.Tried
	Attempt string `json:"attempt"`
	Clue    string `json:"clue,omitempty"`
}

// Past is one earlier turn.
type Past struct{ Input, Narration string }
