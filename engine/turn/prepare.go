package turn

import (
	"context"
	"slices"

	"talekeep/engine/agent"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/story"
	"talekeep/inference"
)

// Prepare evaluates what the prompts of the table's turn start with whatever the player types: the
// history, and the scene as each stage sees it. It writes nothing and belongs to no turn's trace.
func Prepare(ctx context.Context, table Table) error {
	t, err := begin(table, Result{Record: story.Record{Turn: table.Number}})
	if err != nil || !slices.ContainsFunc(pipeline.Stages(), t.prepares) {
		return err
	}
	if err := t.fit(ctx); err != nil {
		return err
	}
	// Nobody waits for this, and what it leaves undone the turn would have to do within its own time.
	t.Agent.Timeouts = nil
	byModel := map[string][]agent.Task{}
	for _, start := range t.starts() {
		if model := t.Calls.Speaker(start.stage); t.prepares(start.stage) {
			request := inference.Request{Messages: t.Calls.Shown(start.stage, start.prefix).Ask(t.Say("prompt.go_on")), Ahead: true}
			byModel[model.Info().ID] = append(byModel[model.Info().ID], agent.Task{Stage: start.stage, Model: model, Request: request})
		}
	}
	for _, tasks := range byModel {
		if _, err := t.Agent.AskAll(ctx, tasks); err != nil {
			return err
		}
	}
	// A model that is new here is measured now, and not while the player waits.
	if t.prepares(pipeline.Reading) {
		_, err = t.words().Gauge(ctx)
	}
	if err == nil && t.prepares(pipeline.Ruling) {
		err = t.judge().Measure(ctx)
	}
	if err == nil && t.prepares(pipeline.Plans) {
		_, err = t.secretScale(ctx)
	}
	return err
}

// start is how some of a stage's prompts begin.
type start struct {
	stage  string
	prefix prompt.Prefix
}

// starts lists those of the coming turn: what comes before its first word, what most turns need later, and what only some do.
func (t *turn) starts() []start {
	words := t.words()
	all := []start{{pipeline.Reading, words.Prefix()}}
	for _, hero := range when(t.Party && t.prepares(pipeline.Reading), t.Draft.State.PlayersIn(t.Actor.Location)...) {
		if part, err := t.partOf(Input{Actor: hero.ID}); err == nil {
			all = append(all, start{pipeline.Reading, part.words().OwnPrefix()})
		}
	}
	all = append(all, []start{
		{pipeline.Narration, t.Prompts.Told().With(t.Prompts.Steady())}, {pipeline.Reading, words.LookPrefix()}, {pipeline.Ruling, t.judge().Prefix()},
		{pipeline.Audit, t.checking()}, {pipeline.Audit, t.doubting()}, {pipeline.Audit, t.weighingResult()},
	}...)
	for _, e := range when(t.prepares(pipeline.Plans) && !t.Draft.State.Fighting(), t.People()...) {
		if t.Draft.CanAct(e) {
			mind, _ := t.mind(e)
			all = append(all, start{pipeline.Plans, mind})
		}
	}
	return append(all, []start{
		{pipeline.Improv, t.asker().AimPrefix()}, {pipeline.Reading, words.LiteralPrefix()}, {pipeline.Ruling, t.judge().CluePrefix()},
		{pipeline.Reading, words.WhichPrefix()}, {pipeline.Improv, t.asker().Prefix()}, {pipeline.Improv, t.asker().VerdictPrefix()},
	}...)
}

// prepares reports a stage that is on, and whose model keeps what it has evaluated.
func (t *turn) prepares(name string) bool {
	return t.Calls.On(name) && t.Calls.Speaker(name).Info().Anchors
}
