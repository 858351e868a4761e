package convert

import (
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/models/modeltest"
)

func TestACheckpointPastItsLimitsIsRefused(t *testing.T) {
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"config.json":       {[]byte(`{"note": "` + strings.Repeat("a", maxJSONBytes) + `"}`), "over 64 MiB"},
		"model.safetensors": {binary.LittleEndian.AppendUint64(nil, maxHeaderBytes+1), "over 16 MiB"},
	} {
		folder := folderOf(t, modeltest.LlamaCheckpoint())
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), c.data, 0o644))
		assert.ErrorContains(t, ToGGUF(t.Context(), io.Discard, folder, "test", func(_, _ int64) {}), c.want)
	}
}
