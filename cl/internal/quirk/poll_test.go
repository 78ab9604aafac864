package quirk

import (
	"testing"
	"testing/synctest"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// TestPauses follows a wait of half a second.
func TestPauses(t *testing.T) {
	sleeps := 0
	for age := spinFor; age < 500*time.Millisecond; sleeps++ {
		pause := pauseAt(age)
		if pause <= 0 || pause > age*3/100 {
			t.Fatalf("after %v the pause is %v", age, pause)
		}
		age += pause
	}
	if sleeps > 450 {
		t.Errorf("it sleeps %d times", sleeps)
	}
}

// A bubble's clock stands still, as that of Windows does for up to 16 ms.
func TestPollStopsSpinningWhileTheClockStandsStill(t *testing.T) {
	if err := raw.Load(""); err != nil { // a hook stands only before a function that exists
		t.Skip(err)
	}
	const event, spins = 1, int(spinFor / leastPoll)
	polls, hasSlept := 0, false
	t.Cleanup(hook.Install(func(name string, args []uintptr, next func() uintptr) uintptr {
		if name != "clGetEventInfo" || args[0] != event {
			return next()
		}
		polls++
		status := int32(raw.RUNNING)
		if hasSlept = len(sleepers.list) > 0; hasSlept || polls > 2*spins {
			status = raw.COMPLETE
		}
		*hook.Pointer[int32](args[3]), *hook.Pointer[uintptr](args[4]) = status, unsafe.Sizeof(status)
		return raw.SUCCESS
	}))
	synctest.Test(t, func(*testing.T) { poll{event: event}.run(driver.Urgent) })
	if !hasSlept {
		t.Errorf("it still spins after %d polls", polls)
	}
}
