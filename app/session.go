package main

import "context"

// session is what one run of a command works with.
type session struct {
	*console
	input *input
	// life ends when the process is told to end. Unlike a command's context it outlasts Ctrl-C.
	life context.Context
}

func newSession(life context.Context, _ settings, out *console, in *input) (*session, error) {
	return &session{console: out, input: in, life: life}, nil
}

func (s *session) close() error { return nil }
