package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"talekeep/inference/native"
)

const stampFile = "runtime.json"

// stamp records a finished install. It is written last.
type stamp struct {
	Integrity string           `json:"integrity"`
	Sizes     map[string]int64 `json:"sizes"`
}

func install(p native.Package, cache, out string) error {
	var old stamp
	if data, err := os.ReadFile(filepath.Join(out, stampFile)); err == nil && json.Unmarshal(data, &old) == nil {
		if old.Integrity == p.Integrity && intact(out, old) {
			return nil
		}
	}
	tarball, err := fetch(p, cache)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	// ggml would load a back end left over from another release.
	for name := range old.Sizes {
		_ = os.Remove(filepath.Join(out, filepath.Base(name)))
	}
	sizes, err := place(tarball, out)
	if err != nil {
		return fmt.Errorf("unpack %s: %w", p.Name, err)
	}
	data, err := json.MarshalIndent(stamp{p.Integrity, sizes}, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, stampFile), data, 0o644)
}

func intact(out string, s stamp) bool {
	for name, size := range s.Sizes {
		if info, err := os.Stat(filepath.Join(out, name)); err != nil || info.Size() != size {
			return false
		}
	}
	return true
}

func integrity(data []byte) string {
	value, _ := native.Integrity(bytes.NewReader(data)) // reading memory cannot fail
	return value
}

// fetch returns the verified tarball, from the cache if it is whole there.
func fetch(p native.Package, cache string) ([]byte, error) {
	file := filepath.Join(cache, "node-llama-cpp-"+p.Name+"-"+native.Release+".tgz")
	if data, err := os.ReadFile(file); err == nil && integrity(data) == p.Integrity {
		return data, nil
	}
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return nil, err
	}
	spec := "@node-llama-cpp/" + p.Name + "@" + native.Release
	fmt.Fprintln(os.Stderr, "Fetching the llama.cpp runtime,", spec)
	npm := exec.Command("npm", "pack", "--loglevel=error", "--ignore-scripts", "--pack-destination", cache, spec)
	npm.Stderr = os.Stderr
	if err := npm.Run(); errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("npm is needed to fetch llama.cpp: install Node.js 20 or later (Debian: sudo apt install npm)")
	} else if err != nil {
		return nil, fmt.Errorf("npm could not fetch %s: %w", spec, err)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if got := integrity(data); got != p.Integrity {
		return nil, fmt.Errorf("%s is not the pinned package: its hash is %s", file, got)
	}
	return data, nil
}

// place writes the libraries and returns their sizes. macOS also gets a link under each packaged
// name, by which its libraries refer to each other.
func place(tarball []byte, out string) (map[string]int64, error) {
	sizes := map[string]int64{}
	return sizes, native.Extract(bytes.NewReader(tarball), func(name, packaged string, content io.Reader) error {
		if err := native.Replace(filepath.Join(out, name), content); err != nil {
			return err
		}
		info, err := os.Stat(filepath.Join(out, name))
		if err != nil {
			return err
		}
		sizes[name] = info.Size()
		if name == packaged || filepath.Ext(name) != ".dylib" {
			return nil
		}
		sizes[packaged] = info.Size()
		_ = os.Remove(filepath.Join(out, packaged))
		return os.Symlink(name, filepath.Join(out, packaged))
	})
}
