package models

import "golang.org/x/sys/unix"

// SystemRAM returns the machine's memory in bytes, or 0 if the system does not say.
func SystemRAM() uint64 {
	bytes, _ := unix.SysctlUint64("hw.memsize")
	return bytes
}
