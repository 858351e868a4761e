package sim

import (
	"slices"
	"strings"
	"unicode"

	"talekeep/engine/grid"
	"talekeep/engine/world"
	"talekeep/retrieval/terms"
)

// beast is a kind of monster that the DM can bring into a d20 world.
type beast struct {
	look           string
	one, many      words
	hp, ac, attack int
	damage         string
}

var bestiary = []beast{
	{"wolf", words{"Wolf", "волк", "狼"}, words{"wolves", "волки", "狼群"}, 11, 12, 4, "1d6+1"},
	{"bandit", words{"Bandit", "разбойник", "强盗"}, words{"bandits", "разбойники", "强盗"}, 11, 12, 3, "1d6+1"},
	{"goblin", words{"Goblin", "гоблин", "哥布林"}, words{"goblins", "гоблины", "哥布林"}, 9, 13, 4, "1d6+1"},
	{"skeleton", words{"Skeleton", "скелет", "骷髅"}, words{"skeletons", "скелеты", "骷髅"}, 13, 13, 4, "1d6+2"},
	{"spider", words{"Spider", "паук", "蜘蛛"}, words{"giant spiders", "огромные пауки", "巨蜘蛛"}, 14, 12, 4, "1d6+2"},
}

// epithets tell the members of a band apart. Every Russian name in the bestiary is masculine.
var epithets = []words{
	{"Scarred {1}", "Меченый {1}", "疤面{1}"}, {"Lean {1}", "Тощий {1}", "瘦{1}"}, {"Big {1}", "Большой {1}", "大{1}"},
	{"Old {1}", "Старый {1}", "老{1}"}, {"Muddy {1}", "Грязный {1}", "泥{1}"},
}

// make returns the nth of a band, from 0.
func (b beast) make(t *tick, n int) *world.Entity {
	return &world.Entity{
		Name: t.say(epithets[n], t.say(b.one)), Kind: world.Character, Goal: t.say(goalBeast), Tags: []string{world.Hostile, tagQuarry},
		Stats: map[string]int{"hp": b.hp, "hp_max": b.hp, "ac": b.ac, "attack_bonus": b.attack},
		Props: map[string]string{world.PropLook: b.look, world.PropDamage: b.damage},
	}
}

func beastsIn(text string) []beast {
	return keep(slices.Clone(bestiary), func(b beast) bool {
		return mentions(text, words{b.look + " " + strings.TrimPrefix(b.many.en, "giant "), b.one.ru, b.one.zh})
	})
}

func beastIn(text string) (beast, bool) {
	named := beastsIn(text)
	return append(named, beast{})[0], len(named) > 0
}

// beastFor rolls one of the kinds that a text names, or of all if it names none.
func (t *tick) beastFor(text string) beast {
	named := beastsIn(text)
	if len(named) == 0 {
		named = bestiary
	}
	return named[t.Dice.Die(len(named))-1]
}

// mentions reports whether a text has any of the words, in any language and any form.
func mentions(text string, w words) bool {
	has := terms.Content(text)
	if slices.ContainsFunc(terms.Content(w.en+" "+w.ru), func(term string) bool { return slices.Contains(has, term) }) {
		return true
	}
	// Only Chinese is found inside a word: the "The" of a name must not match "They".
	han := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	return slices.ContainsFunc(strings.Fields(w.zh), func(word string) bool {
		return strings.ContainsFunc(word, han) && strings.Contains(text, word)
	})
}

// farthest returns whichever of a few spots of a map is farthest from a tile. A key always gives the same.
func farthest(ground *grid.Map, from grid.Point, key string) grid.Point {
	spots := []grid.Point{ground.Spot(key + "a"), ground.Spot(key + "b"), ground.Spot(key + "c")}
	return slices.MaxFunc(spots, func(a, b grid.Point) int { return grid.Distance(from, a) - grid.Distance(from, b) })
}
