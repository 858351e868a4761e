package pdf

import (
	"slices"
	"strings"
	"unicode"

	"talekeep/retrieval/document/internal/prose"
)

// blocks returns a block for each paragraph, with its list mark as the other formats write it.
func (st *story) blocks() []prose.Block {
	blocks := make([]prose.Block, len(st.paragraphs))
	var stress prose.Stress
	// indents holds where the marks of each open list stand.
	var indents []float64
	for i, p := range st.paragraphs {
		block := prose.Block{Kind: p.kind, Page: p.page, Aside: p.aside, Box: p.box, Text: string(p.text), Stressed: p.stressed}
		if p.kind == prose.Paragraph || p.kind == prose.Item {
			p.faces.write(&stress, block.Text)
			if block.Stressed, _ = stress.Take(p.kind == prose.Item); st.body.bold {
				block.Stressed = nil
			}
		}
		if p.kind != prose.Item || !prose.StartsItem(block.Text) {
			if blocks[i] = block; !p.sequel {
				indents = nil
			}
			continue
		}
		// Numbers are set flush right, and a list may go on in the next column.
		slack := p.first.size / 2
		if unicode.IsDigit(prose.First(block.Text)) {
			slack *= 1.8
		}
		indents = slices.DeleteFunc(indents, func(left float64) bool { return left > p.first.left-slack })
		if len(indents) > 0 && p.first.left-indents[len(indents)-1] > maxInset*p.first.size {
			indents = nil
		}
		if mark := prose.First(block.Text); strings.ContainsRune("•◦▪■●○◆‣·", mark) {
			block.Text = "- " + strings.TrimSpace(block.Text[len(string(mark)):])
		}
		block.Text = strings.Repeat("  ", len(indents)) + block.Text
		blocks[i], indents = block, append(indents, p.first.left)
	}
	return blocks
}

// joinQuotedSequels mends the paragraphs that a page break cut inside a quote, which stays on one page.
func (st *story) joinQuotedSequels() {
	out := st.paragraphs[:0]
	for _, p := range st.paragraphs {
		if n := len(out) - 1; p.sequel && p.box != 0 && n >= 0 && out[n].box == p.box {
			out[n].text, out[n].faces = st.words.join(out[n].text, string(p.text)), append(out[n].faces, p.faces...)
		} else {
			out = append(out, p)
		}
	}
	st.paragraphs = out
}
