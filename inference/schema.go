package inference

// Type is the shape of a field's value.
type Type string

// The shapes that an answer can be held to.
const (
	// Text is one line of at most MaxTokens tokens.
	Text Type = "text"
	// Enum is one of Options.
	Enum Type = "enum"
	// List is up to MaxItems of Options, possibly none.
	List Type = "list"
)

// Field is one required value of a structured answer.
type Field struct {
	Name      string   `json:"name"`
	Type      Type     `json:"type"`
	Options   []string `json:"options,omitempty"`
	MaxTokens int      `json:"max_tokens,omitempty"`
	MaxItems  int      `json:"max_items,omitempty"`
	// Escape is a word within some of the Options that stands for whatever is not on offer. Where it may come next
	// and the model plainly wants a word that may not, it is written. An endpoint is left to choose it by itself.
	Escape string `json:"escape,omitempty"`
}

// Tool is something the model may call. Its parameters are Text or Enum.
type Tool struct {
	Name   string  `json:"name"`
	Params []Field `json:"params,omitempty"`
}

// Call is a tool chosen by the model, with a value for every parameter.
type Call struct {
	Name string            `json:"name"`
	Args map[string]string `json:"args"`
}
