package convert

import (
	"encoding/json"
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
	Type string `json:"type"`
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
