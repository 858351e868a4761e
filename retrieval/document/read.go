package document

import (
	"context"
	"errors"
)

// Read reads the book at path.
func Read(_ context.Context, _ string, _ Options) (*Book, error) {
	return nil, errors.ErrUnsupported
}
