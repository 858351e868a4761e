package fit

import (
	"slices"
	"strings"
)

// Quantization is a type that a model's weights can be rewritten in.
type Quantization struct {
	Name string
	// FileType is llama.cpp's number for it.
	FileType int
	// Bits is about what a weight takes. Rows that do not divide into blocks of 256 take oddBits.
	Bits, oddBits float64
}

// Quantizations lists the types that need no importance matrix, largest first.
func Quantizations() []Quantization {
	return []Quantization{
		{"F16", 1, 16, 16}, {"Q8_0", 7, 8.5, 8.5}, {"Q6_K", 18, 6.56, 8.1},
		{"Q5_K_M", 17, 5.67, 6.1}, {"Q5_K_S", 16, 5.5, 5.9}, {"Q5_0", 8, 5.5, 5.5},
		{"Q4_K_M", 15, 4.83, 5.6}, {"Q4_K_S", 14, 4.56, 5.3}, {"Q4_0", 2, 4.5, 4.5},
		{"Q3_K_M", 12, 3.9, 4.6}, {"Q2_K", 10, 3, 4.3},
	}
}

// FindQuantization takes a name in any letter case. Q4_K and Q5_K mean their M forms, as in llama.cpp.
func FindQuantization(name string) (Quantization, bool) {
	all := Quantizations()
	i := slices.IndexFunc(all, func(q Quantization) bool {
		return strings.EqualFold(q.Name, name) || strings.EqualFold(q.Name, name+"_M")
	})
	if i < 0 {
		return Quantization{}, false
	}
	return all[i], true
}

// Bytes is the size of all the weights.
func (s Shape) Bytes() int64 {
	total := s.Input + s.Output
	for _, l := range s.Layers {
		total += l.Weights + l.Experts
	}
	return total
}

// As estimates the shape of a copy in another type.
func (s Shape) As(q Quantization) Shape {
	bits, logits := q.Bits, max(q.Bits, 8*q6Bytes)
	if s.Width%256 != 0 {
		bits, logits = q.oddBits, max(q.Bits, 8*q8Bytes)
	}
	scale := func(bytes int64) int64 { return int64(float64(bytes) * bits / s.Bits) }
	s.Layers = slices.Clone(s.Layers)
	for i, l := range s.Layers {
		s.Layers[i].Weights, s.Layers[i].Experts, s.Layers[i].Largest = scale(l.Weights), scale(l.Experts), scale(l.Largest)
	}
	if table := float64(s.Vocabulary*s.Width) / 8; s.Tied > 0 {
		s.Input, s.Tied = int64(table*logits), int64(table*logits)
	} else {
		s.Input, s.Output = int64(table*bits), int64(table*logits)
	}
	s.Quantization, s.Bits, s.Repacks = q.Name, bits, false
	return s
}
