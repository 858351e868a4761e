package grammar

import (
	"encoding/json"
	"fmt"
	"strings"

	"talekeep/inference"
)

// ParseCall reads a call that was written under Call's machine.
func ParseCall(text string, format Format) (*inference.Call, error) {
	call := &inference.Call{Args: map[string]string{}}
	body := strings.TrimSuffix(strings.TrimPrefix(text, CallOpen+"\n"), "\n"+callClose)
	if format != Tags {
		wire := struct {
			Name      *string            `json:"name"`
			Arguments *map[string]string `json:"arguments"`
		}{&call.Name, &call.Args}
		if err := json.Unmarshal([]byte(body), &wire); err != nil {
			return nil, fmt.Errorf("read the tool call: %w", err)
		}
		return call, nil
	}

	// A function line, three lines for each parameter, and the closing line.
	lines := strings.Split(body, "\n")
	name, ok := tagValue(lines[0], "function")
	ok = ok && len(lines)%3 == 2 && lines[len(lines)-1] == "</function>"
	for i := 1; ok && i+2 < len(lines); i += 3 {
		key, found := tagValue(lines[i], "parameter")
		call.Args[key], ok = lines[i+1], found && lines[i+2] == "</parameter>"
	}
	if !ok {
		return nil, fmt.Errorf("read the tool call: %.80q is not a function with parameters", text)
	}
	call.Name = name
	return call, nil
}

func tagValue(line, tag string) (string, bool) {
	rest, opened := strings.CutPrefix(line, "<"+tag+"=")
	value, closed := strings.CutSuffix(rest, ">")
	return value, opened && closed
}
