package module

import (
	"context"
	"slices"
)

// dropCredits leaves out a book's first or last paragraph if it credits someone. With no heading of its own, it would
// be read as a part of the scene beside it.
func (r *Reading) dropCredits(ctx context.Context, _ asker, p *passage) error {
	paragraphs := paragraphsIn(p)
	var edges [][]*line
	if p.index == 0 {
		edges = append(edges, paragraphs[0])
	}
	if p.index == len(r.passages)-1 {
		edges = append(edges, paragraphs[len(paragraphs)-1])
	}
	for _, edge := range edges {
		only := func(m *mention) bool {
			return !slices.ContainsFunc(p.naming(m.name), func(l *line) bool { return !slices.Contains(edge, l) })
		}
		people := p.mentioned(func(m *mention) bool { return m.isBeing() && !r.isKind(m) && only(m) })
		verdicts, err := r.about("", nil).label(ctx, each(people, func(m *mention) question {
			return ask("credit", []string{m.name, firstWords(p.naming(m.name)[0].text, quoted)})
		}), "character", "contributor")
		if err != nil {
			return err
		}
		if slices.ContainsFunc(verdicts, func(v verdict) bool { return v.of("contributor") > believed }) {
			p.mentions = p.mentioned(func(m *mention) bool { return !only(m) })
			for _, l := range edge {
				l.role = ""
			}
		}
	}
	return nil
}
