package pack

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

func (r *packReader) lore() {
	for _, name := range r.files("lore") {
		heading := []string{r.translation.heading(label(stem(name)))}
		switch extension := fold(path.Ext(name)); {
		case isData(name):
			for _, document := range r.documents(name) {
				r.passages(document, heading, false)
			}
		case extension == ".md" || extension == ".txt":
			source, err := r.source(name, maxYAMLBytes)
			r.skipFile(name, err)
			translated := r.translation.entry("lore", stem(name))
			overlay(&heading[0], translated, "name", "title")
			overlay(&source, translated, "content", "text", "description")
			r.passages(&node{file: name, text: strings.TrimSpace(source)}, heading, false)
		default:
			r.reportUnused(name)
		}
	}
	for _, n := range r.settings {
		r.passages(n.get("lore"), []string{r.translation.heading("Lore")}, false)
	}
}

// passages makes one passage of each object in a tree of any shape. The keys above it become its heading.
func (r *packReader) passages(n *node, heading []string, secret bool) {
	add := func(text string, secret bool) {
		if text != "" && r.err == nil {
			r.spend(len(strings.Join(heading, "")))
			r.Lore = append(r.Lore, Lore{Source: n.file, Heading: heading, Text: text, Secret: secret})
		}
	}
	if !holdsObjects(n) {
		add(n.String(), secret)
		return
	}
	if n.is(sequence) {
		for _, member := range n.children {
			r.passages(member, heading, secret)
		}
		return
	}
	id := label(n.get("id").String())
	translated := r.translation.entry("lore", cmp.Or(id, n.key, n.peek("name", "title").String()))
	title := cmp.Or(translated.get("name", "title").String(), n.get("name", "title").String(), id)
	heading = under(under(heading, label(n.get("category").String())), title)
	// "secret: true" marks the whole entry; any other value is the entry's secret part.
	hidden := n.get("secret", "secrets")
	switch slug(hidden.String()) {
	case "true", "yes":
		secret, hidden = true, nil
	case "false", "no":
		hidden = nil
	}
	secret = r.flag(n.get("hidden")) || secret
	lines := []string{n.get("content", "text", "description").publicPart()}
	var nested []*node
	for _, field := range n.fields() {
		if holdsObjects(field) && !field.taken {
			nested = append(nested, field)
		} else if !field.taken {
			lines = append(lines, labelled(field))
		}
	}
	text := strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
	if text == "" && len(nested) == 0 {
		text = n.peek("name", "title").String()
	}
	overlay(&text, translated, "content", "text", "description")
	add(text, secret)
	if hidden != nil {
		add(cmp.Or(translated.get("secret", "secrets"), hidden).String(), true)
	}
	for _, field := range nested {
		r.passages(field, under(heading, label(field.key)), secret)
	}
}

// publicPart returns plain prose. It leaves an object unread, because that may hold a secret of its own.
func (n *node) publicPart() string {
	if holdsObjects(n) {
		n.taken = false
		return ""
	}
	return n.String()
}

func holdsObjects(n *node) bool {
	return n.is(mapping) || n.is(sequence) && slices.ContainsFunc(n.children, holdsObjects)
}

func under(heading []string, title string) []string {
	if title == "" || fold(title) == fold(heading[len(heading)-1]) {
		return heading
	}
	return append(slices.Clip(heading), title)
}
