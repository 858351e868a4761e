package engine

import (
	"errors"
	"fmt"

	"talekeep/engine/store"
	"talekeep/engine/turn"
)

// The kinds of failure that a caller may tell apart with errors.Is. An error's own text is one line for a person.
var (
	ErrNotFound = errors.New("not found")
	// ErrInvalid is bad input, or input that a rule forbids.
	ErrInvalid = errors.New("invalid")
	// ErrConflict is a request that the world's present condition rules out.
	ErrConflict = errors.New("conflict")
)

type failure struct{ kind, cause error }

func (f failure) Error() string   { return f.cause.Error() }
func (f failure) Unwrap() []error { return []error{f.kind, f.cause} }

func fail(kind error, format string, args ...any) error {
	return failure{kind, fmt.Errorf(format, args...)}
}

// invalid marks an error, if there is one, as bad input.
func invalid(err error) error {
	if err == nil {
		return nil
	}
	return failure{ErrInvalid, err}
}

// classify gives an error from a turn or the store its kind.
func classify(err error) error {
	if errors.As(err, new(turn.Illegal)) {
		return invalid(err)
	}
	if errors.Is(err, store.ErrStale) {
		return failure{ErrConflict, err}
	}
	return err
}
