package retrieval

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNormalParagraphsStayWhole(t *testing.T) {
	long := strings.TrimSpace(strings.Repeat("The tide turns. ", 90))
	assert.Equal(t, []string{"One.\n\nTwo."}, Split("One.\r\n \r\n\r\nTwo.\n"))
	assert.Equal(t, []string{"Read aloud:\n\n" + long, long}, Split("Read aloud:\n\n"+long+"\n\n"+long))
	assert.Empty(t, Split(" \n\n "))
}

func TestLongParagraphsAreCutAtSentenceEnds(t *testing.T) {
	for sentence, most := range map[string]int{"It weighs 2.5 pounds. ": 1200, "«Прилив идёт!» ": 1200, "他说：“潮水来了。”": 600} {
		chunks := Split(strings.Repeat(sentence, 300))
		require.Greater(t, len(chunks), 2)
		for _, chunk := range chunks {
			assert.Empty(t, strings.TrimSpace(strings.ReplaceAll(chunk, strings.TrimSpace(sentence), "")))
			assert.LessOrEqual(t, utf8.RuneCountInString(chunk), most)
		}
	}
}

func TestEveryChunkOfATableHasItsHeader(t *testing.T) {
	const header = "| d100 | Find |\n| --- | --- |\n"
	var rows strings.Builder
	for i := range 100 {
		fmt.Fprintf(&rows, "| %d | A cracked lens. It hums at night. |\n", i)
	}
	chunks := Split("Flotsam\n" + header + rows.String())
	require.Greater(t, len(chunks), 2)
	var got strings.Builder
	for _, chunk := range chunks {
		body, found := strings.CutPrefix(strings.TrimPrefix(chunk, "Flotsam\n"), header)
		assert.True(t, found, chunk)
		got.WriteString(body + "\n")
	}
	assert.Equal(t, rows.String(), got.String())
}

func FuzzSplit(f *testing.F) {
	f.Add("word ", 900)
	f.Add("灯", 2000)
	f.Add("| a | b |\n", 400)
	f.Fuzz(func(t *testing.T, unit string, times int) {
		text := strings.Repeat(strings.ToValidUTF8(unit, "?"), max(0, min(times, 20_000/(len(unit)+1))))
		chunks := Split(text)
		for _, chunk := range chunks {
			assert.True(t, chunk != "" && utf8.ValidString(chunk))
			assert.LessOrEqual(t, size(chunk), wholeSize+chunkSize)
		}
		if !strings.Contains(text, "|") {
			assert.Equal(t, strings.Join(strings.Fields(text), ""), strings.Join(strings.Fields(strings.Join(chunks, "")), ""))
		}
	})
}
