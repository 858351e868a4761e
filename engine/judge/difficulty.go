package judge

import (
	"regexp"
	"slices"

	"talekeep/engine/rules"
)

// A small model tells risky from routine, but not hard from regular. So difficulty
// is counted from what the action itself says stands in the way.
var (
	hindrance = regexp.MustCompile(`(?i)\b(?:in (?:the |total |pitch )?dark(?:ness)?|pitch[ -]black|storm|gale|blizzard|fog|slippery|icy|wet|sheer|crumbling|collapsing|raging|burning|under fire|` +
		`reinforced|massive|heavily guarded|hostile|furious|full armou?r|one-handed|with one hand|bare(?:-| )?hand(?:s|ed)|broad daylight|full speed|long range|in seconds)\b|` +
		`в темноте|шторм|в бурю|туман|скользк|отвесн|одной рукой|голыми руками|黑暗中|暴风|浓雾|湿滑|陡峭|单手|徒手`)
	handicap = regexp.MustCompile(`(?i)\b(?:blindfolded|eyes (?:closed|shut)|hands (?:tied|bound)|(?:nearly|almost) impossible)\b|вслепую|с закрытыми глазами|со связанными руками|蒙着?眼|闭着眼`)
)

// difficulty returns how hard an action is, in the words of the ruleset that offers checks.
func difficulty(action string, checks []rules.Skill, daring bool) string {
	// Only a percentile ruleset gives its skills a base chance.
	ladder := [...]string{"10", "15", "15", "15", "20"}
	if slices.ContainsFunc(checks, func(s rules.Skill) bool { return s.Base > 0 }) {
		ladder = [...]string{"regular", "regular", "hard", "hard", "extreme"}
	}
	step := len(hindrance.FindAllString(action, -1)) + 2*len(handicap.FindAllString(action, -1))
	if daring {
		step++
	}
	return ladder[min(step, len(ladder)-1)]
}
