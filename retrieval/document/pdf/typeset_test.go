package pdf

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/retrieval/document/internal/prose"
)

// tongue makes distinct sentences from a subject, a deed and a place. A ~ is a soft hyphen.
type tongue struct {
	lang, space, stop, header, chapter, section, sidebar string
	subjects, deeds, places                              string
	table                                                [][]string
}

var tongues = []tongue{
	{
		lang: "en", space: " ", stop: ".", header: "The Salt Road Almanac", chapter: "Journey", section: "Crossing", sidebar: "Rumour",
		subjects: "The ferry~man|A wan~der~ing car~tog~ra~pher|Old Mar~gery|The har~bour~master|An ap~pren~tice glass~blower|The light~house cook|Captain Ilse Varn|A well-known bee~keeper",
		deeds:    "hides a tar~nished com~pass|counts the re~main~ing lan~terns|mends an em~broi~dered ban~ner|trades pre~served cher~ries with Tobin|re~mem~bers a for~got~ten pass~word|sketches the north~ern con~stel~la~tions|guards 12 sealed let~ters|whis~tles an un~fa~mil~iar tune",
		places:   "be~neath the aban~doned ob~ser~va~tory|be~side the Grey Water, long be~fore sun~rise|in~side the crum~bling gate~house|dur~ing the mid~win~ter fes~ti~val|while the trav~el~lers sleep|on the road to Upper Fen~wick|when~ever the tide turns|be~hind the mill, where no~body looks",
		table:    [][]string{{"d4", "Find", "Worth"}, {"1", "A brass key", "2 sp"}, {"2", "A dry map", "5 gp"}, {"3-4", "Nothing", "0"}},
	},
	{
		lang: "ru", space: " ", stop: ".", header: "Альманах Соляного тракта", chapter: "Путешествие", section: "Переправа", sidebar: "Слух",
		subjects: "Па~ром~щик|Стран~ству~ю~щий кар~то~граф|Ста~рая Мар~га~ри~та|На~чаль~ник га~ва~ни|Уче~ник стек~ло~ду~ва|По~вар с ма~я~ка|Ка~пи~тан Ильза Варн|Какой-то па~сеч~ник",
		deeds:    "пря~чет по~туск~нев~ший ком~пас|пе~ре~счи~ты~ва~ет фо~на~ри|чи~нит рас~ши~тое зна~мя|про~да~ёт То~би~ну су~шё~ную виш~ню|вспо~ми~на~ет за~бы~тый па~роль|за~ри~со~вы~ва~ет со~звез~дия|сте~ре~жёт 12 пи~сем|на~сви~сты~ва~ет не~зна~ко~мую пес~ню",
		places:   "под за~бро~шен~ной об~сер~ва~то~ри~ей|у Серой Воды, за~дол~го до рас~све~та|в по~лу~раз~ру~шен~ной сто~рож~ке|во вре~мя зим~не~го празд~ни~ка|по~ка пут~ни~ки спят|по до~ро~ге в Верх~ние Топи|ко~гда на~чи~на~ет~ся от~лив|за мель~ни~цей — там ни~кто не ищет",
		table:    [][]string{{"к4", "Находка", "Цена"}, {"1", "Медный ключ", "2 см"}, {"2", "Сухая карта", "5 зм"}, {"3-4", "Ничего", "0"}},
	},
	{
		lang: "zh", stop: "。", header: "盐路年鉴", chapter: "旅程", section: "渡口", sidebar: "传闻",
		subjects: "年迈的摆渡人|一位四处游历的制图师|玛格丽老太太|港口的长官|吹玻璃的学徒|灯塔里的厨师|伊尔莎船长|远近闻名的养蜂人",
		deeds:    "在废弃的观星台下面|天亮之前，在灰水河边|在快要倒塌的门楼里|趁着冬至的庙会|等旅人都睡着以后|在通往西风镇的马路上|每逢潮水退去的时候|在磨坊后面，也就是没人留意的地方",
		places:   "藏起一只生锈的罗盘|清点剩下的灯笼|修补一面绣着青龙的旗子|把樱桃干卖给托宾|想起一句早已忘记的口令|描画北方的星座|看守12封密信|吹起一支陌生的曲子",
		table:    [][]string{{"d4", "发现", "价值"}, {"1", "黄铜钥匙", "2银币"}, {"2", "干燥的地图", "5金币"}, {"3-4", "一无所获", "0"}},
	},
}

// layouts are the CSS of one chapter each: of its text, and of its sidebars.
var layouts = [][2]string{
	{"text-align: justify", "background: #eee; padding: 8px; font-size: 9pt; font-family: sans-serif; break-inside: avoid"},
	{"text-align: left", "border: 1px solid; padding: 6px; float: right; width: 45%; margin: 4px 0 4px 10px; break-inside: avoid"},
	{"text-align: justify; --indent: 1.5em; --space: 0", "border-left: 3px solid; padding: 0 8px; font-size: 8.5pt; float: left; width: 90%; break-inside: avoid"},
	{"text-align: left; column-gap: 14px; column-rule: 1px solid", "background: #dde; padding: 8px; column-span: all"},
}

// sample is a book's HTML, with what must come out of its PDF.
type sample struct {
	html           strings.Builder
	main, sidebars []string
	headings       []string
}

