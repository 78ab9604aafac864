package alarm

import "time"

// SpinFor is how long a wait polls without pause: until then a sleep would overshoot.
const SpinFor = 1500 * time.Microsecond

// PollDelay returns the pause between the polls of a wait of this age, such that it ends at most
// 3% late. It leaves room for a slow wake-up, which counts for less as the wait grows.
func PollDelay(age time.Duration) time.Duration {
	const slowWakeUp, longest = 250 * time.Microsecond, 20 * time.Millisecond
	if age < SpinFor {
		return 0
	}
	return min(max(age/64, age/38-slowWakeUp), longest)
}
