package safetytest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAWorldThatIsOpenElsewhereSaysSoAndCanBeRead(t *testing.T) {
	t.Parallel()
	c := newCampaign(newProgram(t))
	holder := c.start(nil, "serve", "--addr", "127.0.0.1:0")
	page, err := holder.page()
	require.NoError(t, err)
	require.NoError(t, page.call("GET /worlds", nil, nil))
	assert.NotContains(t, c.must("", "world", "list"), "in_use", "the home screen holds no world")
	_, err = page.play("I wait.")
	require.NoError(t, err)

	for _, command := range []string{"play w", "world delete w"} {
		second := c.start(nil, strings.Fields(command)...)
		assert.Empty(t, second.finish())
		assert.Equal(t, 1, second.ProcessState.ExitCode())
		assert.Regexp(t, fmt.Sprintf(`^[^\n]*"w" is open in another process \(id %d\)[^\n]*\n$`, holder.Process.Pid), second.errors.String())
	}
	assert.Contains(t, c.must("", "world", "list"), `"in_use":true`)
	for _, command := range []string{"state w", "trace w", "book list w", "save w w.talekeep", "export w w.md"} {
		assert.NotEmpty(t, c.must("", strings.Fields(command)...))
	}

	// The server's own listing must not cost it SQLite's locks, or the reader would take the log away.
	require.NoError(t, page.call("GET /worlds", nil, nil))
	c.must("", "state", "w")
	turn, err := page.play("I wait again.")
	require.NoError(t, err)
	require.NoError(t, holder.Process.Kill())
	holder.finish()
	assert.Equal(t, turn, c.turnOf(c.worldPath("w")))
	assert.JSONEq(t, `{"turn": 1}`, c.must("", "undo", "w"), "the lock died with its process")

	require.NoError(t, os.Truncate(c.worldPath("w"), 5000))
	damaged := c.start(nil, "state", "w")
	damaged.finish()
	assert.Regexp(t, `^[^\n]*damaged[^\n]*turn 1[^\n]*talekeep world recover w[^\n]*\n$`, damaged.errors.String())
	assert.Contains(t, c.must("", "world", "backups", "w"), `"turn":1`)
	assert.Contains(t, c.must("", "world", "recover", "w"), `"turn":1`)
	assert.Equal(t, 1, c.turnOf(c.worldPath("w")))
}
