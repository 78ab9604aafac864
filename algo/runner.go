package algo

import (
	"cmp"
	"errors"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/compute"
)

var library = compute.Library{Name: "algo", Owner: "runner"}

// Options are the optional settings of a [Runner]. A nil *Options is the zero value.
type Options struct {
	// CacheDir is a folder in which built programs are kept between processes. It works as Options.CacheDir does in
	// package program.
	CacheDir string

	// MaxPrograms is the number of built programs that the Runner keeps in memory. Beyond it, the least recently used
	// are released. A call uses up to six. 0 means 128.
	MaxPrograms int
}

const defaultMaxPrograms = 128

// Runner owns the programs and the scratch memory that this package's functions use on one device. Any number of
// goroutines may use it at once, with any queues of its device and context, in-order or out-of-order.
type Runner struct {
	dev         *compute.Device
	shape       shape
	preamble    string                             // starts the source of every program
	trials      *compute.Cache[trialKey, struct{}] // the users' operations that have passed checkOperation
	hasDoubles  bool
	keptScratch int // the most bytes of scratch that are kept between calls
	programs    *compute.Cache[programKey, *program]
	// placeholder is passed for a view that has no buffer, since some drivers refuse NULL.
	placeholder *memory.Buffer[byte]
}

// New returns a Runner for d, which must be a device of c. It builds nothing: each call
// builds what it needs, the first time.
func New(c *cl.Context, d *cl.Device, o *Options) (*Runner, error) {
	o = cmp.Or(o, new(Options))
	if o.MaxPrograms < 0 {
		return nil, library.Invalid("MaxPrograms is %d, and must not be negative", o.MaxPrograms)
	}
	dev, err := library.Open(c, d, o.CacheDir)
	if err != nil {
		return nil, err
	}
	// A sort needs scratch as large as its input, so allow any buffer that the device can make. The pool was made with
	// the old bound, which still limits what is kept between calls.
	keptScratch := dev.MaxScratch
	dev.MaxScratch = dev.MaxAlloc
	r := &Runner{
		dev: dev, keptScratch: keptScratch, shape: shapeFor(dev.Limits), trials: compute.NewCache[trialKey, struct{}](maxTrials), hasDoubles: dev.DoubleWidth > 0,
		programs: compute.NewCache[programKey, *program](cmp.Or(o.MaxPrograms, defaultMaxPrograms)),
	}
	for _, extension := range []string{"cl_khr_fp16", "cl_khr_fp64"} {
		if dev.Handle.HasExtension(extension) {
			r.preamble += "#pragma OPENCL EXTENSION " + extension + " : enable\n"
		}
	}
	if dev.IsSimulator() {
		// Oclgrind 21 cannot run what LLVM leaves of an inlined function that returns a struct.
		r.preamble += "#define always_inline noinline\n"
	}
	if r.placeholder, err = memory.NewBuffer[byte](dev.Context, memory.Uninitialized, 1); err != nil {
		return nil, errors.Join(err, dev.Close())
	}
	dev.Keep(r.placeholder)
	return r, nil
}

// Close releases the programs and the scratch memory. Commands that were enqueued still run.
func (r *Runner) Close() error {
	if r == nil || r.dev == nil {
		return nil
	}
	return r.dev.Close(r.programs, r.placeholder)
}
