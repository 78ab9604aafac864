// What the kernels for CPUs share: vectors of WIDTH sums, and prefetching.

typedef JOIN(ACC, WIDTH) vector;
#define load_vector JOIN(vload, WIDTH)
#define store_vector JOIN(vstore, WIDTH)

// widen_vector reads WIDTH neighbours of A or B, however they are aligned.
INLINE vector widen_vector(const global in_t *p) {
#if defined(IN_F16)
	return JOIN(vload_half, WIDTH)(0, (const global half *)p);
#elif defined(IN_BF16)
	return JOIN(as_float, WIDTH)(JOIN(convert_uint, WIDTH)(load_vector(0, p)) << 16);
#else
	return load_vector(0, p);
#endif
}

#ifdef IN_F16
// PoCL converts a vector of halves in hardware, but a single one in software.
INLINE float widen_one(ushort x) {
	const ushort4 copies = x;
	return vload_half4(0, (const half *)&copies).x;
}
#undef widen
#define widen widen_one
#endif

// OpenCL's own prefetch does nothing on PoCL.
#if defined(__x86_64__) || defined(__aarch64__)
#define PREFETCH(p) __builtin_prefetch((const void *)(size_t)(p), 0, 2)
#else
#define PREFETCH(p)
#endif
#define LINE (64 / (int)sizeof(in_t)) // the elements of A or B in a cache line
