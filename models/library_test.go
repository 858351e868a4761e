package models

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func add(t *testing.T, l *Library, name string, data []byte) Model {
	model, err := l.Add(saved(t, name, data))
	require.NoError(t, err)
	return model
}

func TestANewLibraryListsTheCatalogueAndCreatesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "models")
	list, err := Open(dir).List()
	require.NoError(t, err)
	assert.Len(t, list, len(Catalogue()))
	assert.NoDirExists(t, dir)

	last, err := json.Marshal(list[len(list)-1])
	require.NoError(t, err)
	assert.JSONEq(t, `{"name":"minilm","kind":"embedding","bytes":90868376,
		"note":"Search by meaning in English; small and quick","installed":false,"path":""}`, string(last))

	_, err = Open(dir).Default(Chat)
	assert.ErrorIs(t, err, ErrNotInstalled)
}

func TestAnAddedFileIsFoundByNameFromAnotherProcess(t *testing.T) {
	dir := t.TempDir()
	model := add(t, Open(dir), "My Bard.GGUF", ggufOf(t, "llama", 8))
	assert.Equal(t, "my-bard", model.Name)
	for _, given := range []string{"my-bard", "My-Bard", model.Path, `"` + model.Path + `"`, ""} {
		path, err := Open(dir).Resolve(given, Chat)
		require.NoError(t, err, given)
		assert.Equal(t, model.Path, path)
	}
}

func TestAddingNeverReplacesAnotherFile(t *testing.T) {
	l, chat := Open(t.TempDir()), ggufOf(t, "llama", 8)
	first := add(t, l, "bard.gguf", chat)
	assert.Equal(t, "bard-2", add(t, l, "bard.gguf", chat).Name)
	assert.Equal(t, "minilm-2", add(t, l, "minilm.gguf", chat).Name, "a chat model cannot stand for an embedder")
	again, err := l.Add(first.Path)
	require.NoError(t, err)
	assert.Equal(t, first, again)

	_, err = l.Add(saved(t, "notes.gguf", []byte("notes")))
	assert.ErrorContains(t, err, "not a GGUF")
	list, err := l.List()
	require.NoError(t, err)
	assert.Len(t, list, len(Catalogue())+3)
}

func TestAFileFetchedByHandInstallsItsCatalogueModel(t *testing.T) {
	l, hub := newLibrary(t, nil)
	model := add(t, l, "Qwen3.5-9B-Q4_K_M.gguf", ggufOf(t, "qwen35", 8))
	assert.Equal(t, "qwen3.5-9b", model.Name)
	path, err := l.Get(t.Context(), "qwen3.5-9b", nil)
	require.NoError(t, err)
	assert.Equal(t, model.Path, path)
	assert.Empty(t, hub.seen())
}

func TestAddsAtTheSameTimeAreAllKept(t *testing.T) {
	dir := t.TempDir()
	var group sync.WaitGroup
	for i := range 4 {
		path := saved(t, fmt.Sprintf("model%d.gguf", i), ggufOf(t, "llama", 8))
		group.Go(func() {
			_, err := Open(dir).Add(path)
			assert.NoError(t, err)
		})
	}
	group.Wait()
	list, err := Open(dir).List()
	require.NoError(t, err)
	assert.Len(t, list, len(Catalogue())+4)
}

func TestDefaultIsTheLargestInstalledModelOfItsKind(t *testing.T) {
	l := Open(t.TempDir())
	small, large := add(t, l, "small.gguf", ggufOf(t, "llama", 8)), add(t, l, "large.gguf", ggufOf(t, "llama", 16))
	embedder := add(t, l, "finder.gguf", ggufOf(t, "bert", 64, "bert.attention.causal", false))
	defaultOf := func(kind Kind) string {
		path, err := l.Default(kind)
		require.NoError(t, err)
		return path
	}
	assert.Equal(t, large.Path, defaultOf(Chat))
	assert.Equal(t, embedder.Path, defaultOf(Embedding))

	require.NoError(t, os.Truncate(large.Path, 40))
	_, err := l.Default(Chat)
	assert.ErrorContains(t, err, "cut short", "a damaged model is reported, not passed over")

	require.NoError(t, os.Remove(large.Path))
	assert.Equal(t, small.Path, defaultOf(Chat))
	_, err = l.Resolve("large", Chat)
	assert.ErrorContains(t, err, large.Path+" does not exist")
}

func TestResolveNamesWhatIsWrong(t *testing.T) {
	l := Open(t.TempDir())
	add(t, l, "finder.gguf", ggufOf(t, "bert", 8, "bert.pooling_type", 1))
	for given, want := range map[string]string{
		"starter":   "run `talekeep model get smol-360m`",
		"minilm":    "is for embedding, not for chat",
		"finder":    "is an embedding model",
		"qwen9":     `no model or file called "qwen9"`,
		"gone.gguf": "gone.gguf does not exist",
	} {
		_, err := l.Resolve(given, Chat)
		assert.ErrorContains(t, err, want)
	}
	_, err := l.Resolve("starter", Chat)
	assert.ErrorIs(t, err, ErrNotInstalled)
	_, err = l.Resolve(saved(t, "bard.gguf", ggufOf(t, "llama", 8)), Embedding)
	assert.ErrorContains(t, err, "is a chat model")
}

func TestADamagedListOfAddedFilesIsNamedAndKept(t *testing.T) {
	path := saved(t, addedList, []byte(`[{"name":`))
	_, err := Open(filepath.Dir(path)).Add(saved(t, "bard.gguf", ggufOf(t, "llama", 8)))
	assert.ErrorContains(t, err, path+" is damaged")
	kept, _ := os.ReadFile(path)
	assert.Equal(t, `[{"name":`, string(kept))
}
