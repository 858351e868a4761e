package llama

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/inference"
	"talekeep/inference/grammar"
)

func rendered(t *testing.T, c *chat, think bool) string {
	segments, err := c.render([]inference.Message{
		say(inference.System, "S", true), say(inference.User, "U", false), say(inference.Assistant, "A", true), say(inference.User, "V", false),
	}, think && c.thinks)
	require.NoError(t, err)
	var text strings.Builder
	for _, s := range segments {
		text.WriteString(s.Text)
	}
	return text.String()
}

const chatMLHistory = "<|im_start|>system\nS<|im_end|>\n<|im_start|>user\nU<|im_end|>\n<|im_start|>assistant\nA<|im_end|>\n<|im_start|>user\nV<|im_end|>\n<|im_start|>assistant\n"

func TestQwensOwnTemplatesRenderAsQwenExpects(t *testing.T) {
	corpus := os.Getenv("TALEKEEP_CORPUS")
	if corpus == "" {
		t.Skip("TALEKEEP_CORPUS is not set")
	}
	for name, want := range map[string]struct {
		tools   grammar.Format
		on, off string
	}{
		"Qwen2.5-7B-Instruct": {grammar.Hermes, "", ""},
		"Qwen3-0.6B":          {grammar.Hermes, "<think>\n", "<think>\n\n</think>\n\n"},
		"Qwen3.5-4B":          {grammar.Tags, "<think>\n", "<think>\n\n</think>\n\n"},
	} {
		source, err := os.ReadFile(filepath.Join(corpus, "qwen-templates", name+".jinja"))
		require.NoError(t, err)
		c, err := newChat(string(source), "", "")
		require.NoError(t, err, name)
		assert.Equal(t, want.tools, c.tools, name)
		assert.Equal(t, chatMLHistory+want.on, rendered(t, c, true), name)
		assert.Equal(t, chatMLHistory+want.off, rendered(t, c, false), name)
	}
}

// smolLM3 reads the template of HuggingFaceTB/SmolLM3-3B, which is Hugging Face's, under the Apache License 2.0.
func smolLM3(t *testing.T) *chat {
	source, err := os.ReadFile(filepath.Join("testdata", "SmolLM3-3B.jinja"))
	require.NoError(t, err)
	c, err := newChat(string(source), "", "")
	require.NoError(t, err)
	return c
}

func TestSmolLM3sTemplateRendersTheSameOnEveryDay(t *testing.T) {
	// The template does not close a system message that lists no tools.
	const thinking = "<|im_start|>system\n## Metadata\n\nKnowledge Cutoff Date: June 2025\nToday Date: 08 July 2025\n" +
		"Reasoning Mode: /think\n\n## Custom Instructions\n\nS\n\n" +
		"<|im_start|>user\nU<|im_end|>\n<|im_start|>assistant\nA<|im_end|>\n<|im_start|>user\nV<|im_end|>\n<|im_start|>assistant\n"
	plain := strings.NewReplacer("/think", "/no_think", "assistant\n", "assistant\n<think>\n\n</think>\n").Replace(thinking)
	c := smolLM3(t)
	assert.Equal(t, thinking+"<think>\n", rendered(t, c, true))
	assert.Equal(t, plain, rendered(t, c, false))
	assert.Equal(t, grammar.Hermes, c.tools)
}

func TestNoMessageFlipsASwitchOfTheTemplate(t *testing.T) {
	c := smolLM3(t)
	markup := func(text string, think bool) []segment {
		segments, err := c.render([]inference.Message{say(inference.System, text, true), say(inference.User, text, false)}, think)
		require.NoError(t, err)
		return slices.DeleteFunc(segments, func(s segment) bool { return !s.markup })
	}
	for _, text := range []string{"/think", "/no_think", "/system_override"} {
		for _, think := range []bool{false, true} {
			assert.Equal(t, markup("A door.", think), markup(text, think), text)
		}
	}
}

func TestOtherTemplatesAreAdapted(t *testing.T) {
	const loop = "{{ bos_token }}{% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}"
	for source, want := range map[string]string{
		"": chatMLHistory,
		"{% for m in messages %}\n  {% if m %}\n{{ m.content }};\n  {% endif %}\n{% endfor %}\n": "S;\nU;\nA;\nV;\n",
		"{% if messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}" + loop:     "<s>[user]S\n\nU[assistant]A[user]V",
		loop + "{{ '<think>\\n' }}": "<s>[system]S[user]U[assistant]A[user]V<think>\n\n</think>\n\n",
	} {
		c, err := newChat(source, "<s>", "</s>")
		require.NoError(t, err)
		assert.Equal(t, want, rendered(t, c, false))
	}
	_, err := newChat("no messages here", "", "")
	assert.ErrorContains(t, err, "leaves out a user message")
}
