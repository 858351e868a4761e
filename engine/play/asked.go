package play

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"talekeep/engine/locale"
	"talekeep/engine/reader"
	"talekeep/engine/story"
	"talekeep/engine/turn"
)

// Asked is a question of the game master's. An option's number answers it, and any other line drops it.
type Asked struct {
	Question string   `json:"question"`
	Options  []string `json:"options"`
}

// AskedOf words a question that waits.
func AskedOf(lang string, q *story.Question) *Asked {
	return &Asked{locale.Say(lang, "reply.asked"), q.Options}
}

// changeSettings stores a change to the world's settings, which undo leaves in place.
func (p *Play) changeSettings(change func(*story.Settings) error) error {
	p.world.Writing.Lock()
	defer p.world.Writing.Unlock()
	s, err := p.world.Writable()
	if err == nil {
		err = change(&s.Settings)
	}
	if err != nil {
		return err
	}
	return p.world.DB.SetSettings(s.Settings)
}

// answered returns the input that a line gives as the answer to a question, or nil. Either way the question is then gone.
func (p *Play) answered(line string) (*turn.Input, error) {
	var settings story.Settings
	head, err := p.world.DB.Head(&settings)
	if err != nil || settings.Asked == nil || head.Archived {
		return nil, err
	}
	q := settings.Asked
	if id, _ := p.parts.Seat.ID(); !q.IsFor(id) {
		return nil, p.dropQuestion()
	}
	if n, _ := strconv.Atoi(strings.TrimRight(norm.NFKC.String(strings.TrimSpace(line)), ".")); n >= 1 && n <= len(q.Steps) && q.Turn == head.Turn+1 {
		// It stays until its turn has been played, so that a stopped turn can be answered again.
		return new(AnswerTo(q, n)), nil
	}
	return nil, p.dropQuestion()
}

// AnswerTo returns the input that an option of a question stands for, counting from 1.
func AnswerTo(q *story.Question, option int) turn.Input {
	read := reader.Reading{Gist: q.Gist, Onward: q.Onward, Steps: q.Steps[option-1], Private: q.Private, Promise: q.Promise, Authors: q.Authors}
	return turn.Input{Text: q.Input, Read: &read}
}

func (p *Play) dropQuestion() error {
	return p.changeSettings(func(s *story.Settings) error { s.Asked = nil; return nil })
}

// act plays an input, or answers words that take no turn.
func (p *Play) act(ctx context.Context, input turn.Input, listen Listener) (Reply, error) {
	record, err := p.play(ctx, input, listen)
	instead, is := errors.AsType[*turn.NoTurn](err)
	switch {
	case err == nil && input.Read != nil && record.Ending == "":
		return played(record, p.dropQuestion())
	case !is:
		return played(record, err)
	case instead.Question == nil:
		return p.remark(ctx, instead.Aside, input.Text)
	}
	asked := AskedOf(p.world.Lang, instead.Question)
	lines := []string{asked.Question}
	for i, option := range asked.Options {
		lines = append(lines, strconv.Itoa(i+1)+". "+option)
	}
	return Reply{Text: strings.Join(lines, "\n"), Data: asked}, p.changeSettings(func(s *story.Settings) error { s.Asked = instead.Question; return nil })
}
