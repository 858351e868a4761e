package d20

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWeaponsAndArmourMatchTheSRDTables(t *testing.T) {
	corpus := os.Getenv("TALEKEEP_CORPUS")
	if corpus == "" {
		t.Skip("TALEKEEP_CORPUS is not set")
	}
	page, err := os.ReadFile(filepath.Join(corpus, "srd-5.2.1-en", "equipment.md"))
	require.NoError(t, err)
	row := func(name string) []string {
		cells := regexp.MustCompile(`<td>` + name + `</td>` + strings.Repeat(`\s*<td>(.*?)</td>`, 3)).FindStringSubmatch(string(page))
		require.NotNil(t, cells, name)
		return cells[1:]
	}
	for _, entry := range weapons {
		name, _, _ := strings.Cut(entry.names, "|")
		w, _ := FindWeapon(name)
		cells := row(name)
		assert.Equal(t, strings.ToLower(cells[0]), w.Damage.String()+" "+w.DamageType, name)
		assert.Equal(t, []bool{strings.Contains(cells[1], "Finesse"), strings.Contains(cells[1], "Light")}, []bool{w.Finesse, w.Light}, name)
	}
	for _, a := range armors {
		cells := row(a.Name)
		want := strconv.Itoa(a.AC) + map[int]string{uncapped: " + Dex modifier", 2: " + Dex modifier (max 2)"}[a.DexCap]
		assert.Equal(t, []any{strings.TrimPrefix(cells[0], "+"), cells[2] == "Disadvantage"}, []any{want, a.Noisy}, a.Name)
	}
}
