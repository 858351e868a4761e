package llama

import (
	"cmp"
	"context"
	"slices"

	yz "github.com/hybridgroup/yzma/pkg/llama"

	"talekeep/engine/locale"
	"talekeep/inference"
)

// Generate answers every request; see inference.Model.
func (m *Model) Generate(ctx context.Context, requests []inference.Request, onText func(int, string)) ([]inference.Response, error) {
	jobs := make([]*job, len(requests))
	known := map[segment][]token{}
	for i, request := range requests {
		j, err := m.newJob(request, known, func(text string) {
			if onText != nil {
				onText(i, text)
			}
		})
		if err != nil {
			return nil, err
		}
		defer j.close()
		jobs[i] = j
	}
	if len(requests) > 0 {
		m.visit(requests[0].Folder)
	}
	m.foresee(jobs)
	markShared(slices.DeleteFunc(slices.Clone(jobs), (*job).looksAhead))
	m.allotSpares(jobs)

	defer m.cache.release()
	for waiting := jobs; len(waiting) > 0; {
		wave, err := m.admit(ctx, waiting)
		if err != nil {
			return nil, err
		}
		waiting = waiting[len(wave):]
		if err := m.run(ctx, wave); err != nil {
			return nil, err
		}
	}
	responses := make([]inference.Response, len(jobs))
	for i, j := range jobs {
		responses[i] = j.response
	}
	return responses, nil
}

// markShared marks where each prompt parts from a later one, so that text they
// share is evaluated once even if it carries no anchor.
func markShared(jobs []*job) {
	const worthwhile = 8 // tokens that pay for a decode of their own
	for i, j := range jobs {
		for _, later := range jobs[i+1:] {
			at := commonPrefix(j.reusable(), later.reusable())
			near := func(m mark) bool { return m.at <= at && at-m.at < worthwhile }
			if at >= worthwhile && !slices.ContainsFunc(j.marks, near) {
				j.marks = append(j.marks, mark{at, true})
			}
		}
		slices.SortFunc(j.marks, func(a, b mark) int { return cmp.Compare(a.at, b.at) })
	}
}

// allotSpares keeps the last call's spares that this one repeats, and gives the forks that
// are still idle to the jobs that may be repeated in their turn.
func (m *Model) allotSpares(jobs []*job) {
	var busy yz.SeqId
	for _, j := range jobs {
		busy += yz.SeqId(j.forks)
	}
	for _, a := range slices.Clone(m.cache.spares) {
		if a.seq < busy || !slices.ContainsFunc(jobs, func(j *job) bool { return a.starts(j.reusable()) }) {
			m.cache.drop(a)
		}
	}
	idle := yz.SeqId(maxForks - 1)
	for _, j := range jobs {
		for m.cache.holdsSpare(idle) {
			idle--
		}
		if j.request.Again && !j.done && idle >= busy {
			j.spare, idle = idle, idle-1
		}
	}
}

// admit starts as many of the waiting jobs as there are forks and cells for, at
// least one. A wave fits with no anchor parked, so eviction can always make room.
func (m *Model) admit(ctx context.Context, waiting []*job) ([]*job, error) {
	held := map[*run]bool{}
	forks, cells := 0, 0
	for i, j := range waiting {
		from := m.cache.longest(j.reusable())
		cells += j.cells
		if from != nil {
			for _, r := range from.runs {
				if held[r] {
					cells -= r.cells
				}
			}
		}
		if forks+j.forks > maxForks || cells > m.info.Context {
			return waiting[:i], nil
		}
		j.seq, j.home = yz.SeqId(forks), yz.SeqId(forks)
		forks += j.forks
		runs, err := m.prepare(ctx, j, from)
		if err != nil {
			return nil, err
		}
		for _, r := range runs {
			held[r] = true
		}
	}
	return waiting, nil
}

