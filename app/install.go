package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/dustin/go-humanize"

	"talekeep/app/api"
	"talekeep/models"
)

const starterWarning = "It is much weaker: it has 360 million parameters where most Qwen models have billions, " +
	"writes only English and often loses the thread."

var errNoModel = errors.New("no model is installed: `talekeep model list` shows those that `talekeep model get` can fetch")

// Machine finds the hardware. A GPU that cannot be listed counts as none.
func (l *loader) Machine() api.Machine {
	machine := api.Machine{RAM: l.ram, Threads: runtime.NumCPU()}
	// An integrated GPU reports the system's memory as its own.
	if gpu, _ := l.gpu(context.Background(), false); gpu.Discrete {
		machine.GPU, machine.VRAM = cmp.Or(gpu.Description, gpu.Name), gpu.Total
	}
	return machine
}

// suggest returns the best Qwen for this machine.
func (l *loader) suggest() models.Entry {
	machine := l.Machine()
	return models.Suggest(machine.VRAM, machine.RAM)
}

// install fetches a model. If the hub refuses it, install says so and fetches the best
// fallback that the hub gives and the disk has room for.
func (l *loader) install(ctx context.Context, name string, progress func(name string, p models.Progress), say func(string)) error {
	get := func(name string) error {
		_, err := l.library.Get(ctx, name, func(p models.Progress) { progress(name, p) })
		return err
	}
	err := get(name)
	if !errors.Is(err, models.ErrRefused) {
		return err
	}
	for _, next := range models.Fallbacks(name, l.ram) {
		if starter, _ := models.Find(models.Starter); next == starter {
			say(fmt.Sprintf("Talekeep %v. Falling back to the starter model (%s, %s). %s", err, next.Name, size(next.Bytes), starterWarning))
		} else {
			say(fmt.Sprintf("Talekeep %v. Falling back to %s, a download of %s. %s.", err, next.Name, size(next.Bytes), next.Note))
		}
		if err = get(next.Name); !errors.Is(err, models.ErrRefused) && !errors.Is(err, models.ErrNoSpace) {
			break
		}
	}
	return err
}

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
	if err := s.models.check(); err != nil || !s.models.needsModel() {
		return err
	}
	name, err := s.offerModel(ctx)
	if err != nil {
		return err
	}
	return s.models.install(ctx, name, s.downloadBar(), s.notify)
}

// offerModel returns the name of the model to fetch. It asks only a person at a terminal: a
// script's input is its actions.
func (s *session) offerModel(ctx context.Context) (string, error) {
	best := s.models.suggestion()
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
			s.notify("Getting the starter model. " + starterWarning)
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
