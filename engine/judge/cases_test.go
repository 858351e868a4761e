package judge

import (
	"os"
	"slices"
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

func cases(t *testing.T, name string) []Case {
	text, err := os.ReadFile("testdata/" + name + ".txt")
	require.NoError(t, err)
	return parseCases(string(text))
}
