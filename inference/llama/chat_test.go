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

// families are small templates of our own. Each has the markup of a family's published one, and the habit that sets it apart.
func families() map[string]struct{ source, history, off, on string } {
	const (
		loop   = "{% for m in messages %}"
		prompt = "{% endfor %}{% if add_generation_prompt %}"
		system = "{% set rest = messages %}{% if messages[0].role == 'system' %}{% set system = messages[0].content %}{% set rest = messages[1:] %}{% endif %}"
	)
	return map[string]struct{ source, history, off, on string }{
		"Mistral Nemo moves the system text to the last user message": {
			source: system + "{{ bos_token }}{% for m in rest %}{% if m.role == 'user' %}[INST]{% if loop.last and system is defined %}{{ system + '\\n\\n' }}{% endif %}" +
				"{{ m.content }}[/INST]{% else %}{{ m.content + eos_token }}{% endif %}{% endfor %}",
			history: "<s>[INST]S\n\nU[/INST]A</s>[INST]V[/INST]",
		},
		"Llama 3.1 has an apostrophe in a comment": {
			source:  "{# We're past the tools #}{{ bos_token }}" + loop + "<|start_header_id|>{{ m.role }}<|end_header_id|>{{ m.content | trim }}<|eot_id|>" + prompt + "<|start_header_id|>assistant<|end_header_id|>{% endif %}",
			history: "<s><|start_header_id|>system<|end_header_id|>S<|eot_id|><|start_header_id|>user<|end_header_id|>U<|eot_id|><|start_header_id|>assistant<|end_header_id|>A<|eot_id|><|start_header_id|>user<|end_header_id|>V<|eot_id|><|start_header_id|>assistant<|end_header_id|>",
		},
		"Gemma 2 refuses a system message": {
			source:  loop + "{% if m.role == 'system' %}{{ raise_exception('System role not supported') }}{% endif %}<start_of_turn>{{ 'model' if m.role == 'assistant' else 'user' }} {{ m.content }}<end_of_turn>" + prompt + "<start_of_turn>model {% endif %}",
			history: "<start_of_turn>user S\n\nU<end_of_turn><start_of_turn>model A<end_of_turn><start_of_turn>user V<end_of_turn><start_of_turn>model ",
		},
		"Gemma 4 thinks in a channel": {
			source:  loop + "<|turn>{{ m.role }} {{ m.content }}<turn|>" + prompt + "<|turn>model {% if not enable_thinking %}{{ '<|channel>thought\\n<channel|>' }}{% endif %}{% endif %}",
			history: "<|turn>system S<turn|><|turn>user U<turn|><|turn>assistant A<turn|><|turn>user V<turn|><|turn>model ",
			off:     "<|channel>thought\n<channel|>", on: "<|channel>thought\n",
		},
		"GLM closes a thought that it never opened": {
			source:  "[gMASK]<sop>" + loop + "<|{{ m.role }}|>{% if m.role == 'assistant' %}</think>{% endif %}{{ m.content }}" + prompt + "<|assistant|>{{ '<think>' if enable_thinking else '</think>' }}{% endif %}",
			history: "[gMASK]<sop><|system|>S<|user|>U<|assistant|></think>A<|user|>V<|assistant|>", off: "</think>", on: "<think>",
		},
		"Qwen opens a thought in the prompt": {
			source:  strings.Replace(chatML, "{% endfor %}", "{% endfor %}{# </think> #}", 1) + "{{ '<think>\\n' }}",
			history: chatMLHistory, off: "<think>\n\n</think>\n\n", on: "<think>\n",
		},
		"gpt-oss leaves the channel to the model": {source: harmony,
			history: "<|start|>system<|message|>S<|end|><|start|>user<|message|>U<|end|><|start|>assistant<|channel|>final<|message|>A<|end|><|start|>user<|message|>V<|end|><|start|>assistant",
			off:     "<|channel|>final<|message|>", on: "<|channel|>analysis<|message|>",
		},
	}
}

const harmony = "{% for m in messages %}<|start|>{{ m.role }}{{ '<|channel|>final<|message|>' if m.role == 'assistant' else '<|message|>' }}{{ m.content }}<|end|>{% endfor %}<|start|>assistant"

func TestEachFamilysPromptEndsWhereItsAnswerOrThoughtBegins(t *testing.T) {
	for name, family := range families() {
		t.Run(name, func(t *testing.T) {
			c, err := newChat(family.source, "<s>", "</s>")
			require.NoError(t, err)
			assert.Equal(t, family.history+family.off, rendered(t, c, false))
			assert.Equal(t, family.history+family.on, rendered(t, c, true))
		})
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
