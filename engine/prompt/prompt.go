// Package prompt owns the shape of a prompt: templates, and the order by
// stability that lets one turn's calls share a prefix with each other and the next.
package prompt

import (
	"io/fs"
	"slices"
	"strings"
	"text/template"

	"talekeep/inference"
)

// Templates is a set of prompt templates. Only built-in files are templates;
// text from players, books and models enters them as data.
type Templates struct{ set *template.Template }

// MustParse reads every *.tmpl file of an embedded folder.
func MustParse(files fs.FS) Templates {
	funcs := template.FuncMap{"join": func(items []string) string { return strings.Join(items, ", ") }}
	return Templates{template.Must(template.New("").Funcs(funcs).Option("missingkey=error").ParseFS(files, "*.tmpl"))}
}

// Data is what a template is filled with.
type Data map[string]any

// Render fills the named template. It panics if the template and its data
// disagree, which is a fault of the program and never of its input.
func (t Templates) Render(name string, data any) string {
	var text strings.Builder
	if err := t.set.ExecuteTemplate(&text, name, data); err != nil {
		panic(err)
	}
	return strings.TrimSpace(text.String())
}

// Exchange is one past turn as the model is shown it.
type Exchange struct{ User, Assistant string }

// Prefix is the start of a prompt: the system text, the history, then blocks of
// the last user message. Each ends in an anchor. It is a value: With leaves it as it was.
type Prefix struct {
	System  string
	History []Exchange
	blocks  []string
}

// With returns the prefix with one more block, which several calls will share.
func (p Prefix) With(block string) Prefix {
	if block != "" {
		p.blocks = append(slices.Clip(p.blocks), block+"\n\n")
	}
	return p
}

// Ask returns the whole prompt: the prefix, then one task.
func (p Prefix) Ask(task string) []inference.Message {
	say := func(role inference.Role, text string, anchor bool) inference.Message {
		return inference.Message{Role: role, Parts: []inference.Part{{Text: text, Anchor: anchor}}}
	}
	messages := []inference.Message{say(inference.System, p.System, true)}
	for i, exchange := range p.History {
		messages = append(messages,
			say(inference.User, exchange.User, false),
			say(inference.Assistant, exchange.Assistant, i == len(p.History)-1))
	}
	last := inference.Message{Role: inference.User}
	for _, block := range p.blocks {
		last.Parts = append(last.Parts, inference.Part{Text: block, Anchor: true})
	}
	last.Parts = append(last.Parts, inference.Part{Text: task})
	return append(messages, last)
}
