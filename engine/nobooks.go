package engine

import (
	"context"

	"talekeep/engine/lore"
	"talekeep/engine/turn"
)

type noBooks struct{}

func (noBooks) Search(context.Context, string, string, int) ([]turn.Passage, error) { return nil, nil }
func (noBooks) First(string, int) ([]turn.Passage, error)                           { return nil, nil }
func (noBooks) Lorebook() ([]lore.Entry, error)                                     { return nil, nil }
