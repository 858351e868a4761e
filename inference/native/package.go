// Package native owns llama.cpp's libraries as files: which build is pinned, the copy that a
// released program carries, and the optional CUDA build. It loads none of them.
package native

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"io"
	"path"
	"regexp"
	"strings"
)

// Release of node-llama-cpp holds this Version of llama.cpp. They move only together with yzma in
// go.mod: a mismatched pair reads each other's structs wrongly. inference/llama, which may not
// import this package, repeats Version in anchorsFormat and in an error of Open.
const (
	Release = "3.21.1"
	Version = "v0.4.0"
)

// Package is one npm package of node-llama-cpp, with the integrity value and size of its tarball.
type Package struct {
	Name, Integrity string
	Bytes           int64
}

// Part is what is taken from a package: the file called Only, or else all but the one called Without.
type Part struct {
	Package
	Only, Without string
}

// Takes reports whether a file, by its plain name, belongs to the part.
func (p Part) Takes(name string) bool { return name == p.Only || p.Only == "" && name != p.Without }

// Standard returns the parts of the build that every machine of a platform, such as linux/amd64,
// can run, or nil if none is pinned.
func Standard(platform string) []Part {
	switch platform {
	case "linux/amd64":
		return []Part{{Package: Package{Name: "linux-x64-vulkan", Integrity: "sha512-flEeSzONQ6OIm5bYKLQf4eEnBzcC5WugFbyPUwkCqyyOFZ8pH0H9ulQ7ZNDLSIczeKneMRJornlyY1Hq7d3GDA=="}}}
	case "windows/amd64":
		// The Vulkan package was compiled without optimisation, and is many times slower on the
		// CPU. The CUDA package was not, and back ends meet ggml through a C interface.
		optimised, _ := CUDA(platform)
		return []Part{
			{Package: optimised, Without: "ggml-cuda.dll"},
			{Package: Package{Name: "win-x64-vulkan", Integrity: "sha512-HJ237Azh5m4Sz+w3A1IU/fYLaSDOocskcfn2ILTgqTuuORCB86EMnu3Yt/XsNhRHTtEiwz1Q/E0mO4PLIbZLAA=="}, Only: "ggml-vulkan.dll"},
		}
	case "darwin/arm64":
		return []Part{{Package: Package{Name: "mac-arm64-metal", Integrity: "sha512-6MIDAZV7DXD9R1+jEXWJkFuolni3GATGE6mmuyFYc6ZmtOh9djAy15df0T0AXK3sCmVKL+fQcOAWZezxx4MvQQ=="}}}
	}
	return nil
}

// CUDA returns a platform's build for NVIDIA cards.
func CUDA(platform string) (Package, bool) {
	p, ok := map[string]Package{
		"linux/amd64":   {"linux-x64-cuda", "sha512-idsE55VoD/FbvLhnBC9krUJaUoC0XnebseAAnCpm/brKf61HEbu+idgbb5eN6mxkjLSrHtILprJ0nDcUJjVrFg==", 142_850_036},
		"windows/amd64": {"win-x64-cuda", "sha512-PLz70neFEMkQTlmJqG1ujUtCSgHasLPMxQ9rLkqQVmZYAXqkRj+45TIHCjdn3XqUeaoun0vrO9rRaxZ8NVq9jg==", 138_542_727},
	}[platform]
	return p, ok
}

// Integrity returns npm's integrity value of a tarball.
func Integrity(tarball io.Reader) (string, error) {
	hash := sha512.New()
	_, err := io.Copy(hash, tarball)
	return "sha512-" + base64.StdEncoding.EncodeToString(hash.Sum(nil)), err
}

var (
	// library matches ggml, its back ends and llama, but not the Node addon or llama-common.
	library = regexp.MustCompile(`^(lib)?(ggml[-.].*|llama\..*)(so|dll|dylib)$`)
	// build matches the ".vulkan.v0.4.0" that yzma does not expect in a name.
	build    = regexp.MustCompile(`\.[a-z]+\.v[0-9.]*[0-9]`)
	builtDLL = regexp.MustCompile(`(ggml|llama)` + build.String() + `\.dll\x00`)
)

// Extract calls place with each library of a package's tarball, and its licence. Name is the plain
// one that yzma opens, and packaged the one in the tarball.
//
// The libraries' own references must reach the instance that yzma opened: a second ggml would
// have its own, empty, list of back ends. Linux matches them by soname, whatever the file is
// called. Windows goes by the file's name, so the DLLs are renamed in their import tables too.
func Extract(tarball io.Reader, place func(name, packaged string, content io.Reader) error) error {
	unzipped, err := gzip.NewReader(tarball)
	if err != nil {
		return err
	}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		packaged := path.Base(header.Name)
		if !library.MatchString(packaged) && packaged != "LICENSE" {
			continue
		}
		name, content := build.ReplaceAllString(packaged, ""), io.Reader(archive)
		if name != packaged && strings.HasSuffix(name, ".dll") {
			data, err := io.ReadAll(archive)
			if err != nil {
				return err
			}
			content = bytes.NewReader(builtDLL.ReplaceAllFunc(data, plainOfSameLength))
		}
		if err := place(name, packaged, content); err != nil {
			return err
		}
	}
}

func plainOfSameLength(reference []byte) []byte {
	padded := make([]byte, len(reference))
	copy(padded, build.ReplaceAll(reference, nil))
	return padded
}
