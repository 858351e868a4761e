package creature

import (
	"bytes"
	"embed"
	"encoding/json"
	"strings"
	"sync"
)

// The Source of a creature from a built-in table.
const (
	SourceSRD     = "SRD 5.2.1"
	SourceBuiltIn = "Talekeep"
)

//go:embed tables
var tables embed.FS

var (
	fifthTable   = sync.OnceValue(func() *shelf { return loadTable("srd.jsonl", fifth, SourceSRD) })
	cthulhuTable = sync.OnceValue(func() *shelf { return loadTable("coc7.jsonl", cthulhu, SourceBuiltIn) })
)

func table(ruleset string) *shelf {
	switch ruleset {
	case fifth:
		return fifthTable()
	case cthulhu:
		return cthulhuTable()
	}
	return nil
}

// rowsOf returns the lines of a table, less its comments. The files are part of the program, so a fault in one is a bug.
func rowsOf(file string) (rows [][]byte) {
	data, err := tables.ReadFile("tables/" + file)
	if err != nil {
		panic(err)
	}
	for line := range bytes.Lines(data) {
		if line = bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' {
			rows = append(rows, line)
		}
	}
	return rows
}

// otherNames reads a file whose rows are a name and then its others, separated by "|".
func otherNames(file string) map[string][]string {
	others := map[string][]string{}
	for _, row := range rowsOf(file) {
		names := strings.Split(string(row), "|")
		others[names[0]] = names[1:]
	}
	return others
}

func loadTable(file, ruleset, source string) *shelf {
	aliases := otherNames("names.txt")
	var creatures []Creature
	for _, row := range rowsOf(file) {
		c := Creature{Ruleset: ruleset, Source: source}
		if err := json.Unmarshal(row, &c); err != nil {
			panic(err)
		}
		if c.Aliases == nil {
			c.Aliases = aliases[c.Name]
		}
		creatures = append(creatures, c)
	}
	return newShelf(creatures)
}
