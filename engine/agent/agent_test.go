package agent

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"talekeep/engine/trace"
	"talekeep/inference"
)

func TestTheTraceOfAnEmptyAnswerGivesItsCause(t *testing.T) {
	a := Agent{Log: &trace.Log{}}
	task := Task{Accept: func(inference.Response) error { return errors.New("the answer is empty") }}
	answer := a.record(task, &Attempt{Response: &inference.Response{Silence: "a filter withheld it"}}, nil)
	assert.False(t, answer.OK)
	assert.Equal(t, "a filter withheld it", answer.Trace.Reason)
}
