package retrieval

import (
	"regexp"
	"strings"
	"unicode"
)

// Sizes are in characters. A Chinese character counts as hanWeight, since it carries about as
// much meaning, and costs about as many tokens, as that many letters.
const (
	chunkSize = 1200
	// wholeSize is the largest paragraph or table that is left whole.
	wholeSize = 1800
	// leadInSize is the largest text, such as a caption, that clings to what follows it.
	leadInSize = 200
	hanWeight  = 3
)

var (
	paragraphEnd = regexp.MustCompile(`\n\s*\n`)
	tableRule    = regexp.MustCompile(`^\|[\s|:]*-[\s|:-]*$`)
	sentenceEnd  = regexp.MustCompile(`[.!?…]["'”’»)]*\s+|[。！？]+[”’」』）]*`)
	clauseEnd    = regexp.MustCompile(`\s+|[，；、]`)
	character    = regexp.MustCompile(`.\pM{0,8}`)
)

// piece is text that is never cut.
type piece struct {
	text string
	// join goes before the text when it continues a chunk, and header when it opens one.
	join, header string
}

// Split cuts a section into chunks of about 1,200 characters, or 400 of Chinese. It cuts between
// paragraphs, and inside a very long one between table rows, lines or sentences. A chunk that
// starts inside a table repeats the header row. Blank text gives no chunks.
func Split(text string) []string {
	var chunks []string
	var chunk strings.Builder
	used := 0
	for _, p := range pieces(text) {
		n := size(p.text)
		switch total := used + len(p.join) + n; {
		case used > 0 && (total <= chunkSize || used <= leadInSize && total <= wholeSize):
			chunk.WriteString(p.join + p.text)
			used = total
		default:
			chunks = appendChunk(chunks, chunk.String())
			chunk.Reset()
			chunk.WriteString(p.header + p.text)
			used = size(p.header) + n
		}
	}
	return appendChunk(chunks, chunk.String())
}

func appendChunk(chunks []string, chunk string) []string {
	if chunk = strings.TrimSpace(chunk); chunk != "" {
		return append(chunks, chunk)
	}
	return chunks
}

func pieces(text string) []piece {
	var all []piece
	for _, paragraph := range paragraphEnd.Split(strings.ReplaceAll(text, "\r\n", "\n"), -1) {
		if size(paragraph) <= wholeSize {
			all = append(all, piece{text: paragraph, join: "\n\n"})
			continue
		}
		first := len(all)
		all = appendLines(all, strings.Split(paragraph, "\n"))
		all[first].join = "\n\n"
	}
	return all
}

func appendLines(all []piece, lines []string) []piece {
	header, inTable := "", false
	for i := 0; i < len(lines); i++ {
		line, opening := lines[i], header
		switch isRow := strings.HasPrefix(line, "|"); {
		case !isRow:
			header, opening, inTable = "", "", false
		case !inTable:
			inTable = true
			if i+1 < len(lines) && tableRule.MatchString(lines[i+1]) {
				i++
				line += "\n" + lines[i]
			}
			// A header that fills much of a chunk is prose in a layout table: repeating it helps nobody.
			if size(line) <= chunkSize/2 {
				header = line + "\n"
			}
			// The header travels with the first row, so that it never ends a chunk alone.
			if i+1 < len(lines) && strings.HasPrefix(lines[i+1], "|") {
				i++
				line += "\n" + lines[i]
			}
		}
		join := "\n"
		for _, part := range cut(line, sentenceEnd, clauseEnd, character) {
			all = append(all, piece{part, join, opening})
			join = ""
		}
	}
	return all
}

// cut divides text that is too long after each match of the first pattern, and parts that are
// still too long by the next one.
func cut(text string, ends ...*regexp.Regexp) []string {
	if len(ends) == 0 || size(text) <= wholeSize {
		return []string{text}
	}
	var parts []string
	from := 0
	for _, match := range ends[0].FindAllStringIndex(text, -1) {
		parts = append(parts, cut(text[from:match[1]], ends[1:]...)...)
		from = match[1]
	}
	return append(parts, cut(text[from:], ends[1:]...)...)
}

func size(text string) int {
	n := 0
	for _, r := range text {
		if r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) {
			n += hanWeight
		} else {
			n++
		}
	}
	return n
}
