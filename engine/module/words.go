package module

// wording is what preparing adds to a book in the book's language.
type wording struct {
	somewhere, trap, gold, ending string
	// The formats of clues. Each takes names.
	finds, carried, beaten, won, explored, goHome string
	// The goals of a party.
	reach, defeat, get, back string
	// epilogue is for a book that has no ending of its own, and done says when it is due.
	epilogue, done string
	// companions are a cleric, a rogue, a wizard and a fighter.
	companions [4]string
}

func words(language string) wording {
	switch language {
	case "ru":
		return wording{
			somewhere: "Начало пути", trap: "Ловушка", gold: "Золотые монеты", ending: "Конец приключения",
			finds: "Вы находите: %s.", carried: "%s: среди вещей вы находите — %s.", beaten: "Противник побеждён: %s.", won: "Цель достигнута: %s.",
			explored: "Вы узнали здесь всё, что можно.", goHome: "Чтобы завершить приключение, вернитесь: %s.",
			reach: "Добраться: %s.", defeat: "Одолеть: %s.", get: "Добыть: %s.", back: "Вернуться: %s.",
			epilogue: "Дело сделано, и приключение подходит к концу.", done: "герой решает закончить приключение и отправиться домой",
			companions: [4]string{"Эдда", "Финч", "Квилла", "Рурк"},
		}
	case "zh":
		return wording{
			somewhere: "起点", trap: "陷阱", gold: "金币", ending: "冒险的终点",
			finds: "你找到了%s。", carried: "你在%s身上找到了%s。", beaten: "%s被击败了。", won: "你得到了%s。",
			explored: "这里能查明的，你都已查明。", goHome: "回到%s，冒险就此结束。",
			reach: "前往%s。", defeat: "击败%s。", get: "取得%s。", back: "返回%s。",
			epilogue: "事情办完了，这场冒险就此落幕。", done: "主角决定结束冒险，启程回家",
			companions: [4]string{"艾达", "芬奇", "奎拉", "鲁克"},
		}
	}
	return wording{
		somewhere: "The Beginning", trap: "Trap", gold: "Gold", ending: "The Adventure's End",
		finds: "You find: %s.", carried: "On %s you find: %s.", beaten: "You have overcome %s.", won: "You have what you came for: %s.",
		explored: "You have learnt all that there is to learn here.", goHome: "To end the adventure, go back to %s.",
		reach: "Reach %s.", defeat: "Overcome %s.", get: "Get %s.", back: "Go back to %s.",
		epilogue: "The deed is done, and the adventure comes to its close.", done: "the hero decides to end the adventure and go home",
		companions: [4]string{"Edda", "Finch", "Quilla", "Rurk"},
	}
}