// prepare forks j from an anchor and evaluates it up to its last mark, parking
// an anchor at each. It returns the runs of cells that j then holds.
func (m *Model) prepare(ctx context.Context, j *job, from *anchor) ([]*run, error) {
	var runs []*run
	if from != nil {
		m.cache.fork(from.seq, j.seq)
		m.cache.touch(from)
		j.pos, runs = len(from.tokens), slices.Clone(from.runs)
	}
	j.response.ReusedTokens = j.pos
	m.cache.refresh(j.prompt, j.marks)
	for _, mark := range j.marks {
		start := j.pos
		if err := m.evaluate(ctx, j, mark.at); err != nil {
			return nil, err
		}
		// Work cut short by a cancel is parked too: the next call goes on from it.
		if j.pos > start {
			runs = append(runs, &run{j.pos - start})
			m.cache.park(j.seq, j.prompt[:j.pos], runs, mark.passing)
		}
	}
	m.cache.refresh(j.prompt, j.marks)
	// A spare costs one more decode, which a short task would not repay.
	const worthwhile = 32
	if start, end := j.pos, len(j.reusable()); j.spare > 0 && end-start >= worthwhile {
		if err := cmp.Or(m.evaluate(ctx, j, end), ctx.Err()); err != nil {
			return nil, err
		}
		runs = append(runs, &run{end - start})
		m.cache.fork(j.seq, j.spare)
		m.cache.spares = append(m.cache.spares, &anchor{seq: j.spare, tokens: j.reusable(), runs: runs})
	}
	j.pending = slices.Clone(j.prompt[j.pos:])
	return runs, ctx.Err()
}

// evaluate decodes j's prompt up to a length, or until ctx ends.
func (m *Model) evaluate(ctx context.Context, j *job, end int) error {
	for j.pos < end && ctx.Err() == nil {
		j.pending = j.prompt[j.pos:end]
		if j.done && m.info.GPULayers == 0 && len(j.pending) >= 2*tile {
			j.pending = j.pending[:tile]
		}
		_ = m.batch.Clear()
		m.enqueue(j, false)
		if err := m.decode(); err != nil {
			return err
		}
	}
	return nil
}

// run decodes a wave in shared batches until every job is done.
func (m *Model) run(ctx context.Context, wave []*job) error {
	live := slices.Clone(wave)
	for {
		live = slices.DeleteFunc(live, func(j *job) bool {
			if j.done {
				for i := range yz.SeqId(j.forks) {
					m.cache.clear(j.home + i)
				}
			}
			return j.done
		})
		if err := ctx.Err(); err != nil || len(live) == 0 {
			return err
		}
		_ = m.batch.Clear()
		rows := make([]int32, len(live))
		for i, j := range live {
			rows[i] = m.enqueue(j, true)
		}
		if err := m.decode(); err != nil {
			return err
		}
		for i, j := range live {
			if rows[i] < 0 {
				continue
			}
			logits, err := yz.GetLogitsIth(m.context, rows[i], len(m.vocab.pieces))
			if err != nil || logits == nil {
				return locale.Errorf("error.runtime.mute", inference.ErrUnavailable, m.runtime.complaints())
			}
			if err := j.take(logits); err != nil {
				return err
			}
		}
	}
}

// enqueue moves as many of j's pending tokens into the batch as fit. It returns
// the row that will hold the logits after the last of them, or -1.
func (m *Model) enqueue(j *job, logits bool) int32 {
	room := m.room
	if over := len(j.pending) - room; m.batch.NTokens == 0 && over > 0 && over < tile && room >= 2*tile {
		room -= tile - over // so that what is left over is a whole tile
	}
	for len(j.pending) > 0 && int(m.batch.NTokens) < room {
		last := logits && len(j.pending) == 1
		_ = m.batch.Add(j.pending[0], yz.Pos(j.pos), []yz.SeqId{j.seq}, last) // there is room
		j.pending = j.pending[1:]
		j.pos++
		if last {
			return m.batch.NTokens - 1
		}
	}
	return -1
}

// decode evaluates the batch, evicting anchors while cells are short.
func (m *Model) decode() error {
	const noCells = 1 // and nothing has changed
	for {
		status, err := yz.Decode(m.context, m.batch)
		if err == nil && status == 0 {
			return nil
		}
		if status != noCells || !m.cache.evict() {
			m.cache.reset()
			return locale.Errorf("error.runtime.decoding", inference.ErrUnavailable, status, m.runtime.complaints())
		}
		_ = m.runtime.complaints()
	}
}
