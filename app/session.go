package main

import (
	"context"
	"fmt"
)

// session is what one run of a command works with.
type session struct {
	*console
	input  *input
	models *loader
	// life ends when the process is told to end. Unlike a command's context it outlasts Ctrl-C.
	life context.Context
}

func newSession(life context.Context, flags settings, out *console, in *input) (*session, error) {
	dir, err := flags.dataDir()
	if err != nil {
		return nil, err
	}
	return &session{console: out, input: in, life: life, models: newLoader(flags, dir, out.notify)}, nil
}

func (s *session) close() error { return s.models.close() }

func (s *session) ask(ctx context.Context, question string) (string, error) {
	fmt.Fprint(s.log, question)
	return s.input.next(ctx)
}
