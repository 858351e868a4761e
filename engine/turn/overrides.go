package turn

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"talekeep/engine/prompt"
)

// Shared stands where a stage's name would for the text that all stages share.
const Shared = "shared"

// Stages lists the stages that can be set, in the order that they run.
func Stages() []string {
	return []string{
		StageScene, StageSceneCheck, StageTruth, StageRuling, StageEvent, StagePlans,
		StageNarration, StageAudit, StageEmotion, StageSummary, StageMemory,
	}
}

// Overrides is what a player has changed of a world's pipeline. It lies over the preset, whichever that is.
type Overrides struct {
	Stages map[string]StageOverride `json:"stages,omitempty"`
	// Prompts replaces templates, by name.
	Prompts map[string]string `json:"prompts,omitempty"`
	// Attachments are the player's own named texts. They are plain text, and never templates.
	Attachments map[string]string `json:"attachments,omitempty"`
}

// StageOverride holds the settings of one stage that differ from the preset's. Shared has only an Order.
type StageOverride struct {
	On          *bool    `json:"on,omitempty"`
	Temperature *float32 `json:"temperature,omitempty"`
	Thinking    *int     `json:"thinking,omitempty"`
	Retries     *int     `json:"retries,omitempty"`
	Length      *int     `json:"length,omitempty"`
	// Depth is how many past turns the stage is shown after the recap.
	Depth *int   `json:"depth,omitempty"`
	Model string `json:"model,omitempty"`
	// Order names attachments. An empty name stands for the stage's own prompt, which otherwise comes last.
	Order []string `json:"order,omitempty"`
}

