package main

import (
	"fmt"
	"math"
)

// tolerance is for float32's rounding. A step moves a particle by about 1e-4.
const tolerance = 1e-5

// check repeats the simulation on the host, in float64.
func check(start, end []Particle, steps int) error {
	positions, velocities := make([][3]float64, len(start)), make([][3]float64, len(start))
	for i, p := range start {
		for axis := range 3 {
			positions[i][axis], velocities[i][axis] = float64(p.Position[axis]), float64(p.Velocity[axis])
		}
	}
	for range steps {
		for i, p := range start {
			if p.Motion == MotionFree {
				for axis, a := range acceleration(positions[i], positions, start) {
					velocities[i][axis] += dt * a
				}
			}
		}
		for i := range positions {
			for axis, v := range velocities[i] {
				positions[i][axis] += dt * v
			}
		}
	}
	for i, p := range end {
		for axis, want := range positions[i] {
			if got := float64(p.Position[axis]); !(math.Abs(got-want) <= tolerance) {
				return fmt.Errorf("particle %d is at %v, want %v", i, p.Position[:3], positions[i])
			}
		}
	}
	return nil
}

func acceleration(at [3]float64, positions [][3]float64, particles []Particle) (a [3]float64) {
	for j, other := range positions {
		d := [3]float64{other[0] - at[0], other[1] - at[1], other[2] - at[2]}
		square := d[0]*d[0] + d[1]*d[1] + d[2]*d[2] + float64(laws.Softening*laws.Softening)
		pull := float64(laws.Gravity*particles[j].Mass) / (square * math.Sqrt(square))
		for axis := range a {
			a[axis] += pull * d[axis]
		}
	}
	return a
}
