//go:build desktop

package main

import (
	"io/fs"
	"net/http"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"

	"talekeep/frontend"
)

const hasWindow = true

// openWindow shows the app and returns when the player closes it. The web view calls
// handler inside the process: no port is opened and nothing is bound to JavaScript.
func openWindow(handler http.Handler) error {
	icon, _ := fs.ReadFile(frontend.Assets(), "icon.png") // Without it the desktop shows its own.
	return wails.Run(&options.App{
		Title:                    "Talekeep",
		Width:                    1280,
		Height:                   800,
		MinWidth:                 380,
		MinHeight:                480,
		AssetServer:              &assetserver.Options{Handler: handler},
		EnableDefaultContextMenu: true,
		Linux: &linux.Options{
			Icon:        icon,
			ProgramName: "talekeep",
			// Video memory is for the model, and a page of text needs none.
			WebviewGpuPolicy: linux.WebviewGpuPolicyNever,
		},
	})
}
