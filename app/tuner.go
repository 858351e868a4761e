package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"talekeep/app/api"
	"talekeep/app/config"
	"talekeep/engine"
	"talekeep/inference"
	"talekeep/inference/worker"
	"talekeep/models"
	"talekeep/models/fit"
)

var _ api.Tuner = (*loader)(nil)

// Tuning shows the page the tuning in force. It starts no model.
func (l *loader) Tuning() (page api.TuningPage, err error) {
	saved, revision, err := l.saved()
	if err != nil {
		return page, err
	}
	list, err := l.library.List()
	if err != nil {
		return page, err
	}
	flags := l.flags.tuning()
	t := flags.over(saved, l.library.Locate)
	page = api.TuningPage{Revision: revision, Cores: runtime.NumCPU(), Fixed: []string{}, Tuning: api.Tuning{
		Ctx: t.Ctx, KV: t.KV, GPULayers: t.GPULayers, CPUExpertLayers: t.CPUExpertLayers, Threads: t.Threads,
	}}
	switch path := l.library.Locate(t.Model); {
	case path != "":
		page.Tuning.Model = l.library.NameOf(path)
	case l.needsModel():
		page.Tuning.Model = l.suggestion().Name
	default:
		if path, err = l.chatPath(); err != nil {
			return page, err
		}
		page.Tuning.Model = l.library.NameOf(path)
	}
	for field, set := range map[string]bool{
		"model": flags.Model != "", "ctx": flags.Ctx != 0, "kv": flags.KV != "", "threads": flags.Threads != 0,
		"gpu_layers": flags.GPULayers != nil, "cpu_expert_layers": flags.CPUExpertLayers != nil,
	} {
		if set {
			page.Fixed = append(page.Fixed, field)
		}
	}
	slices.Sort(page.Fixed)
	for _, m := range list {
		if _, listed := models.Find(m.Name); m.Kind == models.Chat && (listed || m.Installed) {
			page.Models = append(page.Models, api.TunableModel{Name: m.Name, Installed: m.Installed, Bytes: m.Bytes})
		}
	}
	if !slices.ContainsFunc(page.Models, func(m api.TunableModel) bool { return m.Name == page.Tuning.Model }) {
		page.Models = append(page.Models, api.TunableModel{Name: page.Tuning.Model, Installed: true})
	}
	return page, nil
}

// offered refuses a model that the page does not list, so that a request cannot name any file.
func (l *loader) offered(name string) error {
	page, err := l.Tuning()
	if err == nil && !slices.ContainsFunc(page.Models, func(m api.TunableModel) bool { return m.Name == name }) {
		err = api.Refuse(engine.ErrInvalid, fmt.Errorf("there is no chat model called %.60q", name))
	}
	return err
}

// drafted lays the page's draft over the saved tuning.
func (l *loader) drafted(draft api.Tuning) (tuning, error) {
	if err := l.offered(draft.Model); err != nil {
		return tuning{}, err
	}
	saved, _, err := l.saved()
	if err != nil {
		return saved, err
	}
	t := saved.with(fit.Wishes{Context: draft.Ctx, KV: draft.KV, GPULayers: draft.GPULayers, CPUExpertLayers: draft.CPUExpertLayers})
	t.Model, t.Threads = draft.Model, draft.Threads
	return t, api.Refuse(engine.ErrInvalid, t.validate(func(field string) string { return field }))
}

// PlanFor plans a draft and changes nothing.
func (l *loader) PlanFor(ctx context.Context, draft api.Tuning, as string, stages []string) (api.MemoryPlan, error) {
	t, err := l.drafted(draft)
	if err != nil {
		return api.MemoryPlan{}, err
	}
	report, err := l.fitReport(ctx, fitQuery{draft: &t, as: as, stages: stages})
	return report, api.Refuse(engine.ErrInvalid, err)
}

// Tune saves a draft that fits, and loads it.
func (l *loader) Tune(ctx context.Context, revision string, draft api.Tuning) error {
	t, err := l.drafted(draft)
	if err != nil {
		return err
	}
	report, err := l.fitReport(ctx, fitQuery{draft: &t})
	if err == nil {
		_, err = l.library.Resolve(t.Model, models.Chat)
	}
	if err == nil && !report.FitsAlone {
		err = refusalOf(report)
	}
	if err != nil {
		return api.Refuse(engine.ErrInvalid, err)
	}
	flags := l.flags.tuning()
	err = l.retune(ctx, revision, true, func(saved *tuning) {
		if saved.Model != "" && !sameFile(l.library.Locate(saved.Model), l.library.Locate(t.Model)) {
			*saved = saved.with(fit.Wishes{})
		}
		// The model is saved even if a flag names it, since the other choices were made for it.
		saved.Model = t.Model
		// What else a flag sets is for this run: the file keeps its own value.
		unlessFlag(&saved.Ctx, t.Ctx, flags.Ctx)
		unlessFlag(&saved.KV, t.KV, flags.KV)
		unlessFlag(&saved.GPULayers, t.GPULayers, flags.GPULayers)
		unlessFlag(&saved.CPUExpertLayers, t.CPUExpertLayers, flags.CPUExpertLayers)
		unlessFlag(&saved.Threads, t.Threads, flags.Threads)
	})
	if errors.Is(err, config.ErrChanged) {
		return api.Refuse(api.ErrStale, err)
	}
	return err
}

func unlessFlag[T comparable](saved *T, value, flag T) {
	var unset T
	if flag == unset {
		*saved = value
	}
}

