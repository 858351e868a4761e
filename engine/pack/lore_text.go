package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// aside is a part of a text that its author marked as secret. title is its heading, if it has one.
type aside struct{ title, text string }

const (
	// A line with no markup may be a marking heading or lead-in up to longestLabel words. To end a secret part
	// it must be shorter still, because a sentence of the secret that is taken for a heading gives the rest away.
	longestLabel, longestPeer = 7, 4
	// plainLevel puts a heading with no markup below every level of Markdown's.
	plainLevel = 7
	decoration = " \t#*_=~-:："
)

var (
	// hashHeading allows for the missing space that is usual in Chinese, but not for a #tag or "#1".
	hashHeading = regexp.MustCompile(`^ {0,3}(#{1,6})(?:[\s\x{3000}]|[\p{Han}\p{Lu}])`)
	hashTags    = regexp.MustCompile(`^(#\p{Ll}\S*\s*)+$`)
	underline   = regexp.MustCompile(`^\s*(?:(={3,})|-{3,})\s*$`)
	listItem    = regexp.MustCompile(`^\s*(?:[-*+•]|\d+[.)])\s`)
	// leadIn captures the label of "Label: text" or "**Label.** text", and the text.
	leadIn    = regexp.MustCompile(`^([^:：]+)[:：][*_\s]*([^*_\s].*)|^[>\s-]*(?:\*\*|__)(.+?)(?:\*\*|__)\s*([^:：\s].*)`)
	bracketed = regexp.MustCompile(`[(\[（【][^()\[\]（）【】]+[)\]）】]`)
	// wording is all of a line but the marks and numbers around it.
	wording = regexp.MustCompile(`\pL(?:.*\pL)?`)
	digits  = regexp.MustCompile(`\d+`)
)

// textLine is a line of Markdown or plain text.
type textLine struct {
	text string
	// level is that of a heading, or 0.
	level int
	// look is the same for the headings of one rank in a text that has no markup.
	look string
}

func (l textLine) blank() bool { return strings.TrimSpace(l.text) == "" }

func (l textLine) markedUp() bool { return l.level > 0 && l.level < plainLevel }

// splitSecrets takes out of a text what stands under a marking heading, sub-headings included, and each paragraph,
// list item or quote that has a marking label. A line that is only a #secret tag or a flag marks the whole text.
func splitSecrets(text string) (public string, asides []aside) {
	lines := outline(text)
	var open []textLine
	for i := 0; i < len(lines); {
		line, end := lines[i], i+1
		title := strings.Trim(line.text, decoration)
		label, rest := leadInOf(line.text)
		flagged, isFlag := truth(rest)
		switch {
		case MarksSecret(label) && flagged, hashTags.MatchString(line.text) && namesSecret(&node{text: line.text}):
			return "", []aside{{text: strings.TrimSpace(text)}}
		case MarksSecret(label) && isFlag:
		case line.level > 0 && MarksSecret(title) && (line.level < plainLevel || nextText(lines, end) < len(lines)):
			end = endOfPart(lines, i)
			body := lines[i+1 : end]
			if len(body) > 0 && underline.MatchString(body[0].text) {
				body = body[1:]
			}
			asides = append(asides, aside{title, cmp.Or(joinLines(body), title)})
		case MarksSecret(label) || slices.ContainsFunc(bracketed.FindAllString(line.text, -1), MarksSecret):
			end = endOfBlock(lines, i)
			asides = append(asides, aside{text: joinLines(lines[i:end])})
		default:
			open = append(open, line)
		}
		i = end
	}
	return joinLines(open), asides
}

