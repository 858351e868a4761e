package intent_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"talekeep/engine/intent"
	"talekeep/engine/world"
)

func TestStepsFindEachVerbInOrder(t *testing.T) {
	for action, want := range map[string]string{
		"I take the lamp and the rope, then go to the mill.": "take go",
		"I take a look at the walking stick":                 "examine",
		"I don't take the coin, and leave.":                  "go",
		`"Take the key and run," I whisper.`:                 "talk",
		"Where did you put the key?":                         "talk",
		"Quietly, I pick the lock":                           "open",
		"I pick up the lock":                                 "take",
		"I whistle.":                                         "",
		"Я беру фонарь и иду на мельницу":                    "take go",
		"Я не беру ключ, а спрашиваю Марту":                  "talk",
		"我拿起灯笼，然后前往磨坊":                                       "take go",
		"我搜查房间":                                              "examine",
	} {
		assert.Equal(t, want, verbsOf(action), action)
	}
}

func verbsOf(action string) string {
	var verbs []string
	for _, step := range intent.Steps(action) {
		verbs = append(verbs, string(step.Verb))
	}
	return strings.Join(verbs, " ")
}

func TestFlightAndInvisibilityAreMagic(t *testing.T) {
	for action, want := range map[string]string{
		"I fly":               "cast",
		"I fly over the wall": "cast",
		"I turn invisible":    "cast",
		"Взлетаю на крышу":    "cast",
		"Я становлюсь невидимой": "cast",
		"我飞上屋顶":                 "cast",
		"我隐身":                   "cast",
		"I turn the valve":      "use",
		"I fly the biplane":     "feat",
		"I fly at the guard":    "attack",
		"I fly into a rage":     "",
		"I swat the fly":        "",
		"I watch the gulls fly": "examine",
	} {
		assert.Equal(t, want, verbsOf(action), action)
	}
}

func TestTheFullerNameWinsAWord(t *testing.T) {
	entities := []*world.Entity{
		{Name: "Old Mill"}, {Name: "Mill Key"}, {Name: "Mara Voss", Aliases: []string{"old woman"}},
		{Name: "Медный фонарь"}, {Name: "黄铜钥匙"}, {Name: "黄狗"},
	}
	for text, want := range map[string][]string{
		"I take the mill key":         {"Mill Key"},
		"I ask Mara about the keys":   {"Mara Voss", "Mill Key"},
		"I greet the old woman":       {"Mara Voss"},
		"I greet the woman":           {},
		"Я иду с фонарём":             {"Медный фонарь"},
		"我拿起钥匙":                       {"黄铜钥匙"},
		"I walk down to the old mill": {"Old Mill"},
	} {
		assert.Equal(t, want, world.Names(intent.Mentions(text, entities)), text)
	}
}

func TestGearIsWhatThePlayerClaimsToOwn(t *testing.T) {
	assert.Equal(t, []string{"laser pistol"}, intent.Gear("I draw my laser pistol and fire."))
	assert.Equal(t, []string{"меч"}, intent.Gear("Я достаю свой меч и нападаю"))
	assert.Empty(t, intent.Gear("I push it with my bare hands"))
	assert.Empty(t, intent.Gear(`I say "I could use my dragon"`))
}

func TestGearFromNowhereIsAClaimToo(t *testing.T) {
	for action, want := range map[string]string{
		"I pull out a rocket launcher and fire":  "rocket launcher",
		"I draw an enchanted longsword.":         "enchanted longsword",
		"I draw a sword of fire":                 "sword of fire",
		"I wield a frying pan":                   "frying pan",
		"I whip out a hand grenade":              "hand grenade",
		"I pull out a revolver from my pocket":   "revolver",
		"Выхватываю лазерный пистолет и стреляю": "лазерный пистолет",
		"Достаю из кармана гранату":              "гранату",
		"Достаю свой меч":                        "меч",
		"我掏出一把激光枪":                               "激光枪",
		"I draw a map":                           "",
		"I draw a deep breath":                   "",
		"I draw a picture of a sword":            "",
		"I draw a chalk circle on the floor":     "",
		"I pull out a chair":                     "",
		"I pull out a sword from the rack":       "",
		"I take out a loan":                      "",
		"Достаю книгу с полки":                   "",
		"我拿出一把椅子":                                "",
	} {
		assert.Equal(t, want, strings.Join(intent.Gear(action), "|"), action)
	}
}

func FuzzSteps(f *testing.F) {
	f.Add(`I take it, say "hi" и иду 然后走`)
	f.Fuzz(func(t *testing.T, action string) {
		assert.NotContains(t, intent.Gear(action), "")
		steps := intent.Steps(action)
		assert.LessOrEqual(t, len(steps), intent.MaxSteps)
		for _, step := range steps {
			assert.NotEmpty(t, step.Text)
			assert.LessOrEqual(t, len([]rune(intent.Destination(step))), 40)
		}
	})
}
