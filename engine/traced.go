package engine

import (
	"talekeep/engine/trace"
	"talekeep/engine/turn"
)

// Tracer is Models that wants to know what its models were asked.
type Tracer interface {
	// Traced is given a turn with all of its calls, each time that background work adds to it. It must not block.
	Traced(world string, turn Turn, calls []trace.Call)
}

func (e *Engine) traced(world string, result *turn.Result) {
	if tracer, ok := e.models.(Tracer); ok {
		tracer.Traced(world, result.Record, (&trace.Log{Calls: result.Calls}).Copy())
	}
}
