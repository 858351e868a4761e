package main

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"

	"talekeep/app/api"
	"talekeep/engine"
)

// session is what one run of a command works with.
type session struct {
	*console
	input  *input
	engine *engine.Engine
	models *providers
	cuda   *cuda
	// dataDir is absolute.
	dataDir string
	// page is set once there is a window or a browser to show notices in.
	page atomic.Pointer[api.Server]
	// life ends when the process is told to end. Unlike a command's context it outlasts Ctrl-C.
	life context.Context
}

func newSession(life context.Context, flags settings, far endpointFlags, out *console, in *input) (*session, error) {
	dir, err := flags.dataDir()
	if err != nil {
		return nil, err
	}
	s := &session{console: out, input: in, life: life, dataDir: dir}
	notify := func(text string) {
		out.notify(text)
		if page := s.page.Load(); page != nil {
			page.Notify(text)
		}
	}
	if s.models, err = newProviders(flags, far, dir, notify); err != nil {
		return nil, err
	}
	s.cuda = newCUDA(s.models.Host, dir)
	s.engine = engine.New(dir, s.models, notify)
	return s, nil
}

func (s *session) close() error { return s.models.Close() }

// withGame holds a world open for use, and then lets its background work finish.
func (s *session) withGame(world string, use func(*engine.Game) error) error {
	game, err := s.engine.Open(world)
	if err != nil {
		return err
	}
	return cmp.Or(use(game), game.Close())
}

// ask puts a question to the person at the terminal. It goes to standard error, which --json
// leaves free.
func (s *session) ask(ctx context.Context, question string) (string, error) {
	s.status("")
	fmt.Fprint(s.log, s.log.paint(bold, question))
	return s.input.next(ctx)
}
