// Package gguf writes llama.cpp's model files, one row of weights at a time.
package gguf

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
)

const (
	magic   = "GGUF"
	version = 3
	// alignment applies to the start of every tensor.
	alignment = 32
)

// The codes of metadata values.
const (
	codeUint32  = 4
	codeInt32   = 5
	codeFloat32 = 6
	codeBool    = 7
	codeString  = 8
	codeArray   = 9
)

// Field is one item of metadata. Value is an int (stored as uint32, as llama.cpp expects of
// counts and IDs), float32, bool, string, []int32 or []string.
type Field struct {
	Key   string
	Value any
}

// Tensor is a vector or matrix to write.
type Tensor struct {
	Name string
	Type Type
	// Shape is the length of a row, followed for a matrix by the number of rows.
	Shape []int
	// Row fills dst with row i. It is called once for each row, in order.
	Row func(i int, dst []float32) error
}

func (t Tensor) rows() int {
	rows := 1
	for _, n := range t.Shape[1:] {
		rows *= n
	}
	return rows
}

// size returns the bytes that the tensor takes in the file, without padding.
func (t Tensor) size() int64 {
	return int64(t.rows()) * int64(t.Type.rowBytes(t.Shape[0]))
}

// Write streams a whole file. It holds the header and one row in memory.
func Write(w io.Writer, fields []Field, tensors []Tensor) error {
	head, err := encodeHeader(fields, tensors)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 1<<20)
	if _, err := out.Write(head); err != nil {
		return err
	}
	for _, t := range tensors {
		if err := writeTensor(out, t); err != nil {
			return err
		}
	}
	return out.Flush()
}

// WriteHeader writes a file up to its weights, and returns the size that the whole would have.
func WriteHeader(w io.Writer, fields []Field, tensors []Tensor) (size int64, err error) {
	head, err := encodeHeader(fields, tensors)
	if err != nil {
		return 0, err
	}
	for _, t := range tensors {
		size += t.size() + padding(t.size())
	}
	n, err := w.Write(head)
	return size + int64(n), err
}

func writeTensor(w io.Writer, t Tensor) error {
	if t.Type == Q4K || t.Type == Q6K {
		return fmt.Errorf("tensor %s: type %d cannot be encoded", t.Name, t.Type)
	}
	row := make([]float32, t.Shape[0])
	encoded := make([]byte, t.Type.rowBytes(len(row)))
	for i := range t.rows() {
		if err := t.Row(i, row); err != nil {
			return fmt.Errorf("tensor %s: %w", t.Name, err)
		}
		t.Type.encode(encoded, row)
		if _, err := w.Write(encoded); err != nil {
			return err
		}
	}
	_, err := w.Write(make([]byte, padding(t.size())))
	return err
}

func padding(size int64) int64 { return (alignment - size%alignment) % alignment }

// header is a header being encoded.
type header []byte

func (h header) u32(v uint32) header { return binary.LittleEndian.AppendUint32(h, v) }
func (h header) u64(v int64) header  { return binary.LittleEndian.AppendUint64(h, uint64(v)) }
func (h header) str(s string) header { return append(h.u64(int64(len(s))), s...) }

func encodeHeader(fields []Field, tensors []Tensor) ([]byte, error) {
	h := header(magic).u32(version).u64(int64(len(tensors))).u64(int64(len(fields)))
	for _, f := range fields {
		var err error
		if h, err = h.str(f.Key).value(f.Value); err != nil {
			return nil, fmt.Errorf("field %s: %w", f.Key, err)
		}
	}
	var offset int64
	for _, t := range tensors {
		if len(t.Shape) == 0 || t.Type.rowBytes(t.Shape[0]) <= 0 || t.rows() <= 0 {
			return nil, fmt.Errorf("tensor %s: shape %v cannot be stored as type %d", t.Name, t.Shape, t.Type)
		}
		h = h.str(t.Name).u32(uint32(len(t.Shape)))
		for _, n := range t.Shape {
			h = h.u64(int64(n))
		}
		h = h.u32(uint32(t.Type)).u64(offset)
		offset += t.size() + padding(t.size())
	}
	return append(h, make([]byte, padding(int64(len(h))))...), nil
}

func (h header) value(value any) (header, error) {
	switch v := value.(type) {
	case int:
		return h.u32(codeUint32).u32(uint32(v)), nil
	case float32:
		return binary.Append(h.u32(codeFloat32), binary.LittleEndian, v)
	case bool:
		return binary.Append(h.u32(codeBool), binary.LittleEndian, v)
	case string:
		return h.u32(codeString).str(v), nil
	case []int32:
		return binary.Append(h.u32(codeArray).u32(codeInt32).u64(int64(len(v))), binary.LittleEndian, v)
	case []string:
		h = h.u32(codeArray).u32(codeString).u64(int64(len(v)))
		for _, s := range v {
			h = h.str(s)
		}
		return h, nil
	}
	return nil, fmt.Errorf("a %T cannot be stored", value)
}
