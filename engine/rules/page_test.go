package rules_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/dice"
	"talekeep/engine/rules"
	"talekeep/engine/rules/coc7"
	"talekeep/engine/rules/d20"
)

var update = flag.Bool("update", false, "rewrite the names that the page shows")

const pageFolder = "../../frontend/src/i18n/"

func namedThings() (cthulhu, fantasy []rules.Skill) {
	fantasy = slices.Concat(d20.Skills(), d20.Characteristics(), d20.Classes())
	for _, spell := range d20.Spells() {
		fantasy = append(fantasy, rules.Skill{Name: spell.Name, Russian: spell.Russian, Chinese: spell.Chinese})
	}
	return slices.Concat(coc7.Skills(), coc7.Uncommon(), coc7.Characteristics(), coc7.Occupations()), fantasy
}

func TestPageHasTheNamesOfTheRules(t *testing.T) {
	lines := func(table []rules.Skill) string {
		var all []string
		for _, s := range table {
			assert.Regexp(t, `^[^A-Za-z]+\|[^A-Za-z]+$`, s.Russian+"|"+s.Chinese, s.Name)
			all = append(all, fmt.Sprintf(`    { "en": %q, "ru": %q, "zh": %q }`, s.Name, s.Russian, s.Chinese))
		}
		return strings.Join(all, ",\n")
	}
	cthulhu, fantasy := namedThings()
	want := fmt.Sprintf("{\n  \"coc7\": [\n%s\n  ],\n  \"d20\": [\n%s\n  ]\n}\n", lines(cthulhu), lines(fantasy))
	if *update {
		require.NoError(t, os.WriteFile(pageFolder+"names.json", []byte(want), 0o644))
	}
	got, err := os.ReadFile(pageFolder + "names.json")
	require.NoError(t, err)
	assert.Equal(t, want, string(got), "run go test ./engine/rules -run Page -update")
}

// investigate and adventure put two characters through every rule that rolls.
func investigate(t *testing.T, r dice.Roller, bonus int) (rolls []rules.Roll, tags []string) {
	var fighters []rules.Fighter
	for side, name := range []string{"a", "b"} {
		s, _, err := coc7.Create(r, name, "Sailor")
		require.NoError(t, err)
		s.Set("armor", side)
		knife, _ := coc7.FindWeapon("Dagger")
		fighters = append(fighters, rules.Fighter{ID: name, Sheet: s, Side: side, Weapon: knife})
	}
	s := fighters[0].Sheet
	for _, difficulty := range []string{"regular", "hard", "extreme"} {
		roll, err := coc7.Check(r, s, "Swim", difficulty, bonus)
		require.NoError(t, err)
		// A refused push or purchase gives an empty roll.
		pushed, _ := coc7.Push(r, s, roll)
		cost, _ := coc7.LuckCost(roll)
		bought, _ := coc7.SpendLuck(s, roll, cost)
		rolls = append(rolls, roll, pushed, bought)
	}
	shock, err := coc7.SanityCheck(r, s, "1/2d6")
	require.NoError(t, err)
	rolls = append(rolls, shock.Rolls...)
	for range 7 {
		rolls = append(rolls, coc7.Round(r, fighters, nil).Rolls...)
		tended, _ := coc7.Medicine(r, fighters[1].Sheet, s)
		rolls, tags = append(rolls, tended...), append(tags, s.Tags...)
	}
	for range 7 {
		rolls = append(rolls, coc7.NewDay(r, s)...)
	}
	return append(rolls, coc7.Improve(r, s)...), tags
}

