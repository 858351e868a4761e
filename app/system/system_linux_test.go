package system

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAdaptersAreTheDisplayDevicesWithTheirDrivers(t *testing.T) {
	sys := t.TempDir()
	for name, content := range map[string]string{
		"bus/pci/devices/1/class": "0x030000", "bus/pci/devices/1/vendor": "0x10de", "module/nvidia/version": "580.1",
		"bus/pci/devices/2/class": "0x020000", "bus/pci/devices/2/vendor": "0x8086",
		"bus/pci/devices/3/class": "0x038000", "bus/pci/devices/3/vendor": "0x1002",
	} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(sys, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(sys, name), []byte(content+"\n"), 0o644))
	}
	require.NoError(t, os.Symlink("../../drivers/nvidia", filepath.Join(sys, "bus/pci/devices/1/driver")))
	assert.Equal(t, []Adapter{{"NVIDIA graphics", "nvidia 580.1"}, {"AMD graphics", ""}}, adaptersIn(sys))
}
