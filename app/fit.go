package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"talekeep/app/api"
	"talekeep/engine"
	"talekeep/inference/worker"
	"talekeep/models"
	"talekeep/models/fit"
)

type modelFitCommand struct {
	Name  string   `arg:"" optional:"" placeholder:"FILE|NAME" help:"A GGUF file, or a name from model list. Default: the model that would play."`
	VRAM  *float64 `name:"vram" placeholder:"GIB" help:"Plan for a graphics card with this much free; 0 is none. Default: the one found."`
	RAM   *float64 `name:"ram" placeholder:"GIB" help:"Plan for this much RAM. Default: this machine's."`
	World string   `placeholder:"WORLD" help:"Count the models of this world's stages too."`
}

// Validate is called by the parser.
func (c *modelFitCommand) Validate() error {
	const most = 1 << 16
	switch {
	case c.VRAM != nil && !(*c.VRAM >= 0 && *c.VRAM <= most):
		return fmt.Errorf("--vram must be from 0 to %d, in GiB", most)
	case c.RAM != nil && !(*c.RAM > 0 && *c.RAM <= most):
		return fmt.Errorf("--ram must be above 0 and at most %d, in GiB", most)
	}
	return nil
}

func (c *modelFitCommand) Run(ctx context.Context, s *session) error {
	q := fitQuery{model: c.Name, vram: c.VRAM, ram: c.RAM}
	if c.World != "" {
		err := s.withGame(c.World, func(g *engine.Game) (err error) {
			q.stages, err = api.StageModels(g)
			return err
		})
		if err != nil {
			return err
		}
	}
	report, err := s.models.fitReport(ctx, q)
	if err != nil {
		return err
	}
	s.showPlan(report)
	return cmp.Or(s.emit(report), refusalOf(report))
}

// fitQuery asks for a plan. Its zero value is the plan of the next load.
type fitQuery struct {
	// model takes the place of --model, and draft that of the saved tuning.
	model string
	draft *tuning
	// as plans for a copy of the model in this type.
	as string
	// vram and ram, in GiB, take the place of the machine's.
	vram, ram *float64
	// stages names further models.
	stages []string
}

// fitReport plans every model that a turn would use, in the order in which loads count them: the
// embedder, the game's model, the narrator, and those of single stages.
func (l *loader) fitReport(ctx context.Context, q fitQuery) (report api.MemoryPlan, err error) {
	saved, _, err := l.saved()
	if err != nil {
		return report, err
	}
	flags := l.flags.tuning()
	if flags.Model = cmp.Or(q.model, flags.Model); q.draft != nil {
		saved = *q.draft
	}
	t := flags.over(saved, l.library.Locate)
	if t.Model == "" && l.needsModel() {
		t.Model = l.suggestion().Name
	}
	name, shape, err := l.shapeOf(t.Model)
	if err != nil {
		return report, err
	}
	bits := shape.Bits
	if as, ok := fit.FindQuantization(q.as); ok {
		shape = shape.As(as)
	}
	p, card, err := l.plannerOf(ctx, q)
	if err != nil {
		return report, err
	}
	report = api.MemoryPlan{
		Model: name, Quantization: shape.Quantization, Smaller: smallerTypes(bits), Layers: shape.AllLayers(), Mixture: shape.Mixture(),
		MaxCtx: shape.Context, KVTypes: p.KVTypes(shape, p.VRAM > 0 && !t.cpuOnly()),
		GPU: card, VRAM: p.VRAM, RAM: p.RAM, Shared: p.Shared, Headroom: fit.Headroom,
	}
	count := func(role, name string, shape fit.Shape, w fit.Wishes) (fit.Plan, error) {
		plan, err := p.Plan(shape, w)
		if err != nil {
			return plan, fmt.Errorf("%s: %w", shortName(name), err)
		}
		report.Models = append(report.Models, api.ModelMemory{Name: name, Role: role, Placement: placementOf(plan.Settings), VRAM: useOf(plan.GPU), RAM: useOf(plan.RAM)})
		report.VRAMBytes, report.RAMBytes = report.VRAMBytes+plan.GPU.Total(), report.RAMBytes+plan.RAM.Total()
		report.ShortVRAM, report.ShortRAM = max(report.ShortVRAM, plan.ShortVRAM), max(report.ShortRAM, plan.ShortRAM)
		p = p.Beside(plan.Need)
		return plan, nil
	}
	beside := func(role, model string) error {
		name, shape, err := l.shapeOf(model)
		if err == nil && !slices.ContainsFunc(report.Models, func(m api.ModelMemory) bool { return m.Name == name }) {
			_, err = count(role, name, shape, besideWishes(p, shape, t.wishes()))
		}
		return err
	}

	embedder, err := l.embedderPath(t)
	if errors.Is(err, models.ErrNotInstalled) {
		embedder, err = t.Embedder, nil
	}
	if embedder != "" && !shape.Embedder {
		err = beside("embedder", embedder)
	}
	if err != nil {
		return report, err
	}
	before := p
	plan, err := count("game", name, shape, t.wishes())
	if err != nil {
		return report, err
	}
	if report.Placement = placementOf(plan.Settings); !plan.Fits() {
		report.Instead = instead(before, name, shape, t.wishes())
	}
	if t.Narrator != "" {
		if err := beside("narrator", t.Narrator); err != nil {
			return report, err
		}
	}
	for _, model := range slices.Concat(q.stages, l.loadedGuests()) {
		if l.library.Locate(model) != "" {
			_ = beside("stage", model) // a stage whose model cannot be had keeps the usual one
		}
	}
	report.Fits = report.ShortVRAM == 0 && report.ShortRAM == 0
	report.FitsAlone = plan.Fits()
	return report, nil
}

