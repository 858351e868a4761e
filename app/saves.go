package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"talekeep/engine"
)

type saveCommand struct {
	World string `arg:"" help:"The world."`
	File  string `arg:"" help:"The file to write."`
}

func (c *saveCommand) Run(s *session) error {
	if err := s.reading(c.World, func(game *engine.Game) error { return game.Save(c.File) }); err != nil {
		return err
	}
	s.say(plain, "Saved %s to %s.", c.World, c.File)
	return s.emit(map[string]string{"world": c.World, "file": c.File})
}

type restoreCommand struct {
	File string `arg:"" help:"A file that save wrote."`
	As   string `placeholder:"WORLD" help:"A name for the world. Default: the one it had."`
}

func (c *restoreCommand) Run(s *session) error {
	name, err := s.engine.Restore(c.File, c.As)
	if err != nil {
		return err
	}
	s.say(plain, "Restored %s.", name)
	return s.emit(map[string]string{"world": name})
}

type exportCommand struct {
	World string `arg:"" help:"The world."`
	File  string `arg:"" help:"The file to write: HTML if it ends in .html or .htm, otherwise Markdown."`
}

func (c *exportCommand) Run(s *session) error {
	format := "md"
	if ext := strings.ToLower(filepath.Ext(c.File)); ext == ".html" || ext == ".htm" {
		format = "html"
	}
	// The file is opened only once there is a whole transcript to put in it.
	var transcript bytes.Buffer
	if err := s.reading(c.World, func(game *engine.Game) error { return game.Export(&transcript, format) }); err != nil {
		return err
	}
	if err := os.WriteFile(c.File, transcript.Bytes(), 0o666); err != nil {
		return err
	}
	s.say(plain, "Exported %s to %s.", c.World, c.File)
	return s.emit(map[string]string{"world": c.World, "file": c.File, "format": format})
}