func (g tongue) compose(seed uint64) *sample {
	random := rand.New(rand.NewPCG(seed, 0))
	subjects, deeds, places := strings.Split(g.subjects, "|"), strings.Split(g.deeds, "|"), strings.Split(g.places, "|")
	order := random.Perm(8 * 8 * 8)
	s := &sample{}
	paragraph := func(into *[]string, sentences int) {
		s.html.WriteString("<p>")
		for _, n := range order[:sentences] {
			sentence := subjects[n%8] + g.space + deeds[n/8%8] + g.space + places[n/64] + g.stop
			s.html.WriteString(strings.ReplaceAll(sentence, "~", "&shy;") + g.space)
			*into = append(*into, strings.ReplaceAll(sentence, "~", ""))
		}
		s.html.WriteString("</p>")
		order = order[sentences:]
	}
	heading := func(tag, word string) {
		s.headings = append(s.headings, fmt.Sprint(word, g.space, len(s.headings)+1))
		fmt.Fprintf(&s.html, "<%s>%s</%[1]s>", tag, s.headings[len(s.headings)-1])
	}
	fmt.Fprintf(&s.html, `<!doctype html><html lang=%s><meta charset=utf-8><style>
		@page { size: 6.5in 8in; margin: 0.8in 0.5in; @top-left { content: %q; font-size: 8pt } @bottom-center { content: counter(page); font-size: 8pt } }
		body { font: 10pt/1.35 serif; margin: 0 } section { columns: 2; column-gap: 24px } h1 { column-span: all }
		p { margin: 0 0 var(--space, 0.7em); text-indent: var(--indent, 0) } td, th { padding: 2px 6px; text-align: left } table { break-inside: avoid }
		</style>`, g.lang, g.header)
	for _, layout := range layouts {
		fmt.Fprintf(&s.html, `<section style="%s">`, layout[0])
		heading("h1", g.chapter)
		for part := range 3 {
			heading("h2", g.section)
			paragraph(&s.main, 4+random.IntN(8))
			fmt.Fprintf(&s.html, `<aside style="%s">`, layout[1])
			heading("h3", g.sidebar)
			paragraph(&s.sidebars, 2)
			s.html.WriteString("</aside>")
			paragraph(&s.main, 6+random.IntN(8))
			paragraph(&s.main, 2+random.IntN(6))
			if part == 1 {
				s.html.WriteString("<table style='clear: both'>")
				for _, row := range g.table {
					s.html.WriteString("<tr><td>" + strings.Join(row, "<td>"))
				}
				s.html.WriteString("</table>")
			}
		}
		s.html.WriteString("</section>")
	}
	return s
}

func typeset(t *testing.T, page string) []byte {
	t.Helper()
	browser, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on the PATH")
	}
	dir := t.TempDir()
	source, target := filepath.Join(dir, "book.html"), filepath.Join(dir, "book.pdf")
	require.NoError(t, os.WriteFile(source, []byte(page), 0o600))
	flags := []string{"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + filepath.Join(dir, "profile"),
		"--no-pdf-header-footer", "--print-to-pdf=" + target}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	out, err := exec.CommandContext(t.Context(), browser, append(flags, source)...).CombinedOutput()
	require.NoError(t, err, string(out))
	data, err := os.ReadFile(target)
	require.NoError(t, err)
	return data
}

func TestTypesetColumnsAndSidebarsReadInOrder(t *testing.T) {
	for _, g := range tongues {
		t.Run(g.lang, func(t *testing.T) {
			if fonts, err := exec.CommandContext(t.Context(), "fc-list", ":lang="+g.lang).Output(); err == nil && len(fonts) == 0 {
				t.Skip("no font is installed for this script")
			}
			g.check(t, 3)
		})
	}
}

func (g tongue) check(t *testing.T, seed uint64) {
	s := g.compose(seed)
	doc, err := readBytes(t, typeset(t, s.html.String()))
	require.NoError(t, err)
	var headings, tables []string
	var all strings.Builder
	for _, block := range doc.Blocks {
		switch block.Kind {
		case prose.Heading:
			headings = append(headings, block.Text)
		case prose.Table:
			tables = append(tables, block.Text)
		default:
			all.WriteString(block.Text + "\n")
			inSidebar := slices.ContainsFunc(s.sidebars, func(sentence string) bool { return strings.Contains(block.Text, sentence) })
			assert.Zero(t, block.Box, "nothing here is a quote: %s", block.Text)
			assert.Equal(t, inSidebar, block.Aside != 0, block.Text)
		}
	}
	assert.ElementsMatch(t, s.headings, headings)
	assert.Equal(t, slices.Repeat([]string{prose.PipeRows(g.table)}, len(layouts)), tables)
	text, at := all.String(), 0
	for _, sentence := range s.main {
		if i := strings.Index(text, sentence); assert.GreaterOrEqual(t, i, at, "lost or out of order: %s", sentence) {
			at = i
		}
	}
	for _, sentence := range slices.Concat(s.main, s.sidebars) {
		text = strings.Replace(text, sentence, "", 1)
	}
	assert.Empty(t, strings.Join(strings.Fields(text), " "), "a broken sentence, a header or a page number is left")
	t.Logf("%d sentences on %d pages", len(s.main)+len(s.sidebars), doc.Blocks[len(doc.Blocks)-1].Page)
}
