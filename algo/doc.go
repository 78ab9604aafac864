// Package algo runs the common parallel algorithms on buffers: element-wise statements, reductions (also by key and
// over segments), scans, filters, sorts and histograms. It writes and builds the kernels itself, with one set for GPUs
// and another for CPUs.
//
//	r, err := algo.New(ctx, dev, nil)
//	defer r.Close()
//
//	// Copy to y the float32s of x that are above 0.5, then sort and sum them.
//	n, err := algo.Filter(r, q, algo.All(y), algo.All(x), "x > lo", algo.Named("lo", 0.5))
//	large := algo.View[float32]{Data: y, Len: n}
//	err = algo.EnqueueSort(r, q, large)
//	sum, err := algo.Reduce(r, q, algo.Add, large)
//
// # Expressions
//
// The statements and expressions that a call takes as strings are called texts. They are OpenCL C 1.2, without the
// preprocessor and without work-item functions such as get_global_id. A text can use the index i, a long that counts
// from the start of a view, and the values that [Named] gives it. Those reach the kernel as arguments, so a new value
// builds nothing; a new text, name or type does. If the compiler refuses a text, the error wraps a *program.BuildError.
//
// A text may start with helper functions. A text that gives a value may have statements, and ends in an expression or
// uses return. It can refer to the element type as T.
//
// Constants, signs, shifts, complex numbers and 16-bit floats mean what they do in Go. What C and Go
// would read in different ways, such as x&1 == 0, is an error that says what to write. docs/algo.md has the rules.
//
// # What every call guarantees
//
//   - The same call on the same device gives the same bits, in floats too.
//   - Nothing outside a view is written, unless a statement of [EnqueueFor] does it.
//   - A bad name, a short destination or a forbidden overlap is an error that matches
//     [cl.ErrInvalidValue], and changes nothing.
//   - A function named Enqueue… returns before its work is done; any other blocks.
//   - A call may be several commands. All wait for the events of [cl.Queue.After], and the
//     event of [cl.Queue.Record] ends when all have.
package algo
