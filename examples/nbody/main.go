// Nbody moves particles under gravity on the default device. Its structs and its calls of
// kernels come from clgen: run go generate after a change to a struct or to a kernel's parameters.
package main

//go:generate go tool clgen -I include nbody.cl

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
)

const dt = 0.01

var laws = Physics{Gravity: 1, Softening: 0.1}

func main() {
	log.SetFlags(0)
	if err := run(2000, 10); err != nil {
		log.Fatal("nbody: ", err)
	}
}

func run(n, steps int) error {
	dev, err := cl.DefaultDevice()
	if err != nil {
		return err
	}
	fmt.Println("device:", dev)

	start := cloud(n)
	end := slices.Clone(start)
	if err := simulate(dev, end, steps); err != nil {
		return err
	}
	if err := check(start, end, steps); err != nil {
		return err
	}
	fmt.Printf("nbody: %d particles are where they should be after %d steps\n", n, steps)
	return nil
}

// cloud returns n particles at rest, around one that is heavy and pinned.
func cloud(n int) []Particle {
	particles := []Particle{{Mass: 1, Motion: MotionPinned}}
	for len(particles) < n {
		position := [4]float32{2*rand.Float32() - 1, 2*rand.Float32() - 1, 2*rand.Float32() - 1}
		particles = append(particles, Particle{Mass: 2 * rand.Float32() / Real(n), Position: position})
	}
	return particles
}

func simulate(dev *cl.Device, particles []Particle, steps int) error {
	ctx, err := cl.NewContext(dev)
	if err != nil {
		return err
	}
	defer ctx.Close()
	q, err := cl.NewQueue(ctx, dev, nil)
	if err != nil {
		return err
	}
	defer q.Close()
	nbody, err := BuildNbody(ctx, nil)
	if err != nil {
		return err
	}
	defer nbody.Close()
	buffer, err := memory.NewBufferFrom(ctx, memory.ReadWrite, particles)
	if err != nil {
		return err
	}
	defer buffer.Close()

	limit, err := info.KernelWorkGroupSize.Get(nbody.Accelerate, dev)
	if err != nil {
		return err
	}
	n, group := len(particles), min(limit, 64)
	tile := kernel.Local[[4]float32](group) // a float4 for each work-item
	for range steps {
		if err := nbody.EnqueueAccelerate(q, kernel.Global(n).Local(group).Padded(), buffer, int32(n), laws, dt, tile); err != nil {
			return err
		}
		if err := nbody.EnqueueDrift(q, kernel.Global(n), buffer, int32(n), dt); err != nil {
			return err
		}
	}
	return buffer.Read(q, 0, particles)
}
