package compute

import (
	"errors"
	"io"
	"sync"

	"github.com/opencl/opencl/cl"
)

// Recent keeps the values that were used last, up to a number, and closes the others.
// It is [Once] for keys that users can make without end. Failures are not kept.
type Recent[K comparable, V io.Closer] struct {
	mu    sync.Mutex
	limit int
	clock int // counts the calls of Hold
	byKey map[K]*recentValue[V]
}

type recentValue[V io.Closer] struct {
	making   sync.RWMutex // locked until value and err are set; see memo
	value    V
	err      error
	holds    int // one for each caller, and one while it is in byKey
	lastUsed int
}

// NewRecent returns a Recent for this many values.
func NewRecent[K comparable, V io.Closer](limit int) *Recent[K, V] {
	return &Recent[K, V]{limit: limit, byKey: map[K]*recentValue[V]{}}
}

// Held is a value that stays open until it is released.
type Held[V io.Closer] struct {
	Value V
	mu    *sync.Mutex
	entry *recentValue[V]
}

// Release must be called once.
func (h Held[V]) Release() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.entry.drop()
}

// Hold returns key's value, which create makes if r has none. After an error nothing is held.
func (r *Recent[K, V]) Hold(key K, create func() (V, error)) (h Held[V], err error) {
	v, isNew := r.claim(key)
	if v == nil {
		return h, cl.ErrClosed
	}
	if isNew {
		v.value, v.err = create()
		v.making.Unlock()
		err = r.settle(key, v)
	}
	v.making.RLock()
	h, err = Held[V]{v.value, &r.mu, v}, errors.Join(v.err, err)
	v.making.RUnlock()
	if err != nil {
		err = errors.Join(err, h.Release())
	}
	return h, err
}

// claim holds key's value, which the caller must make if it is new. It returns nil once
// r is closed.
func (r *Recent[K, V]) claim(key K) (v *recentValue[V], isNew bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byKey == nil {
		return nil, false
	}
	if v = r.byKey[key]; v == nil {
		v, isNew = &recentValue[V]{holds: 1}, true
		v.making.Lock()
		r.byKey[key] = v
	}
	r.clock++
	v.holds, v.lastUsed = v.holds+1, r.clock
	return v, isNew
}

// settle forgets a new value that failed, or else makes room for it.
func (r *Recent[K, V]) settle(key K, v *recentValue[V]) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if v.err != nil {
		if r.byKey[key] == v {
			return r.forget(key)
		}
		return nil
	}
	for len(r.byKey) > r.limit {
		oldest, when := key, r.clock+1
		for k, other := range r.byKey {
			if other.lastUsed < when {
				oldest, when = k, other.lastUsed
			}
		}
		err = errors.Join(err, r.forget(oldest))
	}
	return err
}

func (r *Recent[K, V]) forget(key K) error {
	v := r.byKey[key]
	delete(r.byKey, key)
	return v.drop()
}

func (v *recentValue[V]) drop() error {
	if v.holds--; v.holds > 0 || v.err != nil {
		return nil
	}
	return v.value.Close()
}

// Close closes each value as soon as nobody holds it.
func (r *Recent[K, V]) Close() (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for key := range r.byKey {
		err = errors.Join(err, r.forget(key))
	}
	r.byKey = nil
	return err
}
