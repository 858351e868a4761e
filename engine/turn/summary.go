package turn

import (
	"context"
	"strings"

	"talekeep/engine/prompt"
)

// summary puts the turn in a sentence or two, for the recap.
func (t *turn) summary(ctx context.Context) error {
	t.Record.Summary = clip(firstSentence(t.Record.Narration), descriptionBudget)
	if !t.stages[StageSummary].On || t.Number == 0 {
		return nil
	}
	task := t.task(StageSummary, t.retold(), "summary", prompt.Data{})
	task.Request.Prefill, task.Request.Stop, task.Accept = t.player().Name, []string{"\n"}, t.acceptSentence
	answer, err := t.agent.Ask(ctx, task)
	if answer.OK {
		sentences := prompt.Sentences(wholeSentences(task.Request.Prefill + answer.Text))
		t.Record.Summary = prompt.Line(strings.Join(sentences[:min(2, len(sentences))], ""))
	}
	return err
}
