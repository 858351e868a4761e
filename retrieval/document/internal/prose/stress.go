package prose

import (
	"strings"
	"unicode"
)

// Face is how text is stressed: Bold, Italic, both or neither.
type Face uint8

// The faces.
const (
	Bold Face = 1 << iota
	Italic
)

const (
	// maxStressedWords parts a name or a label from a stressed sentence.
	maxStressedWords = 8
	// maxStressedBytes is past any run of that many words, so a longer one need not be kept whole.
	maxStressedBytes = 400
)

// Stress finds the bold runs and the italic runs of one paragraph. The two are followed apart, so
// a bold name inside an italic passage is a run of its own.
type Stress struct {
	runs []run
	// open holds, for bold and for italic, the place in runs of the one being written, from 1.
	open [2]int
	// lacked holds the faces that some letter lacks, and seen those that some letter has.
	lacked, seen Face
}

type run struct {
	text string
	// face is the one that it follows, and opening all that it starts with.
	face, opening Face
}

// Write adds the next piece of the paragraph.
func (s *Stress) Write(text string, face Face) {
	if text == "" {
		return
	}
	if hasWord(text) {
		s.lacked, s.seen = s.lacked|^face, s.seen|face
	}
	for i, one := range [2]Face{Bold, Italic} {
		switch {
		case face&one == 0:
			s.open[i] = 0
		// A label in bold italics and the italics after it are two runs.
		case s.open[i] == 0 || one == Italic && s.runs[s.open[i]-1].opening&^face == Bold:
			s.runs = append(s.runs, run{text, one, face})
			s.open[i] = len(s.runs)
		case len(s.runs[s.open[i]-1].text) <= maxStressedBytes:
			s.runs[s.open[i]-1].text += text
		}
	}
}

// Break ends the open runs, as the end of a line does.
func (s *Stress) Break() { s.open = [2]int{} }

// Take ends the paragraph. It returns its short runs, and the face that all its letters share.
// Italics that cover the paragraph are its voice, and stress nothing, unless it is an entry of
// a list or a table, which may be just a name.
func (s *Stress) Take(entry bool) (runs []string, shared Face) {
	shared = s.seen &^ s.lacked
	for _, r := range s.runs {
		if len(r.text) > maxStressedBytes || r.face&shared == Italic && !entry {
			continue
		}
		if text := Clean(r.text); hasWord(text) && words(text) <= maxStressedWords && (runs == nil || runs[len(runs)-1] != text) {
			runs = append(runs, text)
		}
	}
	*s = Stress{runs: s.runs[:0]}
	return runs, shared
}

// words counts the words of s, at two Chinese characters to a word.
func words(s string) int {
	wide := 0
	for _, r := range s {
		if IsWide(r) {
			wide++
		}
	}
	return max(len(strings.Fields(s)), (wide+1)/2)
}

func hasWord(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}
