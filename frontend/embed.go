// Package frontend owns the page that the window and the browser show.
package frontend

import (
	"embed"
	"io/fs"
)

// The "all:" prefix takes in dist/.keep, so the package compiles before the page is built.
//
//go:embed all:dist
var built embed.FS

// Assets returns the output of "npm run build".
func Assets() fs.FS {
	assets, _ := fs.Sub(built, "dist") // Sub fails only on a malformed name.
	return assets
}
