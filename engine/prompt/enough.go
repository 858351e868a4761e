package prompt

import "fmt"

// SecondSentence is a regular expression, for inference.Request.Enough, that matches only once a
// text's first sentence is certainly over. It passes over a short capitalized word, which may be a title.
const SecondSentence = `(?:\s\p{Ll}+|\p{L}{5})[.!?…]+["”»’')*]*\s+[\p{Lu}"“«]|[。！？]+[”」』）]*\s*[\p{Lo}\p{Lu}]`

// PastSentences is SecondSentence for a text's first n.
func PastSentences(n int) string { return fmt.Sprintf(`(?s)(?:(?:%s).*?){%d}`, SecondSentence, n) }
