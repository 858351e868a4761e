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
		"shut":                      {"закрыто", "关着"},
	}
}