// plannerOf returns the planner for a query's machine, and the name of a GPU that was found.
func (l *loader) plannerOf(ctx context.Context, q fitQuery) (p fit.Planner, card string, err error) {
	var gpu worker.Device
	if q.vram == nil {
		if gpu, err = l.gpu(ctx, false); ctx.Err() != nil {
			return p, "", ctx.Err()
		} else if err != nil {
			l.notifyOnce(fmt.Sprintf("The GPUs could not be listed (%v), so this plan is for the CPU.", err))
		}
	}
	bytes := func(gib float64) int64 { return int64(math.Ceil(gib * (1 << 30))) }
	if p = plannerFor(gpu); q.vram != nil {
		p.VRAM = bytes(*q.vram)
	}
	if q.ram != nil {
		p.RAM = bytes(*q.ram)
	}
	return p, cmp.Or(gpu.Description, gpu.Name), nil
}

// shapeOf reads an installed model's header, and takes any other's shape from the catalogue.
func (l *loader) shapeOf(model string) (name string, shape fit.Shape, err error) {
	path := ""
	if model == "" {
		path, err = l.library.Default(models.Chat)
	} else {
		path, err = l.library.ResolveAny(model)
	}
	if entry, listed := models.Find(model); listed && errors.Is(err, models.ErrNotInstalled) {
		shape, _ = fit.Known(entry.Name)
		return entry.Name, shape, nil
	} else if err != nil {
		return "", shape, err
	}
	shape, err = fit.Read(path)
	return l.library.NameOf(path), shape, err
}

// smallerTypes lists the usual types that would make a model of so many bits a weight smaller.
func smallerTypes(bits float64) []string {
	return slices.DeleteFunc([]string{"Q8_0", "Q6_K", "Q5_K_M", "Q4_K_M", "Q4_0", "Q3_K_M"}, func(name string) bool {
		q, _ := fit.FindQuantization(name)
		return q.Bits > bits*0.9
	})
}

// instead finds what would fit: other settings, or else the strongest catalogue model of the same kind.
func instead(p fit.Planner, name string, shape fit.Shape, w fit.Wishes) *api.Alternative {
	if plan, ok := p.Instead(shape, w); ok {
		return &api.Alternative{Model: name, Placement: placementOf(plan.Settings), About: describe(shape, plan.Settings)}
	}
	for _, entry := range models.Catalogue() {
		other, _ := fit.Known(entry.Name)
		if plan, ok := p.Instead(other, fit.Wishes{}); ok && other.Embedder == shape.Embedder {
			return &api.Alternative{Model: entry.Name, Placement: placementOf(plan.Settings), About: describe(other, plan.Settings)}
		}
	}
	return nil
}

