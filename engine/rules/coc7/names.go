package coc7

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"talekeep/engine/rules"
)

var index = rules.NewIndex(skills, characteristics, uncommon)

// families are the skills that take any specialisation in brackets.
var families = []string{"Art/Craft", "Fighting", "Firearms", "Language", "Lore", "Pilot", "Science", "Survival"}

// Find returns the English name of a skill or characteristic written in English,
// Russian or Chinese. A specialisation that it does not know keeps its spelling:
// "科学：炼金术" is "Science (炼金术)".
func Find(name string) (english string, ok bool) {
	s, ok := lookup(name)
	return s.Name, ok
}

// Nearest returns the English name of the skill or characteristic spelled most like name.
func Nearest(name string) string { return index.Nearest(name) }

// LocalName returns a name in "ru" or "zh". Any other language or name comes back as given.
func LocalName(english, lang string) string {
	if s, ok := lookup(english); ok && (lang == "ru" || lang == "zh") {
		return s.Local(lang)
	}
	return english
}

func unknownSkill(name string) error {
	return fmt.Errorf("unknown skill %.60q: did you mean %s?", name, Nearest(name)) //nolint:staticcheck // a question for the player
}

func family(english string) string {
	head, _, _ := strings.Cut(english, " (")
	return head
}

func lookup(name string) (rules.Skill, bool) {
	if s, ok := index.Find(name); ok {
		return s, true
	}
	parts := strings.FieldsFunc(norm.NFKC.String(name), func(r rune) bool { return strings.ContainsRune("():[]", r) })
	parts = slices.DeleteFunc(parts, func(part string) bool { return rules.Key(part) == "" })
	if len(parts) < 2 {
		return rules.Skill{}, false
	}
	// "Language (Other) (Latin)" has a parent of two parts.
	parent, ok := index.Find(strings.Join(parts[:len(parts)-1], " "))
	if !ok || parent.Name == ownLanguage {
		return parent, ok
	}
	field := strings.Trim(strings.Join(strings.Fields(parts[len(parts)-1]), " "), " Ω")
	kind := family(parent.Name)
	// A sheet may name a skill in two languages: "侦查 (Spot Hidden)".
	if s, ok := index.Find(field); ok && family(s.Name) == kind {
		return s, true
	}
	if !slices.Contains(families, kind) {
		return rules.Skill{}, false
	}
	letters := []rune(strings.ToLower(field))
	for i := range letters {
		if i == 0 || letters[i-1] == ' ' {
			letters[i] = unicode.ToUpper(letters[i])
		}
	}
	field = string(letters)
	chinese, _, _ := strings.Cut(parent.Chinese, "(")
	return rules.Skill{
		Name: kind + " (" + field + ")", Russian: family(parent.Russian) + " (" + field + ")",
		Chinese: chinese + "(" + field + ")", Base: parent.Base,
	}, true
}
