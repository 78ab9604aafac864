// Package family defines the interface of a family of kernels, and has what all families use:
// the device, the element types of common.cl, estimates of time, and the kernels that finish C.
// To finish C is to store alpha·sum + beta·C in it.
//
// Every variant of every family must compute any product, so that one suite can test them all
// and a user may name any. [Family.Suits] and [Family.Rank] only say when it is a good choice.
//
// The families share some terms. A tile is the part of C that one work-group computes. A line
// is a row of op(A) or a column of op(B), and so has k values. An operand lies along k if each
// of its lines is contiguous in memory. To split k is to cut it into pieces that different
// work-groups multiply, and whose sums a [Reducer] adds up.
package family

import (
	"github.com/opencl/opencl/gemm/internal/product"
)

// A Family is a kernel with its variants.
type Family interface {
	Name() string
	// Variants lists the variants that d's limits and types allow. It builds nothing.
	Variants(d *Device) []Variant
	// Suits reports whether this family should be considered for s.
	Suits(d *Device, s product.Shape) bool
	// Rank returns plans for s that use variants from among, the best first. It may leave some
	// out, but returns at least one plan unless among is empty.
	Rank(d *Device, s product.Shape, among []Variant) []Plan
}

// A Variant is a family's kernel with its parameters.
type Variant interface {
	// String returns the family's name, a dash and the parameters. Tunings store it, so a
	// name must keep its meaning.
	String() string
	// Extent returns roughly the part of a product that a work-group takes in one step. Tests
	// use it to choose sizes that cross those edges.
	Extent() (m, n, k int)
	// Splits returns the number of pieces that Build really cuts k into, when asked for that many.
	Splits(d *Device, s product.Shape, asked int) int
	// Build builds the kernels for products of shape s. splits may come from a tuning file, so
	// any number must be accepted.
	Build(d *Device, s product.Shape, splits int) (Launch, error)
}

// Launch enqueues the kernels of one product.
type Launch func(r Run, p *product.Problem) error

// Plan is one way to compute a shape.
type Plan struct {
	Variant Variant
	Splits  int     // the number of pieces that k is cut into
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

// Missing is a placeholder for a kernel that a user might expect but the device does not have.
// Its Build fails, which puts it among the rejected kernels that gemm's Choose reports.
type Missing struct {
	Name string
	Err  error
}

// String returns the name.
func (m Missing) String() string { return m.Name }

// Extent returns zeros.
func (Missing) Extent() (m, n, k int) { return 0, 0, 0 }

// Splits returns 1.
func (Missing) Splits(*Device, product.Shape, int) int { return 1 }

// Build returns m's error.
func (m Missing) Build(*Device, product.Shape, int) (Launch, error) { return nil, m.Err }
