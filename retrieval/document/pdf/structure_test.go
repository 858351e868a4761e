package pdf

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/retrieval/document/internal/prose"
)

const (
	filler = "The ferryman waits by the landing until the tide turns, and he will carry anyone who can pay him in salt."
	aloud  = "Cold brine drips on you from the rafters, and something knocks slowly inside the nearest barrel."
)

// structure gives a block a line, after marks for a sidebar (S), a heading (#) and a quote (> where one
// starts, + where it goes on). The filler is left out.
func structure(blocks []prose.Block) (lines []string) {
	for i, block := range blocks {
		mark := ""
		if block.Aside != 0 {
			mark = "S "
		}
		switch {
		case block.Kind == prose.Heading:
			mark += "# "
		case block.Box != 0 && i > 0 && blocks[i-1].Box == block.Box:
			mark += "+ "
		case block.Box != 0:
			mark += "> "
		}
		if line := mark + block.Text; line != filler {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestDrawnStructure(t *testing.T) {
	text := func(y int) string { return set("R 10", 50, y, filler[:48], filler[49:]) }
	boxed := set("R 10", 60, 240, aloud[:41], aloud[42:])
	around := func(middle string) string { return text(200) + middle + text(300) }
	for name, c := range map[string]struct {
		page string
		want []string
	}{
		"a frame of four rules":      {around("50 575 m 330 575 l S 50 540 m 330 540 l S 50 540 m 50 575 l S 330 540 m 330 575 l S " + boxed), []string{"> " + aloud}},
		"shading drawn line by line": {around("0.9 g 50 557 280 12 re f 50 545 280 12 re f 0 g " + boxed), []string{"> " + aloud}},
		"text between two frames": {
			"40 585 m 340 585 l S 40 615 m 340 615 l S 40 585 m 40 615 l S 40 535 m 340 535 l S 40 505 m 340 505 l S 40 505 m 40 535 l S " +
				set("R 10", 40, 150, "Read these.") + set("R 10", 50, 203, "Halt.") + set("R 10", 50, 233, "They wait, and then", "they say more.") + set("R 10", 50, 283, "Go."),
			[]string{"Read these.", "> Halt.", "They wait, and then they say more.", "> Go."},
		},
		"a white ground":            {around("1 g 40 540 300 35 re f 0 g " + set("R 10", 50, 240, aloud[:41], aloud[42:])), []string{aloud}},
		"a banner behind a heading": {around("0.9 g 40 530 300 50 re f 0 g " + set("B 12", 50, 240, "The Salt", "Cellar")), []string{"# The Salt Cellar"}},
		"a label in a box":          {around("50 535 280 50 re S " + set("B 10", 60, 228, "Read aloud:") + boxed), []string{"> Read aloud:", "+ " + aloud}},
		"superscripts drawn last": {
			"BT /R 10 Tf 50 600 Td [(On the 3)-600( day it costs 15)-400( crowns.)] TJ ET " + set("R 10", 50, 230, "Then it rains.") +
				"BT /R 6 Tf 87.8 605 Td (rd) Tj ET BT /R 6 Tf 161.1 605 Td (1) Tj ET",
			[]string{"On the 3rd day it costs 15¹ crowns.", "Then it rains."},
		},
		"bullets far from their text": {
			around(set("R 10", 50, 240, `\267`, `\267`) + set("R 10", 95, 240, "A key.", "A map.")), []string{"- A key.", "- A map."},
		},
		"numbers with no stops": {
			around(set("R 10", 50, 240, "1") + set("R 10", 70, 240, "A key.") + set("R 10", 50, 255, "2") + set("R 10", 70, 255, "A map.")),
			[]string{"1. A key.", "2. A map."},
		},
	} {
		t.Run(name, func(t *testing.T) {
			doc, err := readBytes(t, draft{pages: []string{c.page}}.bytes())
			require.NoError(t, err)
			assert.Equal(t, c.want, structure(doc.Blocks))
		})
	}
}

func TestASidebarCutByAPageIsNotReadAloud(t *testing.T) {
	doc, err := readBytes(t, draft{pages: []string{
		set("R 10", 50, 200, filler) + "50 120 280 50 re S " + set("B 10", 60, 645, "Secret") + set("R 10", 60, 665, "The cook did it."),
		"50 620 280 40 re S " + set("R 10", 60, 160, "He used the bread knife.") + set("R 10", 50, 200, filler),
	}}.bytes())
	require.NoError(t, err)
	assert.Equal(t, []string{"S # Secret", "S The cook did it.", "S He used the bread knife."}, structure(doc.Blocks))
}

// pieces are HTML with what must come of it, each on its own between two paragraphs of filler.
func pieces() (html string, want []string) {
	finds := [][]string{{"d4", "Find", "Worth"}, {"1", "A brass key", "2 sp"}, {"2-3", "A dry map", "15 gp"}}
	scores := [][]string{{"STR", "DEX", "CON"}, {"15 (+2)", "16 (+3)", "9 (+0)"}}
	const rows = "<tr><th>d4<th>Find<th>Worth<tr><td>1<td>A brass key<td>2 sp<tr><td>2-3<td>A dry map<td>15 gp</table>"
	const long = "The harbour master and her long unpaid debts"
	stats := func(style, abilities string) string {
		return `<div style="background: #fed; padding: 6px; ` + style + `"><h3>Bandit</h3><p><b>Armor Class</b> 15 (studded leather)<br><b>Hit Points</b> 65<br><b>Speed</b> 30 ft.` +
			abilities + "<p><b>Immunities</b> poison, cold and all the harm that salt water can do<br><b>Senses</b> Perception 10<br><b>Challenge</b> 2</div>"
	}
	statLines := []string{"S # Bandit", "S Armor Class 15 (studded leather)", "S Hit Points 65", "S Speed 30 ft.", "S " + prose.PipeRows(scores),
		"S Immunities poison, cold and all the harm that salt water can do", "S Senses Perception 10", "S Challenge 2"}
	for _, piece := range []struct {
		html string
		want []string
	}{
		{`<h2 style="line-height: 1.5; border-bottom: 1px solid">` + long + "</h2>", []string{"# " + long}},
		{`<h2 style="font-variant: small-caps; border-bottom: 1px solid">` + long + "</h2>", []string{"# " + long}},
		{"<p>The 3<sup>rd</sup> lock needs 15<sup>2</sup> turns.", []string{"The 3rd lock needs 15² turns."}},
		{`<div class=box><p>You see:<ul><li>rats<li>sacks</ul></div><div class=box>"Halt!"</div>`, []string{"> You see:", "+ - rats", "+ - sacks", `> "Halt!"`}},
		{`<div class=box><p><b>A tip</b><p>` + aloud + "</div>", []string{"S # A tip", "S " + aloud}},
		{`<p style="border-left: 3px solid; padding-left: 8px">` + aloud, []string{"> " + aloud}},
		{`<p style="border-top: 1px solid; border-bottom: 1px solid; padding: 4px 0"><i>` + aloud + "</i>", []string{"> " + aloud}},
		{"<blockquote><p><i>" + aloud + "</i><p><i>It stops.</i></blockquote>", []string{"> " + aloud, "+ It stops."}},
		{"<blockquote>" + aloud + "</blockquote>", []string{"> " + aloud}},
		{"<p><i>" + aloud + "</i>", []string{aloud}},
		{`<ul style="list-style: '➢   '"><li>A key<ul><li>It is bent</ul><li>A map</ul>`, []string{"- A key", "  - It is bent", "- A map"}},
		{"<table border=1 cellspacing=0>" + rows, []string{prose.PipeRows(finds)}},
		{"<table>" + rows, []string{prose.PipeRows(finds)}},
		{stats("", `<div style="display: flex; justify-content: space-around"><div><b>STR</b><br>15 (+2)</div><div><b>DEX</b><br>16 (+3)</div><div><b>CON</b><br>9 (+0)</div></div>`), statLines},
	} {
		html, want = html+"<div class=piece><p>"+filler+"</p>"+piece.html+"<p>"+filler+"</div>", append(want, piece.want...)
	}
	wide := stats("columns: 2", `<table style="width: 100%; text-align: center"><tr><th>STR<th>DEX<th>CON<tr><td>15 (+2)<td>16 (+3)<td>9 (+0)</table>`)
	return "<section>" + html + "</section><div class=piece><p>" + filler + "</p>" + wide + "</div>", append(want, statLines...)
}

func TestTypesetStructure(t *testing.T) {
	body, want := pieces()
	for name, style := range map[string]string{
		"ragged serif":   "body { font: 10pt/1.3 serif } section { column-gap: 24px; column-rule: 1px solid }",
		"justified sans": "body { font: 9pt/1.45 sans-serif } p { text-align: justify } section { column-gap: 30px } .box { border: 1px solid; background: none }",
	} {
		t.Run(name, func(t *testing.T) {
			doc, err := readBytes(t, typeset(t, `<!doctype html><meta charset=utf-8><style>@page { size: 7in 10in; margin: 1in 0.5in } section { columns: 2 }
				.piece { break-inside: avoid } .box { background: #eee; padding: 6px; margin: 8px 0 } `+style+"</style>"+body))
			require.NoError(t, err)
			assert.Equal(t, want, structure(doc.Blocks))
		})
	}
}

func TestTypesetStressFollowsTheFonts(t *testing.T) {
	doc, err := readBytes(t, typeset(t, `<meta charset=utf-8><body style="width: 16em"><p>Two <b>bandits</b>, the <b>shambling mound of the marsh</b> and (<i>Nightculler</i>)—all wait.
		<p><b><i>Bite.</i></b> <i>Melee Attack:</i> it hurts.<p><i>You see <b>Gardren</b> here.</i>`))
	require.NoError(t, err)
	var stressed []string
	for _, block := range doc.Blocks {
		stressed = append(stressed, block.Stressed...)
	}
	assert.Equal(t, []string{"bandits", "shambling mound of the marsh", "Nightculler", "Bite.", "Melee Attack:", "Gardren"}, stressed)
}

func TestTypesetPicturesAreKeptAndDecorationIsNot(t *testing.T) {
	source := func(shade color.NRGBA, photo bool) string {
		img := image.NewNRGBA(image.Rect(0, 0, 300, 200))
		draw.Draw(img, img.Rect, image.NewUniform(shade), image.Point{}, draw.Src)
		var file bytes.Buffer
		if photo {
			require.NoError(t, jpeg.Encode(&file, img, nil))
		} else {
			require.NoError(t, png.Encode(&file, img))
		}
		return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
	}
	red, blue := color.NRGBA{200, 0, 0, 255}, color.NRGBA{0, 0, 200, 255}
	grey := func(level uint8) string { return source(color.NRGBA{level, level, level, 255}, false) }
	ornament := `<div><img width=120 src="` + grey(10) + `"></div><p>`
	const page = `<h1 style="break-before: page">`
	data := typeset(t, strings.Join([]string{
		"<h1>Mill</h1>", ornament, filler, `<figure><img width=200 src="`, source(red, false), `"><figcaption><i>The map</i></figcaption></figure><p>`, filler,
		page, "Loft</h1>", ornament, filler, `<img width=20 src="`, grey(20), `"><div><img width=600 height=80 src="`, grey(30), `"></div>`,
		`<div style="position: relative"><img width=600 src="`, grey(240), `"><p style="position: absolute; top: 0; width: 500px; margin: 30px">`, filler, " ", filler, "</div>",
		page, "Pond</h1>", ornament, aloud, `<div><img width=200 src="`, source(red, false), `"></div><div style="break-before: page"><img width=500 src="`, source(blue, true), `"></div>`,
	}, ""))
	doc, err := Read(t.Context(), io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), &prose.Gallery{}, func(int, int) {})
	require.NoError(t, err)
	var got []string
	for _, block := range doc.Blocks {
		for _, picture := range block.Pictures {
			img, format, err := image.Decode(bytes.NewReader(picture.Data))
			require.NoError(t, err)
			assert.InDelta(t, 300, img.Bounds().Dx(), 2, "it keeps its own pixels")
			r, _, b, _ := img.At(100, 100).RGBA()
			got = append(got, fmt.Sprintf("%.10s: %q %s red=%t", block.Text, picture.Caption, format, r > b))
		}
	}
	assert.Equal(t, []string{`The map: "The map" png red=true`, `Cold brine: "" jpeg red=false`}, got)
	assert.Empty(t, doc.Warnings)
}
