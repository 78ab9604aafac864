package stage

import (
	"math/rand/v2"
	"testing"
)

func TestBlocksFitTheDevice(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	size := func(bits int) int { return 1 + random.IntN(1<<random.IntN(bits)) }
	for range 5000 {
		s := Stager[float32]{Limits: Limits{Block: size(32), Panel: size(25)}}
		m, n, k := size(31), size(31), size(31)
		rows, depth, cols := s.blocks(m, n, k, random.IntN(2) == 0)
		if min(rows, depth, cols) < 1 || depth*cols > s.Block || rows*max(depth, cols) > s.Panel {
			t.Fatalf("%d×%d×%d within %d and %d gives %d×%d×%d", m, n, k, s.Block, s.Panel, rows, cols, depth)
		}
	}
}
