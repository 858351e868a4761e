package module

import (
	"regexp"
	"slices"
	"strings"

	"talekeep/engine/pack"
	"talekeep/engine/prompt"
	"talekeep/retrieval/terms"
)

// The sizes of a passage, in tokens.
const (
	// wholeSection is the most that is read as one scene. A longer section may go through several.
	wholeSection = 600
	// A longer one is cut into about eight passages, within these bounds.
	leastPassage, mostPassage = 40, 160
	longestLine               = 200
)

// passage is what the model reads at once: a section, or some paragraphs of a long one.
type passage struct {
	// index is its place in the book.
	index   int
	section Section
	// title is its own heading, and is empty under the book's title.
	title string
	// continues marks a passage that shares its section with the one before.
	continues bool
	// sealed is set if its own heading keeps it for the game master, and screened if a heading above it does.
	sealed, screened bool
	lines            []*line
	// opening is the chance, at a glance, that it tells the players why they are here.
	opening float64
	findings
}

// line is a sentence, a row of a table, or a whole box of text.
type line struct {
	notation
	text  string
	terms []string
	// paragraph numbers the paragraphs of a section.
	paragraph int
	page      int
	// boxed text is set apart, as text to read aloud is. A listed line is in an item of a list.
	boxed, listed bool
	// sealed text is kept from players by its author, whatever the model says.
	sealed bool
	role   role
	// doubted marks what someone may tell, though the model is not sure of it. That takes a check.
	doubted bool
	// secret is set if the model takes it for one, and spoken if it is public and may well be what someone says.
	secret, spoken bool
	// teller says it, if its role is told.
	teller *mention
}

func (l *line) names(name string) bool { return indexOf(l.terms, nameTerms(name)) >= 0 }

// cut makes passages of a book.
func cut(b Book, checks []checkName) (passages []*passage) {
	top := b.titleDepth()
	headed := slices.ContainsFunc(b.Sections, func(s Section) bool { return len(s.Heading) > top })
	for rest := b.Sections; len(rest) > 0; {
		section := rest[0]
		var lines []*line
		section.Stressed, section.Pictures = nil, nil
		for ; len(rest) > 0 && rest[0].Source == section.Source && slices.Equal(rest[0].Heading, section.Heading); rest = rest[1:] {
			lines = appendLines(lines, rest[0], checks)
			section.Stressed, section.Pictures = append(section.Stressed, rest[0].Stressed...), append(section.Pictures, rest[0].Pictures...)
		}
		whole := passage{section: section}
		if path := section.Heading[top:]; len(path) > 0 {
			whole.title = prompt.Line(path[len(path)-1])
			whole.sealed, whole.screened = pack.MarksSecret(whole.title), slices.ContainsFunc(path[:len(path)-1], pack.MarksSecret)
		}
		for i, piece := range pieces(lines, headed) {
			p := whole
			p.index, p.continues, p.lines = len(passages), i > 0, piece
			if p.continues {
				p.section.Pictures = nil
			}
			for _, l := range piece {
				l.sealed = l.sealed || p.sealed
			}
			passages = append(passages, &p)
		}
	}
	return passages
}

func tokensOf(lines []*line) (tokens int) {
	for _, l := range lines {
		tokens += prompt.Tokens(l.text)
	}
	return tokens
}

// pieces cuts a section between paragraphs, or inside one that is too long to be read at once.
func pieces(lines []*line, headed bool) (all [][]*line) {
	total := tokensOf(lines)
	if headed && total <= wholeSection && len(lines) > 0 {
		return [][]*line{lines}
	}
	enough, start, size := min(max(total/8, leastPassage), mostPassage), 0, 0
	for i, l := range lines {
		size += prompt.Tokens(l.text)
		if i+1 == len(lines) || size >= enough && lines[i+1].paragraph != l.paragraph || size >= wholeSection {
			all, start, size = append(all, lines[start:i+1]), i+1, 0
		}
	}
	return all
}

var (
	itemMark  = regexp.MustCompile(`^\s*(?:[-*•]|\d+[.)]) `)
	quoteMark = regexp.MustCompile(`(?m)^(?:> ?)+`)
	// labels captures what an author may put before a text or beside it: "GM only:", "[!gm]", "(secret)".
	labels = regexp.MustCompile(`[^:：.。,，(（\[【]{1,60}[:：]|[(（\[【][^)）\]】:：]{1,60}[)）\]】:：]|^[^.。!！]{1,24}[.。!！]?\s*$`)
	// labelAlone is a paragraph that only introduces the next.
	labelAlone = regexp.MustCompile(`^[^:：.。]{1,60}[:：\]】]$`)
)

func isMarkedSecret(sentence string) bool {
	return slices.ContainsFunc(labels.FindAllString(sentence, -1), pack.MarksSecret)
}

