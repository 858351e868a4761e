package engine_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
)

func (d *desk) worldFile(name string) string { return filepath.Join(d.data, "worlds", name+".db") }

func bytesOf(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func (d *desk) troubles() []engine.Trouble {
	d.t.Helper()
	_, troubles, err := d.Survey()
	require.NoError(d.t, err)
	return troubles
}

func TestADamagedWorldIsSetAsideAndItsBackupOffered(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, d.bare("my w", "").Close())
	played := d.sitting("my w", "I whistle a reel.")
	whole := bytesOf(t, d.worldFile("my w"))
	noise := func(at, n int) []byte {
		data := bytes.Clone(whole)
		copy(data[at:], bytes.Repeat([]byte{0xAA}, n))
		return data
	}
	kept := map[string][]byte{}
	for harm, damaged := range map[string][]byte{
		"emptied":       {},
		"text":          []byte("not a world"),
		"halved":        whole[:len(whole)/2],
		"a byte short":  whole[:len(whole)-1],
		"zeroed":        make([]byte, len(whole)),
		"header":        noise(0, 100),
		"middle":        noise(len(whole)/2, 8192),
		"inside a turn": bytes.ReplaceAll(whole, []byte(`"input":"I whistle`), []byte(`"input"!"I whistle`)),
	} {
		require.NoError(t, os.WriteFile(d.worldFile("my w"), damaged, 0o644))
		for _, open := range []func(string) (*engine.Game, error){d.Read, d.Open} {
			_, err := open("my w")
			require.ErrorIs(t, err, engine.ErrDamaged, harm)
			require.ErrorContains(t, err, "backup is of turn 1")
			require.ErrorContains(t, err, `talekeep world recover "my w"`)
			assert.NotContains(t, err.Error(), "\n")
		}
		_, err := d.Create(t.Context(), "my w", engine.NewWorld{})
		require.ErrorIs(t, err, engine.ErrDamaged, "a new world would push its backups out")

		troubles := d.troubles()
		require.Len(t, troubles, 1)
		assert.Equal(t, "damaged", troubles[0].Kind)
		kept[troubles[0].Folder] = damaged
		backup, err := d.Recover("my w", 0, "")
		require.NoError(t, err)
		assert.Equal(t, *troubles[0].Backup, backup)
		assert.Equal(t, played, d.sitting("my w"))
		assert.Empty(t, d.troubles())
	}
	require.NoError(t, d.Delete("my w"))
	assert.Len(t, kept, 8)
	for folder, damaged := range kept {
		assert.True(t, bytes.Equal(damaged, bytesOf(t, filepath.Join(folder, "my w.db"))))
	}
}

func TestTheLogOfACrashIsSetAsideWithItsWorld(t *testing.T) {
	d := newDesk(t)
	act(t, d.bare("w", ""), "I wait.")
	log := bytesOf(t, d.worldFile("w")+"-wal")
	for _, damaged := range []string{"", "not a world, and longer than nothing"} {
		crashed := newDesk(t)
		require.NoError(t, os.MkdirAll(filepath.Dir(crashed.worldFile("w")), 0o755))
		require.NoError(t, errors.Join(os.WriteFile(crashed.worldFile("w"), []byte(damaged), 0o644), os.WriteFile(crashed.worldFile("w")+"-wal", log, 0o644)))
		_, err := crashed.Open("w")
		require.ErrorContains(t, err, "no backup")
		folder := crashed.troubles()[0].Folder
		assert.Equal(t, damaged, string(bytesOf(t, filepath.Join(folder, "w.db"))))
		assert.True(t, bytes.Equal(log, bytesOf(t, filepath.Join(folder, "w.db-wal"))))

		require.NoError(t, crashed.Delete("w"))
		_, err = crashed.Create(t.Context(), "w", engine.NewWorld{})
		require.NoError(t, err)
	}
}

func TestRecoveryPassesOverADamagedBackup(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, d.bare("w", "").Close())
	first := d.sitting("w", "I wait.")
	d.sitting("w", "I wait.")
	require.NoError(t, errors.Join(os.Truncate(d.worldFile("w"), 5000), os.Truncate(d.backups("w")[0].File, 5000)))
	backup, err := d.Recover("w", 0, "")
	require.NoError(t, err)
	assert.Equal(t, 1, backup.Turn)
	assert.Contains(t, d.told(), "backup 2")
	assert.Equal(t, first, d.sitting("w"))
}

