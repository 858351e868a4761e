package grammar

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/inference"
)

var (
	options = []string{"key", "key ring", "key", `the "Eye"`, `a\b`, "剑", "<think>", ""}
	fields  = []inference.Field{
		{Name: "why", Type: inference.Text, MaxTokens: 4},
		{Name: "items", Type: inference.List, Options: options, MaxItems: 3},
		{Name: "pick", Type: inference.Enum, Options: options},
	}
	tools = []inference.Tool{{Name: "take", Params: []inference.Field{fields[0], fields[2]}}, {Name: "take_all"}}
)

// write feeds text a byte at a time, and reports whether all of it was allowed.
func write(m *Machine, text string) bool {
	for i := range len(text) {
		if !m.Allows(text[i : i+1]) {
			return false
		}
		m.Write(text[i : i+1])
	}
	return true
}

// babble finishes an answer with random allowed pieces, and returns how many it took.
func babble(t *testing.T, m *Machine, seed uint64, extra string) (tokens int) {
	pieces := []string{`",`, ` "`, `", "`, `"]`, `["`, `\"`, "\xe5\x89", "\n<", "</parameter>", extra}
	for b := range 256 {
		pieces = append(pieces, string([]byte{byte(b)}))
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for ; !m.Done(); tokens++ {
		allowed := slices.DeleteFunc(slices.Clone(pieces), func(p string) bool { return !m.Allows(p) })
		require.NotEmpty(t, allowed, "stuck after %q", m.Text())
		before := m.Text()
		m.Write(allowed[random.IntN(len(allowed))])
		require.True(t, strings.HasPrefix(m.Text(), before))
	}
	require.True(t, utf8.ValidString(m.Text()))
	return tokens
}

func FuzzAnyWalkGivesAValidAnswer(f *testing.F) {
	for seed := range uint64(200) {
		f.Add(seed, uint8(seed%60), "door")
	}
	f.Fuzz(func(t *testing.T, seed uint64, budget uint8, extra string) {
		m, err := Object(fields, int(budget))
		require.NoError(t, err)
		assert.LessOrEqual(t, babble(t, m, seed, extra), int(budget)+m.Closing())
		var got struct {
			Why, Pick string
			Items     []string
		}
		require.NoError(t, json.Unmarshal([]byte(m.Text()), &got), m.Text())
		assert.NotContains(t, got.Why, "\n")
		assert.Contains(t, options, got.Pick)
		assert.Subset(t, options, got.Items)
		assert.LessOrEqual(t, len(got.Items), 3)
		assert.Len(t, distinct(got.Items), len(got.Items))

		for _, format := range []Format{JSON, Hermes, Tags} {
			m, err := Call(tools, format, int(budget))
			require.NoError(t, err)
			assert.LessOrEqual(t, babble(t, m, seed, extra), int(budget)+m.Closing())
			call, err := ParseCall(m.Text(), format)
			require.NoError(t, err)
			if call.Name == "take" {
				assert.Len(t, call.Args, 2)
				assert.Contains(t, options, call.Args["pick"])
			} else {
				assert.Equal(t, &inference.Call{Name: "take_all", Args: map[string]string{}}, call)
			}
		}
	})
}

func FuzzParseCallGivesACallOrAnError(f *testing.F) {
	f.Add("<tool_call>\n<function=a>\n<parameter=b>\nc\n</parameter>\n</function>\n</tool_call>")
	f.Add(`{"name": "a", "arguments": {"b": 1}}`)
	f.Add("")
	f.Fuzz(func(t *testing.T, text string) {
		for _, format := range []Format{JSON, Hermes, Tags} {
			call, err := ParseCall(text, format)
			assert.NotEqual(t, call == nil, err == nil)
		}
	})
}

func TestCallsAreWrittenAsEachFamilyWritesThem(t *testing.T) {
	for format, text := range map[Format]string{
		JSON:   `{"name": "take", "arguments": {"why": "so", "pick": "key"}}`,
		Hermes: "<tool_call>\n" + `{"name": "take", "arguments": {"why": "so", "pick": "key"}}` + "\n</tool_call>",
		Tags:   "<tool_call>\n<function=take>\n<parameter=why>\nso\n</parameter>\n<parameter=pick>\nkey\n</parameter>\n</function>\n</tool_call>",
	} {
		m, err := Call(tools, format, 500)
		require.NoError(t, err)
		require.True(t, write(m, text) && m.Done(), m.Text())
		call, err := ParseCall(m.Text(), format)
		require.NoError(t, err)
		assert.Equal(t, &inference.Call{Name: "take", Args: map[string]string{"why": "so", "pick": "key"}}, call)
	}
}

func TestFixedGivesWhatIsAlreadyDecided(t *testing.T) {
	m, err := Object(fields, 500)
	require.NoError(t, err)
	for _, step := range []struct {
		written, span string
		next          Next
	}{{"", `{"why": "`, Free}, {`so"`, `, "items": [`, Pick}, {`"t`, `he \"Eye\""`, Pick}, {`], "pick": "key `, `ring"}`, End}} {
		require.True(t, write(m, step.written))
		span, next := m.Fixed()
		assert.Equal(t, step.span, span)
		assert.Equal(t, step.next, next)
		require.True(t, write(m, span))
	}
	assert.False(t, m.Truncated())
}

func TestAValueCutInsideACharacterLosesThatCharacter(t *testing.T) {
	for _, half := range []string{"\xe5\x89", `\`} {
		m, err := Object(fields[:1], 2)
		require.NoError(t, err)
		m.Write(`{"why": "`)
		m.Write("a" + half)
		span, _ := m.Fixed()
		m.Write(span)
		assert.Equal(t, `{"why": "a"}`, m.Text())
		assert.True(t, m.Truncated())
	}
}

func TestImpossibleShapesAreRefusedByName(t *testing.T) {
	for want, tools := range map[string][]inference.Tool{
		"no options":   {{Name: "a", Params: []inference.Field{{Name: "b", Type: inference.Enum}}}},
		"unknown type": {{Name: "a", Params: []inference.Field{{Name: "b"}}}},
		"is a list":    {{Name: "a", Params: fields}},
		"twice":        {{Name: "a"}, {Name: "a"}},
		"not one line": {{Name: "a\nb"}},
	} {
		_, err := Call(tools, Tags, 10)
		assert.ErrorContains(t, err, want)
	}
}
