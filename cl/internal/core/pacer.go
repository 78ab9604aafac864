package core

import (
	"runtime"
	"sync"
)

// The collector does not see the drivers' memory, so a program that leaves its buffers to
// the collector might never cause a collection. The pacer causes one whenever that memory
// has grown by half, and by at least minGrowth, over what survived the last.
//
// Only collected objects lower that mark. So a program that closes its own pays for a few
// collections on the way to its peak, and for none after.
type pacer struct {
	mu       sync.Mutex
	bytes    int
	survived int
}

const minGrowth = 128 << 20

var deviceMemory pacer

func (p *pacer) grow(bytes int) {
	if bytes > 0 && p.add(bytes) {
		runtime.GC()
	}
}

// add reports whether a collection is due.
func (p *pacer) add(bytes int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.bytes += bytes
	due := p.bytes > p.survived+max(p.survived/2, minGrowth)
	if due {
		p.survived = p.bytes // until cleanups say otherwise
	}
	return due
}

func (p *pacer) shrink(bytes int) {
	if bytes > 0 {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.bytes -= bytes
	}
}

func (p *pacer) noteCollected(bytes int) {
	if bytes > 0 {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.survived = max(p.survived-bytes, 0)
	}
}
