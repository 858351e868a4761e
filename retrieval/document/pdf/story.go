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
	kind prose.Kind
	text []byte
	page int
	// aside numbers the sidebar that holds it, and is 0 in the main text.
	aside int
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
}

// add appends s. next is the stack that follows it on its page, if any.
func (st *story) add(s, next stack, page int) {
	heading := s.rows == nil && st.isHeading(s, next)
	if s.aside > 0 {
		s.aside += page * maxPageLines
	}
	if s.rows != nil {
		st.paragraphs = append(st.paragraphs, paragraph{kind: prose.Table, text: []byte(s.tableText(st.words)), page: page, lastPage: page, aside: s.aside})
		return
	}
	listed := isList(s)
	for start := 0; start < len(s.lines); {
		p := paragraph{text: []byte(s.lines[start].text), page: page, lastPage: page, aside: s.aside, measure: s.width()}
		end := start + 1
		for ; end < len(s.lines) && (heading || !listed && runsOn(s, end)); end++ {
			p.text = st.words.join(p.text, s.lines[end].text)
		}
		p.last, p.open = s.lines[end-1], end == len(s.lines) && !listed
		switch {
		case heading:
			p.kind = prose.Heading
		case listed || prose.StartsItem(s.lines[start].text):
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

// isHeading reports a short stack in larger type than the body, or in bold and not a sentence.
func (st *story) isHeading(s, next stack) bool {
	length := 0
	for _, l := range s.lines {
		length += utf8.RuneCountInString(l.text)
	}
	first, end := s.lines[0], prose.Last(s.last().text)
	if len(s.lines) > 3 || length > maxHeading || strings.ContainsRune(",;，；", end) || !hasLetters(first.text) {
		return false
	}
	stops := strings.ContainsRune(".。", end)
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
	return unicode.IsLower(prose.First(strings.TrimLeft(s, "\"“«(")))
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
		q.text, q.open = st.words.join(q.text, string(p.text[:at])), false
		p.text, p.kind = []byte(strings.TrimSpace(string(p.text[at:]))), prose.Paragraph
		st.paragraphs = append(st.paragraphs, p)
		return
	}
	q.text = st.words.join(q.text, string(p.text))
	q.last, q.lastPage, q.measure, q.open = p.last, p.page, p.measure, p.open
}

// settleAsides corrects what panels say about sidebars. A panel that opens with a heading in very
// large type is a chapter's title, which must outlast it. A small heading over small type is a
// sidebar with no panel, whose heading must not take in the main text after it.
func (st *story) settleAsides() {
	for i, p := range st.paragraphs {
		if p.kind != prose.Heading {
			continue
		}
		rest := st.paragraphs[i:]
		switch {
		case p.aside > 0 && p.last.size > 1.7*st.body.size:
			for j := 0; j < len(rest) && rest[j].aside == p.aside; j++ {
				rest[j].aside = 0
			}
		case p.aside == 0 && p.last.size <= 1.12*st.body.size:
			for j := 1; j < len(rest) && rest[j].aside == 0 && rest[j].kind != prose.Heading && rest[j].kind != prose.Table && rest[j].last.size < 0.93*st.body.size; j++ {
				rest[0].aside, rest[j].aside = -i-1, -i-1
			}
		}
	}
}
