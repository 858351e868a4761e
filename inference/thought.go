package inference

import "strings"

// Thought is the markup in which a family of models thinks before it answers.
type Thought struct {
	Open, Close string
	// Direct begins an answer that has no thought before it, in a family whose answer has a header of its own.
	Direct string
}

// Thoughts lists the markups that are known, the commonest first.
func Thoughts() []Thought {
	const final = "<|channel|>final<|message|>"
	return []Thought{
		{Open: "<think>", Close: "</think>"},                                                                // Qwen, DeepSeek, GLM, SmolLM3
		{Open: "[THINK]", Close: "[/THINK]"},                                                                // Mistral
		{Open: "<|channel>thought", Close: "<channel|>"},                                                    // Gemma 4
		{Open: "<|channel|>analysis<|message|>", Close: "<|end|><|start|>assistant" + final, Direct: final}, // gpt-oss
		{Open: "<thinking>", Close: "</thinking>"},
		{Open: "<thought>", Close: "</thought>"},
		{Open: "<seed:think>", Close: "</seed:think>"},
	}
}

// SplitThought parts a raw answer from the thought before it. A thought may lack its opening, which
// a template has put in the prompt, or its end, and then there is no answer yet. closed reports an end.
func SplitThought(raw string) (answer, thought string, closed bool) {
	start := strings.TrimSpace(raw)
	for _, t := range Thoughts() {
		if before, after, found := strings.Cut(raw, t.Close); found {
			return strings.TrimLeft(after, " \n"), strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(before), t.Open)), true
		}
		if inside, open := strings.CutPrefix(start, t.Open); open {
			return "", strings.TrimSpace(inside), false
		}
		if t.Direct != "" && strings.HasPrefix(start, t.Direct) {
			_, answer, _ = strings.Cut(raw, t.Direct)
			return answer, "", true
		}
	}
	return raw, "", false
}

// MayOpenThought reports the start of an answer that more text could turn into a thought's markup.
func MayOpenThought(start string) bool {
	start = strings.TrimSpace(start)
	for _, t := range Thoughts() {
		if strings.HasPrefix(t.Open, start) || strings.HasPrefix(t.Close, start) || strings.HasPrefix(t.Direct, start) {
			return true
		}
	}
	return false
}
