package module

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"talekeep/engine/creature"
	"talekeep/engine/prompt"
	"talekeep/retrieval/terms"
)

// indexOf returns where a run of terms stands among others, or -1.
func indexOf(words, run []string) int {
	for at := 0; len(run) > 0 && at+len(run) <= len(words); at++ {
		if words[at] == run[0] && slices.Equal(words[at:at+len(run)], run) {
			return at
		}
	}
	return -1
}

func isHan(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

// isProper reports a name that begins with a capital.
func isProper(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(first)
}

// bare returns a name without the marks, articles and numbers around it.
func bare(name string) string {
	name, _, _ = strings.Cut(strings.ReplaceAll(name, "（", "("), "(")
	words := strings.Fields(strings.TrimFunc(name, func(r rune) bool { return r != '+' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
	for len(words) > 0 && (len(terms.Content(words[0])) == 0 || len(words) > 1 && words[0][0] != '+' && len(terms.Of(words[0])) == 1 && len(numbersIn(words[0])) > 0) {
		words = words[1:]
	}
	for len(words) > 0 && len(terms.Content(words[len(words)-1])) == 0 {
		words = words[:len(words)-1]
	}
	return strings.TrimSuffix(strings.TrimSuffix(strings.Join(words, " "), "’s"), "'s")
}

// nameTerms is what must stand in a text for it to have a name, in any case and any inflection.
func nameTerms(name string) []string {
	if article, rest, _ := strings.Cut(name, " "); rest != "" && len(terms.Content(article)) == 0 {
		name = rest
	}
	return terms.Of(name)
}

func nameKey(name string) string { return strings.Join(nameTerms(name), " ") }

// within reports a name all of whose words another has: Sheriff Willowmane, of Sheriff Ruth Willowmane.
func within(short, long string) bool {
	words, all := terms.Content(short), terms.Content(long)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(all, word) })
}

// isShort reports what can be a name, and not a sentence.
func isShort(name string, words int) bool {
	if isHan(name) {
		return utf8.RuneCountInString(name) <= 2*words+2
	}
	return name != "" && len(strings.Fields(name)) <= words && utf8.RuneCountInString(name) <= 16*words
}

// firstWords returns the start of a text.
func firstWords(text string, words int) string {
	if runes := []rune(text); isHan(text) {
		return string(runes[:min(len(runes), 2*words)])
	}
	all := strings.Fields(text)
	return prompt.Clip(strings.Join(all[:min(len(all), words)], " "), 6*words)
}

// shortened returns the first two words of a name, or one if the second only leads on: "Den" of "Den of the thieves".
func shortened(name string) string {
	if name = firstWords(name, 2); name != "" && len(terms.Content(lastWord(name))) == 0 {
		return firstWords(name, 1)
	}
	return name
}

// grounded reports a text most of whose words are in its source.
func grounded(text, source string) bool {
	words, known := terms.Content(text), terms.Content(source)
	fresh := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(known, word) })
	return len(words) > 0 && 5*len(fresh) <= 2*len(words)
}

// keyAndLabel is the start of "3 - Kitchen", "B2. Cellar" and "Scene 2: The Mill".
var keyAndLabel = regexp.MustCompile(`^(?:[^:：]*[:：]|\p{L}?\d+[a-z]?(?:\.\d+)*(?:[.)、]|\s*[-–—]\s|\s))\s*`)

// plainHeading returns a heading without its number, its label and what it has in brackets.
func plainHeading(heading string) string {
	heading, _, _ = strings.Cut(strings.ReplaceAll(heading, "（", "("), "(")
	heading = strings.TrimRight(heading, ":：. ")
	for range 2 {
		if rest := keyAndLabel.ReplaceAllString(heading, ""); rest != "" {
			heading = rest
		}
	}
	return strings.Trim(heading, `"“”«»「」 `)
}

var (
	capitalised = regexp.MustCompile(`\p{Lu}[\p{Ll}'’]+(?:(?:[ -]| (?:the|of|of the) )\p{Lu}[\p{Ll}'’]+)*`)
	quotation   = regexp.MustCompile(`["“«][^"”»]{1,60}["”»]`)
	quotedName  = regexp.MustCompile(`[「《]([^」》]{1,12})[」》]`)
	listMark    = regexp.MustCompile(`[,;，；、()（）]| and | и |和`)
)

// lowerWords returns the words that a book prints in lower case.
func lowerWords(passages []*passage) map[string]bool {
	lower := map[string]bool{}
	for _, p := range passages {
		for _, l := range p.lines {
			for word := range strings.FieldsFuncSeq(l.text, func(r rune) bool { return !unicode.IsLetter(r) }) {
				if !isProper(word) {
					lower[word] = true
				}
			}
		}
	}
	return lower
}

