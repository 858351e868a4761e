package creature

import (
	"slices"
	"strings"
	"unicode"

	"talekeep/engine/rules"
	"talekeep/retrieval/terms"
)

// Multiattack is a formula: counts, the names of the block's own attacks, and "or".
var formulaWords = labelled(map[string]string{
	"1": "one|once|одну|один|одна|одно|другую|другой|一", "2": "two|twice|две|два|дважды|两|二", "3": "three|три|трижды|三",
	"4": "four|четыре|四", "5": "five|пять|五", "6": "six|шесть|六", "7": "seven|семь|七", "8": "eight|восемь|八",
	"or": "or|alternatively|или|либо|或", "if": "if|если|若", "heads": "heads|голов|головы|头",
	"melee": "melee|ближнем|ближнего|ближние|рукопашные|近", "ranged": "ranged|дальнего|дальние|дальнобойные|远",
})

// mostWays bounds the combinations that "any of these" gives.
const mostWays = 8

// A slot is so many attacks, each of one of the names. With no name it is any that fit the kind.
type slot struct {
	count int
	names []string
	kind  string
}

// readMultiattack returns the ways in which the sentences combine the attacks. Block is the whole text.
func readMultiattack(sentences []string, attacks []rules.Strike, block string) (ways [][]string) {
	attacks = slices.DeleteFunc(slices.Clone(attacks), func(s rules.Strike) bool { return s.Recharge > 0 })
	for _, sentence := range sentences[:min(len(sentences), 4)] {
		words := wordsOf(head(sentence, 600))
		if len(words) == 0 || ways != nil && formulaWords[words[0]] != "or" {
			continue
		}
		if slices.ContainsFunc(words, func(word string) bool { return formulaWords[word] == "heads" }) {
			words = append(headsIn(block), words...)
		}
		for _, slots := range slotsOf(words, attacks) {
			for _, way := range expand(slots, attacks) {
				if len(way) > 1 && len(ways) < mostWays && !slices.ContainsFunc(ways, func(known []string) bool { return slices.Equal(known, way) }) {
					ways = append(ways, way)
				}
			}
		}
	}
	return ways
}

// headsIn returns the count in "has five heads", for a creature that attacks once with each.
func headsIn(block string) []string {
	words := wordsOf(block)
	for i := range len(words) - 1 {
		if countOf(words, i) > 1 && formulaWords[words[i+1]] == "heads" {
			return words[i : i+1]
		}
	}
	return nil
}

// wordsOf splits a text into lower-case words. Each Chinese character is one.
func wordsOf(text string) []string {
	var spaced strings.Builder
	for _, r := range strings.ToLower(text) {
		if isHan(r) {
			spaced.WriteString(" " + string(r) + " ")
		} else {
			spaced.WriteRune(r)
		}
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func stemsOf(words []string) []string {
	stems := make([]string, len(words))
	for i, word := range words {
		stems[i] = strings.Join(terms.Of(word), "")
	}
	return stems
}

func countOf(words []string, i int) int {
	if strings.ContainsFunc(words[i], isHan) && (i+1 == len(words) || words[i+1] != "次") {
		return 0
	}
	return min(max(number(formulaWords[words[i]]), number(words[i])), rules.MaxStrikes)
}

// mention returns the attack that the stems open with and the number of words that name it.
// The last word of a name is enough, but the whole of another is better.
func mention(stems []string, names [][]string) (attack, words int) {
	for i, name := range names {
		if len(name) > words && len(name) <= len(stems) && slices.Equal(name, stems[:len(name)]) {
			attack, words = i, len(name)
		}
	}
	for i, name := range names {
		if words == 0 && len(name) > 1 && name[len(name)-1] == stems[0] && !strings.ContainsFunc(stems[0], isHan) {
			return i, 1
		}
	}
	return attack, words
}

// slotsOf reads one sentence. An "or" before a count starts another way, and before a name it widens the slot.
func slotsOf(words []string, attacks []rules.Strike) (ways [][]slot) {
	names := make([][]string, len(attacks))
	for i, s := range attacks {
		name, _ := splitName(s.Name)
		names[i] = stemsOf(wordsOf(name))
	}
	stems, either := stemsOf(words), false
	// Under "using A, B, or C in any combination" every name belongs to the last count.
	anyMix := slices.Contains(words, "combination") || slices.Contains(words, "комбинации") || slices.Contains(words, "сочетании") || slices.Contains(words, "合")
	var slots []slot
	for i := 0; i < len(words); i++ {
		last := &slot{}
		if len(slots) > 0 {
			last = &slots[len(slots)-1]
		}
		attack, length := mention(stems[i:], names)
		if length > 0 && length < len(names[attack]) && attacks[attack].Save != "" {
			length = 0 // The sphinx's Roar is not its Third Roar.
		}
		switch word, count := formulaWords[words[i]], countOf(words, i); {
		case length > 0 && len(slots) > 0 && (len(last.names) == 0 || last.count == 0 || anyMix && !strings.HasPrefix(words[i-1], "use") || either && words[i-1] != "uses"):
			last.names, either, i = append(last.names, attacks[attack].Name), false, i+length-1
		case length > 0:
			if either && len(slots) > 0 {
				ways, slots = append(ways, slots), nil
			}
			slots, either, i = append(slots, slot{names: []string{attacks[attack].Name}}), false, i+length-1
		case count > 0 && either && len(slots) > 0:
			ways, slots, either = append(ways, slots), []slot{{count: count}}, false
		case count > 0 && len(slots) > 0 && last.count == 0:
			last.count = count
		case count > 0:
			slots, either = append(slots, slot{count: count}), false
		case word == "or":
			either = true
		case word == "melee" || word == "ranged":
			last.kind = word
		case word == "if" && len(ways) > 0:
			return ways
		}
	}
	if !slices.ContainsFunc(slots, func(s slot) bool { return s.count > 0 }) {
		return ways
	}
	return append(ways, slots)
}

// expand returns each choice of one name for every slot.
func expand(slots []slot, attacks []rules.Strike) [][]string {
	var named []string
	detailed := 0
	for _, s := range slots[min(1, len(slots)):] {
		detailed += max(s.count, 1)
	}
	for _, s := range slots {
		named = append(named, s.names...)
	}
	// In "three attacks: one with its bite and two with its claws" the first count is the total.
	if len(slots) > 1 && len(slots[0].names) == 0 {
		if slots[0].count -= detailed; slots[0].count <= 0 {
			slots = slots[1:]
		}
	}
	ways := [][]string{nil}
	for _, s := range slots {
		if len(s.names) == 0 {
			for _, a := range attacks {
				if a.Save == "" && !slices.Contains(named, a.Name) && (s.kind != "melee" || a.Melee()) && (s.kind != "ranged" || a.Range > 0) {
					s.names = append(s.names, a.Name)
				}
			}
		}
		var longer [][]string
		for _, way := range ways {
			for _, name := range s.names {
				way := append(slices.Clone(way), slices.Repeat([]string{name}, max(s.count, 1))...)
				longer = append(longer, way[:min(len(way), rules.MaxStrikes)])
			}
		}
		if len(longer) > 0 {
			ways = longer[:min(len(longer), mostWays)]
		}
	}
	return ways
}
