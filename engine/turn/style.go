package turn

// style is the Narrator's tone.
func (t *turn) style() string { return t.Settings.Style }
