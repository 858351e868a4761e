package retrieval

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func corpus(t testing.TB, path string) string {
	root := os.Getenv("TALEKEEP_CORPUS")
	if root == "" {
		t.Skip("TALEKEEP_CORPUS is not set")
	}
	return filepath.Join(root, path)
}

func TestXQuADQuestionsFindTheirParagraph(t *testing.T) {
	for _, language := range []string{"en", "ru", "zh"} {
		t.Run(language, func(t *testing.T) {
			data, err := os.ReadFile(corpus(t, "xquad-en-zh-ru/xquad."+language+".json"))
			require.NoError(t, err)
			var set struct {
				Data []struct {
					Paragraphs []struct {
						Context string
						Qas     []struct{ Question string }
					}
				}
			}
			require.NoError(t, json.Unmarshal(data, &set))

			var docs []Doc
			var paragraphOf []int
			var questions [][]struct{ Question string }
			for _, article := range set.Data {
				for _, paragraph := range article.Paragraphs {
					for _, chunk := range Split(paragraph.Context) {
						docs = append(docs, Doc{ID: int64(len(docs)), Text: chunk})
						paragraphOf = append(paragraphOf, len(questions))
					}
					questions = append(questions, paragraph.Qas)
				}
			}
			ix := filled(t, docs...)

			var asked, first, inTop float64
			for paragraph, list := range questions {
				for _, q := range list {
					rank := slices.IndexFunc(find(t, ix, q.Question), func(id int64) bool { return paragraphOf[id] == paragraph })
					asked++
					if rank == 0 {
						first++
					}
					if rank >= 0 {
						inTop++
					}
				}
			}
			t.Logf("%.0f questions: first %.1f%%, top 5 %.1f%%", asked, 100*first/asked, 100*inTop/asked)
			assert.GreaterOrEqual(t, first/asked, 0.92)
			assert.GreaterOrEqual(t, inTop/asked, 0.98)
		})
	}
}

// srd returns the chunks of SRD 5.2.1, copies times over, under their heading paths.
func srd(t testing.TB, copies int) []Doc {
	files, err := filepath.Glob(corpus(t, "srd-5.2.1-en/*.md"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	var docs []Doc
	for range copies {
		for _, file := range files {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			var path [7]string
			for section := range strings.SplitSeq("\n"+string(data), "\n#") {
				title, body, _ := strings.Cut(section, "\n")
				level := min(len(title)-len(strings.TrimLeft(title, "#")), len(path)-1)
				clear(path[level:])
				path[level] = strings.Trim(title, "# ")
				for _, chunk := range Split(body) {
					docs = append(docs, Doc{ID: int64(len(docs)), Shelf: "rules", Heading: strings.Join(path[:level+1], " > "), Text: chunk})
				}
			}
		}
	}
	return docs
}

func TestRulesQuestionsFindTheirSection(t *testing.T) {
	docs := srd(t, 1)
	ix := filled(t, docs...)
	for question, heading := range map[string]string{
		"fireball":                         "Fireball",
		"how do death saving throws work?": "Death Saving Throw",
		"I grapple the guard":              "Grappl",
		"how much damage from falling":     "Falling",
		"what does a bag of holding hold":  "Bag of Holding",
		"opportunity attack":               "Opportunity Attack",
	} {
		var headings []string
		for _, id := range find(t, ix, question) {
			headings = append(headings, docs[id].Heading)
		}
		t.Logf("%s: %q", question, headings)
		assert.Contains(t, strings.Join(headings, "\n"), heading, question)
	}
}

func BenchmarkIndexSRD(b *testing.B) {
	for _, copies := range []int{1, 10} {
		b.Run(fmt.Sprintf("x%d", copies), func(b *testing.B) {
			docs := srd(b, copies)
			for b.Loop() {
				require.NoError(b, filled(b, docs...).Close())
			}
			b.ReportMetric(float64(len(docs)), "chunks")
		})
	}
}

func BenchmarkSearchSRD(b *testing.B) {
	for _, copies := range []int{1, 10} {
		b.Run(fmt.Sprintf("x%d", copies), func(b *testing.B) {
			ix := filled(b, srd(b, copies)...)
			for b.Loop() {
				find(b, ix, "How much damage does a creature take when it falls into a pit?", "rules")
			}
		})
	}
}
