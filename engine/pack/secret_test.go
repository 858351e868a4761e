package pack

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMarksSecretKnowsTheLabelsOfThreeLanguages(t *testing.T) {
	for _, label := range []string{
		"secret", "Secrets", "SECRETS:", "Secrets and Clues", "Secrets & Lies", "3. Secrets of the Fen", "Mira's Secret", "#secret", "Spoilers!", "hidden",
		"Hidden Lore", "The Fen (secret)", "Not for Players", "What the Players Don’t Know", "Do NOT show to players", "What Really Happened",
		"GM only", "gm_only", "gmOnly", "**GM-only:**", "The Vault - DM only", "Note for the DM", "A note to the Game Master", "DM's Notes", "For the Keeper",
		"For the Keeper's eyes only", "Keeper Information", "Keeper's Background", "Background for the Referee", "[!gm]", "[!secret]-", "ＧＭ",
		"Секреты", "Тайна аббата", "Секретная информация", "Только для ГМ", "Для мастера", "Информация для ведущего", "Заметки Хранителя", "Не для игроков",
		"秘密", "村长的秘密", "秘密与线索", "KP信息", "KP 信息", "幕后", "【仅守秘人可见】", "给GM的话", "玩家勿看", "事件真相",
	} {
		assert.True(t, MarksSecret(label), label)
	}
}

func TestMarksSecretLeavesNamesInTheStoryAlone(t *testing.T) {
	for _, label := range []string{
		"", "The Secretary's Office", "Lighthouse Keeper's Cottage", "The Keeper", "The Keeper's Room", "The Lighthouse Keeper's Notes", "A Gift for the Keeper",
		"Secret Door", "Secret Passage", "secret_society", "The Hidden Valley", "Hall of Secrets", "Player Information", "For the Players", "Non-Player Characters",
		"The Admiral", "Innkeeper Only Takes Gold", "Notes", "Master Bedroom", "Zone of Truth",
		"Кабинет секретаря", "Тайная комната", "Секретная дверь", "Тайник", "Зал тайн", "Дом хранителя", "Подарок для мастера", "Информация для игроков",
		"秘书室", "秘密通道", "守塔人的小屋", "玩家信息", "隐藏的山谷",
	} {
		assert.False(t, MarksSecret(label), label)
	}
}
