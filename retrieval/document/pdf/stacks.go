package pdf

import (
	"cmp"
	"math"
	"slices"

	"talekeep/retrieval/document/internal/prose"
)

// headingLeading is the loosest that a wrapped heading is set, in ems. Two headings stand further apart.
const headingLeading = 1.7

// stack is lines of one type set close under each other, or else a whole table.
type stack struct {
	box
	lines []line
	rows  [][][]line
	// drawn is its place in the order in which the PDF draws the page.
	drawn int
	// aside numbers the sidebar that holds it on its page, from 1, and panel is that sidebar's area.
	aside int
	panel box
	// content is set in a stack that stands for a whole sidebar while a page is put in order.
	content []stack
}

func (s stack) last() line { return s.lines[len(s.lines)-1] }

// groupLines returns the stacks and tables of a page, in the order drawn.
func groupLines(lines []line, body body) []stack {
	var out []stack
	var loose []line
	flush := func() {
		out, loose = append(out, stackLines(mendLines(loose), body)...), nil
	}
	for rows := splitRows(stackLines(orderGrids(lines), body)); len(rows) > 0; {
		count, columns := tableExtent(rows)
		if count < 2 {
			// The rest of the row may still head a table, at the top of the next column.
			loose = append(loose, rows[0][0].lines...)
			if rows[0] = rows[0][1:]; len(rows[0]) == 0 {
				rows = rows[1:]
			}
			continue
		}
		flush()
		if table := newTable(rows[:count], columns); table.isProse() {
			out = append(out, stackLines(table.byColumn(), body)...)
		} else if items := table.numberedItems(); items != nil {
			out = append(out, stackLines(items, body)...)
		} else {
			out = append(out, table)
		}
		rows = rows[count:]
	}
	flush()
	for i := range out {
		out[i].drawn = i
	}
	return out
}

func stackLines(lines []line, body body) []stack {
	var stacks []stack
	for i, l := range lines {
		if n := len(stacks) - 1; n >= 0 {
			above := stacks[n].last()
			pitch := (l.baseline - above.baseline) / l.size
			// A line with more to its right opens a row of a table, unless it wraps within its cell.
			opensRow := i+1 < len(lines) && besides(l, lines[i+1]) && stacks[n].right > lines[i+1].left
			loosest := body.leading + 0.16
			if l.size > 1.12*body.size && !prose.EndsSentence(above.text) {
				loosest = max(loosest, headingLeading)
			}
			if sameSize(l.size, above.size) && l.bold == above.bold && l.panel == above.panel && pitch > 0.6 && pitch < loosest && l.overlapX(stacks[n].box) > 0 && !opensRow {
				stacks[n].box, stacks[n].lines = stacks[n].union(l.box), append(stacks[n].lines, l)
				continue
			}
		}
		stacks = append(stacks, stack{box: l.box, lines: []line{l}})
	}
	return stacks
}

// besides reports whether next follows l on the same baseline.
func besides(l, next line) bool {
	return math.Abs(next.baseline-l.baseline) < 0.3*l.size && next.left > l.right-l.size/2
}

// mendLines rejoins lines that were cut at a gap which proved not to be a table's.
func mendLines(lines []line) []line {
	var out []line
	for _, l := range lines {
		n := len(out) - 1
		if n < 0 || !besides(out[n], l) || l.left-out[n].right > 4*l.size && !sameSize(l.size, out[n].size) {
			out = append(out, l)
			continue
		}
		if len(l.text) > len(out[n].text) {
			out[n].size = l.size
		}
		out[n].bold = (out[n].bold || !hasLetters(out[n].text)) && (l.bold || out[n].bold && !hasLetters(l.text) && l.faces.mostly(prose.Bold))
		out[n].box, out[n].text, out[n].faces = out[n].union(l.box), out[n].text+" "+l.text, slices.Concat(out[n].faces, l.faces)
	}
	return out
}

// splitRows groups stacks that are drawn one after another from left to right. That order tells a
// table, drawn row by row, from columns of text, drawn one whole column at a time.
func splitRows(stacks []stack) [][]stack {
	var rows [][]stack
	var row box
	for _, s := range stacks {
		if n := len(rows) - 1; n >= 0 && s.left > row.right-1 && s.overlapY(row) > 0 && (len(s.lines) <= 3 || level(s.box, row, s.lines[0].size)) {
			rows[n], row = append(rows[n], s), row.union(s.box)
		} else {
			rows, row = append(rows, []stack{s}), s.box
		}
	}
	return rows
}

// level reports boxes whose tops or middles agree, as those of cells do.
func level(a, b box, slack float64) bool {
	return math.Abs(a.top-b.top) < slack || math.Abs(a.top+a.bottom-b.top-b.bottom) < 2*slack
}

func bounds(stacks []stack) box {
	b := stacks[0].box
	for _, s := range stacks {
		b = b.union(s.box)
	}
	return b
}

// spans merges the horizontal extents of boxes. What lies between two of them is a gutter.
func spans(boxes []box) []box {
	boxes = slices.Clone(boxes)
	slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(a.left, b.left) })
	var merged []box
	for _, b := range boxes {
		if n := len(merged) - 1; n >= 0 && b.left < merged[n].right {
			merged[n] = merged[n].union(b)
		} else {
			merged = append(merged, b)
		}
	}
	return merged
}

// spanOf returns the index of the extent that covers the width of b, or else 0.
func spanOf(extents []box, b box) int {
	return max(slices.IndexFunc(extents, func(extent box) bool { return extent.overlapX(b) >= b.width() }), 0)
}

func boxes(stacks []stack) []box {
	out := make([]box, len(stacks))
	for i, s := range stacks {
		out[i] = s.box
	}
	return out
}
