// Package family is what a family of kernels must offer, and what it may use: a device,
// the types of common.cl, and the kernels that finish C.
//
// Every variant of every family computes any product, so that one suite tests them all
// and a user may name any. A family's own judgement only says when it should.
package family

import (
	"github.com/opencl/opencl/gemm/internal/product"
)

// A Family is a kernel with its variants.
type Family interface {
	Name() string
	// Variants lists what the device's limits allow for its types, and builds nothing.
	Variants(d *Device) []Variant
	// Suits reports whether this family should be considered for s.
	Suits(d *Device, s product.Shape) bool
	// Rank returns ways to compute s with some of the family's variants, the best first.
	Rank(d *Device, s product.Shape, among []Variant) []Plan
}

// A Variant is a family's kernel with its parameters.
type Variant interface {
	// String returns the family's name, a dash and the parameters. Tunings store it, so a
	// name must keep its meaning.
	String() string
	// Extent returns the part of a product that a work-group takes in one step.
	Extent() (m, n, k int)
	// Splits returns into how many pieces Build cuts k when asked for some.
	Splits(d *Device, s product.Shape, asked int) int
	// Build builds what products of shape s need. splits may come from a file, and be any number.
	Build(d *Device, s product.Shape, splits int) (Launch, error)
}

// Launch enqueues the kernels of one product.
type Launch func(r Run, p *product.Problem) error

// Plan is one way to compute a shape.
type Plan struct {
	Family  Family // nil if Variant is [Missing] from every family
	Variant Variant
	Splits  int     // the pieces that k is cut into
	Cycles  float64 // its estimated time on a GPU
	Origin  Origin
	Reason  string // for people: the family's reason, or the shape that was tuned
}

// Origin is who asked for a plan.
type Origin int

// The origins.
const (
	Ranked Origin = iota // the family
	Tuned                // an entry of a tuning
	Named                // the options
)

// Build builds p for s.
func (p Plan) Build(d *Device, s product.Shape) (Launch, error) {
	return p.Variant.Build(d, s, p.Splits)
}

// Missing stands for a kernel that a user might expect and the device does not have. A
// plan with it fails, and so tells why another kernel ran.
type Missing struct {
	Name string
	Err  error
}

// String returns the name.
func (m Missing) String() string { return m.Name }

// Extent returns nothing.
func (Missing) Extent() (m, n, k int) { return 0, 0, 0 }

// Splits returns 1.
func (Missing) Splits(*Device, product.Shape, int) int { return 1 }

// Build returns m's error.
func (m Missing) Build(*Device, product.Shape, int) (Launch, error) { return nil, m.Err }
