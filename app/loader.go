package main

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"sync"

	"talekeep/inference"
	"talekeep/inference/worker"
	"talekeep/models"
)

// loader starts each model when it is first needed, and keeps it until close. It is safe for
// concurrent use.
type loader struct {
	flags   settings
	library *models.Library
	notify  func(string)

	chat, narrator slot[*worker.Model]
	embedder       slot[*worker.Embedder]
	guests         guests
	// suggestion is worked out once, because listing the GPUs starts a process.
	suggestion func() models.Entry
}

func newLoader(flags settings, dataDir string, notify func(string)) *loader {
	l := &loader{flags: flags, library: models.Open(filepath.Join(dataDir, "models")), notify: notify}
	l.suggestion = sync.OnceValue(l.suggest)
	return l
}

// check reads the header of every model that a turn would use, so that a bad one is named before
// play begins. It lets pass a machine that has no model yet.
func (l *loader) check() error {
	if _, err := l.library.Resolve(l.flags.Model, models.Chat); err != nil && !l.needsModel() {
		return err
	}
	if l.flags.Narrator != "" {
		if _, err := l.library.Resolve(l.flags.Narrator, models.Chat); err != nil {
			return err
		}
	}
	_, err := l.embedderPath()
	return err
}

// needsModel reports that no model is named and none is installed.
func (l *loader) needsModel() bool {
	if l.flags.Model != "" {
		return false
	}
	_, err := l.library.Default(models.Chat)
	return errors.Is(err, models.ErrNotInstalled)
}

// Chat returns the model that runs the game.
func (l *loader) Chat(ctx context.Context) (inference.Model, error) {
	return l.startModel(ctx, &l.chat, l.flags.Model)
}

// Narrator returns the model that writes the prose.
func (l *loader) Narrator(ctx context.Context) (inference.Model, error) {
	if l.flags.Narrator == "" || l.flags.Narrator == l.flags.Model {
		return l.Chat(ctx)
	}
	return l.startModel(ctx, &l.narrator, l.flags.Narrator)
}

func (l *loader) startModel(ctx context.Context, s *slot[*worker.Model], name string) (inference.Model, error) {
	model, err := s.get(func() (*worker.Model, error) {
		path, err := l.library.Resolve(name, models.Chat)
		if err != nil {
			return nil, err
		}
		return l.startChat(ctx, path)
	})
	if err != nil {
		return nil, err
	}
	return model, nil
}

func (l *loader) startChat(ctx context.Context, path string) (*worker.Model, error) {
	options := l.options(path)
	options.Context, options.KV, options.GPULayers = l.flags.Ctx, l.flags.KV, -1
	if l.flags.GPULayers != nil {
		options.GPULayers = *l.flags.GPULayers
	}
	return worker.Start(ctx, options)
}

// Embedder returns the embedding model, or nil if there is none. It runs on the CPU, which leaves
// the graphics memory to the model that writes.
func (l *loader) Embedder(ctx context.Context) (inference.Embedder, error) {
	embedder, err := l.embedder.get(func() (*worker.Embedder, error) {
		path, err := l.embedderPath()
		if path == "" {
			return nil, err
		}
		return worker.StartEmbedder(ctx, l.options(path))
	})
	if embedder == nil {
		return nil, err
	}
	return embedder, nil
}

// embedderPath returns "" if there is to be no embedder.
func (l *loader) embedderPath() (string, error) {
	if strings.EqualFold(l.flags.Embedder, "none") {
		return "", nil
	}
	path, err := l.library.Resolve(l.flags.Embedder, models.Embedding)
	if l.flags.Embedder == "" && errors.Is(err, models.ErrNotInstalled) {
		return "", nil
	}
	return path, err
}

func (l *loader) options(path string) worker.Options {
	return worker.Options{Path: path, Runtime: l.flags.Runtime, Threads: l.flags.Threads, Notify: l.notify}
}

func (l *loader) close() error {
	return errors.Join(l.chat.close(), l.narrator.close(), l.embedder.close(), l.guests.close())
}

// slot holds at most one worker. A start that fails or is cancelled leaves it empty for another try.
type slot[W interface {
	comparable
	io.Closer
}] struct {
	// starting is held for a whole start, and mu only to touch worker, so that peek never waits.
	starting, mu sync.Mutex
	worker       W
}

func (s *slot[W]) get(start func() (W, error)) (W, error) {
	s.starting.Lock()
	defer s.starting.Unlock()
	if w, ok := s.peek(); ok {
		return w, nil
	}
	w, err := start()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.worker = w
	return w, err
}

func (s *slot[W]) peek() (w W, started bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.worker, s.worker != w
}

func (s *slot[W]) close() error {
	s.starting.Lock()
	defer s.starting.Unlock()
	if w, ok := s.peek(); ok {
		return w.Close()
	}
	return nil
}
