package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrNoTable reports a name that is not in the schema.
var ErrNoTable = errors.New("no such table")

// longestCell is how many characters of a text a DataCell holds.
const longestCell = 50_000

// DataTable is one table of the file.
type DataTable struct {
	Name string `json:"name"`
	Rows int    `json:"rows"`
}

// DataPage is a run of a table's rows.
type DataPage struct {
	Columns []string     `json:"columns"`
	Rows    [][]DataCell `json:"rows"`
	Total   int          `json:"total"`
}

// DataCell is one value. A blob has only its size.
type DataCell struct {
	Type  string `json:"type" enum:"null,integer,real,text,blob"`
	Text  string `json:"text"`
	Bytes int    `json:"bytes"`
	Cut   bool   `json:"cut,omitempty" doc:"Text is only the start of the value"`
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

func texts(q querier, query string, args ...any) ([]string, error) {
	return collect(q, func(text *string) []any { return []any{text} }, query, args...)
}

func tableNames(q querier) ([]string, error) {
	return texts(q, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY name`)
}

// DataTables lists the tables by name.
func (s *Store) DataTables() ([]DataTable, error) {
	names, err := tableNames(s.db)
	if err != nil {
		return nil, err
	}
	tables := make([]DataTable, len(names))
	for i, name := range names {
		tables[i].Name = name
		if err := s.db.QueryRow(`SELECT count(*) FROM ` + quoted(name)).Scan(&tables[i].Rows); err != nil {
			return nil, err
		}
	}
	return tables, nil
}

// DataPage reads rows of a table in the order of its key. Only names that the schema lists reach a query.
func (s *Store) DataPage(table string, offset, limit int) (*DataPage, error) {
	tx, err := s.db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }()
	names, err := tableNames(tx)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(names, table) {
		return nil, ErrNoTable
	}
	columns, err := texts(tx, `SELECT name FROM pragma_table_info(?) ORDER BY cid`, table)
	if err != nil {
		return nil, err
	}
	key, err := texts(tx, `SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk`, table)
	if err != nil {
		return nil, err
	}
	if len(key) == 0 {
		key = []string{"rowid"}
	}
	for i := range key {
		key[i] = quoted(key[i])
	}
	var selected []string
	for _, column := range columns {
		// SQLite gives the type and size of a blob without reading it.
		selected = append(selected, fmt.Sprintf(
			`typeof(%[1]s), iif(typeof(%[1]s) IN ('blob', 'null'), '', substr(%[1]s, 1, %[2]d)), coalesce(octet_length(%[1]s), 0),
			typeof(%[1]s) = 'text' AND length(%[1]s) > %[2]d`, quoted(column), longestCell))
	}
	page := &DataPage{Columns: columns}
	if err := tx.QueryRow(`SELECT count(*) FROM ` + quoted(table)).Scan(&page.Total); err != nil {
		return nil, err
	}
	page.Rows, err = collect(tx, func(row *[]DataCell) (targets []any) {
		*row = make([]DataCell, len(columns))
		for i := range *row {
			cell := &(*row)[i]
			targets = append(targets, &cell.Type, &cell.Text, &cell.Bytes, &cell.Cut)
		}
		return targets
	}, fmt.Sprintf(`SELECT %s FROM %s ORDER BY %s LIMIT ? OFFSET ?`, strings.Join(selected, ", "), quoted(table), strings.Join(key, ", ")), limit, offset)
	return page, err
}
