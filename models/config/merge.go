package config

import (
	"bytes"
	"encoding/json"
	"strings"
)

// merge makes in stored the changes that lead from before to after. Those two hold only the
// fields that this version knows, so whatever else stored holds is left alone.
func merge(stored, before, after json.RawMessage) json.RawMessage {
	if stored != nil && bytes.Equal(before, after) {
		return stored
	}
	kept, old, now := asObject(stored), asObject(before), asObject(after)
	if kept == nil || now == nil {
		return after
	}
	for key := range old {
		respell(kept, key)
		if _, stays := now[key]; !stays {
			delete(kept, key)
		}
	}
	for key, value := range now {
		kept[key] = merge(kept[key], old[key], value)
	}
	merged, _ := json.Marshal(kept) // its values are all valid JSON
	return merged
}

// respell renames a key that was typed in another letter case, which the decoder reads as the same field.
func respell(o object, key string) {
	if _, exact := o[key]; exact {
		return
	}
	for typed, value := range o {
		if strings.EqualFold(typed, key) {
			delete(o, typed)
			o[key] = value
			return
		}
	}
}

func asObject(raw json.RawMessage) (o object) {
	_ = json.Unmarshal(raw, &o) // anything but an object leaves it nil
	return o
}
