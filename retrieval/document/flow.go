package document

import (
	"fmt"
	"strings"

	"talekeep/retrieval/document/internal/prose"
)

const (
	// maxNesting bounds tables within tables.
	maxNesting = 32
	// maxSpan bounds the columns that merged cells can add to a row, and the indent of a list.
	maxSpan = 32
)

var errNesting = fmt.Errorf("tables or text boxes nest past the limit of %d", maxNesting)

// flow turns a stream of text, breaks and table marks into blocks. HTML and DOCX both write to it.
// Marks out of place, such as a cell outside a table, only end the paragraph.
type flow struct {
	// quotes is how many block quotes are open.
	quotes int
	blocks []prose.Block
	tables []*table
	// level, if not 0, makes the open paragraph a heading; mark makes it a list item.
	level int
	mark  string
	lines []string
	line  strings.Builder
}

// table holds its cells as blocks until it ends, when it is known whether it is data or page layout.
type table struct {
	rows [][][]prose.Block
	// covered is, for each column, the first row that no merged cell above reaches.
	covered [maxSpan]int
	// owed counts the empty cells that follow the open one, which spans them.
	owed int
}

func (f *flow) write(s string) { f.line.WriteString(s) }

func (f *flow) breakLine() {
	if line := prose.Clean(f.line.String()); line != "" {
		f.lines = append(f.lines, line)
	}
	f.line.Reset()
}

// endParagraph keeps the level and mark when there is no text yet, as in <li><p>.
func (f *flow) endParagraph() {
	f.breakLine()
	if len(f.lines) == 0 {
		return
	}
	switch {
	case f.level > 0:
		f.add(prose.Block{Kind: prose.Heading, Level: f.level, Text: strings.Join(f.lines, " ")})
	case f.mark != "":
		f.add(prose.Block{Kind: prose.Item, Text: f.mark + strings.Join(f.lines, "\n")})
	case f.quotes > 0 && len(f.tables) == 0:
		// Adventures set what is to be read aloud as a block quote, so the mark is kept.
		f.add(prose.Block{Text: "> " + strings.Join(f.lines, "\n")})
	default:
		f.add(prose.Block{Text: strings.Join(f.lines, "\n")})
	}
	f.lines, f.level, f.mark = f.lines[:0], 0, ""
}

// add puts blocks in the innermost open cell. Text outside any cell, like a caption, precedes its table.
func (f *flow) add(blocks ...prose.Block) {
	for i := len(f.tables) - 1; i >= 0; i-- {
		if rows := f.tables[i].rows; len(rows) > 0 && len(rows[len(rows)-1]) > 0 {
			row := rows[len(rows)-1]
			row[len(row)-1] = append(row[len(row)-1], blocks...)
			return
		}
	}
	f.blocks = append(f.blocks, blocks...)
}

func (f *flow) startTable() error {
	f.endParagraph()
	if len(f.tables) == maxNesting {
		return errNesting
	}
	f.tables = append(f.tables, &table{})
	return nil
}

func (f *flow) startRow() {
	f.endParagraph()
	if len(f.tables) > 0 {
		t := f.tables[len(f.tables)-1]
		t.rows, t.owed = append(t.rows, nil), 0
	}
}

// startCell leaves empty cells where a merged one reaches, so that values stay under their headers.
func (f *flow) startCell(columns, rows int) {
	f.endParagraph()
	if len(f.tables) == 0 {
		return
	}
	t := f.tables[len(f.tables)-1]
	if len(t.rows) == 0 {
		f.startRow()
	}
	y := len(t.rows) - 1
	for x := len(t.rows[y]); x < maxSpan && (t.owed > 0 || t.covered[x] > y); x++ {
		t.rows[y] = append(t.rows[y], nil)
		t.owed--
	}
	columns = min(max(columns, 1), maxSpan)
	for x := len(t.rows[y]); x < min(len(t.rows[y])+columns, maxSpan); x++ {
		t.covered[x] = y + rows
	}
	t.rows[y], t.owed = append(t.rows[y], nil), columns-1
}

// widenCell makes the open cell span columns, for a format that says so after the cell starts.
func (f *flow) widenCell(columns int) {
	if len(f.tables) > 0 {
		f.tables[len(f.tables)-1].owed = columns - 1
	}
}

// endTable writes pipe rows, unless the table only lays out the page: it has one cell a row, or
// holds headings or other tables.
func (f *flow) endTable() {
	f.endParagraph()
	if len(f.tables) == 0 {
		return
	}
	t := f.tables[len(f.tables)-1]
	f.tables = f.tables[:len(f.tables)-1]
	var inner []prose.Block
	var wide, layout bool
	rows := make([][]string, len(t.rows))
	for y, row := range t.rows {
		wide = wide || len(row) > 1
		for _, cell := range row {
			parts := make([]string, len(cell))
			for i, block := range cell {
				layout = layout || block.Kind == prose.Table || block.Kind == prose.Heading && (y > 0 || len(cell) > 1)
				parts[i] = block.Text
			}
			rows[y] = append(rows[y], strings.ReplaceAll(strings.Join(parts, " "), "\n", " "))
			inner = append(inner, cell...)
		}
	}
	if layout || !wide || len(inner) < 2 {
		f.add(inner...)
		return
	}
	f.add(prose.Block{Kind: prose.Table, Text: prose.PipeRows(rows)})
}

// finish closes whatever is still open.
func (f *flow) finish() []prose.Block {
	f.endParagraph()
	for len(f.tables) > 0 {
		f.endTable()
	}
	return f.blocks
}

// itemMark starts a list item at a depth from 0. Numbers are kept, as dice are rolled on them.
func itemMark(depth int, numbered bool, number int) string {
	indent := strings.Repeat("  ", min(max(depth, 0), maxSpan))
	if numbered {
		return fmt.Sprintf("%s%d. ", indent, number)
	}
	return indent + "- "
}

// pictureWarnings reports the pictures of a file, whose content no search will find.
func pictureWarnings(count int) []string {
	if count == 0 {
		return nil
	}
	return []string{fmt.Sprintf("pictures skipped: %d", count)}
}
