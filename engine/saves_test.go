package engine_test

import (
	"bytes"
	"database/sql"
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"

	"talekeep/engine"
	"talekeep/inference"
)

func TestASaveHoldsEverything(t *testing.T) {
	d := newDesk(t)
	g := d.mill("Мельница", "coc7")
	d.add(g, d.file("wren.png", cardPicture(t, wrenCard)), "")
	act(t, g, "I look around.")
	earlier := stateText(t, g)
	act(t, g, "I go to the cellar.")
	file := d.file("my 100% save?.talekeep", "")
	require.NoError(t, g.Save(file))
	require.NoError(t, g.Save(file))
	beside, err := filepath.Glob(filepath.Join(d.files, "*sav*"))
	require.NoError(t, err)
	assert.Equal(t, []string{file}, beside)

	_, err = d.Restore(file, "")
	require.ErrorIs(t, err, engine.ErrConflict)
	elsewhere := newDesk(t)
	name, err := elsewhere.Restore(file, "")
	require.NoError(t, err)
	assert.Equal(t, []string{"Мельница.db"}, elsewhere.stored())
	restored := elsewhere.open(name)
	assert.Equal(t, stateText(t, g), stateText(t, restored))
	assert.Equal(t, d.find(g, "heron", ""), d.find(restored, "heron", ""))
	_, err = restored.Image(viewOf(t, restored).People[0].Portrait)
	require.NoError(t, err)

	assert.Equal(t, act(t, g, "/check Listen").Rolls, act(t, restored, "/check Listen").Rolls, "the dice go on from the same place")
	_, err = restored.Undo(2)
	require.NoError(t, err)
	assert.Equal(t, earlier, stateText(t, restored))
}

func TestASaveOrAnExportReplacesOnlyItsOwnKindOfFile(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	export := func(file string, force bool) error {
		var story bytes.Buffer
		require.NoError(t, g.Export(&story, "md"))
		return d.WriteExport(file, story.Bytes(), force)
	}
	link := filepath.Join(d.files, "link")
	if os.Symlink(d.worldFile("w"), link) != nil {
		link = d.worldFile("w")
	}
	save, story := filepath.Join(d.files, "save"), filepath.Join(d.files, "story")
	for own, write := range map[string]func(string, bool) error{save: g.SaveOver, story: export} {
		for _, file := range []string{d.worldFile("w"), link, d.files, filepath.Join(d.files, "no", "such"), ""} {
			require.ErrorIs(t, write(file, true), engine.ErrInvalid, file)
		}
		thesis := d.file("thesis.md", "Four years of work.")
		require.ErrorContains(t, write(thesis, false), "--force")
		assert.Equal(t, "Four years of work.", string(bytesOf(t, thesis)))
		require.NoError(t, write(thesis, true))

		act(t, g, "I wait.")
		require.NoError(t, write(own, false))
		act(t, g, "/undo", "I hum.")
		require.NoError(t, write(own, false))
	}
	require.ErrorIs(t, export(save, false), engine.ErrConflict)
	require.ErrorIs(t, g.Save(story), engine.ErrConflict)
	d.file("story", "My own preface.\n"+string(bytesOf(t, story)))
	require.ErrorIs(t, export(story, false), engine.ErrConflict, "an export that the player has edited is theirs")

	earlier := bytesOf(t, save)
	require.NoError(t, d.bare("other", "").Save(save))
	assert.True(t, bytes.Equal(earlier, bytesOf(t, filepath.Join(d.data, "exports", "save"))), "another world's save is kept")
}

func TestASaveWithAChangedLetterIsRefusedUnlessItIsSalvaged(t *testing.T) {
	d := newDesk(t)
	g, file := d.bare("w", ""), filepath.Join(d.files, "save")
	act(t, g, "I whistle a reel.")
	require.NoError(t, g.Save(file))
	d.file("save", strings.Replace(string(bytesOf(t, file)), "whistle", "whistld", 1))
	_, err := d.Restore(file, "copy")
	require.ErrorContains(t, err, "checksum")
	_, err = d.Salvage(file, "copy")
	require.NoError(t, err)
	assert.Equal(t, 1, viewOf(t, d.open("copy")).Turn)
}

