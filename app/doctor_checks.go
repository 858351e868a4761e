package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"talekeep/app/system"
	"talekeep/inference/native"
	"talekeep/inference/worker"
	"talekeep/models"
	"talekeep/models/host"
)

// examine runs every check. None uses the network or changes the data folder.
func (s *session) examine(ctx context.Context) []finding {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	devices, runtime := s.checkRuntime(ctx)
	adapters := system.Adapters()
	gpu := checkGPU(devices, adapters)
	if runtime.Status == statusFail {
		gpu = finding{"gpu", statusWarn, "unknown until the runtime loads", "Mend the runtime first."}
	}
	return []finding{
		runtime, gpu, checkDriver(adapters, system.HasVulkan()), checkWebView(),
		s.checkDisk(), s.checkModels(), s.checkEmbedder(), s.checkMemory(ctx),
	}
}

// checkRuntime loads llama.cpp as a game would, in a worker.
func (s *session) checkRuntime(ctx context.Context) ([]worker.Device, finding) {
	chosen := s.models.RuntimeDir()
	remedy := "Install glibc 2.34, libstdc++6 and libffi8 on Linux, and keep the folder off a disk that is mounted noexec."
	dir, err := native.Find(chosen)
	switch {
	case err != nil:
		return nil, finding{"runtime", statusFail, err.Error(), "Mend that, or name a folder of llama.cpp " + native.Version + " with --runtime."}
	case s.cuda.inUse():
		remedy, err = "Run `talekeep cuda remove` to go back to the built-in runtime.", s.cuda.build.Verify()
	case chosen != "":
		remedy = "Drop --runtime, TALEKEEP_RUNTIME and the runtime in settings.json to use the built-in one."
	}
	var devices []worker.Device
	if err == nil {
		devices, err = worker.Devices(ctx, dir)
	}
	if err != nil {
		return nil, finding{"runtime", statusFail, err.Error(), remedy}
	}
	if s.cuda.inUse() && len(devices) == 0 {
		return nil, finding{"runtime", statusWarn, errNoCUDA.Error(), remedy}
	}
	return devices, finding{"runtime", statusOK, "llama.cpp " + native.Version + " loads from " + dir, ""}
}

func checkGPU(devices []worker.Device, adapters []system.Adapter) finding {
	var seen []string
	for _, d := range devices {
		seen = append(seen, fmt.Sprintf("%s (%s), %s free of %s", d.Description, d.Name, humanize.IBytes(d.Free), humanize.IBytes(d.Total)))
	}
	small := "Play a small model with the Quick preset, or use a graphics card with 6 GB or more."
	switch {
	case len(devices) > 0 && devices[0].Discrete:
		return finding{"gpu", statusOK, strings.Join(seen, "; "), ""}
	case len(devices) > 0:
		return finding{"gpu", statusWarn, "no discrete card: " + strings.Join(seen, "; "), small}
	case len(adapters) > 0:
		return finding{"gpu", statusWarn, "llama.cpp cannot use " + adapters[0].Name + ", so the processor runs the model", system.GetDriver}
	}
	return finding{"gpu", statusWarn, "no graphics card, so the processor runs the model", small}
}

func checkDriver(adapters []system.Adapter, vulkan bool) finding {
	if len(adapters) == 0 {
		return finding{"driver", statusOK, "none is needed without a graphics card", ""}
	}
	f := finding{Name: "driver", Status: statusOK}
	var lines []string
	for _, a := range adapters {
		lines = append(lines, a.Name+": "+cmp.Or(a.Driver, "no driver"))
		// Windows gives a card without its maker's driver a generic one.
		if a.Driver == "" || strings.Contains(a.Name, "Microsoft Basic") {
			f.Status, f.Remedy = statusWarn, system.GetDriver
		}
	}
	if !vulkan {
		f.Status, f.Remedy, lines = statusWarn, system.GetDriver, append(lines, "Vulkan is not installed")
	}
	f.Detail = strings.Join(lines, "; ")
	return f
}

