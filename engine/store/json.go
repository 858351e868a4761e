package store

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// asJSON stores a value in, or scans a pointer from, a column of JSON text.
type asJSON struct{ value any }

func (j asJSON) Value() (driver.Value, error) {
	data, err := json.Marshal(j.value)
	return string(data), err
}

func (j asJSON) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("the world is damaged: found %T in place of JSON", column)
	}
	return json.Unmarshal([]byte(text), j.value)
}
