package stage

import (
	"unsafe"

	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
)

// Element is a type that can be multiplied in host memory.
type Element interface {
	float32 | float64 | complex64 | complex128
}

func sizeOf[T Element]() int { return int(unsafe.Sizeof(T(0))) }

// Problem is C = Alpha·A·B + Beta·C.
type Problem[T Element] struct {
	Alpha, Beta T
	A, B, C     View[T]
}

// View is a Rows × Cols matrix in a slice. It lies in lines that are Stride apart: its
// rows, or its columns if Transposed is set.
type View[T Element] struct {
	Data                   []T
	Rows, Cols, Stride     int
	Transposed, Conjugated bool
}

// lines returns the number of lines and their length.
func (v View[T]) lines() (count, length int) { return product.Transposed(v.Transposed, v.Rows, v.Cols) }

func (v View[T]) line(i int) []T {
	_, length := v.lines()
	return v.Data[i*v.Stride:][:length]
}

// Transpose returns the transpose of v, in the same memory.
func (v View[T]) Transpose() View[T] {
	return View[T]{v.Data, v.Cols, v.Rows, v.Stride, !v.Transposed, v.Conjugated}
}

// block returns up to rows × cols elements from (i, j) on.
func (v View[T]) block(i, j, rows, cols int) View[T] {
	line, at := product.Transposed(v.Transposed, i, j)
	return View[T]{v.Data[line*v.Stride+at:], min(rows, v.Rows-i), min(cols, v.Cols-j), v.Stride, v.Transposed, v.Conjugated}
}

// Check tests v's stride and, if the product touches it, the length of its slice.
func (v View[T]) Check(name string, touched bool) error {
	count, length := v.lines()
	if v.Stride < length || v.Stride > product.MaxDim {
		return family.Library.Invalid("ld%s is %d, outside %d to %d", name, v.Stride, length, product.MaxDim)
	}
	if need := (count-1)*v.Stride + length; touched && len(v.Data) < need {
		return family.Library.Invalid("%s has %d elements, but needs %d", name, len(v.Data), need)
	}
	return nil
}

// Overlaps reports whether v and w share memory.
func (v View[T]) Overlaps(w View[T]) bool { return v.bytes().Overlaps(w.bytes()) }

// bytes returns the addresses that v takes up.
func (v View[T]) bytes() product.Region {
	count, length := v.lines()
	address := int(uintptr(unsafe.Pointer(&v.Data[0])))
	return product.Region{Rows: count, Cols: length, Stride: v.Stride, Count: 1}.InBytes(sizeOf[T](), address)
}

// Scale multiplies v by beta, without reading it if that is 0.
func (v View[T]) Scale(beta T) {
	count, _ := v.lines()
	for i := range count {
		switch line := any(v.line(i)).(type) {
		case []complex64:
			scaleComplex[float32](line, complex128(any(beta).(complex64)))
		case []complex128:
			scaleComplex[float64](line, any(beta).(complex128))
		default:
			scale(v.line(i), beta)
		}
	}
}

func scale[T Element](line []T, beta T) {
	if beta == 0 {
		clear(line)
		return
	}
	for j := range line {
		line[j] *= beta
	}
}

// scaleComplex multiplies line by beta. A real beta scales the real and imaginary parts
// separately, as in the kernels: multiplying an Inf by its imaginary part, zero, would give NaN.
func scaleComplex[Part float32 | float64, T complex64 | complex128](line []T, beta complex128) {
	if imag(beta) != 0 {
		scale(line, T(beta))
		return
	}
	scale(unsafe.Slice((*Part)(unsafe.Pointer(&line[0])), 2*len(line)), Part(real(beta)))
}

// runFrom returns the contiguous run of v's elements that starts at number i, counting line by line.
func (v View[T]) runFrom(i int) []T {
	count, length := v.lines()
	if v.Stride == length {
		return v.Data[i : count*length]
	}
	return v.line(i / length)[i%length:]
}
