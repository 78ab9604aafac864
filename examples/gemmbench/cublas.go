package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/opencl/opencl/gemm"
)

// cuBLAS's constants.
const (
	cublasCompute32F     = 68
	cublasCompute64F     = 70
	cublasComputeTF32    = 77
	cudaComplex          = 4 // added to the cudaDataType of float32 or float64
	cublasDefaultAlgo    = ^uintptr(0)
	cublasFullReductions = 16 // CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION
)

// cublas is NVIDIA's BLAS, on memory from the CUDA driver. It works only on the
// thread that opened it.
type cublas struct {
	handle uintptr

	synchronize func() int32
	allocate    func(address *uintptr, size int) int32
	free        func(address uintptr) int32
	upload      func(dst uintptr, src []byte, size int) int32
	download    func(dst []byte, src uintptr, size int) int32
	duplicate   func(dst, src uintptr, size int) int32
	set         func(dst uintptr, value byte, size int) int32
	// These are called directly, since purego's reflection would slow small products.
	gemmEx, gemmBatched uintptr
}

func openCUBLAS(b *bench) (library, error) {
	var (
		c          cublas
		initialize func(flags uint32) int32
		getDevice  func(device *int32, index int32) int32
		getName    func(name []byte, size, device int32) int32
		retain     func(context *uintptr, device int32) int32
		setCurrent func(context uintptr) int32
		context    uintptr
		create     func(handle *uintptr) int32
		setMath    func(handle uintptr, mode int32) int32
	)
	err := loadC([]string{"libcuda.so.1", "nvcuda.dll"}, map[string]any{
		"cuInit": &initialize, "cuDeviceGet": &getDevice, "cuDeviceGetName": &getName,
		"cuDevicePrimaryCtxRetain": &retain, "cuCtxSetCurrent": &setCurrent, "cuCtxSynchronize": &c.synchronize,
		"cuMemAlloc_v2": &c.allocate, "cuMemFree_v2": &c.free, "cuMemsetD8_v2": &c.set,
		"cuMemcpyHtoD_v2": &c.upload, "cuMemcpyDtoH_v2": &c.download, "cuMemcpyDtoD_v2": &c.duplicate,
	})
	if err != nil {
		return nil, err
	}
	if err := status("cuInit", initialize(0)); err != nil {
		return nil, absent{err}
	}
	var device int32
	for i, name := int32(0), make([]byte, 256); ; i++ {
		if getDevice(&device, i) != 0 || getName(name, int32(len(name)), device) != 0 {
			return nil, absent{fmt.Errorf("CUDA has no device named %s", b.dev)}
		}
		if bytes.HasPrefix(name, []byte(b.dev.Name()+"\x00")) {
			break
		}
	}
	err = loadC([]string{"libcublas.so.13", "libcublas.so.12", "cublas64_13.dll", "cublas64_12.dll"},
		map[string]any{"cublasCreate_v2": &create, "cublasSetMathMode": &setMath, "cublasGemmEx": &c.gemmEx,
			"cublasGemmStridedBatchedEx": &c.gemmBatched})
	if err != nil {
		return nil, err
	}

	if err := cmp.Or(status("cuDevicePrimaryCtxRetain", retain(&context, device)),
		status("cuCtxSetCurrent", setCurrent(context)), status("cublasCreate", create(&c.handle))); err != nil {
		return nil, err
	}
	// Like gemm, it is to round a 16-bit result only once.
	return &c, status("cublasSetMathMode", setMath(c.handle, cublasFullReductions))
}

func (c *cublas) prepare(p problem, in *inputs) (*job, error) {
	s, err := c.newStorage(p, in)
	if err != nil {
		return nil, err
	}
	m := p.mode
	compute := uintptr(cublasCompute32F)
	if m.sum == f64 {
		compute = cublasCompute64F
	} else if m.precision == gemm.TF32 {
		compute = cublasComputeTF32
	}
	alpha, beta := make([]byte, m.parts*m.sum.size), make([]byte, m.parts*m.sum.size)
	m.sum.set(alpha, 0, 1)
	lda, ldb, ldc := p.strides()
	operation := map[gemm.Transpose]uintptr{gemm.NoTrans: 0, gemm.Trans: 1}
	opA, opB := operation[p.TransA], operation[p.TransB]
	inType, outType := m.in.cuda+uintptr(m.parts-1)*cudaComplex, m.out.cuda+uintptr(m.parts-1)*cudaComplex
	ofA, ofB, ofC := p.steps()
	// cuBLAS is column-major, so it computes the transpose of C: op(B)ᵀ·op(A)ᵀ.
	single := func() error {
		code, _, _ := purego.SyscallN(c.gemmEx, c.handle, opB, opA, uintptr(p.N), uintptr(p.M), uintptr(p.K),
			uintptr(unsafe.Pointer(&alpha[0])), s.addresses[1], inType, uintptr(ldb), s.addresses[0], inType, uintptr(lda),
			uintptr(unsafe.Pointer(&beta[0])), s.addresses[2], outType, uintptr(ldc), compute, cublasDefaultAlgo)
		return status("cublasGemmEx", int32(code))
	}
	if p.count() == 1 {
		return &job{storage: s, multiply: single}, nil
	}
	return &job{storage: s, multiply: func() error {
		code, _, _ := purego.SyscallN(c.gemmBatched, c.handle, opB, opA, uintptr(p.N), uintptr(p.M), uintptr(p.K),
			uintptr(unsafe.Pointer(&alpha[0])), s.addresses[1], inType, uintptr(ldb), uintptr(ofB), s.addresses[0], inType, uintptr(lda), uintptr(ofA),
			uintptr(unsafe.Pointer(&beta[0])), s.addresses[2], outType, uintptr(ldc), uintptr(ofC), uintptr(p.Batch), compute, cublasDefaultAlgo)
		return status("cublasGemmStridedBatchedEx", int32(code))
	}}, nil
}

// cudaStorage is A, B and C in CUDA's memory.
type cudaStorage struct {
	cuda      *cublas
	addresses [3]uintptr
	sizes     [3]int
}

func (c *cublas) newStorage(p problem, in *inputs) (*cudaStorage, error) {
	s := &cudaStorage{cuda: c, sizes: p.bytes()}
	for i, size := range s.sizes {
		err := status("cuMemAlloc", c.allocate(&s.addresses[i], size))
		if at := s.addresses[i]; err == nil && i < len(in) {
			err = in[i].fill(size,
				func(data []byte) error { return status("cuMemcpyHtoD", c.upload(at, data, len(data))) },
				func(off, n int) error { return status("cuMemcpyDtoD", c.duplicate(at+uintptr(off), at, n)) })
		}
		if err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	return s, nil
}

func (s *cudaStorage) wait() error { return status("cuCtxSynchronize", s.cuda.synchronize()) }

func (s *cudaStorage) poison() error {
	return status("cuMemsetD8", s.cuda.set(s.addresses[2], nanByte, s.sizes[2]))
}

func (s *cudaStorage) read(off int, dst []byte) error {
	return status("cuMemcpyDtoH", s.cuda.download(dst, s.addresses[2]+uintptr(off), len(dst)))
}

func (s *cudaStorage) Close() (err error) {
	for _, address := range s.addresses {
		if address != 0 {
			err = errors.Join(err, status("cuMemFree", s.cuda.free(address)))
		}
	}
	return err
}