// appendLines adds one page of a section. An author's mark seals the rest of its paragraph, with the items listed
// under it. A mark that stands alone seals the rest of the section.
func appendLines(lines []*line, s Section, checks []checkName) []*line {
	isMarkAlone := func(l *line) bool { return labelAlone.MatchString(l.text) && pack.MarksSecret(l.text) }
	sealsRest := slices.ContainsFunc(lines, isMarkAlone)
	for block := range strings.SplitSeq(s.Text, "\n\n") {
		boxed, sealedAbove := strings.HasPrefix(block, ">"), -1
		for _, paragraph := range paragraphsOf(block, boxed) {
			indent := len(paragraph) - len(strings.TrimLeft(paragraph, " "))
			model := line{page: s.Page, boxed: boxed, listed: itemMark.MatchString(paragraph), sealed: sealsRest || sealedAbove >= 0 && indent > sealedAbove}
			if !model.sealed {
				sealedAbove = -1
			}
			if len(lines) > 0 {
				model.paragraph = lines[len(lines)-1].paragraph + 1
			}
			added := linesOf(itemMark.ReplaceAllString(paragraph, ""), model, checks)
			if len(added) > 0 && added[len(added)-1].sealed && sealedAbove < 0 {
				sealedAbove = indent
			}
			sealsRest = sealsRest || len(added) == 1 && !boxed && isMarkAlone(added[0])
			lines = append(lines, added...)
		}
	}
	return lines
}

// paragraphsOf parts a block into its list items and table rows. A box stays whole.
func paragraphsOf(block string, boxed bool) (paragraphs []string) {
	if boxed {
		return []string{quoteMark.ReplaceAllString(block, "")}
	}
	for row := range strings.SplitSeq(block, "\n") {
		if len(paragraphs) == 0 || itemMark.MatchString(row) || strings.HasPrefix(row, "|") {
			paragraphs = append(paragraphs, row)
		} else {
			paragraphs[len(paragraphs)-1] += "\n" + row
		}
	}
	return paragraphs
}

func linesOf(paragraph string, model line, checks []checkName) (lines []*line) {
	newLine := func(text string) *line {
		l := model
		l.text = prompt.Clip(prompt.Line(text), longestLine)
		l.terms, l.notation = terms.Of(l.text), notationOf(l.text, checks)
		return &l
	}
	for _, sentence := range sentencesOf(paragraph) {
		model.sealed = model.sealed || isMarkedSecret(sentence)
		l := newLine(sentence)
		const terse = 14 // tokens
		switch last := len(lines) - 1; {
		case len(l.terms) == 0:
		case last >= 0 && (l.sanity != "" && prompt.Tokens(l.text) <= terse || len(lines[last].terms) == 1 && lines[last].sealed == l.sealed):
			// "Sanity loss 1/1D6." and "Trap." belong to the sentence beside them.
			lines[last] = newLine(lines[last].text + " " + l.text)
		default:
			lines = append(lines, l)
		}
	}
	if model.boxed {
		return boxOf(lines, model)
	}
	return lines
}

// sentencesOf keeps together a quotation, and a sentence that is only wrapped over two rows.
func sentencesOf(paragraph string) (sentences []string) {
	for _, sentence := range prompt.Passages(paragraph) {
		last := len(sentences) - 1
		if last >= 0 && strings.HasSuffix(sentences[last], "\n") && wraps.MatchString(sentences[last]+sentence[:min(len(sentence), 4)]) {
			sentences[last] += sentence
		} else {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

var wraps = regexp.MustCompile(`[\p{L},，、]\n\s*[\p{Ll}\p{Han}][^\n]*$`)

// boxOf makes one line of a box that could be read aloud. One with a mark or a game's numbers is a note in a frame.
func boxOf(lines []*line, box line) []*line {
	if slices.ContainsFunc(lines, func(l *line) bool { return l.sealed || l.isRules() }) {
		for _, l := range lines {
			l.boxed, l.sealed = false, true
		}
		return lines
	}
	for _, l := range lines {
		box.text, box.terms = strings.TrimSpace(box.text+" "+l.text), append(box.terms, l.terms...)
	}
	if box.text = prompt.Clip(box.text, wholeSection); box.text == "" {
		return nil
	}
	return []*line{&box}
}

// text is the passage as the model reads it. An aside for the game master is left out, so that nothing in it shapes
// what the players meet. No line can pose as a part of the prompt.
func (p *passage) text() string {
	var text strings.Builder
	lines := slices.DeleteFunc(slices.Clone(p.lines), func(l *line) bool { return l.sealed && !p.sealed })
	for i, l := range lines {
		switch {
		case i > 0 && l.paragraph == lines[i-1].paragraph:
			text.WriteString(" ")
		case l.boxed:
			text.WriteString("\n> ")
		default:
			text.WriteString("\n- ")
		}
		text.WriteString(l.text)
	}
	return strings.TrimPrefix(text.String(), "\n")
}

// naming returns the lines that name something.
func (p *passage) naming(name string) []*line {
	run := nameTerms(name)
	return slices.DeleteFunc(slices.Clone(p.lines), func(l *line) bool { return indexOf(l.terms, run) < 0 })
}

// shows reports a name that the passage has outside what its author has sealed.
func (p *passage) shows(name string) bool {
	return slices.ContainsFunc(p.lines, func(l *line) bool { return !l.sealed && l.names(name) })
}

func textOf(lines []*line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return strings.Join(texts, " ")
}

func withRole(lines []*line, r role) []*line {
	return slices.DeleteFunc(slices.Clone(lines), func(l *line) bool { return l.role != r })
}
