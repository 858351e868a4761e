package turn

import (
	"context"

	"talekeep/engine/action"
	"talekeep/engine/locale"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/reader"
	"talekeep/engine/story"
)

// NoTurn ends a turn whose words call for an answer instead. One of Question and Aside is set.
type NoTurn struct {
	// Question asks what was meant. Its last option changes nothing.
	Question *story.Question
	// Aside is what a remark out of character asks for.
	Aside reader.Aside
}

func (*NoTurn) Error() string { return "the words take no turn" }

func (t *turn) words() reader.Words {
	r := t.reader()
	if t.glance == "" && t.Party {
		t.glance, t.own = t.Prompts.PartyGlance(r.Callable)
	} else if t.glance == "" {
		t.glance = t.Prompts.Glance(r.Callable)
	}
	return reader.Words{Reader: r, Calls: t.Calls, Agent: t.Agent, Scene: t.glance, Own: t.own, Signs: t.Prompts.Signs(), Hearsay: t.Prompts.Hearsay(), Text: t.input.Text}
}

// read has the model turn free words into steps. With the stage off they are a deed that only a ruling decides.
func (t *turn) read(ctx context.Context) (err error) {
	if !t.input.IsFree() {
		return nil
	}
	t.Record.Attempt = prompt.Line(t.input.Text)
	if t.input.Read != nil {
		t.reading = *t.input.Read
	} else if t.Calls.On(pipeline.Reading) {
		if t.reading, err = t.words().Read(ctx); err != nil {
			return err
		}
	}
	if t.reading.Weak {
		t.warnOfWeakness()
	}
	if t.reading.Aside {
		if err := t.aside(ctx); err != nil {
			return err
		}
	}
	if t.reading.Doubted != nil && !t.Table.NoAsk {
		return t.question()
	}
	if sought := t.sought(); sought != nil {
		return sought
	}
	t.Outcome.Private, t.Outcome.Promised = t.reading.Private, t.reading.Promise
	t.Record.Reading = &story.Reading{Gist: t.reading.Gist, Steps: []story.Option{}, Others: []story.Option{}}
	for _, step := range t.reading.Dropped {
		if t.reader().Shows(step) && t.Draft.Legal(t.Actor, step) == nil && !action.FormOf(step.Verb).Ruled {
			t.Record.Reading.Others = append(t.Record.Reading.Others, t.option(step))
		}
	}
	return nil
}

func (t *turn) warnOfWeakness() {
	if t.Calls.Warn != nil {
		t.Calls.Warn(locale.Errorf("notice.weak_reader", locale.Quote(t.Calls.Speaker(pipeline.Reading).Info().Name)))
	}
}

// trusted reports a model that has passed the probes. One that has not changes nothing on its own word.
func (t *turn) trusted(ctx context.Context) (bool, error) {
	scale, err := t.words().Gauge(ctx)
	return scale.Sound, err
}

// aside returns the NoTurn of a remark out of character, or makes a deed of one that asks for a roll.
func (t *turn) aside(ctx context.Context) error {
	aside, err := t.words().Aside(ctx)
	if err != nil {
		return err
	}
	// A note outlasts every turn, and a roll takes one.
	if aside == reader.AsideNote || aside == reader.AsideRoll {
		if trusted, err := t.trusted(ctx); err != nil {
			return err
		} else if !trusted {
			aside = reader.AsideChat
		}
	}
	if aside == reader.AsideRoll {
		t.reading = reader.Reading{}
		return nil
	}
	return &NoTurn{Aside: aside}
}

func (t *turn) option(step action.Step) story.Option {
	return story.Option{Step: t.Draft.Whole(t.Actor, step).Choice(), Label: t.reader().Label(step).In(t.Settings.Lang)}
}

// question offers the reading with its doubtful steps, and the harmless one.
func (t *turn) question() *NoTurn {
	var labels []string
	for _, step := range t.reading.Doubted {
		if t.reader().Shows(step) && step.Verb != action.Try || step.Verb == action.Summon {
			labels = append(labels, t.option(step).Label)
		}
	}
	return t.ask(labels, t.reading.Doubted, t.reading.Steps)
}

func (t *turn) ask(labels []string, meant, harmless []action.Step) *NoTurn {
	return &NoTurn{Question: &story.Question{
		Actor: t.input.Actor, Turn: t.Number, Input: t.input.Text,
		Gist: t.reading.Gist, Onward: t.reading.Onward, Private: t.reading.Private, Promise: t.reading.Promise, Authors: t.reading.Authors,
		Options: []string{locale.Commas(t.Settings.Lang, labels), t.Say("reply.asked.no")},
		Steps:   [][]action.Step{meant, harmless},
	}}
}
