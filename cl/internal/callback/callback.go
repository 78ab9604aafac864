// Package callback lets drivers call Go functions.
package callback

import (
	"cmp"
	"sync"
	"sync/atomic"

	"github.com/ebitengine/purego"

	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
)

// purego's callback slots are never freed, so each C signature has one
// trampoline, and user_data is an ID in this table. The functions run on the
// driver's threads, often inside one of its calls: they must not block, panic or
// call the driver.
var (
	callbacks    sync.Map // ID to func() or func(string)
	lastCallback atomic.Uintptr
)

// Register returns the user_data that makes a trampoline call f.
func Register[F func() | func(string)](f F) uintptr {
	id := lastCallback.Add(1)
	callbacks.Store(id, f)
	return id
}

// Unregister makes later callbacks with this ID do nothing.
func Unregister(id uintptr) { callbacks.Delete(id) }

func fireOnce(id uintptr) uintptr {
	if f, ok := callbacks.LoadAndDelete(id); ok {
		f.(func())()
	}
	return 0 // Windows wants a result from every callback
}

// Each of these returns the C function pointer for one signature of callback.
var (
	destructorTrampoline = sync.OnceValue(func() uintptr {
		return purego.NewCallback(func(_, id uintptr) uintptr { return fireOnce(id) })
	})
	EventTrampoline = sync.OnceValue(func() uintptr {
		return purego.NewCallback(func(_, _, id uintptr) uintptr { return fireOnce(id) })
	})
	ErrorTrampoline = sync.OnceValue(func() uintptr {
		return purego.NewCallback(func(message *byte, privateInfo, _, id uintptr) uintptr {
			// Oclgrind passes user_data as private_info.
			if f, ok := callbacks.Load(cmp.Or(id, privateInfo)); ok {
				f.(func(string))(cval.GoString(message))
			}
			return 0
		})
	})
)

// OnDestroy has f run on a goroutine of its own when the driver destroys h.
func OnDestroy[H any](op string, set func(H, uintptr, uintptr) error, h H, f func()) error {
	if f == nil {
		return errs.Invalid(op, "the function is nil")
	}
	id := Register(func() { go f() })
	err := set(h, destructorTrampoline(), id)
	if err != nil {
		Unregister(id)
	}
	return err
}
