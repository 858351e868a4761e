package pdf

import (
	"cmp"
	"slices"

	"talekeep/retrieval/document/internal/prose"
)

// maxCutDepth bounds columns within columns. Past it, the order drawn stands.
const maxCutDepth = 12

// readingOrder sorts a page's stacks as a person reads them. Sidebars are lifted out first, since
// one that straddles the gutter would hide it, and each is put back after the text it sits in.
func readingOrder(p page, stacks []stack) []stack {
	main, asides := liftAsides(p.panels, stacks)
	// One that crosses the whole page ends the columns above it, so it stays, as a bar.
	var floating [][]stack
	for _, aside := range asides {
		area := bounds(aside)
		if area.width() < 0.8*bounds(stacks).width() {
			floating = append(floating, aside)
			continue
		}
		main = append(main, stack{box: area, drawn: aside[0].drawn, content: cut(aside, 0)})
	}
	main = cut(main, 0)
	after := make([][]stack, len(main)+1)
	for _, aside := range floating {
		area := bounds(aside)
		at, inColumn := 0, false
		for i, s := range main {
			if shared := s.overlapX(area) > 0; s.top <= area.top && (shared || !inColumn) {
				at, inColumn = i+1, shared
			}
		}
		// At the head of a column it follows the whole column before, also where other columns lie above.
		below := slices.IndexFunc(main, func(s stack) bool { return s.overlapX(area) > 0 && s.top > area.top })
		if below >= 0 && (!inColumn || below > at && main[below].top-area.bottom < area.top-main[at-1].bottom) {
			at = below
		}
		after[at] = append(after[at], cut(aside, 0)...)
	}
	out := after[0]
	for i, s := range main {
		if s.content == nil {
			out = append(out, s)
		}
		out = append(append(out, s.content...), after[i+1]...)
	}
	return out
}

// liftAsides parts the stacks that sit on a panel from the rest. A panel that holds only a table
// or a title is decoration, and so are panels that hold all the text between them.
func liftAsides(panels []box, stacks []stack) (main []stack, asides [][]stack) {
	main = slices.Clone(stacks)
	for _, panel := range panels {
		var inside []stack
		lines := 0
		for _, s := range main {
			if panel.holds(s.box) {
				s.aside, s.panel = len(asides)+1, panel
				inside, lines = append(inside, s), lines+len(s.lines)
			}
		}
		if lines >= 2 || lines == 1 && len(inside) == 1 && prose.EndsSentence(inside[0].last().text) && !inside[0].last().bold {
			asides = append(asides, inside)
			main = slices.DeleteFunc(main, func(s stack) bool { return panel.holds(s.box) })
		}
	}
	if len(main) == 0 {
		return stacks, nil
	}
	slices.SortStableFunc(asides, func(a, b []stack) int { return cmp.Compare(a[0].top, b[0].top) })
	return main, asides
}

// cut orders stacks by cutting the page into bands from top to bottom, each band into columns from
// left to right, and so on. What no straight cut can part stays in the order drawn.
func cut(stacks []stack, depth int) []stack {
	parts := [][]stack{stacks}
	if len(stacks) > 1 && depth < maxCutDepth {
		if parts = bands(stacks); len(parts) == 1 {
			parts = columns(stacks)
		}
	}
	if len(parts) == 1 {
		slices.SortFunc(stacks, func(a, b stack) int { return a.drawn - b.drawn })
		return stacks
	}
	var out []stack
	for _, part := range parts {
		out = append(out, cut(part, depth+1)...)
	}
	return out
}

// bands cuts at the gaps that cross the whole width, except where columns run on through one: two
// paragraphs can end at the same height by chance.
func bands(stacks []stack) [][]stack {
	slices.SortStableFunc(stacks, func(a, b stack) int { return cmp.Compare(a.top, b.top) })
	var strips [][]stack
	bottom := 0.0
	for i, s := range stacks {
		if i == 0 || s.top > bottom {
			strips, bottom = append(strips, nil), s.bottom
		}
		strips[len(strips)-1], bottom = append(strips[len(strips)-1], s), max(bottom, s.bottom)
	}
	var out [][]stack
	var open []box
	firstDrawn, lastDrawn := 0, 0
	for _, strip := range strips {
		own := spans(boxes(strip))
		joint := spans(append(own, open...))
		runsOn := len(out) > 0 && len(joint) > 1 && len(joint) >= min(len(open), 2)
		// A short heading over new columns leaves the gutter open too. It is told from one inside
		// a column by being drawn after all the columns above it.
		if runsOn && len(open) > 1 && own[0].left < open[0].right && !slices.ContainsFunc(strip, func(s stack) bool { return s.drawn < lastDrawn }) {
			runsOn = false
		}
		// A table that sticks out into the gutter closes it, yet both columns go on as drawn.
		if len(open) > 1 && slices.ContainsFunc(strip, func(s stack) bool { return s.drawn == lastDrawn+1 }) &&
			slices.ContainsFunc(strip, func(s stack) bool { return s.drawn < lastDrawn && s.drawn > firstDrawn }) {
			runsOn = true
		}
		if !runsOn {
			out, joint, firstDrawn, lastDrawn = append(out, nil), own, strip[0].drawn, 0
		}
		out[len(out)-1], open = append(out[len(out)-1], strip...), joint
		for _, s := range strip {
			firstDrawn, lastDrawn = min(firstDrawn, s.drawn), max(lastDrawn, s.drawn)
		}
	}
	return out
}

func columns(stacks []stack) [][]stack {
	extents := spans(boxes(stacks))
	out := make([][]stack, len(extents))
	for _, s := range stacks {
		x := spanOf(extents, s.box)
		out[x] = append(out[x], s)
	}
	return out
}
