package engine_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/store"
)

// withFixture returns a desk whose player's files are those of testdata/formats/N.zip, with that world in place.
func withFixture(t *testing.T, format int) *desk {
	d := newDesk(t)
	fixture, err := zip.OpenReader(fmt.Sprintf("testdata/formats/%d.zip", format))
	require.NoError(t, err, "each format needs a fixture: run testdata/formats/make.sh")
	defer fixture.Close()
	require.NoError(t, os.CopyFS(d.files, fixture))
	require.NoError(t, os.MkdirAll(filepath.Dir(d.worldFile("mill")), 0o755))
	require.NoError(t, os.Rename(filepath.Join(d.files, "mill.db"), d.worldFile("mill")))
	return d
}

func TestAWorldAndASaveOfEveryFormatOpenWhole(t *testing.T) {
	for _, format := range store.Formats() {
		t.Run(fmt.Sprint(format), func(t *testing.T) {
			d := withFixture(t, format)
			before := bytesOf(t, d.worldFile("mill"))
			worlds, err := d.Worlds()
			require.NoError(t, err)
			require.Len(t, worlds, 1)
			assert.Equal(t, 2, worlds[0].Turn)
			assert.True(t, bytes.Equal(before, bytesOf(t, d.worldFile("mill"))), "listing upgrades nothing")

			_, err = d.Restore(filepath.Join(d.files, "mill.talekeep"), "restored")
			require.NoError(t, err)
			names := []string{"restored", "mill"}
			require.NoError(t, d.open("mill").Close())
			if backups := d.backups("mill"); format < store.Format() {
				require.Len(t, backups, 1, "an upgrade starts with a backup")
				assert.Equal(t, format, backups[0].Format)
				_, err = d.Recover("mill", 1, "recovered")
				require.NoError(t, err)
				names = append(names, "recovered")
			}
			for _, name := range names {
				checkFixture(t, d, d.open(name))
			}
			checkPartyFixture(t, d)
		})
	}
}

func checkFixture(t *testing.T, d *desk, g *engine.Game) {
	assertHolds(t, bytesOf(t, filepath.Join(d.files, "state.json")), stateText(t, g))
	entries, err := g.Entries(-1, 10)
	require.NoError(t, err)
	require.Len(t, entries, 3)
	assert.Equal(t, "I ask Wren about the heron.", entries[1].Input)
	assert.NotEmpty(t, entries[2].Rolls)
	assert.NotEmpty(t, lastCalls(t, g))
	assert.Contains(t, d.find(g, "broken wheel heron", "module")[0].Text, "A heron nests")
	assert.Contains(t, d.find(g, "thimble", "memory")[0].Text, "under the ferry")
	pipeline, err := g.Pipeline(nil)
	require.NoError(t, err)
	assert.Equal(t, new(60), pipeline.Overrides.Stages["narration"].Length)
	assert.Equal(t, 3, act(t, g, "I wait.").Turn)
	_, err = g.Undo(3)
	require.NoError(t, err)
	assertHolds(t, bytesOf(t, filepath.Join(d.files, "opening.json")), stateText(t, g))
	_, err = g.Redo(t.Context(), 2)
	require.NoError(t, err)
	assertHolds(t, bytesOf(t, filepath.Join(d.files, "state.json")), stateText(t, g))
}

func checkPartyFixture(t *testing.T, d *desk) {
	name, err := d.Restore(filepath.Join(d.files, "party.talekeep"), "")
	require.NoError(t, err)
	g := d.open(name)
	assertHolds(t, bytesOf(t, filepath.Join(d.files, "party-state.json")), stateText(t, g))
	ticks, err := g.Ticks(1, 100)
	require.NoError(t, err)
	assert.Len(t, ticks, 12)
	_, err = g.Board(6)
	require.NoError(t, err)
	next, err := g.Tick(t.Context(), engine.TickOptions{NoModel: true})
	require.NoError(t, err)
	assert.Equal(t, 13, next.Tick)
	_, err = g.Undo(13)
	require.NoError(t, err)
	assertHolds(t, bytesOf(t, filepath.Join(d.files, "party-opening.json")), stateText(t, g))
}

// assertHolds compares two states in the fields that the older one has, as a later version may add fields.
func assertHolds(t *testing.T, older []byte, now string) {
	var want, got any
	require.NoError(t, json.Unmarshal(older, &want))
	require.NoError(t, json.Unmarshal([]byte(now), &got))
	var trim func(want, got any)
	trim = func(want, got any) {
		switch got := got.(type) {
		case map[string]any:
			fields, _ := want.(map[string]any)
			for key, value := range got {
				if _, known := fields[key]; !known {
					delete(got, key)
				}
				trim(fields[key], value)
			}
		case []any:
			items, _ := want.([]any)
			for i := range min(len(items), len(got)) {
				trim(items[i], got[i])
			}
		}
	}
	trim(want, got)
	assert.Equal(t, want, got)
}

func TestNoUpgradeWithoutItsBackup(t *testing.T) {
	d := withFixture(t, 9)
	before := bytesOf(t, d.worldFile("mill"))
	require.NoError(t, os.WriteFile(filepath.Join(d.data, "backups"), nil, 0o644))
	_, err := d.Open("mill")
	require.ErrorContains(t, err, "backed up before it is upgraded")
	assert.True(t, bytes.Equal(before, bytesOf(t, d.worldFile("mill"))))
}
