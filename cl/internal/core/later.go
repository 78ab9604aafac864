package core

import "sync"

// A driver's release may take as long as the commands that it has. One goroutine, alive
// only while there is work, makes those that nobody asked for, so that they hold up no
// wait and take one thread.
var chores struct {
	sync.Mutex
	list    []func()
	running bool
}

// later has that goroutine call f, after those that it was given before.
func later(f func()) {
	chores.Lock()
	defer chores.Unlock()
	chores.list = append(chores.list, f)
	if !chores.running {
		chores.running = true
		go doChores()
	}
}

func doChores() {
	for {
		chores.Lock()
		list := chores.list
		chores.list, chores.running = nil, len(list) > 0
		chores.Unlock()
		if len(list) == 0 {
			return
		}
		for i, f := range list {
			list[i] = nil // let the collector have what f held
			f()
		}
	}
}
