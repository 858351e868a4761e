package document

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// styled is a DOCX paragraph of runs, each given as its properties and its text.
func styled(properties string, runs ...string) string {
	out := "<w:p><w:pPr>" + properties + "</w:pPr>"
	for i := 0; i < len(runs); i += 2 {
		out += "<w:r><w:rPr>" + runs[i] + "</w:rPr><w:t>" + runs[i+1] + "</w:t></w:r>"
	}
	return out + "</w:p>"
}

const (
	shaded   = `<w:shd w:fill="EEE8D5"/>`
	bordered = `<w:pBdr><w:left w:val="single"/></w:pBdr>`
	bullet   = `<w:numPr><w:numId w:val="1"/></w:numPr>`
)

func TestAQuoteIsOneParagraphInEveryFormat(t *testing.T) {
	const typed = "# Mill\n\nRead:\n\n> It is\n> damp.\n>\n> You see:\n>\n> - rats\n> - sacks\n\n> A bell rings.\n\nGo on.\n"
	word := func(frame string) string {
		return docx(t, para(`<w:pStyle w:val="Heading1"/>`, "Mill")+para("", "Read:")+
			para(frame, "It is damp.")+para(frame, "You see:")+para(frame+bullet, "rats")+para(frame+bullet, "sacks")+
			"<w:tbl><w:tr><w:tc>"+para("", "A bell rings.")+"</w:tc></w:tr></w:tbl>"+para(`<w:shd w:fill="FFFFFF"/>`, "Go on."),
			tree{"word/styles.xml": `<styles><style styleId="21"><name val="Quote"/></style><style styleId="own"><pPr>` + shaded + `</pPr></style></styles>`})
	}
	const page = "<h1>Mill</h1>Read:<blockquote><p>It is damp.<blockquote>You see:</blockquote><ul><li>rats<li>sacks</ul></blockquote>"
	chapters := epub()
	chapters["book/z 1.xhtml"], chapters["book/a.xhtml"], chapters["book/b.xhtml"] = page, "<blockquote>A bell rings.</blockquote>Go on.", ""
	for name, content := range map[string]string{
		"a.md": typed, "a.txt": typed, "a.html": page + "<table border=1><td>A bell rings.</table>Go on.", "a.epub": chapters.zip(t),
		"css.html": `<style>/* a */ div.read, .x { border-left: 2px solid } .plain { background: #fff; border: 0 }</style><div style="background: tan"><h1>Mill</h1><p class=plain>Read:` +
			`<div class="a read"><p>It is damp.<p>You see:<ul><li>rats<li>sacks</ul></div><p style="background: #eee">A bell rings.<p>Go on.</div>`,
		"shaded.docx": word(shaded), "bordered.docx": word(bordered), "inset.docx": word(`<w:ind w:left="720" w:right="720"/>`),
		"quote.docx": word(`<w:pStyle w:val="21"/>`), "style.docx": word(`<w:pStyle w:val="own"/>`),
	} {
		assert.Equal(t, []string{"Mill: Read:\n\n> It is damp.\n>\n> You see:\n>\n> - rats\n> - sacks\n\n> A bell rings.\n\nGo on."},
			digest(mustRead(t, save(t, name, content))), name)
	}
}

func TestABoxWithAHeadingIsASidebar(t *testing.T) {
	around := func(box string) string {
		return docx(t, para(`<w:pStyle w:val="Heading2"/>`+bordered, "Mill")+para("", "Before.")+box+para("", "After."), nil)
	}
	tip := func(frame string) string { return styled(frame, "<w:b/>", "Tip") + para(frame, "Be kind.") }
	for name, content := range map[string]string{
		"heading.md": "## Mill\nBefore.\n> # Tip\n> Be kind.\n\nAfter.", "bold.md": "## Mill\nBefore.\n> **Tip**\n>\n> Be kind.\n\nAfter.",
		"a.txt": "## Mill\nBefore.\n> # Tip\n> Be kind.\n\nAfter.", "a.html": "<h2>Mill</h2>Before.<aside><h1>Tip</h1>Be kind.</aside>After.",
		"css.html":    `<h2>Mill</h2>Before.<div style="border: 1px solid"><h3>Tip</h3>Be kind.</div>After.`,
		"shaded.docx": around(tip(shaded)), "box.docx": around("<w:p><w:txbxContent>" + tip("") + "</w:txbxContent></w:p>"),
	} {
		assert.Equal(t, []Section{
			{File: name, Heading: []string{"Mill"}, Text: "Before."},
			{File: name, Heading: []string{"Mill", "Tip"}, Text: "Be kind.", Aside: true},
			{File: name, Heading: []string{"Mill"}, Text: "After."},
		}, mustRead(t, save(t, name, content)).Sections)
	}
}

