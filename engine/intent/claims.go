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
	gearEnd = regexp.MustCompile(`(?i) (?:and|to|at|on|in|into|from|against|as|so|then|with|for|through|over|toward|towards|и|на|в|из|чтобы)(?: |$)|[来去把向对打开攻砍刺射]`)
	// innate is what anyone has, or is not a thing at all.
	innate = regexp.MustCompile(`(?i)\b(?:hand|fist|arm|leg|f[oe]{2}t|finger|nail|shoulder|elbow|knee|back|head|eye|ear|nose|teeth|voice|body|weight|strength|might|wit|charm|skill|knowledge|training|experience|mind|breath|` +
		`word|thank|name|smile|way|time|best|own|friend|companion|coat|cloak|sleeve|boot|shoe|shirt|belt|hat|scarf|clothe|pocket|bag|pack|weapon|plan|idea)s?\b|рук|ног|кулак|голос|сил|знани|плеч|оружи|手|脚|拳|力|知识|武器`)
	destination = regexp.MustCompile(`(?i)(?:\b(?:to|into|towards?|inside|enter|visit|for) |(?:^| )(?:в|во|на|к|ко) |前往|进入|走进|走向|走到|来到|赶往|赶到|回到|返回|去)([\p{L}'’ -]+)`)
	backwards   = regexp.MustCompile(`(?i)\b(?:back|leave|exit|out|outside|return)\b|назад|обратно|наружу|выхо[жд]|ухо[жд]|(?:вы|у)й[дт]|покида|покин|возвраща|верн(?:у|и)|回去|返回|往回|离开|出去`)
)

// Gear returns the things that an action says the player owns and uses.
func Gear(action string) []string {
	var claimed []string
	for _, found := range ownGear.FindAllStringSubmatch(speech.ReplaceAllString(action, " "), -1) {
		if thing := nounPhrase(found[1]); thing != "" && !innate.MatchString(thing) && !slices.Contains(claimed, thing) {
			claimed = append(claimed, thing)
		}
	}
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
