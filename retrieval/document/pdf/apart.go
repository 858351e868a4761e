package pdf

import (
	"math"
	"slices"

	"talekeep/retrieval/document/internal/prose"
)

// The indent of a quote, in ems. Text further in is in another column, or beside a picture.
const minInset, maxInset = 0.9, 7.5

// setting is the latest panel of the story, which the next may continue.
type setting struct {
	area         box
	number, page int
	// foot is set while it ends its column, and nothing has followed it.
	foot bool
}

// numberPanels gives the panels of a page, whose stacks are in reading order, numbers of the whole
// book. A panel that a column or a page cuts in two keeps one number.
func (st *story) numberPanels(stacks []stack, page int) {
	for i := 0; i < len(stacks); {
		if stacks[i].aside == 0 {
			st.setting.foot = false
			i++
			continue
		}
		end := i + 1
		for end < len(stacks) && stacks[end].aside == stacks[i].aside {
			end++
		}
		area := stacks[i].panel
		// clear reports that the column has no text on one side. A title over all the columns does not count.
		clear := func(side func(stack) bool) bool {
			return !slices.ContainsFunc(stacks, func(s stack) bool { return side(s) && s.overlapX(area) > 0 && s.width() < 1.5*area.width() })
		}
		last, number := st.setting, stacks[i].aside+page*maxPageLines
		if last.foot && last.page >= page-1 && (last.page < page || last.area.overlapX(area) < 0) && math.Abs(last.area.width()-area.width()) < 0.2*area.width() &&
			clear(func(s stack) bool { return s.bottom < area.top }) && (stacks[i].rows != nil || !st.isHeading(stacks[i], stack{})) {
			number = last.number
		}
		st.setting = setting{area, number, page, clear(func(s stack) bool { return s.top > area.bottom })}
		for ; i < end; i++ {
			stacks[i].aside = number
		}
	}
}

// settleAsides tells sidebars from boxed text. What is set apart is a sidebar if it has a heading,
// and else boxed text if it is on a panel. A small heading over small type is a sidebar with no
// panel, whose heading must not take in the main text after it.
func (st *story) settleAsides() {
	largest := 0.0
	groups := map[int][]*paragraph{}
	for i, p := range st.paragraphs {
		if rest := st.paragraphs[i:]; p.kind == prose.Heading {
			largest = max(largest, p.last.size)
			// A page can end with nothing of a sidebar but its heading.
			if p.aside == 0 && p.first.panel > 0 && len(rest) > 1 && rest[1].aside > 0 && rest[1].kind != prose.Heading && rest[1].area.top < p.area.top {
				p.aside, rest[0].aside = rest[1].aside, rest[1].aside
			}
			for j := 1; p.aside == 0 && p.last.size <= 1.12*st.body.size && j < len(rest) && rest[j].aside == 0 &&
				rest[j].kind != prose.Heading && rest[j].kind != prose.Table && rest[j].last.size < 0.93*st.body.size; j++ {
				rest[0].aside, rest[j].aside = -i-1, -i-1
			}
		}
		if number := st.paragraphs[i].aside; number != 0 {
			groups[number] = append(groups[number], &st.paragraphs[i])
		}
	}
	for number, group := range groups {
		headings := 0
		for _, p := range group {
			if p.kind == prose.Heading {
				headings++
			}
		}
		// A banner behind a heading, or behind a chapter's title and its opening, must not end that heading.
		first := group[0]
		banner := headings == len(group) ||
			number > 0 && first.kind == prose.Heading && first.last.size > 1.7*st.body.size && (len(group) <= 3 || sameSize(first.last.size, largest))
		for _, p := range group {
			if banner || headings == 0 {
				p.aside = 0
			}
			if headings == 0 && number > 0 {
				p.box = number
			}
		}
	}
}

// findQuotes boxes the paragraphs that are indented and italic, or indented on both sides. One
// that is too short to show its right margin counts if the book has other quotes as far in.
func (st *story) findQuotes() {
	all := st.paragraphs
	insets := make([]float64, len(all))
	// firstLine and quoted count paragraphs by their indent, in whole points.
	firstLine, quoted := map[int]int{}, map[int]int{}
	sure := make([]bool, len(all))
	for i, p := range all {
		if p.kind != prose.Paragraph || p.aside != 0 || p.box != 0 || p.caption {
			continue
		}
		if indent := p.first.left - p.area.left; indent > 2 {
			firstLine[points(indent)]++
		}
		column, ok := columnAround(all, i)
		if !ok {
			continue
		}
		insets[i] = p.area.left - column.left
		narrowed := p.reach < column.right-p.first.size/3 || math.Abs(column.right-p.area.right-insets[i]) < p.first.size/3
		if sure[i] = p.lines > 1 && (p.faces.mostly(prose.Italic) || narrowed && math.Abs(p.last.left-p.area.left) < 1); sure[i] {
			quoted[points(insets[i])]++
		}
	}
	near := func(counts map[int]int, inset float64) bool {
		return counts[points(inset)-1]+counts[points(inset)]+counts[points(inset)+1] > 0
	}
	for i := range all {
		p, before := &all[i], paragraph{}
		if i > 0 {
			before = all[i-1]
		}
		italic, follows := p.faces.mostly(prose.Italic), before.box < 0
		switch {
		case p.aside != 0 || p.box != 0:
			continue
		case follows && p.sequel:
		case follows && p.kind == prose.Item && p.area.left > before.area.left-1 && (italic || before.kind == prose.Item || prose.Last(string(before.text)) == ':' && p.area.left > before.area.left+2):
		case insets[i] == 0:
			continue
		case sure[i]:
		case p.lines == 1 && near(firstLine, insets[i]) && !near(quoted, insets[i]) || before.kind == prose.Item && !follows && !italic:
			continue
		case !italic && (!near(quoted, insets[i]) || p.lines == 1 && near(firstLine, insets[i]) || !prose.EndsSentence(string(p.text))):
			continue
		}
		if p.box = -i - 1; follows {
			p.box = before.box
		}
	}
}

func points(length float64) int { return int(math.Round(length)) }

// columnAround returns the margins of the nearest text around paragraph i, if that is indented from them.
func columnAround(all []paragraph, i int) (column box, found bool) {
	p := all[i]
	for _, step := range []int{-1, 1} {
		for j := i + step; j >= 0 && j < len(all) && j != i+step*lookBack && all[j].page == p.page; j += step {
			q := all[j]
			inset := (p.area.left - q.area.left) / p.first.size
			// Headings can hang in the margin, beside all the text.
			margin := q.kind == prose.Paragraph || q.kind == prose.Heading && p.faces.mostly(prose.Italic)
			if !margin || q.aside != 0 || q.box != 0 || q.area.overlapX(p.area) <= 0 || inset < minInset {
				continue
			}
			if inset > maxInset {
				break
			}
			if !found {
				column, found = q.area, true
			}
			if column = column.union(q.area); q.lines > 1 {
				break
			}
		}
	}
	return column, found
}
