package library

import (
	"slices"
	"strings"

	"talekeep/engine/store"
	"talekeep/retrieval/terms"
)

// Repeated returns the share of an earlier book's text that a later one has too, from 0 to 1.
// It compares runs of words, as two books on one subject share most single ones.
func Repeated(earlier, later store.NewBook) float64 {
	const run = 3
	runs := func(book store.NewBook) (all []string) {
		for _, section := range book.Content {
			words := terms.Of(section.Text)
			for end := min(run, len(words)); end > 0 && end <= len(words); end++ {
				all = append(all, strings.Join(words[max(0, end-run):end], " "))
			}
		}
		return all
	}
	return Share(runs(earlier), runs(later))
}

// Share returns the part of earlier that later holds too. All of nothing is held.
func Share(earlier, later []string) float64 {
	if len(earlier) == 0 {
		return 1
	}
	slices.Sort(later)
	held := 0
	for _, member := range earlier {
		if _, found := slices.BinarySearch(later, member); found {
			held++
		}
	}
	return float64(held) / float64(len(earlier))
}

// Named returns a book, ready to be stored, under a source that its sections are then cited by.
func Named(book store.NewBook, source string) store.NewBook {
	book.Content = slices.Clone(book.Content)
	for i, section := range book.Content {
		book.Content[i].Source = source + strings.TrimPrefix(section.Source, book.Source)
	}
	book.Source, book.Split = source, split
	return book
}