// setRuntime saves the folder of llama.cpp's libraries, "" for the built-in one, and moves the loaded models to it.
func (l *loader) setRuntime(ctx context.Context, dir string) error {
	return l.retune(ctx, "", false, func(saved *tuning) { saved.Runtime = dir })
}

// retune changes the saved tuning and loads the models again; with start, also the game's if it
// was not loaded. If that fails, the old tuning is put back.
func (l *loader) retune(ctx context.Context, revision string, start bool, change func(*tuning)) error {
	l.retuning.Lock()
	defer l.retuning.Unlock()
	var old tuning
	revision, err := config.Update(l.file, tuningSection, revision, func(saved *tuning) error {
		old = *saved
		change(saved)
		return nil
	})
	if err != nil {
		return err
	}
	if err = l.reload(ctx); err == nil && start {
		_, err = l.Chat(ctx)
	}
	if err == nil {
		return nil
	}
	if _, undoErr := config.Update(l.file, tuningSection, revision, func(saved *tuning) error { *saved = old; return nil }); undoErr != nil {
		return fmt.Errorf("%w; and the old settings could not be put back: %w", err, undoErr)
	}
	_ = l.reload(context.WithoutCancel(ctx)) // the next turn reports a failure
	return fmt.Errorf("%w; the old settings are back", err)
}

// reload plans every loaded model afresh. Their handles stay good, so work in the background goes on.
func (l *loader) reload(ctx context.Context) error {
	errs := []error{l.guests.close()}
	chat, hasChat := l.chat.settled()
	narrator, hasNarrator := l.narrator.settled()
	if hasChat {
		errs = append(errs, chat.Unload(ctx))
	}
	if hasNarrator {
		errs = append(errs, narrator.Unload(ctx))
	}
	t, err := l.chosen()
	if err := errors.Join(append(errs, err)...); err != nil {
		return err
	}
	again := func(model *worker.Model, name string) error {
		path, err := l.library.Resolve(name, models.Chat)
		if err != nil {
			return err
		}
		return l.load(ctx, path, func(o worker.Options) (*worker.Model, error) { return model, model.Reload(ctx, o) })
	}
	if hasChat {
		err = again(chat, t.Model)
	}
	if err == nil && hasNarrator && l.narratesApart(t) {
		err = again(narrator, t.Narrator)
	}
	if embedder, loaded := l.embedder.settled(); err == nil && loaded {
		if held, running := embedder.Held(); running {
			err = embedder.Reload(ctx, l.options(held.Path, t))
		}
	}
	return err
}

// Measure times the game's model as it is tuned now, and loads it first if need be.
func (l *loader) Measure(ctx context.Context) (api.Measurement, error) {
	model, err := l.Chat(ctx)
	if errors.Is(err, models.ErrNotInstalled) {
		return api.Measurement{}, api.Refuse(engine.ErrConflict, err)
	} else if err != nil {
		return api.Measurement{}, err
	}
	speed, err := inference.Measure(ctx, model)
	if err != nil {
		return api.Measurement{}, err
	}
	chat, _ := l.chat.peek()
	held, _ := chat.Held()
	return api.Measurement{
		Prefill: speed.Prefill, Generation: speed.Generation, Model: l.library.NameOf(held.Path), Device: model.Info().Device, Threads: held.Threads,
		Placement: api.Placement{GPULayers: held.GPULayers, CPUExpertLayers: held.CPUExpertLayers, Ctx: held.Context, KV: held.KV},
	}, nil
}

// Obtain fetches a catalogue model, or with a type writes a copy of an installed one.
func (l *loader) Obtain(ctx context.Context, name, as string, progress func(phase string, done, total int64)) (err error) {
	if err := l.offered(name); err != nil {
		return err
	}
	if report := func(p models.Progress) { progress(p.Phase, p.Done, p.Total) }; as == "" {
		_, err = l.library.Get(ctx, name, report)
	} else {
		_, err = l.quantize(ctx, name, as, "", report)
	}
	return err
}

func quantization(name string) (fit.Quantization, error) {
	q, known := fit.FindQuantization(name)
	if known {
		return q, nil
	}
	var names []string
	for _, q := range fit.Quantizations() {
		names = append(names, strings.ToLower(q.Name))
	}
	return q, fmt.Errorf("there is no quantization called %.20q: choose one of %s", name, strings.Join(names, ", "))
}

// runQuantizer is the library's models.Quantizer.
func (l *loader) runQuantizer(ctx context.Context, from, to string, fileType int) error {
	t, err := l.chosen()
	if err != nil {
		return err
	}
	return worker.Quantize(ctx, l.runtimeDir(), worker.Quantization{From: from, To: to, FileType: fileType, Threads: t.Threads})
}

// quantize writes a copy of a model in another type, to target or else into the library.
func (l *loader) quantize(ctx context.Context, model, as, target string, progress func(models.Progress)) (models.Model, error) {
	q, err := quantization(as)
	if err != nil {
		return models.Model{}, err
	}
	source, err := l.library.ResolveAny(model)
	if err != nil {
		return models.Model{}, err
	}
	shape, err := fit.Read(source)
	if err != nil {
		return models.Model{}, err
	}
	made, err := l.library.Quantize(ctx, source, target, q, progress)
	const nearlyExact = 8
	if err == nil && shape.Bits < nearlyExact {
		l.notify(fmt.Sprintf("%s was quantized already, so the copy is coarser than one made from an F16 or Q8_0 file.", shortName(source)))
	}
	return made, err
}
