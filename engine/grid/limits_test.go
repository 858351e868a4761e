package grid

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMarksPastTheLimitStillGetAnOpenTile(t *testing.T) {
	var marks []Mark
	for i := range maxSites + 1 {
		marks = append(marks, Mark{ID: strconv.Itoa(i), At: &Point{2 + i%12*3, 2 + i/12*3}})
	}
	m := Generate(Scene{ID: "crypt", Exits: marks, Objects: marks})
	for _, placed := range []map[string]Point{m.Exits, m.Objects} {
		require.Len(t, placed, len(marks))
		for id, at := range placed {
			assert.NotNil(t, m.Path(m.Spawn, at, nil), id)
		}
	}
}
