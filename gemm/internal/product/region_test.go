package product

import (
	"math/rand/v2"
	"testing"

	"github.com/opencl/opencl/internal/compute"
)

func (r Region) each(f func(at int)) {
	for matrix := range r.Count {
		for i := range r.Rows {
			for j := range r.Cols {
				f(r.Offset + matrix*r.Step + i*r.Stride + j)
			}
		}
	}
}

func TestOverlapIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	randomRegion := func() Region {
		cols := 1 + random.IntN(3)
		return Region{random.IntN(30), 1 + random.IntN(4), cols, cols + random.IntN(6), 1 + random.IntN(3), random.IntN(25)}
	}
	var overlapping int
	const cases = 20_000
	for range cases {
		x, y := randomRegion(), randomRegion()
		taken := map[int]bool{}
		var itself, other bool
		x.each(func(at int) { itself, taken[at] = itself || taken[at], true })
		y.each(func(at int) { other = other || taken[at] })
		if x.OverlapsItself() != itself || x.Overlaps(y) != other {
			t.Fatalf("%v and %v: the first overlaps itself: %t; the second: %t", x, y, itself, other)
		}
		overlapping += compute.Bit(other)
	}
	if overlapping < cases/4 || overlapping > cases*3/4 {
		t.Errorf("%d of %d cases overlap, which tests one answer too little", overlapping, cases)
	}
}
