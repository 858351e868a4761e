package document

import (
	"slices"
	"strings"

	"talekeep/retrieval/document/internal/prose"
)

// sections groups blocks by heading path and page.
func sections(file string, blocks []prose.Block) []Section {
	var (
		out    []Section
		path   []string
		levels []int
		body   strings.Builder
		page   int
		last   prose.Kind
		// bare is set while the latest heading has nothing under it.
		bare bool
		// aside is the sidebar being read, and floor the depth of the path outside it.
		aside, floor int
	)
	flush := func() {
		if body.Len() > 0 || bare {
			out = append(out, Section{File: file, Heading: slices.Clone(path), Page: page, Text: body.String()})
		}
		body.Reset()
	}
	for _, block := range blocks {
		if block.Aside != aside {
			if aside != 0 && len(path) > floor {
				flush()
				path, levels, bare = path[:floor], levels[:floor], false
			}
			aside, floor = block.Aside, 0
			if aside != 0 {
				floor = len(path)
			}
		}
		if block.Kind == prose.Heading {
			depth, _ := slices.BinarySearch(levels[floor:], block.Level)
			depth += floor
			bare = bare && depth < len(path)
			flush()
			path, levels = append(path[:depth], block.Text), append(levels[:depth], block.Level)
			page, bare = block.Page, true
			continue
		}
		bare = false
		switch {
		case block.Page != page:
			flush()
		case body.Len() == 0:
		case block.Kind == prose.Item && last == prose.Item:
			body.WriteString("\n")
		default:
			body.WriteString("\n\n")
		}
		body.WriteString(block.Text)
		page, last = block.Page, block.Kind
	}
	flush()
	return out
}

func isHeading(block prose.Block) bool { return block.Kind == prose.Heading }

// title returns the declared title, else an opening heading that encloses all the others.
func title(doc prose.Document) string {
	if doc.Title != "" || len(doc.Blocks) == 0 || doc.Blocks[0].Kind != prose.Heading {
		return doc.Title
	}
	first := doc.Blocks[0]
	if slices.ContainsFunc(doc.Blocks[1:], func(b prose.Block) bool { return b.Kind == prose.Heading && b.Level <= first.Level }) {
		return ""
	}
	return first.Text
}
