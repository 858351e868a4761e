package intent_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"talekeep/engine/intent"
	"talekeep/engine/world"
)

func TestRussianIsReadInAnyPersonAndMood(t *testing.T) {
	for action, want := range map[string]string{
		"Беру ключ":             "take",
		"взять ключ":            "take",
		"Возьми ключ":           "take",
		"Я взяла ключ":          "take",
		"Идём к пристани":       "go",
		"В ратушу":              "go",
		"Поднимаю камень":       "take",
		"Поднимаюсь на башню":   "go",
		"Возвращаю письмо Норе": "give",
		"Возвращаюсь в пансион": "go",
		"Бью крысу":             "attack",
		"Бью в колокол":         "use",
		"Читаю заклинание":      "cast",
		"Ложусь спать":          "rest",
		"Перевязываю рану":      "heal",
		"Иду в библиотеку поговорить с Воссом":    "go talk",
		"Использую топор, чтобы выбить дверь":     "use open",
		"Не спеша иду к воротам":                  "go",
		"Не буду открывать сундук, а осмотрю его": "examine",
		"Спрашиваю, куда идти":                    "talk",
		"Говорю: бери ключ и беги":                "talk",
		"«Открой дверь», — шепчу я":               "talk",
		"Кто взял язык?":                          "talk",
		"Осматриваю ящик, который открыла Тэнси":  "examine",
		"Насвистываю песенку":                     "",
	} {
		assert.Equal(t, want, verbsOf(action), action)
	}
}

func TestChineseIsReadWithoutSpaces(t *testing.T) {
	for action, want := range map[string]string{
		"拿起钥匙":         "take",
		"把钥匙交给村长":      "give",
		"把底片给沃斯看":      "use",
		"用钥匙打开箱子":      "open",
		"用剑攻击老鼠":       "attack",
		"给坦茜包扎":        "heal",
		"跟诺拉说话":        "talk",
		"去图书馆问沃斯":      "go talk",
		"拿起剪刀去海堤":      "take go",
		"拿钥匙去开门":       "take open",
		"我去休息室":        "go",
		"我不拿钥匙，而是看看桌子": "examine",
		"我毫不犹豫地攻击":     "attack",
		"你见过诺拉吗":       "talk",
		"我说：快拿钥匙":      "talk",
		"“打开门。”我小声说":   "talk",
		"我施放火焰箭":       "cast",
		"我吹口哨":         "",
	} {
		assert.Equal(t, want, verbsOf(action), action)
	}
}

func TestNamesAreFoundInAnyCaseAndInsideSentences(t *testing.T) {
	entities := []*world.Entity{
		{Name: "Колокол"}, {Name: "Колокольня"}, {Name: "Бабушка Марен"}, {Name: "Замок"}, {Name: "Тюленёнок"},
		{Name: "大钟", Aliases: []string{"钟"}}, {Name: "钟楼"}, {Name: "玛伦奶奶"},
	}
	for text, want := range map[string][]string{
		"Иду на колокольню":            {"Колокольня"},
		"Говорю с бабушкой о колоколе": {"Бабушка Марен", "Колокол"},
		"Ищу ключ от замка":            {"Замок"},
		"Глажу тюлененка":              {"Тюленёнок"},
		"去钟楼找玛伦":                       {"钟楼", "玛伦奶奶"},
		"敲钟":                           {"大钟"},
	} {
		assert.Equal(t, want, world.Names(intent.Mentions(text, entities)), text)
	}
}

func TestSecondVerbKeepsTheObjectOfTheFirst(t *testing.T) {
	diary := []*world.Entity{{Name: "Дневник", Aliases: []string{"日记"}}}
	for _, action := range []string{"Беру дневник и читаю", "Беру дневник и открываю его", "拿起日记，然后翻开它"} {
		if steps := intent.Steps(action); assert.Len(t, steps, 2, action) {
			assert.Equal(t, diary, intent.Mentions(steps[1].Text, diary), action)
		}
	}
}

func TestDestinationIsInThePlayersWords(t *testing.T) {
	for action, want := range map[string]string{"Иду в старую часовню": "старую часовню", "我前往老磨坊": "老磨坊"} {
		assert.Equal(t, want, intent.Destination(intent.Step{Text: action}), action)
	}
}
