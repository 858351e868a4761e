package creature

import (
	"regexp"
	"slices"
	"strings"

	"talekeep/engine/rules"
	"talekeep/engine/rules/coc7"
)

const (
	bonusLabel = `(?:damage bonus|db|бку|бонус к урону|бонус урона|伤害加值|伤害加成|伤害奖励)`
	// blowText is damage with all or half of the damage bonus, or that bonus alone.
	blowText = `(?:(` + diceText + `)(?: ?\+ ?(half|половина|半)? ?(` + bonusLabel + `))?|(` + bonusLabel + `))`
	lossText = `(?:` + diceText + `|\d+)`
)

var (
	statedBonus = regexp.MustCompile(`(?i)(?:[^+ ]|[^+] )` + bonusLabel + `(?: ?\(\pL+\))?(?:: ?| )?([+-]?` + lossText + `|none|нет|无)(?:[^%\d]|$)`)
	halfBonus   = regexp.MustCompile(`(?i)1/2 ?(` + bonusLabel + `)`)
	calibre     = regexp.MustCompile(`\.\d\d`)
	perRound    = regexp.MustCompile(`(?i)(?:attacks(?: per |/)round|#att|атак[и]? (?:за|в) раунд|每(?:回合|轮)攻击(?:次数)?|攻击次数):? ?(\d+)`)
	armour      = regexp.MustCompile(`(?i)(?:armou?r|броня|护甲|装甲)(?::[^.\n\d%]{0,60}?| ?)(\d+)(?:[^\ddDкКдД%]|$)`)
	sanityLoss  = regexp.MustCompile(`(?i)(?:(?:sanity|san) (?:point )?(?:loss|cost)|потер[яи] рассудка|(?:理智|san)值?(?:损失|丧失))[^.\n\d]{0,40}(` + lossText + ` ?/ ?` + lossText + `)`)
	// chance is a skill, with its half and fifth and, if it is an attack, its damage.
	chance = regexp.MustCompile(`(?i)(\d{1,3}) ?%(?: ?\(\d+ ?/ ?\d+\))?(?:[ ,:(]*(?:(?:damage|dmg|урон|伤害)[ :]*)?` + blowText + `)?`)
	// attackList opens the attacks of a one-line block, which may give no chance.
	attackList = regexp.MustCompile(`(?i)(?:attacks?|атак[аи]|攻击(?:方式)?) ?:([^\n]*)`)
	listedBlow = regexp.MustCompile(`(?i)^ ?(\pL[\pL ]*?)[ (]*(?:(?:damage|урон|伤害)[ :]*)?` + blowText)
	// nameStart is what an attack's or a skill's name follows.
	nameStart  = regexp.MustCompile(`(?s)^.*(?:[\n,;:]|\. |\d\)? )`)
	labelledAt = regexp.MustCompile(`^[^.\n]{1,60}[:%]`)
)

// readCthulhu reads a block of the seventh edition, in full or on one line.
func (c *Creature) readCthulhu(s site, text string) bool {
	for key, f := range s.fields {
		switch key {
		case "hp", "mp":
			c.Stats[key+"_max"] = max(f.value, 0)
		case "ac", build:
		default:
			c.Stats[key] = f.value
		}
	}
	if c.Stats["hp_max"] == 0 {
		c.Stats["hp_max"] = max((c.Stats["con"]+c.Stats["siz"])/10, 1)
	}
	if !s.titled {
		text = ownParagraphs(text, s.end-s.start)
	}
	// As digits, a half would be read as part of the dice.
	text = halfBonus.ReplaceAllString(text, "half $1")
	if m := armour.FindStringSubmatch(text); m != nil && number(m[1]) > 0 {
		c.Stats["armor"] = number(m[1])
	}
	if m := sanityLoss.FindStringSubmatch(text); m != nil {
		if kept, lost, err := coc7.ParseLoss(m[1]); err == nil {
			c.SanityLoss = kept.String() + "/" + lost.String()
		}
	}
	c.readChances(text)
	if m := attackList.FindStringSubmatch(text); m != nil {
		list, _, _ := strings.Cut(m[1], ". ")
		for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ';' }) {
			if m := listedBlow.FindStringSubmatch(item); m != nil && !strings.Contains(list, "%") {
				c.addBlow(m[1], 0, m[2:])
			}
		}
	}
	c.useStatedBonus(text)
	if m := perRound.FindStringSubmatch(text); m != nil {
		c.Multiattack = c.Repeat(number(m[1]))
	}
	return true
}

