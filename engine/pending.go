package engine

import (
	"context"
	"errors"

	"talekeep/engine/card"
	"talekeep/engine/pack"
)

// memoryKeeper is what imports and search need of memory.
type memoryKeeper interface {
	searchMemory(ctx context.Context, query string, top int) ([]Hit, error)
	importChat(messages []card.Message, source string) (int, error)
	importPast(past []pack.Exchange, memories map[string][]string) error
}

// keeperOfPast lets the package build until Game has these methods, and goes when it does.
func (g *Game) keeperOfPast() memoryKeeper {
	if keeper, ok := any(g).(memoryKeeper); ok {
		return keeper
	}
	return noMemory{}
}

type noMemory struct{}

func (noMemory) searchMemory(context.Context, string, int) ([]Hit, error) {
	return nil, errors.ErrUnsupported
}
func (noMemory) importChat([]card.Message, string) (int, error) { return 0, errors.ErrUnsupported }
func (noMemory) importPast([]pack.Exchange, map[string][]string) error {
	return errors.ErrUnsupported
}
