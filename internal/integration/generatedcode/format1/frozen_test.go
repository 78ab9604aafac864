// Package format1 holds output of the first clgen, as users have committed it. Never
// generate it again: it must go on working with each release of the library.
package format1

import (
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestFormat1(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(BuildFrozen(c, nil))(t)
	bodies, add := check.Buffer(t, c, Body{Mass: 1}), Body{Pos: [4]float32{3: 1}}
	var none memory.Pointer[cl.Half] = memory.Null[cl.Half]{}
	if check.Driver() == "mesa-26" { // which loads before it tests a pointer
		none = check.Buffer(t, c, cl.NewHalf(2))
	}
	check.OK(t, p.EnqueueStep(q, kernel.Global(1), bodies, none, add, 4))
	check.OK(t, p.EnqueueStep(q, kernel.Global(1), bodies, check.Buffer(t, c, cl.NewHalf(5)), add, 4))
	check.Holds(t, q, bodies, Body{Mass: 1, Pos: [4]float32{3: 7}})
}
