package judge

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"

	"talekeep/engine/rules"
)

// An example is an action and the checks that it calls for, best first. An everyday one has none.
type example struct {
	text   string
	checks []string
}

//go:embed examples.txt
var examplesFile string

var examples = parseExamples(examplesFile)

func parseExamples(file string) []example {
	var all []example
	var checks []string
	for line := range strings.Lines(file) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line == "[-]":
			checks = nil
		case line[0] == '[':
			checks = strings.Split(strings.Trim(line, "[]"), ", ")
		default:
			for text := range strings.SplitSeq(line, " | ") {
				all = append(all, example{text, checks})
			}
		}
	}
	return all
}

// glosses returns each check's gloss as one more example of it.
func glosses(checks []rules.Skill) []example {
	var all []example
	for _, check := range checks {
		if check.Gloss != "" {
			all = append(all, example{check.Gloss, []string{check.Name}})
		}
	}
	return all
}

// among returns the index of the first of an example's checks that is offered, or -1.
func (e example) among(offered []rules.Skill) int {
	for _, name := range e.checks {
		if i := slices.IndexFunc(offered, func(s rules.Skill) bool { return s.Name == name }); i >= 0 {
			return i
		}
	}
	return -1
}

// languageOf returns "en", "ru" or "zh", by the script that most of a text is in.
func languageOf(text string) string {
	const lettersPerHan = 3
	var latin, cyrillic, han int
	for _, r := range text {
		switch {
		case unicode.Is(unicode.Latin, r):
			latin++
		case unicode.Is(unicode.Cyrillic, r):
			cyrillic++
		case unicode.Is(unicode.Han, r):
			han += lettersPerHan
		}
	}
	switch max(latin, cyrillic, han) {
	case latin:
		return "en"
	case cyrillic:
		return "ru"
	}
	return "zh"
}
