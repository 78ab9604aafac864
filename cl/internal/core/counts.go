package core

import "sync/atomic"

// Counts are a context's running totals, for Stats.
type Counts struct {
	bytes, handles atomic.Int64
	// Pooled is the bytes that wait in pools.
	Pooled atomic.Int64
}

func (c *Counts) addBytes(n int) {
	if n != 0 {
		c.bytes.Add(int64(n))
	}
}

func (r *Resource) noteClosed() {
	if r.isCounted {
		r.Context.Counts.handles.Add(-1)
	}
}

// Stats is cl.ContextStats.
type Stats struct{ Bytes, PooledBytes, Handles, PendingCommands int64 }

// Stats returns c's counters. It calls no driver.
func (c *Context) Stats() Stats {
	s := Stats{Bytes: c.Counts.bytes.Load(), PooledBytes: c.Counts.Pooled.Load(), Handles: c.Counts.handles.Load()}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, sq := range c.queues {
		if !sq.isForZeros.Load() {
			s.PendingCommands += max(sq.Unfinished()-sq.endedOutOfOrder.Load(), 0) + int64(sq.blocked.length) - int64(sq.HandedOver.Load())
		}
	}
	return s
}
