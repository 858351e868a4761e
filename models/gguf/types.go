package gguf

import (
	"encoding/binary"
	"math"

	"github.com/x448/float16"
)

// Type is how a tensor's numbers are stored. The values are ggml's.
type Type uint32

// The types that Write can produce.
const (
	F32 Type = 0
	F16 Type = 1
	// Q8 is ggml's Q8_0: blocks of 32 signed bytes that share a 16-bit scale.
	Q8 Type = 8
)

// ggml's K types, which only WriteHeader takes: blocks of 256 numbers.
const (
	Q4K Type = 12
	Q6K Type = 14
)

// Values of general.file_type.
const (
	MostlyF16 = 1
	MostlyQ8  = 7
)

// Values of tokenizer.ggml.token_type.
const (
	TokenNormal int32 = 1
	// TokenControl is read from text only when special parsing is on.
	TokenControl int32 = 3
	// TokenUserDefined is always read from text as one token.
	TokenUserDefined int32 = 4
	TokenUnused      int32 = 5
)

// PoolingMean is the value of ARCH.pooling_type that averages the tokens of a text.
const PoolingMean = 1

const (
	q8Values = 32
	q8Bytes  = 2 + q8Values
)

// rowBytes returns 0 when the type cannot store a row of n numbers.
func (t Type) rowBytes(n int) int {
	switch {
	case t == F32:
		return 4 * n
	case t == F16:
		return 2 * n
	case t == Q8 && n%q8Values == 0:
		return n / q8Values * q8Bytes
	case t == Q4K && n%256 == 0:
		return n / 256 * 144
	case t == Q6K && n%256 == 0:
		return n / 256 * 210
	}
	return 0
}

func (t Type) encode(dst []byte, row []float32) {
	switch t {
	case F32:
		for i, v := range row {
			binary.LittleEndian.PutUint32(dst[4*i:], math.Float32bits(v))
		}
	case F16:
		for i, v := range row {
			binary.LittleEndian.PutUint16(dst[2*i:], float16.Fromfloat32(v).Bits())
		}
	case Q8:
		for ; len(row) > 0; dst, row = dst[q8Bytes:], row[q8Values:] {
			encodeQ8((*[q8Bytes]byte)(dst), (*[q8Values]float32)(row))
		}
	}
}

// encodeQ8 rounds as ggml's reference quantizer does, so the bytes equal those of its tools.
func encodeQ8(dst *[q8Bytes]byte, block *[q8Values]float32) {
	const sign = 1 << 31
	var peak uint32 // without their sign, floats order as their bits do
	for _, v := range block {
		peak = max(peak, math.Float32bits(v)&^sign)
	}
	scale := math.Float32frombits(peak) / 127
	var inverse float32
	if scale != 0 {
		inverse = 1 / scale
	}
	binary.LittleEndian.PutUint16(dst[:], float16.Fromfloat32(scale).Bits())
	for i, v := range block {
		scaled := float64(v * inverse)
		dst[2+i] = byte(int32(scaled + math.Copysign(0.5, scaled)))
	}
}
