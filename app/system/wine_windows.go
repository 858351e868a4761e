//go:build release

package system

import (
	_ "unsafe" // for go:linkname

	"golang.org/x/sys/windows"
)

// Go has a second way to delete files, for old systems, and only this switch for it. Reaching it
// takes the linker's -checklinkname=0, which is why this file is for releases alone.
//
//go:linkname deleteTheOldWay internal/syscall/windows.TestDeleteatFallback
var deleteTheOldWay bool

// Wine 8 refuses the new way with a status that Go does not expect, so every os.RemoveAll would fail.
func init() {
	deleteTheOldWay = windows.NewLazySystemDLL("ntdll.dll").NewProc("wine_get_version").Find() == nil
}
