package engine

import (
	"errors"

	"talekeep/engine/store"
)

// DataTable is one table of the world's file, and DataPage some of its rows.
type (
	DataTable = store.DataTable
	DataPage  = store.DataPage
)

// MaxDataRows bounds a DataPage.
const MaxDataRows = 100

// DataTables lists the tables of the world's file.
func (g *Game) DataTables() ([]DataTable, error) { return g.db.DataTables() }

// DataPage returns rows of a table in the order of its key, secrets included.
func (g *Game) DataPage(table string, offset, limit int) (*DataPage, error) {
	if offset < 0 || limit < 1 || limit > MaxDataRows {
		return nil, fail(ErrInvalid, "a page starts at row 0 or later and has 1 to %d rows", MaxDataRows)
	}
	page, err := g.db.DataPage(table, offset, limit)
	if errors.Is(err, store.ErrNoTable) {
		return nil, fail(ErrNotFound, "this world has no table named %.60q", table)
	}
	return page, err
}
