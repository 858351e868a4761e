package modeltest

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// Checkpoint is a Hugging Face model of one layer, for tests of conversion and download.
// Every number in row i of a tensor is i+1, so a test can see where each row went.
type Checkpoint struct {
	Config, Tokenizer, TokenizerConfig map[string]any
	Shapes                             map[string][]int
	// Shards is how many files share the weights, and 0 for one that has no number.
	Shards int
	// Template, if set, is the content of chat_template.jinja.
	Template string
}

func checkpointConfig(arch string) map[string]any {
	return map[string]any{
		"model_type": arch, "num_hidden_layers": 1, "max_position_embeddings": 512, "vocab_size": 8,
		"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 4,
	}
}

func specialTokens(texts ...string) []map[string]any {
	var tokens []map[string]any
	for id, text := range texts {
		tokens = append(tokens, map[string]any{"id": id, "content": text, "special": true})
	}
	return tokens
}

// LlamaCheckpoint is laid out like SmolLM2.
func LlamaCheckpoint() Checkpoint {
	c := Checkpoint{
		Config: checkpointConfig("llama"),
		Tokenizer: map[string]any{
			"added_tokens":  specialTokens("<|endoftext|>", "<|im_start|>", "<|im_end|>"),
			"pre_tokenizer": map[string]any{"pretokenizers": []map[string]string{{"type": "Digits"}, {"type": "ByteLevel"}}},
			"model": map[string]any{
				"type": "BPE", "vocab": map[string]int{"a": 3, "b": 4, "ab": 5, "abb": 6},
				"merges": []any{"a b", []string{"ab", "b"}},
			},
		},
		TokenizerConfig: map[string]any{"chat_template": chatMLTemplate, "eos_token": "<|im_end|>"},
		Shapes:          map[string][]int{"model.embed_tokens.weight": {8, 32}, "model.norm.weight": {32}},
	}
	c.Config["num_key_value_heads"] = 2
	for name, shape := range map[string][]int{
		"input_layernorm": {32}, "post_attention_layernorm": {32},
		"self_attn.q_proj": {32, 32}, "self_attn.k_proj": {16, 32}, "self_attn.v_proj": {16, 32}, "self_attn.o_proj": {32, 32},
		"mlp.gate_proj": {64, 32}, "mlp.up_proj": {64, 32}, "mlp.down_proj": {32, 64},
	} {
		c.Shapes["model.layers.0."+name+".weight"] = shape
	}
	return c
}

// SmolLM3Checkpoint is laid out like SmolLM3-3B: two shards, Llama 3's splitter, and the template in a file of its own.
func SmolLM3Checkpoint() Checkpoint {
	const words = `(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`
	c := LlamaCheckpoint()
	c.Shards, c.Template = 2, chatMLTemplate
	delete(c.TokenizerConfig, "chat_template")
	c.Config["model_type"], c.Config["no_rope_layers"] = "smollm3", []int{1}
	c.Tokenizer["added_tokens"] = append(specialTokens("<|begin_of_text|>", "<|im_start|>", "<|im_end|>"), map[string]any{"id": 7, "content": "<think>"})
	c.Tokenizer["pre_tokenizer"] = map[string]any{"pretokenizers": []map[string]any{
		{"type": "Split", "pattern": map[string]string{"Regex": words}}, {"type": "ByteLevel"},
	}}
	c.Tokenizer["model"].(map[string]any)["ignore_merges"] = true
	return c
}

// BertCheckpoint is laid out like MiniLM.
func BertCheckpoint() Checkpoint {
	c := Checkpoint{
		Config: checkpointConfig("bert"),
		Tokenizer: map[string]any{
			"added_tokens": specialTokens("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"),
			"model":        map[string]any{"type": "WordPiece", "vocab": map[string]int{"lock": 5, "##pick": 6, "door": 7}},
		},
		TokenizerConfig: map[string]any{},
		Shapes: map[string][]int{
			"embeddings.word_embeddings.weight": {8, 32}, "embeddings.position_embeddings.weight": {512, 32},
			"embeddings.token_type_embeddings.weight": {2, 32},
		},
	}
	const layer = "encoder.layer.0."
	for name, shape := range map[string][]int{
		"embeddings.LayerNorm": {32}, "pooler.dense": {32, 32},
		layer + "attention.self.query": {32, 32}, layer + "attention.self.key": {32, 32}, layer + "attention.self.value": {32, 32},
		layer + "attention.output.dense": {32, 32}, layer + "attention.output.LayerNorm": {32},
		layer + "intermediate.dense": {64, 32}, layer + "output.dense": {32, 64}, layer + "output.LayerNorm": {32},
	} {
		c.Shapes[name+".weight"], c.Shapes[name+".bias"] = shape, shape[:1]
	}
	return c
}

// Files returns the content of each file of the checkpoint, by name.
func (c Checkpoint) Files(t testing.TB) map[string][]byte {
	t.Helper()
	encode := func(value any) []byte {
		data, err := json.Marshal(value)
		require.NoError(t, err)
		return data
	}
	files := map[string][]byte{
		"config.json":           encode(c.Config),
		"tokenizer.json":        encode(c.Tokenizer),
		"tokenizer_config.json": encode(c.TokenizerConfig),
	}
	if c.Template != "" {
		files["chat_template.jinja"] = []byte(c.Template)
	}
	names := slices.Sorted(maps.Keys(c.Shapes))
	if c.Shards == 0 {
		files["model.safetensors"] = c.safetensors(t, names)
	}
	for i := range c.Shards {
		files[fmt.Sprintf("model-%05d-of-%05d.safetensors", i+1, c.Shards)] = c.safetensors(t, names[i*len(names)/c.Shards:(i+1)*len(names)/c.Shards])
	}
	return files
}

func (c Checkpoint) safetensors(t testing.TB, names []string) []byte {
	header := map[string]any{"__metadata__": map[string]string{"format": "pt"}}
	var weights []byte
	for _, name := range names {
		shape, start, rows := c.Shapes[name], len(weights), 1
		if len(shape) == 2 {
			rows = shape[0]
		}
		for i := range rows {
			var err error
			weights, err = binary.Append(weights, binary.LittleEndian, slices.Repeat([]float32{float32(i + 1)}, shape[len(shape)-1]))
			require.NoError(t, err)
		}
		header[name] = map[string]any{"dtype": "F32", "shape": shape, "data_offsets": []int{start, len(weights)}}
	}
	head, err := json.Marshal(header)
	require.NoError(t, err)
	return slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(head))), head, weights)
}
