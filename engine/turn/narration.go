package turn

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"talekeep/engine/action"
	"talekeep/engine/locale"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/story"
	"talekeep/engine/world"
	"talekeep/inference"
	"talekeep/retrieval/terms"
)

// The most sentences that the Narrator writes: alone, and after a clue or a character's answer.
const mostSentences, afterOpening = 5, 2

// narration writes the prose. The Narrator has no tools, and is given only what the player may know.
func (t *turn) narration(ctx context.Context) error {
	if t.Number == 0 {
		return t.narrateOpening(ctx)
	}
	prose, err := t.narrate(ctx, "narration", prompt.Data{"Correction": "", "FirstBeat": len(t.bystanders()) > 0})
	t.show(cmp.Or(prose, t.plainly()))
	return err
}

// narrate streams one attempt at the prose, and returns it polished, or "" if it was unusable.
func (t *turn) narrate(ctx context.Context, template string, data prompt.Data) (string, error) {
	if !t.Calls.On(pipeline.Narration) {
		return "", nil
	}
	prefix, err := t.Prompts.Staged(ctx)
	if err != nil {
		return "", err
	}
	var plans []string
	for _, plan := range t.Record.Plans {
		plans = append(plans, plan.Plan)
	}
	// A new goal is for the journal: a small model would tell it as something that the hero decides.
	var facts []string
	for _, fact := range t.Facts() {
		facts = append(facts, when(fact.Key != action.FactNextGoal, t.Word(fact))...)
	}
	data["Attempt"], data["Facts"], data["Setback"] = t.Record.Attempt, facts, t.Setback()
	data["Directive"], data["Event"], data["Plans"] = t.Outcome.Directive, t.Outcome.Event, plans
	data["Fight"], data["Won"], data["Wishes"] = t.Fought(), t.Rolled() && !t.Setback(), t.Settings.Notes
	data["Answers"], data["Spell"] = "", t.Outcome.Spell
	if asked := t.Draft.State[t.Outcome.Addressed]; asked != nil && t.Outcome.Verb == action.Talk && !t.ClueFound() && t.answer() == "" {
		data["Answers"] = prompt.Line(asked.Name)
	}
	data["Arrived"], data["Clue"], data["Ending"] = t.Outcome.Arrived, t.ClueFound(), ""
	if ending := t.View().Ending; ending != nil {
		data["Ending"] = cmp.Or(prompt.Line(ending.Description), ending.Name)
	}
	if t.Party {
		template = "round"
		t.brief(data)
	}
	earlier := t.earlierProse()
	task := t.Calls.Task(pipeline.Narration, prefix, template, data)
	task.Included = slices.Concat(t.Outcome.Included, t.Prompts.Recalled)
	task.Request.Avoid, task.Request.Prefill = earlier+" ", t.lead()
	// A clue or a character's answer is worth reading while the Narrator's prompt is evaluated.
	opening, sentences := cmp.Or(t.recital(), t.answer()), afterOpening
	if opening == "" || opening != task.Request.Prefill {
		opening, sentences = "", mostSentences
	}
	// A small model writes on past the length that it was asked for, and invents as it goes.
	if t.View().Ending == nil && !t.Party && len(t.Settings.Notes) == 0 && t.Calls.AsShipped(pipeline.Narration) {
		task.Request.Enough = prompt.PastSentences(sentences)
	}
	task.OnRetry = func() { t.show(opening) }
	task.OnText = func(text string) {
		if t.streamed == "" {
			text = strings.TrimLeft(task.Request.Prefill+text, " \n")
		}
		t.stream(text)
	}
	var prose string
	task.Accept = func(r inference.Response) error {
		const fewestWords = 5
		prose = prompt.Fresh(task.Request.Prefill+r.Text, earlier)
		if len(terms.Words(prose)) < fewestWords {
			prose = ""
			return errors.New("too little of it is new and finished")
		}
		return nil
	}
	t.show(opening)
	_, err = t.Narrator.Ask(ctx, task)
	return prose, err
}

