package core

import "sync"

// chores is a goroutine, alive only while it has work, for what must not hold up the watcher.
type chores struct {
	mu      sync.Mutex
	list    []func()
	running bool
}

var (
	// endings follow a command's end, and never wait for the device.
	endings chores
	// releases are those that nobody asked for. A driver's may last as long as its commands.
	releases chores
)

// add has f called after those that were added before.
func (c *chores) add(f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.list = append(c.list, f)
	if !c.running {
		c.running = true
		go c.run()
	}
}

func (c *chores) run() {
	for {
		c.mu.Lock()
		list := c.list
		c.list, c.running = nil, len(list) > 0
		c.mu.Unlock()
		if len(list) == 0 {
			return
		}
		for i, f := range list {
			list[i] = nil // let the collector have what f held
			f()
		}
	}
}
