package store

import (
	"database/sql"
	"fmt"
	"strings"
)

// row is a table's row by column, in a form that outlasts JSON. It lacks an id: ids only give rows their order.
type row map[string]cell

// cell is a value of one of SQLite's types, or NULL.
type cell struct {
	Integer *int64  `json:"i,omitempty"`
	Text    *string `json:"t,omitempty"`
	Blob    []byte  `json:"b,omitempty"`
}

func (c *cell) Scan(value any) error {
	switch value := value.(type) {
	case nil:
	case int64:
		c.Integer = &value
	case string:
		c.Text = &value
	case []byte:
		c.Blob = append(c.Blob, value...)
	default:
		return fmt.Errorf("a value of type %T cannot be kept", value)
	}
	return nil
}

func (c cell) value() any {
	switch {
	case c.Integer != nil:
		return *c.Integer
	case c.Text != nil:
		return *c.Text
	case c.Blob != nil:
		return c.Blob
	}
	return nil
}

func readRows(tx *sql.Tx, table, where string, args ...any) (all []row, err error) {
	rows, err := tx.Query(`SELECT * FROM `+table+` WHERE `+where+` ORDER BY rowid`, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	for rows.Next() {
		cells, targets, r := make([]cell, len(columns)), make([]any, len(columns)), row{}
		for i := range cells {
			targets[i] = &cells[i]
		}
		if err := rows.Scan(targets...); err != nil {
			return nil, err
		}
		for i, column := range columns {
			r[column] = cells[i]
		}
		delete(r, "id")
		all = append(all, r)
	}
	return all, rows.Err()
}

// writeRows leaves out a row that the table has already, such as a relation that has begun meanwhile.
func writeRows(tx *sql.Tx, table string, rows []row) error {
	for _, r := range rows {
		var columns []string
		var values []any
		for column, c := range r {
			columns, values = append(columns, quoted(column)), append(values, c.value())
		}
		_, err := tx.Exec(fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s) ON CONFLICT DO NOTHING`,
			table, strings.Join(columns, ", "), strings.TrimPrefix(strings.Repeat(", ?", len(values)), ",")), values...)
		if err != nil {
			return err
		}
	}
	return nil
}
