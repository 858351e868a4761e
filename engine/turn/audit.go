package turn

import (
	"cmp"
	"context"

	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
)

// audit checks the prose, and has faulty prose written once more. If that is faulty too, the facts are told as they are.
// After an author's words, what was added to them is only left out.
func (t *turn) audit(ctx context.Context) error {
	// Prose that is only the facts cannot contradict them.
	if !t.Calls.On(pipeline.Audit) || t.Number == 0 || t.IsPlain() {
		return nil
	}
	fault, err := t.Check(ctx, pipeline.Audit, t.Record.Narration)
	if fault == "" {
		return err
	}
	if recital := t.recital(); recital != "" {
		t.show(recital)
		return err
	}
	// The fault may lie in a reaction, so the Narrator now tells those too.
	prose, err := t.narrate(ctx, "narration", prompt.Data{"Correction": t.Say("prompt.correct." + fault), "FirstBeat": false})
	if err == nil && prose != "" {
		if fault, err = t.Check(ctx, pipeline.Audit, prose); fault != "" {
			prose = ""
		}
	}
	t.show(cmp.Or(prose, t.plainly()))
	return err
}
