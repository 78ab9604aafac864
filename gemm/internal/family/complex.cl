// Complex numbers. It follows common.cl. A complex matrix is a MATRIX of acc_t with the two parts
// of each element side by side.

typedef JOIN(ACC, 2) complex_t;

// times leaves out a factor's imaginary part if it is zero, as when a real kernel
// applies that factor: multiplied by Inf, it would give NaN.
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
