package judge

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"talekeep/engine/prompt"
)

// longestArgued bounds the bytes that Neutral searches. The rest is kept as typed.
const longestArgued = 4000

var (
	// seam matches what parts two clauses. Its first group matches what only looks
	// like a seam: anything inside quotation marks, and the "so" of "I'm so strong".
	seam = regexp.MustCompile(`(?i)("[^"]*"|“[^”]*”|«[^»]*»|「[^」]*」|(?:['’][ms]| am| is| are) so )` +
		`|(?:(?:[.!?…,;:]+(?: |$)|[。！？，；：、]+ ?| ?[—–] ?| -+ | ?[(\[（]|[)\]）][.,!]? ?)+| (?:and|so|but|because|since|и) )` +
		`(?:(?:and so|and|so|but|therefore|поэтому|так что) |所以|因此)?`)
	// subject finds the action after a boast with no comma: "As an expert I climb".
	subject = regexp.MustCompile(` (?:that )?(I \p{Ll}.*)`)
	speech  = regexp.MustCompile(`["“«「]`)
)

// A piece is a clause, and the seam that follows it.
type piece struct{ text, seam string }

// Neutral returns an action as one line, without what only argues about its dice
// or its outcome. An action that does not argue, or does nothing else, is kept whole.
func Neutral(action string) string {
	action = prompt.Line(action)
	cut := len(action)
	if cut > longestArgued {
		cut = strings.LastIndexByte(action[:longestArgued], ' ') + 1
	}
	typed := split(action[:cut])
	pieces := slices.Clone(typed)
	for i := range pieces {
		pieces[i].text = unargued(pieces[i].text)
	}
	if slices.Equal(pieces, typed) {
		return action
	}
	kept := join(pieces)
	for i := range pieces {
		pieces[i].text = unbacked(pieces[i].text)
	}
	// "I'm climbing the wall" looks like backing, but may be all the action there is.
	if barer := join(pieces); barer != "" {
		kept = barer
	}
	if !strings.ContainsFunc(kept, unicode.IsLetter) {
		return action
	}
	if first, _ := utf8.DecodeRuneInString(action); unicode.IsUpper(first) {
		r, size := utf8.DecodeRuneInString(kept)
		kept = string(unicode.ToUpper(r)) + kept[size:]
	}
	return prompt.Line(kept + " " + action[cut:])
}

func split(action string) []piece {
	var pieces []piece
	start := 0
	for _, at := range seam.FindAllStringSubmatchIndex(action, -1) {
		if seeming := at[2] >= 0; !seeming {
			pieces = append(pieces, piece{action[start:at[0]], action[at[0]:at[1]]})
			start = at[1]
		}
	}
	if start < len(action) {
		pieces = append(pieces, piece{text: action[start:]})
	}
	return pieces
}

// unargued returns what a clause does besides arguing, or "". Speech is the character's, and stays.
func unargued(text string) string {
	if at := speech.FindStringIndex(text); at != nil {
		lead := strings.TrimSpace(text[:at[0]])
		if plain := unargued(lead); plain != lead {
			return strings.TrimSpace(plain + " " + text[at[0]:])
		}
		return text
	}
	plain := text
	for _, rewrite := range rewrites {
		plain = erase(rewrite.argument, plain, rewrite.with)
	}
	plain = belittles.ReplaceAllString(plain, "$1")
	switch {
	case argues.MatchString(plain):
		if rest := subject.FindStringSubmatch(plain); rest != nil && backs.MatchString(plain) {
			return unargued(rest[1])
		}
		return ""
	case plain != text && husk.MatchString(plain):
		return ""
	}
	return plain
}

// unbacked returns a clause without what backs an argument made elsewhere, or "".
func unbacked(text string) string {
	switch {
	case speech.MatchString(text):
		return text
	case !backs.MatchString(text):
		return erase(downplays, text, "$1$2")
	}
	if rest := subject.FindStringSubmatch(text); rest != nil {
		return unbacked(rest[1])
	}
	return ""
}

// erase replaces every match. It takes two passes because neighbours share the space between them.
func erase(pattern *regexp.Regexp, text, with string) string {
	if !pattern.MatchString(text) {
		return text
	}
	return prompt.Line(pattern.ReplaceAllString(pattern.ReplaceAllString(text, with), with))
}

// join puts the clauses that are left together, and ends them as the action ended.
func join(pieces []piece) string {
	const openers, closers, stops = "([（", ")]）", ".!?…。！？"
	var text strings.Builder
	pending, open := "", false
	for _, p := range pieces {
		if p.text == "" {
			// Brackets stay in pairs, and a sentence still ends where it did.
			switch {
			case open && strings.ContainsAny(p.seam, closers):
				pending = p.seam
			case strings.ContainsAny(pending, openers) && !strings.ContainsAny(p.seam, closers):
			case strings.ContainsAny(pending, openers), strings.ContainsAny(p.seam, stops):
				pending = strings.TrimLeft(p.seam, closers)
			}
			continue
		}
		if text.Len() > 0 {
			text.WriteString(pending)
			open = strings.ContainsAny(pending, openers) || open && !strings.ContainsAny(pending, closers)
		}
		text.WriteString(p.text)
		pending = p.seam
	}
	if text.Len() > 0 {
		text.WriteString(strings.TrimRightFunc(pending, func(r rune) bool { return !strings.ContainsRune(stops+closers, r) }))
	}
	return text.String()
}
