package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"
)

// ModelControl is the app's hand on the model that tells the story.
type ModelControl interface {
	Status() ModelStatus
	// Machine may take seconds: it starts a process to list the GPUs.
	Machine() Machine
	// Install fetches a model. If it had to take another, notice says so.
	Install(ctx context.Context, name string, progress func(phase string, done, total int64)) (notice string, err error)
}

// ModelStatus says whether a turn can be played.
type ModelStatus struct {
	Ready  bool   `json:"ready"`
	Name   string `json:"name"`
	Device string `json:"device"`
	Preset string `json:"preset,omitempty" enum:"quick" doc:"The preset of a new world that names none, where the model is too slow here for the ruleset's own"`
	// Offer is set while no model is installed.
	Offer *Offer `json:"offer,omitempty"`
}

// Machine is the hardware that the offer is chosen for. Sizes are in bytes, and 0 is unknown.
type Machine struct {
	GPU     string `json:"gpu" doc:"Empty without a discrete graphics card that may be used"`
	VRAM    uint64 `json:"vram"`
	RAM     uint64 `json:"ram"`
	Threads int    `json:"threads"`
}

// Offer is the model suggested for this machine.
type Offer struct {
	Name  string `json:"name"`
	Bytes int64  `json:"bytes"`
	Note  string `json:"note"`
}

// Install is the running or last download of a model.
type Install struct {
	Progress
	Phase  Phase  `json:"phase" enum:"running,done,failed,stopped"`
	Step   string `json:"step"`
	Notice string `json:"notice"`
	Error  string `json:"error"`
}

func (s *Server) routeModel() {
	s.routeTuning()
	answer(s, "GET /model", "Show the installed model, or the one on offer", func(context.Context, *nothing) (ModelStatus, error) {
		return s.models.Status(), nil
	})
	answer(s, "GET /machine", "Show the hardware found", func(context.Context, *nothing) (Machine, error) {
		return s.models.Machine(), nil
	})
	perform(s, "POST /model/install", "Start or resume the download of the model on offer", s.install)
	perform(s, "POST /model/stop", "Pause the download", func(context.Context, *nothing) error {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.stopInstall != nil {
			s.stopInstall()
		}
		return nil
	})
}

func (s *Server) install(context.Context, *nothing) error {
	offer := s.models.Status().Offer
	if offer == nil {
		return huma.Error409Conflict("no model is on offer: one is installed or was named at start-up")
	}
	return s.startInstall(func(ctx context.Context, progress func(string, int64, int64)) (string, error) {
		return s.models.Install(ctx, offer.Name, progress)
	})
}

// startInstall runs one download or quantization at a time, in the background.
func (s *Server) startInstall(work func(ctx context.Context, progress func(step string, done, total int64)) (notice string, err error)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopInstall != nil {
		return huma.Error409Conflict("the model is already being installed")
	}
	ctx, stop := context.WithCancel(s.life)
	s.stopInstall = stop
	s.feed.update(func(now *Feed) { now.Install = &Install{Phase: running} })

	s.work.Go(func() {
		defer stop()
		notice, err := work(ctx, func(step string, done, total int64) {
			s.feed.update(func(now *Feed) {
				now.Install = &Install{Progress: Progress{done, total}, Phase: running, Step: step}
			})
		})
		s.mu.Lock()
		defer s.mu.Unlock()
		s.stopInstall = nil
		s.feed.update(func(now *Feed) {
			last := Install{Progress: now.Install.Progress, Notice: notice}
			last.Phase, last.Error = phaseAfter(ctx, err)
			now.Install = &last
			now.Revision++
		})
	})
	return nil
}
