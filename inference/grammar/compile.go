package grammar

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"talekeep/inference"
)

// Format is the way a model family writes a tool call.
type Format int

const (
	// JSON is {"name": "NAME", "arguments": {...}}.
	JSON Format = iota
	// Hermes is the same between <tool_call> tags, as in Qwen 2.5 and 3.
	Hermes
	// Tags is Qwen 3.5's <function=NAME> and <parameter=KEY>.
	Tags
)

// CallOpen starts a call in the Hermes and Tags formats. It is the only markup in
// an answer that a model reads as one token of its own.
const CallOpen = "<tool_call>"

const callClose = "</tool_call>"

// FormatOf returns the format that a chat template teaches.
func FormatOf(template string) Format {
	switch {
	case !strings.Contains(template, CallOpen):
		return JSON
	case strings.Contains(template, "<function="):
		return Tags
	}
	return Hermes
}

// Object returns a machine for a JSON object with exactly these fields.
func Object(fields []inference.Field, maxTokens int) (*Machine, error) {
	if err := check(fields); err != nil {
		return nil, err
	}
	return &Machine{at: cursor{node: object(fields, &node{})}, budget: maxTokens, closing: skeleton(fields)}, nil
}

// Call returns a machine for one call of one of the tools.
func Call(tools []inference.Tool, format Format, maxTokens int) (*Machine, error) {
	if len(tools) == 0 {
		return nil, errors.New("there is no tool to call")
	}
	start, closing := &node{}, 0
	for i, tool := range tools {
		if err := checkTool(tool, tools[:i], format); err != nil {
			return nil, fmt.Errorf("tool %q: %w", tool.Name, err)
		}
		head, rest := `{"name": `+quote(tool.Name)+`, "arguments": `, (*node)(nil)
		switch format {
		case JSON:
			rest = object(tool.Params, literal("}", &node{}))
		case Hermes:
			head, rest = CallOpen+"\n"+head, object(tool.Params, literal("}\n"+callClose, &node{}))
		case Tags:
			head, rest = CallOpen+"\n<function="+tool.Name+">\n", parameters(tool.Params)
		}
		start.branches = append(start.branches, branch{head, to(rest)})
		closing = max(closing, len(head)+skeleton(tool.Params)+len("</function>\n"+callClose))
	}
	return &Machine{at: cursor{node: start}, budget: maxTokens, closing: closing}, nil
}

func object(fields []inference.Field, next *node) *node {
	next = literal("}", next)
	for i, f := range slices.Backward(fields) {
		options := make([]string, len(f.Options))
		for j, option := range f.Options {
			options[j] = quote(option)
		}
		switch f.Type {
		case inference.Text:
			next = literal(`"`, &node{free: true, json: true, limit: f.MaxTokens, exit: literal(`"`, next)})
		case inference.Enum:
			next = oneOf(options, next)
		case inference.List:
			room := f.MaxItems
			if room <= 0 {
				room = len(options)
			}
			next = literal("[", someOf(distinct(options), room, "", next))
		}
		next = literal(quote(f.Name)+": ", next)
		if i > 0 {
			next = literal(", ", next)
		}
	}
	return literal("{", next)
}

func parameters(fields []inference.Field) *node {
	next := literal("</function>\n"+callClose, &node{})
	for _, f := range slices.Backward(fields) {
		next = literal("</parameter>\n", next)
		if f.Type == inference.Text {
			next = &node{free: true, limit: f.MaxTokens, exit: literal("\n", next)}
		} else {
			lines := make([]string, len(f.Options))
			for i, option := range f.Options {
				lines[i] = strings.ToValidUTF8(option, "\uFFFD") + "\n"
			}
			next = oneOf(lines, next)
		}
		next = literal("<parameter="+f.Name+">\n", next)
	}
	return next
}

// skeleton bounds the bytes of fields with empty text and one option each. A
// token is at least a byte, so it bounds their tokens too.
func skeleton(fields []inference.Field) int {
	size := len("{}")
	for _, f := range fields {
		longest := 0
		for _, option := range f.Options {
			longest = max(longest, len(quote(option)))
		}
		size += len(quote(f.Name)) + longest + len("<parameter=>\n\n</parameter>\n")
	}
	return size
}

// quote writes s as a model would: <, > and & stay as they are.
func quote(s string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // a string always encodes
	return strings.TrimSuffix(out.String(), "\n")
}

func check(fields []inference.Field) error {
	for i, f := range fields {
		switch {
		case slices.ContainsFunc(fields[:i], func(g inference.Field) bool { return g.Name == f.Name }):
			return fmt.Errorf("field %q is listed twice", f.Name)
		case f.Type == inference.Enum && len(f.Options) == 0:
			return fmt.Errorf("field %q has no options", f.Name)
		case f.Type != inference.Text && f.Type != inference.Enum && f.Type != inference.List:
			return fmt.Errorf("field %q has the unknown type %q", f.Name, f.Type)
		}
	}
	return nil
}

func checkTool(tool inference.Tool, earlier []inference.Tool, format Format) error {
	if slices.ContainsFunc(earlier, func(t inference.Tool) bool { return quote(t.Name) == quote(tool.Name) }) {
		return errors.New("it is listed twice")
	}
	names := []string{tool.Name}
	for _, f := range tool.Params {
		if f.Type == inference.List {
			return fmt.Errorf("parameter %q is a list", f.Name)
		}
		names = append(append(names, f.Name), f.Options...)
	}
	if i := slices.IndexFunc(names, func(s string) bool { return strings.Contains(s, "\n") }); i >= 0 && format == Tags {
		return fmt.Errorf("%q is not one line", names[i])
	}
	return check(tool.Params)
}
