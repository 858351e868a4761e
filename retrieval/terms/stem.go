package terms

import (
	"strings"
	"unicode/utf8"

	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/analysis/lang/en"
	"github.com/blevesearch/bleve/v2/analysis/lang/ru"
)

func stem(word string, kind script) string {
	if kind == cyrillic {
		return stemRussian(word)
	}
	return apply(en.NewEnglishStemmerFilter(), singular(strings.TrimSuffix(word, "'s")))
}

func apply(filter analysis.TokenFilter, word string) string {
	return string(filter.Filter(analysis.TokenStream{{Term: []byte(word)}})[0].Term)
}

// singular undoes the irregular plurals that fill a bestiary and that Snowball leaves apart.
func singular(word string) string {
	switch word {
	case "knives", "wives":
		return strings.TrimSuffix(word, "ves") + "fe"
	case "elves", "dwarves", "wolves", "werewolves", "thieves", "shelves", "hooves", "loaves":
		return strings.TrimSuffix(word, "ves") + "f"
	case "men", "women":
		return strings.TrimSuffix(word, "en") + "an"
	case "staves":
		return "staff"
	case "children":
		return "child"
	case "teeth":
		return "tooth"
	case "feet":
		return "foot"
	case "mice":
		return "mouse"
	}
	return word
}

// stemRussian mends two gaps in Snowball that split the cases of one noun. It takes the end of
// кинжал for a verb's but leaves it on кинжалом, so it is applied until nothing changes. And it
// keeps the fleeting vowel of замок, which замка lacks, so that vowel is dropped.
func stemRussian(word string) string {
	const shortest = 3
	switch word {
	// No rule tells these from тень or ступень, which keep their vowel.
	case "уровень", "камень", "корень", "парень", "ремень", "оборотень", "стержень", "перстень", "день":
		return strings.TrimSuffix(word, "ень") + "н"
	}
	word = apply(ru.NewRussianStemmerFilter(), word)
	for {
		next := apply(ru.NewRussianStemmerFilter(), word)
		if next == word || utf8.RuneCountInString(next) < shortest {
			break
		}
		word = next
	}
	letters := []rune(strings.ReplaceAll(word, "ь", ""))
	n := len(letters)
	if n == 0 {
		return word
	}
	if n > shortest && strings.ContainsRune("ое", letters[n-2]) && strings.ContainsRune("кцнл", letters[n-1]) &&
		strings.ContainsAny(string(letters[:n-2]), "аеиоуыэюя") {
		letters = append(letters[:n-2], letters[n-1])
	}
	return string(letters)
}
