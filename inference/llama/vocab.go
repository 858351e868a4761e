package llama

import (
	"strings"
	"unicode/utf8"

	yz "github.com/hybridgroup/yzma/pkg/llama"
)

type token = yz.Token

// kind says where a token may appear.
type kind uint8

const (
	textToken   kind = iota
	markupToken      // written only by the template and by us
	endToken         // ends an answer
)

// vocab is a model's tokenizer, with every piece copied into Go so that testing
// a token against a grammar costs no native call.
type vocab struct {
	handle yz.Vocab
	pieces []string
	kinds  []kind
}

func newVocab(model yz.Model) *vocab {
	v := &vocab{handle: yz.ModelGetVocab(model)}
	size := yz.VocabNTokens(v.handle)
	v.pieces, v.kinds = make([]string, size), make([]kind, size)
	buffer := make([]byte, 256)
	for t := range token(size) {
		n := yz.TokenToPiece(v.handle, t, buffer, 0, true)
		if n < 0 {
			buffer = make([]byte, -n)
			n = yz.TokenToPiece(v.handle, t, buffer, 0, true)
		}
		piece := string(buffer[:n])
		v.pieces[t] = piece
		// Models add both tags (<think>) and runs of spaces as user-defined tokens.
		tag := len(piece) > 2 && (piece[0] == '<' || piece[0] == '[')
		switch attr := yz.VocabGetAttr(v.handle, t); {
		case (tag || attr&yz.TokenAttrNormal == 0) && yz.VocabIsEOG(v.handle, t):
			v.kinds[t] = endToken
		case piece == "", attr&(yz.TokenAttrControl|yz.TokenAttrUnused|yz.TokenAttrUnknown) != 0, tag && attr&yz.TokenAttrUserDef != 0:
			v.kinds[t] = markupToken
		}
	}
	return v
}

func (v *vocab) piece(t token) string {
	if t < 0 || int(t) >= len(v.pieces) {
		return ""
	}
	return v.pieces[t]
}

func (v *vocab) text(tokens []token) string {
	var out strings.Builder
	for _, t := range tokens {
		out.WriteString(v.pieces[t])
	}
	return out.String()
}

// clean removes what llama.cpp's tokenizer dies on.
func clean(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "")
}

// markup tokenizes trusted text, in which control tokens are spelled out.
func (v *vocab) markup(text string) []token { return v.tokenize(text, true) }

// plain tokenizes untrusted text. llama.cpp matches user-defined tokens such as
// <think> even with special parsing off, so those are respelled in two halves:
// the model still reads the same characters.
func (v *vocab) plain(text string) []token {
	var out []token
	for _, t := range v.tokenize(text, false) {
		piece := v.pieces[t]
		if _, first := utf8.DecodeRuneInString(piece); v.kinds[t] == textToken {
			out = append(out, t)
		} else if first < len(piece) && strings.Contains(text, piece) {
			out = append(append(out, v.plain(piece[:first])...), v.plain(piece[first:])...)
		}
	}
	return out
}

func (v *vocab) tokenize(text string, special bool) []token {
	if text = clean(text); text == "" {
		return nil
	}
	tokens := yz.Tokenize(v.handle, text, false, special)
	if len(tokens) == 0 || text[0] == ' ' && v.text(tokens) == text || !strings.HasPrefix(v.pieces[tokens[0]], " ") {
		return tokens
	}
	// SentencePiece starts every text with a space, which is wrong in the middle of
	// a prompt. A newline in front takes that space, and both are dropped.
	padded := yz.Tokenize(v.handle, "\n"+text, false, special)
	for i := 1; i <= min(2, len(padded)); i++ {
		if v.text(padded[:i]) == " \n" {
			return padded[i:]
		}
	}
	return tokens
}

// extends reports whether some longer token starts with piece and passes allowed.
func (v *vocab) extends(piece string, allowed func(string) bool) bool {
	for t, longer := range v.pieces {
		if len(longer) > len(piece) && strings.HasPrefix(longer, piece) && v.kinds[t] == textToken && allowed(longer) {
			return true
		}
	}
	return false
}

func commonPrefix(a, b []token) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
