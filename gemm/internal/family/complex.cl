// Complex numbers. The host puts common.cl before this file. A complex matrix is a MATRIX of acc_t
// with the real and imaginary parts of each element side by side.

typedef JOIN(ACC, 2) complex_t;

// times returns factor*z. A real factor scales each part of z separately, as in the real kernels:
// multiplying an Inf by its imaginary part, zero, would give NaN.
INLINE complex_t times(complex_t factor, complex_t z) {
	complex_t product = factor.x * z;
	if (factor.y != 0)
		product += factor.y * (complex_t)(-z.y, z.x);
	return product;
}

// FINISH_COMPLEX is FINISH for a complex sum.
#define FINISH_COMPLEX(sum, alpha, beta, old) \
	do {                                      \
		sum = times(alpha, sum);              \
		if (beta.x != 0 || beta.y != 0)       \
			sum += times(beta, old);          \
	} while (0)
