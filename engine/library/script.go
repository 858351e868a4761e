package library

import (
	"context"
	"slices"
	"unicode"

	"talekeep/inference"
	"talekeep/retrieval"
)

// script is a writing system, named for the language that stands for it.
type script string

const (
	english script = "English"
	russian script = "Russian"
	chinese script = "Chinese"
)

// scriptOf returns English only for a text with no Chinese or Cyrillic at all: such a question often quotes a Latin name.
func scriptOf(text string) script {
	for _, r := range text {
		switch {
		case unicode.Is(unicode.Han, r):
			return chinese
		case unicode.Is(unicode.Cyrillic, r):
			return russian
		}
	}
	return english
}

// probe returns the same sentences, in the same order, for each script.
func probe(s script) []string {
	return map[script][]string{
		english: {"The wolf howls in the forest.", "She bought bread and cheese.", "The ship sank in a storm.", "The doctor bandaged the wound.", "He lost the key to the door.", "The children are singing a song."},
		russian: {"Волк воет в лесу.", "Она купила хлеб и сыр.", "Корабль затонул в бурю.", "Врач перевязал рану.", "Он потерял ключ от двери.", "Дети поют песню."},
		chinese: {"狼在森林里嚎叫。", "她买了面包和奶酪。", "船在暴风雨中沉没了。", "医生包扎了伤口。", "他弄丢了门钥匙。", "孩子们在唱歌。"},
	}[s]
}

// understands reports whether the embedder reads a script, which it shows by pairing every probe sentence
// with its translation. One trained on English alone still gives vectors for the rest, and they spoil a ranking.
func (m *meaning) understands(ctx context.Context, embedder inference.Embedder, s script) (bool, error) {
	m.mu.Lock()
	known := m.reads
	reads, asked := known[s]
	m.mu.Unlock()
	if asked || s == english {
		return reads || s == english, nil
	}
	vectors, err := embed(ctx, embedder, slices.Concat(probe(english), probe(s)))
	if err != nil {
		return false, err
	}
	originals, translations := vectors[:len(vectors)/2], vectors[len(vectors)/2:]
	reads = true
	for i, translation := range translations {
		packed := retrieval.EncodeVector(translation)
		own, _ := retrieval.Dot(originals[i], packed)
		for j, original := range originals {
			other, _ := retrieval.Dot(original, packed)
			reads = reads && own >= related && (i == j || other < own)
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	known[s] = reads
	return reads, nil
}
