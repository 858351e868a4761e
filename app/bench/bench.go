// Package bench measures how fast a model runs the game on this machine: its raw rates, and turn 10
// of a built-in story with four characters present. It works in a folder of its own and touches no world.
package bench

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"

	"talekeep/engine"
	"talekeep/engine/pipeline"
	"talekeep/inference"
	"talekeep/inference/worker"
)

// Options says what to measure.
type Options struct {
	// Load starts the model. It is called two or three times, and each is closed before the next starts.
	Load func(context.Context) (*worker.Model, error)
	// Embedder may be nil.
	Embedder inference.Embedder
	// NoReuse and NoBatch hold the turns back; see inference.Handicap.
	NoReuse, NoBatch bool
	// Compare adds Report.Plain.
	Compare bool
	// Rounds is how often the rates are measured.
	Rounds int
	// Status is told what is being measured.
	Status func(string)
}

type run struct {
	Options
	Report
	dir string
}

// Run measures a model. The story's data lies under scratch while it runs.
func Run(ctx context.Context, scratch string, o Options) (*Report, error) {
	dir, err := os.MkdirTemp(scratch, "bench-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	r := &run{Options: o, Report: Report{Reuse: !o.NoReuse, Batch: !o.NoBatch}, dir: dir}
	if o.Embedder != nil {
		r.Report.Embedder = o.Embedder.Info().Name
	}
	sittings := []func(context.Context, *worker.Model) error{r.first, r.second}
	if o.Compare {
		sittings = append(sittings, r.third)
	}
	for _, sitting := range sittings {
		o.Status("Loading the model")
		model, err := o.Load(ctx)
		if err != nil {
			return nil, err
		}
		if err := cmp.Or(sitting(ctx, model), model.Close()); err != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
	}
	return &r.Report, nil
}

func (r *run) told() string { return filepath.Join(r.dir, "told") }

func (r *run) seat(dir string, model *worker.Model) (*engine.Engine, *recorder) {
	calls := &recorder{Model: inference.Handicap{Model: model, NoReuse: r.NoReuse, NoBatch: r.NoBatch}}
	return engineOf(dir, calls, r.Options.Embedder), calls
}

// first measures the rates, and leaves the world as a player would who stopped after turn 9.
func (r *run) first(ctx context.Context, model *worker.Model) error {
	r.Model = model.Info()
	r.Status("Timing prefill and generation")
	if err := r.measureRates(ctx, model, r.Rounds); err != nil {
		return err
	}
	r.Status("Reading the story")
	if err := tell(ctx, r.told(), r.Model, r.Options.Embedder); err != nil {
		return err
	}
	// A model's first ruling ever also measures its lean, which nine turns would have done.
	if _, err := engineOf(r.told(), model, r.Options.Embedder).Rule(ctx, "freeform", "I open the door."); err != nil {
		return err
	}
	e, recorded := r.seat(r.told(), model)
	return withGame(e, func(g *engine.Game) error {
		calls, err := prepared(ctx, g, recorded)
		r.Cold.add(calls...)
		return err
	})
}

// prepared lets a world get ready, as it does while the player types.
func prepared(ctx context.Context, g *engine.Game, recorded *recorder) ([]Call, error) {
	g.Play.Prepare()
	if _, err := g.Play.Settle(ctx); err != nil {
		return nil, err
	}
	return recorded.take()
}

// second plays turn 10 three times, each in a copy of the world and its anchors, and then the mystery.
func (r *run) second(ctx context.Context, model *worker.Model) (err error) {
	r.Status("A Quick turn in a resumed world")
	if err := r.inCopy(model, func(g *engine.Game, recorded *recorder) error {
		r.Resumed, err = firstWord(ctx, g, recorded)
		return err
	}); err != nil {
		return err
	}
	_, action := exchanges()
	r.Status("A Quick turn in a warm world")
	if err := r.inCopy(model, func(g *engine.Game, recorded *recorder) error {
		if err = g.Stages.SetPreset(pipeline.Quick); err == nil {
			r.QuickTurn, _, err = whole(ctx, g, recorded, action)
		}
		return err
	}); err != nil {
		return err
	}
	r.Quick = r.QuickTurn.untilFirstWord
	r.Status("A Storyteller turn")
	if err := r.inCopy(model, func(g *engine.Game, recorded *recorder) error {
		r.Storyteller, r.Calls, err = whole(ctx, g, recorded, action)
		return err
	}); err != nil {
		return err
	}
	r.Status("A Keeper turn in the mystery")
	r.Keeper, err = r.keeper(ctx, model)
	r.Calls = slices.DeleteFunc(r.Calls, func(c Call) bool { return c.Warms && c.ReusedTokens == c.response.PromptTokens })
	return err
}

// third makes the Storyteller's calls again in a model that holds no anchors: every cell in use would slow it.
func (r *run) third(ctx context.Context, model *worker.Model) (err error) {
	r.Plain, err = replay(ctx, model, r.Calls, r.Status)
	return err
}

// keeper plays the first turn of the built-in mystery, which has a module, clues and the Director.
func (r *run) keeper(ctx context.Context, model *worker.Model) (t Turn, err error) {
	dir := filepath.Join(r.dir, "mystery")
	e, recorded := r.seat(dir, model)
	if _, err := e.Create(ctx, world, engine.NewWorld{Pack: mystery, Preset: pipeline.Keeper, Seed: new(uint64(seed))}); err != nil {
		return t, err
	}
	err = withGame(e, func(g *engine.Game) error {
		if _, err = g.Play.Begin(ctx, nil); err == nil {
			t, _, err = whole(ctx, g, recorded, mysteryAction)
		}
		return err
	})
	return t, err
}

func (r *run) inCopy(model *worker.Model, use func(*engine.Game, *recorder) error) error {
	dir, err := os.MkdirTemp(r.dir, "copy-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, os.DirFS(r.told())); err != nil {
		return err
	}
	e, recorded := r.seat(dir, model)
	return withGame(e, func(g *engine.Game) error { return use(g, recorded) })
}
