//go:build !windows

package llama

const systemLibraries = "glibc 2.34 and libstdc++6 on Linux"

// The libraries name their own folder as their search path.
func searchLibrariesIn(string) error { return nil }
