package models

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	errDiskFull  = windows.ERROR_DISK_FULL
	errQuotaFull = windows.ERROR_DISK_QUOTA_EXCEEDED
)

// SystemRAM returns the machine's memory in bytes, or 0 if the system does not say.
func SystemRAM() uint64 {
	var status struct { // MEMORYSTATUSEX
		length, load uint32
		physical     uint64
		_            [6]uint64
	}
	status.length = uint32(unsafe.Sizeof(status))
	query := windows.NewLazySystemDLL("kernel32.dll").NewProc("GlobalMemoryStatusEx")
	if ok, _, _ := query.Call(uintptr(unsafe.Pointer(&status))); ok == 0 {
		return 0
	}
	return status.physical
}

func freeSpace(dir string) (uint64, error) {
	name, err := windows.UTF16PtrFromString(dir)
	if err != nil {
		return 0, err
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return free, err
}
