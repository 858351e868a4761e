package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/enginetest"
	"talekeep/engine/pack"
)

func walkthrough(t testing.TB, name string) []string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("pack", "starter", "testdata", name+".txt"))
	require.NoError(t, err)
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func TestEachAdventureReachesItsTrueEndingWhateverTheModelSays(t *testing.T) {
	for _, adventure := range pack.Builtins() {
		t.Run(adventure.Name, func(t *testing.T) {
			g := start(t, &enginetest.Model{}, engine.NewWorld{Pack: adventure.Name})
			var last *engine.Turn
			for _, line := range walkthrough(t, adventure.Name) {
				last = act(t, g, line)
				t.Log(line, last.Facts)
			}
			require.Equal(t, "true", last.Ending)

			_, err := g.Do(t.Context(), "I look around.", nil)
			require.ErrorIs(t, err, engine.ErrConflict)
			_, err = g.Undo(1)
			require.NoError(t, err)
			assert.False(t, viewOf(t, g).Archived)
			assert.Nil(t, viewOf(t, g).Ending)
		})
	}
}
