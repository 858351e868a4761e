package module

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func bookOf(headingsAndTexts ...string) Book {
	b := Book{Source: "book.md"}
	for i := 0; i < len(headingsAndTexts); i += 2 {
		s := Section{Source: "book.md", Text: headingsAndTexts[i+1]}
		if headingsAndTexts[i] != "" {
			s.Heading = strings.Split(headingsAndTexts[i], "/")
		}
		b.Sections = append(b.Sections, s)
	}
	return b
}

func TestAPartIsChosenAsPeopleTypeIt(t *testing.T) {
	b := bookOf("Tales/Rules", "a", "Tales/The Miller’s Debt", "b", "Tales/The Miller’s Debt/Start", "c", "Tales/Пустой улей/Start", "d", "Tales/Пустой улей/End/Rules", "e")
	for part, want := range map[string]string{
		"": "abcde", "book.md": "abcde", "the miller's debt": "bc", "  MILLER’S   ": "bc", "пустой улей": "de", "Пустой улей > Start": "d", "Rules": "a",
	} {
		chosen, err := b.Select(part)
		require.NoError(t, err, part)
		assert.Equal(t, want, strings.Join(each(chosen.Sections, func(s Section) string { return s.Text }), ""), part)
	}
	_, err := b.Select("Start")
	require.ErrorContains(t, err, `fits several parts of book.md: "The Miller’s Debt > Start", "Пустой улей > Start"`)
	_, err = b.Select("?")
	require.ErrorContains(t, err, `its parts are "Rules", "The Miller’s Debt", "Пустой улей"`)
	for _, part := range b.Contents() {
		_, err := b.Select(part.Heading)
		assert.NoError(t, err, part.Heading)
	}
}

func TestABooksScriptAndNotationGiveItsLanguageAndRules(t *testing.T) {
	for text, want := range map[string]string{
		"A heron waits.": "en freeform", "Make a DC 12 check.": "en d20", "Проверка Ловкости Сл 13, как в D&D.": "ru d20", "看见尸体，理智损失 0/1D3。": "zh coc7",
	} {
		b := bookOf("", text)
		assert.Equal(t, want, b.Language()+" "+b.Ruleset())
	}
}

func TestNumbersAreCopiedFromTheBook(t *testing.T) {
	for ruleset, cases := range map[string]map[string]notation{
		"d20": {
			"Make a DC 13 Constitution saving throw or take 7 (2d6) poison damage.": {check: "Constitution", difficulty: "13", dice: "2d6"},
			"A DC 12 Wisdom (Medicine) check helps.":                                {check: "Medicine", difficulty: "12"},
			"Проверка Внимательности Сл 14, иначе 1к6 + 1 урона.":                   {check: "Perception", difficulty: "14", dice: "1d6+1"},
			"需要通过DC15的察觉检定。":                                                        {check: "Perception", difficulty: "15"},
			"The sack holds 1,200 gp and 30 sp.":                                    {coins: 1203},
			"They listen to the history of nature.":                                 {},
		},
		"coc7": {
			"With a Hard Library Use roll, a notice turns up.": {check: "Library Use", difficulty: "hard"},
			"线索（侦查）：地图背后有字。":                                   {check: "Spot Hidden"},
			"The teeth cost 1/1D6 SAN.":                        {sanity: "1/1d6"},
			"Потеря рассудка 0/1д4.":                           {sanity: "0/1d4"},
		},
	} {
		for text, want := range cases {
			assert.Equal(t, want, notationOf(text, checkNames(ruleset)), text)
		}
	}
}

func sealedIn(b Book) (texts []string) {
	for _, p := range cut(b, nil) {
		for _, l := range p.lines {
			if l.sealed {
				texts = append(texts, l.text)
			}
		}
	}
	return texts
}

func TestAnAuthorsMarkSealsWhatItCovers(t *testing.T) {
	for text, want := range map[string][]string{
		"Dust. GM only: he lies. He is rich.\n\nRain.":               {"GM only: he lies.", "He is rich."},
		"> Dust lies here.\n\n> [!gm]\n> She is the heir.\n\nSteps.": {"[!gm] She is the heir."},
		"> Dust lies here.\n>\n> Note for the DM: she bites.":        {"Dust lies here.", "Note for the DM: she bites."},
		"> The board gives way, DC 15 to notice.":                    {"The board gives way, DC 15 to notice."},
		"- Secret: a well\n  - It is deep.\n- An open door":          {"Secret: a well", "It is deep."},
		"Open door.\n\nFor the Keeper:\n\nHe lies.\n\nHe is rich.":   {"For the Keeper:", "He lies.", "He is rich."},
		"A cook (secret: a spy) stirs.\n\nThe secretary's desk.":     {"A cook (secret: a spy) stirs."},
		"> 水车不动。\n\n> KP信息：狗是法警。":                                    {"KP信息：狗是法警。"},
	} {
		assert.Equal(t, want, sealedIn(bookOf("Mill/Yard", text, "Mill/Loft", "Rafters.")), text)
	}
	assert.Equal(t, []string{"Even this."}, sealedIn(bookOf("The Secret of the Mill/Yard", "Dust.", "The Secret of the Mill/Not for Players", "> Even this.")))
}

func FuzzNoLineOfABookPosesAsAPartOfThePrompt(f *testing.F) {
	for _, seed := range []string{"> a\n>\n> b\n\n- c\n  - d\n\n| 1 | 2 |", "x\n=> Label:\nDC 99 1d0 0/0 SAN", "（秘密）：。\n\n“a. b", "GM only:\n\n1. Two (A and B"} {
		f.Add("1 - Hall", seed)
	}
	checks := checkNames("freeform")
	f.Fuzz(func(t *testing.T, heading, text string) {
		for _, p := range cut(bookOf("Book/"+heading, text, "Book/End", "The end."), checks) {
			for row := range strings.Lines(p.text()) {
				require.Regexp(t, `^[->] `, row)
			}
			require.NotContains(t, plainHeading(p.title)+bare(p.lines[0].text), "\n")
		}
	})
}
