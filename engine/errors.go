package engine

import (
	"errors"

	"talekeep/engine/store"
	"talekeep/engine/turn"
	"talekeep/engine/vault"
)

// The kinds of failure that a caller may tell apart with errors.Is. An error's own text is one line for a person.
var (
	ErrNotFound = vault.ErrNotFound
	ErrInvalid  = vault.ErrInvalid
	ErrConflict = vault.ErrConflict
	ErrInUse    = vault.ErrInUse
	ErrDamaged  = vault.ErrDamaged
)

func fail(kind error, format string, args ...any) error { return vault.Fail(kind, format, args...) }

// invalid marks an error, if there is one, as bad input.
func invalid(err error) error { return vault.Mark(ErrInvalid, err) }

// classify gives an error from a turn or the store its kind.
func classify(err error) error {
	if errors.As(err, new(turn.Illegal)) {
		return invalid(err)
	}
	if errors.Is(err, store.ErrStale) || errors.Is(err, store.ErrMisfit) {
		return vault.Mark(ErrConflict, err)
	}
	return err
}
