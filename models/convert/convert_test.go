package convert

import (
	"bytes"
	"context"
	"encoding/binary"
	"io"
	"math"
	"os"
	"path/filepath"
	"testing"

	parser "github.com/gpustack/gguf-parser-go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/x448/float16"

	"talekeep/models/gguf"
	"talekeep/models/modeltest"
)

func folderOf(t *testing.T, c modeltest.Checkpoint) string {
	dir := t.TempDir()
	for name, data := range c.Files(t) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	return dir
}

type converted struct {
	fields  map[string]any
	tensors map[string]parser.GGUFTensorInfo
	data    []byte
}

func convert(t *testing.T, c modeltest.Checkpoint) converted {
	dir := folderOf(t, c)
	var out bytes.Buffer
	var done, total int64
	require.NoError(t, ToGGUF(t.Context(), &out, dir, "test", func(d, all int64) { done, total = d, all }))
	require.Positive(t, total)
	require.Equal(t, total, done)
	path := filepath.Join(dir, "out.gguf")
	require.NoError(t, os.WriteFile(path, out.Bytes(), 0o644))
	file, err := parser.ParseGGUFFile(path)
	require.NoError(t, err)
	result := converted{map[string]any{}, map[string]parser.GGUFTensorInfo{}, out.Bytes()[file.TensorDataStartOffset:]}
	for _, field := range file.Header.MetadataKV {
		result.fields[field.Key] = field.Value
		if array, ok := field.Value.(parser.GGUFMetadataKVArrayValue); ok {
			result.fields[field.Key] = array.Array
		}
	}
	for _, tensor := range file.TensorInfos {
		result.tensors[tensor.Name] = tensor
	}
	return result
}

// firstColumn decodes the first number of each row of a Q8_0 matrix that is one block wide.
func (c converted) firstColumn(name string) []int {
	var column []int
	for row := range c.tensors[name].Dimensions[1] {
		block := c.data[c.tensors[name].Offset+34*row:]
		value := float16.Frombits(binary.LittleEndian.Uint16(block)).Float32() * float32(int8(block[2]))
		column = append(column, int(math.Round(float64(value))))
	}
	return column
}

func TestLlamaBecomesQ8WithItsVocabularyAndTemplate(t *testing.T) {
	got := convert(t, modeltest.LlamaCheckpoint())
	assert.Len(t, got.tensors, 11)
	assert.Equal(t, parser.GGMLTypeQ8_0, got.tensors["blk.0.ffn_down.weight"].Type)
	assert.Equal(t, []uint64{64, 32}, got.tensors["blk.0.ffn_down.weight"].Dimensions)
	assert.Equal(t, parser.GGMLTypeF32, got.tensors["output_norm.weight"].Type)
	assert.Equal(t, []any{"<|endoftext|>", "<|im_start|>", "<|im_end|>", "a", "b", "ab", "abb", "[PAD7]"}, got.fields["tokenizer.ggml.tokens"])
	assert.Equal(t, []any{"a b", "ab b"}, got.fields["tokenizer.ggml.merges"])
	assert.EqualValues(t, 2, got.fields["tokenizer.ggml.eos_token_id"])
	assert.EqualValues(t, 8, got.fields["llama.rope.dimension_count"])
	assert.Contains(t, got.fields["tokenizer.chat_template"], "<|im_start|>")
}

func TestSmolLM3KeepsItsArchitectureSplitterAndKindsOfToken(t *testing.T) {
	got := convert(t, modeltest.SmolLM3Checkpoint())
	assert.Equal(t, "smollm3", got.fields["general.architecture"])
	assert.EqualValues(t, 2, got.fields["smollm3.attention.head_count_kv"])
	assert.Equal(t, "llama-bpe", got.fields["tokenizer.ggml.pre"])
	assert.Equal(t, false, got.fields["tokenizer.ggml.add_bos_token"], "llama-bpe would add one unasked")
	control, normal := gguf.TokenControl, gguf.TokenNormal
	assert.Equal(t, []any{control, control, control, normal, normal, normal, normal, gguf.TokenUserDefined}, got.fields["tokenizer.ggml.token_type"])
	assert.Contains(t, got.fields["tokenizer.chat_template"], "<|im_start|>")
}

func TestShardsGiveTheSameWeightsAsOneFile(t *testing.T) {
	c := modeltest.LlamaCheckpoint()
	whole := convert(t, c)
	c.Shards = 3
	assert.Equal(t, whole.data, convert(t, c).data)
}

