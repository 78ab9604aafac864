package compute

import (
	"container/list"
	"errors"
	"io"
	"sync"

	"github.com/opencl/opencl/cl"
)

// Cache makes each key's value once, and keeps a limited number of the most recently used. A value that is an io.Closer
// is closed once it has been evicted and nobody holds it. Errors are not cached. Any number of goroutines may use a
// Cache, and the function that creates a value may ask it for other keys.
type Cache[K comparable, V any] struct {
	mu    sync.Mutex
	limit int
	byKey map[K]*list.Element // nil once the Cache is closed
	byUse list.List           // of *entry, the latest first
}

type entry[K comparable, V any] struct {
	// making is locked until value and err are set. A channel would tie the entry to the testing/synctest bubble that
	// made it.
	making sync.RWMutex
	key    K
	value  V
	err    error
	holds  int // one for each caller, and one while the Cache has it
}

// NewCache returns a Cache for this many values.
func NewCache[K comparable, V any](limit int) *Cache[K, V] {
	return &Cache[K, V]{limit: limit, byKey: map[K]*list.Element{}}
}

// Held is a value that stays open until it is released.
type Held[K comparable, V any] struct {
	Value V
	cache *Cache[K, V]
	entry *entry[K, V]
}

// Release ends the hold. It must be called exactly once.
func (h Held[K, V]) Release() error {
	h.cache.mu.Lock()
	defer h.cache.mu.Unlock()
	return h.entry.drop()
}

// Hold returns key's value, which create makes if c has none. After an error nothing is held.
func (c *Cache[K, V]) Hold(key K, create func() (V, error)) (h Held[K, V], err error) {
	e, isNew := c.claim(key)
	if e == nil {
		return h, cl.ErrClosed
	}
	if isNew {
		e.value, e.err = create()
		e.making.Unlock()
		err = c.settle(e)
	}
	e.making.RLock()
	h, err = Held[K, V]{e.value, c, e}, errors.Join(e.err, err)
	e.making.RUnlock()
	if err != nil {
		err = errors.Join(err, h.Release())
	}
	return h, err
}

// Get is Hold followed by Release. It is for values that need no closing, or for a Cache that never evicts.
func (c *Cache[K, V]) Get(key K, create func() (V, error)) (V, error) {
	h, err := c.Hold(key, create)
	if err == nil {
		err = h.Release()
	}
	return h.Value, err
}

// claim holds key's entry, whose value the caller must make if it is new. It returns nil once c is closed.
func (c *Cache[K, V]) claim(key K) (e *entry[K, V], isNew bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byKey == nil {
		return nil, false
	}
	if place := c.byKey[key]; place != nil {
		c.byUse.MoveToFront(place)
		e = place.Value.(*entry[K, V])
		e.holds++
		return e, false
	}
	e = &entry[K, V]{key: key, holds: 2}
	e.making.Lock()
	c.byKey[key] = c.byUse.PushFront(e)
	return e, true
}

// settle finishes adding e. It removes e if its value could not be made, and otherwise evicts the oldest entries beyond
// the limit.
func (c *Cache[K, V]) settle(e *entry[K, V]) (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if place := c.byKey[e.key]; e.err != nil && place != nil && place.Value == e {
		return c.forget(place)
	}
	for e.err == nil && len(c.byKey) > c.limit {
		err = errors.Join(err, c.forget(c.byUse.Back()))
	}
	return err
}

func (c *Cache[K, V]) forget(place *list.Element) error {
	e := c.byUse.Remove(place).(*entry[K, V])
	delete(c.byKey, e.key)
	return e.drop()
}

func (e *entry[K, V]) drop() error {
	if e.holds--; e.holds > 0 || e.err != nil {
		return nil
	}
	if closer, ok := any(e.value).(io.Closer); ok {
		return closer.Close()
	}
	return nil
}

// Forget evicts the values that match. It skips those that are still being made.
func (c *Cache[K, V]) Forget(matches func(K, V) bool) (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for key, place := range c.byKey {
		if e := place.Value.(*entry[K, V]); e.making.TryRLock() {
			isMatch := e.err == nil && matches(key, e.value)
			if e.making.RUnlock(); isMatch {
				err = errors.Join(err, c.forget(place))
			}
		}
	}
	return err
}

// Close closes each value as soon as nobody holds it.
func (c *Cache[K, V]) Close() (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, place := range c.byKey {
		err = errors.Join(err, c.forget(place))
	}
	c.byKey = nil
	return err
}
