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
			for _, word := range nameTerms(m.name) {
				for _, f := range byWord[word] {
					if long := f.longest(); !slices.Contains(fits, f) && (within(m.name, long) || within(long, m.name)) {
						fits = append(fits, f)
					}
				}
			}
			if len(fits) == 0 {
				fits = []*figure{{}}
				all = append(all, fits[0])
			}
			f := slices.MaxFunc(fits, func(a, b *figure) int { return len(a.mentions) - len(b.mentions) })
			f.mentions = append(f.mentions, m)
			for _, word := range nameTerms(m.name) {
				if !slices.Contains(byWord[word], f) {
					byWord[word] = append(byWord[word], f)
				}
			}
		}
	}
	return all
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
	return slices.MaxFunc(f.mentions, func(a, b *mention) int { return len(a.name) - len(b.name) }).name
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

// motives prefers a list of characters, which knows more than a scene. Failing a secret, it hides what its author sealed.
func (f *figure) motives() (goal, secret string) {
	for _, m := range f.mentions {
		if m.in.kind != scene {
			goal = cmp.Or(m.goal, goal)
		}
		goal, secret = cmp.Or(goal, m.goal), cmp.Or(secret, m.secret)
	}
	if at := slices.IndexFunc(f.lines(), func(l *line) bool { return l.sealed && l.role == "" }); at >= 0 {
		secret = cmp.Or(secret, f.lines()[at].text)
	}
	return goal, secret
}

// matters tells someone of the story from a name in passing, such as that of the book's artist.
func (f *figure) matters() bool {
	return len(f.mentions) > 1 || f.mentions[0].in.kind != background && f.mentions[0].in.kind != ending
}
