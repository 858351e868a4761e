package system

import (
	"os"
	"os/exec"
)

// What to do about a missing web view or driver.
const (
	GetWebView = "Update macOS."
	GetDriver  = GetWebView
)

// Unwatched reports that nobody can read the output. Bare says that the program has no arguments:
// as a child of launchd, it was then started from the Finder.
func Unwatched(bare bool) bool { return bare && os.Getppid() == 1 }

// Fleeting reports a console that vanishes with this process, which only Windows makes.
func Fleeting() bool { return false }

// Alert shows text until it is dismissed, and reports whether it could.
func Alert(text string) bool {
	return exec.Command("osascript", "-e", "on run argv", "-e", "display alert (item 1 of argv) message (item 2 of argv)", "-e", "end run", title, text).Run() == nil
}

// WebView returns the name of what draws the window.
func WebView() (string, error) { return "WebKit", nil }

// HasVulkan is true because nothing is missing: llama.cpp uses Metal here.
func HasVulkan() bool { return true }

// Adapters lists the graphics of an Apple processor.
func Adapters() []Adapter { return []Adapter{{"Apple graphics", "Metal"}} }

// HandOver does nothing here: there is one program.
func HandOver() {}
