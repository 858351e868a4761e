package convert

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const threeTypes = `{"__metadata__":{"format":"pt"},
	"brain":{"dtype":"BF16","shape":[2],"data_offsets":[0,4]},
	"half":{"dtype":"F16","shape":[1,2],"data_offsets":[4,8]},
	"full":{"dtype":"F32","shape":[2],"data_offsets":[8,16]}}`

// safetensors appends 1.5 and -2 in each of the three types to a header.
func safetensors(header string) []byte {
	return slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), []byte(header),
		[]byte{0xc0, 0x3f, 0x00, 0xc0, 0x00, 0x3e, 0x00, 0xc0, 0, 0, 0xc0, 0x3f, 0, 0, 0, 0xc0})
}

func lastRows(data []byte) (map[string][]float32, error) {
	tensors, err := readHeader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	last := map[string][]float32{}
	for name, tensor := range tensors {
		rows, err := newRowReader(tensor)
		if err != nil {
			return nil, err
		}
		last[name] = make([]float32, rows.length)
		if err := rows.read(rows.count-1, last[name]); err != nil {
			panic("a tensor that passed the checks lies outside the file: " + err.Error())
		}
	}
	return last, nil
}

func TestEachFloatTypeDecodes(t *testing.T) {
	got, err := lastRows(safetensors(threeTypes))
	require.NoError(t, err)
	assert.Equal(t, map[string][]float32{"brain": {1.5, -2}, "half": {1.5, -2}, "full": {1.5, -2}}, got)
}

func TestAFileCutAnywhereSaysSo(t *testing.T) {
	whole := safetensors(threeTypes)
	for n := range whole {
		_, err := lastRows(whole[:n])
		require.ErrorContains(t, err, "cut short", "at %d bytes", n)
	}
}

func TestABadHeaderNamesTheCause(t *testing.T) {
	for header, want := range map[string]string{
		`[]`: "damaged",
		`{"t":{"dtype":"F32","shape":[1],"data_offsets":[-4,0]}}`:                    "damaged",
		`{"t":{"dtype":"F32","shape":[3],"data_offsets":[0,4]}}`:                     "does not match",
		`{"t":{"dtype":"F32","shape":[4294967296,4294967296],"data_offsets":[0,0]}}`: "out of range",
		`{"t":{"dtype":"I64","shape":[1],"data_offsets":[0,8]}}`:                     `"I64"`,
		`{"t":{"dtype":"F32","shape":[1,1,1],"data_offsets":[0,4]}}`:                 "3 dimensions",
	} {
		_, err := lastRows(safetensors(header))
		assert.ErrorContains(t, err, want, header)
	}
	_, err := lastRows([]byte("<!doctype html>"))
	assert.ErrorContains(t, err, "not a safetensors file")
}

func FuzzHeader(f *testing.F) {
	f.Add(threeTypes, []byte{})
	f.Add(`{"t":{"dtype":"F32","shape":[2,2],"data_offsets":[0,16]}}`, safetensors(threeTypes))
	f.Fuzz(func(t *testing.T, header string, raw []byte) {
		for _, data := range [][]byte{safetensors(header), raw} {
			if _, err := lastRows(data); err != nil {
				assert.NotContains(t, err.Error(), "\n")
			}
		}
	})
}
