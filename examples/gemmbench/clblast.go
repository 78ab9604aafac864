package main

import (
	"errors"
	"sync"

	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/gemm"
)

// tunedCLBlast names CLBlast with parameters that are better on an H100 than those
// that it ships or that its tuner finds. Setting them cannot be undone, so it must
// run after everything that CLBlast does as shipped.
const tunedCLBlast = "clblast-tuned"

var tunedParameters = map[string]int{
	"GEMMK": 0, "KREG": 1, "KWG": 16, "KWI": 2, "MDIMA": 16, "MDIMC": 16, "MWG": 128, "NDIMB": 16,
	"NDIMC": 8, "NWG": 128, "SA": 1, "SB": 1, "STRM": 1, "STRN": 1, "VWM": 4, "VWN": 4,
}

type clblastGemm[T gemm.Element] func(layout, transA, transB int32, m, n, k int,
	alpha T, a raw.Mem, offA, lda int, b raw.Mem, offB, ldb int,
	beta T, c raw.Mem, offC, ldc int, q *raw.CommandQueue, done *raw.Event) int32

func (f clblastGemm[T]) multiply(p problem, q raw.CommandQueue, a, b, c raw.Mem) error {
	lda, ldb, ldc := p.strides()
	return status("CLBlast's GEMM", f(cblasRowMajor, cblasTranspose[p.TransA], cblasTranspose[p.TransB],
		p.M, p.N, p.K, 1, a, 0, lda, b, 0, ldb, 0, c, 0, ldc, &q, nil))
}

// clblast is CLBlast, on the bench's own queue.
type clblast struct {
	bench      *bench
	single     clblastGemm[float32]
	double     clblastGemm[float64]
	override   func(dev raw.DeviceID, kernel string, precision int32, n int, names []*byte, values []int) int32
	clearCache func() int32
	tune       func() error // nil as shipped
}

func openCLBlast(tuned bool) opener {
	return func(b *bench) (library, error) {
		c := &clblast{bench: b}
		if tuned {
			c.tune = sync.OnceValue(c.setParameters)
		}
		return c, loadC([]string{"libclblast.so.1", "libclblast.dylib", "clblast.dll"}, map[string]any{
			"CLBlastSgemm": &c.single, "CLBlastDgemm": &c.double,
			"CLBlastOverrideParameters": &c.override, "CLBlastClearCache": &c.clearCache,
		})
	}
}

func (c *clblast) setParameters() error {
	var names []*byte
	var values []int
	for name, value := range tunedParameters {
		names, values = append(names, &[]byte(name + "\x00")[0]), append(values, value)
	}
	return c.bench.dev.Control(func(dev raw.DeviceID) error {
		return status("CLBlastOverrideParameters", c.override(dev, "Xgemm", 32, len(names), names, values))
	})
}

// Close releases the programs that CLBlast keeps.
func (c *clblast) Close() error { return status("CLBlastClearCache", c.clearCache()) }

func (c *clblast) prepare(p problem, in *inputs) (*job, error) {
	multiply := c.single.multiply
	switch {
	case !p.isPlain():
		return nil, errors.ErrUnsupported
	case p.mode.in == f64 && c.tune == nil && c.bench.dev.HasExtension("cl_khr_fp64"):
		multiply = c.double.multiply
	case p.mode.in != f32:
		return nil, errors.ErrUnsupported
	case c.tune != nil:
		if err := c.tune(); err != nil {
			return nil, err
		}
	}
	s, err := c.bench.newDeviceStorage(p, in)
	if err != nil {
		return nil, err
	}
	return &job{storage: s, multiply: func() error {
		return s.q.Control(func(q raw.CommandQueue) error {
			return s.buffers[0].Control(func(a raw.Mem) error {
				return s.buffers[1].Control(func(b raw.Mem) error {
					return s.buffers[2].Control(func(c raw.Mem) error { return multiply(p, q, a, b, c) })
				})
			})
		})
	}}, nil
}