func TestABadSaveIsRefusedWithItsCause(t *testing.T) {
	d := newDesk(t)
	good := filepath.Join(d.files, "good")
	require.NoError(t, d.world("w", engine.NewWorld{}).Save(good))
	whole, err := os.ReadFile(good)
	require.NoError(t, err)
	altered := func(name, content, statement string) string {
		db, err := sql.Open("sqlite", d.file(name, content))
		require.NoError(t, err)
		defer db.Close()
		_, err = db.Exec(statement)
		require.NoError(t, err)
		return filepath.Join(d.files, name)
	}
	scrambled := bytes.Clone(whole)
	copy(scrambled[len(whole)/2:], bytes.Repeat([]byte{0xAA}, 8192))

	before := d.stored()
	for file, cause := range map[string]string{
		d.file("empty", ""):                          "is empty",
		d.file("stub", string(whole[:50])):           "cut short",
		d.file("half", string(whole[:len(whole)/2])): "cut short",
		d.file("most", string(whole[:len(whole)-1])): "cut short",
		d.file("scrambled", string(scrambled)):       "damaged",
		d.file("book", millBook):                     "not a Talekeep save",
		d.files:                                      "not an ordinary file",
		altered("foreign", "", `CREATE TABLE t (x)`): "not a Talekeep",
		altered("newer", string(whole), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`):    "newer version",
		altered("trigger", string(whole), `CREATE TRIGGER t AFTER INSERT ON turns BEGIN DELETE FROM entities; END`): "tables differ",
		altered("hollow", string(whole), `DELETE FROM entities`):                                                    "damaged",
	} {
		_, err := d.Restore(file, "new")
		require.ErrorIs(t, err, engine.ErrInvalid, file)
		require.ErrorContains(t, err, cause, file)
		assert.NotContains(t, err.Error(), "\n")
	}
	_, err = d.Restore(good, "../new")
	require.ErrorIs(t, err, engine.ErrInvalid)
	assert.Equal(t, before, d.stored())
}

func TestAnExportShowsTextAsText(t *testing.T) {
	const typed = `1. I shout <script>alert(1)</script> ![x](x.png) *twice* &amp; # run \`
	d := newDesk(t)
	d.model.Script = func(_ string, request inference.Request) *inference.Response {
		if len(request.Choices)+len(request.Tools)+len(request.Schema) > 0 {
			return nil
		}
		return &inference.Response{Text: "The echo says <b>hush</b> to nobody."}
	}
	g := d.world("w", engine.NewWorld{Pack: d.marshPack(), Preset: "quick"})
	first := act(t, g, typed)
	act(t, g, "/check DEX", "I forget this.")
	_, err := g.Undo(1)
	require.NoError(t, err)

	var page, markdown, rendered bytes.Buffer
	require.NoError(t, g.Export(&page, "html"))
	require.NoError(t, g.Export(&markdown, "md"))
	require.NoError(t, goldmark.Convert(markdown.Bytes(), &rendered))
	for _, text := range []string{page.String(), rendered.String()} {
		assert.NotRegexp(t, `<script|<img|<b>|<ol`, text)
		text = html.UnescapeString(text)
		for _, want := range []string{"Marsh", "Opening", "Turn 2", "d20 = ", typed, strings.Split(first.Narration, "\n")[0]} {
			assert.Contains(t, text, want)
		}
		assert.NotContains(t, text, "forget this")
		assert.NotContains(t, text, "obey Odo")
	}
	require.ErrorIs(t, g.Export(&page, "pdf"), engine.ErrInvalid)
}
