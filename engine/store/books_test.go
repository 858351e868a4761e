package store

import (
	"context"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnImportCancelledHalfWayKeepsTheBookThatItWouldReplace(t *testing.T) {
	s, err := Create(filepath.Join(t.TempDir(), "w.db"), nil)
	require.NoError(t, err)
	defer s.Close()
	ctx, cancel := context.WithCancel(t.Context())
	book := func(texts ...string) Import {
		b := NewBook{Book: Book{Source: "mill.md", Digest: texts[0]}, Split: func(section Section) []string {
			if section.Text == "cancel" {
				cancel()
			}
			return []string{section.Text}
		}}
		for _, text := range texts {
			b.Content = append(b.Content, Section{Text: text})
		}
		return Import{Books: []NewBook{b}}
	}
	require.NoError(t, s.Import(ctx, 0, book("heron")))
	require.ErrorIs(t, s.Import(ctx, 1, book("stork", "cancel", "otter")), context.Canceled)

	chunks, err := s.FirstChunks("", 10)
	require.NoError(t, err)
	require.Len(t, chunks, 1)
	assert.Equal(t, "heron", chunks[0].Text)
}
