package convert

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/x448/float16"
)

const (
	maxHeaderBytes = 16 << 20
	maxDimension   = 1 << 22
)

// stored is a tensor of a safetensors file. Its range counts from the start of the file.
type stored struct {
	file       io.ReaderAt
	dtype      string
	shape      []int64
	start, end int64
}

// readHeader lists the tensors of a file of the given size: 8 bytes of length, that much JSON,
// then the data. Every range that it returns lies inside the file.
func readHeader(file io.ReaderAt, size int64) (map[string]stored, error) {
	errCut := errors.New("the file is cut short")
	var prefix [8]byte
	if _, err := file.ReadAt(prefix[:], 0); errors.Is(err, io.EOF) {
		return nil, errCut
	} else if err != nil {
		return nil, err
	}
	length := binary.LittleEndian.Uint64(prefix[:])
	if length > maxHeaderBytes {
		return nil, fmt.Errorf("not a safetensors file, or its header is over %d MiB", maxHeaderBytes>>20)
	}
	data := int64(len(prefix)) + int64(length)
	if data > size {
		return nil, errCut
	}
	var entries map[string]json.RawMessage
	if err := json.NewDecoder(io.NewSectionReader(file, int64(len(prefix)), int64(length))).Decode(&entries); err != nil {
		return nil, fmt.Errorf("the header is damaged: %w", err)
	}
	delete(entries, "__metadata__")
	tensors := make(map[string]stored, len(entries))
	for name, raw := range entries {
		var entry struct {
			DType   string  `json:"dtype"`
			Shape   []int64 `json:"shape"`
			Offsets []int64 `json:"data_offsets"`
		}
		if json.Unmarshal(raw, &entry) != nil || len(entry.Offsets) != 2 || entry.Offsets[0] < 0 || entry.Offsets[1] < entry.Offsets[0] {
			return nil, fmt.Errorf("the header is damaged at tensor %q", name)
		}
		if entry.Offsets[1] > size-data {
			return nil, errCut
		}
		tensors[name] = stored{file, entry.DType, entry.Shape, data + entry.Offsets[0], data + entry.Offsets[1]}
	}
	return tensors, nil
}

// rowReader decodes any row of a vector or matrix.
type rowReader struct {
	source        stored
	count, length int
	raw           []byte
}

func newRowReader(source stored) (*rowReader, error) {
	var width int64
	switch source.dtype {
	case "F32":
		width = 4
	case "BF16", "F16":
		width = 2
	default:
		return nil, fmt.Errorf("the type %q cannot be converted: only F32, F16 and BF16 can", source.dtype)
	}
	var count, length int64
	switch len(source.shape) {
	case 1:
		count, length = 1, source.shape[0]
	case 2:
		count, length = source.shape[0], source.shape[1]
	default:
		return nil, fmt.Errorf("%d dimensions are neither a vector nor a matrix", len(source.shape))
	}
	if min(count, length) <= 0 || max(count, length) > maxDimension || count*length*width != source.end-source.start {
		return nil, fmt.Errorf("the shape %v is out of range or does not match its %d bytes", source.shape, source.end-source.start)
	}
	return &rowReader{source, int(count), int(length), make([]byte, length*width)}, nil
}

func (r *rowReader) read(row int, dst []float32) error {
	if _, err := r.source.file.ReadAt(r.raw, r.source.start+int64(row)*int64(len(r.raw))); err != nil {
		return err
	}
	switch r.source.dtype {
	case "F32":
		for i := range dst {
			dst[i] = math.Float32frombits(binary.LittleEndian.Uint32(r.raw[4*i:]))
		}
	case "BF16": // the upper half of a float32
		for i := range dst {
			dst[i] = math.Float32frombits(uint32(binary.LittleEndian.Uint16(r.raw[2*i:])) << 16)
		}
	case "F16":
		for i := range dst {
			dst[i] = float16.Frombits(binary.LittleEndian.Uint16(r.raw[2*i:])).Float32()
		}
	}
	return nil
}
