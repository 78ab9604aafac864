package compute

import (
	"io"
	"maps"
	"sync"
)

// memos are the results of Once's functions, by key.
type memos struct {
	mu     sync.Mutex
	byKey  map[any]*memo
	closed bool
}

type memo struct {
	// It is locked until value and err are set. A channel would tie the memo to the
	// testing/synctest bubble that made it.
	making sync.RWMutex
	value  any
	err    error
}

func (m *memo) wait() {
	m.making.RLock()
	defer m.making.RUnlock()
}

// Once returns what create returned the first time that d saw key, error included
// unless it is a shortage. Calls may nest with different keys. A value that can be
// closed is closed with d.
func Once[V any](d *Device, key any, create func() (V, error)) (value V, err error) {
	m, isNew := d.memos.claim(key)
	if m == nil {
		return value, d.CheckOpen()
	}
	if isNew {
		if m.value, m.err = create(); IsShortage(m.err) {
			d.memos.forget(key)
		}
		m.making.Unlock()
	}
	m.wait()
	value, _ = m.value.(V)
	return value, m.err
}

// ForgetFailures lets [Once] try again. When not even a library's last resort builds,
// the cause may well be one that passes, whatever the driver calls it.
func (d *Device) ForgetFailures() {
	d.memos.mu.Lock()
	defer d.memos.mu.Unlock()
	maps.DeleteFunc(d.memos.byKey, func(_ any, m *memo) bool {
		if !m.making.TryRLock() {
			return false
		}
		defer m.making.RUnlock()
		return m.err != nil
	})
}

// claim returns key's memo, which the caller must complete if it is new, or nil once
// all is closed.
func (all *memos) claim(key any) (m *memo, isNew bool) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if m = all.byKey[key]; m != nil || all.closed {
		return m, false
	}
	if all.byKey == nil {
		all.byKey = map[any]*memo{}
	}
	m = new(memo)
	m.making.Lock()
	all.byKey[key] = m
	return m, true
}

func (all *memos) forget(key any) {
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.byKey, key)
}

// close waits for what is being made, and returns all that needs closing.
func (all *memos) close() (closers []io.Closer) {
	all.mu.Lock()
	byKey := all.byKey
	all.byKey, all.closed = nil, true
	all.mu.Unlock()
	for _, m := range byKey {
		m.wait()
		if c, ok := m.value.(io.Closer); ok && m.err == nil {
			closers = append(closers, c)
		}
	}
	return closers
}
