package memory

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
)

// halfLife is the number of turns in which recency halves.
const halfLife = 10

// Cue is what a turn recalls by.
type Cue struct {
	Query
	Turn int
	// Scene holds the names of what is present. They narrow a search, but alone they call nothing to mind.
	Scene string
}

// Recalled is a memory with the parts of its score, each in 0..1.
type Recalled struct {
	Memory
	Relevance, Recency, Weight float64
}

// Score is what recalled memories are chosen by.
func (r Recalled) Score() float64 { return r.Relevance + r.Recency + r.Weight }

// Why gives the parts of the score, for the trace.
func (r Recalled) Why() string {
	return fmt.Sprintf("relevance %.2f + recency %.2f + importance %.2f = %.2f", r.Relevance, r.Recency, r.Weight, r.Score())
}

func recency(age, halfLife int) float64 { return math.Exp2(-float64(max(age, 0)) / float64(halfLife)) }

// Recall returns up to k memories that bear on a cue, and none if none does. Of 3k candidates the best
// by Score are taken, but the more relevant half always is: a promise at turn 12 has no recency left at turn 1,000.
// Reflections come first.
func (x *Index) Recall(cue Cue, k int) []Recalled {
	x.mu.RLock()
	defer x.mu.RUnlock()
	words := slices.DeleteFunc(distinct(cue.Text), func(word string) bool { return slices.Contains(everyday(), word) })
	if len(words) == 0 {
		return nil
	}
	scene := distinct(cue.Scene)
	novel := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !isWord(word) || slices.Contains(scene, word) })
	found := x.match(cue.Query, words, defaultWeights())
	var candidates []Recalled
	const looked, weakest = 50, 0.6
	for _, hit := range found.ranked[:min(len(found.ranked), looked)] {
		m := x.memories[hit.ID]
		if len(candidates) == 3*k || len(candidates) > 0 && hit.Score < weakest*candidates[0].Relevance {
			break
		}
		if x.bears(int32(hit.ID), words, novel, found.closeness[hit.ID]) && !slices.ContainsFunc(candidates, func(r Recalled) bool { return r.Text == m.Text }) {
			candidates = append(candidates, Recalled{m, hit.Score, recency(cue.Turn-m.Turn, halfLife), float64(m.Importance) / Insight})
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	slices.SortStableFunc(candidates[min(len(candidates), (k+1)/2):], func(a, b Recalled) int { return cmp.Compare(b.Score(), a.Score()) })
	chosen := candidates[:min(k, len(candidates))]
	slices.SortStableFunc(chosen, func(a, b Recalled) int { return cmp.Compare(rank(a.Tier), rank(b.Tier)) })
	return chosen
}

func rank(tier Tier) int {
	if tier == Reflection {
		return 0
	}
	return 1
}

// The closeness at which meaning alone makes a memory relevant. A memory of few terms is vaguely near many cues.
const (
	alike     = 0.15
	veryAlike = 0.33
	fewTerms  = 4
)

// bears reports whether a memory has to do with a cue at all. Scores cannot say, as the best of any search scores 1.
func (x *contents) bears(at int32, words, novel []string, closeness float64) bool {
	shared, rare := 0, 0
	for _, word := range words {
		list := x.postings[word]
		if _, has := slices.BinarySearchFunc(list, at, func(p posting, at int32) int { return cmp.Compare(p.at, at) }); !has {
			continue
		}
		shared++
		if slices.Contains(novel, word) && len(list) <= 5+len(x.memories)/50 {
			rare++
		}
	}
	// Prose is long and loose, so it takes more to call it up.
	if x.memories[at].Importance <= Observation {
		return rare > 0 && shared > 1 || len(novel) > 0 && closeness >= veryAlike
	}
	return rare > 0 || shared > 1 && 3*shared >= 2*len(words) || len(novel) > 0 && (closeness >= veryAlike || closeness >= alike && x.lengths[at] > fewTerms)
}

// everyday holds the words that any action may have, and that say nothing of its subject.
var everyday = sync.OnceValue(func() []string {
	return distinct(strings.Join([]string{
		"look around go walk head enter leave take get give put use open ask say tell talk speak wait try search examine check listen",
		"back now next just still will can let want see think remember recall remind earlier ago happen carefully slowly quietly thing something anything",
		"иду смотрю осматриваю осматриваюсь беру даю открываю спрашиваю говорю жду ищу слушаю пытаюсь вокруг помню вспоминаю",
		"看看 查看 检查 四周 周围 询问 打开 等待 记得 想起",
	}, " "))
})
