package creature

import (
	"context"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/retrieval/document"
)

var update = flag.Bool("update", false, "write tables/srd.jsonl from the SRD under TALEKEEP_CORPUS")

func corpusPath(t testing.TB, name string) string {
	t.Helper()
	root := os.Getenv("TALEKEEP_CORPUS")
	if root == "" {
		t.Skip("TALEKEEP_CORPUS is not set")
	}
	return filepath.Join(root, name)
}

func passagesOf(t testing.TB, path string) (passages []Passage) {
	t.Helper()
	book, err := document.Read(context.Background(), path, document.Options{})
	require.NoError(t, err)
	for _, s := range book.Sections {
		passages = append(passages, Passage{s.File, s.Heading, s.Page, s.Text})
	}
	return passages
}

const credit = `# Numbers and names from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast LLC, available at
# https://www.dndbeyond.com/srd and licensed under the Creative Commons Attribution 4.0 International License,
# https://creativecommons.org/licenses/by/4.0/legalcode. Its stat blocks are cut down to what the rules here use.
# Written by: go test ./engine/creature -run TableIsWhat -update
`

func TestTableIsWhatTheReaderMakesOfTheSRD(t *testing.T) {
	creatures := Read(slices.Concat(passagesOf(t, corpusPath(t, "srd-5.2.1-en/monsters-A-Z.md")), passagesOf(t, corpusPath(t, "srd-5.2.1-en/animals.md"))))
	slices.SortFunc(creatures, func(a, b Creature) int { return strings.Compare(a.Name, b.Name) })
	rows := []byte(credit)
	for _, c := range creatures {
		c.Source, c.Heading, c.Ruleset = "", nil, ""
		row, err := json.Marshal(c)
		require.NoError(t, err)
		rows = append(append(rows, row...), '\n')
	}
	if *update {
		require.NoError(t, os.WriteFile("tables/srd.jsonl", rows, 0o644))
	}
	kept, err := os.ReadFile("tables/srd.jsonl")
	require.NoError(t, err)
	assert.Equal(t, string(rows), strings.ReplaceAll(string(kept), "\r\n", "\n"))
}
