package remote

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"talekeep/inference"
	"talekeep/inference/remote/remotetest"
)

func TestAnAnswerPastItsLimitFails(t *testing.T) {
	m, _ := connect(t, Endpoint{}, saying(strings.Repeat("a", maxText+1)))
	_, _, err := ask(t, m, inference.Request{})
	assert.ErrorContains(t, err, "far longer than was asked for")
}

func TestABodyPastItsLimitFails(t *testing.T) {
	m, _ := connect(t, Endpoint{}, func(w remotetest.Writer, _ remotetest.Request) {
		_, _ = w.Write([]byte(`{"choices": [{"message": {"content": "Hello."}}]` + strings.Repeat(" ", maxBody) + "}"))
	})
	_, _, err := ask(t, m, inference.Request{})
	assert.Error(t, err)
}
