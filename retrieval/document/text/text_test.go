package text

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDecodeFollowsTheMarkAndThenTheName(t *testing.T) {
	for name, c := range map[string]struct{ data, encoding, want string }{
		"UTF-8":              {"Маяк", "", "Маяк"},
		"UTF-8 with a mark":  {"\xef\xbb\xbf灯塔", "", "灯塔"},
		"UTF-16 LE":          {"\xff\xfe\x6f\x70\x54\x58", "", "灯塔"},
		"UTF-16 BE":          {"\xfe\xff\x70\x6f\x58\x54", "", "灯塔"},
		"GBK":                {"\xb5\xc6\xcb\xfe", "GBK", "灯塔"},
		"Windows-1251":       {"\xcc\xe0\xff\xea", "cp1251", "Маяк"},
		"a mark over a name": {"\xef\xbb\xbfМаяк", "gbk", "Маяк"},
	} {
		got, err := Decode([]byte(c.data), c.encoding)
		require.NoError(t, err, name)
		assert.Equal(t, c.want, got, name)
	}
}

func TestDecodeGuessesNothing(t *testing.T) {
	for _, encoding := range []string{"", "utf-8"} {
		_, err := Decode([]byte("\xcc\xe0\xff\xea"), encoding)
		require.ErrorIs(t, err, ErrEncoding)
	}
	_, err := Decode([]byte("a"), "elvish")
	assert.ErrorContains(t, err, `unknown encoding "elvish"`)
}
