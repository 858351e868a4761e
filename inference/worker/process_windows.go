package worker

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// With no console, the child shows no window and gets no Ctrl-C.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