// ownParagraphs cuts a block that stands among other text at the first paragraph after its numbers that has no label.
func ownParagraphs(text string, numbers int) string {
	for at := min(numbers, len(text)); ; {
		next := strings.Index(text[at:], "\n\n")
		if next < 0 {
			return text
		}
		at += next + 2
		rest := strings.TrimLeft(head(text[at:], 300), "\n")
		line, _, _ := strings.Cut(rest, "\n")
		if partOf(line) == noPart && !labelledAt.MatchString(rest) {
			return text[:at]
		}
	}
}

// readChances reads everything that has a percentage: an attack if damage follows, and else a skill.
func (c *Creature) readChances(text string) {
	from := 0
	for _, at := range chance.FindAllStringSubmatchIndex(text, -1) {
		m := make([]string, len(at)/2)
		for i := range m {
			m[i] = text[max(at[2*i], 0):max(at[2*i+1], 0)]
		}
		before := strings.TrimRight(tail(text[from:at[0]], 3*longestName), " :(")
		from = at[1]
		// A calibre, as in ".38 revolver", is part of the name.
		if cut := nameStart.FindString(calibre.ReplaceAllString(before, ".xx")); cut != "" {
			before = before[len(cut):]
		}
		words := strings.Fields(strings.TrimLeft(before, " )"+headingMark))
		words = words[max(0, len(words)-mostWords):]
		if len(words) > 1 && partOf(words[0]) != noPart {
			words = words[1:]
		}
		if m[2]+m[5] != "" {
			c.addBlow(strings.Join(words, " "), number(m[1]), m[2:])
			continue
		}
		for i := range words {
			if skill, ok := coc7.Find(strings.Join(words[i:], " ")); ok {
				if !slices.ContainsFunc(coc7.Characteristics(), func(s rules.Skill) bool { return s.Name == skill }) {
					c.Skills[skill] = number(m[1])
				}
				break
			}
		}
	}
}

// addBlow adds an attack whose damage is the groups of blowText.
func (c *Creature) addBlow(name string, skill int, blow []string) {
	s := rules.Strike{Name: name, Skill: skill, Harm: rules.Harm{Damage: canonical(blow[0])}}
	switch {
	case blow[3] != "":
		s.Damage = "db"
	case s.Damage == "":
		return
	case blow[1] != "":
		s.Damage += "+1/2db"
	case blow[2] != "":
		s.Damage += "+db"
	}
	weapon, _ := coc7.FindWeapon(name)
	english, _ := coc7.Find(name)
	s.Impales = weapon.Impale
	if weapon.Ranged || strings.HasPrefix(english, "Firearms") {
		const acrossAMap = 60
		s.Range = acrossAMap
	}
	c.Attacks = addStrike(c.Attacks, s)
}

// useStatedBonus writes the book's damage bonus into the attacks if STR and SIZ would give another.
func (c *Creature) useStatedBonus(text string) {
	m := statedBonus.FindStringSubmatch(text)
	if m == nil {
		return
	}
	stated, _, _ := rules.Harm{Damage: canonical(strings.TrimPrefix(m[1], "+"))}.Dice()
	if derived, _ := coc7.DamageBonus(&rules.Sheet{Stats: c.Stats}); derived.String() == stated.String() {
		return
	}
	for i, s := range c.Attacks {
		if damage, halves, _ := s.Dice(); halves == 2 {
			if sum := canonical(damage.Add(stated).String()); sum != "" {
				c.Attacks[i].Damage = sum
			}
		}
	}
}
