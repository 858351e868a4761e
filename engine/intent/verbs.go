package intent

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"talekeep/engine/world"
	"talekeep/retrieval/terms"
)

// Verbs that no trigger waits for.
const (
	Wait   world.Verb = "wait"
	Summon world.Verb = "summon"
	Flee   world.Verb = "flee"
	Dodge  world.Verb = "dodge"
	Cast   world.Verb = "cast"
	Heal   world.Verb = "heal"
	// Feat is any other risky deed. Knowing it keeps a later word of its clause from passing as the verb.
	Feat world.Verb = "feat"
)

type sense struct {
	verb world.Verb
	bold bool
}

// vocabulary lists phrases, separated by "|". English and Russian ones match by stem.
var vocabulary = []struct {
	sense
	phrases string
}{
	{sense{world.Go, false}, "go|walk|head|enter|return|leave|travel|run|hurry|follow|step|move to|visit|descend|continue|proceed|make my way|take the path|take the road|take the stairs|ride to|set off|set out|cross|row|" +
		"иду|идти|идём|пойду|пойти|вхожу|войти|захожу|зайти|выхожу|выйти|ухожу|уйти|возвращаюсь|вернуться|направляюсь|отправляюсь|бегу|спускаюсь|поднимаюсь|еду|去|走|前往|进入|回到|返回|离开|跑"},
	{sense{world.Go, true}, "sneak|creep|climb|swim|wade|jump|leap|crawl|squeeze|slip|крадусь|пробираюсь|лезу|залезаю|карабкаюсь|плыву|прыгаю|潜入|溜|爬|游|跳"},
	{sense{world.Take, false}, "take|pick up|grab|collect|pocket|get the|gather|fetch|borrow|loot|беру|взять|возьму|забираю|забрать|поднимаю|подбираю|хватаю|拿|捡|拾|取|收起"},
	{sense{world.Take, true}, "steal|snatch|pickpocket|swipe|краду|украсть|ворую|выхватываю|偷|抢"},
	{sense{world.Give, false}, "give|hand|offer|feed|pay|bring|deliver|даю|дать|отдаю|отдать|передаю|вручаю|предлагаю|给|交|递|送"},
	{sense{world.Drop, false}, "drop|put|place|set down|lay|discard|кладу|положить|оставляю|ставлю|放下|丢下|扔掉|放"},
	{sense{world.Use, false}, "use|show|light|ring|pull|push|press|turn|wind|drink|eat|play|fit|insert|hang|pour|tie|wear|put on|equip|wield|draw|take out|pull out|blow|burn|oil|mend|fix|repair|raise|hold up|" +
		"использую|использовать|показываю|зажигаю|звоню|тяну|нажимаю|поворачиваю|пью|ем|вставляю|надеваю|достаю|使用|用|点燃|点亮|拉|按|喝|吃|出示|拿出|掏出"},
	{sense{world.Open, false}, "open|unlock|unbolt|открываю|открыть|отпираю|отпереть|打开|开"},
	{sense{world.Open, true}, "force|pick the|pick its|break|smash|pry|prise|bash|kick down|kick in|kick open|взламываю|взломать|выбиваю|ломаю|撬|砸|撞开|踹开"},
	{sense{world.Examine, false}, "look|examine|inspect|read|study|check|peer|watch|observe|take a look|take a closer look|go through the papers|" +
		"смотрю|осматриваю|осмотреть|осматриваюсь|оглядываюсь|читаю|прочитать|изучаю|разглядываю|проверяю|看|查看|检查|观察|阅读|读"},
	{sense{world.Examine, true}, "search|investigate|listen|rummage|research|dig|look for|look behind|look under|ищу|обыскиваю|обыскать|исследую|прислушиваюсь|слушаю|搜|调查|寻找|找|聆听|听"},
	{sense{world.Talk, false}, "talk|speak|ask|say|tell|greet|chat|thank|answer|reply|explain|question|whisper|introduce|promise|invite|apologise|apologize|" +
		"говорю|поговорить|разговариваю|спрашиваю|спросить|расспрашиваю|рассказываю|здороваюсь|отвечаю|благодарю|обещаю|问|询问|说|告诉|交谈|聊|打招呼|回答"},
	{sense{world.Talk, true}, "persuade|convince|lie to|bluff|threaten|intimidate|charm|flatter|bribe|haggle|bargain|beg|plead|urge|confront|accuse|coax|reason with|calm|comfort|reassure|" +
		"убеждаю|убедить|уговариваю|вру|лгу|угрожаю|запугиваю|подкупаю|торгуюсь|успокаиваю|说服|劝|骗|威胁|恐吓|贿赂|安抚"},
	{sense{world.Attack, true}, "attack|hit|strike|stab|slash|shoot|fire at|punch|kick|fight|swing|kill|charge|tackle|" +
		"атакую|атаковать|нападаю|бью|ударить|ударяю|стреляю|рублю|убиваю|攻击|砍|刺|射|开枪|揍|杀"},
	{sense{world.Rest, false}, "rest|sleep|camp|nap|take a rest|take a short rest|take a long rest|go to sleep|go to bed|lie down|отдыхаю|отдохнуть|сплю|ложусь|休息|睡"},
	{sense{Wait, false}, "wait|sit|take a seat|жду|ждать|подождать|сажусь|等|坐"},
	{sense{Summon, false}, "call|shout for|send for|summon|wait for|зову|позвать|叫|呼唤"},
	{sense{Flee, true}, "flee|run away|escape|retreat|убегаю|сбежать|отступаю|逃|撤退"},
	{sense{Dodge, true}, "dodge|parry|defend|take cover|уклоняюсь|защищаюсь|闪避|躲避|防御"},
	{sense{Cast, true}, "cast|conjure|teleport|levitate|колдую|заклинаю|кастую|телепортируюсь|施放|施法|施展|传送"},
	{sense{Heal, true}, "bandage|heal|first aid|give first aid|treat|tend|перевязываю|лечу|包扎|急救|治疗"},
	{sense{Feat, true}, "throw|hide|disarm|lift|бросаю|прячусь|обезвреживаю|扔|躲藏|藏|拆除"},
}

