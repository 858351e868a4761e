package prompt

import (
	"maps"
	"slices"
	"strings"
	"text/template/parse"
)

// unknown is the path of a value that a function has made. Only a run can check what is asked of it.
const unknown = "?"

// walker follows the dot and the variables through a template, as paths into its data.
type walker struct {
	// field is told of each path that is used, and node of every node. call is told what dot a template is called with.
	field func(at parse.Node, path string)
	node  func(parse.Node)
	call  func(name, dot string)
}

func (w walker) template(tree *parse.Tree, dot string) {
	w.list(tree.Root, dot, map[string]string{"$": dot})
}

func (w walker) list(list *parse.ListNode, dot string, vars map[string]string) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		if w.node != nil {
			w.node(node)
		}
		switch n := node.(type) {
		case *parse.ActionNode:
			w.value(n.Pipe, dot, vars)
		case *parse.TemplateNode:
			if n.Pipe != nil {
				if given := w.value(n.Pipe, dot, vars); w.call != nil {
					w.call(n.Name, given)
				}
			}
		case *parse.IfNode:
			w.branch(&n.BranchNode, dot, maps.Clone(vars))
		case *parse.WithNode:
			w.branch(&n.BranchNode, dot, maps.Clone(vars))
		case *parse.RangeNode:
			w.branch(&n.BranchNode, dot, maps.Clone(vars))
		}
	}
}

func (w walker) branch(n *parse.BranchNode, dot string, vars map[string]string) {
	inner := w.value(n.Pipe, dot, vars)
	switch n.NodeType {
	case parse.NodeIf:
		inner = dot
	case parse.NodeRange:
		inner = w.reach(n.Pipe, inner, "[]")
		// Of two variables, the first is the index.
		for i, variable := range n.Pipe.Decl {
			if vars[variable.Ident[0]] = unknown; i == len(n.Pipe.Decl)-1 {
				vars[variable.Ident[0]] = inner
			}
		}
	}
	w.list(n.List, inner, vars)
	w.list(n.ElseList, dot, vars)
}

// value returns the path of an expression.
func (w walker) value(node parse.Node, dot string, vars map[string]string) string {
	if w.node != nil {
		w.node(node)
	}
	switch n := node.(type) {
	case *parse.DotNode:
		return dot
	case *parse.FieldNode:
		return w.reach(n, dot, "."+strings.Join(n.Ident, "."))
	case *parse.VariableNode:
		path := vars[n.Ident[0]]
		for _, name := range n.Ident[1:] {
			path = w.reach(n, path, "."+name)
		}
		return path
	case *parse.ChainNode:
		return w.reach(n, w.value(n.Node, dot, vars), "."+strings.Join(n.Field, "."))
	case *parse.PipeNode:
		path := unknown
		for _, command := range n.Cmds {
			for _, arg := range command.Args {
				path = w.value(arg, dot, vars)
			}
			if function, ok := command.Args[0].(*parse.IdentifierNode); ok {
				if function.Ident == "join" {
					w.reach(command, path, "[]")
				}
				path = unknown
			}
		}
		for _, variable := range n.Decl {
			if vars[variable.Ident[0]] = path; n.IsAssign {
				vars[variable.Ident[0]] = unknown
			}
		}
		return path
	}
	return unknown
}

func (w walker) reach(at parse.Node, path, step string) string {
	if path == unknown {
		return unknown
	}
	if w.field != nil {
		w.field(at, path+step)
	}
	return path + step
}

// Uses lists the fields that a built-in template reads, itself or through the templates that it calls.
func (t Templates) Uses(name string) []string {
	used := map[string]bool{}
	w := walker{field: func(_ parse.Node, path string) { used[path] = true }}
	w.call = func(name, dot string) { w.template(t.set.Lookup(name).Tree, dot) }
	w.call(name, "")
	return slices.Sorted(maps.Keys(used))
}

// Words estimates the tokens of a template's own words, in all of its branches.
func (t Templates) Words(name string) int {
	var words strings.Builder
	walker{node: func(node parse.Node) {
		if text, ok := node.(*parse.TextNode); ok {
			words.Write(text.Text)
		}
	}}.template(t.set.Lookup(name).Tree, "")
	return Tokens(strings.TrimSpace(words.String()))
}

// sample makes up the data at a path: with every text and list filled, or with all of them empty.
func sample(fields []string, path string, filled bool) any {
	children := map[string]any{}
	for _, field := range fields {
		if rest, ok := strings.CutPrefix(field, path+"."); ok {
			name := rest[:strings.IndexAny(rest+".", ".[")]
			children[name] = sample(fields, path+"."+name, filled)
		}
	}
	switch {
	case slices.Contains(fields, path+"[]") && !filled:
		return []string{}
	case slices.Contains(fields, path+"[]"):
		item := sample(fields, path+"[]", filled)
		if text, ok := item.(string); ok {
			return []string{text, text, text}
		}
		return []any{item, item, item}
	case len(children) > 0:
		return children
	case filled:
		return "sample"
	}
	return ""
}
