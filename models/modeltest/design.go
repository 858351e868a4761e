package modeltest

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"talekeep/models/gguf"
)

// Design gives the dimensions of a decoder: qwen35moe if it has Experts, qwen35 if it has
// RecurrentHeads, qwen3 if it is an Embedder, and otherwise llama.
type Design struct {
	Layers, Width, FeedForward  int
	Heads, CacheHeads, HeadSize int
	Vocabulary, Context         int
	// RecurrentHeads counts the value heads, and KeyHeads the key heads. Each is State wide.
	RecurrentHeads, KeyHeads, State int
	Experts, ExpertsUsed            int
	Embedder                        bool
	// Type is that of the layers' matrices. With no Output type the output is the token Table.
	Type, ExpertType, Table, Output gguf.Type
}

// Designs returns the catalogue's decoders by name, with the types that llama.cpp gives their tensors.
func Designs() map[string]Design {
	qwen := func(layers, width, feedForward, heads, cacheHeads, recurrentHeads int, kind, table, output gguf.Type) Design {
		return Design{
			Layers: layers, Width: width, FeedForward: feedForward, Heads: heads, CacheHeads: cacheHeads, HeadSize: 256,
			Vocabulary: 248_320, Context: 262_144, RecurrentHeads: recurrentHeads, KeyHeads: 16, State: 128, Type: kind, Table: table, Output: output,
		}
	}
	smol := func(layers, width, feedForward, cacheHeads int) Design {
		return Design{
			Layers: layers, Width: width, FeedForward: feedForward, Heads: width / 64, CacheHeads: cacheHeads, HeadSize: 64,
			Vocabulary: 49_152, Context: 8192, Type: gguf.Q8, Table: gguf.Q8,
		}
	}
	mixture := qwen(40, 2048, 512, 16, 2, 32, gguf.Q8, gguf.Q8, gguf.Q8)
	mixture.Experts, mixture.ExpertsUsed, mixture.ExpertType = 256, 8, gguf.Q4K
	return map[string]Design{
		"qwen3.5-35b-a3b": mixture,
		"qwen3.5-9b":      qwen(32, 4096, 12288, 16, 4, 32, gguf.Q4K, gguf.Q4K, gguf.Q6K),
		"qwen3.5-4b":      qwen(32, 2560, 9216, 16, 4, 32, gguf.Q4K, gguf.Q6K, 0),
		"qwen3.5-2b":      qwen(24, 2048, 6144, 8, 2, 16, gguf.Q4K, gguf.Q6K, 0),
		"qwen3.5-0.8b":    qwen(24, 1024, 3584, 8, 2, 16, gguf.Q8, gguf.Q8, 0),
		"smol-3b": {
			Layers: 36, Width: 2048, FeedForward: 11008, Heads: 16, CacheHeads: 4, HeadSize: 128,
			Vocabulary: 128_256, Context: 65_536, Type: gguf.Q4K, Table: gguf.Q6K,
		},
		"smol-1.7b": smol(24, 2048, 8192, 32),
		"smol-360m": smol(32, 960, 2560, 5),
		"smol-135m": smol(30, 576, 1536, 3),
		"qwen3-embedding-0.6b": {
			Layers: 28, Width: 1024, FeedForward: 3072, Heads: 16, CacheHeads: 8, HeadSize: 128,
			Vocabulary: 151_669, Context: 32_768, Embedder: true, Type: gguf.Q8, Table: gguf.Q8,
		},
	}
}

// Hollow writes a model with a true header and a hole for its weights, and returns its path. It
// takes no room on a disk that has sparse files. It has no tokenizer: it can be sized, not run.
func Hollow(t testing.TB, d Design) string {
	t.Helper()
	b := d.builder()
	b.field("tokenizer.ggml.model", "none")
	b.setting("vocab_size", d.Vocabulary)
	d.tensors(b)
	file, err := os.Create(filepath.Join(t.TempDir(), b.arch+"-hollow.gguf"))
	require.NoError(t, err)
	defer file.Close()
	size, err := gguf.WriteHeader(file, b.fields, b.tensors)
	require.NoError(t, err)
	require.NoError(t, file.Truncate(size))
	return file.Name()
}

// Mixture writes a qwen35moe of random weights, with four layers of eight experts, and returns its path.
func Mixture(t testing.TB) string {
	t.Helper()
	d := Design{
		Layers: 4, Width: width, FeedForward: 64, Heads: heads, CacheHeads: 1, HeadSize: headSize, Context: contextSize,
		RecurrentHeads: heads, KeyHeads: heads, State: 64, Experts: 8, ExpertsUsed: 2,
		Type: gguf.F16, ExpertType: gguf.F16, Table: gguf.F16, Output: gguf.F16,
	}
	b := d.builder()
	d.Vocabulary = b.bytePairVocabulary("qwen35", nil)
	b.field("tokenizer.chat_template", chatMLTemplate)
	d.tensors(b)
	return b.save(t)
}

