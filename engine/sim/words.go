package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"talekeep/engine/action"
	"talekeep/engine/world"
)

// words is one text in English, Russian and Chinese, with {1} to {3} for its arguments.
// The Russian is in the present tense and puts names where they need no declension.
type words struct{ en, ru, zh string }

// say words a text in the world's language. An argument is an entity, a list of entities or of names, or a plain value.
func (t *tick) say(w words, args ...any) string {
	text := w.en
	switch t.Lang {
	case "ru":
		text = w.ru
	case "zh":
		text = w.zh
	}
	var said strings.Builder
	opens := strings.HasPrefix(text, "{")
	for {
		before, after, found := strings.Cut(text, "{")
		if said.WriteString(before); !found {
			break
		}
		said.WriteString(t.word(args[after[0]-'1']))
		text = after[len("1}"):]
	}
	if opens {
		return action.Capital(said.String())
	}
	return said.String()
}

func (t *tick) word(arg any) string {
	switch arg := arg.(type) {
	case *world.Entity:
		return t.name(arg)
	case []*world.Entity:
		var names []string
		for _, e := range arg {
			names = append(names, t.name(e))
		}
		return t.word(names)
	case []string:
		if len(arg) < 2 {
			return strings.Join(arg, "")
		}
		last := len(arg) - 1
		return strings.Join(arg[:last], t.say(words{", ", ", ", "、"})) + t.say(words{" and ", " и ", "和"}) + arg[last]
	}
	return fmt.Sprint(arg)
}

func (t *tick) name(e *world.Entity) string {
	if t.Lang == "ru" || t.Lang == "zh" {
		return e.Name
	}
	if strings.HasPrefix(strings.ToLower(e.Name), "the ") {
		return "the" + e.Name[len("the"):]
	}
	switch {
	case e.Kind == world.Location && !t.takesArticle(e):
		return e.Name
	case e.IsPerson() && slices.ContainsFunc(strings.Fields(e.Props[world.PropLook]), func(kind string) bool { return strings.HasSuffix(strings.ToLower(e.Name), kind) }):
		return "the " + e.Name
	}
	return action.The(e)
}

// takesArticle tells the Old Barrow from Barleywick: by how the author writes the name, or else by whether it is indoors.
func (t *tick) takesArticle(place *world.Entity) bool {
	var bare bool
	for _, e := range t.draft {
		for _, text := range []string{e.Description, e.Props[world.PropStages]} {
			if before, _, found := strings.Cut(text, place.Name); found && strings.HasSuffix(strings.ToLower(before), "the ") {
				return true
			} else if found {
				bare = true
			}
		}
	}
	return !bare && place.Props[world.PropSceneType] != "village" && place.Props[world.PropSceneType] != "town"
}

// pick words one of several texts. Those who share a key say the same in one tick.
func (t *tick) pick(key string, choices []words, args ...any) string {
	return t.say(choices[t.whim(len(choices), key+choices[0].en)], args...)
}

// think words a character's reason. Heroes take turns through the choices, so that no two think alike in one tick.
func (t *tick) think(e *world.Entity, choices []words, args ...any) string {
	seat := slices.Index(t.seats, e.ID)
	if seat < 0 {
		return t.pick(e.ID, choices, args...)
	}
	return t.say(choices[(t.whim(len(choices), choices[0].en)+seat)%len(choices)], args...)
}

// join runs sentences together.
func (t *tick) join(a, b string) string {
	if a == "" || b == "" || t.Lang == "zh" {
		return a + b
	}
	return a + " " + b
}

// sentence ends an author's text with a stop if it has none.
func (t *tick) sentence(text string) string {
	text = strings.TrimSpace(text)
	if last, _ := utf8.DecodeLastRuneInString(text); text == "" || unicode.IsPunct(last) {
		return text
	}
	return text + cmp.Or(t.say(words{zh: "。"}), ".")
}

