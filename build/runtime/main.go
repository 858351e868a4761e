// Command runtime installs the pinned llama.cpp libraries into a folder. It
// fetches them with npm, so the user's registry and proxy settings apply.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// release holds llama.cpp v0.4.0. It moves only together with yzma in go.mod: a
// mismatched pair reads each other's structs wrongly.
const release = "3.21.1"

// pin is one npm package and the integrity value of its tarball.
type pin struct{ name, integrity string }

var pins = map[string]pin{
	"linux-x64": {"linux-x64-vulkan", "sha512-flEeSzONQ6OIm5bYKLQf4eEnBzcC5WugFbyPUwkCqyyOFZ8pH0H9ulQ7ZNDLSIczeKneMRJornlyY1Hq7d3GDA=="},
	"win-x64":   {"win-x64-vulkan", "sha512-HJ237Azh5m4Sz+w3A1IU/fYLaSDOocskcfn2ILTgqTuuORCB86EMnu3Yt/XsNhRHTtEiwz1Q/E0mO4PLIbZLAA=="},
	"mac-arm64": {"mac-arm64-metal", "sha512-6MIDAZV7DXD9R1+jEXWJkFuolni3GATGE6mmuyFYc6ZmtOh9djAy15df0T0AXK3sCmVKL+fQcOAWZezxx4MvQQ=="},
}

var hosts = map[string]string{"linux/amd64": "linux-x64", "windows/amd64": "win-x64", "darwin/arm64": "mac-arm64"}

func main() {
	host := runtime.GOOS + "/" + runtime.GOARCH
	if name, ok := hosts[host]; ok {
		host = name
	}
	platform := flag.String("platform", host, "linux-x64, win-x64 or mac-arm64")
	out := flag.String("out", filepath.Join("build", "bin", "runtime"), "folder for the libraries")
	cache := flag.String("cache", filepath.Join("build", "cache"), "folder for the downloaded package")
	flag.Parse()

	err := fmt.Errorf("no build is pinned for %s: choose linux-x64, win-x64 or mac-arm64, or point TALEKEEP_RUNTIME at your own llama.cpp v0.4.0", *platform)
	if p, ok := pins[*platform]; ok {
		err = install(p, *cache, *out)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "runtime:", err)
		os.Exit(1)
	}
}
