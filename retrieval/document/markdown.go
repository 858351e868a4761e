package document

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"

	"talekeep/retrieval/document/internal/prose"
)

// markdownPiece is how much Markdown is parsed at once. A syntax tree is many times its source.
const markdownPiece = 512 << 10

var (
	frontMatter = regexp.MustCompile(`\A\s*(?:---[ \t]*\n((?:[\pL_#][^\n]*:[^\n]*\n)(?s:.*?))(?:---|\.\.\.)|\+\+\+[ \t]*\n(?s:.*?)\+\+\+)[ \t]*(?:\n|\z)`)
	// siteAttributes are the styling marks of Jekyll sites, such as {: .no_toc }.
	siteAttributes = regexp.MustCompile(`\{:[^{}\n]*\}`)
	// tightHeading is a heading typed without its space, as is usual in Chinese.
	tightHeading = regexp.MustCompile(`^(#{2,6})([^#\s])|^(#)(\p{Han})`)
)

// parseMarkdown goes by way of HTML, so that Markdown and the HTML inside it read alike.
func parseMarkdown(source string) (prose.Document, error) {
	title, body := splitFrontMatter(source)
	converter := goldmark.New(
		goldmark.WithExtensions(extension.Table),
		goldmark.WithParserOptions(parser.WithHeadingAttribute()),
		// The HTML is only tokenized here, never shown.
		goldmark.WithRendererOptions(html.WithUnsafe()),
	)
	var page strings.Builder
	var piece []byte
	var fence string
	convert := func() error {
		defer func() { piece = piece[:0] }()
		return converter.Convert(siteAttributes.ReplaceAll(piece, nil), &page)
	}
	for line := range strings.Lines(body) {
		if err := checkMarkdownLine(line); err != nil {
			return prose.Document{}, err
		}
		trimmed := strings.TrimSpace(line)
		switch {
		case fence != "":
			if strings.HasPrefix(trimmed, fence) {
				fence = ""
			}
		case strings.HasPrefix(trimmed, "```") && !strings.Contains(strings.TrimLeft(trimmed, "`"), "`"), strings.HasPrefix(trimmed, "~~~"):
			fence = trimmed[:3]
		case line[0] == '#' || trimmed == "":
			line = tightHeading.ReplaceAllString(line, "$1$3 $2$4")
			// Cut before a heading; in a book that has none, at a blank line.
			if len(piece) > 2*markdownPiece || len(piece) > markdownPiece && trimmed != "" {
				if err := convert(); err != nil {
					return prose.Document{}, err
				}
			}
		}
		piece = append(piece, line...)
	}
	if err := convert(); err != nil {
		return prose.Document{}, err
	}
	return (&htmlReader{typed: true, title: title}).readWhole(page.String())
}

// checkMarkdownLine refuses nesting that would take the parser quadratic time.
func checkMarkdownLine(line string) error {
	marks := line[:len(line)-len(strings.TrimLeft(line, "> \t-+*.)0123456789"))]
	if len(marks) < len(strings.TrimRight(line, "\n")) && len(strings.Fields(marks)) > 4*maxNesting || strings.Count(marks, ">") > 4*maxNesting {
		return fmt.Errorf("quotes or lists nest past the limit of %d", 4*maxNesting)
	}
	return nil
}

// splitFrontMatter removes a leading YAML or TOML block. Text between two rules is not one.
func splitFrontMatter(source string) (title, body string) {
	match := frontMatter.FindStringSubmatch(source[:min(len(source), 16<<10)])
	if match == nil {
		return "", source
	}
	var fields struct {
		Title string `yaml:"title"`
	}
	if err := yaml.Unmarshal([]byte(match[1]), &fields); err != nil {
		return "", source
	}
	return prose.Clean(fields.Title), source[len(match[0]):]
}
