package turn

// say puts one of code's own phrases into the world's language, for a prompt.
func (t *turn) say(english string) string {
	switch p, known := phrases()[english]; {
	case known && t.Settings.Lang == "ru":
		return p.ru
	case known && t.Settings.Lang == "zh":
		return p.zh
	}
	return english
}

type phrase struct{ ru, zh string }

func phrases() map[string]phrase {
	return map[string]phrase{
		"What has happened so far?": {"Что произошло до сих пор?", "到目前为止发生了什么？"},
		"Go on.":                    {"Продолжай.", "继续。"},
		"shut":                      {"закрыто", "关着"},
		"Yes":                       {"Да", "是"},
		"No":                        {"Нет", "否"},
		"a stranger":                {"незнакомец", "一个陌生人"},

		// What follows a name at the start of an answer. Russian keeps to the present tense, which has no gender.
		" tries to":         {" пытается", "试图"},
		" wants to":         {" хочет", "想要"},
		" has learned that": {" теперь знает, что", "得知"},

		// A name that follows cannot be declined, so Russian declines a noun before it.
		"go to":               {"пойти в место", "前往"},
		"talk to":             {"поговорить с персонажем", "交谈，对象是"},
		"use":                 {"использовать предмет", "使用"},
		"give away":           {"отдать предмет", "送出"},
		"take":                {"взять предмет", "拿起"},
		"open":                {"открыть предмет", "打开"},
		" do something else.": {" сделать что-то другое.", " 做别的事。"},

		"unlucky":          {"невезение", "很不走运"},
		"a little unlucky": {"небольшое невезение", "有点不走运"},
		"a little lucky":   {"небольшая удача", "有点走运"},
		"lucky":            {"удача", "很走运"},

		"Keep strictly to what is listed.":       {"Строго держись того, что в списке.", "严格按照清单来写。"},
		"The action FAILS. Show it going wrong.": {"Действие НЕ УДАЁТСЯ. Покажи, что пошло не так.", "行动失败了。写出它如何出错。"},
		"The action SUCCEEDS. Show it working.":  {"Действие УДАЁТСЯ. Покажи, как именно.", "行动成功了。写出它如何奏效。"},

		"Refused: ":                                   {"Отказано: ", "被拒绝："},
		"Nothing found.":                              {"Ничего не найдено.", "什么也没找到。"},
		"look something up":                           {"поискать сведения", "查找资料"},
		"read about someone present":                  {"прочитать о ком-то из присутствующих", "了解某个在场的人"},
		"call for a check that the module asks for":   {"назначить проверку, которой требует модуль", "要求进行模组规定的检定"},
		"the failure hurts the player":                {"неудача ранит игрока", "失败使玩家受伤"},
		"the player meets something horrifying":       {"игрок сталкивается с чем-то ужасным", "玩家遭遇了可怕的事物"},
		"someone hands the player what was asked for": {"кто-то отдаёт игроку то, о чём тот просил", "有人把玩家索要的东西交给玩家"},
		"someone's state or attitude changes":         {"меняется чьё-то состояние или отношение", "某人的状态或态度发生变化"},
		"note a lasting change to the story":          {"отметить долгую перемену в истории", "记下故事中一个持久的变化"},
		"the action takes a long time":                {"действие занимает много времени", "这个行动耗时很久"},
		"the action uncovers this clue":               {"действие раскрывает эту улику", "这个行动揭示了这条线索"},
		"someone is provoked to attack":               {"кого-то довели до нападения", "有人被激怒而发起攻击"},
		"the enemies give up":                         {"враги сдаются", "敌人放弃战斗"},
		"the story ends":                              {"история заканчивается", "故事结束"},
		" when ":                                      {", если ", "，条件是"},
	}
}