// lead is the start of the prose, written by code. It sets a small model in the second person, keeps
// a character's answer from being lost, and after a failed roll or a refusal leaves little room for a success.
func (t *turn) lead() string {
	recital := t.recital()
	switch roll, made := t.tried(); {
	case t.Party:
		return t.partyLead()
	case recital != "":
		return recital
	case t.Record.Attempt == "":
		return ""
	case made && !roll.Success && !t.Fought(), t.refused() && !t.reading.Authors:
		return t.Say("prompt.lead.fails")
	case t.answer() != "" && len(t.Facts()) == 0:
		return t.answer()
	}
	return t.Say("prompt.lead")
}

// refused reports a turn in which one player's action has come to nothing, with no roll.
func (s *Sitting) refused() bool {
	return !s.Party && len(s.Record.Steps) == 0 && s.Setback() && !s.Rolled() && !s.Fought()
}

// recital is the author's text of the clues that a turn is about, or "". It is read out as written, as a small model that
// retells a clue changes it, and the story hangs on it.
func (s *Sitting) recital() string {
	// A book speaks to the game master, and what no deed has brought on is no answer to the deed.
	isRecited := func(id string) bool {
		e := s.Draft.State[id]
		return e != nil && e.Kind == world.Clue && e.Description != "" && e.Props[world.PropBook] == "" && e.Awaits().On != ""
	}
	var clues []string
	for _, fact := range when(!s.Party && !s.Outcome.Arrived && !s.Fought() && !s.Setback() && s.View().Ending == nil, s.Facts()...) {
		clues = append(clues, when(fact.Clue && slices.ContainsFunc(fact.About, isRecited), s.Word(fact))...)
	}
	return locale.Join(s.Settings.Lang, clues...)
}

// answer is what the character who was addressed has planned to say, or "".
func (t *turn) answer() string {
	if i := slices.IndexFunc(t.Record.Plans, func(p story.Plan) bool { return p.Entity == t.Outcome.Addressed }); i >= 0 {
		return t.Record.Plans[i].Plan
	}
	return ""
}

func (t *turn) earlierProse() string {
	var earlier []string
	for _, past := range t.History {
		earlier = append(earlier, past.Narration)
	}
	return strings.Join(earlier, "\n")
}

// IsPlain reports prose that is only the facts.
func (t *Sitting) IsPlain() bool { return t.Record.Narration == t.plainly() }

// plainly is the turn in plain words, for when there is no Narrator or it has nothing usable.
func (t *Sitting) plainly() string {
	var told []string
	view := t.View()
	place := cmp.Or(t.Outcome.Directive, view.Place.Described())
	if t.Rolled() && t.Calls.HasModel() && !t.Party {
		told = append(told, locale.Sentence(t.Settings.Lang, t.Record.Attempt))
	}
	for _, fact := range t.Draft.Facts {
		told = append(told, t.Word(fact))
		if t.Outcome.Arrived && place != "" && slices.Contains(fact.About, view.Place.ID) {
			told, place = append(told, place), ""
		}
	}
	if t.Number == 0 || len(told) == 0 {
		told = append(told, cmp.Or(place, view.Place.Name))
	}
	if view.Ending != nil {
		told = append(told, view.Ending.Description)
	} else if !t.Calls.HasModel() && (t.Outcome.Arrived || t.Outcome.Verb == action.Look) {
		told = append(told, view.Surroundings(t.Settings.Lang)...)
	}
	return prompt.Line(locale.Join(t.Settings.Lang, told...))
}

func (t *turn) stream(text string) {
	if text == "" {
		return
	}
	if t.Record.FirstWordMS == 0 {
		t.Record.FirstWordMS = max(1, time.Since(t.started).Milliseconds())
	}
	t.streamed += text
	t.emit(Event{Type: "text", Text: text})
}

// show makes prose the narration, and brings the stream in line with it.
func (t *turn) show(prose string) {
	t.Record.Narration = prose
	if prose != "" && prose == strings.TrimSpace(t.streamed) {
		return
	}
	if !strings.HasPrefix(prose, t.streamed) {
		t.streamed = ""
		t.emit(Event{Type: "reset"})
	}
	t.stream(prose[len(t.streamed):])
}
