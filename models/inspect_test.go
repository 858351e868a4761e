package models

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/models/gguf"
	"talekeep/models/modeltest"
)

// ggufOf returns a file of one tensor of so many numbers, with the given keys and values.
func ggufOf(t *testing.T, arch string, parameters int, pairs ...any) []byte {
	fields := []gguf.Field{{Key: "general.architecture", Value: arch}}
	for i := 0; i < len(pairs); i += 2 {
		fields = append(fields, gguf.Field{Key: pairs[i].(string), Value: pairs[i+1]})
	}
	next := float32(0)
	var out bytes.Buffer
	require.NoError(t, gguf.Write(&out, fields, []gguf.Tensor{{Name: "weights", Shape: []int{parameters}, Row: func(_ int, dst []float32) error {
		for i := range dst {
			next++
			dst[i] = next
		}
		return nil
	}}}))
	return out.Bytes()
}

func saved(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, data, 0o644))
	return path
}

func TestInspectTellsChatModelsFromEmbedders(t *testing.T) {
	for path, want := range map[string]Info{
		modeltest.Hybrid(t):    {Architecture: "qwen35", Kind: Chat, Context: 32768},
		modeltest.Attention(t): {Architecture: "llama", Kind: Chat, Context: 32768},
		modeltest.Embedder(t):  {Architecture: "bert", Kind: Embedding, Context: 8192},
		saved(t, "last-token.gguf", ggufOf(t, "qwen3", 8, "qwen3.pooling_type", 3)): {Architecture: "qwen3", Kind: Embedding},
	} {
		got, err := Inspect(path)
		require.NoError(t, err)
		assert.Positive(t, got.Parameters)
		assert.Greater(t, got.Bytes, int64(got.Parameters))
		got.Parameters, got.Bytes = 0, 0
		assert.Equal(t, want, got)
	}
}

func TestAnUnusableFileGetsOneLineWithItsPathAndTheCause(t *testing.T) {
	for want, path := range map[string]string{
		"does not exist":          filepath.Join(t.TempDir(), "gone.gguf"),
		"is a folder":             t.TempDir(),
		"is empty":                saved(t, "a.gguf", nil),
		"is not a GGUF file":      saved(t, "a.gguf", []byte("Once upon a time")),
		"is a web page":           saved(t, "a.gguf", []byte("\n<!doctype html>")),
		"Git LFS pointer":         saved(t, "a.gguf", []byte("version https://git-lfs.github.com/spec/v1\n")),
		"cannot read":             saved(t, "a.gguf", append([]byte("GGUF\x09"), make([]byte, 40)...)),
		"holds no model":          saved(t, "a.gguf", append([]byte("GGUF\x03"), make([]byte, 27)...)),
		"another part is missing": saved(t, "a-00001-of-00002.gguf", ggufOf(t, "llama", 8)),
		"vision projector":        saved(t, "a.gguf", ggufOf(t, "clip", 8, "clip.projector_type", "mlp")),
		"LoRA adapter":            saved(t, "a.gguf", ggufOf(t, "llama", 8, "general.type", "adapter")),
		"reranker":                saved(t, "a.gguf", ggufOf(t, "bert", 8, "bert.pooling_type", 4)),
		"Ollama":                  saved(t, "sha256-1234", ggufOf(t, "qwen35moe", 8, "qwen35moe.rope.dimension_sections", []int32{11, 11, 10})),
	} {
		_, err := Inspect(path)
		require.ErrorContains(t, err, want)
		assert.Contains(t, err.Error(), path)
		assert.NotContains(t, err.Error(), "\n")
	}
}

func TestAFileCutAnywhereIsCalledCut(t *testing.T) {
	whole := ggufOf(t, "llama", 16, "tokenizer.ggml.tokens", []string{"a", "b"})
	path := saved(t, "cut.gguf", whole)
	for n := len(whole) - 1; n >= len("GGUF"); n-- {
		require.NoError(t, os.Truncate(path, int64(n)))
		_, err := Inspect(path)
		require.ErrorContains(t, err, "cut short", "at %d bytes", n)
	}
}

func TestACutPartOfASplitModelIsNoticed(t *testing.T) {
	part := ggufOf(t, "llama", 64)
	first := saved(t, "a-00001-of-00002.gguf", part)
	second := filepath.Join(filepath.Dir(first), "a-00002-of-00002.gguf")
	require.NoError(t, os.WriteFile(second, part, 0o644))
	_, err := Inspect(first)
	require.NoError(t, err)

	require.NoError(t, os.Truncate(second, int64(len(part)-8)))
	_, err = Inspect(first)
	assert.ErrorContains(t, err, "cut short")
}

func TestADamagedByteNeverPanics(t *testing.T) {
	whole := ggufOf(t, "qwen35", 8, "qwen35.context_length", 9, "qwen35.rope.dimension_sections", []int32{1, 1, 1, 0})
	path := saved(t, "damaged.gguf", nil)
	for i := range whole {
		for _, b := range []byte{0, 9, 0xff} {
			damaged := bytes.Clone(whole)
			damaged[i] = b
			require.NoError(t, os.WriteFile(path, damaged, 0o644))
			require.NotPanics(t, func() { _, _ = Inspect(path) }, "byte %d set to %d", i, b)
		}
	}
}
