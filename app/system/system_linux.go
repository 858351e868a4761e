package system

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/ebitengine/purego"
	"golang.org/x/term"
)

// What to do about a missing web view or driver.
const (
	GetWebView = "Install WebKitGTK 4.1: libwebkit2gtk-4.1-0 on Debian and Ubuntu, webkit2gtk4.1 on Fedora."
	GetDriver  = "Install NVIDIA's driver, or for AMD and Intel mesa-vulkan-drivers, and the Vulkan loader (libvulkan1 or vulkan-loader)."
)

// Unwatched reports that nobody can read the output. Bare says that the program has no arguments:
// with no terminal either, it was started from a file manager or a menu.
func Unwatched(bare bool) bool {
	return bare && !term.IsTerminal(int(os.Stdin.Fd())) && !term.IsTerminal(int(os.Stderr.Fd())) &&
		(os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "")
}

// Fleeting reports a console that vanishes with this process, which only Windows makes.
func Fleeting() bool { return false }

// The libraries are opened by name, so that the console program starts on a machine without them.
func open(name string) (uintptr, bool) {
	library, err := purego.Dlopen(name, purego.RTLD_LAZY|purego.RTLD_LOCAL)
	return library, err == nil
}

func function[F any](library uintptr, name string) (f F) {
	purego.RegisterLibFunc(&f, library, name)
	return f
}

// Alert shows text until it is dismissed, and reports whether it could.
func Alert(text string) bool {
	const modal, information, okButton = 1, 0, 1
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	gtk, ok := open("libgtk-3.so.0")
	if !ok || function[func(argc, argv uintptr) int32](gtk, "gtk_init_check")(0, 0) == 0 {
		return false
	}
	dialog := function[func(parent uintptr, flags, kind, buttons int32, format uintptr) uintptr](gtk, "gtk_message_dialog_new")(0, modal, information, okButton, 0)
	function[func(uintptr, string)](gtk, "gtk_window_set_title")(dialog, title)
	function[func(uintptr, string)](gtk, "gtk_message_dialog_set_markup")(dialog, html.EscapeString(text))
	function[func(uintptr) int32](gtk, "gtk_dialog_run")(dialog)
	function[func(uintptr)](gtk, "gtk_widget_destroy")(dialog)
	return true
}

// WebView returns the name and version of what draws the window.
func WebView() (string, error) {
	webkit, ok := open("libwebkit2gtk-4.1.so.0")
	if !ok {
		return "", errors.New("WebKitGTK 4.1 is not installed")
	}
	part := func(name string) uint32 { return function[func() uint32](webkit, "webkit_get_"+name+"_version")() }
	return fmt.Sprintf("WebKitGTK %d.%d.%d", part("major"), part("minor"), part("micro")), nil
}

// HasVulkan reports whether the library that finds Vulkan drivers is installed.
func HasVulkan() bool {
	_, ok := open("libvulkan.so.1")
	return ok
}

// Adapters lists the graphics cards on the PCI bus.
func Adapters() []Adapter { return adaptersIn("/sys") }

func adaptersIn(sys string) (adapters []Adapter) {
	read := func(path ...string) string {
		data, _ := os.ReadFile(filepath.Join(path...))
		return strings.TrimSpace(string(data))
	}
	vendors := map[string]string{"0x10de": "NVIDIA", "0x1002": "AMD", "0x8086": "Intel"}
	devices, _ := filepath.Glob(filepath.Join(sys, "bus/pci/devices/*"))
	for _, device := range devices {
		if !strings.HasPrefix(read(device, "class"), "0x03") {
			continue
		}
		adapter := Adapter{Name: cmp.Or(vendors[read(device, "vendor")], "Other") + " graphics"}
		if driver, err := os.Readlink(filepath.Join(device, "driver")); err == nil {
			module := filepath.Base(driver)
			adapter.Driver = strings.TrimSpace(module + " " + read(sys, "module", module, "version"))
		}
		adapters = append(adapters, adapter)
	}
	return adapters
}

// HandOver replaces this process with the window program beside it, and returns if there is none
// or it cannot run here. Without WebKitGTK that one would fail before it could say so, which is
// why the program that players open is the console one.
func HandOver() {
	self, err := os.Executable()
	if err != nil {
		return
	}
	window := filepath.Join(filepath.Dir(self), "talekeep-window")
	if _, err := os.Stat(window); err != nil || window == self {
		return
	}
	if _, err := WebView(); err == nil {
		_ = syscall.Exec(window, append([]string{window}, os.Args[1:]...), os.Environ())
	}
}