func (d Design) builder() *builder {
	arch := "llama"
	switch {
	case d.Experts > 0:
		arch = "qwen35moe"
	case d.RecurrentHeads > 0:
		arch = "qwen35"
	case d.Embedder:
		arch = "qwen3"
	}
	b := sizedBuilder(arch, d.Layers, d.Context, d.Width, d.FeedForward, d.Heads)
	b.setting("attention.head_count_kv", d.CacheHeads)
	b.setting("attention.key_length", d.HeadSize)
	b.setting("attention.value_length", d.HeadSize)
	b.setting("attention.layer_norm_rms_epsilon", float32(1e-6))
	if d.Embedder {
		const poolLast = 3
		b.setting("pooling_type", poolLast)
	}
	if d.RecurrentHeads > 0 {
		third := int32(d.HeadSize / 24)
		b.setting("rope.dimension_count", d.HeadSize/4)
		b.setting("rope.dimension_sections", []int32{int32(d.HeadSize/8) - 2*third, third, third, 0})
		b.setting("ssm.conv_kernel", 4)
		b.setting("ssm.state_size", d.State)
		b.setting("ssm.group_count", d.KeyHeads)
		b.setting("ssm.time_step_rank", d.RecurrentHeads)
		b.setting("ssm.inner_size", d.State*d.RecurrentHeads)
	}
	if d.Experts > 0 {
		b.setting("expert_count", d.Experts)
		b.setting("expert_used_count", d.ExpertsUsed)
		b.setting("expert_feed_forward_length", d.FeedForward)
		b.setting("expert_shared_feed_forward_length", d.FeedForward)
	}
	return b
}

func (d Design) tensors(b *builder) {
	typed := func(name string, kind gguf.Type, shape ...int) {
		b.normal(name+".weight", kind, 0, 1/math.Sqrt(float64(shape[0])), shape...)
	}
	typed("token_embd", d.Table, d.Width, d.Vocabulary)
	b.constant("output_norm.weight", 1, d.Width)
	if d.Output != 0 {
		typed("output", d.Output, d.Width, d.Vocabulary)
	}
	hybrid := d.RecurrentHeads > 0
	for i := range d.Layers {
		block := fmt.Sprintf("blk.%d.", i)
		matrix := func(name string, inputs, outputs int) { typed(block+name, d.Type, inputs, outputs) }
		norm := func(name string, n int) { b.constant(block+name+".weight", 1, n) }
		norm("attn_norm", d.Width)
		queries, gates, secondNorm := d.Heads*d.HeadSize, 0, "ffn_norm"
		if hybrid {
			gates, secondNorm = queries, "post_attention_norm"
		}
		norm(secondNorm, d.Width)
		if inner := d.State * d.RecurrentHeads; hybrid && i%4 != 3 {
			channels := inner + 2*d.State*d.KeyHeads
			matrix("attn_qkv", d.Width, channels)
			matrix("attn_gate", d.Width, inner)
			matrix("ssm_alpha", d.Width, d.RecurrentHeads)
			matrix("ssm_beta", d.Width, d.RecurrentHeads)
			matrix("ssm_out", inner, d.Width)
			norm("ssm_norm", d.State)
			typed(block+"ssm_conv1d", gguf.F32, 4, channels)
			b.constant(block+"ssm_dt.bias", -5, d.RecurrentHeads)
			b.constant(block+"ssm_a", -0.3, d.RecurrentHeads)
		} else {
			matrix("attn_q", d.Width, queries+gates)
			matrix("attn_k", d.Width, d.CacheHeads*d.HeadSize)
			matrix("attn_v", d.Width, d.CacheHeads*d.HeadSize)
			matrix("attn_output", queries, d.Width)
			if hybrid || d.Embedder {
				norm("attn_q_norm", d.HeadSize)
				norm("attn_k_norm", d.HeadSize)
			}
		}
		shared := ""
		if kind := cmp.Or(d.ExpertType, d.Type); d.Experts > 0 {
			shared = "_shexp"
			typed(block+"ffn_gate_inp", gguf.F32, d.Width, d.Experts)
			typed(block+"ffn_gate_inp_shexp", gguf.F32, d.Width)
			typed(block+"ffn_gate_exps", kind, d.Width, d.FeedForward, d.Experts)
			typed(block+"ffn_up_exps", kind, d.Width, d.FeedForward, d.Experts)
			typed(block+"ffn_down_exps", kind, d.FeedForward, d.Width, d.Experts)
		}
		matrix("ffn_gate"+shared, d.Width, d.FeedForward)
		matrix("ffn_up"+shared, d.Width, d.FeedForward)
		matrix("ffn_down"+shared, d.FeedForward, d.Width)
	}
}
