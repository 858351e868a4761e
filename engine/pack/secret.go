package pack

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The parts of secretMarker.
const (
	// master can only mean whoever runs the game, while keeper may also be somebody in the story.
	master   = `(gm|dm|kp|game ?master|dungeon ?master|referee|гм|дм)(s|а|у)?`
	keeper   = `(` + master + `|keepers?|storyteller|warden|judge|ведущ(его|ему)|мастер(а|у)|хранител(я|ю))`
	briefing = `(notes?|info|information|background|lore|knowledge|section|summary|overview|tips?|advice|` +
		`информация|сведения|заметк[аи]|примечани[ея]|предыстория|справка|советы?)`
	masterZH = `(kp|gm|dm|守秘人|守密人|主持人|地下城主)`
)

// secretMarker matches one clause of a label, in lower case and with single spaces between its words.
var secretMarker = regexp.MustCompile(strings.Join([]string{
	// The noun, and not the adjective of "Secret Door".
	`(^| )(secrets?|spoilers?)($| (and|of|about|for|ahead|below|warning|truths?|history|` + briefing + `)( |$))`,
	`(^| )(секреты?|тайн[аы]|спойлеры?)( |$)`,
	`^(hidden|секретно|скрыто|隐藏)$`,
	`^(the )?(hidden|секретн(ая|ые)|скрыт(ая|ые)|тайн(ая|ые)) (truths?|history|история|` + briefing + `)$`,
	`(秘密|机密|剧透|真相)($|[与和及]|信息|设定|背景|警告)|^幕后|隐藏(信息|设定|背景)`,
	`^(the truth|what (really|actually) happened|behind the (screen|scenes)|что (произошло|случилось) на самом деле)$`,
	// Addressed to the game master.
	`^(` + master + `|keeper|ведущему|мастеру|хранителю|守秘人|守密人)$`,
	`(^| )` + keeper + ` ?(eyes ?)?only( |$)`,
	`^((for|the) )*` + keeper + ` ?(eyes|` + briefing + `)( |$)`,
	`^(an? )?((only|только|` + briefing + `) )*((for|to|для) (the )?` + keeper + `|` + briefing + ` ` + keeper + `)( игры| подземелий)?$`,
	`(^| )((for|to|для) (the )?` + master + `|для ведущего)$`,
	masterZH + ` ?的?(信息|资讯|情报|专用|专属|须知|笔记|备注|提示|背景|可见)|^(仅[限供]?|给|致) ?` + masterZH,
	// Kept from the players.
	`(^| )(not|never) (for|(be )?(read|reveal|show|tell|share)(ed|n)?( (to|with|by))?) (the )?players?( |$)`,
	`(^| )(players|pcs|characters|investigators) (dont|do not|must not|should not) (know|read|see)( |$)`,
	`(^| )(hidden from (the )?players|не для игроков|игрокам не (читать|показывать)|игроки не знают|не знают игроки)( |$)`,
	`玩家(请?勿|不可见|禁止|止步|不知道)|(勿|不要|不可)(告知|告诉|透露给)玩家`,
}, "|"))

// MarksSecret reports whether a heading, a tag or the label that leads a paragraph in is one by which an author
// keeps something for the game master: "Secrets and Clues", "gm_only", "[!gm]", "Только для ГМ", "幕后".
// It goes by whole words, so "The Secretary's Office", "Secret Door" and "Hall of Secrets" mark nothing.
func MarksSecret(label string) bool {
	label = strings.NewReplacer("'", "", "’", "", "&", "_and_").Replace(slug(label))
	clauses := strings.FieldsFunc(label, func(r rune) bool { return strings.ContainsRune(":;,.!?/|()[]—–。、【】", r) })
	return slices.ContainsFunc(clauses, func(clause string) bool {
		words := strings.Join(strings.FieldsFunc(clause, func(r rune) bool { return !unicode.IsLetter(r) }), " ")
		return secretMarker.MatchString(words) && !strings.HasSuffix(words, " of secrets")
	})
}
