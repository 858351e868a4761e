package retrieval

import (
	"encoding/binary"
	"math"
)

const scaleBytes = 4

// EncodeVector packs a vector as a scale and one byte a dimension, a quarter of its size.
func EncodeVector(vector []float32) []byte {
	largest := float32(math.SmallestNonzeroFloat32)
	for _, x := range vector {
		largest = max(largest, x, -x)
	}
	packed := binary.LittleEndian.AppendUint32(make([]byte, 0, scaleBytes+len(vector)), math.Float32bits(largest/math.MaxInt8))
	for _, x := range vector {
		packed = append(packed, byte(int8(math.Round(float64(x/largest*math.MaxInt8)))))
	}
	return packed
}

// DecodeVector unpacks what EncodeVector packed.
func DecodeVector(packed []byte) []float32 {
	if len(packed) < scaleBytes {
		return nil
	}
	scale, vector := math.Float32frombits(binary.LittleEndian.Uint32(packed)), make([]float32, len(packed)-scaleBytes)
	for i := range vector {
		vector[i] = scale * float32(int8(packed[scaleBytes+i]))
	}
	return vector
}

// Dot multiplies a vector by an encoded one, which for unit vectors gives their cosine.
// It reports false if their sizes differ.
func Dot(vector []float32, packed []byte) (float64, bool) {
	if len(packed) != scaleBytes+len(vector) {
		return 0, false
	}
	scale, rest := math.Float32frombits(binary.LittleEndian.Uint32(packed)), packed[scaleBytes:]
	// Four sums let the processor overlap the additions.
	var a, b, c, d float32
	for ; len(vector) >= 4 && len(rest) >= 4; vector, rest = vector[4:], rest[4:] {
		a += vector[0] * float32(int8(rest[0]))
		b += vector[1] * float32(int8(rest[1]))
		c += vector[2] * float32(int8(rest[2]))
		d += vector[3] * float32(int8(rest[3]))
	}
	for i, x := range vector {
		a += x * float32(int8(rest[i]))
	}
	return float64((a + b + c + d) * scale), true
}
