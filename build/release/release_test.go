package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A new dependency without a licence would otherwise be found on the day of a release.
func TestEverythingLinkedHasItsLicence(t *testing.T) {
	t.Chdir("../..")
	linux, err := release{linuxWindow: true}.programs("linux")
	require.NoError(t, err)
	modules, err := goModules(linux)
	require.NoError(t, err)
	packages, err := npmPackages("frontend")
	require.NoError(t, err)
	text, err := render(append(modules, packages...))
	require.NoError(t, err)
	for _, want := range []string{"\nGo\n", "\ngithub.com/wailsapp/wails/v2 v", "\nmodernc.org/sqlite v"} {
		assert.True(t, strings.Contains(text, want), want)
	}
	if len(packages) > 0 {
		assert.True(t, strings.Contains(text, "SIL OPEN FONT LICENSE"))
		assert.False(t, strings.Contains(text, "\neslint "))
	}
}

func TestNoticesGiveATextOnceAndRefuseAWorkWithoutOne(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"License.md", "license.go", "notes.txt"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte("Do as you like.\r\n"), 0o644))
	}
	text, err := render([]work{{name: "a", files: licencesIn(dir)}, {name: "b", files: licencesIn(dir)}})
	require.NoError(t, err)
	assert.Equal(t, 1, strings.Count(text, "Do as you like.\n"))
	assert.Equal(t, 1, strings.Count(text, "The same text as for a."))
	_, err = render([]work{{name: "c"}})
	assert.EqualError(t, err, "c has no licence")
}

func TestAnEditionRefusesAWrongNameBeforeItFetches(t *testing.T) {
	_, err := offlineEdition(t.Context(), "minilm", "")
	assert.ErrorContains(t, err, `no chat model called "minilm": choose from qwen`)
	_, err = offlineEdition(t.Context(), "starter", "nothing")
	assert.ErrorContains(t, err, `no embedding model called "nothing"`)
}
