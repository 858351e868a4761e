package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"talekeep/retrieval/document/internal/prose"
)

// outline gives headings their levels. A bookmark gives its depth to the paragraph it names, and
// to other headings in that type. The rest rank below every bookmark, by size.
func outline(paragraphs []paragraph, blocks []prose.Block, marks []bookmark) []prose.Block {
	onPage := map[int][]int{}
	for i, p := range paragraphs {
		onPage[p.page] = append(onPage[p.page], i)
	}
	depthOfType := map[int]int{}
	// unplaced holds, by the block they precede, the bookmarks whose title is not in the text.
	unplaced := map[int][]prose.Block{}
	next := 0
	for _, mark := range marks {
		indexes := onPage[mark.page]
		if i := findTitle(blocks, indexes, mark.title); i >= 0 {
			if rank := typeRank(paragraphs[i].last); blocks[i].Kind == prose.Heading && blocks[i].Aside == 0 {
				depthOfType[rank] = max(depthOfType[rank], mark.depth)
			}
			blocks[i].Kind, blocks[i].Level, next = prose.Heading, mark.depth, i+1
		} else if !slices.Contains(indexes, next-1) {
			// Only the page is known, so this is safe only while no other bookmark is on it.
			at, _ := slices.BinarySearchFunc(blocks, mark.page, func(b prose.Block, page int) int { return b.Page - page })
			unplaced[at] = append(unplaced[at], prose.Block{Kind: prose.Heading, Level: mark.depth, Page: mark.page, Text: mark.title})
		}
	}
	var out []prose.Block
	for i, block := range blocks {
		if block.Kind == prose.Heading && block.Level == 0 {
			block.Level = typeRank(paragraphs[i].last)
			if depth, ok := depthOfType[block.Level]; ok {
				block.Level = depth
			}
		}
		out = append(append(out, unplaced[i]...), block)
	}
	return out
}

// typeRank is lower for larger type, and always past the deepest bookmark.
func typeRank(l line) int {
	const largest = 2000
	return maxBookmarkDepth + 1 + largest - int(min(math.Round(2*l.size), largest))
}

// findTitle returns the block that a bookmark names, or -1. A heading may give only part of the
// title, as "The Inn" does of "Chapter 2: The Inn".
func findTitle(blocks []prose.Block, indexes []int, title string) int {
	title = letters(title)
	best, bestScore := -1, 0
	for _, i := range indexes {
		block := blocks[i]
		if block.Level > 0 || block.Kind == prose.Table || len(block.Text) > 4*maxHeading {
			continue
		}
		text, score := letters(block.Text), 0
		switch heading := block.Kind == prose.Heading; {
		case text == "" || title == "":
		case text == title && heading:
			score = math.MaxInt
		case text == title:
			score = math.MaxInt - 1
		case heading && (strings.HasSuffix(title, text) || strings.Contains(text, title)):
			score = min(len(text), len(title))
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

func letters(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, s)
}
