// The functions that translated texts call. Each name starts with algo_, which no name in a text may.

#define algo_inline static inline __attribute__((always_inline))

// The bin of a float. A cast would put -0.5 in bin 0, and NaN anywhere.
#define algo_define_bin(real) algo_inline long algo_bin_of_##real(real x) { return x >= 0 ? convert_long_sat(x) : -1; }

// Makes an int of a result that was worked out as a uint, so that it has wrapped round. In a loop, NVIDIA's
// compiler would turn (long)(int)(x + 1u) into (long)x + 1, so the result is hidden from it.
#ifdef __NV_CL_C_VERSION
algo_inline int algo_wrapped(uint x) {
	__asm__("" : "+r"(x));
	return x;
}
#else
#define algo_wrapped (int)
#endif

// Shifts as in Go.
#define algo_define_shifts(type, bits, fill) \
	algo_inline type algo_shift_left_##type(type x, ulong n) { return n < bits ? x << n : 0; } \
	algo_inline type algo_shift_right_##type(type x, ulong n) { return n < bits ? x >> n : fill; }
algo_define_shifts(int, 32, x >> 31)
algo_define_shifts(uint, 32, 0)
algo_define_shifts(long, 64, x >> 63)
algo_define_shifts(ulong, 64, 0)

// Comparison and division of a signed and an unsigned number, by their values. Both algo_order functions return the
// sign of the signed operand minus the unsigned one, whichever comes first.
algo_inline int algo_order(long a, ulong b) { return a < 0 || (ulong)a < b ? -1 : (ulong)a > b; }
algo_inline int algo_order_unsigned(ulong a, long b) { return algo_order(b, a); }
algo_inline long algo_quotient(long a, ulong b) { return a < 0 ? -(abs(a) / b) : a / b; }
algo_inline long algo_remainder(long a, ulong b) { return a < 0 ? -(abs(a) % b) : a % b; }
algo_inline ulong algo_quotient_unsigned(ulong a, long b) { return b < 0 ? -(a / abs(b)) : a / b; }
algo_inline ulong algo_remainder_unsigned(ulong a, long b) { return a % abs(b); }

// 16-bit floats, from and to their bits. Both round to the nearest, and ties to even.
algo_inline float algo_from_half(ushort bits) { return vload_half(0, (const half *)&bits); }
algo_inline ushort algo_to_half(float x) {
	ushort bits;
	vstore_half(x, 0, (half *)&bits);
	return bits;
}
algo_inline float algo_from_bfloat(ushort bits) { return as_float((uint)bits << 16); }
algo_inline ushort algo_to_bfloat(float x) {
	const uint bits = as_uint(x);
	return x != x ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

// Go's min and max: a NaN wins. Equal floats differ at most in the sign of a zero, so ORing or ANDing their bits picks
// one.
#define algo_define_extremes(real, bits) \
	algo_inline real algo_min_##real(real a, real b) { return a == b ? as_##real(as_##bits(a) | as_##bits(b)) : (a < b) | (a != a) ? a : b; } \
	algo_inline real algo_max_##real(real a, real b) { return a == b ? as_##real(as_##bits(a) & as_##bits(b)) : (a > b) | (a != a) ? a : b; }

// Complex arithmetic. Division uses Smith's algorithm, which squares no part, and so overflows only where it must.
#define algo_define_complex(name, real, pair) \
	algo_inline pair algo_multiply_##name(pair a, pair b) { return (pair)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); } \
	algo_inline pair algo_divide_##name(pair a, pair b) { \
		if (b.x == 0 && b.y == 0) \
			return a / b.x; \
		if (fabs(b.x) >= fabs(b.y)) { \
			const real ratio = b.y / b.x; \
			return (pair)(a.x + a.y * ratio, a.y - a.x * ratio) / (b.x + b.y * ratio); \
		} \
		const real ratio = b.x / b.y; \
		return (pair)(a.x * ratio + a.y, a.y * ratio - a.x) / (b.y + b.x * ratio); \
	} \
	algo_inline pair algo_conj_##name(pair z) { return (pair)(z.x, -z.y); } \
	algo_inline real algo_abs_##name(pair z) { return hypot(z.x, z.y); }

algo_define_bin(float)
algo_define_extremes(float, uint)
algo_define_complex(complex64, float, float2)
#ifdef algo_HAS_DOUBLES
algo_define_bin(double)
algo_define_extremes(double, ulong)
algo_define_complex(complex128, double, double2)
#endif
