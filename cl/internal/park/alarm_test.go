package alarm

import (
	"testing"
	"time"
)

func TestSleepLastsUntilItsTimeOrARing(t *testing.T) {
	a, start := New(), time.Now()
	if a.Sleep(300 * time.Microsecond); time.Since(start) < 300*time.Microsecond {
		t.Error("the sleep ended early")
	}
	a.Ring()
	a.Sleep(time.Hour)
	time.AfterFunc(time.Millisecond, a.Ring)
	a.Sleep(time.Hour)
}

// TestPollDelay follows a wait of half a second.
func TestPollDelay(t *testing.T) {
	const wakeUp = 15 * time.Microsecond // what a sleep overshoots by, and a waiter takes to start
	sleeps := 0
	for age := SpinFor; age < 500*time.Millisecond; sleeps++ {
		delay := PollDelay(age)
		if delay <= 0 || delay+wakeUp > age*3/100 {
			t.Fatalf("after %v the delay is %v", age, delay)
		}
		age += delay
	}
	if sleeps > 320 || PollDelay(SpinFor-1) != 0 {
		t.Errorf("it sleeps %d times, or too soon", sleeps)
	}
}