// outline finds the lines that are headings, or have the shape of one.
func outline(text string) []textLine {
	var lines []textLine
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, textLine{text: line})
	}
	fenced := false
	for i := range lines {
		line, trimmed := &lines[i], strings.TrimSpace(lines[i].text)
		apart := i == 0 || lines[i-1].blank() || lines[i-1].markedUp() || underline.MatchString(lines[i-1].text)
		label, _ := leadInOf(trimmed)
		shaped := label == "" && wording.MatchString(trimmed) && !endsSentence(trimmed) && !inBlock(trimmed)
		switch hashes := hashHeading.FindStringSubmatch(line.text); {
		case strings.HasPrefix(trimmed, "```"):
			fenced = !fenced
		case hashes != nil && (!fenced || MarksSecret(trimmed)):
			line.level = len(hashes[1])
		case shaped && apart && i+1 < len(lines) && underline.MatchString(lines[i+1].text):
			line.level = 2
			if strings.Contains(lines[i+1].text, "=") {
				line.level = 1
			}
		case shaped && countWords(trimmed) <= longestLabel && (apart || !unicode.IsLower([]rune(trimmed)[0])):
			letters := "a"
			if !strings.ContainsFunc(trimmed, func(r rune) bool { return unicode.IsLetter(r) && !unicode.IsUpper(r) }) {
				letters = "A"
			}
			line.level, line.look = plainLevel, digits.ReplaceAllString(wording.ReplaceAllString(trimmed, letters), "0")
		}
	}
	return lines
}

// endOfPart returns the first line that is not under the heading at start.
func endOfPart(lines []textLine, start int) int {
	heading := lines[start]
	// When a heading of the same look follows at once, it is a sub-heading, and so may any later one be.
	first := nextText(lines, start+1)
	ranked := first < len(lines) && lines[first].look != heading.look
	for i := start + 1; i < len(lines); i++ {
		line := lines[i]
		if line.markedUp() && line.level <= heading.level {
			return i
		}
		if heading.level == plainLevel && ranked && line.look == heading.look && lines[i-1].blank() && countWords(line.text) <= longestPeer {
			if next := nextText(lines, i+1); next < len(lines) && lines[next].look != line.look {
				return i
			}
		}
	}
	return len(lines)
}

// endOfBlock returns the first line after the paragraph, quote or list item that goes on from start.
func endOfBlock(lines []textLine, start int) int {
	indent := func(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }
	first := lines[start].text
	for i := start + 1; i < len(lines); i++ {
		line := lines[i]
		switch {
		case line.blank():
			next := nextText(lines, i)
			if next == len(lines) || indent(lines[next].text) <= indent(first) {
				return i
			}
			i = next - 1
		case line.markedUp(),
			listItem.MatchString(first) && listItem.MatchString(line.text) && indent(line.text) <= indent(first):
			return i
		}
	}
	return len(lines)
}

// leadInOf returns the label that a line starts with, and what follows it. In a quote or a list, a label may stand alone.
func leadInOf(line string) (label, rest string) {
	if m := leadIn.FindStringSubmatch(line); m != nil {
		label, rest = m[1]+m[3], m[2]+m[4]
	} else if inBlock(line) && !endsSentence(line) {
		label = line
	}
	if countWords(label) > longestLabel {
		return "", ""
	}
	return label, rest
}

// inBlock reports a line of a quote or a bulleted list. A numbered line may be a heading.
func inBlock(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, ">") || listItem.MatchString(line) && !unicode.IsDigit(rune(line[0]))
}

func endsSentence(line string) bool {
	line = strings.TrimRight(line, " \t\"”»")
	return strings.TrimRight(line, ".,;…。，；") != line
}

// countWords takes two Chinese characters for a word.
func countWords(text string) int {
	han := 0
	words := strings.FieldsFunc(text, func(r rune) bool {
		if unicode.Is(unicode.Han, r) {
			han++
			return true
		}
		return !unicode.IsLetter(r) && r != '\'' && r != '’'
	})
	return len(words) + han/2
}

// nextText returns the first line from i on that is not blank, or the number of lines.
func nextText(lines []textLine, i int) int {
	for i < len(lines) && lines[i].blank() {
		i++
	}
	return i
}

func joinLines(lines []textLine) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.text + "\n")
	}
	return strings.TrimSpace(text.String())
}
