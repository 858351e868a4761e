// Package judge decides, before any die exists, whether an action needs a roll, of
// what, and how hard. It weighs a model's scored choices against built-in examples,
// and trusts each model only as far as it was measured to deserve.
package judge

import (
	"context"
	"embed"
	"fmt"
	"slices"
	"strings"

	"talekeep/engine/agent"
	"talekeep/engine/prompt"
	"talekeep/engine/rules"
	"talekeep/engine/trace"
	"talekeep/inference"
)

const stage = "ruling"

//go:embed *.tmpl
var files embed.FS

var templates = prompt.MustParse(files)

// Judge rules with one model, and an embedder if there is one.
type Judge struct {
	Agent    *agent.Agent
	Embedder inference.Embedder
	Cache    *Cache
	// Thinking is the budget for a reason before the choice of skill, on a model that thinks.
	Thinking int
}

// Verdict is a ruling. Check and Difficulty are empty in a ruleset that has no skills.
type Verdict struct {
	Roll              bool
	Check, Difficulty string
}

// Rule judges an action, given the checks that the ruleset offers. It fails only
// when the turn cannot go on: it was cancelled, or the model is unavailable.
func (j Judge) Rule(ctx context.Context, action string, checks []rules.Skill) (Verdict, error) {
	neutral := Neutral(action)
	argued := neutral != prompt.Line(action)
	action = abridged(neutral)
	if action == "" {
		return Verdict{}, nil
	}
	checks = deeds(checks)
	if i := named(action, checks); i >= 0 {
		return Verdict{Roll: true, Check: checks[i].Name, Difficulty: difficulty(action, checks, false)}, nil
	}
	offered := onOffer(checks)
	like := j.liken(ctx, action, offered)
	risk, err := j.risk(ctx, action, argued, like)
	if err != nil || !risk.roll || len(offered) == 0 {
		return Verdict{Roll: risk.roll}, err
	}
	check, call, err := j.skill(ctx, action, offered, like, risk.trust)
	if err != nil {
		return Verdict{}, err
	}
	verdict := Verdict{Roll: true, Check: check, Difficulty: difficulty(action, offered, risk.daring)}
	call.Reason += "; difficulty " + verdict.Difficulty
	return verdict, nil
}

// deeds leaves out Sanity, which is lost to what one sees and is never what one does.
func deeds(checks []rules.Skill) []rules.Skill {
	return slices.DeleteFunc(slices.Clone(checks), func(s rules.Skill) bool { return s.Name == "Sanity" })
}

func onOffer(checks []rules.Skill) []rules.Skill {
	return slices.DeleteFunc(deeds(checks), func(s rules.Skill) bool { return slices.Contains(onlyByName, s.Name) })
}

// Openings returns tasks that only evaluate the fixed text with which a ruling's questions start.
func Openings(checks []rules.Skill) []agent.Task {
	tasks := []agent.Task{riskQuestion("...")}
	if offered := onOffer(checks); len(offered) > 0 {
		tasks = append(tasks, skillQuestion("...", offered))
	}
	for i := range tasks {
		tasks[i].Request.Choices = nil
	}
	return tasks
}

// abridged keeps a long action's start and end, where players put what they do.
func abridged(action string) string {
	const half = 80 // tokens
	if prompt.Tokens(action) <= 2*half {
		return action
	}
	sentences, end := prompt.Sentences(action), ""
	for _, sentence := range slices.Backward(sentences[1:]) {
		if prompt.Tokens(sentence+end) > half {
			break
		}
		end = sentence + end
	}
	return strings.TrimSpace(prompt.Clip(strings.TrimSuffix(action, end), 2*half-prompt.Tokens(end)) + " " + end)
}

// question scores choices as the answer to an action. All fixed text is in the
// anchored system message, so that a call evaluates little but the action.
func question(template string, data any, action string, choices []string) agent.Task {
	return agent.Task{Stage: stage, Request: inference.Request{
		Messages: prompt.Prefix{System: templates.Render(template, data)}.Ask(action),
		Prefill:  templates.Render(template+" answer", nil),
		Choices:  choices,
	}}
}

// explain puts the scores that decided, in place of the model's own, in a call's trace.
func explain(call *trace.Call, options []string, scores []float64, reason string) {
	call.Scores = nil
	for i, chance := range agent.Softmax(scores) {
		call.Scores = append(call.Scores, trace.Score{Option: options[i], Score: chance})
	}
	call.Output = options[agent.Best(scores)]
	if call.Reason != "" {
		reason = fmt.Sprintf("%s (the model failed: %s)", reason, call.Reason)
	}
	call.Reason = reason
}

func requestsOf(tasks []agent.Task) []inference.Request {
	requests := make([]inference.Request, len(tasks))
	for i, task := range tasks {
		requests[i] = task.Request
	}
	return requests
}
