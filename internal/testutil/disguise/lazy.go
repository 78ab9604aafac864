package disguise

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// lazy imitates a driver, under a name that the binding does not know, whose events advance only
// in a wait. PoCL runs the commands as ever, but each shows as submitted, and calls no callback,
// until a wait has covered it: clWaitForEvents, clFinish or a blocking call, for the command
// itself or for one that is ordered after it.
type lazy struct {
	mu     sync.Mutex
	queues map[raw.CommandQueue]*lazyQueue
	events map[raw.Event]*lazyCommand // of the commands that are not covered
}

type lazyQueue struct {
	outOfOrder bool
	pending    map[*lazyCommand]bool // not covered
	fence      *lazyCommand          // what every later command follows
}

type lazyCommand struct {
	queue     *lazyQueue
	event     raw.Event
	after     []*lazyCommand
	callbacks []func() // each hands one to the driver
}

var lazyPlatform = texts{raw.PLATFORM_NAME: "Lazy OpenCL", raw.PLATFORM_VENDOR: "Nobody"}

func imitateLazy() {
	l := &lazy{queues: map[raw.CommandQueue]*lazyQueue{}, events: map[raw.Event]*lazyCommand{}}
	hook.Install(l.call)
}

func (l *lazy) call(name string, args []uintptr, next func() uintptr) uintptr {
	switch name {
	case "clGetPlatformInfo":
		return lazyPlatform.answer(args, next)
	case "clCreateCommandQueue", "clCreateCommandQueueWithProperties":
		queue := next()
		l.addQueue(raw.CommandQueue(queue))
		return queue
	case "clCreateUserEvent": // its handle may be that of a command which was released unseen
		event := next()
		l.locked(func() { delete(l.events, raw.Event(event)) })
		return event
	case "clGetEventInfo": // (event, key, room, value, size)
		if uint32(args[1]) == raw.EVENT_COMMAND_EXECUTION_STATUS && l.hides(args[0]) {
			return answer[int32](args[2:], raw.SUBMITTED)
		}
	case "clGetEventProfilingInfo":
		if l.hides(args[0]) {
			return status(raw.PROFILING_INFO_NOT_AVAILABLE)
		}
	case "clSetEventCallback":
		if l.postpone(raw.Event(args[0]), int32(args[1]), args[2], args[3]) {
			return status(raw.SUCCESS)
		}
	case "clWaitForEvents": // (count, events)
		var awaited []*lazyCommand
		l.locked(func() { awaited = l.commandsOf(args[0], args[1]) })
		defer l.cover(awaited...)
	case "clFinish":
		var awaited []*lazyCommand
		l.locked(func() { awaited = l.queues[raw.CommandQueue(args[0])].all() })
		defer l.cover(awaited...)
	default:
		// The short ones are OpenCL 1.1's fences, which have no wait list.
		if strings.HasPrefix(name, "clEnqueue") && len(args) >= 4 {
			return l.enqueue(name, args, next)
		}
	}
	return next()
}

func (l *lazy) locked(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	f()
}

func (l *lazy) addQueue(id raw.CommandQueue) {
	properties := ask[uint64](func(size uintptr, value unsafe.Pointer) error {
		return raw.GetCommandQueueInfo(id, raw.QUEUE_PROPERTIES, size, value, nil)
	})
	q := &lazyQueue{outOfOrder: properties&raw.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE != 0, pending: map[*lazyCommand]bool{}}
	l.locked(func() { l.queues[id] = q })
}

func (q *lazyQueue) all() []*lazyCommand {
	if q == nil {
		return nil
	}
	return slices.Collect(maps.Keys(q.pending))
}

func (l *lazy) hides(event uintptr) (hidden bool) {
	l.locked(func() { hidden = l.events[raw.Event(event)] != nil })
	return hidden
}

// commandsOf returns those of a C list of events that are not covered. l is locked.
func (l *lazy) commandsOf(count, list uintptr) (commands []*lazyCommand) {
	if list == 0 {
		return nil
	}
	for _, event := range unsafe.Slice(hook.Pointer[raw.Event](list), uint32(count)) {
		if c := l.events[event]; c != nil {
			commands = append(commands, c)
		}
	}
	return commands
}

// blockingFlag has the index of that argument, for the functions that have one.
var blockingFlag = map[string]int{
	"clEnqueueReadBuffer": 2, "clEnqueueReadBufferRect": 2, "clEnqueueReadImage": 2, "clEnqueueMapBuffer": 2, "clEnqueueSVMMap": 1,
	"clEnqueueWriteBuffer": 2, "clEnqueueWriteBufferRect": 2, "clEnqueueWriteImage": 2, "clEnqueueMapImage": 2, "clEnqueueSVMMemcpy": 1,
}

// enqueue is any function of (queue, …, count, wait list, event), and for a map then (error).
func (l *lazy) enqueue(name string, args []uintptr, next func() uintptr) uintptr {
	isMap, last := strings.HasPrefix(name, "clEnqueueMap"), len(args)-1
	if isMap {
		last--
	}
	c := l.addCommand(name, raw.CommandQueue(args[0]), args[last-2], args[last-1])
	result := next()
	if c == nil || isMap && result == 0 || !isMap && raw.Code(result) != raw.SUCCESS {
		return result
	}
	if i, ok := blockingFlag[name]; ok && uint32(args[i]) != 0 {
		l.cover(c)
	}
	if event := hook.Pointer[raw.Event](args[last]); event != nil {
		l.locked(func() {
			if delete(l.events, *event); c.queue.pending[c] {
				c.event, l.events[*event] = *event, c
			}
		})
	}
	return result
}

// addCommand returns nil if there is no such queue.
func (l *lazy) addCommand(name string, queue raw.CommandQueue, count, list uintptr) *lazyCommand {
	l.mu.Lock()
	defer l.mu.Unlock()
	q := l.queues[queue]
	if q == nil {
		return nil
	}
	c := &lazyCommand{queue: q, after: l.commandsOf(count, list)}
	isBarrier := name == "clEnqueueBarrierWithWaitList"
	if q.outOfOrder && list == 0 && (isBarrier || name == "clEnqueueMarkerWithWaitList") {
		c.after = q.all()
	}
	if q.fence != nil {
		c.after = append(c.after, q.fence)
	}
	if !q.outOfOrder || isBarrier {
		q.fence = c
	}
	q.pending[c] = true
	return c
}

// postpone keeps a callback until its event is covered, unless it is so already.
func (l *lazy) postpone(event raw.Event, state int32, callback, data uintptr) bool {
	if !l.hides(uintptr(event)) || raw.RetainEvent(event) != nil {
		return false
	}
	register := func() {
		_ = raw.SetEventCallback(event, state, callback, data) // the caller was told of success long ago
		_ = raw.ReleaseEvent(event)
	}
	var c *lazyCommand
	l.locked(func() {
		if c = l.events[event]; c != nil {
			c.callbacks = append(c.callbacks, register)
		}
	})
	if c == nil { // a wait has covered it meanwhile
		register()
	}
	return true
}

// cover shows the true state of commands, and of all that they are ordered after.
func (l *lazy) cover(commands ...*lazyCommand) {
	var callbacks []func()
	l.locked(func() {
		for ; len(commands) > 0; commands = commands[1:] {
			c := commands[0]
			delete(c.queue.pending, c)
			if l.events[c.event] == c {
				delete(l.events, c.event)
			}
			commands, callbacks = append(commands, c.after...), append(callbacks, c.callbacks...)
			c.after, c.callbacks = nil, nil
		}
	})
	for _, register := range callbacks {
		register()
	}
}
