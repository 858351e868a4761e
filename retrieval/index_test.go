package retrieval

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func open(t testing.TB, dir string) *Index {
	ix, err := Open(dir)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, ix.Close()) })
	return ix
}

func filled(t testing.TB, docs ...Doc) *Index {
	ix := open(t, t.TempDir())
	require.NoError(t, ix.Add(docs))
	return ix
}

func find(t testing.TB, ix *Index, query string, shelves ...string) []int64 {
	hits, err := ix.Search(query, shelves, 5)
	require.NoError(t, err)
	var ids []int64
	for _, hit := range hits {
		ids = append(ids, hit.ID)
	}
	return ids
}

func TestAMixedBookAnswersInEachLanguageAndWordForm(t *testing.T) {
	ix := filled(t,
		Doc{ID: 1, Text: "The keeper trims the lanterns. Смотритель спит."},
		Doc{ID: 2, Text: "Гоблины прячут кинжалы в замке (Dagger, 1d4)."},
		Doc{ID: 3, Text: "灯塔的地下室里藏着一把剑。HP 12"},
	)
	for query, id := range map[string]int64{
		"who trimmed a lantern?": 1, "смотрителя": 1, "кинжал гоблина": 2, "daggers": 2, "замок": 2,
		"地下室在哪里": 3, "剑": 3, "ｈｐ": 3, "the": 1,
	} {
		assert.Equal(t, []int64{id}, find(t, ix, query), query)
	}
}

func TestHeadingsWeighMore(t *testing.T) {
	ix := filled(t,
		Doc{ID: 1, Heading: "Yard", Text: "A cellar door, and cellar steps."},
		Doc{ID: 2, Heading: "Cellar", Text: "Damp walls and a few barrels."},
		Doc{ID: 3, Heading: "Cellar"},
	)
	assert.Equal(t, []int64{2, 3, 1}, find(t, ix, "cellar"))
}

func TestAnExactTitleComesFirst(t *testing.T) {
	ix := filled(t,
		Doc{ID: 1, Heading: "Items > Wand of Fireballs", Text: "It casts a fireball, then another fireball."},
		Doc{ID: 2, Heading: "Magic > Spells > Third circle > Fireball", Text: "Flame fills the room."},
	)
	assert.Equal(t, []int64{2, 1}, find(t, ix, "What is a fireball?"))
}

func TestScoreIsBM25OverTheSearchedShelves(t *testing.T) {
	ix := filled(t,
		Doc{ID: 1, Shelf: "a", Text: "owl owl fox elk"},
		Doc{ID: 2, Shelf: "a", Text: "fox elk"},
		Doc{ID: 3, Shelf: "b", Text: "owl"},
	)
	hits, err := ix.Search("owl", []string{"a", "a"}, 5)
	require.NoError(t, err)
	require.Len(t, hits, 1)
	// Lengths include the two marks: 6 against an average of 5.
	assert.InDelta(t, math.Log(2)*2*2.2/(2+1.2*(0.25+0.75*6/5)), hits[0].Score, 1e-9)
}

func TestSearchStaysOnItsShelves(t *testing.T) {
	ix := filled(t, Doc{ID: 1, Shelf: "module", Text: "owl"}, Doc{ID: 2, Shelf: "Module 2", Text: "owl"}, Doc{ID: 3, Text: "owl module"})
	assert.Equal(t, []int64{1}, find(t, ix, "owl module", "module"))
	assert.Equal(t, []int64{1, 2}, find(t, ix, "owl", "module", "Module 2"))
	assert.Equal(t, []int64{1, 2, 3}, find(t, ix, "owl"))
	assert.Empty(t, find(t, ix, "owl", "*"))
}

func TestAQueryIsOnlyText(t *testing.T) {
	ix := filled(t, Doc{ID: 1, Shelf: "secret", Text: "owl"}, Doc{ID: 2, Text: "fox"})
	for _, query := range []string{"-owl", `"owl`, "heading:owl", "+owl +wren", "owl^9~2", "owl" + strings.Repeat(" wren", 50_000)} {
		assert.Equal(t, []int64{1}, find(t, ix, query))
	}
	for _, query := range []string{"", "*", "/.*/", "o*", "#secret", "_id:1", "\xff\x00"} {
		assert.Empty(t, find(t, ix, query), query)
	}
}

func TestTiesGoToTheLowestIDsAcrossBatchesAndDeletes(t *testing.T) {
	docs := make([]Doc, batchDocs+10)
	for i := range docs {
		docs[i] = Doc{ID: int64(len(docs) - i), Text: "owl"}
	}
	ix := filled(t, docs...)
	assert.Equal(t, []int64{1, 2, 3, 4, 5}, find(t, ix, "owl"))
	require.NoError(t, ix.Delete([]int64{1, 3, -7}))
	require.NoError(t, ix.Add([]Doc{{ID: 2, Text: "fox"}}))
	assert.Equal(t, []int64{4, 5, 6, 7, 8}, find(t, ix, "owl"))
	assert.Equal(t, []int64{2}, find(t, ix, "fox"))
}

// saved returns the folder of a closed index of enough batches to have been merged.
func saved(t *testing.T) string {
	dir := t.TempDir()
	ix := open(t, dir)
	for id := range int64(14) {
		require.NoError(t, ix.Add([]Doc{{ID: id, Text: fmt.Sprint("room ", id)}}))
	}
	require.NoError(t, ix.SetStamp("v7"))
	require.NoError(t, ix.Close())
	return dir
}

func TestDocumentsAndStampLastUntilReset(t *testing.T) {
	ix := open(t, saved(t))
	assert.Equal(t, "v7", ix.Stamp())
	assert.Equal(t, []int64{7}, find(t, ix, "7"))
	require.NoError(t, ix.Reset())
	assert.Empty(t, ix.Stamp())
	assert.Empty(t, find(t, ix, "7"))
	require.NoError(t, ix.Close())
	assert.ErrorIs(t, ix.Add([]Doc{{}}), ErrClosed)
}

func TestADamagedIndexOpensEmpty(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"emptied":     func([]byte) []byte { return nil },
		"cut":         func(data []byte) []byte { return data[:min(len(data)/2, 8192)] },
		"overwritten": func(data []byte) []byte { return bytes.Repeat([]byte("x"), len(data)) },
		"scrambled": func(data []byte) []byte {
			for i := min(len(data)/2, 8192); i < len(data)-64; i++ {
				data[i] ^= 0x55
			}
			return data
		},
	} {
		for _, pattern := range []string{"*.zap", "*.bolt"} {
			t.Run(name+pattern[1:], func(t *testing.T) {
				dir := saved(t)
				files, _ := filepath.Glob(filepath.Join(dir, "*", pattern))
				require.NotEmpty(t, files)
				for _, file := range files {
					data, err := os.ReadFile(file)
					require.NoError(t, err)
					require.NoError(t, os.WriteFile(file, damage(data), 0o600))
				}
				ix := open(t, dir)
				assert.Empty(t, ix.Stamp())
				require.NoError(t, ix.Add([]Doc{{ID: 99, Text: "room"}}))
				assert.Equal(t, []int64{99}, find(t, ix, "room"))
			})
		}
	}
}

func TestAHeldIndexIsRefusedQuicklyAndLeftAlone(t *testing.T) {
	dir := saved(t)
	holder := open(t, dir)
	start := time.Now()
	_, err := Open(dir)
	require.ErrorIs(t, err, ErrBusy)
	assert.Less(t, time.Since(start), 10*lockWait)
	require.NoError(t, holder.Close())
	assert.Equal(t, "v7", open(t, dir).Stamp())
}