func adventure(t *testing.T, r dice.Roller, class string, bonus int) (rolls []rules.Roll, tags []string) {
	var fighters []rules.Fighter
	for side, name := range []string{"a", "b"} {
		s, _, err := d20.Create(name, class, 3)
		require.NoError(t, err)
		fighters = append(fighters, rules.Fighter{ID: name, Sheet: s, Side: side})
	}
	s := fighters[0].Sheet
	_, rolls = d20.Order(r, fighters)
	for _, spell := range d20.Known(s) {
		if r.Die(3) == 1 {
			report, _ := d20.Cast(r, fighters[0], spell.Name, fighters[1])
			rolls = append(rolls, report.Rolls...)
		}
	}
	condition := d20.Conditions()[r.Die(len(d20.Conditions()))-1]
	require.NoError(t, d20.SetCondition(s, condition, true))
	saved, err := d20.Save(r, s, "dex", "hard", bonus)
	require.NoError(t, err)
	d20.Damage(s, 9, "")
	wind, _ := d20.SecondWind(r, s)
	rested, _ := d20.ShortRest(r, s)
	rolls = slices.Concat(rolls, rested, []rules.Roll{saved, wind}, d20.Round(r, fighters, nil).Rolls)
	d20.Damage(s, s.Stats["hp"], "")
	for range 6 {
		rolls, tags = append(rolls, d20.Recover(r, s)...), append(tags, s.Tags...)
	}
	return rolls, tags
}

func TestPageCanTranslateWhatTheRulesSay(t *testing.T) {
	var wording struct{ Names, Compounds, Arithmetic []struct{ En string } }
	file, err := os.ReadFile(pageFolder + "wording.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(file, &wording))
	messages, err := os.ReadFile(pageFolder + "en.ts")
	require.NoError(t, err)

	details, words := map[string]bool{}, map[string]bool{}
	digits := regexp.MustCompile(`\d{3,}|\d[1-9]|[13-9]0`)
	for seed := range 150 {
		r := &dice.Source{Seed: uint64(seed)}
		rolls, tags := investigate(t, r, seed%3-1)
		moreRolls, moreTags := adventure(t, r, d20.Classes()[seed%4].Name, seed%3-1)
		for _, roll := range slices.Concat(rolls, moreRolls) {
			details[digits.ReplaceAllString(roll.Detail, "2")], words[roll.Check], words[roll.Difficulty] = true, true, true
		}
		for _, tag := range slices.Concat(tags, moreTags, d20.Conditions()) {
			words[tag] = true
		}
	}
	require.Greater(t, len(details), 100)

	pattern := func(texts []struct{ En string }, blank string) string {
		var all []string
		for _, text := range texts {
			all = append(all, strings.ReplaceAll(regexp.QuoteMeta(text.En), regexp.QuoteMeta("{{x}}"), blank))
		}
		return "(?:" + strings.Join(all, "|") + ")"
	}
	phrase := regexp.MustCompile(pattern(wording.Arithmetic, `-?\d+(?:, \d+)*`))
	for detail := range details {
		assert.NotRegexp(t, `[A-Za-z]`, phrase.ReplaceAllString(detail, ""), detail)
	}
	cthulhu, fantasy := namedThings()
	for _, s := range slices.Concat(cthulhu, fantasy) {
		wording.Names = append(wording.Names, struct{ En string }{s.Name})
	}
	name := `(?:\d*|` + pattern(wording.Names, "") + ")"
	known := regexp.MustCompile("(?i)^(?:" + name + "|" + pattern(wording.Compounds, name) + ")$")
	for word := range words {
		isMessage := regexp.MustCompile(`[ "]` + regexp.QuoteMeta(word) + `"?: "`).Match(messages)
		assert.True(t, isMessage || known.MatchString(word), "wording.json lacks %q", word)
	}
}

func TestStartingGearIsTheSameGearInEveryLanguage(t *testing.T) {
	same := func(gear []string, find func(string) (rules.Weapon, bool)) {
		for _, item := range gear {
			assert.Equal(t, item, rules.GearName(item, "en"))
			for _, lang := range []string{"ru", "zh"} {
				local := rules.GearName(item, lang)
				assert.NotRegexp(t, `[A-Za-z]`, local)
				want, _ := find(item)
				got, _ := find(local)
				want.Name, got.Name = "", ""
				assert.Equal(t, want, got, local)
				worn, _ := d20.FindArmor(item)
				translated, _ := d20.FindArmor(local)
				assert.Equal(t, worn, translated, local)
			}
		}
	}
	for _, occupation := range coc7.Occupations() {
		_, gear, err := coc7.Create(&dice.Source{}, "a", occupation.Name)
		require.NoError(t, err)
		same(gear, coc7.FindWeapon)
	}
	for _, class := range d20.Classes() {
		_, gear, err := d20.Create("a", class.Name, 1)
		require.NoError(t, err)
		same(gear, d20.FindWeapon)
	}
}