// printedNames returns what the book's print sets off in a passage: bold, italics, capitals and Chinese quotation marks.
// A capital that only starts a sentence sets nothing off: if that word is a name, the model lists it.
func (r *Reading) printedNames(p *passage) []string {
	// A label that leads a paragraph in, such as "Treasure:", names nothing that is here.
	isLabel := func(name string) bool {
		return p.kind == scene && slices.ContainsFunc(p.lines, func(l *line) bool { return strings.HasPrefix(l.text, strings.TrimRight(name, ":")+":") })
	}
	names := slices.DeleteFunc(slices.Clone(p.section.Stressed), func(name string) bool { return isLabel(name) && !p.isListed(name) })
	for _, l := range p.lines {
		for _, at := range capitalised.FindAllStringIndex(l.text, -1) {
			name, before := l.text[at[0]:at[1]], strings.TrimRight(l.text[:at[0]], ` "“«`)
			last, _ := utf8.DecodeLastRuneInString(before)
			if r.lower[strings.ToLower(name)] || r.citesSection(l, name) {
				continue
			}
			if first, rest, _ := strings.Cut(name, " "); before == "" || strings.ContainsRune(".!?:|-–—", last) {
				if r.lower[strings.ToLower(first)] || rest == "" && r.sorts[nameKey(first)].chances == nil {
					name = rest
				}
			}
			if !isLabel(l.text[at[0]:at[1]]) {
				names = append(names, name)
			}
		}
		for _, found := range quotedName.FindAllStringSubmatch(l.text, -1) {
			names = append(names, found[1])
		}
	}
	return names
}

// citesSection reports a word of a heading that a line refers the reader to: the "Secrets and Clues" section.
func (r *Reading) citesSection(l *line, word string) bool {
	return slices.ContainsFunc(quotation.FindAllString(l.text, -1), func(quote string) bool {
		return r.headings[nameKey(bare(quote))] && strings.Contains(quote, word)
	})
}

// findFactions notes the capitals in "four Night Blade bandits", which say whose they are and name nobody.
func (r *Reading) findFactions(l *line) {
	for _, at := range capitalised.FindAllStringIndex(l.text, -1) {
		name, next := bare(l.text[at[0]:at[1]]), firstWords(l.text[at[1]:], 1)
		if len(numbersIn(lastWords(l.text[:at[0]], 1)+" "+firstWords(l.text[at[0]:], 1))) == 0 || isProper(next) || name == "" {
			continue
		}
		if _, known := r.Bestiary.Find(next); known {
			r.sorts[nameKey(name)] = naming{map[sort]float64{faction: 1}, map[*passage]sort{}}
		}
	}
}

// isProperName reports an English name of one word that the passage prints with a capital and without "the".
func (p *passage) isProperName(name string) bool {
	text := textOf(p.lines)
	return isProper(name) && name[0] < utf8.RuneSelf && !strings.Contains(name, " ") && strings.Contains(text, " "+name) && !strings.Contains(text, "he "+name)
}

// isListed reports a name that a list item starts with.
func (p *passage) isListed(name string) bool {
	return slices.ContainsFunc(p.lines, func(l *line) bool { return l.listed && strings.HasPrefix(l.text, name) })
}

// creatureNames returns the words of a scene that some stat block has for its name.
func (r *Reading) creatureNames(p *passage) (names []string) {
	for _, l := range p.lines {
		for _, phrase := range creature.Phrases(l.text) {
			if _, known := r.Bestiary.Find(phrase); known && p.kind == scene && !l.boxed {
				names = append(names, phrase)
			}
		}
	}
	return names
}

func lastWord(name string) string { return name[strings.LastIndex(name, " ")+1:] }

func occurrences(p *passage, name string) (n int) {
	run := nameTerms(name)
	for _, l := range p.lines {
		for rest := l.terms; indexOf(rest, run) >= 0; rest = rest[indexOf(rest, run)+1:] {
			n++
		}
	}
	return n
}

// numbersBefore returns the numbers in the few words before a name, as in "four Night Blade bandits".
func numbersBefore(m *mention) (numbers []int) {
	reach := 3
	if isProper(m.name) {
		reach = 1
	}
	for _, l := range m.in.naming(m.name) {
		if at := strings.Index(l.text, m.name); at > 0 && l.role != told && !l.asksRoll() {
			numbers = append(numbers, numbersIn(lastWords(l.text[:at], reach))...)
		}
	}
	return numbers
}

func lastWords(text string, words int) string {
	if runes := []rune(text); isHan(text) {
		return string(runes[max(0, len(runes)-words):])
	}
	all := strings.Fields(text)
	return strings.Join(all[max(0, len(all)-words):], " ")
}

// around returns a name with the few words on either side of it.
func around(text, name string) string {
	const reach = 4
	before, after, found := strings.Cut(text, name)
	if !found {
		return firstWords(text, 2*reach)
	}
	return strings.TrimSpace(lastWords(before, reach) + " " + name + " " + firstWords(after, reach))
}
