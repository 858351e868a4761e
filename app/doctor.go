package main

import (
	"context"
	"fmt"
	"strings"
)

// A finding is fine, worth knowing, or stops play.
const (
	statusOK   = "ok"
	statusWarn = "warn"
	statusFail = "fail"
)

// finding is the result of one check. Whatever is not fine has a remedy.
type finding struct {
	Name   string `json:"name"`
	Status string `json:"status"`
	Detail string `json:"detail"`
	Remedy string `json:"remedy"`
}

type doctorCommand struct{}

func (doctorCommand) Run(ctx context.Context, s *session) error {
	s.status("Looking at this machine…")
	findings := s.examine(ctx)
	if err := ctx.Err(); err != nil {
		return err
	}
	s.say(bold, "%s", thisBuild())
	var failed []string
	for _, f := range findings {
		style := map[string]string{statusOK: plain, statusWarn: bold, statusFail: red}[f.Status]
		s.say(style, "%-4s  %-8s  %s", f.Status, f.Name, oneLine(f.Detail))
		if f.Remedy != "" {
			s.say(dim, "%16s%s", "", oneLine(f.Remedy))
		}
		if f.Status == statusFail {
			failed = append(failed, f.Name)
		}
	}
	if err := s.emit(struct {
		buildInfo
		OK     bool      `json:"ok"`
		Checks []finding `json:"checks"`
	}{thisBuild(), len(failed) == 0, findings}); err != nil || len(failed) == 0 {
		return err
	}
	return fmt.Errorf("playing needs these mended first: %s", strings.Join(failed, ", "))
}