// PipelineFault is one override that cannot be used.
type PipelineFault struct {
	// Kind is "setting", "attachment", "prompt" or "file".
	Kind string `json:"kind" enum:"setting,attachment,prompt,file"`
	// Name is that of the stage, the attachment or the template.
	Name    string `json:"name"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

func (f PipelineFault) Error() string {
	subject := map[string]string{"setting": "the stage", "attachment": "the attached prompt", FromWorld: "the prompt", FromFile: "the prompt file"}[f.Kind]
	if f.Line > 0 {
		return fmt.Sprintf("%s %q, line %d: %s", subject, f.Name, f.Line, f.Message)
	}
	return fmt.Sprintf("%s %.60q: %s", subject, f.Name, f.Message)
}

// The layers of templates over the built-in ones, lowest first.
const (
	FromFile  = "file"
	FromWorld = "prompt"
)

// FaultOf describes a template's fault.
func FaultOf(f prompt.Fault) PipelineFault {
	return PipelineFault{Kind: f.Origin, Name: f.Template, Line: f.Line, Message: f.Message}
}

const (
	maxAttachments    = 32
	maxAttachmentName = 60
	maxAttachmentText = 4000
)

// Sound returns the settings and attachments that can be used, and a fault for each of the rest.
// Prompts are checked when they are laid over the templates.
func (o Overrides) Sound() (Overrides, []PipelineFault) {
	sound := Overrides{Stages: map[string]StageOverride{}, Prompts: o.Prompts, Attachments: map[string]string{}}
	var faults []PipelineFault
	for _, name := range slices.Sorted(maps.Keys(o.Attachments)) {
		var why string
		text := strings.TrimSpace(o.Attachments[name])
		switch {
		case name == "" || name != prompt.Line(name) || utf8.RuneCountInString(name) > maxAttachmentName:
			why = fmt.Sprintf("its name must be one line of 1 to %d characters", maxAttachmentName)
		case text == "" || utf8.RuneCountInString(text) > maxAttachmentText:
			why = fmt.Sprintf("its text must have 1 to %d characters", maxAttachmentText)
		case len(sound.Attachments) == maxAttachments:
			why = fmt.Sprintf("a world holds at most %d", maxAttachments)
		default:
			sound.Attachments[name] = text
			continue
		}
		faults = append(faults, PipelineFault{Kind: "attachment", Name: name, Message: why})
	}
	for _, name := range slices.Sorted(maps.Keys(o.Stages)) {
		refuse := func(format string, args ...any) {
			faults = append(faults, PipelineFault{Kind: "setting", Name: name, Message: fmt.Sprintf(format, args...)})
		}
		if name == Shared || slices.Contains(Stages(), name) {
			sound.Stages[name] = o.Stages[name].sound(name, sound.Attachments, refuse)
		} else {
			refuse("there is no such stage")
		}
	}
	return sound, faults
}

func (s StageOverride) sound(stage string, attachments map[string]string, refuse func(string, ...any)) StageOverride {
	var order []string
	for _, name := range s.Order {
		if _, known := attachments[name]; !known && name != "" || slices.Contains(order, name) {
			refuse("%.60q is not an attached prompt, or is listed twice", name)
			break
		}
		order = append(order, name)
	}
	if stage == Shared {
		if s.On != nil || s.Temperature != nil || s.Thinking != nil || s.Retries != nil || s.Length != nil || s.Depth != nil || s.Model != "" {
			refuse("the shared text has attached prompts, and no other setting")
		}
		return StageOverride{Order: order}
	}
	if s.Depth != nil && !HasHistory(stage) {
		refuse("it is shown no history, so it has no depth")
		s.Depth = nil
	}
	if s.Length != nil && presetStages(Storyteller)[stage].MaxTokens == 0 {
		refuse("it scores answers and writes none, so it has no length")
		s.Length = nil
	}
	s.Order = order
	s.Temperature = within(s.Temperature, "temperature", 0, 2, refuse)
	s.Thinking = within(s.Thinking, "thinking", 0, 1024, refuse)
	s.Retries = within(s.Retries, "retries", 0, 5, refuse)
	s.Length = within(s.Length, "length", 8, 1024, refuse)
	s.Depth = within(s.Depth, "history depth", 0, 24, refuse)
	return s
}

func within[T int | float32](value *T, name string, least, most T, refuse func(string, ...any)) *T {
	if value == nil || *value >= least && *value <= most {
		return value
	}
	refuse("%s must be from %v to %v", name, least, most)
	return nil
}

// HasHistory reports whether a stage is shown the story so far. One that speaks for a character never is.
func HasHistory(stage string) bool { return stage != StagePlans && stage != StageMemory }

// StageValues is the settings of a stage that a preset decides. Length is 0 for a stage that only scores answers.
type StageValues struct {
	On          bool    `json:"on"`
	Temperature float32 `json:"temperature"`
	Thinking    int     `json:"thinking"`
	Retries     int     `json:"retries"`
	Length      int     `json:"length"`
}

// Values returns a stage's settings under a preset and these overrides.
func (o Overrides) Values(preset, name string) StageValues {
	s := o.over(preset)[name]
	return StageValues{s.On, s.Temperature, s.Thinking, s.Retries, s.MaxTokens}
}

func (o Overrides) over(preset string) map[string]stage {
	stages := presetStages(preset)
	for _, name := range Stages() {
		s, changed := stages[name], o.Stages[name]
		replace(&s.On, changed.On)
		replace(&s.Temperature, changed.Temperature)
		replace(&s.Thinking, changed.Thinking)
		replace(&s.Retries, changed.Retries)
		replace(&s.MaxTokens, changed.Length)
		if !s.On {
			s.Rounds = 0
		}
		stages[name] = s
	}
	return stages
}

func replace[T any](value, with *T) {
	if with != nil {
		*value = *with
	}
}

// Attach returns a stage's own prompt among its attachments, in their order.
func (o Overrides) Attach(stage, own string) string {
	order := o.Stages[stage].Order
	if !slices.Contains(order, "") {
		order = append(slices.Clip(order), "")
	}
	texts := make([]string, len(order))
	for i, name := range order {
		if texts[i] = o.Attachments[name]; name == "" {
			texts[i] = own
		}
	}
	return strings.Join(texts, "\n\n")
}
