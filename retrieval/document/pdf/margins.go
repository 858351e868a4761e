package pdf

import (
	"math"
	"regexp"
	"slices"
	"strconv"
)

// marginShare is how much of a page's height, at the top and at the bottom, can hold a running header.
const marginShare = 0.14

var (
	digits     = regexp.MustCompile(`\d+`)
	pageNumber = regexp.MustCompile(`^[\p{Pd}\s·•|\[(]*(?i:page|p\.|стр\.?|страница|с\.|第)?\s*(?:\d{1,4}|[ivx]{1,6})\s*页?(?:\s*(?:of|из|/|[，,]?\s*共)\s*\d{1,4}\s*页?)?[\p{Pd}\s·•|\])]*$`)
)

// slot is a height on the page, in steps of 3 points from the nearer edge; negative from the bottom.
type slot int

// dropMargins removes running headers, footers and page numbers, and returns a few of the headers.
//
// A slot is a running one when most pages that have outlying text there repeat that text, numbers
// aside. All small text in it then goes, which catches the header of a chapter one page long.
func dropMargins(pages []page, body body) (examples []string) {
	type sighting struct {
		slot slot
		text string
	}
	large := func(l line) bool { return l.size > 1.12*body.size }
	sight := func(p page, l line) sighting {
		s := sighting{slot(math.Round(l.baseline / 3)), l.text}
		if l.baseline > p.height/2 {
			s.slot = slot(math.Round((l.baseline - p.height) / 3))
		}
		// "Chapter 2" in large type is a heading, although "Chapter 1" stood there too.
		if !large(l) || pageNumber.MatchString(l.text) {
			s.text = digits.ReplaceAllString(l.text, "0")
		}
		return s
	}
	candidates := make([][]int, len(pages))
	seen := map[sighting]int{}
	for n, p := range pages {
		candidates[n] = outlying(p, body)
		onPage := map[sighting]bool{}
		for _, i := range candidates[n] {
			onPage[sight(p, p.lines[i])] = true
		}
		for s := range onPage {
			seen[s]++
		}
	}
	used, repeated := map[slot]int{}, map[slot]int{}
	for n, p := range pages {
		repeats := map[slot]bool{}
		for _, i := range candidates[n] {
			s := sight(p, p.lines[i])
			repeats[s.slot] = repeats[s.slot] || seen[s] > 1
		}
		for at, yes := range repeats {
			if used[at]++; yes {
				repeated[at]++
			}
		}
	}
	for n, p := range pages {
		var dropped []line
		for _, i := range candidates[n] {
			l := p.lines[i]
			s := sight(p, l)
			running := 2*repeated[s.slot] > used[s.slot] && 4*repeated[s.slot] >= len(pages) && (!large(l) || 2*seen[s] > len(pages))
			number := pageNumber.MatchString(l.text)
			alone := !slices.ContainsFunc(candidates[n], func(j int) bool { return j != i && p.lines[j].overlapY(l.box) > 0 })
			if !running && (!number || !alone || large(l)) {
				continue
			}
			dropped, p.lines[i].text = append(dropped, l), ""
		}
		for _, l := range mendLines(dropped) {
			if quoted := strconv.Quote(l.text); len(examples) < 3 && !pageNumber.MatchString(l.text) && !slices.Contains(examples, quoted) {
				examples = append(examples, quoted)
			}
		}
		pages[n].lines = slices.DeleteFunc(p.lines, func(l line) bool { return l.text == "" })
	}
	return examples
}

// outlying returns the lines near the top or bottom edge that stand clear of the page's text, at
// most three rows of them at each edge.
func outlying(p page, body body) []int {
	var found []int
	for _, depth := range []func(line) float64{
		func(l line) float64 { return l.baseline },
		func(l line) float64 { return p.height - l.baseline },
	} {
		order := make([]int, len(p.lines))
		for i := range order {
			order[i] = i
		}
		slices.SortStableFunc(order, func(a, b int) int { return int(depth(p.lines[a])) - int(depth(p.lines[b])) })
		cut, rows := 0, 0
		for k, i := range order {
			if depth(p.lines[i]) > marginShare*p.height || rows == 3 {
				break
			}
			gap := math.Inf(1)
			if k+1 < len(order) {
				gap = depth(p.lines[order[k+1]]) - depth(p.lines[i])
			}
			if gap > 2 {
				rows++
			}
			if gap > 1.15*body.leading*min(body.size, p.lines[i].size) {
				cut = k + 1
			}
		}
		found = append(found, order[:cut]...)
	}
	return found
}
