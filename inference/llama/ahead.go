package llama

import (
	"slices"
)

// forecast is the prefixes that the next turn is expected to start with, the worthiest first. Their anchors give way last.
// Age alone cannot tell them: a fixed prompt is older than the scene of the turn just played, which nothing will ask for again.
type forecast struct {
	prefixes [][]token
	// others counts the anchors that have been parked since, and are not among them.
	others int
}

// What a forecast leaves to the prompts that a turn makes on its way.
const (
	// freeAnchors holds the story with its newest turn, and what the requests of a call share.
	freeAnchors = 2
	// freeCells holds a turn's tasks and answers. A small context leaves a quarter.
	freeCells = 2048
)

// worth returns 0 for a prefix that is not expected. A forecast lapses once other work could have filled the cache.
func (f *forecast) worth(prefix []token) int {
	at := slices.IndexFunc(f.prefixes, func(expected []token) bool { return slices.Equal(expected, prefix) })
	if at < 0 || f.others > maxAnchors {
		return 0
	}
	return len(f.prefixes) - at
}

// foresee makes a forecast of the jobs that look ahead, if there are any, and cuts each to the marks that have room in it.
func (m *Model) foresee(jobs []*job) {
	var f forecast
	cells := m.info.Context - min(freeCells, m.info.Context/4)
	for _, j := range jobs {
		if !j.looksAhead() {
			continue
		}
		end := 0
		for i, mark := range j.marks {
			if prefix := j.prompt[:mark.at]; f.worth(prefix) == 0 {
				if mark.at-end > cells || len(f.prefixes) == maxAnchors-freeAnchors {
					j.marks = j.marks[:i]
					break
				}
				f.prefixes, cells = append(f.prefixes, prefix), cells-(mark.at-end)
			}
			end = mark.at
		}
		j.endAtLastMark()
		m.cache.forecast = f
	}
}

func (j *job) looksAhead() bool { return j.done && j.request.Ahead }
