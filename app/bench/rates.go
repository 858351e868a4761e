package bench

import (
	"context"
	"runtime"
	"time"

	"talekeep/inference"
	"talekeep/inference/worker"
)

// measureRates takes turns between the bare loop and the product, and keeps the best of each:
// whatever else the machine does can only slow a round.
func (r *Report) measureRates(ctx context.Context, model *worker.Model, rounds int) error {
	faster := func(best *inference.Speed, s inference.Speed) {
		best.Prefill, best.Generation = max(best.Prefill, s.Prefill), max(best.Generation, s.Generation)
	}
	for range rounds {
		bare, err := model.Bare(ctx)
		if err != nil {
			return err
		}
		faster(&r.Bare, bare.Speed)
		r.Hardware = Hardware{CPU: bare.CPU, Threads: bare.Threads, KV: bare.KV, System: runtime.GOOS + "/" + runtime.GOARCH}
		speed, err := inference.Measure(ctx, model)
		if err != nil {
			return err
		}
		faster(&r.Speed, speed)
		rate, err := constrained(ctx, model)
		if err != nil {
			return err
		}
		r.Constrained = max(r.Constrained, rate)
	}
	return nil
}

// constrained times Measure's prompt and length under a schema. It counts the steps in which a token was
// sampled under the mask, so that keys and punctuation, which cost less, do not flatter it.
func constrained(ctx context.Context, model inference.Model) (float64, error) {
	request := inference.Probe()
	request.Schema = []inference.Field{{Name: "description", Type: inference.Text, MaxTokens: inference.MeasuredAnswer}}
	request.MaxTokens *= 2
	var steps []time.Time
	if _, err := model.Generate(ctx, []inference.Request{request}, func(int, string) { steps = append(steps, time.Now()) }); err != nil {
		return 0, err
	}
	// The first piece is the opening of the object, which is known before the prompt is evaluated.
	if steps = steps[min(1, len(steps)):]; len(steps) < 2 {
		return 0, nil
	}
	return inference.Rate(len(steps)-1, steps[len(steps)-1].Sub(steps[0])), nil
}
