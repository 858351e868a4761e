package turn

import (
	"cmp"
	"context"

	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
)

// audit checks the prose. Faulty prose is cut before its fault, or else written once more, and if nothing of that stands
// either, the facts are told as they are. After an author's words, what was added to them is only left out.
func (t *turn) audit(ctx context.Context) error {
	// Prose that is only the facts cannot contradict them.
	if !t.Calls.On(pipeline.Audit) || t.Number == 0 || t.IsPlain() {
		return nil
	}
	fault, sound, err := t.Check(ctx, pipeline.Audit, t.Record.Narration)
	if fault == "" {
		return err
	}
	if recital := t.recital(); len(sound) < len(recital) {
		sound = recital
	}
	if sound == "" {
		// The fault may lie in a reaction, so the Narrator now tells those too.
		sound, err = t.narrate(ctx, "narration", prompt.Data{"Correction": t.Say("prompt.correct." + fault), "FirstBeat": false})
		if err == nil && sound != "" {
			_, sound, err = t.Check(ctx, pipeline.Audit, sound)
		}
	}
	t.show(cmp.Or(sound, t.plainly()))
	return err
}
