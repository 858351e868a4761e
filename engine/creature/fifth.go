package creature

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"talekeep/engine/rules"
	"talekeep/engine/rules/d20"
)

var (
	// modifierAndSave follow a score in the 5.2.1 layout.
	modifierAndSave = regexp.MustCompile(`^\s+[+-]\d+\s+([+-]\d+)`)
	bonusOf         = regexp.MustCompile(`(\pL[\pL ]*?) ?([+-] ?\d+)`)
	firstNumber     = regexp.MustCompile(`[+-]?\d+`)
	experience      = regexp.MustCompile(`^[\d/ ]+\((?:\pL+ ?)?(\d{1,3}(?:[, ]?\d{3})*)`)
	nonmagical      = regexp.MustCompile(`(?i)non-?magical|немагическ|非魔法`)
	// qualified marks a defence that holds only in some case which the rules cannot see.
	qualified = regexp.MustCompile(`(?i) from | от |来自`)
)

// readFifth reads a block of either fifth-edition layout. One whose numbers are formulas, as a spell's summons has, is refused.
// Previous is the block before it, if any.
func (c *Creature) readFifth(s site, text string, previous *Creature) bool {
	if strings.HasPrefix(s.fields["ac"].after, " + ") || s.fields["hp"].value <= 0 {
		return false
	}
	c.Stats["ac"], c.Stats["hp_max"] = s.fields["ac"].value, s.fields["hp"].value
	for _, ability := range d20.Characteristics() {
		f, ok := s.fields[ability.Stat]
		switch {
		case !ok:
			f.value = 10
		case f.signed:
			f.value = max(10+2*f.value, 1)
		}
		c.Stats[ability.Stat] = f.value
		if m := modifierAndSave.FindStringSubmatch(f.after); m != nil && number(m[1]) != d20.Modifier(f.value) {
			c.Stats["save_"+ability.Stat] = number(m[1])
		}
	}
	rated := c.readLines(head(text, longestBlock/2))
	c.Block = readActions(text[rated:])
	// Attacks above the challenge rating are out of place. A whole turn of them has strayed from a block before that has none.
	if above := readActions(text[:rated]); len(c.Attacks) == 0 {
		c.Block = above
	} else if len(above.Multiattack) > 0 && previous != nil && previous.Ruleset == fifth && len(previous.Attacks) == 0 {
		previous.Block = above
	} else {
		for _, stray := range above.Attacks {
			c.Attacks = addStrike(c.Attacks, stray)
		}
	}
	return true
}

// readLines reads the labelled lines, down to the challenge rating, and returns where that stands, or 0.
func (c *Creature) readLines(text string) int {
	key, from := "", 0
	for at := 0; key != "challenge"; {
		m := lineLabel.FindStringIndex(text[at:])
		if m == nil {
			break
		}
		start, end := at+m[0], at+m[1]
		at = end
		before, _ := utf8.DecodeLastRuneInString(text[:start])
		first, _ := utf8.DecodeRuneInString(text[start:])
		next, _ := utf8.DecodeRuneInString(text[end:])
		if unicode.IsLetter(before) || unicode.IsLower(first) || first < utf8.RuneSelf && unicode.IsLetter(next) {
			continue
		}
		c.readLine(key, text[from:start])
		key, from = lineKeys[strings.ToLower(text[start:end])], end
	}
	c.readLine(key, text[from:])
	if key != "challenge" {
		return 0
	}
	return from
}

func (c *Creature) readLine(key, value string) {
	value, _, _ = strings.Cut(strings.TrimLeft(value, " :\n"), "\n\n")
	switch key {
	case "speed":
		// On a map the fastest way that it moves counts, be that flying or swimming.
		line, _, _ := strings.Cut(value, "\n")
		for _, m := range distance.FindAllStringSubmatch(line, -1) {
			c.Stats[key] = max(c.Stats[key], number(m[1]))
		}
	case "initiative":
		if n := firstNumber.FindString(value); n != "" && number(n) != d20.Modifier(c.Stats["dex"]) {
			c.Stats[key] = number(n)
		}
	case "saves":
		for _, m := range bonusOf.FindAllStringSubmatch(value, -1) {
			if ability := abilityOf(m[1]); ability != "" {
				c.Stats["save_"+ability] = number(m[2])
			}
		}
	case "skills":
		for _, m := range bonusOf.FindAllStringSubmatch(value, -1) {
			if skill, ok := d20.Find(m[1]); ok {
				c.Skills[skill] = number(m[2])
			}
		}
	case "resists":
		c.Resistances = append(c.Resistances, defences(value, false)...)
	case "immune":
		c.Immunities = append(c.Immunities, defences(value, true)...)
	case "vulnerable":
		c.Vulnerabilities = append(c.Vulnerabilities, defences(value, false)...)
	case "challenge":
		if m := experience.FindStringSubmatch(value); m != nil {
			c.XP = number(m[1])
		}
	}
}