func TestAFrameAroundTheWholeTextIsNoBox(t *testing.T) {
	for name, content := range map[string]string{
		"a.html": "<blockquote>" + strings.Repeat("<h1>Mill</h1>Damp.", longBox) + "</blockquote>",
		"a.docx": docx(t, strings.Repeat(para(shaded, "Damp."), longBox), nil),
	} {
		for _, section := range mustRead(t, save(t, name, content)).Sections {
			assert.False(t, section.Aside, name)
			assert.NotContains(t, section.Text, ">", name)
		}
	}
}

func TestStressedHoldsTheShortBoldAndItalicRuns(t *testing.T) {
	for content, want := range map[string][]string{
		"Two **bandits** guard the *sword*. The **bandits** sleep.": {"bandits", "sword"},
		"***Bite.** Melee:* +4":       {"Bite.", "Melee:"},
		"***Bite.*** *Melee:* +4":     {"Bite.", "Melee:"},
		"*You see **Gardren** here.*": {"Gardren"},
		"A **run of more than eight words is only a loud sentence** here": nil,
		"# **Mill**\n- **Old\n  Tom** waits\n\n> The *bell* rings.":       {"Old Tom", "bell"},
		"| a | b |\n|-|-|\n| **Key** | <i> rusty </i> |":                  {"Key", "rusty"},
		"两个**强盗**守着门。":                                                    {"强盗"},
	} {
		sections := mustRead(t, save(t, "a.md", content)).Sections
		require.Len(t, sections, 1)
		assert.Equal(t, want, sections[0].Stressed, content)
	}
	chapters := epub()
	chapters["book/a.css"] = ".c1 { font-weight: 700 } span.c2 { font-style: italic }"
	chapters["book/z 1.xhtml"] = `<link rel="stylesheet" href="a.css"/><p>Two <span class="c1">bandits</span> guard the <span class="c2">sword</span>.</p>`
	assert.Equal(t, []string{"bandits", "sword"}, mustRead(t, save(t, "a.epub", chapters.zip(t))).Sections[0].Stressed)
	word := docx(t, styled("", "", "Two ", "<w:b/>", "ban", "<w:b/>", "dits", `<w:b w:val="0"/>`, " guard the ", `<w:rStyle w:val="e"/>`, "sword", "", "."),
		tree{"word/styles.xml": `<styles><style styleId="e"><rPr><i/></rPr></style></styles>`})
	assert.Equal(t, []string{"bandits", "sword"}, mustRead(t, save(t, "a.docx", word)).Sections[0].Stressed)
}

func TestStyleSheetsPastTheLimitAreIgnored(t *testing.T) {
	files := tree{"0.css": ".c0 { font-weight: bold }" + strings.Repeat(" ", maxSheetBytes)}
	for i := range maxSheets + 1 {
		files["a.html"] += fmt.Sprintf(`<link rel=stylesheet href=%d.css><span class=c%[1]d>w%[1]d</span> `, i)
		if i > 0 {
			files[fmt.Sprint(i, ".css")] = fmt.Sprintf(".c%d { font-weight: bold }", i)
		}
	}
	assert.Equal(t, strings.Fields("w1 w2 w3 w4 w5 w6 w7"), mustRead(t, files.folder(t)).Sections[0].Stressed)
}
