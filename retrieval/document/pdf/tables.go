package pdf

import (
	"slices"
	"strconv"
	"strings"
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

// orderGrids puts in rows the short lines of a grid that is drawn column by column, as a stat
// block's abilities often are: each name, and then its score under it.
func orderGrids(lines []line) []line {
	const fewestColumns, mostRows = 3, 4
	cell := func(l line) bool { return l.width() < proseWidth*l.size && !prose.StartsItem(l.text) }
	lines = slices.Clone(lines)
	for i := 0; i < len(lines); i++ {
		rest, rows := lines[i:], 1
		for rows < min(len(rest), mostRows) && rest[rows].baseline > rest[rows-1].baseline+rest[rows].size/2 && rest[rows].overlapX(rest[0].box) > 0 {
			rows++
		}
		count := 0
		for rows > 1 && count < len(rest) && cell(rest[count]) && (count < rows || besides(rest[count-rows], rest[count])) {
			count++
		}
		columns := count / rows
		if columns < fewestColumns || !namesScores(rest[:columns*rows], rows) {
			continue
		}
		for n, l := range slices.Clone(rest[:columns*rows]) {
			rest[n%rows*columns+n/rows] = l
		}
		i += columns*rows - 1
	}
	return lines
}

// namesScores tells columns of a name over its numbers from cells that merely wrap.
func namesScores(lines []line, rows int) bool {
	for n, l := range lines {
		if strings.ContainsFunc(l.text, unicode.IsDigit) == (n%rows == 0) {
			return false
		}
	}
	return true
}

// parted reports a row with a gap that is more than the space between two words.
func parted(row []stack) bool {
	for i, cell := range row[1:] {
		if cell.lines[0].cell || cell.left-row[i].right > 0.4*cell.lines[0].size {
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

// numberedItems returns the lines of a table that is a list: two columns, the first counting from 1
// with no header over it. For any other table it returns nil.
func (s stack) numberedItems() []line {
	var lines []line
	for y, row := range s.rows {
		if len(row) != 2 || len(row[0]) != 1 || len(row[1]) == 0 || row[0][0].text != strconv.Itoa(y+1) {
			return nil
		}
		mark, first := row[0][0], row[1][0]
		first.text, first.faces, first.left = mark.text+". "+first.text, slices.Concat(mark.faces, faces{0}, first.faces), mark.left
		lines = append(append(lines, first), row[1][1:]...)
	}
	return lines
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

// table writes the table as a paragraph. A bold header is the table's look, and stresses nothing.
func (s stack) table(words *vocabulary) paragraph {
	p := paragraph{kind: prose.Table, area: s.box, aside: s.aside}
	rows := make([][]string, len(s.rows))
	var stress prose.Stress
	for y, row := range s.rows {
		for _, cell := range row {
			var text []byte
			var own faces
			for _, l := range cell {
				text, own = words.join(text, l.text), append(own, l.faces...)
			}
			rows[y] = append(rows[y], string(text))
			if y > 0 {
				own.write(&stress, string(text))
				stress.Break()
			}
		}
	}
	p.text = []byte(prose.PipeRows(rows))
	p.stressed, _ = stress.Take(true)
	return p
}
