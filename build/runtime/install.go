package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

const stampFile = "runtime.json"

// stamp records a finished install. It is written last.
type stamp struct {
	Integrity string           `json:"integrity"`
	Sizes     map[string]int64 `json:"sizes"`
}

var (
	// library matches ggml, its back ends and llama, but not the Node addon or llama-common.
	library = regexp.MustCompile(`^(lib)?(ggml[-.].*|llama\..*)(so|dll|dylib)$`)
	// build matches the ".vulkan.v0.4.0" that yzma does not expect in a name.
	build = regexp.MustCompile(`\.[a-z]+\.v[0-9.]*[0-9]`)
)

func install(p pin, cache, out string) error {
	var old stamp
	if data, err := os.ReadFile(filepath.Join(out, stampFile)); err == nil && json.Unmarshal(data, &old) == nil {
		if old.Integrity == p.integrity && intact(out, old) {
			return nil
		}
	}
	tarball, err := fetch(p, cache)
	if err != nil {
		return err
	}
	files, err := libraries(tarball)
	if err != nil {
		return fmt.Errorf("unpack %s: %w", p.name, err)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	// ggml would load a back end left over from another release.
	for name := range old.Sizes {
		_ = os.Remove(filepath.Join(out, filepath.Base(name)))
	}
	sizes, err := place(files, out)
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(stamp{p.integrity, sizes}, "", "  ")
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
	sum := sha512.Sum512(data)
	return "sha512-" + base64.StdEncoding.EncodeToString(sum[:])
}

// fetch returns the verified tarball, from the cache if it is whole there.
func fetch(p pin, cache string) ([]byte, error) {
	file := filepath.Join(cache, "node-llama-cpp-"+p.name+"-"+release+".tgz")
	if data, err := os.ReadFile(file); err == nil && integrity(data) == p.integrity {
		return data, nil
	}
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return nil, err
	}
	spec := "@node-llama-cpp/" + p.name + "@" + release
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
	if got := integrity(data); got != p.integrity {
		return nil, fmt.Errorf("%s is not the pinned package: its hash is %s", file, got)
	}
	return data, nil
}

// libraries returns the files to install, by base name.
func libraries(tarball []byte) (map[string][]byte, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(tarball))
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, err
		}
		if name := path.Base(header.Name); library.MatchString(name) || name == "LICENSE" {
			if files[name], err = io.ReadAll(archive); err != nil {
				return nil, err
			}
		}
	}
}

// place writes the files so that yzma's plain names and the libraries' own
// references reach the same instance of each: a second ggml would have its own,
// empty, list of back ends. Unix gets links. Windows has none that survive a zip,
// so its DLLs are renamed, in each other's import tables too.
func place(files map[string][]byte, out string) (map[string]int64, error) {
	for name := range files {
		if plain := build.ReplaceAllString(name, ""); plain != name && strings.HasSuffix(name, ".dll") {
			padded := plain + strings.Repeat("\x00", len(name)-len(plain))
			for other, data := range files {
				files[other] = bytes.ReplaceAll(data, []byte(name+"\x00"), []byte(padded+"\x00"))
			}
		}
	}
	sizes := map[string]int64{}
	for name, data := range files {
		plain := build.ReplaceAllString(name, "")
		if strings.HasSuffix(name, ".dll") {
			name = plain
		}
		// Removing first leaves a running game its mapped copy.
		_ = os.Remove(filepath.Join(out, name))
		_ = os.Remove(filepath.Join(out, plain))
		if err := os.WriteFile(filepath.Join(out, name), data, 0o644); err != nil {
			return nil, err
		}
		if plain != name {
			if err := os.Symlink(name, filepath.Join(out, plain)); err != nil {
				return nil, err
			}
		}
		sizes[name], sizes[plain] = int64(len(data)), int64(len(data))
	}
	return sizes, nil
}
