package api

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"talekeep/engine"
	"talekeep/engine/turn"
)

// Tuner is a ModelControl that can plan, change and time the game's model.
type Tuner interface {
	Tuning() (TuningPage, error)
	// PlanFor changes nothing. With as it plans a copy in that type; stages names further models.
	PlanFor(ctx context.Context, draft Tuning, as string, stages []string) (MemoryPlan, error)
	Tune(ctx context.Context, revision string, draft Tuning) error
	Measure(ctx context.Context) (Measurement, error)
	// Obtain downloads a model, or with as writes a copy of it in that type.
	Obtain(ctx context.Context, name, as string, progress func(phase string, done, total int64)) error
}

// Tuning is the game's model and how it runs. The planner chooses what is left out.
type Tuning struct {
	Model           string `json:"model"`
	Ctx             int    `json:"ctx,omitempty"`
	KV              string `json:"kv,omitempty"`
	GPULayers       *int   `json:"gpu_layers,omitempty"`
	CPUExpertLayers *int   `json:"cpu_expert_layers,omitempty"`
	Threads         int    `json:"threads,omitempty"`
}

// TuningPage is the tuning in force, and what it can be changed to.
type TuningPage struct {
	Revision string         `json:"revision"`
	Tuning   Tuning         `json:"tuning"`
	Fixed    []string       `json:"fixed" doc:"The fields that a flag or variable sets for this run"`
	Models   []TunableModel `json:"models"`
	Cores    int            `json:"cores"`
}

// TunableModel is a chat model that is installed or can be fetched.
type TunableModel struct {
	Name      string `json:"name"`
	Installed bool   `json:"installed"`
	Bytes     int64  `json:"bytes"`
}

// TuningChange replaces the tuning.
type TuningChange struct {
	Revision string `json:"revision" minLength:"1" doc:"The revision of the tuning that was edited"`
	Tuning   Tuning `json:"tuning"`
}

// PlanRequest is a tuning to try on paper.
type PlanRequest struct {
	Tuning       Tuning `json:"tuning"`
	Quantization string `json:"quantization,omitempty" doc:"Estimate a copy of the model in this type"`
	World        string `json:"world,omitempty" doc:"Count the models of this world's stages too"`
}

// ObtainRequest names a model to download, or to copy in another type.
type ObtainRequest struct {
	Model        string `json:"model"`
	Quantization string `json:"quantization,omitempty"`
}

// Measurement is the speed of the loaded model, in tokens a second.
type Measurement struct {
	Prefill    float64 `json:"prefill"`
	Generation float64 `json:"generation"`
	Model      string  `json:"model"`
	Device     string  `json:"device"`
	Threads    int     `json:"threads" doc:"0 is the default"`
	Placement
}

// ErrStale is the kind of a change that started from an old revision.
var ErrStale = huma.Error412PreconditionFailed("stale")

// Refuse gives an error the status of its kind, and keeps its words. It passes nil on.
func Refuse(kind, err error) error {
	if err == nil {
		return nil
	}
	return huma.NewError(statusOf(kind), err.Error())
}

// StageModels names the models of a world's stages that are switched on.
func StageModels(g *engine.Game) (names []string, err error) {
	pipeline, err := g.Pipeline(nil)
	if err != nil {
		return nil, err
	}
	for _, stage := range turn.Stages() {
		name := pipeline.Overrides.Stages[stage].Model
		if name != "" && pipeline.Overrides.Values(pipeline.Preset, stage).On && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, nil
}

// tune adds an operation that needs a Tuner.
func tune[I, O any](s *Server, route, summary string, handle func(context.Context, Tuner, *I) (O, error)) {
	answer(s, route, summary, func(ctx context.Context, in *I) (out O, err error) {
		tuner, ok := s.models.(Tuner)
		if !ok {
			return out, huma.Error404NotFound("this server has no model to tune")
		}
		return handle(ctx, tuner, in)
	})
}

func (s *Server) routeTuning() {
	tune(s, "GET /tuning", "Show the model's settings", func(_ context.Context, t Tuner, _ *nothing) (TuningPage, error) { return t.Tuning() })
	tune(s, "POST /tuning/plan", "Plan the memory of settings, and store nothing", s.plan)
	tune(s, "PUT /tuning", "Save the model's settings and load it with them", func(_ context.Context, t Tuner, in *body[TuningChange]) (TuningPage, error) {
		if err := s.whileIdle(func(ctx context.Context) error { return t.Tune(ctx, in.Body.Revision, in.Body.Tuning) }); err != nil {
			return TuningPage{}, err
		}
		return t.Tuning()
	})
	tune(s, "POST /tuning/measure", "Time the model", func(_ context.Context, t Tuner, _ *nothing) (speed Measurement, err error) {
		err = s.whileIdle(func(ctx context.Context) (err error) {
			speed, err = t.Measure(ctx)
			return err
		})
		return speed, err
	})
	tune(s, "POST /tuning/obtain", "Start to download a model, or to quantize one", func(_ context.Context, t Tuner, in *body[ObtainRequest]) (ObtainRequest, error) {
		if _, err := t.PlanFor(s.life, Tuning{Model: in.Body.Model}, in.Body.Quantization, nil); err != nil {
			return in.Body, err
		}
		return in.Body, s.startInstall(func(ctx context.Context, progress func(string, int64, int64)) (string, error) {
			return "", t.Obtain(ctx, in.Body.Model, in.Body.Quantization, progress)
		})
	})
}

func (s *Server) plan(ctx context.Context, t Tuner, in *body[PlanRequest]) (MemoryPlan, error) {
	var stages []string
	if in.Body.World != "" {
		table, err := s.table(in.Body.World)
		if err == nil {
			stages, err = StageModels(table.game)
		}
		if err != nil {
			return MemoryPlan{}, err
		}
	}
	return t.PlanFor(ctx, in.Body.Tuning, in.Body.Quantization, stages)
}

// whileIdle claims every open world for work that needs the model to itself. The work outlasts a
// refresh, but not the server or its time limit.
func (s *Server) whileIdle(work func(context.Context) error) error {
	const patience = 10 * time.Minute
	s.mu.Lock()
	var tables []*table
	for _, t := range s.tables {
		tables = append(tables, t)
	}
	s.mu.Unlock()
	defer s.feed.revise()
	for _, t := range tables {
		if _, err := t.claim(s.life, nil); err != nil {
			return huma.Error409Conflict("the model is busy with a world: wait for the turn to end, or stop it")
		}
		defer t.release()
	}
	ctx, cancel := context.WithTimeout(s.life, patience)
	defer cancel()
	err := work(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return huma.Error504GatewayTimeout("the model took more than 10 minutes")
	}
	return err
}