func checkWebView() finding {
	name, err := system.WebView()
	if err != nil {
		return finding{"webview", statusWarn, err.Error() + ", so Talekeep plays in the browser", system.GetWebView}
	}
	return finding{"webview", statusOK, name, ""}
}

func (s *session) checkDisk() finding {
	// A world with its books and backups takes tens of megabytes.
	const least, comfortable = 20e6, 500e6
	elsewhere := "name another folder with --data or TALEKEEP_DATA."
	existing := s.dataDir
	for _, err := os.Stat(existing); err != nil && existing != filepath.Dir(existing); _, err = os.Stat(existing) {
		existing = filepath.Dir(existing)
	}
	probe, err := os.CreateTemp(existing, ".doctor")
	if err != nil {
		return finding{"disk", statusFail, fmt.Sprintf("%s cannot be written: %v", s.dataDir, errors.Unwrap(err)), "Make it writable, or " + elsewhere}
	}
	probe.Close()
	_ = os.Remove(probe.Name())
	free, err := models.FreeSpace(existing)
	if err != nil {
		return finding{"disk", statusOK, s.dataDir + " can be written, and does not say how much is free", ""}
	}
	wanted := uint64(comfortable)
	if s.models.NeedsModel() {
		wanted += uint64(s.models.Suggestion().Bytes)
	}
	f := finding{"disk", statusOK, fmt.Sprintf("%s has %s free", s.dataDir, humanize.Bytes(free)), ""}
	if free < wanted {
		f.Status, f.Remedy = statusWarn, fmt.Sprintf("Free %s there, or %s", humanize.Bytes(wanted-free), elsewhere)
	}
	if free < least {
		f.Status = statusFail
	}
	return f
}

func (s *session) checkModels() finding {
	if _, err := s.models.Chosen(); err != nil {
		return finding{"models", statusFail, err.Error(), "Mend the settings file, or delete it: no world depends on it."}
	}
	if s.models.NeedsModel() {
		best := s.models.Suggestion()
		return finding{"models", statusWarn, "no model is installed", fmt.Sprintf("Run `talekeep model get %s` (%s), or open Talekeep, which offers it.", best.Name, size(best.Bytes))}
	}
	list, err := s.models.Library().List()
	if err = cmp.Or(err, s.models.Check()); err != nil {
		return finding{"models", statusFail, err.Error(), "Replace the file with `talekeep model get NAME`, or choose another with --model."}
	}
	var installed, borrowed int
	for _, m := range list {
		if m.Installed && m.Kind == models.Chat {
			installed++
			if m.Source == models.FromLMStudio {
				borrowed++
			}
		}
	}
	detail := fmt.Sprintf("%s plays; %d installed", s.models.Status().Name, installed)
	if borrowed > 0 {
		detail += fmt.Sprintf(", %d of them in LM Studio", borrowed)
	}
	return finding{"models", statusOK, detail, ""}
}

func (s *session) checkEmbedder() finding {
	remedy := "Run `talekeep model get qwen3-embedding-0.6b`, or `minilm` for English alone."
	t, _ := s.models.Chosen() // checkModels reports a bad settings file
	switch path, err := s.models.EmbedderPath(t); {
	case err != nil:
		return finding{"embedder", statusFail, err.Error(), remedy}
	case path == "":
		return finding{"embedder", statusWarn, "none, so books and memories are searched by their words alone", remedy}
	default:
		return finding{"embedder", statusOK, path, ""}
	}
}

// checkMemory only warns: a load steps down to what fits, and an endpoint needs no memory here.
func (s *session) checkMemory(ctx context.Context) finding {
	plan, err := s.models.Fit(ctx, host.FitQuery{})
	if err == nil {
		err = plan.Refusal()
	}
	if err != nil {
		return finding{"memory", statusWarn, err.Error(), "Choose a model that fits on the tuning page, or with `talekeep model fit`."}
	}
	return finding{"memory", statusOK, host.ShortName(plan.Model) + " fits, with " + plan.Describe(plan.Layers), ""}
}