func placementOf(s fit.Settings) api.Placement {
	return api.Placement{GPULayers: s.GPULayers, CPUExpertLayers: s.CPUExpertLayers, Ctx: s.Context, KV: s.KV}
}

func useOf(u fit.Use) api.MemoryUse {
	return api.MemoryUse{Weights: u.Weights, Cache: u.Cache, State: u.State, Work: u.Work + u.Logits}
}

// describe puts settings into words that follow "with".
func describe(shape fit.Shape, s fit.Settings) string {
	return describePlacement(placementOf(s), shape.AllLayers())
}

func describePlacement(p api.Placement, layers int) string {
	where := fmt.Sprintf("%d of %d layers on the GPU", p.GPULayers, layers)
	switch p.GPULayers {
	case 0:
		where = "every layer on the CPU"
	case layers:
		where = fmt.Sprintf("all %d layers on the GPU", layers)
	}
	if p.CPUExpertLayers > 0 {
		where += fmt.Sprintf(", the experts of %d in RAM", p.CPUExpertLayers)
	}
	return fmt.Sprintf("%s, a context of %d tokens and KV type %s", where, p.Ctx, p.KV)
}

func adviceOf(other *api.Alternative) string {
	if other == nil {
		return "no model in the catalogue would fit"
	}
	return fmt.Sprintf("%s would fit with %s", shortName(other.Model), other.About)
}

// refusalOf is nil for a plan that fits.
func refusalOf(r api.MemoryPlan) error {
	switch {
	case r.Fits:
		return nil
	case r.FitsAlone:
		return noRoom(shortName(r.Model), r.ShortVRAM, r.ShortRAM, "it would fit without the other chat models")
	}
	return noRoom(shortName(r.Model), r.ShortVRAM, r.ShortRAM, adviceOf(r.Instead))
}

func noRoom(name string, vram, ram int64, advice string) error {
	var missing []string
	if vram > 0 {
		missing = append(missing, memorySize(vram)+" more graphics memory")
	}
	if ram > 0 {
		missing = append(missing, memorySize(ram)+" more RAM")
	}
	return fmt.Errorf("%s does not fit: it needs %s, with 1 GiB left free; %s", name, strings.Join(missing, " and "), advice)
}

func (c *console) showPlan(r api.MemoryPlan) {
	verdict := "fits with"
	if !r.Fits {
		verdict = "does not fit with"
	}
	c.say(plain, "%s %s %s.", shortName(r.Model), verdict, describePlacement(r.Placement, r.Layers))
	rows := [][]string{{"", "GPU", "RAM"}}
	row := func(label string, vram, ram int64) {
		rows = append(rows, []string{label, memorySize(vram), memorySize(ram)})
	}
	for _, m := range r.Models {
		if m.Role != "game" {
			row(fmt.Sprintf("%s (%s)", shortName(m.Name), m.Role), m.VRAM.Total(), m.RAM.Total())
			continue
		}
		row("weights", m.VRAM.Weights, m.RAM.Weights)
		row("KV cache", m.VRAM.Cache, m.RAM.Cache)
		row("recurrent state", m.VRAM.State, m.RAM.State)
		row("work buffers", m.VRAM.Work, m.RAM.Work)
	}
	row("total", r.VRAMBytes, r.RAMBytes)
	row("at hand", r.VRAM, r.RAM)
	c.table(rows, "")
	if r.GPU != "" {
		c.say(plain, "The GPU is %s.", r.GPU)
	}
}

// memorySize is in the binary units that memory is sold in.
func memorySize(bytes int64) string {
	switch {
	case bytes == 0:
		return "-"
	case bytes >= 1<<30:
		return fmt.Sprintf("%.1f GiB", float64(bytes)/(1<<30))
	}
	return humanize.IBytes(uint64(bytes))
}

// shortName drops the folder of a model that is known only by its path.
func shortName(name string) string { return filepath.Base(name) }
