package turn

import (
	"context"
	"errors"
	"slices"
	"strings"

	"talekeep/engine/prompt"
	"talekeep/inference"
)

// direct closes the ruling: the Director's tools if the preset has them, then the directive.
func (t *turn) direct(ctx context.Context, name string) error {
	if t.Outcome.Arrived && name != StageOpening {
		if err := t.consult(ctx, t.Record.Attempt); err != nil {
			return err
		}
		t.bringInResidents()
	}
	if err := t.director(ctx, name); err != nil {
		return err
	}
	t.draft.Unfold()
	return t.directive(ctx, name)
}

// directive has the model say what the player perceives of the module's notes.
// This is the only way that module text reaches the Narrator. With no notes the facts are directive enough.
func (t *turn) directive(ctx context.Context, name string) error {
	texts, included := t.quote(t.notes, private)
	// A failure shows nothing new, and a clue has been passed on already.
	if len(texts) == 0 || !t.stages[name].On || t.setback() || t.clueFound() || t.draft.Fighting() {
		return nil
	}
	prefix, err := t.staged(ctx)
	if err != nil {
		return err
	}
	task := t.task(name, prefix, "directive", prompt.Data{"Notes": texts, "Attempt": t.Record.Attempt, "Opening": name == StageOpening})
	task.Included, task.Request.Stop = included, []string{"\n\n"}
	var lead string
	if t.Settings.Lang == "en" && t.Outcome.Arrived {
		// Left to begin as it likes, a small model copies the notes or ignores them.
		task.Request.Prefill, lead = "In short, you can see", "You can see"
	}
	var passed string
	task.Accept = func(r inference.Response) error {
		sentences := slices.DeleteFunc(prompt.Sentences(prompt.WholeSentences(lead+r.Text)), func(sentence string) bool {
			return prompt.Machinery(sentence) || slices.ContainsFunc(t.notes, func(n note) bool { return prompt.Copies(sentence, n.text) })
		})
		if passed = prompt.Line(strings.Join(sentences, "")); passed == "" {
			return errors.New("nothing is left once the module's own words are taken out")
		}
		return nil
	}
	if _, err := t.agent.Ask(ctx, task); err != nil {
		return err
	}
	t.Outcome.Directive = passed
	if t.Outcome.Arrived {
		t.draft.Describe(clip(passed, descriptionBudget))
	}
	return nil
}

// readAloud returns what the module's author wrote for players who arrive here for the first time.
// It goes to the player alone, and not through the Narrator.
func (t *turn) readAloud() []string {
	here := t.draft.State.Here()
	if t.Number > 0 && t.State[here.ID] != nil {
		return nil
	}
	var texts []string
	local := false
	for _, n := range t.notes {
		// A section's later quotes are for what happens there later.
		if n.secrecy == aloud && (n.Heading == here.Props[propSection] && !local || t.Number == 0 && n.Heading != here.Props[propSection]) {
			texts, local = append(texts, n.text), local || n.Heading == here.Props[propSection]
		}
	}
	return texts
}
