package convert

import (
	"cmp"
	"errors"
	"strings"

	"talekeep/models/gguf"
)

func bert(dir string, c config) (recipe, error) {
	words, err := wordPieceFields(dir, c.Vocabulary)
	if err != nil {
		return recipe{}, err
	}
	plan := recipe{
		fields: append([]gguf.Field{
			{Key: "general.file_type", Value: gguf.MostlyF16},
			{Key: "bert.attention.layer_norm_epsilon", Value: cmp.Or(c.NormEpsilon, 1e-12)},
			{Key: "bert.attention.causal", Value: false},
			{Key: "bert.pooling_type", Value: gguf.PoolingMean},
			{Key: "tokenizer.ggml.token_type_count", Value: cmp.Or(c.TokenTypes, 2)},
		}, words...),
		tensors: []mapping{
			{from: "embeddings.word_embeddings.weight", to: "token_embd.weight", matrix: gguf.F16},
			// llama.cpp adds these two to F32 activations, and takes them in no other type.
			{from: "embeddings.position_embeddings.weight", to: "position_embd.weight", matrix: gguf.F32},
			{from: "embeddings.token_type_embeddings.weight", to: "token_types.weight", matrix: gguf.F32},
			{from: "embeddings.LayerNorm.weight", to: "token_embd_norm.weight"},
			{from: "embeddings.LayerNorm.bias", to: "token_embd_norm.bias"},
		},
		unused: []string{"pooler.", "embeddings.position_ids"},
	}
	var layer []mapping
	for _, names := range [][2]string{
		{"attention.self.query", "attn_q"},
		{"attention.self.key", "attn_k"},
		{"attention.self.value", "attn_v"},
		{"attention.output.dense", "attn_output"},
		{"attention.output.LayerNorm", "attn_output_norm"},
		{"intermediate.dense", "ffn_up"},
		{"output.dense", "ffn_down"},
		{"output.LayerNorm", "layer_output_norm"},
	} {
		for _, part := range []string{".weight", ".bias"} {
			layer = append(layer, mapping{from: names[0] + part, to: names[1] + part, matrix: gguf.F16})
		}
	}
	plan.addLayers(c.Layers, "encoder.layer.", layer)
	return plan, nil
}

func wordPieceFields(dir string, size int) ([]gguf.Field, error) {
	var t tokenizer
	if err := readJSON(dir, tokenizerFile, &t); err != nil {
		return nil, err
	}
	if t.Model.Type != "WordPiece" {
		return nil, errors.New("of the bert models, only those with a WordPiece tokenizer can be converted")
	}
	words, err := t.vocabulary(size)
	if err != nil {
		return nil, err
	}
	// WordPiece writes "##" on a piece inside a word. llama.cpp writes "▁" on all the others.
	for id, text := range words.tokens {
		if words.types[id] != gguf.TokenNormal {
			continue
		}
		if inner, found := strings.CutPrefix(text, "##"); found {
			words.tokens[id] = inner
		} else {
			words.tokens[id] = "▁" + text
		}
	}
	fields, err := words.fields([][2]string{
		{"bos", "[CLS]"}, {"unknown", "[UNK]"}, {"padding", "[PAD]"}, {"mask", "[MASK]"},
		{"seperator", "[SEP]"}, //nolint:misspell // llama.cpp's spelling
	})
	return append(fields, gguf.Field{Key: "tokenizer.ggml.model", Value: "bert"}), err
}
