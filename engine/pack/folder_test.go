package pack

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"talekeep/retrieval/document/text"
)

func TestFolderZipAndMetaGiveTheSamePack(t *testing.T) {
	want, _ := inn().load(t, Options{})
	dir := inn().folder(t)
	for _, path := range []string{
		filepath.Dir(dir), filepath.Join(dir, "meta.yaml"), inn().zip(t, ""),
		inn().with(files{"__MACOSX/._meta.yaml": "junk", "items/._all.yaml": "\x00"}).zip(t, "inn/"),
	} {
		assert.True(t, Is(path), path)
		got, err := Load(path, Options{})
		require.NoError(t, err)
		assert.Equal(t, want, got, path)
	}
}

func TestCampaignIsFoundInsideItsProgramsFolders(t *testing.T) {
	p, err := Load(village().zip(t, "data/campaigns/Деревня/"), Options{})
	require.NoError(t, err)
	assert.Equal(t, "Деревня", p.Name)
}

func TestPackSavedOnWindowsGivesTheSameResult(t *testing.T) {
	want, _ := inn().load(t, Options{})
	windows := files{}
	for name, content := range inn() {
		content = strings.NewReplacer("\n", "\r\n", "name:", "Name:", "scene_id: bar", "Scene ID: BAR").Replace(content)
		windows[strings.ToUpper(name)] = "\ufeff" + content
	}
	got, _ := windows.load(t, Options{})
	assert.Equal(t, want, got)
}

func TestPastedTextGivesTheSameResult(t *testing.T) {
	want, _ := inn().with(files{"scene_objects.yaml": "id: box\nobject_type: container\nscene_id: bar"}).load(t, Options{})
	got, _ := inn().with(files{"scene_objects.yaml": "```yaml\nid:\u00a0box\nobject_type: Container.\nscene_id: ｂａｒ\n```\n"}).load(t, Options{})
	assert.Equal(t, want, got)
}

func TestOtherFilesAreNotPacks(t *testing.T) {
	books := files{"book.md": "# Book", "characters/card.json": `{"name": "Card"}`}
	dir := books.folder(t)
	for _, path := range []string{dir, books.zip(t, ""), filepath.Join(dir, "book.md"), filepath.Join(dir, "absent")} {
		assert.False(t, Is(path), path)
		_, err := Load(path, Options{})
		assert.Error(t, err)
	}
}

func TestSeveralWorldsInOneFolderAreRefusedByName(t *testing.T) {
	_, err := Load(files{"a/meta.yaml": "name: A", "b/meta.yaml": "name: B"}.folder(t), Options{})
	assert.ErrorContains(t, err, `2 worlds, such as "a" and "b"`)
}

func TestUndeclaredCodePageAsksForItsName(t *testing.T) {
	legacy, err := charmap.Windows1251.NewEncoder().String("id: cook\nname: Повар")
	require.NoError(t, err)
	pack := inn().with(files{"actors/cook.yaml": legacy})
	_, err = Load(pack.folder(t), Options{})
	assert.ErrorIs(t, err, text.ErrEncoding)
	assert.ErrorContains(t, err, "actors/cook.yaml")
	_, s := pack.load(t, Options{Encoding: "windows-1251"})
	assert.Equal(t, "Повар", s["cook"].Name)
}

func TestNoPathLeavesThePack(t *testing.T) {
	dir := inn().with(files{
		"../outside.yaml": "id: leaked", "../outside.png": png,
		"meta.yaml":        "files:\n  items: [../outside.yaml, items/../../outside.yaml, 'C:\\outside.yaml']",
		"actors/cook.yaml": "id: cook\nportrait: ..\\outside.png\nsprite: link.png",
	}).folder(t)
	if os.Symlink("../outside.png", filepath.Join(dir, "link.png")) != nil {
		t.Skip("this account cannot make symbolic links")
	}
	require.NoError(t, os.Symlink(filepath.Join(dir, "../outside.yaml"), filepath.Join(dir, "items/link.yaml")))
	p, err := Load(dir, Options{})
	require.NoError(t, err)
	assert.Nil(t, validState(t, p)["leaked"])
	assert.Empty(t, p.Images)
	assert.Equal(t, 4, strings.Count(warnings(p), "is outside the pack"))
	assert.Equal(t, 2, strings.Count(warnings(p), "cannot be read"))

	_, err = Load(inn().zip(t, "../"), Options{})
	assert.ErrorContains(t, err, "escapes its folder")
}

