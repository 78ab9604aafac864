package checker

import (
	"math/big"
	"slices"

	"github.com/opencl/opencl/cl/internal/core"
)

// One command follows another by its queue's order, by its wait list, or because the program had seen the
// other's end when it was submitted. A wait by any goroutine counts for all. So only unseen commands can
// race, and each command records which of those it follows: bit i of its ancestors stands for the command
// whose serial is less by i.

// Limits on the unseen commands. Beyond them the oldest count as seen.
const (
	maxUnseen      = 4096
	maxUnseenBytes = 256 << 20
)

// All here needs Checker.mu.

func (x *command) follows(y *command) bool {
	return y.serial < x.serial && x.ancestors.Bit(x.serial-y.serial) == 1
}

func (x *command) follow(y *command) {
	if y.isSeen || y.serial == 0 || x.follows(y) {
		return
	}
	var theirs big.Int
	theirs.Lsh(theirs.SetBit(&y.ancestors, 0, 1), uint(x.serial-y.serial))
	x.ancestors.Or(&x.ancestors, &theirs)
	if x.ancestors.BitLen() > maxUnseen+1 {
		x.ancestors.And(&x.ancestors, ancestorMask)
	}
}

var ancestorMask = new(big.Int).Sub(new(big.Int).Lsh(big.NewInt(1), maxUnseen+1), big.NewInt(1))

// findAncestors numbers x, and finds its ancestors.
func (x *command) findAncestors(c *core.Command) {
	k := x.checker
	k.serial++
	x.serial, x.queue = k.serial, c.ID()
	x.afterAll, x.isBarrier = c.Order()
	mayFollowAny := c.Queue.IsSharedWithC()
	for w := range c.Predecessors {
		if y, ok := w.(*command); ok {
			x.follow(y)
		} else {
			mayFollowAny = true
		}
	}
	for _, y := range slices.Backward(k.unseen) {
		inQueue := y.queue == x.queue
		if mayFollowAny || inQueue && (x.afterAll || y.isBarrier) {
			x.follow(y)
		}
		if inQueue && y.afterAll && x.follows(y) && !mayFollowAny {
			break // y follows the rest
		}
	}
}

func (k *Checker) addUnseen(x *command) {
	k.unseen = append(k.unseen, x)
	k.countKept(x, x.slice.size())
	for len(k.unseen) > 1 && (k.unseen[0].serial <= k.serial-maxUnseen || k.unseenBytes > maxUnseenBytes) {
		k.markSeen(k.unseen[0])
		k.unseen[0], k.unseen = nil, k.unseen[1:]
	}
}

// countKept counts memory that x keeps for as long as it is unseen.
func (k *Checker) countKept(x *command, bytes int) {
	if !x.isSeen {
		x.keptBytes, k.unseenBytes = x.keptBytes+bytes, k.unseenBytes+bytes
	}
}

// forget takes the commands for which isSeen is true off the unseen ones.
func (k *Checker) forget(isSeen func(*command) bool) {
	k.unseen = slices.DeleteFunc(k.unseen, func(y *command) bool {
		if !isSeen(y) {
			return false
		}
		k.markSeen(y)
		return true
	})
}

func (k *Checker) markSeen(x *command) {
	k.unseenBytes -= x.keptBytes
	x.isSeen = true
	x.slice.disown()
}