type phrase struct {
	sense
	text  string
	stems []string
}

var phrases = sync.OnceValue(func() []phrase {
	var all []phrase
	for _, entry := range vocabulary {
		for text := range strings.SplitSeq(entry.phrases, "|") {
			all = append(all, phrase{entry.sense, text, terms.Of(text)})
		}
	}
	// The longest phrase wins where several start at one word: "take a look" is not "take".
	slices.SortStableFunc(all, func(a, b phrase) int { return len(b.text) - len(a.text) })
	return all
})

// findVerb returns the first verb of a clause and the text before it.
func findVerb(clause string) (found sense, before string) {
	if isChinese(clause) {
		for at := range clause {
			for _, p := range phrases() {
				if isChinese(p.text) && strings.HasPrefix(clause[at:], p.text) {
					return p.sense, clause[:at]
				}
			}
		}
		return sense{}, ""
	}
	words := strings.FieldsFunc(strings.ToLower(clause), func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' && r != '’' })
	stems := make([]string, len(words))
	for i, word := range words {
		stems[i] = strings.Join(terms.Of(word), "")
	}
	determiners := []string{"the", "a", "an", "my", "his", "her", "their", "your", "its", "some"}
	for at := range words {
		if at > 0 && slices.Contains(determiners, words[at-1]) {
			continue
		}
		for _, p := range phrases() {
			if slices.Equal(stems[at:min(at+len(p.stems), len(stems))], p.stems) {
				return p.sense, strings.Join(words[:at], " ")
			}
		}
	}
	return sense{}, ""
}
