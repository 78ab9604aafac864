// Element types, shared by every kernel. The host defines one of IN_F32, IN_F64,
// IN_F16 and IN_BF16 for A and B, and one OUT_ macro for C. Sums are acc_t.
// 16-bit values travel as ushort, so that no device needs cl_khr_fp16.
//
// The kernels for GPUs avoid three things that Mesa's compiler keeps in memory and not in registers:
// a private struct, an array that is reached through a pointer to its middle, and an array that a
// function other than the kernel declares and passes on.

// Without this pragma, zink forbids the driver below it to fuse a multiplication with an addition.
#ifdef CONTRACT
#pragma clang fp contract(fast)
#endif

#ifdef IN_F64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define ACC double
#else
#define ACC float
#endif

#if defined(IN_F16) || defined(IN_BF16)
#define IN ushort
#else
#define IN ACC
#endif

#if defined(OUT_F16) || defined(OUT_BF16)
#define OUT ushort
#else
#define OUT ACC
#endif

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)

typedef IN in_t;
typedef OUT out_t;
typedef ACC acc_t;
typedef JOIN(IN, 4) in4;
typedef JOIN(OUT, 4) out4;
typedef JOIN(ACC, 4) acc4;

// The parameters that describe a batch of row-major matrices: element (i, j) of
// matrix number b is x[x_offset + b*x_step + i*ldx + j].
#define MATRIX(type, x) global type *restrict x, long x##_offset, long x##_step, int ld##x

#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")

INLINE float from_f16(ushort x) { return vload_half(0, (const half *)&x); }
INLINE float from_bf16(ushort x) { return as_float((uint)x << 16); }

INLINE ushort to_f16(float x) {
	ushort bits;
	vstore_half_rte(x, 0, (half *)&bits);
	return bits;
}

INLINE ushort to_bf16(float x) {
	const uint bits = as_uint(x);
	const uint rounded = bits + 0x7fff + (bits >> 16 & 1); // to nearest, ties to even
	return (x != x ? bits | 0x400000 : rounded) >> 16;
}

#if defined(IN_F16)
#define widen from_f16
#elif defined(IN_BF16)
#define widen from_bf16
#else
#define widen(x) (x)
#endif

#if defined(OUT_F16)
#define from_out from_f16
#define to_out to_f16
#elif defined(OUT_BF16)
#define from_out from_bf16
#define to_out to_bf16
#else
#define from_out(x) (x)
#define to_out(x) (x)
#endif

// FINISH turns a sum, or a vector of sums, into C's new value, given its `old` one. Every kernel uses it.
// With beta 0, C may hold NaN or be write-only, so `old` is then not evaluated.
#define FINISH(sum, alpha, beta, old) \
	do {                              \
		sum *= alpha;                 \
		if (beta != 0)                \
			sum += beta * (old);      \
	} while (0)

// store_result finishes one element.
INLINE void store_result(global out_t *c, acc_t sum, acc_t alpha, acc_t beta) {
	FINISH(sum, alpha, beta, from_out(*c));
	*c = to_out(sum);
}

INLINE acc4 from_out4(out4 v) { return (acc4)(from_out(v.s0), from_out(v.s1), from_out(v.s2), from_out(v.s3)); }
