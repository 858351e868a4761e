package improv

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"talekeep/engine/agent"
	"talekeep/engine/prompt"
	"talekeep/engine/turn/briefing"
	"talekeep/engine/world"
	"talekeep/inference"
)

// Span is a length of time, or the time of day at which it ends. The zero value is a moment.
type Span struct {
	Minutes int
	Until   *world.Time
	// Either marks an Until that may be before noon or after, whichever comes first.
	Either bool
}

// From returns its minutes, if it starts at a time.
func (s Span) From(now world.Time) int {
	if s.Either {
		return min(now.Until(*s.Until), now.Until(*s.Until+world.MinutesPerDay/2))
	} else if s.Until != nil {
		return now.Until(*s.Until)
	}
	return s.Minutes
}

// spans are the answers on offer. The model only names the time, and code does the sum.
var spans = sync.OnceValues(func() (options []string, meanings map[string]Span) {
	meanings = map[string]Span{}
	add := func(span Span, format string, args ...any) {
		option := fmt.Sprintf(format, args...)
		options, meanings[option] = append(options, option), span
	}
	add(Span{}, "a moment")
	for _, n := range []int{5, 10, 15, 20, 25, 30, 40, 45, 50, 90} {
		add(Span{Minutes: n}, "for %d minutes", n)
	}
	add(Span{Minutes: 60}, "for 1 hour")
	for n := 2; n <= 24; n++ {
		add(Span{Minutes: 60 * n}, "for %d hours", n)
	}
	for n := 1; n <= 5; n++ {
		add(Span{Minutes: 60*n + 30}, "for %d.5 hours", n)
	}
	// More than may pass at once stays on offer, to be refused.
	add(Span{Minutes: 2 * world.MinutesPerDay}, "for days")
	for hour, name := range []string{0: "midnight", 6: "dawn", 7: "morning", 12: "noon", 18: "evening", 19: "dusk", 21: "dark"} {
		if name != "" {
			add(Span{Until: new(world.Time(60 * hour))}, "until %s", name)
		}
	}
	// With a clock of 24 hours on offer, a small model writes 10:00 for any ten.
	const noon = world.MinutesPerDay / 2
	for at := world.Time(0); at < noon; at += 30 {
		dial := fmt.Sprintf("%d%s", (at.Hour()+11)%12+1, map[bool]string{true: ":30"}[at%60 > 0])
		add(Span{Until: new(at)}, "until %s am", dial)
		add(Span{Until: new(at + noon)}, "until %s pm", dial)
		add(Span{Until: new(at), Either: true}, "until %s o'clock", dial)
	}
	return options, meanings
})

// Span has the model say how long the deed takes.
func (a Asker) Span(ctx context.Context) (Span, error) {
	options, meanings := spans()
	task := a.Calls.Task(a.Stage, a.Prefix(), "improv_time", prompt.Data{"Action": prompt.Line(a.Text)})
	// A small model that must choose at once does sums of its own, and gets them wrong.
	const fewWords = 10
	task.Request.Schema = []inference.Field{{Name: "says", Type: inference.Text, MaxTokens: fewWords}, {Name: "time", Type: inference.Enum, Options: options}}
	var said struct{ Time string }
	task.Accept = func(r inference.Response) error { return json.Unmarshal([]byte(r.Text), &said) }
	_, err := a.Agent.Ask(ctx, task)
	return meanings[said.Time], err
}

// Start returns the time of day at which an opening most likely takes place, and how likely that is.
func (a Asker) Start(ctx context.Context, opening string) (at string, chance float64, err error) {
	hours := []string{"08:00", "12:00", "15:00", "19:00", "23:00"}
	answer, err := a.Agent.Ask(ctx, a.Calls.Choice(a.Stage, a.Prefix(), "improv_hour",
		prompt.Data{"Opening": a.Clip(opening, briefing.SettingBudget)}, "Time of day:", " morning", " noon", " afternoon", " evening", " night"))
	if !answer.OK {
		return hours[0], 0, err
	}
	best := agent.Best(answer.LogProbs)
	return hours[best], agent.Softmax(answer.LogProbs)[best], nil
}
