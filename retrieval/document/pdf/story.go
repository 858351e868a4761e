package pdf

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"talekeep/retrieval/document/internal/prose"
)

const (
	// proseWidth is the narrowest column of running text, in ems.
	proseWidth = 9
	// lookBack is how many paragraphs can interrupt a sentence.
	lookBack = 24
	// maxHeading is the longest heading, in characters.
	maxHeading = 140
)

var sentenceEnd = regexp.MustCompile(`[.!?…]["'”’»)]*\s+["“«(]?[\p{Lu}—]|[。！？][”’」』）]*.`)

type paragraph struct {
	kind  prose.Kind
	text  []byte
	faces faces
	// stressed is set for a table, whose text has no faces.
	stressed []string
	page     int
	// aside numbers the sidebar that holds it, and box the quote. Both are 0 in the main text.
	aside, box int
	// first is its first line. area and lines measure it up to the first break of a column.
	first line
	area  box
	lines int
	// reach is the least margin at which one of its lines would have had room for the next word.
	reach float64
	// sequel is set for the part of a paragraph that is past a page break, and caption for a picture's.
	sequel, caption bool
	// last is its latest line, and lastPage and measure that line's page and the width of its stack.
	last     line
	lastPage int
	measure  float64
	// open is set when its last line ends a stack, and so may run on in another.
	open bool
}

// story gathers stacks, in reading order, into paragraphs.
type story struct {
	body       body
	words      *vocabulary
	paragraphs []paragraph
	setting    setting
}

// add appends s. next is the stack that follows it on its page, if any.
func (st *story) add(s, next stack, page int) {
	if s.rows != nil {
		p := s.table(st.words)
		p.page, p.lastPage = page, page
		st.paragraphs = append(st.paragraphs, p)
		return
	}
	heading, listed, labels := st.isHeading(s, next), isList(s), 0
	for _, l := range s.lines {
		if l.labelled() {
			labels++
		}
	}
	for start := 0; start < len(s.lines); {
		first := s.lines[start]
		p := paragraph{
			text: []byte(first.text), faces: slices.Clone(first.faces), first: first, area: first.box, reach: math.Inf(1),
			page: page, lastPage: page, aside: s.aside, measure: s.width(),
		}
		end := start + 1
		for ; end < len(s.lines) && (heading || !listed && runsOn(s, end) && !opensEntry(first, s.lines[end-1], s.lines[end], labels)); end++ {
			l := s.lines[end]
			p.text, p.faces, p.area = st.words.join(p.text, l.text), append(p.faces, l.faces...), p.area.union(l.box)
			p.reach = min(p.reach, s.lines[end-1].right+l.size/3+l.lead)
		}
		p.lines, p.last, p.open = end-start, s.lines[end-1], end == len(s.lines) && !listed
		switch {
		case heading:
			p.kind = prose.Heading
		case listed || prose.StartsItem(first.text):
			p.kind = prose.Item
		}
		if i := st.interrupted(s, p); start == 0 && i >= 0 {
			st.resume(i, p)
		} else {
			st.paragraphs = append(st.paragraphs, p)
		}
		start = end
	}
}

// opensEntry reports a line with a bold label under an entry that has one too, as in a stat block.
// Prose can wrap before a bold name, so there must be more labels, or an end to the line above.
func opensEntry(first, above, l line, labels int) bool {
	last := prose.Last(above.text)
	return (first.labelled() || labels > 0 && startsLower(first.text)) && l.labelled() && above.faces.at(len(above.faces)-1)&prose.Bold == 0 &&
		(labels > 2 || !first.labelled() && labels > 1 || prose.EndsSentence(above.text) || unicode.IsDigit(last) || last == ')')
}

