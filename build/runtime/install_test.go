package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/inference/native"
)

// cached puts a package of these files in a new cache folder.
func cached(t *testing.T, files map[string]string) ([]native.Part, string) {
	var data bytes.Buffer
	zipped := gzip.NewWriter(&data)
	archive := tar.NewWriter(zipped)
	for name, body := range files {
		require.NoError(t, archive.WriteHeader(&tar.Header{Name: "package/bins/" + name, Size: int64(len(body))}))
		_, err := archive.Write([]byte(body))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	require.NoError(t, zipped.Close())
	cache := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(cache, "node-llama-cpp-test-"+native.Release+".tgz"), data.Bytes(), 0o644))
	t.Setenv("PATH", "") // no test may reach npm
	return []native.Part{{Package: native.Package{Name: "test", Integrity: integrity(data.Bytes())}}}, cache
}

func TestWindowsLibrariesImportEachOtherByTheirPlainNames(t *testing.T) {
	p, cache := cached(t, map[string]string{
		"llama.vulkan.v0.4.0.dll": "<ggml.vulkan.v0.4.0.dll\x00>", "ggml.vulkan.v0.4.0.dll": "g", "llama-common.dll": "c", "llama-addon.node": "n",
	})
	out := t.TempDir()
	require.NoError(t, install(p, cache, out))
	assert.FileExists(t, filepath.Join(out, "ggml.dll"))
	assert.NoFileExists(t, filepath.Join(out, "llama-common.dll"))
	assert.NoFileExists(t, filepath.Join(out, "llama-addon.node"))
	data, err := os.ReadFile(filepath.Join(out, "llama.dll"))
	require.NoError(t, err)
	assert.Equal(t, "<ggml.dll"+string(make([]byte, 15))+">", string(data))
}

func TestAPartTakesOneFileOrAllButOne(t *testing.T) {
	p, cache := cached(t, map[string]string{"ggml-base.dll": "b", "ggml-cuda.dll": "c"})
	for file, part := range map[string]native.Part{
		"ggml-base.dll": {Package: p[0].Package, Without: "ggml-cuda.dll"},
		"ggml-cuda.dll": {Package: p[0].Package, Only: "ggml-cuda.dll"},
	} {
		out := t.TempDir()
		require.NoError(t, install([]native.Part{part}, cache, out))
		placed, _ := filepath.Glob(filepath.Join(out, "*.dll"))
		assert.Equal(t, []string{filepath.Join(out, file)}, placed)
	}
}

func TestAnInstallIsRedoneOnlyWhenAFileIsMissing(t *testing.T) {
	p, cache := cached(t, map[string]string{"ggml-base.dll": "b"})
	out := t.TempDir()
	require.NoError(t, install(p, cache, out))
	require.NoError(t, install(p, t.TempDir(), out), "an intact install needs no package")
	require.NoError(t, os.Remove(filepath.Join(out, "ggml-base.dll")))
	require.NoError(t, install(p, cache, out))
	assert.FileExists(t, filepath.Join(out, "ggml-base.dll"))
}

func TestAPackageWithAnotherHashIsNeverUnpacked(t *testing.T) {
	p, cache := cached(t, map[string]string{"ggml-base.dll": "b"})
	p[0].Integrity = integrity(nil)
	out := t.TempDir()
	assert.ErrorContains(t, install(p, cache, out), "npm is needed")
	assert.NoFileExists(t, filepath.Join(out, "ggml-base.dll"))
}
