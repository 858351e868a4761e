package reader_test

import (
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/action"
	"talekeep/engine/dice"
	"talekeep/engine/locale"
	"talekeep/engine/pack"
	"talekeep/engine/reader"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

func readerOf(t testing.TB, lang string) reader.Reader {
	t.Helper()
	p, err := pack.Builtin("party", pack.Options{Language: lang})
	require.NoError(t, err)
	return readerIn(t, p, lang)
}

func readerIn(t testing.TB, p *pack.Pack, lang string) reader.Reader {
	t.Helper()
	system := action.NewSystem(rules.Builtin(p.Ruleset))
	state := world.NewState(p.Entities...).Clone()
	for _, e := range state {
		action.Complete(system, e)
	}
	return reader.Reader{Draft: &action.Draft{State: state, System: system, Dice: &dice.Source{Seed: 1}, Lang: lang}, Actor: state.Player()}
}

// read returns a command's step as its label, or else why it has none.
func read(r reader.Reader, line string) string {
	step, err := r.Command(line)
	if err != nil {
		return locale.Explain(r.Draft.Lang, err)
	}
	return r.Draft.Label(step).In(r.Draft.Lang)
}

func TestAnAttackTakesADistance(t *testing.T) {
	for _, c := range []struct {
		lang, line  string
		feet, shots int
	}{
		{"en", "/attack at 30 yards", 90, 0}, {"en", "/attack 2 from 45ft", 45, 2}, {"en", "/attack 10 m away", 32, 0},
		{"ru", "/атаковать с 10 метров", 32, 0}, {"zh", "/攻击10米外", 32, 0}, {"en", "/attack 3", 0, 3},
	} {
		step, err := readerOf(t, c.lang).Command(c.line)
		require.NoError(t, err, c.line)
		assert.Equal(t, []int{c.feet, c.shots}, []int{step.Feet, step.Amount}, c.line)
	}
}

// One offer in five is typed, by its names and with the verb in the world's language.
func TestAnOfferCanBeTyped(t *testing.T) {
	for _, lang := range locale.Languages() {
		r := readerOf(t, lang)
		name := func(id string) string {
			if e := r.Draft.State[id]; e != nil {
				return e.Name
			}
			return id
		}
		for i, offer := range r.Draft.Offers(r.Actor) {
			if i%5 != 0 {
				continue
			}
			line := reader.Spelling(lang, string(offer.Verb)) + " " + name(offer.With) + ", " + name(offer.Target)
			if offer.Verb == action.Order {
				line = "/order " + name(offer.Target) + " " + reader.Spelling(lang, string(offer.Order))[1:] + " " + name(offer.With)
			}
			assert.Equal(t, r.Draft.Label(offer).In(lang), read(r, line), line)
		}
	}
}

func TestACommandIsReadAsPeopleTypeIt(t *testing.T) {
	for lang, cases := range map[string]map[string]string{
		"en": {
			"/give 1 gold to Wick": "Give 1 gold to Wick", "/GIVE wick 3 Gold": "Give 3 gold to Wick", "/give gold wick": "Give 1 gold to Wick",
			"/buy 2 potions from Tobin": "Buy Healing Potion ×2 from Tobin for 50 gold", "/go to the wood.": "Go to Crowfoot Wood", "/talk maud": "Talk to Reeve Maud",
			"/wait 30": "Wait 30 minutes", "/rest 8": "Rest for 8 hours", "/order Pip to help me": "Order Pip: Help Dorna", "/use potion on me": "Use the Healing Potion on Dorna",
			"/talk Wik": `there is no "wik" here; did you mean "Wick"?`, "/give 1 gld to Wick": `there is no "gld" here; did you mean "Gold"?`,
			"/go": "type it as /go PLACE", "/look moon": "type it as /look", "/give 0 gold to Wick": "type it as /give [N] ITEM to PERSON",
			"/order Wick": "type it as /order COMPANION VERB [TARGET]", "/drop well": "You cannot do that with the Dry Well.",
		},
		"ru": {
			"/отдать 3 золота Вику": "Отдать «3 зм»: Вик", "/идти в лес": "Идти: Вороний лес", "/talk Мод": "Поговорить: Староста Мод",
			"/купить зелье у Тобина": "Купить «Лечебное зелье» за 25 зм (Тобин)", "/говорить с Тобен": "здесь нет такого: «тобен»; может быть, «Тобин»?",
		},
		"zh": {"/交给威克3金币": "把3金币交给威克", "／前往 鸦爪林": "前往鸦爪林", "/购买药水": "花25金币向托宾买治疗药水", "/交谈 托兵": "这里没有“托兵”；你是指“托宾”吗？"},
	} {
		r := readerOf(t, lang)
		for line, want := range cases {
			assert.Equal(t, want, read(r, line), line)
		}
	}
}

func FuzzCommand(f *testing.F) {
	for _, line := range []string{"/give 1 gold to Wick", "/order Fig attack", "/交给威克3金币", "/check hard", "/luck 99999999999999999999", "/use ×2"} {
		f.Add(line)
	}
	r := readerOf(f, "zh")
	f.Fuzz(func(t *testing.T, line string) {
		if command, _ := reader.Split("zh", line, reader.Commands()); command == "" || !utf8.ValidString(line) {
			return
		}
		if step, err := r.Command(line); err == nil {
			for _, id := range []string{step.Target, step.With} {
				assert.False(t, r.Draft.State[id] != nil && r.Draft.State[id].Has(world.Hidden), "%q names what is hidden", line)
			}
		}
	})
}
