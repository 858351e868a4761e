package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize"

	"talekeep/app/api"
	"talekeep/engine"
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
