// Package improv asks the model about a deed that nobody wrote: what lasting thing the hero is after, what that is called,
// whether the world could have it, and how long it takes. It changes nothing; package action holds the limits.
package improv

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/locale"
	"talekeep/engine/prompt"
	"talekeep/engine/turn/briefing"
	"talekeep/engine/world"
	"talekeep/inference"
	"talekeep/retrieval/terms"
)

// Aim is the lasting thing that a deed is after. Each is a word of the prompt.
type Aim string

// The aims.
const (
	None  Aim = "none"
	Go    Aim = "go"
	Meet  Aim = "meet"
	Find  Aim = "find"
	Buy   Aim = "buy"
	Make  Aim = "make"
	Break Aim = "break"
	Burn  Aim = "burn"
	Eat   Aim = "eat"
	Pay   Aim = "pay"
	Wait  Aim = "wait"
	// study is a model's likelier word for a Wait that is spent at work.
	study Aim = "study"
	// Claim uses a thing that the hero has never had.
	Claim Aim = "claim"
	// Talk is speech that the reader has taken for a deed.
	Talk Aim = "talk"
	// Search is after whatever is there, where Find is after a thing that the player has in mind.
	Search Aim = "search"
)

// Uncovers reports an aim on the way to which one may come upon what is hidden. The others are done with their own thing.
func (a Aim) Uncovers() bool { return !slices.Contains([]Aim{Find, Buy, Burn, Eat, Pay, Claim}, a) }

// Asker puts the questions of one turn, as calls of one stage.
type Asker struct {
	*briefing.Moment
	Agent *agent.Agent
	Stage string
	// Text is what the player typed, and Gist the reader's few words on it.
	Text, Gist string
}

// Prefix is how every question but the aim and the verdict starts. It is the same in every scene, so it takes one place in the model's cache for good.
func (a Asker) Prefix() prompt.Prefix {
	return a.Calls.Taught("improv", prompt.Data{})
}

// AimPrefix is how that question starts. It has room to say what each aim is.
func (a Asker) AimPrefix() prompt.Prefix { return a.Calls.Taught("improv_aim", prompt.Data{}) }

// Aim says what the deed is after. likely is what the reader's step points to, which has a head start.
func (a Asker) Aim(ctx context.Context, likely Aim) (Aim, error) {
	const headStart = 1.0
	aims := []Aim{None, Go, Meet, Find, Buy, Make, Break, Burn, Eat, Pay, Wait, study, Claim, Talk, Search}
	options := make([]string, len(aims))
	for i, aim := range aims {
		options[i] = string(aim)
	}
	answer, err := a.Agent.Ask(ctx, a.Calls.Choice(a.Stage, a.AimPrefix(), "improv_aim", prompt.Data{"Action": prompt.Line(a.Text), "Gist": a.Gist}, "", options...))
	if !answer.OK {
		return None, err
	}
	scores := slices.Clone(answer.LogProbs)
	if likely != None {
		scores[slices.Index(aims, likely)] += headStart
		// The reader has seen that there is more to it than talk.
		scores[slices.Index(aims, Talk)] = math.Inf(-1)
	}
	aim := aims[agent.Best(scores)]
	if answer.Trace.Output = string(aim); aim == study {
		aim = Wait
	}
	return aim, nil
}

// Wanted is what an aim is after.
type Wanted struct {
	// Aim may differ from the one that was asked about, as one goes to find a person, or finds a place.
	Aim Aim
	// New has its kind and names, and for a thing its worth. It is nil if the model gave no name.
	New *world.Entity
	// Count is how many things or coins, and at least 1. Minutes is the way to a place, or 0 for a corner of this one.
	Count, Minutes int
}

// The ways to a new place, with their minutes.
var (
	ways       = []string{"walk", "next door", "journey"}
	wayMinutes = []int{15, 5, 180}
)

// Name has the model name what an aim is after.
func (a Asker) Name(ctx context.Context, aim Aim) (Wanted, error) {
	const nameTokens = 12
	task := a.Calls.Task(a.Stage, a.Prefix(), "improv_name", prompt.Data{"Action": prompt.Line(a.Text), "Aim": string(aim)})
	fields := []inference.Field{{Name: "name", Type: inference.Text, MaxTokens: nameTokens}}
	if a.Settings.Lang != locale.English {
		fields = append(fields, inference.Field{Name: "english", Type: inference.Text, MaxTokens: nameTokens})
	}
	count, worth := inference.Field{Name: "count", Type: inference.Enum, Options: countsOf(a.Text)}, inference.Field{Name: "worth", Type: inference.Enum, Options: []string{action.Cheap, action.Modest, action.Dear}}
	is := inference.Field{Name: "is", Type: inference.Enum, Options: []string{"place", "person", "thing", "spot"}}
	task.Request.Schema = append(fields, map[Aim][]inference.Field{
		Go: {is, {Name: "way", Type: inference.Enum, Options: ways}}, Meet: {is}, Find: {is, count, worth}, Buy: {count, worth}, Make: {count, worth}, Pay: {count},
	}[aim]...)
	var said struct{ Name, English, Is, Count, Worth, Way string }
	task.Accept = func(r inference.Response) error { return json.Unmarshal([]byte(r.Text), &said) }
	if answer, err := a.Agent.Ask(ctx, task); !answer.OK {
		return Wanted{Aim: None}, err
	}
	// A small model may translate the name, so it then picks it from the words.
	if spans := spansOf(a.Text); aim != Pay && len(spans) > 0 && !Names(a.Text, said.Name) {
		task.Request.Schema = slices.Concat([]inference.Field{{Name: "name", Type: inference.Enum, Options: spans}}, task.Request.Schema[1:])
		if answer, err := a.Agent.Ask(ctx, task); !answer.OK {
			return Wanted{Aim: None}, err
		}
	}
	minutes := wayMinutes[max(slices.Index(ways, said.Way), 0)]
	switch {
	case said.Is == "place":
		aim = Go
	case said.Is == "person":
		aim = Meet
	// One who goes to a thing or turns to it does not take it.
	case said.Is == "spot", said.Is == "thing" && aim != Find:
		aim, minutes = Go, 0
	}
	kind := cmp.Or(map[Aim]world.Kind{Go: world.Location, Meet: world.Character}[aim], world.Item)
	n, _ := strconv.Atoi(said.Count) // With no count it is one.
	return Wanted{aim, Sketch(kind, said.Name, said.English, said.Worth), max(n, 1), minutes}, nil
}

