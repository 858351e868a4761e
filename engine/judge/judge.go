// Package judge decides, before any die exists, whether an action needs a roll and of what.
package judge

import (
	"context"
	"strings"

	"talekeep/engine/agent"
	"talekeep/engine/prompt"
	"talekeep/engine/rules"
	"talekeep/inference"
)

// Cache keeps what was measured of each model, in a folder. It is safe for concurrent use.
type Cache struct{ dir string }

// NewCache returns the cache kept in dir.
func NewCache(dir string) *Cache { return &Cache{dir} }

// Judge rules with one model, and an embedder if there is one.
type Judge struct {
	Agent    *agent.Agent
	Embedder inference.Embedder
	Cache    *Cache
	// Thinking is the budget for a reason before each choice, on a model that thinks.
	Thinking int
}

// Verdict is a ruling. Check is empty in a ruleset that has no skills.
type Verdict struct {
	Roll              bool
	Check, Difficulty string
}

const stage = "ruling"

// Rule judges an action, given the checks that the ruleset offers.
func (j Judge) Rule(ctx context.Context, action string, checks []rules.Skill) (Verdict, error) {
	ask := func(action, question, prefill string, choices []string) agent.Task {
		messages := prompt.Prefix{System: "You referee a role-playing game."}.Ask("Action: " + action + "\n" + question)
		return agent.Task{Stage: stage, Request: inference.Request{Messages: messages, Prefill: prefill, Choices: choices}}
	}
	choose := func(question, prefill string, choices []string) ([]float64, error) {
		return j.Agent.Choose(ctx, ask(Neutral(action), question, prefill, choices), ask("...", question, prefill, choices))
	}
	risk, err := choose("Is it easy or difficult?", "This action is", []string{" easy", " difficult"})
	if err != nil || risk != nil && risk[0] > risk[1] {
		return Verdict{}, err
	}
	if len(checks) == 0 {
		return Verdict{Roll: true}, nil
	}
	names := make([]string, len(checks))
	for i, check := range checks {
		names[i] = " " + check.Name
	}
	fit, err := choose("Which skill does it take?", "The skill that fits best is", names)
	if fit == nil {
		return Verdict{}, err
	}
	return Verdict{Roll: true, Check: strings.TrimSpace(names[agent.Best(fit)]), Difficulty: "regular"}, nil
}
