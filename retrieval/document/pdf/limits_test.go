package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPageThatTakesTheEnginePastItsLimitIsRefused(t *testing.T) {
	var packed bytes.Buffer
	w, err := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	require.NoError(t, err)
	memoryPage := bytes.Repeat([]byte(" "), 64<<10)
	for range engineMemoryPages + 1 {
		_, err = w.Write(memoryPage)
		require.NoError(t, err)
	}
	require.NoError(t, w.Close())
	stream := fmt.Sprintf("<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", packed.Len(), &packed)
	_, err = readBytes(t, draft{pages: []string{""}, page: "/Contents 3 0 R", extra: []string{stream}}.bytes())
	assert.ErrorContains(t, err, "memory")

	_, err = readBytes(t, draft{pages: []string{set("R 10", 50, 200, "The gate is shut.")}}.bytes())
	assert.NoError(t, err, "the next book is read")
}
