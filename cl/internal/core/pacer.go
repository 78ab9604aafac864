package core

import (
	"runtime"
	"sync"
)

// The collector does not see the drivers' memory, so a program that leaves its buffers to
// the collector might never cause a collection. The pacer starts one whenever that memory
// has grown by half, and by at least minGrowth, over what survived the last.
//
// Only objects that the collector releases lower that mark; Close does not. So a program that closes its
// objects pays for a few collections on the way to its peak, and for none after, and never waits for one.
// A program that leaves buffers to the collector waits only if it makes them faster than they are
// collected.
type pacer struct {
	mu       sync.Mutex
	bytes    int
	survived int

	isCollecting bool
	atStart      int  // the value of bytes when that collection began
	hasCollected bool // the collector has released some memory, at any time
}

const (
	minGrowth = 128 << 20
	// maxLead is how many bytes such a program may allocate during a collection before it must wait.
	maxLead = 1 << 30
)

var deviceMemory pacer

func (p *pacer) grow(bytes int) {
	if bytes == 0 {
		return
	}
	switch isDue, mustWait := p.add(bytes); {
	case isDue:
		go p.collect()
	case mustWait:
		runtime.GC()
	}
}

// add reports whether a collection is to begin, and whether the caller is too far ahead of one.
func (p *pacer) add(bytes int) (isDue, mustWait bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	mustWait = p.isCollecting && p.hasCollected && p.bytes > p.atStart+maxLead
	p.bytes += bytes
	return !p.isCollecting && p.isDue(), mustWait
}

// isDue reports whether a collection is to begin now, and notes that. It needs mu.
func (p *pacer) isDue() bool {
	if p.isCollecting = p.bytes > p.survived+max(p.survived/2, minGrowth); p.isCollecting {
		p.atStart, p.survived = p.bytes, p.bytes // until cleanups say otherwise
	}
	return p.isCollecting
}

func (p *pacer) collect() {
	for again := true; again; {
		runtime.GC()
		p.mu.Lock()
		again = p.isDue()
		p.mu.Unlock()
	}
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
		p.survived, p.hasCollected = max(p.survived-bytes, 0), true
	}
}
