package creature

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// build is the key of the Russian ТЕЛ, which is Constitution in the fifth edition and Size in Call of Cthulhu.
const build = "тел"

var scoreKeys = []string{"str", "dex", "con", "int", "wis", "cha", "siz", "app", "pow", "edu", build}

// fieldKeys maps the label of a number to its key.
var fieldKeys = labelled(map[string]string{
	"ac":    "armor class|armour class|ac|класс защиты|уровень защиты|класс доспеха|класс брони|кд|кз|кб|护甲等级|防御等级",
	"hp":    "hit points|hp|хиты|хитов|очки здоровья|пункты здоровья|здоровье|пз|оз|хп|生命值|生命|耐久值|耐久|体力",
	"str":   "str|strength|сил|сила|力量",
	"dex":   "dex|dexterity|лов|лвк|ловкость|敏捷",
	"con":   "con|constitution|вын|выносливость|体质",
	"int":   "int|intelligence|инт|интеллект|智力",
	"wis":   "wis|wisdom|муд|мдр|мудрость|感知",
	"cha":   "cha|charisma|хар|харизма|魅力",
	"siz":   "siz|size|раз|размер|体型|体形",
	"app":   "app|appearance|нар|внш|наружность|внешность|外貌",
	"pow":   "pow|power|мощ|мощь|воля|意志",
	"edu":   "edu|education|обр|образование|教育",
	build:   "тел|телосложение",
	"san":   "san|sanity|рас|рассудок|理智|理智值",
	"luck":  "luck|удача|幸运",
	"mp":    "mp|magic points|пм|пункты магии|魔法值|魔法",
	"build": "build|комплекция|体格",
})

// labelled turns keys with their labels, separated by "|", into a map from each label to its key.
func labelled(table map[string]string) map[string]string {
	keys := map[string]string{}
	for key, labels := range table {
		for label := range strings.SplitSeq(labels, "|") {
			keys[label] = key
		}
	}
	return keys
}

// A field is a number under its label, such as "AC 15".
type field struct {
	key        string
	value      int
	signed     bool
	start, end int
	// after is the start of what follows the number.
	after string
}

func (f field) isScore() bool { return slices.Contains(scoreKeys, f.key) }

var (
	// rolled is how a characteristic is rolled, which some books print before its average.
	rolled = regexp.MustCompile(`(?i)^\(?\d+[dкд]\d+(?: ?[+-] ?\d+)?\)? ?[x×х] ?\d+\)? (\d+)`)
	// cell is one value in the row under a table's head, with its modifier.
	cell = regexp.MustCompile(`^\s*(?:(\d+)(?: ?\([^()\n]{0,12}\))?|[—-]|[nN]/[aA])`)
)

// scan returns the fields of a text, in order. It looks for numbers and then at what precedes each.
func scan(text string) (fields []field) {
	for i := 0; i < len(text); i++ {
		if !isDigit(text[i]) {
			continue
		}
		end := i
		for end < len(text) && isDigit(text[end]) {
			end++
		}
		f := field{value: number(text[i:end]), end: end, signed: i > 0 && (text[i-1] == '+' || text[i-1] == '-')}
		before := text[:i]
		if f.signed {
			before, f.value = text[:i-1], number(text[i-1:end])
		}
		if f.key, f.start = labelBefore(before); f.key == "" || len(fields) > 0 && f.start < fields[len(fields)-1].end {
			i = end
			continue
		}
		if row := tableRow(text, f, i); row != nil && (len(fields) == 0 || row[0].start >= fields[len(fields)-1].end) {
			fields = append(fields, row...)
			i = row[len(row)-1].end
			continue
		}
		if m := rolled.FindStringSubmatch(head(text[i:], 30)); m != nil {
			f.value, f.end = number(m[1]), i+len(m[0])
		}
		f.after = head(text[f.end:], 30)
		fields = append(fields, f)
		i = f.end
	}
	return fields
}

// tableRow reads "STR DEX CON INT WIS CHA" over a row of numbers. Last is the last label, with the first number.
func tableRow(text string, last field, at int) []field {
	row := []field{last}
	for len(row) <= len(scoreKeys)+4 {
		key, start := labelBefore(text[:row[0].start])
		if key == "" {
			break
		}
		row = slices.Insert(row, 0, field{key: key, start: start})
	}
	if len(row) < fewestScores {
		return nil
	}
	var read []field
	for _, f := range row {
		m := cell.FindStringSubmatch(head(text[at:], 40))
		if m == nil {
			return nil
		}
		if at += len(m[0]); m[1] != "" {
			read = append(read, field{key: f.key, value: number(m[1]), start: row[0].start, end: at})
		}
	}
	return read
}

// labelBefore returns the key of the label that text ends with, and where that label starts.
func labelBefore(text string) (key string, start int) {
	const longestLabel, longestGap = 32, 8
	end := len(text)
	for end > 0 && len(text)-end < longestGap && strings.IndexByte(" :=\n("+headingMark, text[end-1]) >= 0 {
		end--
	}
	for at := end; at > 0 && end-at < longestLabel; {
		r, size := utf8.DecodeLastRuneInString(text[:at])
		if !unicode.IsLetter(r) && (r != ' ' || at == end) {
			break
		}
		at -= size
		if previous, _ := utf8.DecodeLastRuneInString(text[:at]); r != ' ' && (isHan(r) || isHan(previous) || !unicode.IsLetter(previous)) {
			if found := fieldKeys[strings.ToLower(text[at:end])]; found != "" {
				key, start = found, at
			}
		}
	}
	return key, start
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// number reads a whole number that may have a sign, and spaces or commas inside. One too large for any sheet is 0.
func number(text string) int {
	const largest = 1_000_000
	n, err := strconv.Atoi(strings.ReplaceAll(strings.ReplaceAll(text, " ", ""), ",", ""))
	if err != nil || n > largest || n < -largest {
		return 0
	}
	return n
}
