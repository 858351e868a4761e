package terms

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
)

func TestFormsOfAWordShareOneTerm(t *testing.T) {
	for _, forms := range []string{
		"lantern Lanterns LANTERN'S lantern’s ｌａｎｔｅｒｎ lan\u00adtern",
		"grapple grappled grappling",
		"wolf wolves", "knife knives", "café cafe", "fire ﬁre", "2d6 ２Ｄ６",
		"кинжал кинжала кинжалом кинжалы кинжалов",
		"Иван Ивана Ивану Иваном",
		"замок замка замком за\u0301мок",
		"кошелёк кошелек кошелька", "камень камня камнем", "уровень уровня", "огонь огня огнём",
		"мёртвый мертвого", "яма ямы яму", "капитан капитану", "заклинание заклинания заклинаний",
	} {
		got := Of(forms)
		assert.Len(t, got, len(strings.Fields(forms)), forms)
		for _, term := range got {
			assert.Equal(t, got[0], term, forms)
		}
	}
}

func TestDifferentWordsStayApart(t *testing.T) {
	for _, pair := range [][2]string{{"мой", "май"}, {"клон", "клен"}, {"война", "воин"}, {"меч", "мяч"}, {"d6", "d8"}} {
		assert.NotEqual(t, Of(pair[0]), Of(pair[1]))
	}
}

func TestEachWordFollowsItsOwnScript(t *testing.T) {
	assert.Equal(t, []string{"goblin", "长", "长剑", "剑", "меч", "1d8", "伤"}, Of("Goblins长剑，мечи：1d8伤"))
}

func TestContentDropsStopWords(t *testing.T) {
	assert.Equal(t, Of("key ключ человек"), Content("Where's the key? Где же её ключ, человек?"))
	assert.Equal(t, []string{"的剑", "剑"}, Content("我的剑"))
}

func FuzzOf(f *testing.F) {
	f.Add("The Keeper's ключи 在灯塔里 ь '\xff")
	f.Fuzz(func(t *testing.T, text string) {
		all := Of(text)
		for _, term := range all {
			assert.True(t, term != "" && utf8.ValidString(term), "%q", term)
		}
		assert.Subset(t, all, Content(text))
	})
}
