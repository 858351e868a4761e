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
	// One call each, so that what is needed first is done first, and a second of the same costs nothing.
	warm := func(name string, prefix prompt.Prefix, ifRoom bool) {
		if err == nil && t.prepares(name) {
			request := inference.Request{Messages: t.Calls.Shown(name, prefix).Ask(t.Say("prompt.go_on")), IfRoom: ifRoom}
			_, err = t.Agent.Ask(ctx, agent.Task{Stage: name, Model: t.Calls.Speaker(name), Request: request})
		}
	}
	start := func(name string, prefix prompt.Prefix) { warm(name, prefix, false) }
	start(pipeline.Reading, t.words().Prefix())
	for _, hero := range when(t.Party, t.Draft.State.PlayersIn(t.Actor.Location)...) {
		if part, err := t.partOf(Input{Actor: hero.ID}); err == nil {
			start(pipeline.Reading, part.words().OwnPrefix())
		}
	}
	// What never changes comes before the other scenes, whose anchors would otherwise push it out.
	start(pipeline.Reading, t.words().LookPrefix())
	start(pipeline.Audit, t.checking())
	start(pipeline.Audit, t.doubting())
	// What only some turns need must not push out what all do.
	warm(pipeline.Audit, t.weighingResult(), true)
	warm(pipeline.Reading, t.words().LiteralPrefix(), true)
	warm(pipeline.Ruling, t.judge().CluePrefix(), true)
	warm(pipeline.Reading, t.words().WhichPrefix(), true)
	warm(pipeline.Improv, t.asker().AimPrefix(), true)
	warm(pipeline.Improv, t.asker().Prefix(), true)
	warm(pipeline.Improv, t.asker().VerdictPrefix(), true)
	for _, e := range t.People() {
		if t.prepares(pipeline.Plans) && t.Draft.CanAct(e) && !t.Draft.State.Fighting() {
			mind, _ := t.mind(e)
			start(pipeline.Plans, mind)
		}
	}
	start(pipeline.Ruling, t.judge().Prefix())
	start(pipeline.Narration, t.Prompts.Told().With(t.Prompts.Steady()))
	// A model that is new here is measured now, and not while the player waits.
	if err == nil && t.prepares(pipeline.Reading) {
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

// prepares reports a stage that is on, and whose model keeps what it has evaluated.
func (t *turn) prepares(name string) bool {
	return t.Calls.On(name) && t.Calls.Speaker(name).Info().Anchors
}