func TestLimitsRefuseThePackAndNameTheCause(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 20; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	crowd := "starting_actors: [" + strings.Repeat("{template: cook, count: 100},", 5000) + "]"
	for _, c := range []struct{ name, content, want string }{
		{"lore/bomb.yaml", bomb, "lore/bomb.yaml has aliases that expand past the limit"},
		{"lore/loop.yaml", "a: &a [*a]", "nests deeper than the limit"},
		{"lore/deep.yaml", strings.Repeat("[", 100) + strings.Repeat("]", 100), "nests deeper than the limit"},
		{"lore/deeper.yaml", strings.Repeat("[", 1_000_000), "nests deeper than the limit"},
		{"lore/deep.json", strings.Repeat("[", 1_000_000), "nests deeper than the limit"},
		{"lore/big.yaml", strings.Repeat("x", maxYAMLBytes+1), "larger than the limit of 4 MB"},
		{"meta.yaml", crowd, "limit of 10000 people, places and things"},
		{"meta.yaml", "starting_actors: [{template: big, count: 100}]\nactors: [{id: big, description: " + strings.Repeat("x", 1<<20) + "}]", "past the limit of 64 MB"},
		{"meta.yaml", "name: [cut", "meta.yaml is not valid YAML"},
		{"meta.yaml", "files:\n\titems: []", "line 2 is indented with a tab"},
		{"meta.yaml", "", "meta.yaml is empty"},
		{"meta.yaml", "- a", "meta.yaml must hold one set of keys"},
	} {
		_, err := Load(inn().with(files{c.name: c.content}).folder(t), Options{})
		assert.ErrorContains(t, err, c.want, c.name)
	}
}

// fuzzFile checks that any content of any one file gives an error or a valid world.
func fuzzFile(f *testing.F, base files, names []string, seeds ...string) {
	for i, name := range names {
		f.Add(uint8(i), base[name])
		for _, seed := range seeds {
			f.Add(uint8(i), seed)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, content string) {
		fsys := fstest.MapFS{}
		for name, content := range base.with(files{names[int(which)%len(names)]: content}) {
			fsys[name] = &fstest.MapFile{Data: []byte(content)}
		}
		if p, err := load(newFolder(fsys, "world"), Options{}); err == nil {
			validState(t, p)
		}
	})
}

func FuzzWorldPack(f *testing.F) {
	fuzzFile(f, inn(), []string{
		"meta.yaml", "scenes/all.yaml", "player_characters/hero.yaml", "actors/cook.yaml", "items/all.yaml",
		"scene_objects.yaml", "clues.yaml", "endings.yaml", "events.yaml", "lore/a.yaml",
	},
		"- &a {id: bar, exits: [{to: yard, requires: [has:pan]}], inventory: [{item: pan, qty: 2}], combat: {hp: -1, max_hp: 3}}\n- {<<: *a, id: b}",
		"{id: x, scene_id: bar, source: cook, check: Stealth DC 3, requires: ['not tag:story:x'], interact_data: {leads_to: yard, items: [coin]}}",
		"starting_actors: [{template: cook, count: 2, name_override: [A]}]\nstarting_pcs: [hero]\nclues: [{id: c, text: t}]\nhooks: [{a: {b: c}}]",
	)
}

func FuzzCampaign(f *testing.F) {
	fuzzFile(f, saved(), []string{"characters/Ann.json", "characters/Bo.json", "locations/Mill.json", "profiles/all.json", "sessions/2.json"})
}
