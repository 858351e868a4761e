package document

import (
	"regexp"
	"strings"
	"unicode"

	"talekeep/retrieval/document/internal/prose"
)

// Levels of typed headings. They interleave with the 1 to 6 of # marks.
const (
	levelPart    = 1
	levelChapter = 2
	levelScene   = 3
	levelLabel   = 7
)

const (
	// wrapWidth is the narrowest line, in columns, that is taken to have been wrapped.
	wrapWidth = 40
	// headingWidth is the widest line that can be an unmarked heading.
	headingWidth = 80
)

var (
	hashHeading     = regexp.MustCompile(`^(#{1,6})(?:\s+|([^#\s\d]))(.*?)(?:\s+#+)?$`)
	framedHeading   = regexp.MustCompile(`^(?:[=*~-]{2,}\s*([^=*~-].*?)\s*[=*~-]{2,}|【([^【】]+)】|\[([^\[\]]+)\])$`)
	ruleLine        = regexp.MustCompile(`^(?:={3,}|-{3,}|[_*~─═━]{3,}|\* \* \*)$`)
	partHeading     = regexp.MustCompile(`^(?:(?i:part|book|часть|книга)\s+(?:\d+|[IVX]+\b)|第[\d一二三四五六七八九十百零〇]+[部卷篇])`)
	chapterHeading  = regexp.MustCompile(`^(?:(?i:chapter|act|appendix|глава|акт|приложение)\s+(?:\d+|[IVXLA-E]+\b|(?i:one|two|three|four|five|six|seven|eight|nine|ten)\b)|第[\d一二三四五六七八九十百零〇]+[章幕回]|[一二三四五六七八九十]+、)`)
	sceneHeading    = regexp.MustCompile(`^(?:(?i:scene|сцена)\s+(?:\d+|[IVX]+\b)|第[\d一二三四五六七八九十百零〇]+[节節场]|场景[\d一二三四五六七八九十]+|（[一二三四五六七八九十]+）)`)
	numberedHeading = regexp.MustCompile(`^(\d{1,2}(?:\.\d{1,2}){0,3})[.、]?\s*[\p{Lu}\p{Han}]`)
	trailingAside   = regexp.MustCompile(`\s*[(（].*[)）]$`)
	tableRule       = regexp.MustCompile(`^[|:+\s-]+$`)
)

// parsePlain reads text as people type it: wrapped lines, dashed lists, tables of tabs or bars,
// and headings that are marked, underlined, numbered, in capitals or just set apart.
func parsePlain(source string) (prose.Document, error) {
	lines := strings.Split(source, "\n")
	at := func(i int) string {
		if i < 0 || i >= len(lines) {
			return ""
		}
		return strings.TrimSpace(lines[i])
	}
	var out flow
	var doc prose.Document
	// An author who marks headings with # has marked them all.
	marked := strings.HasPrefix(source, "# ") || strings.Contains(source, "\n# ") || strings.Contains(source, "\n## ")
	apart := true
	for i := 0; i < len(lines); i++ {
		line := at(i)
		if line == "" || ruleLine.MatchString(line) {
			out.endParagraph()
			apart = true
			continue
		}
		if strings.HasPrefix(line, ">") {
			start := i
			for strings.HasPrefix(at(i+1), ">") {
				i++
			}
			writeQuote(&out, lines[start:i+1])
			apart = true
			continue
		}
		level, heading := markedHeading(line, at(i+1), apart)
		if level == 0 && !marked && cells(line) == nil {
			following := at(i + 1)
			if following == "" {
				following = at(i + 2)
			}
			level, heading = typedLevel(line, following, apart), strings.TrimRight(line, ":：")
		}
		if len(out.blocks) == 0 && out.line.Len() == 0 && len(out.lines) == 0 && (level == 0 || level == levelLabel) &&
			at(i+1) == "" && at(i+2) != "" && width(line) <= headingWidth && !prose.EndsSentence(line) && !prose.StartsItem(line) {
			doc.Title = prose.Clean(line)
		}
		switch {
		case level > 0:
			out.heading(level, heading)
		case cells(line) != nil && cells(at(i+1)) != nil:
			out.endParagraph()
			var rows [][]string
			for ; cells(at(i)) != nil; i++ {
				if !tableRule.MatchString(at(i)) {
					rows = append(rows, cells(at(i)))
				}
			}
			i--
			if text := prose.PipeRows(rows); text != "" {
				out.add(prose.Block{Kind: prose.Table, Text: text})
			}
		default:
			if strings.HasPrefix(lines[i], "\u3000") {
				out.endParagraph()
			} else if !wraps(at(i-1), line) {
				out.breakLine()
			}
			out.write(line + "\n")
		}
		apart = level > 0
	}
	doc.Blocks = out.finish()
	return doc, nil
}

