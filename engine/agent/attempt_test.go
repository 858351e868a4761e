package agent

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/inference"
)

type values = map[string][]string

var (
	proseRequest  = inference.Request{Prefill: "You", Stop: []string{"\n"}}
	choiceRequest = inference.Request{Choices: []string{"Yes", "No"}}
	toolRequest   = inference.Request{Tools: []inference.Tool{{Name: "finish"}, {Name: "search", Params: []inference.Field{
		{Name: "in", Type: inference.Enum, Options: []string{"rules", "memory"}}, {Name: "query", Type: inference.Text},
	}}}}
	schemaRequest = inference.Request{Schema: []inference.Field{{Name: "involved", Type: inference.List, Options: []string{"a", "b", "c"}, MaxItems: 2}}}
)

func TestASuppliedAnswerComesBackAsItWasGiven(t *testing.T) {
	for _, c := range []struct {
		request inference.Request
		answer  SuppliedAnswer
	}{
		{proseRequest, SuppliedAnswer{Text: "You wait.", Values: values{}}},
		{choiceRequest, SuppliedAnswer{Option: 1, Values: values{}}},
		{toolRequest, SuppliedAnswer{Option: 1, Values: values{"in": {"rules"}, "query": {`"<grapple>"`}}}},
		{schemaRequest, SuppliedAnswer{Values: values{"involved": {"c", "a"}}}},
		{schemaRequest, SuppliedAnswer{Values: values{"involved": {}}}},
	} {
		response, err := c.answer.Respond(c.request)
		require.NoError(t, err)
		assert.Equal(t, c.answer, Supplied(c.request, *response))
	}
}

func TestASuppliedAnswerIsHeldToItsShape(t *testing.T) {
	for reason, c := range map[string]struct {
		request inference.Request
		answer  SuppliedAnswer
	}{
		`begin with "You"`: {proseRequest, SuppliedAnswer{Text: "Rain falls."}},
		"is empty":         {proseRequest, SuppliedAnswer{Text: "You "}},
		"4000 characters":  {proseRequest, SuppliedAnswer{Text: "You" + strings.Repeat(" go", 2000)}},
		"stops reading":    {proseRequest, SuppliedAnswer{Text: "You go.\nYou stay."}},
		"from 0 to 1":      {choiceRequest, SuppliedAnswer{Option: 2}},
		"needs one value":  {toolRequest, SuppliedAnswer{Option: 1}},
		"one of: rules":    {toolRequest, SuppliedAnswer{Option: 1, Values: values{"in": {"module"}}}},
		"one line":         {toolRequest, SuppliedAnswer{Option: 1, Values: values{"in": {"rules"}, "query": {"a\nb"}}}},
		"at most 2":        {schemaRequest, SuppliedAnswer{Values: values{"involved": {"a", "b", "c"}}}},
		"twice":            {schemaRequest, SuppliedAnswer{Values: values{"involved": {"a", "a"}}}},
	} {
		_, err := c.answer.Respond(c.request)
		assert.ErrorContains(t, err, reason)
	}
}

func TestRewordingKeepsTheAnchorsBeforeTheChange(t *testing.T) {
	messages := []inference.Message{{Role: inference.User, Parts: []inference.Part{{Text: "scene ", Anchor: true}, {Text: "task"}}}}
	same, changed, err := Reword(messages, []string{"scene task"})
	require.NoError(t, err)
	assert.False(t, changed)
	assert.Equal(t, messages, same)

	reworded, changed, err := Reword(messages, []string{"scene other"})
	require.NoError(t, err)
	assert.True(t, changed)
	assert.Equal(t, []inference.Part{{Text: "scene ", Anchor: true}, {Text: "other"}}, reworded[0].Parts)

	for _, texts := range [][]string{{}, {" "}, {"a", "b"}, {strings.Repeat("a", maxPrompt+1)}} {
		_, _, err := Reword(messages, texts)
		assert.Error(t, err)
	}
}
