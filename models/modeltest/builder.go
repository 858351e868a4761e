package modeltest

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"talekeep/models/gguf"
)

// The shape that the small models share. A head of 64 is the smallest that flash attention
// and every quantized KV cache accept.
const (
	width       = 128
	feedForward = 256
	heads       = 2
	headSize    = width / heads
	contextSize = 32768
)

// builder collects a model. Its tensors draw from one seeded source in the order of the file.
type builder struct {
	arch    string
	fields  []gguf.Field
	tensors []gguf.Tensor
	random  *rand.Rand
}

func newBuilder(arch string, layers, context int) *builder {
	return sizedBuilder(arch, layers, context, width, feedForward, heads)
}

func sizedBuilder(arch string, layers, context, width, feedForward, heads int) *builder {
	b := &builder{arch: arch, random: rand.New(rand.NewPCG(1, 2))}
	b.field("general.architecture", arch)
	b.field("general.name", arch+"-random-weights")
	b.field("general.file_type", gguf.MostlyF16)
	b.setting("block_count", layers)
	b.setting("context_length", context)
	b.setting("embedding_length", width)
	b.setting("feed_forward_length", feedForward)
	b.setting("attention.head_count", heads)
	return b
}

func (b *builder) field(key string, value any) {
	b.fields = append(b.fields, gguf.Field{Key: key, Value: value})
}

func (b *builder) setting(key string, value any) { b.field(b.arch+"."+key, value) }

func (b *builder) normal(name string, kind gguf.Type, mean, spread float64, shape ...int) {
	b.tensors = append(b.tensors, gguf.Tensor{Name: name, Type: kind, Shape: shape, Row: func(_ int, dst []float32) error {
		for i := range dst {
			dst[i] = float32(mean + spread*b.random.NormFloat64())
		}
		return nil
	}})
}

func (b *builder) constant(name string, value float64, n int) { b.normal(name, gguf.F32, value, 0, n) }

// matrix adds a projection that keeps the variance of its input.
func (b *builder) matrix(name string, inputs, outputs int) { b.scaled(name, 1, inputs, outputs) }

func (b *builder) scaled(name string, gain float64, inputs, outputs int) {
	b.normal(name+".weight", gguf.F16, 0, gain/math.Sqrt(float64(inputs)), inputs, outputs)
}

func (b *builder) save(t testing.TB) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), b.arch+"-random.gguf"))
	require.NoError(t, err)
	defer file.Close()
	require.NoError(t, gguf.Write(file, b.fields, b.tensors))
	return file.Name()
}