// isHeading reports a short stack in larger type than the body, or in bold and not a sentence.
func (st *story) isHeading(s, next stack) bool {
	length := 0
	for _, l := range s.lines {
		length += utf8.RuneCountInString(l.text)
	}
	first, end := s.lines[0], prose.Last(s.last().text)
	if len(s.lines) > 4 || length > maxHeading || strings.ContainsRune(",;，；", end) || !hasLetters(first.text) {
		return false
	}
	// On a panel, a line that ends in a colon leads in to the text, and names no sidebar.
	stops := strings.ContainsRune(".。", prose.Last(strings.TrimRight(s.last().text, "\"”’»」"))) || s.aside > 0 && strings.ContainsRune(":：", end)
	if first.size > 1.12*st.body.size {
		return !stops || len(s.lines) == 1 && first.size > 1.3*st.body.size
	}
	// A sidebar in small type has a small heading, whose font may not say that it is bold.
	if len(s.lines) == 1 && !stops && next.lines != nil && next.aside == s.aside && first.size > 1.12*next.lines[0].size &&
		(s.aside > 0 || s.width() < 0.7*next.width() && !startsLower(first.text)) && next.top > s.top && next.top-s.bottom < 2.5*first.size {
		return true
	}
	return first.bold && !st.body.bold && !stops && len(s.lines) <= 2 && !startsLower(first.text) && (first.size > 0.9*st.body.size || s.aside > 0)
}

// isList reports a stack of short phrases, such as a list whose bullets are drawn as shapes.
func isList(s stack) bool {
	return len(s.lines) > 2 && !slices.ContainsFunc(s.lines, func(l line) bool {
		return startsLower(l.text) || strings.ContainsAny(l.text, ".!?。！？，") || prose.Last(l.text) == ',' || prose.StartsItem(l.text)
	})
}

