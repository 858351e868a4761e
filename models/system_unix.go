//go:build linux || darwin

package models

import "golang.org/x/sys/unix"

const (
	errDiskFull  = unix.ENOSPC
	errQuotaFull = unix.EDQUOT
)

func freeSpace(dir string) (uint64, error) {
	var stat unix.Statfs_t
	err := unix.Statfs(dir, &stat)
	return stat.Bavail * uint64(stat.Bsize), err
}