// Kinds returns the English for the types of damage and the conditions that a list names in any of
// the three languages: "Cold; Slashing from nonmagical attacks" gives "cold" and "nonmagical slashing".
func Kinds(list string) []string { return defences(list, true) }

func defences(line string, conditions bool) (kinds []string) {
	for group := range strings.SplitSeq(line, ";") {
		mundane := nonmagical.MatchString(group)
		for _, kind := range kindsIn(group, conditions) {
			physical := slices.Contains([]string{"bludgeoning", "piercing", "slashing"}, kind)
			if physical && mundane {
				kinds = append(kinds, d20.Nonmagical+kind)
			} else if !physical || !qualified.MatchString(group) {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// abilityOf returns the key of an ability whose name may be cut short or inflected, or "".
func abilityOf(name string) string {
	letters := []rune(strings.ToLower(strings.TrimSpace(name)))
	key := fieldKeys[string(letters[:min(len(letters), 3)])]
	if key == build {
		return "con"
	}
	if !slices.ContainsFunc(d20.Characteristics(), func(a rules.Skill) bool { return a.Stat == key }) {
		return ""
	}
	return key
}

// noteAttack is an attack as a game master jots it down: "Whip +4 2d8", "scimitar +4 (1d6+2 slashing)".
var noteAttack = regexp.MustCompile(`(\pL[\pL -]*?)?[ :]*(?:([+-]\d+)(?: to hit)?[ ,]+\(?|[ (])(` + diceText + `)`)

// noteAttacks reads the attacks that follow the numbers of a note, as far as the end of the sentence.
func noteAttacks(text string) (attacks []rules.Strike) {
	const longestNote, longestGap = 300, 80
	text, _, _ = strings.Cut(head(text, longestNote), "\n\n")
	if end := sentenceEnd.FindStringIndex(text); end != nil {
		text = text[:end[0]]
	}
	end := 0
	for _, m := range noteAttack.FindAllStringSubmatchIndex(text, -1) {
		words := strings.Fields(text[max(m[2], 0):max(m[3], 0)])
		// The name starts at the last capital, as the line break before it is lost.
		for i, word := range slices.Backward(words) {
			if capitalised(word) {
				words = words[i:]
				break
			}
		}
		s := rules.Strike{Name: strings.Join(words, " "), Harm: rules.Harm{Damage: canonical(text[m[6]:m[7]])}}
		if m[6]-end > longestGap {
			break
		}
		if len(words) == 0 && m[4] < 0 || s.Damage == "" {
			continue
		}
		if len(words) > 3 {
			s.Name = words[0]
		} else if utf8.RuneCountInString(s.Name) < 2 && !strings.ContainsFunc(s.Name, isHan) {
			s.Name = "Attack"
		}
		// With no bonus given it has a commoner's.
		if s.ToHit, end = 2, m[1]; m[4] >= 0 {
			s.ToHit = number(text[m[4]:m[5]])
		}
		word, _, _ := strings.Cut(strings.TrimLeft(text[end:], " )"), " ")
		if kinds := kindsIn(word, false); len(kinds) > 0 && !capitalised(word) {
			s.DamageType = kinds[0]
		}
		attacks = addStrike(attacks, s)
	}
	return attacks
}

// readNote reads a block that has only armour class, hit points and attacks.
func (c *Creature) readNote(s site, text string) bool {
	c.Stats["ac"], c.Stats["hp_max"] = s.fields["ac"].value, s.fields["hp"].value
	if c.Block = readActions(text); len(c.Attacks) == 0 {
		c.Attacks = noteAttacks(text[min(s.end-s.start, len(text)):])
	}
	return c.Stats["hp_max"] > 0 && len(c.Attacks) > 0
}

// mostAttacks is more than any published block lists.
const mostAttacks = 20

// addStrike leaves out a second attack of one name, which is a variant's.
func addStrike(attacks []rules.Strike, s rules.Strike) []rules.Strike {
	if s.Name == "" || len(attacks) == mostAttacks || slices.ContainsFunc(attacks, func(known rules.Strike) bool { return known.Name == s.Name }) {
		return attacks
	}
	return append(attacks, s)
}
