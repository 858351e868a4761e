package modeltest

import (
	_ "embed" // the chat templates
	"fmt"
	"testing"

	"talekeep/models/gguf"
)

var (
	//go:embed hybrid.jinja
	hybridTemplate string
	//go:embed chatml.jinja
	chatMLTemplate string
)

// focus sharpens attention. With a gain of 1, random heads average the whole prompt, and two
// long prompts in the same language would give nearly the same logits.
const focus = 3

// Hybrid writes a model of Qwen 3.5's architecture, three recurrent layers and then one of
// attention, and returns its path. Its template thinks, and calls tools in Qwen 3.5's tags.
// Like the original, it allows a system message only first, puts tools before the system text,
// and drops the think block of assistant turns before the last user message.
func Hybrid(t testing.TB) string {
	t.Helper()
	const (
		layers = 4
		state  = 64
		kernel = 4
		inner  = state * heads
	)
	b := newBuilder("qwen35", layers, contextSize)
	b.decoder("qwen35", hybridTemplate, "<think>", "</think>", "<tool_call>", "</tool_call>", "<tool_response>", "</tool_response>")
	b.setting("attention.key_length", headSize)
	b.setting("attention.value_length", headSize)
	b.setting("rope.dimension_count", headSize/4)
	b.setting("rope.dimension_sections", []int32{3, 3, 2, 0})
	b.setting("ssm.conv_kernel", kernel)
	b.setting("ssm.state_size", state)
	b.setting("ssm.group_count", heads)
	b.setting("ssm.time_step_rank", heads)
	b.setting("ssm.inner_size", inner)
	b.setting("full_attention_interval", layers)
	for i := range layers {
		block := b.decoderBlock(i, "post_attention_norm")
		if i == layers-1 {
			b.matrix(block+"attn_q", width, 2*width) // each head's query, then its output gate
			b.constant(block+"attn_q_norm.weight", focus, headSize)
			b.constant(block+"attn_k_norm.weight", 1, headSize)
			b.attention(block)
			continue
		}
		b.matrix(block+"attn_qkv", width, 3*inner)
		b.matrix(block+"attn_gate", width, inner)
		b.matrix(block+"ssm_alpha", width, heads)
		b.matrix(block+"ssm_beta", width, heads)
		b.matrix(block+"ssm_out", inner, width)
		b.constant(block+"ssm_norm.weight", 1, state)
		b.normal(block+"ssm_conv1d.weight", gguf.F32, 0, 0.5, kernel, 3*inner)
		// Together these make the state fade over hundreds of tokens rather than a few.
		b.constant(block+"ssm_dt.bias", -5, heads)
		b.constant(block+"ssm_a", -0.3, heads)
	}
	return b.save(t)
}

// Attention writes a model of the llama architecture with a plain ChatML template, which has
// neither thinking nor tools, and returns its path.
func Attention(t testing.TB) string {
	t.Helper()
	const layers = 2
	b := newBuilder("llama", layers, contextSize)
	b.decoder("qwen2", chatMLTemplate)
	b.setting("rope.dimension_count", headSize)
	for i := range layers {
		block := b.decoderBlock(i, "ffn_norm")
		b.scaled(block+"attn_q", focus, width, width)
		b.attention(block)
	}
	return b.save(t)
}

// decoder adds what a chat model has outside its layers.
func (b *builder) decoder(splitter, template string, tags ...string) {
	size := b.bytePairVocabulary(splitter, tags)
	b.field("tokenizer.chat_template", template)
	b.setting("attention.head_count_kv", 1)
	b.setting("attention.layer_norm_rms_epsilon", float32(1e-6))
	b.setting("rope.freq_base", float32(1e6))
	b.normal("token_embd.weight", gguf.F16, 0, 0.5, width, size)
	b.constant("output_norm.weight", 1, width)
	b.matrix("output", width, size)
}

// decoderBlock adds a layer's norms and feed-forward part, and returns its tensors' prefix.
func (b *builder) decoderBlock(i int, secondNorm string) string {
	block := fmt.Sprintf("blk.%d.", i)
	b.constant(block+"attn_norm.weight", 1, width)
	b.constant(block+secondNorm+".weight", 1, width)
	b.matrix(block+"ffn_gate", width, feedForward)
	b.matrix(block+"ffn_up", width, feedForward)
	b.matrix(block+"ffn_down", feedForward, width)
	return block
}

func (b *builder) attention(block string) {
	b.matrix(block+"attn_k", width, headSize)
	b.matrix(block+"attn_v", width, headSize)
	b.matrix(block+"attn_output", width, width)
}

// Embedder writes a model of the bert architecture, with vectors of 128 numbers and a context
// of 8,192 tokens, and returns its path. Texts that share words get nearer vectors.
func Embedder(t testing.TB) string {
	t.Helper()
	const context = 8192
	b := newBuilder("bert", 1, context)
	b.setting("attention.layer_norm_epsilon", float32(1e-12))
	b.setting("attention.causal", false)
	b.setting("pooling_type", gguf.PoolingMean)
	b.normal("token_embd.weight", gguf.F16, 0, 1, width, b.wordPieceVocabulary())
	b.normal("token_types.weight", gguf.F32, 0, 0.02, width, 2)
	b.normal("position_embd.weight", gguf.F32, 0, 0.1, width, context)
	for _, norm := range []string{"token_embd_norm", "blk.0.attn_output_norm", "blk.0.layer_output_norm"} {
		b.constant(norm+".weight", 1, width)
		b.constant(norm+".bias", 0, width)
	}
	linear := func(name string, inputs, outputs int) {
		b.scaled("blk.0."+name, 0.5, inputs, outputs)
		b.constant("blk.0."+name+".bias", 0, outputs)
	}
	for _, name := range []string{"attn_q", "attn_k", "attn_v", "attn_output"} {
		linear(name, width, width)
	}
	linear("ffn_up", width, feedForward)
	linear("ffn_down", feedForward, width)
	return b.save(t)
}
