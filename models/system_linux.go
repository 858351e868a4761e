package models

import "golang.org/x/sys/unix"

// SystemRAM returns the machine's memory in bytes, or 0 if the system does not say.
func SystemRAM() uint64 {
	var info unix.Sysinfo_t
	if unix.Sysinfo(&info) != nil {
		return 0
	}
	return info.Totalram * uint64(info.Unit)
}
