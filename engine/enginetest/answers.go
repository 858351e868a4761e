package enginetest

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"text/template/parse"

	"talekeep/engine/locale"
	"talekeep/engine/pipeline"
	"talekeep/inference"
)

// The templates by which tests know the calls of a turn.
const (
	Reading      = "reading"
	Naming       = "reading_name"
	Look         = "look"
	Carried      = "reading_carried"
	Term         = "reading_term"
	Literal      = "literal"
	Amount       = "reading_amount"
	Aside        = "aside"
	Kind         = "ruling_kind"
	Ruling       = "ruling"
	Difficulty   = "ruling_difficulty"
	Earns        = "ruling_clue"
	Obeys        = "ruling_order"
	Scenery      = "ruling_scenery"
	Sequel       = "ruling_sequel"
	BringIn      = "bring_in"
	DirectorLook = "director_look"
	Plans        = "plans"
	Narration    = "narration"
	Audit        = "audit"
	Usurps       = "doubt_player"
	Lacks        = "doubt_thing"
	WorksOut     = "doubt_result"
	Present      = "doubt_absent"
	Hours        = "doubt_time"
	Moved        = "doubt_place"
	Belies       = "doubt_summary"
	Betrays      = "doubt_secret"
	Summary      = "summary"
	Aim          = "improv_aim"
	Wanted       = "improv_name"
	Span         = "improv_time"
	Verdict      = "improv_verdict"
	Same         = "improv_same"
	Meant        = "which"
	IsThere      = "scribe_look"
	Alias        = "scribe_alias"
	Portrait     = "scribe_portrait"
	Joins        = "scribe_joins"
	Hour         = "improv_hour"
	OffStage     = "scribe_offstage"
	Truth        = "truth"
)

// Unsure, as an answer, gives every choice the same odds.
const Unsure = "(unsure)"

// Answers scripts a model by template. An answer is a choice, or else the text that the model writes.
type Answers map[string]string

// Script is a Model's.
func (a Answers) Script(_ string, request inference.Request) *inference.Response {
	switch answer, scripted := a[TemplateOf(request)]; {
	case !scripted:
		return nil
	case len(request.Choices) > 0:
		return Choosing(request, answer)
	default:
		return &inference.Response{Text: answer}
	}
}

// Model returns one that gives the answers as they stand at each call.
func (a Answers) Model() *Model { return &Model{Script: a.Script} }

// Choosing is a sure answer to a request with choices. "No" is the second if that is not among them, and any other the first.
func Choosing(request inference.Request, choice string) *inference.Response {
	if choice == Unsure {
		return &inference.Response{LogProbs: make([]float64, len(request.Choices))}
	}
	scores := slices.Repeat([]float64{-20}, len(request.Choices))
	at := slices.IndexFunc(request.Choices, func(c string) bool { return strings.Trim(c, " .") == choice })
	if at < 0 && choice == "No" {
		at = 1
	}
	scores[max(0, at)] = 0
	return &inference.Response{LogProbs: scores}
}

// Steps is a reading's answer that lists these calls.
func Steps(calls ...string) string { return StepsOf("", calls...) }

// StepsOf is Steps with the kind of the words.
func StepsOf(kind string, calls ...string) string {
	return asJSON(map[string]any{"kind": kind, "now": "acts", "steps": append([]string{}, calls...)})
}

// Tells is the answer that a passage has the hero do and hold these, for that long.
func Tells(hero, holds, time string) string {
	return asJSON(map[string]any{"others": "nobody", "hero": hero, "holds": holds, "time": time})
}

// Shows is the answer that a passage has only those others act.
func Shows(others string) string {
	return asJSON(map[string]any{"others": others, "hero": "nothing", "holds": "nothing", "time": "moments"})
}

// Named is the answer that gives the name of what is not listed.
func Named(name string) string { return asJSON(map[string]any{"name": name}) }

func asJSON(answer map[string]any) string {
	text, _ := json.Marshal(answer) // Strings always encode.
	return string(text)
}

// Offered returns the calls of a reading's grammar, or nil for any other request.
func Offered(request inference.Request) []string {
	if at := slices.IndexFunc(request.Schema, func(field inference.Field) bool { return field.Name == "steps" }); at >= 0 {
		return request.Schema[at].Options
	}
	return nil
}

// Task returns the end of a request's prompt, which no other call shares.
func Task(request inference.Request) string {
	parts := request.Messages[len(request.Messages)-1].Parts
	return parts[len(parts)-1].Text
}

// TemplateOf returns the built-in template of a turn that wrote a request's task, or "". It goes by the
// templates themselves, so that no test has to quote a prompt.
func TemplateOf(request inference.Request) string {
	if Offered(request) != nil {
		return Reading
	}
	name, _ := matchOf(request)
	return name
}

// matchOf returns the template of whose own words the task has most, and what it was filled with.
func matchOf(request inference.Request) (name, filling string) {
	task, most := Task(request), 0
	for _, w := range wordings() {
		if slices.ContainsFunc(w.always, func(text string) bool { return !strings.Contains(task, text) }) {
			continue
		}
		rest := task
		for _, text := range slices.Concat(w.always, w.sometimes) {
			rest = strings.Replace(rest, text, "", 1)
		}
		if own := len(task) - len(rest); own > most || own == most && own > 0 && hasSystemOf(request, w.name) {
			name, filling, most = w.name, strings.TrimSpace(rest), own
		}
	}
	return name, filling
}

// hasSystemOf reports a request that starts with a template's own system text. Two short tasks may differ in nothing else.
func hasSystemOf(request inference.Request, name string) bool {
	return slices.ContainsFunc(wordings(), func(w wording) bool {
		return w.name == name+"_system" && len(w.always) > 0 && strings.Contains(request.Messages[0].Parts[0].Text, w.always[0])
	})
}

// wording is the literal text of a template.
type wording struct {
	name              string
	always, sometimes []string
}

var wordings = sync.OnceValue(func() (all []wording) {
	for _, lang := range locale.Languages() {
		for _, source := range pipeline.Prompts(lang).Sources() {
			// It is no task, but a task may hold it. A template that a language leaves in English is there already.
			if strings.HasPrefix(source.Name, "glance") || lang != locale.English && slices.Contains(pipeline.Prompts(locale.English).Sources(), source) {
				continue
			}
			tree := parse.New(source.Name)
			tree.Mode = parse.SkipFuncCheck
			if _, err := tree.Parse(source.Text, "", "", map[string]*parse.Tree{}); err != nil {
				panic(err)
			}
			w := wording{name: source.Name}
			w.add(tree.Root, &w.always)
			all = append(all, w)
		}
	}
	return all
})

func (w *wording) add(list *parse.ListNode, to *[]string) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		var branch parse.BranchNode
		switch n := node.(type) {
		case *parse.TextNode:
			// A mark or a short word could be in any task.
			if text := strings.TrimSpace(string(n.Text)); len(text) > 4 {
				*to = append(*to, text)
			}
		case *parse.IfNode:
			branch = n.BranchNode
		case *parse.WithNode:
			branch = n.BranchNode
		case *parse.RangeNode:
			branch = n.BranchNode
		}
		w.add(branch.List, &w.sometimes)
		w.add(branch.ElseList, &w.sometimes)
	}
}
