package convert

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"talekeep/models/gguf"
)

func llama(dir string, c config) (recipe, error) {
	if c.RopeScaling != nil {
		return recipe{}, errors.New("a model with rope_scaling cannot be converted")
	}
	words, err := bytePairFields(dir, c.Vocabulary)
	if err != nil {
		return recipe{}, err
	}
	kvHeads := cmp.Or(max(c.KVHeads, 0), c.Heads)
	plan := recipe{
		// The fallbacks are those of the transformers library, for a config that omits the key.
		fields: append([]gguf.Field{
			{Key: "general.file_type", Value: gguf.MostlyQ8},
			{Key: c.Architecture + ".attention.head_count_kv", Value: kvHeads},
			{Key: c.Architecture + ".attention.layer_norm_rms_epsilon", Value: cmp.Or(c.RMSEpsilon, 1e-6)},
			{Key: c.Architecture + ".rope.freq_base", Value: cmp.Or(c.RopeBase, 10000)},
			{Key: c.Architecture + ".rope.dimension_count", Value: c.Width / c.Heads},
		}, words...),
		tensors: []mapping{
			{from: "model.embed_tokens.weight", to: "token_embd.weight", matrix: gguf.Q8},
			{from: "model.norm.weight", to: "output_norm.weight"},
			{from: "lm_head.weight", to: "output.weight", matrix: gguf.Q8, optional: true},
		},
	}
	plan.addLayers(c.Layers, "model.layers.", []mapping{
		{from: "input_layernorm.weight", to: "attn_norm.weight"},
		{from: "self_attn.q_proj.weight", to: "attn_q.weight", matrix: gguf.Q8, rotaryHeads: c.Heads},
		{from: "self_attn.k_proj.weight", to: "attn_k.weight", matrix: gguf.Q8, rotaryHeads: kvHeads},
		{from: "self_attn.v_proj.weight", to: "attn_v.weight", matrix: gguf.Q8},
		{from: "self_attn.o_proj.weight", to: "attn_output.weight", matrix: gguf.Q8},
		{from: "post_attention_layernorm.weight", to: "ffn_norm.weight"},
		{from: "mlp.gate_proj.weight", to: "ffn_gate.weight", matrix: gguf.Q8},
		{from: "mlp.up_proj.weight", to: "ffn_up.weight", matrix: gguf.Q8},
		{from: "mlp.down_proj.weight", to: "ffn_down.weight", matrix: gguf.Q8},
	})
	return plan, nil
}

// smolLM3 is llama with no rotary embedding in every fourth layer. llama.cpp takes that for
// granted, and reads no field that could say otherwise.
func smolLM3(dir string, c config) (recipe, error) {
	for i, rotates := range c.RopeLayers {
		if (rotates == 0) != (i%4 == 3) {
			return recipe{}, errors.New("only a smollm3 model whose no_rope_layers skips every fourth layer can be converted")
		}
	}
	return llama(dir, c)
}

// rotaryRow returns the checkpoint's row for row i of the GGUF. A checkpoint pairs row j of a
// head with row j+headSize/2 for the rotary embedding; llama.cpp expects each pair side by side.
func rotaryRow(i, headSize int) int {
	within := i % headSize
	return i - within + within%2*(headSize/2) + within/2
}

func bytePairFields(dir string, size int) ([]gguf.Field, error) {
	var t tokenizer
	if err := readJSON(dir, tokenizerFile, &t); err != nil {
		return nil, err
	}
	splitter, begin, err := t.family()
	if err != nil {
		return nil, err
	}
	var chat struct {
		Template string `json:"chat_template"`
		End      string `json:"eos_token"`
	}
	if err := readJSON(dir, tokenizerConfigFile, &chat); err != nil {
		return nil, err
	}
	if own, err := os.ReadFile(filepath.Join(dir, TemplateFile)); err == nil {
		chat.Template = string(own)
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if chat.Template == "" {
		return nil, fmt.Errorf("there is no chat template in %s or %s", TemplateFile, tokenizerConfigFile)
	}
	words, err := t.vocabulary(size)
	if err != nil {
		return nil, err
	}
	fields, err := words.fields([][2]string{{"bos", begin}, {"eos", chat.End}})
	if err != nil {
		return nil, err
	}
	merges := make([]string, len(t.Model.Merges))
	for i, m := range t.Model.Merges {
		merges[i] = string(m)
	}
	return append(fields,
		gguf.Field{Key: "tokenizer.ggml.model", Value: "gpt2"},
		gguf.Field{Key: "tokenizer.ggml.pre", Value: splitter},
		gguf.Field{Key: "tokenizer.ggml.merges", Value: merges},
		gguf.Field{Key: "tokenizer.ggml.add_bos_token", Value: false},
		gguf.Field{Key: "tokenizer.chat_template", Value: chat.Template},
	), nil
}
