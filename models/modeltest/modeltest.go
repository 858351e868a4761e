// Package modeltest gives tests a model to run: small files of seeded random weights in the
// architectures that Talekeep supports, and the paths of the runtime and of a trained model.
//
// The random models write nonsense, but their logits depend on the whole prompt, and their
// caches and templates behave like those of the real ones.
package modeltest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Runtime returns the folder of the llama.cpp libraries: $TALEKEEP_RUNTIME, or else
// build/bin/runtime in the repository.
func Runtime(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("TALEKEEP_RUNTIME")
	if dir == "" {
		dir = filepath.Join(repository(t), "build", "bin", "runtime")
	}
	if files, _ := os.ReadDir(dir); len(files) == 0 {
		t.Fatalf("the llama.cpp runtime is not in %s: run make test", dir)
	}
	return dir
}

// Trained returns the smol-135m file that $TALEKEEP_TEST_MODEL names, or skips the test.
func Trained(t testing.TB) string {
	t.Helper()
	path := os.Getenv("TALEKEEP_TEST_MODEL")
	if path == "" {
		t.Skip("set TALEKEEP_TEST_MODEL to the path of smol-135m.gguf to test with a trained model")
	}
	require.FileExists(t, path, "TALEKEEP_TEST_MODEL")
	return path
}

func repository(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	require.NoError(t, err)
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		parent := filepath.Dir(dir)
		require.NotEqual(t, dir, parent, "the test runs outside the repository: set TALEKEEP_RUNTIME")
		dir = parent
	}
}

// Garbled returns a copy of a model that loads and computes nonsense, as a faulty driver does: the second half of its bytes are zeros.
func Garbled(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	clear(data[len(data)/2:])
	garbled := filepath.Join(t.TempDir(), filepath.Base(path))
	require.NoError(t, os.WriteFile(garbled, data, 0o644))
	return garbled
}
