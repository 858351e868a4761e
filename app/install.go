package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/dustin/go-humanize"

	"talekeep/models"
	"talekeep/models/host"
)

var errNoModel = errors.New("no model is installed: `talekeep model list` shows those that `talekeep model get` can fetch")

// prepareModels gets a first model if there is none, and loads those that a turn needs, so that
// a bad one fails before anything is played.
func (s *session) prepareModels(ctx context.Context) error {
	if err := s.requireModel(ctx); err != nil {
		return err
	}
	s.status("Loading the model…")
	defer s.status("")
	if _, err := s.models.Chat(ctx); err != nil {
		return err
	}
	_, err := s.models.Narrator(ctx)
	return err
}

// requireModel checks the models that are chosen, and gets a first one if there is none.
func (s *session) requireModel(ctx context.Context) error {
	if err := s.models.Check(); err != nil || !s.models.NeedsModel() {
		return err
	}
	name, err := s.offerModel(ctx)
	if err != nil {
		return err
	}
	return s.models.InstallOrFallBack(ctx, name, s.downloadBar(), s.notify)
}

// offerModel returns the name of the model to fetch. It asks only a person at a terminal: a
// script's input is its actions.
func (s *session) offerModel(ctx context.Context) (string, error) {
	best := s.models.Suggestion()
	s.notify(fmt.Sprintf("No model is installed. The best for this machine is %s, a download of %s.", best.Name, size(best.Bytes)))
	if !s.input.terminal {
		s.notify("Getting it now.")
		return best.Name, nil
	}
	for {
		answer, err := s.ask(ctx, "Get it? [Y]es, [n]o, or the much weaker [s]tarter model: ")
		if errors.Is(err, io.EOF) {
			return "", errNoModel
		} else if err != nil {
			return "", err
		}
		switch strings.ToLower(answer) {
		case "", "y", "yes":
			return best.Name, nil
		case "s", "starter":
			s.notify("Getting the starter model. " + host.StarterWarning)
			return models.Starter, nil
		case "n", "no":
			return "", errNoModel
		}
	}
}

func (c *console) downloadBar() func(name string, p models.Progress) {
	bar := c.progress(0)
	verbs := map[string]string{
		models.PhaseWait:     "Waiting for another process to get ",
		models.PhaseDownload: "Downloading ",
		models.PhaseVerify:   "Verifying ",
		models.PhaseConvert:  "Converting ",
		models.PhaseQuantize: "Quantizing ",
	}
	return func(name string, p models.Progress) {
		bar.show(verbs[p.Phase]+name, p.Done, p.Total, size(p.Done)+" of "+size(p.Total))
	}
}

func size(bytes int64) string { return humanize.Bytes(uint64(bytes)) }
