package system

import (
	"errors"
	"os"
	"unsafe"

	"github.com/wailsapp/go-webview2/webviewloader"
	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// What to do about a missing web view or driver.
const (
	GetWebView = "Install the WebView2 Runtime from developer.microsoft.com/microsoft-edge/webview2."
	GetDriver  = "Install the current driver from NVIDIA, AMD or Intel; it includes Vulkan."
)

// Unwatched reports that nobody can read the output: a window program has no console.
func Unwatched(bool) bool {
	missing := func(stream *os.File) bool {
		kind, _ := windows.GetFileType(windows.Handle(stream.Fd()))
		return kind == windows.FILE_TYPE_UNKNOWN
	}
	return missing(os.Stdout) && missing(os.Stderr)
}

// Fleeting reports a console that was made for this process, and so vanishes with it.
func Fleeting() bool {
	var first uint32
	count, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&first)), 1)
	return count == 1
}

// Alert shows text until it is dismissed, and reports whether it could.
func Alert(text string) bool {
	wide, err := windows.UTF16PtrFromString(text)
	if err == nil {
		_, err = windows.MessageBox(0, wide, windows.StringToUTF16Ptr(title), windows.MB_ICONINFORMATION|windows.MB_SETFOREGROUND)
	}
	return err == nil
}

// WebView returns the name and version of what draws the window.
func WebView() (string, error) {
	version, err := webviewloader.GetAvailableCoreWebView2BrowserVersionString("")
	if err != nil || version == "" {
		return "", errors.New("the WebView2 Runtime is not installed")
	}
	return "WebView2 " + version, nil
}

// HasVulkan reports whether the library that finds Vulkan drivers is installed.
func HasVulkan() bool { return windows.NewLazySystemDLL("vulkan-1.dll").Load() == nil }

// Adapters lists the graphics cards that Windows has a driver for.
func Adapters() (adapters []Adapter) {
	const displays = `SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318}`
	class, err := registry.OpenKey(registry.LOCAL_MACHINE, displays, registry.ENUMERATE_SUB_KEYS)
	if err != nil {
		return nil
	}
	defer class.Close()
	names, _ := class.ReadSubKeyNames(-1)
	for _, name := range names {
		key, err := registry.OpenKey(class, name, registry.QUERY_VALUE)
		if err != nil {
			continue
		}
		if description, _, err := key.GetStringValue("DriverDesc"); err == nil {
			version, _, _ := key.GetStringValue("DriverVersion")
			adapters = append(adapters, Adapter{description, version})
		}
		key.Close()
	}
	return adapters
}

// HandOver does nothing here: the program that players open is the one with the window.
func HandOver() {}
