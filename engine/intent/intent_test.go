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
		var verbs []string
		for _, step := range intent.Steps(action) {
			verbs = append(verbs, string(step.Verb))
		}
		assert.Equal(t, want, strings.Join(verbs, " "), action)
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

func FuzzSteps(f *testing.F) {
	f.Add(`I take it, say "hi" и иду 然后走`)
	f.Fuzz(func(t *testing.T, action string) {
		steps := intent.Steps(action)
		assert.LessOrEqual(t, len(steps), intent.MaxSteps)
		for _, step := range steps {
			assert.NotEmpty(t, step.Text)
			assert.LessOrEqual(t, len([]rune(intent.Destination(step))), 40)
		}
	})
}