// Small parts of other texts.
var (
	north, south = words{"north", "на север", "北"}, words{"south", "на юг", "南"}
	east, west   = words{"east", "на восток", "东"}, words{"west", "на запад", "西"}
	sum          = words{"{1} gold", "{1} зол.", "{1}金币"}
	aside        = words{"{1} ({2})", "{1} ({2})", "{1}（{2}）"}
	quoted       = words{"{1}: “{2}”", "{1}: «{2}»", "{1}：“{2}”"}
	hostile      = words{"hostile", "враг", "敌对"}
	hitPoints    = words{"{1} of {2} hit points", "{1} из {2} хитов", "生命值 {1}/{2}"}
	conditions   = map[string]words{
		"dead": {"dead", "без жизни", "已死"}, "down": {"down", "без сил", "倒地"}, "locked": {"locked", "на замке", "上锁"},
		"closed": {"closed", "закрыто", "关着"}, "armed": {"armed", "взведено", "未解除"},
	}
	hours = [4]words{
		{"Night. {1}.", "Ночь. {1}.", "深夜，{1}。"}, {"Morning. {1}.", "Утро. {1}.", "早晨，{1}。"},
		{"Afternoon. {1}.", "День. {1}.", "午后，{1}。"}, {"Evening. {1}.", "Вечер. {1}.", "傍晚，{1}。"},
	}
	nudged   = words{"You keep doing the same thing to no effect: {1}. Do something else.", "Ты без толку повторяешь одно и то же: {1}. Сделай что-то другое.", "你一直在徒劳地重复：{1}。做点别的吧。"}
	hintWish = words{"A wish: {1}", "Желание: {1}", "愿望：{1}"}

	coins     = words{"gold", "золото", "金币"}
	traveller = words{"Traveller", "Путник", "旅人"}
	newcomers = words{
		"Arden Briar Corin Dessa Ember Fenn Garrow Hollis Isolde Juniper Kestrel Linnet",
		"Арден Брайар Корин Десса Эмбер Фенн Гарроу Холлис Изольда Джуна Кестрел Линнет",
		"阿登 布莱尔 科林 黛莎 安珀 芬恩 加罗 霍利斯 伊索德 朱妮 凯斯特 琳内特",
	}
	keepsakes = []words{
		{"silver locket", "серебряный медальон", "银挂坠"}, {"bundle of letters", "связка писем", "一捆信"}, {"brass compass", "латунный компас", "黄铜罗盘"},
		{"carved whistle", "резной свисток", "雕花哨子"}, {"wedding ring", "обручальное кольцо", "婚戒"}, {"old recipe book", "старая книга рецептов", "旧食谱"},
	}

	goalHunt   = words{"Drive the {1} out of {2}.", "Прогнать врагов ({1}). Место: {2}.", "把{1}赶出{2}。"}
	goalFetch  = words{"Find {1} in {2}.", "Найти пропажу ({1}). Место: {2}.", "在{2}找到{1}。"}
	goalReport = words{"Report back to {1}.", "Вернуться с вестью: ждёт {1}.", "回去向{1}复命。"}
	goalHeir   = words{"Finish what {1} began.", "Завершить дело, которое оставляет {1}.", "完成{1}未竟的事。"}
	goalBeast  = words{"Drive off whoever comes near.", "Прогнать всякого, кто подойдёт.", "赶走一切靠近的人。"}
)

// The words that code looks for in a wish or a hook.
var (
	fightWords    = words{"fight battle ambush monster enemy danger", "бой битва драка засада чудовище монстр враг опасность", "战斗 伏击 怪物 敌人 危险"}
	treasureWords = words{"treasure loot gold riches", "сокровище клад добыча золото", "宝藏 宝物 财宝 金币"}
	restWords     = words{"rest camp sleep", "отдых отдохнуть привал лагерь сон", "休息 扎营 睡"}
	travellers    = words{"traveller traveler stranger pedlar peddler messenger", "путник странник незнакомец гонец", "旅人 旅行者 陌生人 信使"}
)
