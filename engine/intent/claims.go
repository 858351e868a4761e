package intent

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// ownGear captures the thing in "I draw my silver sword and ...".
	ownGear = regexp.MustCompile(`(?i)(?:\b(?:use|using|with|draw|wield|fire|swing|throw|drink|pull out|take out|whip out|show|give|hand|light|aim|point|unsheathe?)s? my ` +
		`|(?:доста(?:ю|ть|нь)|использ(?:ую|овать|уй)|выхват(?:ываю|ить|и)|пью|выпить) сво[йюёеи] |(?:拿出|掏出|拔出|使用|用)我的)([\p{L}' -]+)`)
	// producedGear captures the thing in "I pull out a grenade". After the verbs of drawnGear, which
	// also make pictures and empty drawers, the thing is a claim only if it is a weapon.
	producedGear = regexp.MustCompile(`(?i)\b(?:(?:pulls?|whips?) out|wields?|brandish(?:es)?|unsheathe?s?) an? ([\p{L}' -]+)`)
	drawnGear    = regexp.MustCompile(`(?i)(?:\b(?:draws?|takes? out) an? |(?:доста(?:ю|ть)|выхват(?:ываю|ить)|вынима(?:ю|ть)|обнажа(?:ю|ть)) (?:из-за \S+ |из \S+ )?(?:сво[йюёеи] )?|(?:拿出|掏出|拔出|抽出)一[把支柄根颗])([\p{L}' -]+)`)
	weapon       = regexp.MustCompile(`(?i)^(?:[\p{L}'-]+ ){0,3}(?:\p{L}*(?:sword|gun|sab(?:er|re)|knife|axe|hammer|bow|blade)|pistol|revolver|rifle|musket|blaster|laser|cannon|bazooka|launcher|flamethrower|grenade|bomb|` +
		`dagger|rapier|katana|scimitar|cutlass|machete|spear|mace|club|whip|wand|пистолет|револьвер|винтовку|ружь[её]|дробовик|автомат|пулем[её]т|бластер|гранату|меч|нож|кинжал|саблю|шпагу|топор|лук|арбалет)$|[枪剑刀斧弓弩]$|匕首$|手[雷榴]弹?$`)
	// scenery is pulled out without being anyone's own, and so is whatever comes from somewhere in the scene.
	scenery = regexp.MustCompile(`(?i)\b(?:chair|stool|bench|seat|drawer|book|volume|file|brick|stone|nail|peg|plug|cork|weed|hair|tooth|splinter|thorn|arrow|win|victory)\b`)
	source  = regexp.MustCompile(`(?i)\b(?:from|out of) (?:under |behind )?(?:the|a|an|his|her|their|its) `)
	gearEnd = regexp.MustCompile(`(?i) (?:and|to|at|on|in|into|from|against|as|so|then|with|for|through|over|toward|towards|и|на|в|из|чтобы)(?: |$)|[来去把向对打开攻砍刺射]`)
	// innate is what anyone has, or is not a thing at all.
	innate = regexp.MustCompile(`(?i)\b(?:hand|fist|arm|leg|f[oe]{2}t|finger|nail|shoulder|elbow|knee|back|head|eye|ear|nose|teeth|voice|body|weight|strength|might|wit|charm|skill|knowledge|training|experience|mind|breath|` +
		`word|thank|name|smile|way|time|best|own|friend|companion|coat|cloak|sleeve|boot|shoe|shirt|belt|hat|scarf|clothe|pocket|bag|pack|weapon|plan|idea)s?\b|рук|ног|кулак|голос|сил|знани|плеч|оружи|手|脚|拳|力|知识|武器`)
	destination = regexp.MustCompile(`(?i)(?:\b(?:to|into|towards?|inside|enter|visit|for) |(?:^| )(?:в|во|на|к|ко) |前往|进入|走进|走向|走到|来到|赶往|赶到|回到|返回|去)([\p{L}'’ -]+)`)
	backwards   = regexp.MustCompile(`(?i)\b(?:back|leave|exit|out|outside|return)\b|назад|обратно|наружу|выхо[жд]|ухо[жд]|(?:вы|у)й[дт]|покида|покин|возвраща|верн(?:у|и)|回去|返回|往回|离开|出去`)
)

// Gear returns the things that an action says the player owns and uses, or produces from nowhere.
func Gear(action string) []string {
	action = speech.ReplaceAllString(action, " ")
	var claimed []string
	collect := func(pattern *regexp.Regexp, counts func(thing, rest string) bool) {
		for _, found := range pattern.FindAllStringSubmatch(action, -1) {
			if thing := nounPhrase(found[1]); thing != "" && counts(thing, found[1]) && !slices.Contains(claimed, thing) {
				claimed = append(claimed, thing)
			}
		}
	}
	// The head of "a picture of a sword" is the picture.
	armed := func(thing string) bool {
		head, _, _ := strings.Cut(thing, " of ")
		return weapon.MatchString(head)
	}
	collect(ownGear, func(thing, _ string) bool { return !innate.MatchString(thing) })
	collect(producedGear, func(thing, rest string) bool {
		return !source.MatchString(rest) && (armed(thing) || !innate.MatchString(thing) && !scenery.MatchString(thing))
	})
	collect(drawnGear, func(thing, rest string) bool { return !source.MatchString(rest) && armed(thing) })
	return claimed
}

// Destination returns the place that a step goes to, in the player's words, or "".
func Destination(step Step) string {
	if found := destination.FindStringSubmatch(step.Text); found != nil {
		return nounPhrase(found[1])
	}
	return ""
}

// Leaves reports whether a step goes back or out, wherever that is.
func Leaves(step Step) bool { return backwards.MatchString(step.Text) }

func nounPhrase(text string) string {
	const longest = 40
	runes := []rune(strings.TrimSpace(gearEnd.Split(text, 2)[0]))
	return string(runes[:min(len(runes), longest)])
}

var (
	everything = regexp.MustCompile(`(?i)\b(?:all|everything|loot)\b|(?:^| )вс[её](?:[ ,]|$)|全部|所有|全都|都拿`)
	addressee  = regexp.MustCompile(`\b(?:[Tt]alk|[Ss]peak|[Aa]sk|[Tt]ell|[Gg]reet|[Aa]ttack|[Cc]onfront|[Cc]all|[Qq]uestion|[Pp]ersuade|[Vv]isit)(?: to| with| for)? ((?:\p{Lu}\p{L}+ ?){1,3})`)
)

// TakesAll reports whether a step takes whatever there is.
func TakesAll(step Step) bool { return everything.MatchString(step.Text) }

// Addressee returns the proper name that an English step is aimed at, or "".
func Addressee(step Step) string {
	if found := addressee.FindStringSubmatch(step.Text); found != nil {
		return strings.TrimSpace(found[1])
	}
	return ""
}

var conclusion = regexp.MustCompile(`(?i)\b(?:destroy|banish|defeat|put an end|end (?:it|this|the)|finish|for good|forever|go home|close the case|give up|arrest|burn down|leave (?:town|the village))|` +
	`уничтож|изгоня|навсегда|покончить|домой|摧毁|消灭|驱逐|永远|结束|回家`)

// Concludes reports whether an action is of the kind that can end a story.
func Concludes(action string) bool { return conclusion.MatchString(action) }
