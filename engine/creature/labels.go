package creature

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"talekeep/engine/dice"
)

// The parts of a stat block. Only what stands under Actions, or under no heading, is an attack of its turn.
const (
	noPart    = ""
	actions   = "actions"
	traits    = "traits"
	otherPart = "other"
)

var parts = labelled(map[string]string{
	actions: "actions|действия|动作|attacks|атаки|攻击|combat|бой|战斗",
	traits: "traits|особенности|черты|умения|特质|特性|skills|навыки|技能|spells|заклинания|法术|special powers|особые способности|特殊能力|" +
		"statistics|stats|stat block|characteristics|характеристики|параметры|属性|数据",
	otherPart: "bonus actions|reactions|legendary actions|lair actions|mythic actions|бонусные действия|реакции|реакция|" +
		"легендарные действия|действия логова|附赠动作|反应|传奇动作|巢穴动作",
})

func partOf(heading string) string {
	return parts[strings.ToLower(strings.Trim(heading, " :."+headingMark))]
}

// lineKeys maps the labels of a fifth-edition block's lines to what they hold. Those under "other" only end the line before.
var lineKeys = labelled(map[string]string{
	"speed":      "speed|скорость|速度",
	"initiative": "initiative|инициатива|先攻",
	"saves":      "saving throws|saves|спасброски|豁免",
	"skills":     "skills|навыки|навыкы|技能",
	"resists": "damage resistances|damage resistance|resistances|сопротивление урону|сопротивление к урону|сопротивление повреждениям|" +
		"устойчивость к повреждениям|устойчивость к урону|сопротивления|устойчивости|伤害抗性|抗性",
	"immune": "damage immunities|condition immunities|immunities|иммунитет к урону|иммунитет к состояниям|иммунитет к состоянию|иммунитеты|" +
		"невосприимчивость к урону|невосприимчивость к состояниям|невосприимчивости|伤害免疫|状态免疫|免疫",
	"vulnerable": "damage vulnerabilities|vulnerabilities|уязвимость к урону|уязвимости|伤害易伤|易伤",
	"challenge":  "challenge rating|challenge|cr|опасность|вызов|показатель опасности|уровень опасности|挑战等级",
	"other":      "senses|languages|gear|hp|hit points|чувства|языки|снаряжение|хиты|感官|语言|装备|生命值",
})

var lineLabel = regexp.MustCompile(`(?i)` + anyOf(lineKeys))

// anyOf returns a pattern for the labels, the longest first.
func anyOf(keys map[string]string) string {
	labels := slices.SortedFunc(maps.Keys(keys), func(a, b string) int {
		if len(a) != len(b) {
			return len(b) - len(a)
		}
		return strings.Compare(a, b)
	})
	return "(?:" + strings.Join(labels, "|") + ")"
}

// opensWithLabel tells a bold line of a block, which a PDF may give as a heading, from the heading of something else.
func opensWithLabel(heading string) bool {
	at := lineLabel.FindStringIndex(head(heading, 80))
	return at != nil && at[0] == 0 && (at[1] == len(heading) || strings.ContainsAny(heading, "0123456789,"))
}

// stems gives the start of each word for a type of damage or a condition, or the whole of a Chinese one.
// Conditions come first, so that "poisoned" is not taken for poison.
var stems = []struct{ kind, words string }{
	{"poisoned", "poisoned отравлен 中毒"}, {"blinded", "blinded ослеп 目盲"}, {"charmed", "charmed очаров 魅惑"},
	{"deafened", "deafened оглох глухот 耳聋"}, {"exhaustion", "exhaustion истощ утомл 力竭"}, {"frightened", "frightened испуг 恐慌"},
	{"grappled", "grappled схвач захвач 擒抱 受擒"}, {"incapacitated", "incapacitated недееспос 失能"}, {"paralyzed", "paraly парали 麻痹"},
	{"petrified", "petrified окамен 石化"}, {"prone", "prone распласт сбит 倒地"}, {"restrained", "restrained обездвиж опутан 束缚"},
	{"stunned", "stunned ошеломл оглуш 震慑"}, {"unconscious", "unconscious бессозн 昏迷"},
	{"acid", "acid кислот едк 强酸 酸蚀"}, {"bludgeoning", "bludgeoning дробящ 钝击"}, {"cold", "cold холод 冷冻 寒冷 寒冰"},
	{"fire", "fire огн огон 火焰"}, {"force", "force силов 力场"}, {"lightning", "lightning молни электр 闪电"},
	{"necrotic", "necrotic некрот 黯蚀 暗蚀"}, {"piercing", "piercing колющ проникающ 穿刺"}, {"poison", "poison яд 毒素"},
	{"psychic", "psychic психи 心灵"}, {"radiant", "radiant лучист излучен 光耀"}, {"slashing", "slashing режущ рубящ 挥砍"},
	{"thunder", "thunder гром звук 雷鸣"},
}

const conditionStems = 14

// kindsIn returns the types of damage that a text names, in order, and its conditions too if asked.
func kindsIn(text string, conditions bool) (kinds []string) {
	// A stem this long is safe to find inside a word, which a misprint may have joined to another.
	const safeInside = 10
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		chinese := strings.ContainsFunc(word, isHan)
		for i, entry := range stems {
			found := false
			for stem := range strings.FieldsSeq(entry.words) {
				found = found || strings.HasPrefix(word, stem) || (chinese || len(stem) >= safeInside) && strings.Contains(word, stem)
			}
			if found && (conditions || i >= conditionStems) && !slices.Contains(kinds, entry.kind) {
				kinds = append(kinds, entry.kind)
			}
			if found && !chinese {
				break
			}
		}
	}
	return kinds
}

// diceText matches dice with what is added to them, such as "2d6 + 3" and "1к8+1к4".
const diceText = `\d*[dDкКдД]\d+(?: ?[+-] ?\d+(?:[dDкКдД]\d+)?)*`

// canonical returns dice as the rules write them, or "" if they cannot be rolled.
func canonical(text string) string {
	e, err := dice.Parse(text)
	if err != nil {
		return ""
	}
	return e.String()
}
