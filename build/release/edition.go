package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize"

	"talekeep/models"
	"talekeep/models/fetch"
)

// apache is the licence of every model in the catalogue.
const apache = "build/notices/apache-2.0.txt"

// offlineEdition fetches a model and an embedder, and returns them with their licence. Without a
// model it returns nothing.
func offlineEdition(ctx context.Context, model, embedder string) ([]member, error) {
	if model == "" {
		return nil, nil
	}
	// The other models know English only, which the small embedder serves.
	suited := "minilm"
	if strings.HasPrefix(strings.ToLower(model), "qwen") {
		suited = "qwen3-embedding-0.6b"
	}
	chat, chatErr := catalogued(model, models.Chat)
	search, searchErr := catalogued(cmp.Or(embedder, suited), models.Embedding)
	if err := cmp.Or(chatErr, searchErr); err != nil {
		return nil, err
	}
	var members []member
	var terms strings.Builder
	for _, entry := range []models.Entry{chat, search} {
		fmt.Fprintf(os.Stderr, "Getting %s, %s.\n", entry.Name, humanize.Bytes(uint64(entry.Bytes)))
		path, err := models.Open(filepath.Join(cache, "models")).Get(ctx, entry.Name, nil)
		if errors.Is(err, fetch.ErrRefused) {
			return nil, fmt.Errorf("%w: fetch it another way, as %s/models/%s.gguf", err, cache, entry.Name)
		} else if err != nil {
			return nil, err
		}
		members = append(members, member{name: "models/" + entry.Name + ".gguf", path: path})
		repository, converted := entry.Origin()
		fmt.Fprintf(&terms, "%s.gguf is from %s on Hugging Face, under the Apache License 2.0.\n", entry.Name, repository)
		if converted {
			terms.WriteString("Its weights were converted to GGUF, at a lower precision.\n")
		}
	}
	licence, err := os.ReadFile(apache)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(cache, "release", "model-licenses.txt")
	return append(members, member{name: "models/LICENSES.txt", path: path}), createText(path, terms.String()+string(licence))
}

func catalogued(name string, kind models.Kind) (models.Entry, error) {
	if entry, ok := models.Find(name); ok && entry.Kind == kind {
		return entry, nil
	}
	var names []string
	for _, entry := range models.Catalogue() {
		if entry.Kind == kind {
			names = append(names, entry.Name)
		}
	}
	return models.Entry{}, fmt.Errorf("there is no %s model called %q: choose from %s", kind, name, strings.Join(names, ", "))
}
