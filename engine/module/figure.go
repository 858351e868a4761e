package module

import (
	"cmp"
	"slices"
)

// figure is one individual, under all the names that the book has for it.
type figure struct{ mentions []*mention }

// figures groups the individuals so far. A short name joins the longer one that holds it, unless two do.
func (r *Reading) figures() (all []*figure) {
	byWord := map[string][]*figure{}
	for _, p := range r.read {
		for _, m := range p.mentioned(func(m *mention) bool { return m.isBeing() && !r.isKind(m) }) {
			var fits []*figure
			for _, name := range append([]string{m.name}, m.also...) {
				for _, word := range nameTerms(name) {
					for _, f := range byWord[word] {
						if long := f.longest(); long != "" && !slices.Contains(fits, f) && (within(name, long) || within(long, name)) {
							fits = append(fits, f)
						}
					}
				}
			}
			if len(fits) == 0 {
				fits = []*figure{{}}
				all = append(all, fits[0])
			}
			f := slices.MaxFunc(fits, func(a, b *figure) int { return len(a.mentions) - len(b.mentions) })
			// "Gardren the Night Lord" shows that Gardren and the Night Lord are one.
			for _, other := range fits {
				if other != f && within(other.longest(), m.name) && within(f.longest(), m.name) {
					f.mentions, other.mentions = append(f.mentions, other.mentions...), nil
				}
			}
			f.mentions = append(f.mentions, m)
			for _, word := range nameTerms(m.name) {
				if !slices.Contains(byWord[word], f) {
					byWord[word] = append(byWord[word], f)
				}
			}
		}
	}
	return slices.DeleteFunc(all, func(f *figure) bool { return len(f.mentions) == 0 })
}

func (f *figure) key() string { return nameKey(f.mentions[0].name) }

func (f *figure) names() (names []string) {
	for _, m := range f.mentions {
		if !slices.Contains(names, m.name) {
			names = append(names, m.name)
		}
	}
	return names
}

func (f *figure) longest() string {
	return slices.MaxFunc(append(f.names(), ""), func(a, b string) int { return len(a) - len(b) })
}

// met returns the mention of the scene that it is likeliest in, or nil. A scene that says what it is counts for more.
func (f *figure) met() *mention {
	weight := func(m *mention) float64 {
		if m.kind != nil && m.present() {
			return m.here + 1
		}
		return m.here
	}
	if m := slices.MaxFunc(f.mentions, func(a, b *mention) int { return cmp.Compare(weight(a), weight(b)) }); m.present() && m.in.at != nil {
		return m
	}
	return nil
}

// public returns the name by which players meet it, or "" if it is named only in secrets. An epithet, as in
// "Oren the Traitor", may be the very thing to find out, so a name that starts the others is preferred.
func (f *figure) public() (name string) {
	for _, m := range f.mentions {
		if m.in.shows(m.name) && (name == "" || indexOf(nameTerms(name), nameTerms(m.name)) == 0) {
			name = m.name
		}
	}
	return name
}

func (f *figure) kind() *mention {
	if m := f.met(); m != nil && m.kind != nil {
		return m.kind
	}
	if at := slices.IndexFunc(f.mentions, func(m *mention) bool { return m.kind != nil }); at >= 0 {
		return f.mentions[at].kind
	}
	return nil
}

// lines returns what the book says of it.
func (f *figure) lines() (lines []*line) {
	for _, m := range f.mentions {
		for _, l := range m.in.naming(m.name) {
			if !slices.Contains(lines, l) {
				lines = append(lines, l)
			}
		}
	}
	return lines
}

// motives prefers a list of characters, which knows more than a scene. Failing a secret, it hides what the book keeps from players.
func (f *figure) motives() (goal, secret string) {
	for _, m := range f.mentions {
		if m.in.kind != scene {
			goal = cmp.Or(m.goal, goal)
		}
		goal, secret = cmp.Or(goal, m.goal), cmp.Or(secret, m.secret)
	}
	if at := slices.IndexFunc(f.lines(), func(l *line) bool { return (l.sealed || l.secret) && l.role == "" }); at >= 0 {
		secret = cmp.Or(secret, f.lines()[at].text)
	}
	return goal, secret
}

// matters tells someone of the story from a name in passing, such as that of the book's artist: the book comes back to
// them or gives them a paragraph, or the model has listed them.
func (f *figure) matters() bool {
	m := f.mentions[0]
	return len(f.mentions) > 1 || m.block || m.kind != nil || m.listed && m.in.kind != background || m.in.introduces(m.name)
}
