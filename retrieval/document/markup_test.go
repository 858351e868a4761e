package document

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const finds = "| d4 | Find |\n| --- | --- |\n| 1 | Key |"

func TestMarkdown(t *testing.T) {
	checkExamples(t, "a.md", map[string]example{
		"heading paths":             {"Intro\n# A\n### B\nb\n## C\nc\n\nD\n=\n", []string{": Intro", "A > B: b", "A > C: c", "D: "}},
		"front matter":              {"---\nlayout: page\n---\n# A\na", []string{"A: a"}},
		"text between two rules":    {"---\nOnce upon a time.\n\n---\nThe end.", []string{": Once upon a time.\n\nThe end."}},
		"an HTML table":             {"<table>\n<tr><th>d4</th><th>Find</th></tr>\n<tr><td>1</td><td><b>Key</b></td></tr>\n</table>", []string{": " + finds}},
		"an empty header row":       {"| | |\n|-|-|\n| **d4** | Find |\n| 1 | Key |", []string{": " + finds}},
		"a row past its header":     {"| d4 | Find |\n|-|-|\n| 1 | Key | Rusty |", []string{": | d4 | Find |  |\n| --- | --- | --- |\n| 1 | Key | Rusty |"}},
		"links and site marks":      {"# A {#a}\n{: .no_toc }\nSee *the* [mill](m.md) &amp; \\[pond\\].", []string{"A: See the mill & [pond]."}},
		"list numbers":              {"3. Key\n   - rusty\n4. Map", []string{": 3. Key\n  - rusty\n4. Map"}},
		"a heading with no space":   {"##灯塔\n守塔人\n不见了。", []string{"灯塔: 守塔人不见了。"}},
		"a hash in code":            {"```\n##a\nb\n```", []string{": ##a\nb"}},
		"a no-break space":          {"#\u00a0A\n-\u00a0a", []string{"A: - a"}},
		"placeholders":              {"Hail <Villain Name>, <title> of Fen.", []string{": Hail <Villain Name>, <title> of Fen."}},
		"a note in an HTML comment": {"a <!-- hidden --> b", []string{": a b"}},
	})
}

func TestLongMarkdownReadsTheSameAcrossItsPieces(t *testing.T) {
	unit := "# A\n\n```\n# code\n\n```\n\n" + strings.Repeat("word ", 200) + "\n\n"
	count := 3 * markdownPiece / len(unit)
	one, all := mustRead(t, save(t, "a.md", unit)), mustRead(t, save(t, "a.md", strings.Repeat(unit, count)))
	require.Len(t, all.Sections, count)
	for _, section := range all.Sections {
		require.Equal(t, one.Sections[0], section)
	}
}

func TestHTML(t *testing.T) {
	checkExamples(t, "a.html", map[string]example{
		"scripts and styles":  {"<title>T</title><style>p{}</style><script>x('<p>')</script><H1>A</H1><P>a<br>b<br><br>c", []string{"A: a\nb\n\nc"}},
		"unclosed cells":      {"<table><caption>Finds</caption><tr><td>d4<td>Find<tr><td>1<td>Key</table>", []string{": Finds\n\n" + finds}},
		"merged cells":        {"<table><tr><td rowspan=2>a<td colspan=2>b<td>c<tr><td>d<td>e|f<td>g</table>", []string{": | a | b |  | c |\n| --- | --- | --- | --- |\n|  | d | e\\|f | g |"}},
		"a table as layout":   {"<table><tr><td>Menu<td><h1>A</h1><p>a</table>", []string{": Menu", "A: a"}},
		"a sidebar":           {"<h2>A</h2>a<aside><h1>Tip</h1>t</aside>b", []string{"A: a", "A > Tip: t", "A: b"}},
		"superscripts":        {"The 3<sup>rd</sup> lock takes 15<sup>2</sup> turns.", []string{": The 3rd lock takes 15² turns."}},
		"XHTML":               {"<title/><script src='a'/><p>a</p>", []string{": a"}},
		"GB18030 by its meta": {`<meta http-equiv="Content-Type" content="text/html; charset=gb18030"><p>` + gbk, []string{": 灯塔"}},
		"a stale meta":        {"<meta charset=gb2312><p>灯塔", []string{": 灯塔"}},
	})
}

func TestHTMLListsWhatItSkips(t *testing.T) {
	assert.Equal(t, []string{"the page has no closing </html>, so it may be cut short", "pictures skipped: 1"},
		mustRead(t, save(t, "a.html", "<html><body><img src=a><p>The mill st")).Warnings)
	assert.Equal(t, []string{"the text after an unclosed <script> was skipped"}, mustRead(t, save(t, "a.html", "a<script>b")).Warnings)
}

func TestPlainText(t *testing.T) {
	const body = "The miller has not been seen since the flood."
	checkExamples(t, "a.txt", map[string]example{
		"hash marks":          {"MODULE: Mill\n\n## Start\nGo.\n\n## KEEPER ONLY (do not read out)\nHe lives.", []string{": MODULE: Mill", "Start: Go.", "KEEPER ONLY (do not read out): He lives."}},
		"capitals":            {"Go.\n\nKEEPER ONLY (do not read out)\nHe lives.\n\nТАЙНА\n\nОн жив.", []string{": Go.", "KEEPER ONLY (do not read out): He lives.", "ТАЙНА: Он жив."}},
		"underlines":          {"Mill\n====\nCellar\n------\nDamp.", []string{"Mill > Cellar: Damp."}},
		"chapters and scenes": {"Глава 1. Мельница\n\nСцена 2\nСыро.", []string{"Глава 1. Мельница > Сцена 2: Сыро."}},
		"Chinese marks":       {"第一章 磨坊\n水很冷。\n【守秘人信息】\n他还活着。\n二、地窖\n很潮湿。", []string{"第一章 磨坊: 水很冷。", "第一章 磨坊 > 守秘人信息: 他还活着。", "二、地窖: 很潮湿。"}},
		"numbers":             {"1. Mill\n\n1.1 Cellar\n" + body, []string{"1. Mill > 1.1 Cellar: " + body}},
		"a label":             {"Go.\n\nKeeper's notes:\n" + body, []string{": Go.", "Keeper's notes: " + body}},
		"lists and stats":     {"1. Key\n2. Map\n\nSTR 80 CON 70\nHP 13", []string{": 1. Key\n2. Map\n\nSTR 80 CON 70\nHP 13"}},
		"wrapped lines":       {"The miller has not been seen in the town of\nFenwick.\n- A clue that runs\n  on", []string{": The miller has not been seen in the town of Fenwick.\n- A clue that runs on"}},
		"a table of tabs":     {"d4\tFind\n1\tKey", []string{": " + finds}},
		"a table of bars":     {finds, []string{": " + finds}},
		"markup as text":      {"Roll 2*3*4 for <name>.", []string{": Roll 2*3*4 for <name>."}},
	})
}
