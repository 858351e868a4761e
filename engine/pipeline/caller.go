package pipeline

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"talekeep/engine/agent"
	"talekeep/engine/locale"
	"talekeep/engine/prompt"
	"talekeep/inference"
)

// Caller builds the calls of one turn, one tick or one step of reading.
type Caller struct {
	Pipeline
	Preset, Lang string
	// Group is OnMap for a tick, whose stages have other names in a trace.
	Group string
	// Model answers each stage that has none of its own, and Narrator writes the prose.
	Model, Narrator inference.Model
	// Common is given to every template.
	Common prompt.Data
	// Announce, if not nil, is told of each task as it is built.
	Announce func(stage string)
}

// HasModel reports whether there is a model to call.
func (c *Caller) HasModel() bool { return c.Model != inference.Model(NoModel{}) }

// Values returns the settings in force for a stage.
func (c *Caller) Values(stage string) StageValues { return c.Overrides.Values(c.Preset, stage) }

// On reports whether a stage may call its model.
func (c *Caller) On(stage string) bool { return c.HasModel() && c.Values(stage).On }

// Speaker returns the model that answers for a stage.
func (c *Caller) Speaker(stage string) inference.Model {
	if find(stage).narrates {
		return cmp.Or(c.Models[stage], c.Narrator)
	}
	return cmp.Or(c.Models[stage], c.Model)
}

// AsShipped reports a stage whose length, prompts and attachments nobody has changed.
func (c *Caller) AsShipped(stage string) bool {
	own := c.Overrides.Stages[stage]
	edited := func(source prompt.Source) bool { return source.Origin != "" && StageOf(source) == stage }
	return own.Length == nil && len(own.Order) == 0 && (c.Templates == nil || !slices.ContainsFunc(c.Templates.Sources(), edited))
}

// Thinking returns a stage's budget, or 0 if its model does not think.
func (c *Caller) Thinking(stage string) int {
	if !c.Speaker(stage).Info().Thinks {
		return 0
	}
	return c.Values(stage).Thinking
}

// untraced undoes Traced.
func (c *Caller) untraced(traced string) string {
	if c.Group == OnMap {
		return OnMap + "_" + traced
	}
	return traced
}

// Timeout returns how long one call may take, or 0 for any time. It takes the stage that a task names.
func (c *Caller) Timeout(traced string) time.Duration {
	return time.Duration(c.Values(c.untraced(traced)).Timeout) * time.Second
}

// TimedOut tells the player of a stage that was cut off.
func (c *Caller) TimedOut(traced string) {
	stage := c.untraced(traced)
	c.warn("notice.timed_out", locale.Quote(locale.Term(c.Lang, "term.stage", stage)), c.Values(stage).Timeout)
}

// Window is the context of the smallest model at the table.
func (c *Caller) Window() int {
	window := min(c.Model.Info().Context, c.Narrator.Info().Context)
	for _, model := range c.Models {
		window = min(window, model.Info().Context)
	}
	return window
}

func (c *Caller) templates() prompt.Templates {
	if c.Templates != nil {
		return *c.Templates
	}
	return Prompts(c.Lang)
}

func (c *Caller) warn(key string, args ...any) {
	if c.Warn != nil {
		c.Warn(locale.Errorf(key, args...))
	}
}

// Render fills the world's version of a template.
func (c *Caller) Render(template string, data prompt.Data) string {
	all := prompt.Data{"Language": locale.Say(c.Lang, "prompt.language")}
	maps.Copy(all, c.Common)
	maps.Copy(all, data)
	text, faults := c.templates().Fill(template, all)
	for _, fault := range faults {
		c.warn("notice.used_lower", FaultOf(fault))
	}
	return text
}

// Shown returns as much of a prefix as a stage is set to see.
func (c *Caller) Shown(stage string, prefix prompt.Prefix) prompt.Prefix {
	if depth := c.Overrides.Stages[stage].Depth; depth != nil {
		return prefix.Last(*depth)
	}
	return prefix
}

// Bare is a task that takes a stage's settings and none of its prompts.
func (c *Caller) Bare(stage string, messages []inference.Message) agent.Task {
	if c.Announce != nil {
		c.Announce(stage)
	}
	values := c.Values(stage)
	tokens := values.Length
	// Some languages take more tokens than English for the same sentence.
	if percent, err := strconv.Atoi(locale.Say(c.Lang, "language.tokens")); err == nil {
		tokens = tokens * percent / 100
	}
	request := inference.Request{Messages: messages, Temperature: values.Temperature, MaxTokens: tokens, Thinking: c.Thinking(stage)}
	return agent.Task{Stage: Traced(stage), Model: c.Models[stage], Retries: values.Retries, Request: request}
}

// Task starts a call of a stage: the prefix, then the named template among the stage's attachments.
func (c *Caller) Task(stage string, prefix prompt.Prefix, template string, data prompt.Data) agent.Task {
	return c.Bare(stage, c.Shown(stage, prefix).Ask(c.Overrides.Attach(stage, c.Render(template, data))))
}

// Sentence is a task of whose answer only the first sentence is used, so the model is spared the rest.
func (c *Caller) Sentence(stage string, prefix prompt.Prefix, template string, data prompt.Data) agent.Task {
	task := c.Task(stage, prefix, template, data)
	task.Request.Stop, task.Request.Enough = []string{"\n"}, prompt.SecondSentence
	return task
}

// Choice is a task whose answer is a score for each continuation of prefill.
func (c *Caller) Choice(stage string, prefix prompt.Prefix, template string, data prompt.Data, prefill string, options ...string) agent.Task {
	task := c.Task(stage, prefix, template, data)
	task.Request.Prefill, task.Request.Choices, task.Request.MaxTokens = prefill, options, 0
	return task
}

// Taught is the start of a prompt: the template NAME_system, and NAME_examples as turns of the chat.
// A small model follows those far more closely than a list of examples.
func (c *Caller) Taught(name string, data prompt.Data) prompt.Prefix {
	return prompt.Prefix{System: c.Render(name+"_system", data), History: prompt.Lessons(c.Render(name+"_examples", prompt.Data{}))}
}

// Extra is the room that the overrides need beyond the usual, after the system text.
func (c *Caller) Extra() (most int) {
	if c.Templates == nil && len(c.Overrides.Stages) == 0 {
		return 0
	}
	for _, stage := range Stages() {
		if c.On(stage) {
			most = max(most, c.Growth(c.Preset, c.Lang, stage))
		}
	}
	return most + max(0, c.templates().Words("stage")-Prompts(c.Lang).Words("stage"))
}

// YesOrNo is a Choice of those two English words, in that order.
func (c *Caller) YesOrNo(stage string, prefix prompt.Prefix, template string, data prompt.Data) agent.Task {
	return c.Choice(stage, prefix, template, data, "", "Yes", "No")
}
