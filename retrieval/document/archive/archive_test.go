package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// pack writes the headers as given, true or not, each with the content "text".
func pack(t testing.TB, headers ...zip.FileHeader) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, header := range headers {
		header.CompressedSize64 = 4
		entry, err := w.CreateRaw(&header)
		require.NoError(t, err)
		if !strings.HasSuffix(header.Name, "/") {
			_, err = entry.Write([]byte("text"))
			require.NoError(t, err)
		}
	}
	require.NoError(t, w.Close())
	return out.Bytes()
}

func open(data []byte, encoding string) (fs.FS, error) {
	return OpenEncoded(bytes.NewReader(data), int64(len(data)), encoding)
}

func TestRefusalsNameTheCause(t *testing.T) {
	many := func(count int, size uint64) []byte {
		headers := make([]zip.FileHeader, count)
		for i := range headers {
			headers[i] = zip.FileHeader{Name: fmt.Sprint(i), UncompressedSize64: size}
		}
		return pack(t, headers...)
	}
	for _, c := range []struct {
		data  []byte
		cause string
	}{
		{pack(t, zip.FileHeader{Name: "a/../../b.md"}), "escapes its folder"},
		{pack(t, zip.FileHeader{Name: `..\b.md`}), "escapes its folder"},
		{pack(t, zip.FileHeader{Name: "/b.md"}), "escapes its folder"},
		{pack(t, zip.FileHeader{Name: `C:\b.md`}), "escapes its folder"},
		{pack(t, zip.FileHeader{Name: strings.Repeat("a/", MaxDepth) + "b"}), "nests folders"},
		{pack(t, zip.FileHeader{Name: "b.md", Flags: 1}), "password-protected"},
		{many(1, MaxEntryBytes+1), "limit of 256 MB"},
		{many(5, MaxEntryBytes), "limit of 1024 MB"},
		{many(MaxEntries+1, 0), "the limit is 20000"},
		{many(1, 4)[:40], "cut short"},
	} {
		_, err := open(c.data, "")
		assert.ErrorContains(t, err, c.cause)
	}
}

func TestAnEntryCannotUnderstateItsSize(t *testing.T) {
	files, err := open(pack(t, zip.FileHeader{Name: "a", UncompressedSize64: 2}), "")
	require.NoError(t, err)
	_, err = fs.ReadFile(files, "a")
	assert.ErrorIs(t, err, zip.ErrFormat)
}

func TestWindowsNamesBecomePortable(t *testing.T) {
	data := pack(t, zip.FileHeader{Name: "./"}, zip.FileHeader{Name: "book\\\xb5\xc6\xcb\xfe.md", UncompressedSize64: 4})
	for encoding, want := range map[string]string{"gbk": "book/灯塔.md", "": "book/%B5%C6%CB%FE.md"} {
		files, err := open(data, encoding)
		require.NoError(t, err)
		names, err := fs.Glob(files, "*/*")
		require.NoError(t, err)
		assert.Equal(t, []string{want}, names)
	}
}

func FuzzNames(f *testing.F) {
	f.Add("a/./b\\..\\\xff")
	f.Fuzz(func(t *testing.T, name string) {
		files, err := open(pack(t, zip.FileHeader{Name: name[:min(len(name), 1000)]}), "")
		if err != nil {
			return
		}
		_ = fs.WalkDir(files, ".", func(found string, _ fs.DirEntry, _ error) error {
			assert.True(t, fs.ValidPath(found), found)
			return nil
		})
	})
}
