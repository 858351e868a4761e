package worker

import (
	"context"

	"talekeep/inference/llama"
)

// Quantization asks for a copy of a model in another type.
type Quantization = llama.Quantization

// Quantize writes the copy in a child, which a cancel ends. An empty runtime is found as in Options.
func Quantize(ctx context.Context, runtime string, q Quantization) error {
	p, err := spawn(false)
	if err != nil {
		return err
	}
	defer p.kill()
	_, err = p.call(ctx, command{Op: opQuantize, Runtime: runtimeDir(runtime), Quantization: q}, unheard())
	return err
}
