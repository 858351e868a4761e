package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"talekeep/engine/eval"
)

type evalCommand struct {
	Only   []string `placeholder:"PART" help:"Run only these parts: risky, everyday, argued, dice, state, secrets, player, recall."`
	Limit  int      `placeholder:"N" help:"Run at most N cases of each part."`
	Preset string   `enum:"quick,storyteller,keeper" default:"storyteller" placeholder:"quick|storyteller|keeper" help:"The stages of the story cases. Default: storyteller."`
	Seed   uint64   `default:"1" placeholder:"N" help:"Seeds the dice and the sampling. Default: 1."`
	All    bool     `help:"Show the cases that pass too."`
}

func (c *evalCommand) Run(ctx context.Context, s *session) error {
	bar := s.progress(0)
	options := eval.Options{Only: c.Only, Limit: c.Limit, Preset: c.Preset, Seed: c.Seed, Notify: s.notify}
	options.Progress = func(done, total int) {
		bar.show("Playing the cases", int64(done), int64(total), fmt.Sprintf("%d of %d", done, total))
	}
	if err := cmp.Or(options.Check(), s.models.Check()); err != nil {
		return err
	}
	if s.models.NeedsModel() {
		return errNoModel
	}
	report, err := eval.Run(ctx, s.models, options)
	if len(report.Cases) == 0 {
		return err
	}
	for _, played := range report.Cases {
		s.showCase(played, c.All)
	}
	s.showMeasures(report)
	return cmp.Or(err, s.emit(report))
}

func (c *console) showCase(played eval.Case, always bool) {
	var notes []string
	drafted := false
	for _, finding := range played.Findings {
		name := strings.ReplaceAll(finding.Measure, "_", " ")
		if finding.Fault != "" {
			notes = append(notes, name+": "+finding.Fault)
		} else if finding.DraftFault != "" {
			notes, drafted = append(notes, name+", in the first draft only: "+finding.DraftFault), true
		}
	}
	if played.Skipped != "" {
		notes = append(notes, "not counted: "+played.Skipped)
	}
	if len(notes) == 0 && !always {
		return
	}
	c.say(bold, "[%s] %s", played.Part, cmp.Or(played.Input, "(an empty line)"))
	for _, note := range slices.Compact(notes) {
		c.say(red, "  %s", oneLine(note))
	}
	if played.Narration != "" {
		c.say(plain, "  Shown: %s", oneLine(played.Narration))
	}
	if drafted {
		c.say(dim, "  Draft: %s", oneLine(played.Draft))
	}
}

func (c *console) showMeasures(report eval.Report) {
	rows := [][]string{{"FAULT", "COUNT", "RATE", "IN FIRST DRAFTS"}}
	for _, m := range report.Measures {
		row := []string{strings.ReplaceAll(m.Name, "_", " "), fmt.Sprintf("%d of %d", m.Faults, m.Of), fmt.Sprintf("%.0f%%", 100*m.Rate), ""}
		if m.DraftFaults != nil {
			row[3] = fmt.Sprintf("%d of %d", *m.DraftFaults, m.Of)
		}
		rows = append(rows, row)
	}
	c.say(bold, "\n%s, with %s, %s, seed %d", cmp.Or(strings.Join(report.Models, " and "), "No model was asked"), cmp.Or(report.Embedder, "no embedder"), report.Preset, report.Seed)
	c.table(rows, "Nothing was measured.")
	summary := fmt.Sprintf("%d of %d cases in %s", len(report.Cases), report.Planned, (time.Duration(report.MS) * time.Millisecond).Round(time.Second))
	if report.Price > 0 {
		summary += fmt.Sprintf(", for $%.4f", report.Price)
	}
	c.say(plain, "\n%s. Fallbacks are counted in calls.", summary)
	c.paragraph(dim, report.Method)
}
