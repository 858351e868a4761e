package gguf

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	parser "github.com/gpustack/gguf-parser-go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/x448/float16"
)

func counting(i int, dst []float32) error {
	for j := range dst {
		dst[j] = float32(i*len(dst) + j)
	}
	return nil
}

func TestAnIndependentParserReadsWhatWasWritten(t *testing.T) {
	var out bytes.Buffer
	require.NoError(t, Write(&out,
		[]Field{{"count", 7}, {"epsilon", float32(0.5)}, {"flag", true}, {"name", "дверь"}, {"ids", []int32{1, -2}}, {"words", []string{"a", "bc"}}},
		[]Tensor{{"odd", F32, []int{3}, counting}, {"half", F16, []int{3, 2}, counting}, {"bytes", Q8, []int{32, 2}, counting}}))
	path := filepath.Join(t.TempDir(), "model.gguf")
	require.NoError(t, os.WriteFile(path, out.Bytes(), 0o644))

	file, err := parser.ParseGGUFFile(path)
	require.NoError(t, err)
	got := map[string]any{}
	for _, field := range file.Header.MetadataKV {
		got[field.Key] = field.Value
		if array, ok := field.Value.(parser.GGUFMetadataKVArrayValue); ok {
			got[field.Key] = array.Array
		}
	}
	assert.Equal(t, map[string]any{
		"count": uint32(7), "epsilon": float32(0.5), "flag": true, "name": "дверь",
		"ids": []any{int32(1), int32(-2)}, "words": []any{"a", "bc"},
	}, got)
	half := file.TensorInfos[1]
	assert.Equal(t, []uint64{3, 2}, half.Dimensions)
	assert.EqualValues(t, 32, half.Offset, "each tensor starts on a multiple of 32")
	data := out.Bytes()[file.TensorDataStartOffset+32:]
	assert.EqualValues(t, 5, float16.Frombits(binary.LittleEndian.Uint16(data[10:])).Float32())
	assert.Equal(t, parser.GGMLTypeQ8_0, file.TensorInfos[2].Type)
}

func TestQ8StaysWithinHalfAStep(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		var block [q8Values]float32
		for i := range block {
			block[i] = float32(random.NormFloat64())
		}
		var encoded [q8Bytes]byte
		encodeQ8(&encoded, &block)
		step := float16.Frombits(binary.LittleEndian.Uint16(encoded[:])).Float32()
		for i, want := range block { // the rest of the margin is the 16-bit scale's own rounding
			require.InDelta(t, want, step*float32(int8(encoded[2+i])), 0.57*float64(step))
		}
	}
}

func TestQ8RoundsHalvesAwayFromZeroAndKeepsZeros(t *testing.T) {
	var encoded [q8Bytes]byte
	encodeQ8(&encoded, &[q8Values]float32{-127, 0.5, -2.5, 0.49999997})
	assert.Equal(t, []byte{0x00, 0x3c, 256 - 127, 1, 256 - 3, 0}, encoded[:6])
	encodeQ8(&encoded, &[q8Values]float32{})
	assert.Zero(t, encoded)
}

func TestWriteNamesWhatItCannotStore(t *testing.T) {
	assert.ErrorContains(t, Write(io.Discard, []Field{{"ratio", 0.5}}, nil), "field ratio")
	assert.ErrorContains(t, Write(io.Discard, nil, []Tensor{{"ragged", Q8, []int{33, 1}, counting}}), "tensor ragged")
	broken := errors.New("broken")
	assert.ErrorIs(t, Write(io.Discard, nil, []Tensor{{"t", F32, []int{1}, func(int, []float32) error { return broken }}}), broken)
}
