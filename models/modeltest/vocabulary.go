package modeltest

import (
	"slices"
	"strings"

	"talekeep/models/gguf"
)

const (
	latin    = "abcdefghijklmnopqrstuvwxyz"
	cyrillic = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"

	// commonWords are single tokens, which keeps a prompt within about twice its real length.
	commonWords = `the and you your that this with from for not are was has have his her its they them their
		what who which when where there here only one two each any all into out over under about
		does did can will never always now then than but yes none true false easy hard risky
		player character game master story scene turn action roll check skill success failure
		item place name memory secret plan event write answer say says said tries take give open
		use look door room key light dark old night hand eyes voice wants knows happens sentence
		system user assistant function parameter reason description present short words`
)

// bytePairs is a byte-level BPE vocabulary under construction.
type bytePairs struct {
	tokens, merges []string
	known          map[string]bool
}

// symbol spells a byte as GPT-2 does: printable ones stand for themselves, and the rest are
// numbered from U+0100.
func symbol(b byte) string {
	switch r := rune(b); {
	case r <= ' ':
		return string(0x100 + r)
	case r >= 0x7f && r <= 0xa0:
		return string(0x121 + r - 0x7f)
	case r == 0xad:
		return string(rune(0x143))
	default:
		return string(r)
	}
}

// learn makes a token of every prefix of text.
func (v *bytePairs) learn(text string) {
	left := symbol(text[0])
	for _, b := range []byte(text[1:]) {
		joined := left + symbol(b)
		if !v.known[joined] {
			v.known[joined] = true
			v.tokens = append(v.tokens, joined)
			v.merges = append(v.merges, left+" "+symbol(b))
		}
		left = joined
	}
}

// bytePairVocabulary adds a vocabulary that can spell any text, and returns its size.
func (b *builder) bytePairVocabulary(splitter string, tags []string) int {
	v := bytePairs{known: map[string]bool{}}
	for i := range 256 {
		v.tokens = append(v.tokens, symbol(byte(i)))
	}
	// Earlier merges win, so whole words come before the pairs that would break them up.
	for word := range strings.FieldsSeq(commonWords) {
		v.learn(" " + word)
	}
	// Tokens that straddle JSON's punctuation, or end inside a character, are the hard cases
	// for a grammar and for streaming.
	for _, text := range []string{"system", "user", "assistant", " The", " You", "\n\n", ".\n", ">\n", "</", `{"`, `":"`, `","`, `"}`, `."`, ` "`, "门", "的"} {
		v.learn(text)
	}
	for _, letter := range cyrillic {
		v.learn(string(letter))
	}
	for _, lead := range []string{" ", ""} {
		for _, first := range latin {
			for _, second := range latin {
				v.learn(lead + string(first) + string(second))
			}
		}
	}
	end := len(v.tokens)
	controls := []string{"<|endoftext|>", "<|im_start|>", "<|im_end|>"}
	b.field("tokenizer.ggml.model", "gpt2")
	b.field("tokenizer.ggml.pre", splitter)
	b.field("tokenizer.ggml.merges", v.merges)
	b.field("tokenizer.ggml.bos_token_id", end)
	b.field("tokenizer.ggml.eos_token_id", end+slices.Index(controls, "<|im_end|>"))
	b.field("tokenizer.ggml.add_bos_token", false)
	b.field("tokenizer.ggml.tokens", slices.Concat(v.tokens, controls, tags))
	b.field("tokenizer.ggml.token_type", slices.Concat(
		typed(v.tokens, gguf.TokenNormal), typed(controls, gguf.TokenControl), typed(tags, gguf.TokenUserDefined)))
	return end + len(controls) + len(tags)
}

// wordPieceVocabulary adds a vocabulary of Latin and Cyrillic pieces, and returns its size.
func (b *builder) wordPieceVocabulary() int {
	const wordStart = "▁"
	controls := []string{"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"}
	for id, key := range []string{"padding", "unknown", "bos", "seperator", "mask"} { //nolint:misspell // llama.cpp's spelling
		b.field("tokenizer.ggml."+key+"_token_id", id)
	}
	var pieces []string
	for word := range strings.FieldsSeq(commonWords) {
		pieces = append(pieces, wordStart+word)
	}
	for _, lead := range []string{wordStart, ""} {
		for _, r := range latin + cyrillic + `0123456789.,:;!?'"-()` {
			pieces = append(pieces, lead+string(r))
		}
		for _, first := range latin {
			for _, second := range latin {
				pieces = append(pieces, lead+string(first)+string(second))
			}
		}
	}
	b.field("tokenizer.ggml.model", "bert")
	b.field("tokenizer.ggml.token_type_count", 2)
	b.field("tokenizer.ggml.tokens", slices.Concat(controls, pieces))
	b.field("tokenizer.ggml.token_type", slices.Concat(typed(controls, gguf.TokenControl), typed(pieces, gguf.TokenNormal)))
	return len(controls) + len(pieces)
}

func typed(tokens []string, kind int32) []int32 { return slices.Repeat([]int32{kind}, len(tokens)) }
