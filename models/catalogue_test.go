package models

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryPublishedNameIsFound(t *testing.T) {
	for _, name := range []string{
		"qwen3.5-0.8b", "qwen3.5-2b", "qwen3.5-4b", "qwen3.5-9b", "qwen3.5-35b-a3b",
		"qwen3-embedding-0.6b", "smol-135m", "smol-360m", "smol-1.7b", "smol-3b", "minilm",
	} {
		entry, found := Find(name)
		assert.True(t, found, name)
		assert.Positive(t, entry.Bytes, name)
		assert.NotEmpty(t, entry.Note, name)
	}
	starter, _ := Find(" Starter ")
	assert.Equal(t, "smol-360m", starter.Name)
	_, found := Find("../minilm")
	assert.False(t, found)
}

func TestSuggestFillsTheCardButKeepsAProcessorQuick(t *testing.T) {
	for _, c := range []struct {
		vramGiB, ramGiB float64
		want            string
	}{
		{23.6, 32, "qwen3.5-35b-a3b"}, {16, 64, "qwen3.5-9b"}, {11.7, 16, "qwen3.5-9b"}, {7.7, 16, "qwen3.5-9b"},
		{5.8, 16, "qwen3.5-4b"}, {3.8, 4, "qwen3.5-2b"}, {2, 4, "qwen3.5-0.8b"},
		{0, 128, "qwen3.5-2b"}, {0, 7.6, "qwen3.5-2b"}, {0, 4, "qwen3.5-0.8b"}, {0, 0, "qwen3.5-0.8b"},
	} {
		assert.Equal(t, c.want, Suggest(uint64(c.vramGiB*(1<<30)), uint64(c.ramGiB*(1<<30))).Name, "%+v", c)
	}
}

func TestARefusedQwenFallsBackToSmol3BOnAMachineOf8GB(t *testing.T) {
	names := func(refused string, ramGiB float64) (list []string) {
		for _, entry := range Fallbacks(refused, uint64(ramGiB*(1<<30))) {
			list = append(list, entry.Name)
		}
		return list
	}
	assert.Equal(t, []string{"smol-3b", "smol-360m"}, names("qwen3.5-2b", 7.6))
	assert.Equal(t, []string{"smol-360m"}, names("qwen3.5-0.8b", 5.8))
	assert.Equal(t, []string{"smol-360m"}, names("smol-3b", 32))
	assert.Empty(t, names(Starter, 32))
	assert.Empty(t, names("qwen3-embedding-0.6b", 32))
}

func TestTheSystemReportsItsMemoryAndDisk(t *testing.T) {
	assert.Greater(t, SystemRAM(), uint64(256<<20))
	free, err := freeSpace(t.TempDir())
	assert.NoError(t, err)
	assert.Positive(t, free)
}