// countsOf returns the numbers that a text may spell out, and those that it has in digits.
func countsOf(text string) []string {
	const spelledOut, mostDigits = 100, 6
	counts := slices.DeleteFunc(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), func(n string) bool { return len(n) > mostDigits })
	counts = counts[:min(len(counts), spelledOut)]
	for n := 1; n <= spelledOut; n++ {
		counts = append(counts, strconv.Itoa(n))
	}
	return slices.Compact(slices.Sorted(slices.Values(counts)))
}

// Names reports a name that a text has, whole or in part.
func Names(text, name string) bool { return world.Says(text, name) || terms.Overlap(name, text) > 0 }

// spansOf returns each run of one or two words of a short text, or of up to four characters where the script has no spaces.
func spansOf(text string) (spans []string) {
	const most = 40
	units, longest, gap := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune("'’-", r) }), 2, " "
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		units, longest, gap = strings.Split(strings.Join(units, ""), ""), 4, ""
	}
	if len(units) > most {
		return nil
	}
	for i := range units {
		for end := i + 1; end <= min(i+longest, len(units)); end++ {
			spans = append(spans, strings.Join(units[i:end], gap))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(spans)))
}

// Sketch returns an entity that has only a model's words for it, or nil if they hold no name.
func Sketch(kind world.Kind, name, english, worth string) *world.Entity {
	const longest = 60
	name = strings.TrimFunc(prompt.Line(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if name == "" || utf8.RuneCountInString(name) > longest {
		return nil
	}
	var tags []string
	if kind == world.Character && name == locale.Capital(name) {
		tags = []string{world.Proper}
	}
	return &world.Entity{Name: locale.Capital(name), Kind: kind, Tags: tags, Props: map[string]string{
		world.PropLook: strings.ToLower(cmp.Or(prompt.Line(english), name)), world.PropValue: worth,
	}}
}

// VerdictPrefix is how that question starts. Among the examples of the others, a small model finds a church out of place in a village.
func (a Asker) VerdictPrefix() prompt.Prefix { return a.Calls.Taught("improv_verdict", prompt.Data{}) }

// Fits reports something that is ordinary, belongs in this world and could be had from where the hero is.
func (a Asker) Fits(ctx context.Context, aim Aim, e *world.Entity) (bool, error) {
	// An ordinary thing has to beat four other answers, and code keeps the plot whatever the model says.
	const setting, tone, place, likely = 60, 16, 36, 0.35
	here := a.View().Place
	answer, err := a.Agent.Ask(ctx, a.Calls.Choice(a.Stage, a.VerdictPrefix(), "improv_verdict", prompt.Data{
		"Setting": a.Clip(a.Settings.Title+". "+cmp.Or(a.Settings.Premise, a.Settings.Opening), setting), "Place": prompt.Line(here.Name) + ". " + a.Described(here, place),
		"Tone": a.Clip(a.Settings.Style, tone), "Aim": string(aim), "Name": e.Props[world.PropLook],
	}, "", "ordinary", "anachronism", "treasure", "shortcut", "absent"))
	if !answer.OK {
		return false, err
	}
	// A small model half doubts any building that the story has not named, and is sure of one that is out of its age.
	const anachronism, heldBack = 1, 1.5
	scores := slices.Clone(answer.LogProbs)
	if aim == Go {
		scores[anachronism] -= heldBack
	}
	return agent.Softmax(scores)[0] > likely, nil
}

// Twin returns the one among some entities that a new one would be again, or nil. The model decides between names
// that are only alike. It may be shown a hidden name, and so only scores.
func (a Asker) Twin(ctx context.Context, e *world.Entity, among []*world.Entity) (*world.Entity, error) {
	const mostAsked = 3
	same, alike := world.Namesakes(e.Name, among)
	if len(same) > 0 {
		return same[0], nil
	}
	// Those that share most of the name come first.
	closest := world.Mentions(e.Name, alike)
	alike = append(closest, slices.DeleteFunc(alike, func(other *world.Entity) bool { return slices.Contains(closest, other) })...)
	tasks := make([]agent.Task, min(len(alike), mostAsked))
	for i := range tasks {
		tasks[i] = a.Calls.YesOrNo(a.Stage, a.Prefix(), "improv_same", prompt.Data{"Name": e.Name, "Known": prompt.Line(alike[i].Name), "Person": e.IsPerson() && alike[i].IsPerson()})
	}
	answers, err := a.Agent.AskAll(ctx, tasks)
	for i, answer := range answers {
		if (agent.Scale{}).Chance(answer) >= 0.5 {
			return alike[i], nil
		}
	}
	return nil, err
}
