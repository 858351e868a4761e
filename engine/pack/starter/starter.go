// Package starter owns the files of the built-in adventures, each a World Pack.
package starter

import (
	"embed"
	"io/fs"
)

//go:embed tide-bell one-too-many cold-forge party
var files embed.FS

// Names returns the adventures, the one for a first game first. The first of each ruleset is its default.
func Names() []string { return []string{"tide-bell", "one-too-many", "cold-forge", "party"} }

// Files returns the folder of the adventure with one of those names.
func Files(name string) fs.FS {
	folder, _ := fs.Sub(files, name) // Sub fails only on a malformed path.
	return folder
}
