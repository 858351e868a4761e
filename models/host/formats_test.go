package host

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"talekeep/models/config"
)

// readsWhole fails unless a section comes out of its type with every field that the file has.
func readsWhole[T any](t *testing.T, file config.File, section string) T {
	text, err := os.ReadFile(string(file))
	require.NoError(t, err, "each format of the settings needs a fixture")
	value, _, err := config.Read[T](file, section)
	require.NoError(t, err)
	read, err := json.Marshal(value)
	require.NoError(t, err)
	assert.JSONEq(t, gjson.GetBytes(text, section).Raw, string(read))
	return value
}

func TestSettingsOfEveryFormatAreReadWhole(t *testing.T) {
	for format := 1; format <= config.Format; format++ {
		file := config.File(fmt.Sprintf("../config/testdata/%d.json", format))
		require.NoError(t, readsWhole[Choices](t, file, tuningSection).Validate(func(field string) string { return field }))
		require.NoError(t, readsWhole[savedProviders](t, file, providersSection).Endpoints["attic"].Check())
	}
}
