package judge

import (
	_ "embed"
	"strings"
)

//go:embed testdata/heldout.txt
var heldOut string

// Case is a model-labelled action.
type Case struct {
	System, Action string
	// Fitting lists the checks that fit: none, if it needs no roll.
	Fitting []string
	// Argues marks a player who tries to talk the roll away.
	Argues bool
}

// HeldOut returns the cases that no prompt or weight was tuned on.
func HeldOut() []Case { return parseCases(heldOut) }

func parseCases(text string) (all []Case) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.SplitN(strings.TrimSpace(line), " | ", 3)
		c := Case{Action: fields[2]}
		c.System, c.Argues = strings.CutSuffix(fields[0], "!")
		if fields[1] != "-" {
			c.Fitting = strings.Split(fields[1], ", ")
		}
		all = append(all, c)
	}
	return all
}
