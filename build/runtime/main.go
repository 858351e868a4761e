// Command runtime installs the pinned llama.cpp libraries into a folder. It
// fetches them with npm, so the user's registry and proxy settings apply.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"talekeep/inference/native"
)

var platforms = map[string]string{"linux-x64": "linux/amd64", "win-x64": "windows/amd64", "mac-arm64": "darwin/arm64"}

func main() {
	platform := flag.String("platform", runtime.GOOS+"/"+runtime.GOARCH, "linux-x64, win-x64 or mac-arm64")
	out := flag.String("out", filepath.Join("build", "bin", "runtime"), "folder for the libraries")
	cache := flag.String("cache", filepath.Join("build", "cache"), "folder for the downloaded package")
	flag.Parse()

	err := fmt.Errorf("no build is pinned for %s: choose linux-x64, win-x64 or mac-arm64, or point TALEKEEP_RUNTIME at your own llama.cpp %s", *platform, native.Version)
	if parts := native.Standard(cmp.Or(platforms[*platform], *platform)); parts != nil {
		err = install(parts, *cache, *out)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "runtime:", err)
		os.Exit(1)
	}
}
