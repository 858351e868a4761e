package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"talekeep/engine/dice"
	"talekeep/engine/prompt"
	"talekeep/engine/turn"
	"talekeep/inference"
)

// bareTable lays out a world's settings and state with the models, and nothing of its past.
func (e *Engine) bareTable(ctx context.Context, s snapshot) (turn.Table, error) {
	table, err := e.seat(ctx, s)
	if err == nil {
		table.Embedder, err = e.models.Embedder(ctx)
	}
	return table, err
}

// seat is bareTable without the embedder, which a game can do without.
func (e *Engine) seat(ctx context.Context, s snapshot) (table turn.Table, err error) {
	table = turn.Table{Settings: s.settings, State: s.state, Dice: &dice.Source{Seed: s.settings.Seed, Pos: s.Dice}, Rulings: e.rulings}
	endpoints := &tethers{warn: e.warn, tied: map[inference.Distant]*tether{}}
	if table.Model, err = e.models.Chat(ctx); err == nil {
		table.Model, err = endpoints.tie(ctx, table.Model, nil)
	}
	if err != nil {
		return table, err
	}
	table.Meter = prompt.NewMeter(table.Model)
	pipeline, faults := e.pipelineOf(s.settings, storedOverrides(s.pipeline, e.warn))
	for _, fault := range faults {
		e.warn(fault.Error() + "; the last good one stays in force")
	}
	pipeline.Report = func(fault turn.PipelineFault) { e.warn(fault.Error() + "; the one that it replaces was used") }
	pipeline.Models = e.stageModels(ctx, s.settings.Preset, pipeline.Overrides)
	for stage, model := range pipeline.Models {
		if pipeline.Models[stage], err = endpoints.tie(ctx, model, table.Model); err != nil {
			return table, err
		}
	}
	if table.Pipeline, table.Narrator = pipeline, pipeline.Models[turn.StageNarration]; table.Narrator == nil {
		if table.Narrator, err = e.models.Narrator(ctx); err == nil {
			table.Narrator, err = endpoints.tie(ctx, table.Narrator, table.Model)
		}
	}
	return table, cmp.Or(err, ctx.Err())
}

// stageModels loads the model of each stage that is on and names one. A stage whose model cannot be had keeps the usual one.
func (e *Engine) stageModels(ctx context.Context, preset string, overrides turn.Overrides) map[string]inference.Model {
	loaded := map[string]inference.Model{}
	for _, stage := range turn.Stages() {
		name := overrides.Stages[stage].Model
		if name == "" || !overrides.Values(preset, stage).On {
			continue
		}
		var model inference.Model
		err := errors.New("it is not installed")
		if choice, ok := e.models.(ModelChoice); ok {
			model, err = choice.Named(ctx, name)
		}
		if err == nil {
			loaded[stage] = model
		} else if ctx.Err() == nil {
			e.warn(fmt.Sprintf("the stage %q uses the usual model in place of %.60q: %v", stage, name, err))
		}
	}
	return loaded
}

// warn gives a notice, unless it has just been given: a table is laid several times a turn.
func (e *Engine) warn(text string) {
	const quiet = 5 * time.Minute
	if last, given := e.warned.Load(text); !given || time.Since(last.(time.Time)) > quiet {
		e.warned.Store(text, time.Now())
		e.notify(text)
	}
}
