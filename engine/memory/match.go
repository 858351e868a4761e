package memory

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"talekeep/retrieval"
	"talekeep/retrieval/terms"
)

// Query is what to look for, and where.
type Query struct {
	Text string
	// Vector embeds the Topic of Text. Without one only words are matched.
	Vector []float32
	Admit  Filter
}

// weights are the settings of matching. BenchmarkChatQuestions measures what each is worth.
type weights struct {
	// meaning is the share of embeddings in the fusion.
	meaning float64
	// length is BM25's b. It is low because a longer message really does say more.
	length float64
	// A message gains these shares of the score of the one before it, which it often answers,
	// of the one after it, and of the best of those near it, which are on the same subject.
	previous, next, near float64
	// others scales a message when the query names a speaker and the message is someone else's.
	others float64
	// dated scales a message that names a time, when the query asks for one.
	dated float64
}

func defaultWeights() weights {
	return weights{meaning: 0.65, length: 0.4, previous: 0.6, next: 0.15, near: 0.2, others: 0.6, dated: 1.25}
}

// match is how well each memory fits one query.
type match struct {
	// ranked is best first, by place in the index.
	ranked []retrieval.Scored
	// closeness is each cosine, scaled so that the mean is 0 and identity is 1.
	// That makes one threshold fit embedders whose cosines lie in different ranges.
	closeness []float64
}

// faint is the share of the best score below which a memory is not worth ranking.
const faint = 0.15

func (x *contents) match(q Query, words []string, w weights) match {
	admitted := make([]bool, len(x.memories))
	for at := range x.memories {
		admitted[at] = q.Admit(&x.memories[at])
	}
	speakers := x.named(q.Text)
	closeness, embedded := x.closeness(q.Vector, admitted)
	byWords := retrieval.Ranking{Weight: 1 - w.meaning, Hits: strongest(x.bm25(words, speakers, admitted, w.length))}
	// While a new embedder is at work, meaning counts only as far as it has got.
	byMeaning := retrieval.Ranking{Weight: w.meaning * embedded * embedded, Hits: strongest(closeness)}
	ranked := retrieval.Fuse(byWords, byMeaning)
	if len(x.speakers) > 0 {
		ranked = x.inConversation(ranked, speakers, asksWhen.MatchString(q.Text), admitted, w)
	}
	return match{ranked, closeness}
}

// strongest returns the scores that are not faint.
func strongest(scores []float64) []retrieval.Scored {
	best := 0.0
	for _, score := range scores {
		best = max(best, score)
	}
	var hits []retrieval.Scored
	for at, score := range scores {
		if score > faint*best {
			hits = append(hits, retrieval.Scored{ID: int64(at), Score: score})
		}
	}
	return hits
}

func (x *contents) bm25(words, speakers []string, admitted []bool, b float64) []float64 {
	const k1 = 1.2
	scores := make([]float64, len(x.memories))
	mean := float64(x.words) / float64(len(x.memories))
	for _, word := range words {
		list := x.postings[word]
		weight := math.Log(1 + (float64(len(x.memories)-len(list))+0.5)/(float64(len(list))+0.5))
		// In a chat a speaker's name is mostly written by the other one, in greeting.
		if slices.ContainsFunc(speakers, func(name string) bool { return slices.Contains(x.speakers[name], word) }) {
			weight /= 10
		}
		for _, p := range list {
			if admitted[p.at] {
				count := float64(p.count)
				scores[p.at] += weight * count * (k1 + 1) / (count + k1*(1-b+b*float64(x.lengths[p.at])/mean))
			}
		}
	}
	return scores
}

// closeness also returns the share of the admitted memories that have a vector.
func (x *contents) closeness(vector []float32, admitted []bool) (scores []float64, embedded float64) {
	scores = make([]float64, len(x.memories))
	if vector == nil {
		return scores, 0
	}
	vector = x.centre.from(vector)
	sum, compared, all := 0.0, 0.0, 0.0
	for at, packed := range x.vectors {
		if !admitted[at] {
			continue
		}
		all++
		if cosine, ok := retrieval.Dot(vector, packed); ok {
			scores[at], sum, compared = cosine, sum+cosine, compared+1
		}
	}
	if compared == 0 {
		return scores, 0
	}
	// The mean of a few memories says little, so it is drawn towards 0.
	const doubt = 3
	mean := sum / (compared + doubt)
	for at, cosine := range scores {
		if cosine != 0 {
			scores[at] = max(0, cosine-mean) / (1 - mean)
		}
	}
	return scores, compared / all
}

// named returns the speakers whom a query names by any word of their name.
func (x *contents) named(query string) []string {
	said := terms.Content(query)
	var named []string
	for name, words := range x.speakers {
		if slices.ContainsFunc(words, func(word string) bool { return isWord(word) && slices.Contains(said, word) }) {
			named = append(named, name)
		}
	}
	return named
}

// isWord leaves out a lone Chinese character, which is too common to tell anything.
func isWord(term string) bool { return len([]rune(term)) > 1 }

var (
	asksWhen  = regexp.MustCompile(`(?i)^\W*(when|how long|(in |on )?(what|which) (year|month|day|date))\b|^\W*когда|как давно|什么时候|何时|多久`)
	namesTime = regexp.MustCompile(`(?i)\b(yesterday|today|tonight|tomorrow|ago|recently|since|(mon|tues|wednes|thurs|fri|satur|sun)day|weekend|(last|next|this) \w+|weeks?|months?|years?|(19|20)\d\d)\b|` +
		`вчера|сегодня|завтра|назад|недавно|недел|месяц|году|昨|今天|明天|上周|下周|个月|年`)
)

// inConversation scores each message of a chat by its setting as well as its own words.
func (x *contents) inConversation(ranked []retrieval.Scored, speakers []string, when bool, admitted []bool, w weights) []retrieval.Scored {
	const reach = 4
	own := make([]float64, len(x.memories))
	for _, hit := range ranked {
		own[hit.ID] = hit.Score
	}
	scores := make([]float64, len(own))
	for at := range own {
		m := &x.memories[at]
		if !admitted[at] {
			continue
		}
		if m.Speaker == "" {
			// What has no neighbours is taken to have weak ones, so that it can compete.
			scores[at] = own[at] * (1 + (w.previous+w.next+w.near)/2)
			continue
		}
		beside := func(offset int) float64 {
			if !x.sameChat(at, at+offset) {
				return 0
			}
			return own[at+offset]
		}
		near := 0.0
		for offset := 2; offset <= reach; offset++ {
			near = max(near, beside(-offset), beside(offset))
		}
		score := own[at] + w.next*beside(1) + w.near*near
		if previous := beside(-1); previous > 0 && strings.ContainsAny(x.memories[at-1].Text, "?？") {
			score += w.previous * previous
		} else {
			score += w.next * previous
		}
		if len(speakers) > 0 && !slices.Contains(speakers, m.Speaker) {
			score *= w.others
		}
		if when && score > faint && namesTime.MatchString(m.Text) {
			score *= w.dated
		}
		scores[at] = score
	}
	return retrieval.Fuse(retrieval.Ranking{Weight: 1, Hits: strongest(scores)})
}

func (x *contents) sameChat(at, other int) bool {
	return other >= 0 && other < len(x.memories) && x.memories[at].Speaker != "" &&
		x.memories[other].Speaker != "" && x.memories[other].Source == x.memories[at].Source
}

// distinct returns the terms of a text that carry meaning, each once.
func distinct(text string) []string {
	words := terms.Content(text)
	slices.Sort(words)
	return slices.Compact(words)
}
