package scribe

import (
	"cmp"
	"context"
	"strings"

	"talekeep/engine/locale"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/reader"
	"talekeep/engine/turn/briefing"
)

// summary puts the turn in a sentence or two, for the recap. One that contradicts the facts gives way to them.
func (s *scribe) summary(ctx context.Context) error {
	s.Record.Summary = s.Clip(prompt.FirstSentence(s.Record.Narration), briefing.DescriptionBudget)
	if !s.Calls.On(pipeline.Summary) || s.Number == 0 {
		return nil
	}
	action := prompt.Line(s.Record.Input)
	if reader.IsCommand(action) {
		action = s.Record.Attempt
	}
	var facts []string
	for _, fact := range s.Facts() {
		facts = append(facts, s.Clip(fact.In(s.Settings.Lang), briefing.DescriptionBudget))
	}
	task := s.Calls.Task(pipeline.Summary, s.Prompts.Retold(), "summary", prompt.Data{"Attempt": action, "Facts": facts})
	task.Request.Prefill, task.Request.Stop = s.Actor.Name, []string{"\n"}
	task.Accept = prompt.AcceptSentence
	answer, err := s.Agent.Ask(ctx, task)
	if !answer.OK {
		return err
	}
	text := task.Request.Prefill + answer.Text
	sentences := prompt.Sentences(cmp.Or(prompt.WholeSentences(text), prompt.OneSentence(text)))
	summary := prompt.Line(strings.Join(sentences[:min(2, len(sentences))], ""))
	s.Record.Summary = summary
	belies, err := s.Belies(ctx, pipeline.Summary, summary)
	if belies {
		s.Record.Summary = s.Clip(locale.Join(s.Settings.Lang, facts...), briefing.DescriptionBudget)
	}
	return err
}
