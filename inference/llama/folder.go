package llama

import (
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	yz "github.com/hybridgroup/yzma/pkg/llama"
)

// A story's anchors are kept in its folder as one file, KEY-CHECKSUM.anchors: llama.cpp's own state
// of the whole context, in which sequences share their cells, with our index in place of its tokens.
// All of it is a cache, so a file that cannot be written or read costs time and is no error.
const (
	anchorsSuffix = ".anchors"
	// anchorsFormat changes with the index, and with the pinned llama.cpp.
	anchorsFormat = "1, llama.cpp v0.4.0"

	maxKeptBytes = 2 << 30
	maxKeptAge   = 30 * 24 * time.Hour
)

// visit makes the cache that of the story whose anchors belong in folder.
func (m *Model) visit(folder string) {
	if folder == "" || folder == m.folder {
		return
	}
	m.Save()
	m.folder, m.cache.arrived, m.cache.changed, m.cache.forecast = folder, m.cache.clock, false, forecast{}
	prune(filepath.Dir(folder), maxKeptBytes)
	for _, path := range m.keptFiles() {
		if m.restore(path) {
			_ = os.Chtimes(path, time.Now(), time.Now())
			return
		}
		_ = os.Remove(path)
	}
	// Most of a turn's prompts start alike in every story, which is minutes of reading on a CPU. So a new one
	// borrows the anchors that were last kept, and Save drops those that it has not used.
	if len(m.cache.anchors) == 0 {
		kept := filesUnder(filepath.Dir(folder))
		if at := slices.IndexFunc(kept, func(f keptFile) bool { return strings.HasPrefix(f.Name(), m.key()) }); at >= 0 && m.restore(kept[at].path) {
			m.cache.arrived = m.cache.clock
		}
	}
}

// Save writes the anchors of the story last asked about to its folder. A folder that is gone
// belonged to a deleted story, and is not made again.
func (m *Model) Save() {
	if m.folder == "" || !m.cache.changed {
		return
	}
	draft, err := os.CreateTemp(m.folder, "draft-*"+anchorsSuffix)
	if err != nil {
		return
	}
	defer os.Remove(draft.Name())
	// What this story has not used is another's, and must not outlive that one here.
	for _, a := range slices.Concat(m.cache.anchors, m.cache.spares) {
		if a.used <= m.cache.arrived || a.seq < maxForks {
			m.cache.drop(a)
		}
	}
	defer func() { _ = m.runtime.complaints() }()
	if draft.Close() != nil || yz.StateGetSize(m.context) > maxKeptBytes || !yz.StateSaveFile(m.context, draft.Name(), m.cache.index()) {
		return
	}
	name, err := m.nameFor(draft.Name())
	if err != nil {
		return
	}
	for _, old := range m.keptFiles() {
		_ = os.Remove(old)
	}
	m.cache.changed = os.Rename(draft.Name(), filepath.Join(m.folder, name)) != nil
	prune(filepath.Dir(m.folder), maxKeptBytes)
}

// restore replaces the cache with a file's, unless the file is damaged: llama.cpp would read wrong numbers, or abort.
func (m *Model) restore(path string) bool {
	if name, err := m.nameFor(path); err != nil || name != filepath.Base(path) {
		return false
	}
	// An anchor has at most as many runs as tokens.
	index, n := make([]token, maxAnchors*3*(m.info.Context+1)), uint64(0)
	for m.cache.evict() {
	}
	if !yz.StateLoadFile(m.context, path, index, uint64(len(index)), &n) {
		_ = m.runtime.complaints()
		m.cache.reset()
		return false
	}
	m.cache.adopt(index[:n])
	return true
}

// key covers all that a state depends on, apart from its tokens, which are compared at each use.
func (m *Model) key() string {
	p := m.params
	sum := sha256.Sum256(fmt.Appendln(nil, anchorsFormat, m.info.ID, m.info.Device, m.info.GPULayers, p.NCtx, p.NSeqMax, maxForks, p.TypeK, p.TypeV, p.FlashAttentionType))
	return fmt.Sprintf("%x-", sum[:12])
}

// nameFor returns the name that a file with this content must have.
func (m *Model) nameFor(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%s%08x%s", m.key(), sum.Sum32(), anchorsSuffix), err
}

// keptFiles lists this model's files in the story's folder. There are two only after a race with another process.
func (m *Model) keptFiles() (paths []string) {
	entries, _ := os.ReadDir(m.folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), m.key()) {
			paths = append(paths, filepath.Join(m.folder, entry.Name()))
		}
	}
	return paths
}

type keptFile struct {
	path string
	fs.FileInfo
}

// filesUnder lists the files of anchors in the folders in root, the most recently used first.
func filesUnder(root string) (files []keptFile) {
	names, _ := fs.Glob(os.DirFS(root), "*/*"+anchorsSuffix)
	for _, name := range names {
		path := filepath.Join(root, name)
		if info, err := os.Stat(path); err == nil {
			files = append(files, keptFile{path, info})
		}
	}
	slices.SortFunc(files, func(a, b keptFile) int { return b.ModTime().Compare(a.ModTime()) })
	return files
}

// prune removes, from the folders in root, the files of anchors that have lain unused too long, and
// the least recently used until the rest fit a size. Drafts that a crash left go the same way.
func prune(root string, room int64) {
	for _, f := range filesUnder(root) {
		if room -= f.Size(); room < 0 || time.Since(f.ModTime()) > maxKeptAge {
			_ = os.Remove(f.path)
		}
	}
}

// index describes the anchors, least recently used first. Each is its sequence, its tokens after
// their count, and its runs after theirs, as pairs of a number and a length.
func (c *cache) index() []token {
	var index []token
	var runs []*run
	for _, a := range slices.SortedFunc(slices.Values(c.anchors), byUse) {
		index = append(append(index, token(a.seq), token(len(a.tokens))), a.tokens...)
		index = append(index, token(len(a.runs)))
		for _, r := range a.runs {
			if !slices.Contains(runs, r) {
				runs = append(runs, r)
			}
			index = append(index, token(slices.Index(runs, r)), token(r.cells))
		}
	}
	return index
}

// adopt takes on the anchors of an index, whose states have just been loaded.
func (c *cache) adopt(index []token) {
	next := func(n token) (taken []token) {
		taken, index = index[:n], index[n:]
		return taken
	}
	runs := map[token]*run{}
	for len(index) > 0 {
		a := &anchor{seq: yz.SeqId(next(1)[0])}
		a.tokens = slices.Clone(next(next(1)[0]))
		for pair := range slices.Chunk(next(2*next(1)[0]), 2) {
			if runs[pair[0]] == nil {
				runs[pair[0]] = &run{int(pair[1])}
			}
			a.runs = append(a.runs, runs[pair[0]])
		}
		c.touch(a)
		c.anchors = append(c.anchors, a)
	}
}
