package convert

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"talekeep/models/gguf"
)

const maxVocabulary = 1 << 20

// tokenizer is the part of tokenizer.json that llama.cpp needs.
type tokenizer struct {
	Model struct {
		Type   string         `json:"type"`
		Vocab  map[string]int `json:"vocab"`
		Merges []merge        `json:"merges"`
		// WholeWords takes a word that is in the vocabulary as one token, wherever the merges would lead.
		WholeWords bool `json:"ignore_merges"`
	} `json:"model"`
	Added []struct {
		ID      int    `json:"id"`
		Content string `json:"content"`
		Special bool   `json:"special"`
	} `json:"added_tokens"`
	Splitter struct {
		Steps []splitStep `json:"pretokenizers"`
	} `json:"pre_tokenizer"`
}

type splitStep struct {
	Type    string                 `json:"type"`
	Pattern struct{ Regex string } `json:"pattern"`
}

// llama3Words is how Llama 3's tokenizer, which SmolLM3 took over, splits text before merging.
const llama3Words = `(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`

// family returns llama.cpp's name for a byte-pair tokenizer's word splitter, and the token that
// begins a text. Under the wrong name a model loads and reads every prompt slightly wrong, so only
// those that we have checked are accepted.
func (t tokenizer) family() (splitter, begin string, err error) {
	if steps := t.Splitter.Steps; t.Model.Type == "BPE" && len(steps) == 2 && steps[1].Type == "ByteLevel" {
		switch {
		case steps[0].Type == "Digits":
			return "smollm", "<|endoftext|>", nil
		case steps[0].Type == "Split" && steps[0].Pattern.Regex == llama3Words && t.Model.WholeWords:
			// smaug-bpe, the name in published files, splits alike but ignores WholeWords, and so breaks up some Russian words.
			return "llama-bpe", "<|begin_of_text|>", nil
		}
	}
	return "", "", errors.New("of the chat models, only those with SmolLM2's or SmolLM3's tokenizer can be converted")
}

// merge is a BPE rule, which older files store as "a b" and newer ones as ["a", "b"].
type merge string

func (m *merge) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(m))
	}
	var pair []string
	err := json.Unmarshal(data, &pair)
	*m = merge(strings.Join(pair, " "))
	return err
}

// vocabulary holds the text and type of each token, by ID.
type vocabulary struct {
	tokens []string
	types  []int32
}

// vocabulary fills size slots. An embedding matrix is often padded past the last real token,
// and llama.cpp wants a distinct text for each of its rows.
func (t tokenizer) vocabulary(size int) (vocabulary, error) {
	v := vocabulary{make([]string, size), make([]int32, size)}
	set := func(id int, text string, kind int32) error {
		if id < 0 || id >= size {
			return fmt.Errorf("%s: token %d is outside the vocabulary of %d", tokenizerFile, id, size)
		}
		v.tokens[id], v.types[id] = text, kind
		return nil
	}
	for text, id := range t.Model.Vocab {
		if err := set(id, text, gguf.TokenNormal); err != nil {
			return v, err
		}
	}
	for _, added := range t.Added {
		kind := gguf.TokenUserDefined
		if added.Special {
			kind = gguf.TokenControl
		}
		if err := set(added.ID, added.Content, kind); err != nil {
			return v, err
		}
	}
	for id, text := range v.tokens {
		if text == "" {
			v.tokens[id], v.types[id] = fmt.Sprintf("[PAD%d]", id), gguf.TokenUnused
		}
	}
	return v, nil
}

// fields returns the vocabulary as metadata, with the ID of each {role, text} pair.
func (v vocabulary) fields(roles [][2]string) ([]gguf.Field, error) {
	fields := []gguf.Field{
		{Key: "tokenizer.ggml.tokens", Value: v.tokens},
		{Key: "tokenizer.ggml.token_type", Value: v.types},
	}
	for _, role := range roles {
		id := slices.Index(v.tokens, role[1])
		if id < 0 {
			return nil, fmt.Errorf("%s lacks the %s token %q", tokenizerFile, role[0], role[1])
		}
		fields = append(fields, gguf.Field{Key: "tokenizer.ggml." + role[0] + "_token_id", Value: id})
	}
	return fields, nil
}