// writeQuote writes neighbouring lines that start with ">" as one box.
func writeQuote(out *flow, lines []string) {
	out.endParagraph()
	out.box = out.number()
	previous := ""
	for _, line := range lines {
		line = strings.TrimSpace(strings.TrimLeft(strings.TrimSpace(line), "> \t"))
		if match := hashHeading.FindStringSubmatch(line); match != nil {
			out.heading(len(match[1]), match[2]+match[3])
			line = ""
		}
		if line == "" {
			out.endParagraph()
		} else if !wraps(previous, line) {
			out.breakLine()
		}
		out.write(line + "\n")
		previous = line
	}
	out.endParagraph()
	out.box = 0
}

// markedHeading recognises "## Title", "== Title ==", "【Title】" and an underlined line.
func markedHeading(line, next string, apart bool) (level int, heading string) {
	if match := hashHeading.FindStringSubmatch(line); match != nil {
		return len(match[1]), match[2] + match[3]
	}
	if width(line) > headingWidth {
		return 0, ""
	}
	if match := framedHeading.FindStringSubmatch(line); match != nil && (apart || match[3] == "") {
		return levelScene, match[1] + match[2] + match[3]
	}
	if apart && ruleLine.MatchString(next) && !prose.EndsSentence(line) {
		if next[0] == '=' {
			return levelPart, line
		}
		return levelChapter, line
	}
	return 0, ""
}

// typedLevel returns the level of a heading that has no marks, or 0. following is the next text.
func typedLevel(line, following string, apart bool) int {
	// "KEEPER ONLY (do not read aloud)" is judged without its aside.
	bare := strings.TrimRight(trailingAside.ReplaceAllString(strings.TrimRight(line, ":："), ""), " ")
	if following == "" || width(bare) > headingWidth || !strings.ContainsFunc(bare, unicode.IsLetter) ||
		strings.ContainsRune(".,;。，；!！", prose.Last(line)) || unicode.IsLower(prose.First(following)) {
		return 0
	}
	// Chinese text often has no blank lines, and its chapter marks are plain enough without.
	if apart || prose.IsWide(prose.First(line)) && width(line) <= wrapWidth {
		switch {
		case partHeading.MatchString(line):
			return levelPart
		case chapterHeading.MatchString(line):
			return levelChapter
		case sceneHeading.MatchString(line):
			return levelScene
		}
	}
	if !apart {
		return 0
	}
	if match := numberedHeading.FindStringSubmatch(line); match != nil {
		if depth := strings.Count(match[1], "."); depth > 0 || !prose.StartsItem(following) && width(line) <= wrapWidth {
			return levelScene + depth
		}
	}
	digits := len(strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsDigit(r) }))
	switch {
	case prose.StartsItem(line) || digits > 1 || strings.ContainsRune("\"“«—「", prose.First(line)):
		return 0
	case strings.ToUpper(bare) == bare && strings.ToLower(bare) != bare && width(bare) > 3 && !strings.ContainsFunc(bare, prose.IsWide):
		return levelChapter
	case width(bare) <= wrapWidth && !unicode.IsLower(prose.First(line)) && !strings.ContainsAny(bare, ".,。，") &&
		(width(following) > wrapWidth || prose.EndsSentence(following) || prose.StartsItem(following) || cells(following) != nil):
		return levelLabel
	}
	return 0
}

// wraps reports whether line only continues previous, which ran out of room.
func wraps(previous, line string) bool {
	return !prose.StartsItem(line) && !prose.EndsSentence(previous) &&
		(width(previous) >= wrapWidth || unicode.IsLower(prose.First(line)))
}

// cells splits a row of tabs or bars, and returns nil for any other line.
func cells(line string) []string {
	var row []string
	switch {
	case strings.Contains(line, "|"):
		row = strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|")
	case strings.Contains(line, "\t") && !prose.StartsItem(line):
		row = strings.Split(line, "\t")
	}
	for i, cell := range row {
		row[i] = prose.Clean(cell)
	}
	return row
}

// width counts the columns that s takes in a text editor.
func width(s string) int {
	columns := 0
	for _, r := range s {
		columns++
		if prose.IsWide(r) {
			columns++
		}
	}
	return columns
}
