package pdf

import (
	"unicode"

	"talekeep/retrieval/document/internal/prose"
)

// tableExtent returns how many of the leading rows make one table, and its columns. Rows belong
// together while each lies close under the last and leaves the gutters between the columns open.
func tableExtent(rows [][]stack) (count int, columns []box) {
	if !parted(rows[0]) {
		return 0, nil
	}
	columns = spans(boxes(rows[0]))
	grown, above := columns, bounds(rows[0])
	for i := 1; i < len(rows); i++ {
		row, size := bounds(rows[i]), rows[i][0].lines[0].size
		next := spans(append(boxes(rows[i]), grown...))
		if gap := row.top - above.bottom; gap < -size/2 || gap > 2.5*size || row.overlapX(above) < 0 && len(rows[i]) > 1 ||
			len(next) < max(len(grown), len(rows[i])) || len(next) > 2*len(grown) ||
			len(rows[i]) > 1 && len(rows[i]) != len(grown) && !parted(rows[i]) {
			break
		}
		// A lone cell counts only between fuller rows, and is a heading if it looks like one.
		if first := rows[i][0].lines[0]; len(rows[i]) == 1 && (first.bold || size > 1.1*rows[i-1][0].lines[0].size || i > count+1) {
			break
		}
		grown, above = next, row
		if len(rows[i]) > 1 {
			count, columns = i+1, grown
		}
	}
	return count, columns
}

// parted reports a row with a gap that is more than the space between two words.
func parted(row []stack) bool {
	for i, cell := range row[1:] {
		if cell.left-row[i].right > 0.4*cell.lines[0].size {
			return true
		}
	}
	return false
}

func newTable(rows [][]stack, columns []box) stack {
	table := stack{box: rows[0][0].box}
	for _, row := range rows {
		cells := make([][]line, len(columns))
		for _, cell := range row {
			x := spanOf(columns, cell.box)
			cells[x] = append(cells[x], cell.lines...)
			table.box = table.union(cell.box)
		}
		table.rows = append(table.rows, cells)
	}
	return table
}

// isProse reports columns of running text that a program drew across the page, line by line.
func (s stack) isProse() bool {
	for x := range s.rows[0] {
		var filled, runOn int
		for _, row := range s.rows {
			if len(row[x]) == 0 {
				continue
			}
			filled++
			l := row[x][0]
			if first := prose.First(l.text); len(row[x]) == 1 && l.width() > proseWidth*l.size && (unicode.IsLower(first) || prose.IsWide(first) && !prose.EndsSentence(l.text)) {
				runOn++
			}
		}
		if 2*runOn < filled {
			return false
		}
	}
	return true
}

func (s stack) byColumn() []line {
	var lines []line
	for x := range s.rows[0] {
		for _, row := range s.rows {
			lines = append(lines, row[x]...)
		}
	}
	return lines
}

func (s stack) tableText(words *vocabulary) string {
	rows := make([][]string, len(s.rows))
	for y, row := range s.rows {
		for _, cell := range row {
			var text []byte
			for _, l := range cell {
				text = words.join(text, l.text)
			}
			rows[y] = append(rows[y], string(text))
		}
	}
	return prose.PipeRows(rows)
}
