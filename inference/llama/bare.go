package llama

import (
	"context"
	"fmt"
	"time"

	yz "github.com/hybridgroup/yzma/pkg/llama"

	"talekeep/inference"
)

// Baseline is what llama.cpp does with a model when nothing of ours is in the way, and on what.
type Baseline struct {
	inference.Speed
	CPU     string
	Threads int
	KV      string
}

// Bare times inference.Probe in a loop that only decodes: one sequence in a context of its own,
// the same threads, llama.cpp's default batch, and no tokenizing, sampling or streaming.
func (m *Model) Bare(ctx context.Context) (Baseline, error) {
	j, err := m.newJob(inference.Probe(), map[segment][]token{}, func(string) {})
	if err != nil {
		return Baseline{}, err
	}
	defer j.close()
	bare, err := m.plainContext(m.weights, j.cells)
	if err != nil {
		return Baseline{}, err
	}
	defer func() { _ = yz.Free(bare) }()
	decode := func(tokens []token, each int) (float64, error) {
		start := time.Now()
		for at := 0; at < len(tokens) && ctx.Err() == nil; at += each {
			if err := m.decodePlain(bare, tokens[at:at+each]); err != nil {
				return 0, err
			}
		}
		return inference.Rate(len(tokens), time.Since(start)), ctx.Err()
	}
	b := Baseline{
		CPU:     yz.GGMLBackendDeviceDescription(yz.GGMLBackendDeviceByType(yz.GGMLBackendDeviceTypeCPU)),
		Threads: int(m.params.NThreads), KV: yz.GGMLTypeName(m.params.TypeK),
	}
	// The first token is not timed, as in Measure: it pays for the new context's buffers.
	if _, err = decode(j.prompt[:1], 1); err == nil {
		b.Prefill, err = decode(j.prompt[1:], len(j.prompt)-1)
	}
	if err == nil {
		b.Generation, err = decode(j.prompt[:inference.MeasuredAnswer-1], 1)
	}
	return b, err
}

// plainContext holds one sequence, with this model's threads and type of cache.
func (m *Model) plainContext(w weights, tokens int) (yz.Context, error) {
	params := yz.ContextDefaultParams()
	params.NCtx, params.NOutputsMax = uint32(tokens), 1
	params.NThreads, params.NThreadsBatch, params.TypeK, params.TypeV = m.params.NThreads, m.params.NThreadsBatch, m.params.TypeK, m.params.TypeV
	handle, err := m.runtime.newContext(w, params)
	if err == nil {
		yz.AttachThreadpool(handle, uintptr(m.threads), 0)
	}
	return handle, err
}

// decodePlain adds tokens to a context's first sequence, and waits until they are evaluated.
func (m *Model) decodePlain(in yz.Context, tokens []token) error {
	if status, err := yz.Decode(in, yz.BatchGetOne(tokens)); err != nil || status != 0 {
		return fmt.Errorf("a bare decode failed with status %d: %w", status, m.runtime.complaints())
	}
	return yz.Synchronize(in)
}
