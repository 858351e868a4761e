package pdf

import "github.com/tetratelabs/wazero/experimental"

// engineMemory grows in two steps. Grown by appending, as wazero would, the discarded copies of a
// page that fills the engine's 256 MB add up to more than 1 GB.
type engineMemory struct {
	bytes []byte
	limit uint64
}

func newEngineMemory(_, limit uint64) experimental.LinearMemory { return &engineMemory{limit: limit} }

func (m *engineMemory) Reallocate(size uint64) []byte {
	if size > uint64(cap(m.bytes)) {
		room := m.limit / 4
		if size > room {
			room = m.limit
		}
		m.bytes = append(make([]byte, 0, room), m.bytes...)
	}
	m.bytes = m.bytes[:size]
	return m.bytes
}

func (m *engineMemory) Free() { m.bytes = nil }
