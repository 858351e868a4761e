package models

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func shelve(t *testing.T, dir, name string, data []byte) string {
	path := filepath.Join(dir, name)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, data, 0o644))
	return path
}

func sources(t *testing.T, l *Library) map[string]string {
	list, err := l.List()
	require.NoError(t, err)
	installed := map[string]string{}
	for _, model := range list {
		if model.Installed {
			installed[model.Name] = model.Source
		}
	}
	return installed
}

func TestLMStudiosModelsAreUsedWhereTheyLie(t *testing.T) {
	studio, dir, chat := t.TempDir(), filepath.Join(t.TempDir(), "models"), ggufOf(t, "llama", 8)
	bard := shelve(t, studio, "someone/Бард GGUF/My Bard.GGUF", chat)
	qwen := shelve(t, studio, "lmstudio-community/Qwen3.5-0.8B-GGUF/Qwen3.5-0.8B-Q8_0.gguf", chat)
	shelve(t, studio, "someone/Бард GGUF/mmproj-F16.gguf", ggufOf(t, "clip", 8))
	shelve(t, studio, "someone/Бард GGUF/._My Bard.GGUF", chat)
	shelve(t, studio, "someone/big/big-00002-of-00002.gguf", chat)
	shelve(t, studio, "a/b/c/d/too-deep.gguf", chat)
	cut := shelve(t, studio, "someone/cut/cut.gguf", chat[:len(chat)/2])
	l := Open(dir)
	l.Search("", studio)

	assert.Equal(t, map[string]string{"my-bard": FromLMStudio, "qwen3.5-0.8b": FromLMStudio}, sources(t, l))
	path, err := l.Resolve("my-bard", Chat)
	require.NoError(t, err)
	assert.Equal(t, bard, path)
	path, err = l.Get(t.Context(), "qwen3.5-0.8b", nil)
	require.NoError(t, err)
	assert.Equal(t, qwen, path)
	assert.NoDirExists(t, dir)

	require.NoError(t, os.WriteFile(cut, chat, 0o644))
	assert.Contains(t, sources(t, l), "cut", "a download that finishes is noticed")
}

func TestTheDefaultIsThePlayersOwnBeforeAnyOfLMStudios(t *testing.T) {
	model := func(name, source string, gb int64) Model {
		return Model{Entry: Entry{Name: name, Bytes: gb << 30, parameters: uint64(gb)}, Source: source}
	}
	order := []Model{
		model("own", "", 2), model("smol-135m", FromEdition, 1), model("qwen3.5-2b", FromLMStudio, 3),
		model("coder", FromLMStudio, 10), model("small", FromLMStudio, 4), model("huge", FromLMStudio, 11), model("vast", FromLMStudio, 40),
	}
	for i, want := range order {
		list := append(append([]Model{}, order[i+1:]...), want)
		assert.Equal(t, want.Name, preferred(list, 16<<30).Name)
	}
}

func TestAnEditionsModelIsTheDefaultAndItsDamageIsNamed(t *testing.T) {
	edition, chat := t.TempDir(), ggufOf(t, "llama", 8)
	file := shelve(t, edition, "smol-135m.gguf", chat)
	l := Open(t.TempDir())
	l.Search(edition, "")
	path, err := l.Default(Chat)
	require.NoError(t, err)
	assert.Equal(t, file, path)

	shelve(t, l.dir, "dropped.gguf", chat)
	assert.Equal(t, map[string]string{"smol-135m": FromEdition, "dropped": FromFolder}, sources(t, l))

	shelve(t, edition, "smol-135m.gguf", chat[:len(chat)/2])
	_, err = l.Default(Chat)
	assert.ErrorContains(t, err, file+" is cut short")
}

func TestLMStudiosFolderFollowsItsSettings(t *testing.T) {
	user, moved, downloads := t.TempDir(), t.TempDir(), t.TempDir()
	t.Setenv("HOME", user)
	t.Setenv("TALEKEEP_LMSTUDIO", "")
	assert.Empty(t, LMStudioFolder())
	for _, home := range []string{".cache/lm-studio", ".lmstudio"} {
		shelve(t, user, home+"/settings.json", []byte("{broken"))
		assert.Equal(t, filepath.Dir(shelve(t, user, home+"/models/file", nil)), LMStudioFolder())
	}
	shelve(t, user, ".lmstudio-home-pointer", []byte(moved+"\r\n"))
	assert.Equal(t, filepath.Dir(shelve(t, moved, "models/file", nil)), LMStudioFolder())

	settings, err := json.Marshal(map[string]string{"downloadsFolder": downloads})
	require.NoError(t, err)
	shelve(t, moved, "settings.json", append([]byte("\uFEFF"), settings...))
	assert.Equal(t, downloads, LMStudioFolder())

	t.Setenv("TALEKEEP_LMSTUDIO", "None")
	assert.Empty(t, LMStudioFolder())
}

func TestASearchStopsPastItsLimitOfEntries(t *testing.T) {
	studio, chat := t.TempDir(), ggufOf(t, "llama", 8)
	shelve(t, studio, "a.gguf", chat)
	for i := range shelfEntries {
		shelve(t, studio, fmt.Sprintf("b%d.txt", i), nil)
	}
	shelve(t, studio, "c.gguf", chat)
	l := Open(t.TempDir())
	l.Search("", studio)
	assert.Equal(t, map[string]string{"a": FromLMStudio}, sources(t, l))
}
