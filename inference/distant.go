package inference

import (
	"context"
	"errors"
)

// Distant is a Model on a server, which may fail at any moment. Its values must be comparable.
type Distant interface {
	Model
	// Ready makes Info whole, or reports that the server cannot be had.
	Ready(ctx context.Context) error
	// Fallback returns the model that takes over when this one is unavailable, or nil.
	Fallback(ctx context.Context) (Model, error)
}

// ErrBroken marks an answer that began and did not end. It comes with ErrUnavailable.
var ErrBroken = errors.New("broke off in mid-answer")
