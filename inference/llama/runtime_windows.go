package llama

import "golang.org/x/sys/windows"

const systemLibraries = "the Microsoft Visual C++ 2015-2022 Redistributable"

// Windows looks for a DLL's imports beside the executable, not beside the DLL.
func searchLibrariesIn(dir string) error { return windows.SetDllDirectory(dir) }