func hasLetters(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

func startsLower(s string) bool {
	return unicode.IsLower(prose.First(strings.TrimLeft(s, "\"“«("))) && !prose.StartsItem(s)
}

// filled reports whether a line that ends room short of its margin had no place for the start of next.
func filled(room float64, next line) bool {
	return room < next.lead+1.2*next.size
}

// runsOn reports whether line i of a stack continues the paragraph of the line above it.
func runsOn(s stack, i int) bool {
	above, l := s.lines[i-1], s.lines[i]
	ended, full := prose.EndsSentence(above.text), filled(s.right-above.right, l)
	// Beside a picture or a sidebar the margin is that of the neighbouring lines.
	narrowed := above.width() > proseWidth/2*above.size &&
		(i > 1 && math.Abs(s.lines[i-2].right-above.right) < l.lead+l.size || math.Abs(l.right-above.right) < l.size ||
			i+1 < len(s.lines) && startsLower(s.lines[i+1].text) && filled(l.right-above.right, l))
	switch {
	case prose.StartsItem(l.text):
		// A wrapped line can start with a dash, or with the number that ends a sentence.
		return !ended && full && !strings.ContainsRune("•◦▪■●○◆‣", prose.First(l.text)) &&
			!slices.ContainsFunc(s.lines[:i], func(l line) bool { return prose.StartsItem(l.text) })
	case ended && above.faces.mostly(prose.Italic) != l.faces.mostly(prose.Italic) && math.Abs(l.left-above.left) > l.size/2 && !above.labelled():
		return false
	case startsLower(l.text):
		return true
	case !ended:
		return full || narrowed || strings.ContainsRune(",，、", prose.Last(above.text))
	}
	indented := l.left > above.left+l.size/2 && (i+1 == len(s.lines) || l.left > s.lines[i+1].left+l.size/2)
	return full && (!indented || prose.StartsItem(above.text))
}

// interrupted returns the paragraph whose sentence p, the start of stack s, goes on with, or -1.
// A column, a page, a picture, a table or a sidebar can come between the two.
func (st *story) interrupted(s stack, p paragraph) int {
	first := s.lines[0]
	lower := startsLower(first.text)
	if p.kind == prose.Heading || p.kind == prose.Item && !lower && !prose.IsWide(prose.First(first.text)) {
		return -1
	}
	// passed is set once text in the same type lies between, which makes the case weaker.
	passed, adjacent := false, true
	for i := len(st.paragraphs) - 1; i >= max(len(st.paragraphs)-lookBack, 0); i-- {
		q := st.paragraphs[i]
		if q.lastPage < p.page-2 {
			break
		}
		if (q.aside == 0) != (p.aside == 0) {
			continue
		}
		similar := sameSize(q.last.size, first.size)
		if q.kind == prose.Heading && adjacent {
			// A bold phrase that filled the first line of its paragraph was no heading.
			if similar && lower && q.measure > 0.8*s.width() {
				return i
			}
			return -1
		}
		if adjacent && first.labelled() && q.first.labelled() {
			return -1
		}
		if similar && q.open && q.kind != prose.Heading && continues(q, s, p.page, passed) {
			return i
		}
		// No sentence reaches over a paragraph of its own column, or over a section's heading.
		ownColumn := math.Abs(q.measure-s.width()) < first.size || math.Abs(q.last.left-s.left) < 2
		if q.kind == prose.Heading && q.last.size > 1.3*st.body.size || q.kind != prose.Heading && similar && ownColumn {
			return -1
		}
		passed, adjacent = passed || similar, false
	}
	return -1
}

func continues(q paragraph, s stack, page int, passed bool) bool {
	first := s.lines[0]
	lower, wide := startsLower(first.text), q.last.width() > proseWidth/2*q.last.size
	under := q.lastPage == page && first.overlapX(q.last.box) > 0 && first.top > q.last.top && first.top-q.last.bottom < 2.5*first.size
	switch {
	case prose.EndsSentence(q.last.text):
		return lower && !passed && !under && filled(q.measure-q.last.width(), first)
	case lower && !passed:
		// Under a short line with space after it, a small letter starts a new paragraph.
		return wide && !under || under && (first.top-q.last.bottom < 0.8*first.size || filled(s.right-q.last.right, first) && wide && q.kind != prose.Item)
	case !wide || passed && len(q.text) == len(q.last.text) || !filled(q.measure-q.last.width()-2*first.size, first):
		return false
	case lower:
		return true
	case under:
		// Only looser or bolder lines part a paragraph here; more space than that parts two.
		return !passed && filled(s.right-q.last.right, first) && q.last.width() > proseWidth*first.size &&
			(q.last.bold != first.bold || prose.IsWide(prose.First(first.text)) && first.top-q.last.bottom < 1.3*first.size)
	case passed:
		// A capital letter is evidence against; Chinese has only the width of its column to go by.
		return prose.IsWide(prose.First(first.text)) && math.Abs(q.measure-s.width()) < first.size
	}
	// A line by itself may be a caption, unless it is as wide as the text that follows.
	return len(q.text) > len(q.last.text) || q.last.width() > proseWidth*first.size && filled(s.width()-q.last.width()-2*first.size, first)
}

// resume appends p to paragraph i. Past a page break it takes only the rest of the sentence, so
// that the sentences after it cite their own page.
func (st *story) resume(i int, p paragraph) {
	// Whatever broke into a sentence was a sidebar, even with no panel behind it.
	for j := i + 1; j < len(st.paragraphs); j++ {
		if p.aside == 0 && st.paragraphs[j].aside == 0 {
			st.paragraphs[j].aside = -i - 1
		}
	}
	q := &st.paragraphs[i]
	if q.kind == prose.Heading {
		q.kind = prose.Paragraph
	}
	if end := sentenceEnd.FindIndex(p.text); end != nil && p.page != q.page {
		_, size := utf8.DecodeLastRune(p.text[:end[1]])
		at := end[1] - size
		if space := strings.IndexByte(string(p.text[end[0]:at]), ' '); space >= 0 {
			at = end[0] + space
		}
		ink := min(inkCount(string(p.text[:at])), len(p.faces))
		q.text, q.faces, q.open = st.words.join(q.text, string(p.text[:at])), append(q.faces, p.faces[:ink]...), false
		p.faces, p.sequel = p.faces[ink:], true
		p.text, p.kind = []byte(strings.TrimSpace(string(p.text[at:]))), prose.Paragraph
		st.paragraphs = append(st.paragraphs, p)
		return
	}
	q.text, q.faces = st.words.join(q.text, string(p.text)), append(q.faces, p.faces...)
	q.last, q.lastPage, q.measure, q.open = p.last, p.page, p.measure, p.open
}
