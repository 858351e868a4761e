package remote

import (
	"context"
	"math"
	"time"
	"unicode"

	"talekeep/inference"
)

// The protocol has no way to count tokens, but each answer says how many its prompt took. English
// takes about the same in every tokenizer. Russian and Chinese take up to twice as many in one as in
// another, so each is measured on a sample when it is first met.

const perASCII = 0.25

type script struct {
	letters *unicode.RangeTable
	// usual is the tokens of a letter where the server will not tell. It is above that of today's tokenizers.
	usual  float64
	sample string
}

func scripts() []script {
	return []script{
		{unicode.Cyrillic, 0.5, "Старый паромщик отвязал лодку и долго смотрел на тёмную воду. «До рассвета не успеем, — проворчал он. — " +
			"Настоятельница велела запереть ворота, а ключ спрятала в колокольне». Вы зажигаете фонарь, проверяете верёвку и спускаетесь по скользким ступеням."},
		{unicode.Han, 1, "老船夫解开缆绳，久久望着漆黑的水面。他嘟囔说天亮之前赶不到了，院长已经吩咐锁上大门，还把钥匙藏在钟楼里。" +
			"你点亮灯笼，检查了绳索，沿着湿滑的石阶慢慢走下去，远处传来低沉的钟声。"},
	}
}

// Count reckons by the rates of this server's tokenizer. It may ask the server for them, once.
func (m *Model) Count(ctx context.Context, texts []string) ([]int, error) {
	counts := make([]int, len(texts))
	for i, text := range texts {
		tokens := besidesLetters(text)
		for _, s := range scripts() {
			if n := s.lettersIn(text); n > 0 {
				tokens += n * m.rate(ctx, s)
			}
		}
		counts[i] = int(math.Ceil(tokens))
	}
	return counts, ctx.Err()
}

func (s script) lettersIn(text string) (n float64) {
	for _, r := range text {
		if unicode.Is(s.letters, r) {
			n++
		}
	}
	return n
}

// besidesLetters estimates the tokens of all in a text that belongs to none of scripts.
func besidesLetters(text string) (tokens float64) {
	for _, r := range text {
		if r <= unicode.MaxASCII {
			tokens += perASCII
		} else if !unicode.In(r, unicode.Cyrillic, unicode.Han) {
			tokens++
		}
	}
	return tokens
}

// rate returns the tokens of one letter. It never changes, since a prompt that is cut differently loses the server's cache.
func (m *Model) rate(ctx context.Context, s script) float64 {
	m.measuring.Lock()
	defer m.measuring.Unlock()
	if rate, known := m.rates[s.letters]; known {
		return rate
	}
	// The margin is for text with rarer words than the sample's. Outside the bounds the server's counts are no counts.
	const margin, least, most = 1.1, 0.1, 3
	rate := s.usual
	if with, without := m.promptTokens(ctx, s.sample), m.promptTokens(ctx, ""); with > 0 && without > 0 {
		if measured := (float64(with-without) - besidesLetters(s.sample)) / s.lettersIn(s.sample); measured >= least && measured <= most {
			rate = measured * margin
		}
	}
	if ctx.Err() == nil {
		m.rates[s.letters] = rate
	}
	return rate
}

// promptTokens returns what the server counts for the greeting with a text after it, or 0. It makes one short try.
func (m *Model) promptTokens(ctx context.Context, text string) int {
	const patience = 4 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	c, h := call{Model: m, response: &inference.Response{}}, m.habits()
	h.room = 0
	var answer completion
	_ = c.send(ctx, c.dialect([]message{{inference.User, greeting + "\n" + text}}, parameters{"max_tokens": 1}, h), &answer, false, nil)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.owed += c.response.Price
	return answer.usage.Prompt
}
