//go:build !windows

package worker

import "syscall"

// In a process group of its own, the child misses a Ctrl-C even while it starts.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
