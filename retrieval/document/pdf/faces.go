package pdf

import (
	"slices"
	"unicode"

	"talekeep/retrieval/document/internal/prose"
)

// faces holds the face of each inked character of a text. Spaces, hyphens and bullets have no
// entry, since joining lines adds and drops them: the faces of joined lines are just appended.
type faces []prose.Face

func inked(r rune) bool {
	return unicode.IsGraphic(r) && !unicode.IsSpace(r) && !unicode.Is(unicode.Mn, r) && r != '-' && r != '\u2010' && r != '•'
}

func inkCount(text string) (n int) {
	for _, r := range text {
		if inked(r) {
			n++
		}
	}
	return n
}

func (f faces) at(i int) prose.Face {
	if i < 0 || i >= len(f) {
		return 0
	}
	return f[i]
}

// write gives text to stress. What lies between two characters has the face that they share.
func (f faces) write(stress *prose.Stress, text string) {
	next, start, open := 0, 0, prose.Face(0)
	for i, r := range text {
		face := f.at(next)
		if inked(r) {
			next++
		} else {
			face &= f.at(next - 1)
		}
		if face != open {
			stress.Write(text[start:i], open)
			start, open = i, face
		}
	}
	stress.Write(text[start:], open)
}

// mostly reports whether two thirds of the text has the face: an italic passage sets its own emphasis upright.
func (f faces) mostly(face prose.Face) bool {
	count := 0
	for _, own := range f {
		if own&face != 0 {
			count++
		}
	}
	return 3*count > 2*len(f)
}

// labelled reports a line that opens in bold, with a capital, and goes on in another weight.
func (l line) labelled() bool {
	return l.faces.at(0)&prose.Bold != 0 && !startsLower(l.text) && slices.ContainsFunc(l.faces, func(f prose.Face) bool { return f&prose.Bold == 0 })
}