func TestANewerWorldIsRefusedUntouched(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, d.bare("w", "").Close())
	db, err := sql.Open("sqlite", d.worldFile("w"))
	require.NoError(t, err)
	_, err = db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1); ALTER TABLE world RENAME TO realm`)
	require.NoError(t, err)
	// A copy taken now is what a crash of that version would leave.
	for _, suffix := range []string{"", "-wal"} {
		require.NoError(t, os.WriteFile(d.worldFile("crashed")+suffix, bytesOf(t, d.worldFile("w")+suffix), 0o644))
	}
	require.NoError(t, db.Close())

	files := func() [][]byte {
		return [][]byte{bytesOf(t, d.worldFile("w")), bytesOf(t, d.worldFile("crashed")), bytesOf(t, d.worldFile("crashed")+"-wal")}
	}
	before := files()
	require.Len(t, d.troubles(), 2)
	for _, trouble := range d.troubles() {
		assert.Equal(t, "newer", trouble.Kind)
		for _, open := range []func(string) (*engine.Game, error){d.Read, d.Open} {
			_, err := open(trouble.World)
			require.ErrorContains(t, err, "newer version")
		}
	}
	assert.True(t, assert.ObjectsAreEqual(before, files()))
	assert.NoFileExists(t, d.worldFile("w")+"-wal")
}

// pageEnd returns where the root page of a table or index ends in a world's file.
func pageEnd(t *testing.T, path, tree string) (end int) {
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	defer db.Close()
	require.NoError(t, db.QueryRow(`SELECT rootpage * page_size FROM sqlite_schema, pragma_page_size WHERE name = ?`, tree).Scan(&end))
	return end
}

func TestADamagedIndexIsRebuiltAndSpoilsNoBackup(t *testing.T) {
	const page = 4096
	for harm, flip := range map[string]struct {
		tree string
		back int
	}{"a key": {"sqlite_autoindex_entities_1", 2}, "a row's number": {"memories_by_turn", 1}, "a page's type": {"memories_by_turn", page}} {
		d := newDesk(t)
		require.NoError(t, d.bare("w", "").Close())
		played := d.sitting("w", "I wait.")
		damaged := bytesOf(t, d.worldFile("w"))
		damaged[pageEnd(t, d.worldFile("w"), flip.tree)-flip.back] ^= 0x40
		require.NoError(t, os.WriteFile(d.worldFile("w"), damaged, 0o644))

		_, err := d.Salvage(d.file("copy.db", string(damaged)), "copy")
		require.NoError(t, err, harm)
		assert.Equal(t, played, d.sitting("w"), harm)
		assert.Contains(t, d.told(), "has been rebuilt", harm)
		kept, err := filepath.Glob(filepath.Join(d.data, "damaged", "w", "*", "w.db"))
		require.NoError(t, err)
		require.Len(t, kept, 1)
		assert.True(t, bytes.Equal(damaged, bytesOf(t, kept[0])))
		later := d.sitting("w", "I hum.")
		_, err = d.Restore(d.backups("w")[0].File, "again")
		require.NoError(t, err, harm)
		assert.Equal(t, later, d.sitting("again"))
	}
}

func TestAWorldThatIsDamagedWhileOpenPushesOutNoBackup(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, d.bare("w", "").Close())
	d.sitting("w", "I wait.")
	whole, g := d.backups("w"), d.open("w")
	act(t, g, "I hum.")
	db, err := sql.Open("sqlite", d.worldFile("w"))
	require.NoError(t, err)
	_, err = db.Exec(`UPDATE entities SET data = json_set(data, '$.location', 'roon') WHERE data ->> 'kind' = 'player'`)
	require.NoError(t, errors.Join(err, db.Close()))
	require.ErrorContains(t, g.Save(filepath.Join(d.files, "save")), "damaged")
	require.NoError(t, g.Close())
	assert.Equal(t, whole, d.backups("w"))
	assert.Contains(t, d.told(), "no backup")
}

func TestADamagedLogIsReportedAndKept(t *testing.T) {
	d := newDesk(t)
	act(t, d.bare("w", ""), "I wait.", "I hum.", "I sing.")
	file, log := bytesOf(t, d.worldFile("w")), bytesOf(t, d.worldFile("w")+"-wal")
	for _, at := range []int{-1, 20, len(log) / 2, len(log) - 100} {
		crashed, damaged := newDesk(t), bytes.Clone(log)
		if at >= 0 {
			damaged[at] ^= 1
		}
		require.NoError(t, os.MkdirAll(filepath.Dir(crashed.worldFile("w")), 0o755))
		require.NoError(t, errors.Join(os.WriteFile(crashed.worldFile("w"), file, 0o644), os.WriteFile(crashed.worldFile("w")+"-wal", damaged, 0o644)))
		g, err := crashed.Read("w")
		require.NoError(t, err)
		last := viewOf(t, g).Turn
		require.NoError(t, g.Close())
		if at < 0 {
			assert.Equal(t, 3, last)
			assert.Empty(t, crashed.told(), "a whole log is no news")
			continue
		}
		assert.Contains(t, crashed.told(), fmt.Sprintf("stands at turn %d", max(last, 0)))
		kept, err := filepath.Glob(filepath.Join(crashed.data, "damaged", "w", "*", "w.db-wal"))
		require.NoError(t, err)
		require.Len(t, kept, 1)
		assert.True(t, bytes.Equal(damaged, bytesOf(t, kept[0])))
	}
}

func TestAfterAnyFlippedBitAWorldThatOpensCanBeSavedAndRestored(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, d.mill("w", "coc7").Close())
	played := d.sitting("w", "I go to the cellar.", "I wait.", "/undo")
	whole, r := bytesOf(t, d.worldFile("w")), rand.New(rand.NewPCG(14, 0))
	for range 60 {
		// Most of a page is unused. Its header and its last cells are not.
		const page = 4096
		at := r.IntN(len(whole)/page)*page + []int{r.IntN(24), page - 1 - r.IntN(200)}[r.IntN(2)]
		damaged := bytes.Clone(whole)
		damaged[at] ^= 1 << r.IntN(8)
		require.NoError(t, os.WriteFile(d.worldFile("w"), damaged, 0o644))
		g, err := d.Read("w")
		if err != nil {
			require.ErrorIs(t, err, engine.ErrDamaged, "byte %d", at)
			_, err = d.Recover("w", 0, "")
			require.NoError(t, err)
			require.Equal(t, played, d.sitting("w"))
			continue
		}
		file := filepath.Join(d.files, "save")
		require.NoError(t, errors.Join(g.Save(file), g.Close()), "byte %d", at)
		_, err = d.Restore(file, "copy")
		require.NoError(t, errors.Join(err, d.Delete("copy"), d.Purge("copy", "")), "byte %d", at)
	}
}
