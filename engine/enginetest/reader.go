package enginetest

import (
	"regexp"
	"slices"
	"strings"

	"talekeep/inference"
)

// Reader scripts the answers of a model that prepares a module, and leaves every other request to chance. Each rule is
// "PATTERN => ANSWER". The pattern is tried on "first line of what is shown | question | start of the answer", and the
// first that fits gives the text, or the start of the choice. What no rule fits is denied: no, none, secret.
func Reader(rules ...string) func(string, inference.Request) *inference.Response {
	patterns, answers := make([]*regexp.Regexp, len(rules)), make([]string, len(rules))
	for i, rule := range rules {
		pattern, answer, _ := strings.Cut(rule, " => ")
		patterns[i], answers[i] = regexp.MustCompile("(?s)"+pattern), answer
	}
	return func(_ string, r inference.Request) *inference.Response {
		if !IsPreparing(r) {
			return nil
		}
		parts := r.Messages[len(r.Messages)-1].Parts
		shown, _, _ := strings.Cut(parts[0].Text, "\n")
		asked := shown + " | " + parts[len(parts)-1].Text + " | " + r.Prefill
		var wanted []string
		for i, pattern := range patterns {
			if found := pattern.FindStringSubmatchIndex(asked); found != nil {
				wanted = append(wanted, string(pattern.ExpandString(nil, answers[i], asked, found)))
			}
		}
		if len(r.Choices) == 0 {
			return &inference.Response{Text: append(wanted, "None")[0]}
		}
		response := &inference.Response{LogProbs: slices.Repeat([]float64{-9}, len(r.Choices))}
		for _, answer := range append(wanted, "adventure", "no", "secret", "other", "background", "neutral", "") {
			if at := slices.IndexFunc(r.Choices, func(choice string) bool {
				return strings.HasPrefix(strings.ToLower(strings.TrimSpace(choice)), strings.ToLower(answer))
			}); at >= 0 {
				response.LogProbs[at] = 0
				break
			}
		}
		return response
	}
}

// IsPreparing reports a request that is made to prepare a module.
func IsPreparing(r inference.Request) bool {
	return strings.Contains(r.Messages[0].Parts[0].Text, "reads a role-playing adventure")
}
