package turn

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"talekeep/engine/lore"
	"talekeep/engine/prompt"
	"talekeep/engine/trace"
)

// The shelves of a world's library.
const (
	ShelfModule = "module"
	ShelfRules  = "rules"
	ShelfLore   = "lore"
)

// Passage is a piece of a section of a book. Headings in a path are joined by HeadingSeparator.
type Passage struct {
	Citation
	Text  string
	Score float64
}

// HeadingSeparator joins the path of headings in a Citation.
const HeadingSeparator = " > "

// Library is a world's books, as a turn needs them.
type Library interface {
	// Search returns the best passages of a shelf for a query, best first.
	Search(ctx context.Context, query, shelf string, top int) ([]Passage, error)
	// First returns the first n passages of a shelf, in reading order.
	First(shelf string, n int) ([]Passage, error)
	Lorebook() ([]lore.Entry, error)
}

// secrecy is how far a paragraph of a module may travel.
type secrecy int

const (
	// aloud is written for the players, who are shown it on arriving.
	aloud secrecy = iota
	// private is the default: the ruling reads it and passes on, in its own words, what the player perceives.
	private
	// sealed is read only by calls that answer with a choice. No call that has read it
	// writes words for the Narrator, so no model can be talked into giving it away.
	sealed
)

// note is one paragraph of the module.
type note struct {
	Citation
	text    string
	secrecy secrecy
}

var (
	secretHeading = regexp.MustCompile(`(?i)secret|spoiler|\b(keeper|gm|dm|referee|game ?master)\b|\btruth\b|\bthreats?\b|timeline|villain|summary|synopsis|background|conclu|ending|\bclues?\b|` +
		`тайн|секрет|хранител|для мастера|для ведущего|правда|угроз|хронолог|предыстор|развязк|улик|秘密|守秘人|真相|幕后|威胁|时间线|背景|结局|线索`)
	secretPart  = regexp.MustCompile(`(?i)^secrets|spoiler|\bonly\b|(keeper|gm|dm)(['’]s)? (secret|info|note)|for the (keeper|gm|dm)|background|для (хранител|мастер|ведущ)|守秘人|真相`)
	secretText  = regexp.MustCompile(`(?i)secret|spoiler|\b(keeper|gm|dm)['’s]*[ -](only|note|info)|\btruth\b|in fact|actually|unbeknownst|do not (reveal|tell)|тайн|секрет|на самом деле|秘密|真相|其实|实际上`)
	openHeading = regexp.MustCompile(`(?i)player|premise|read.?aloud|handout|для игроков|зачитать|玩家的|前提|朗读`)
	// clueLine captures the condition and the text of "Clue (Spot Hidden): ...".
	clueLine = regexp.MustCompile(`(?i)^(?:hidden |secret |скрытая |隐藏)?(?:clue|улика|线索)\s*\d*\s*(?:[(（]([^)）]*)[)）])?\s*[:：]\s*(.+)`)
	// paragraphBreak is the start of a list item, or a blank line.
	paragraphBreak = regexp.MustCompile(`(?:^|\n)\s*(?:[-*•]|\d+[.)]) |\n\s*\n`)
)

// title returns the innermost heading of a path.
func title(heading string) string {
	path := strings.Split(heading, HeadingSeparator)
	return path[len(path)-1]
}

// isSecret reports a heading that keeps its section from players. The outermost
// of a path is often a book's title, and "The Secret of the Mill" does not seal the book.
func isSecret(heading string) bool {
	outermost, within, nested := strings.Cut(heading, HeadingSeparator)
	return secretHeading.MatchString(within) || secretPart.MatchString(outermost) || !nested && secretHeading.MatchString(outermost)
}

// notesOf cuts a passage into paragraphs, and grades each by what the author marked.
func notesOf(p Passage) []note {
	p.Secret = isSecret(p.Heading)
	var notes []note
	for _, paragraph := range paragraphBreak.Split(p.Text, -1) {
		quoted := strings.HasPrefix(strings.TrimSpace(paragraph), ">")
		n := note{Citation: p.Citation, text: prompt.Line(strings.TrimLeft(paragraph, "> ")), secrecy: private}
		switch {
		case n.text == "":
			continue
		case p.Secret || clueLine.MatchString(n.text) || secretText.MatchString(n.text):
			n.secrecy = sealed
		case quoted || openHeading.MatchString(title(p.Heading)) || len(notes) == 0 && openingScene.MatchString(title(p.Heading)):
			n.secrecy = aloud
		}
		notes = append(notes, n)
	}
	return notes
}

// notesBudget is the tokens of module text that one prompt may hold.
const notesBudget = 480

// consult makes the turn's notes of what the module says about the place and the query.
func (t *turn) consult(ctx context.Context, query string) error {
	t.notes = nil
	var found []Passage
	for _, q := range []struct {
		text string
		top  int
	}{{t.draft.State.Here().Props[propSection], 1}, {query, 3}} {
		if strings.TrimSpace(q.text) == "" {
			continue
		}
		hits, err := t.Library.Search(ctx, q.text, ShelfModule, q.top)
		if err != nil {
			return err
		}
		found = append(found, relevant(hits)...)
	}
	t.addNotes(found)
	return nil
}

// relevant drops the hits that score far below the best.
func relevant(hits []Passage) []Passage {
	if len(hits) == 0 {
		return nil
	}
	floor := hits[0].Score * 0.6
	return slices.DeleteFunc(hits, func(p Passage) bool { return p.Score < floor })
}

func (t *turn) addNotes(passages []Passage) {
	for _, passage := range passages {
		for _, n := range notesOf(passage) {
			if !slices.Contains(t.notes, n) {
				t.notes = append(t.notes, n)
			}
		}
	}
}

// quote returns the notes up to a grade of secrecy that fit the budget, and cites them.
// Each section gets an equal share, so that a long one cannot crowd out the rest.
func (t *turn) quote(notes []note, most secrecy) (texts []string, included []trace.Inclusion) {
	notes = slices.DeleteFunc(slices.Clone(notes), func(n note) bool { return n.secrecy > most })
	left := map[Citation]int{}
	for _, n := range notes {
		left[n.Citation] = 0
	}
	budget := min(notesBudget, t.Model.Info().Context/8)
	for section := range left {
		left[section] = budget / len(left)
	}
	const shortest = 24
	for _, n := range notes {
		if left[n.Citation] < shortest {
			continue
		}
		text := prompt.Clip(n.text, left[n.Citation])
		left[n.Citation] -= prompt.Tokens(text)
		texts = append(texts, text)
		if inclusion := t.cite(n.Citation, "module"); !slices.Contains(included, inclusion) {
			included = append(included, inclusion)
		}
	}
	return texts, included
}

func (t *turn) cite(citation Citation, kind string) trace.Inclusion {
	if !slices.Contains(t.Record.Citations, citation) {
		t.Record.Citations = append(t.Record.Citations, citation)
	}
	return trace.Inclusion{Kind: kind, Name: citation.Heading, Why: "found in " + citation.Source}
}
