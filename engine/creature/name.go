package creature

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A line longer than this is prose.
const longestName, mostWords = 60, 6

var (
	// size opens the line under a fifth-edition creature's name. What comes first tells "Medium or Small"
	// and "swarm of Tiny beasts" from a new start.
	size = regexp.MustCompile(`(?i)(?:^|(or|of|или|из|рой|стая)? )(tiny|small|medium|large|huge|gargantuan|` +
		`(?:крошечн|крохотн|маленьк|мал|небольш|средн|больш|крупн|огромн|громадн|гигантск|исполинск|колоссальн)(?:ый|ий|ой|ая|яя|ое|ее|ые|ие)) |` +
		`(或)?((?:超|极)?[微小中大巨]型)`)
	sentenceEnd = regexp.MustCompile(`[.!?]["”»)]? `)
	// multiple is the number of them, as in "Tiny Fey x6" and "Cultists (4)".
	multiple  = regexp.MustCompile(`(?: [x×х] ?\d+| ?\([\d?x×х ]+\))+$`)
	quoted    = regexp.MustCompile(`["“«「『(]([^"“”«»「」『』()]+)["”»」』)]`)
	bilingual = regexp.MustCompile(`^([^A-Za-z]*[\p{Han}\p{Cyrillic}]) ?\[?([A-Za-z][A-Za-z ',-]+)\]?$`)
)

// name finds what a block is called, between floor and the block: the words before it on its line,
// the line above, or the heading.
func (b *book) name(s *site, floor int) {
	const furthest = 600
	floor = min(max(floor, s.start-furthest), s.start)
	lines, end := strings.Split(b.text[floor:s.start], "\n"), s.start
	_, scored := s.fields["dex"]
	typed := s.ruleset != fifth || !scored
	for i, line := range slices.Backward(lines) {
		start := end - len(line)
		end = start - 1
		line, isHeading := strings.CutPrefix(strings.ToValidUTF8(line, ""), headingMark)
		if at := sizeIn(line); !typed && at >= 0 && (!isHeading || at == 0 && strings.Contains(line, ",")) {
			line, typed = line[:at], true
		}
		if !strings.ContainsFunc(line, unicode.IsLetter) || partOf(line) != noPart || isTableHead(line) {
			continue
		}
		name := line
		if !isHeading {
			name = lastName(line, i == len(lines)-1 || len(line) < len(lines[i]))
		}
		// After the comma stands an age or a calling in Call of Cthulhu, and before a note the rest of a sentence.
		if first, _, comma := strings.Cut(name, ","); s.ruleset == cthulhu {
			name = first
		} else if comma && !scored && !isHeading {
			break
		}
		if name = multiple.ReplaceAllString(strings.Trim(name, " —-:,("), ""); name == "" {
			break
		}
		// A line under a heading that is not known as the creature's type is still no name if it has an alignment.
		if !typed && !isHeading && strings.Contains(name, ",") {
			typed = true
			continue
		}
		s.name, s.titled, s.from = name, isHeading, start+max(0, strings.LastIndex(lines[i], name))
		return
	}
	s.from = s.start
	// Prose stands between the heading and the numbers. A note is too slight to claim a whole section.
	if path := b.passageAt(s.start).Heading; scored || s.ruleset == cthulhu {
		for _, heading := range slices.Backward(path) {
			if heading = cleanLine(heading); partOf(heading) == noPart {
				s.name, s.titled = head(heading, 4*longestName), true
				return
			}
		}
	}
}

// sizeIn returns where the creature's size and type start in a line, or -1.
func sizeIn(line string) int {
	at := -1
	for _, m := range size.FindAllStringSubmatchIndex(line, -1) {
		if m[2] < 0 && m[6] < 0 && (at < 0 || !strings.ContainsAny(line[at:m[0]], ",(") || strings.Contains(line[at:m[0]], ".")) {
			at = max(m[4], m[8])
		}
	}
	if at >= 0 && (utf8.RuneCountInString(line[at:]) > 2*longestName || strings.Contains(line[at:], ". ")) {
		return -1
	}
	return at
}

func isTableHead(line string) bool {
	return slices.Contains([]string{"mod", "char", "char.", "average", "averages"}, strings.ToLower(strings.Fields(line)[0]))
}

// lastName returns the name that a line ends with, or "" if it is prose. In a line that runs on into
// the block, as when a paragraph has lost its line breaks, capitals may mark where the name starts.
func lastName(line string, runsOn bool) string {
	line = multiple.ReplaceAllString(strings.TrimRight(line, " —-:,("), "")
	if runsOn {
		line = strings.TrimSuffix(line, ".")
	}
	for _, m := range slices.Backward(sentenceEnd.FindAllStringIndex(line, -1)) {
		// "Dr. Hall" and "J. Marsh" are one name.
		word := line[strings.LastIndex(line[:m[0]], " ")+1 : m[0]]
		if utf8.RuneCountInString(word) > 3 || !capitalised(word) {
			if !runsOn {
				return ""
			}
			line = line[m[1]:]
			break
		}
	}
	line = strings.TrimSpace(line[strings.LastIndex(line, ":")+1:])
	first, _, _ := strings.Cut(line, ",")
	words := strings.Fields(first)
	switch {
	case strings.HasSuffix(line, ".") || strings.HasSuffix(line, "!") || strings.HasSuffix(line, "?"):
		return ""
	case len(words) <= mostWords && utf8.RuneCountInString(first) <= longestName && len(strings.Fields(line)) <= 2*mostWords && len(line) <= 3*longestName:
		return line
	case !runsOn:
		return ""
	}
	words = strings.Fields(line)
	from := len(words)
	for from > 0 && len(words)-from < mostWords && capitalised(words[from-1]) {
		from--
	}
	return strings.Join(words[from:], " ")
}

func capitalised(word string) bool {
	r, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(r)
}

// splitName returns a name and the others inside it: `Thrall "Elias"`, "Succubus/Incubus", "地精 Goblin".
func splitName(name string) (_ string, aliases []string) {
	if m := bilingual.FindStringSubmatch(name); m != nil {
		return m[1], []string{strings.TrimSpace(m[2])}
	}
	if m := quoted.FindStringSubmatch(name); m != nil {
		aliases = []string{strings.Join(strings.Fields(strings.Replace(name, m[0], " ", 1)), " "), m[1]}
	} else if strings.Contains(name, "/") {
		aliases = strings.Split(strings.ReplaceAll(name, " / ", "/"), "/")
	}
	return name, slices.DeleteFunc(aliases, func(alias string) bool { return !strings.ContainsFunc(alias, unicode.IsLetter) })
}