func TestASmolLM3ThatWouldConvertWronglyIsRefused(t *testing.T) {
	const first, second = "model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"
	refusal := func(dir string) error { return ToGGUF(t.Context(), io.Discard, dir, "test", func(_, _ int64) {}) }
	c := modeltest.SmolLM3Checkpoint()
	dir := folderOf(t, c)
	require.NoError(t, os.WriteFile(filepath.Join(dir, second), c.Files(t)[first], 0o644))
	assert.ErrorContains(t, refusal(dir), "in an earlier shard too")
	require.NoError(t, os.Truncate(filepath.Join(dir, second), 2000))
	assert.ErrorContains(t, refusal(dir), second+": the file is cut short")
	require.NoError(t, os.Remove(filepath.Join(dir, first)))
	assert.ErrorContains(t, refusal(dir), first)

	c.Tokenizer["model"].(map[string]any)["ignore_merges"] = false
	assert.ErrorContains(t, refusal(folderOf(t, c)), "SmolLM3's tokenizer")
	c.Config["no_rope_layers"] = []int{1, 0}
	assert.ErrorContains(t, refusal(folderOf(t, c)), "every fourth layer")
}

func TestOnlyQueryAndKeyRowsAreInterleavedWithinEachHead(t *testing.T) {
	got := convert(t, modeltest.LlamaCheckpoint())
	interleaved := []int{1, 5, 2, 6, 3, 7, 4, 8, 9, 13, 10, 14, 11, 15, 12, 16}
	assert.Equal(t, interleaved, got.firstColumn("blk.0.attn_k.weight"))
	assert.Equal(t, interleaved, got.firstColumn("blk.0.attn_q.weight")[:16])
	assert.IsIncreasing(t, got.firstColumn("blk.0.attn_v.weight"))
}

func TestBertBecomesF16WithWordStartsMarked(t *testing.T) {
	got := convert(t, modeltest.BertCheckpoint())
	assert.Len(t, got.tensors, 21, "the pooler is left out")
	assert.Equal(t, parser.GGMLTypeF16, got.tensors["blk.0.attn_q.weight"].Type)
	assert.Equal(t, parser.GGMLTypeF32, got.tensors["blk.0.attn_q.bias"].Type)
	assert.Equal(t, parser.GGMLTypeF32, got.tensors["position_embd.weight"].Type)
	assert.Equal(t, []any{"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "▁lock", "pick", "▁door"}, got.fields["tokenizer.ggml.tokens"])
}

func TestACheckpointThatWouldConvertWronglyIsRefused(t *testing.T) {
	type checkpoint = modeltest.Checkpoint
	for want, spoil := range map[string]func(c checkpoint){
		`architecture "gpt2"`:         func(c checkpoint) { c.Config["model_type"] = "gpt2" },
		"missing or out of range":     func(c checkpoint) { c.Config["num_attention_heads"] = 0 },
		"config.json is damaged":      func(c checkpoint) { c.Config["hidden_size"] = "wide" },
		"rope_scaling":                func(c checkpoint) { c.Config["rope_scaling"] = map[string]int{"factor": 8} },
		"do not divide among 3 heads": func(c checkpoint) { c.Config["num_key_value_heads"] = 3 },
		"outside the vocabulary":      func(c checkpoint) { c.Config["vocab_size"] = 4 },
		"SmolLM3's tokenizer":         func(c checkpoint) { delete(c.Tokenizer, "pre_tokenizer") },
		"no chat template":            func(c checkpoint) { delete(c.TokenizerConfig, "chat_template") },
		"lacks the eos token":         func(c checkpoint) { c.TokenizerConfig["eos_token"] = "</s>" },
		"lacks the tensor model.norm": func(c checkpoint) { delete(c.Shapes, "model.norm.weight") },
		"q_proj.bias":                 func(c checkpoint) { c.Shapes["model.layers.0.self_attn.q_proj.bias"] = []int{32} },
	} {
		c := modeltest.LlamaCheckpoint()
		spoil(c)
		assert.ErrorContains(t, ToGGUF(t.Context(), io.Discard, folderOf(t, c), "test", func(_, _ int64) {}), want)
	}
}

func TestCancellingStopsAtTheNextRow(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	rows := 0
	err := ToGGUF(ctx, io.Discard, folderOf(t, modeltest.LlamaCheckpoint()), "test", func(_, _ int64) { rows++; cancel() })
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 1, rows)
}
