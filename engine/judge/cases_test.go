package judge

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"talekeep/engine/rules"
	"talekeep/engine/rules/coc7"
	"talekeep/engine/rules/d20"
)

var systems = map[string][]rules.Skill{
	"coc7": slices.Concat(coc7.Skills(), coc7.Characteristics()),
	"d20":  slices.Concat(d20.Skills(), d20.Characteristics()),
}

// labelled is an action and the checks that fit it: none, if it needs no roll.
type labelled struct {
	system, action string
	fitting        []string
	argues         bool
}

func cases(t *testing.T, name string) []labelled {
	text, err := os.ReadFile("testdata/" + name + ".txt")
	require.NoError(t, err)
	var all []labelled
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), " | ")
		require.Len(t, fields, 3, line)
		c := labelled{action: fields[2]}
		c.system, c.argues = strings.CutSuffix(fields[0], "!")
		if fields[1] != "-" {
			c.fitting = strings.Split(fields[1], ", ")
		}
		all = append(all, c)
	}
	return all
}
