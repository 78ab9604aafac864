// The kernels before and after the real product: split and expand copy the operands, and combine
// finishes C. The host puts complex.cl before this file.
//
// A work-item takes RUN neighbours in a row: one on a GPU, and many on a CPU.

// MY_RUN declares which elements this work-item takes: in `row` of `matrix`, the columns from `first`
// to just before `end`. A work-item beyond the batch gets none.
#define MY_RUN \
	const size_t runs = (cols + RUN - 1) / RUN, line = get_global_id(0) / runs; \
	const long matrix = line / rows, row = line % rows; \
	const int first = get_global_id(0) % runs * RUN, end = matrix < batch ? min(first + RUN, cols) : first

// split gives each row of x two rows of `to`: its real parts, then its imaginary parts.
kernel void split(int batch, int rows, int cols, MATRIX(const acc_t, x), MATRIX(acc_t, to)) {
	MY_RUN;
	x += x_offset + matrix * x_step + row * ldx;
	to += to_offset + matrix * to_step + 2 * row * ldto;
	for (long j = first; j < end; j++) {
		to[j] = x[2 * j];
		to[ldto + j] = x[2 * j + 1];
	}
}

// expand turns each element z of x into a block of 2 x 2. The other operand's real part must be
// multiplied by z, and its imaginary part by i*z, so the block holds these two numbers, one after
// the other along k. A sign is -1 if that operand is conjugated.
kernel void expand(int batch, int rows, int cols, MATRIX(const acc_t, x), MATRIX(acc_t, to),
                   int along_k, acc_t own_sign, acc_t other_sign) {
	MY_RUN;
	x += x_offset + matrix * x_step + row * ldx;
	to += to_offset + matrix * to_step + 2 * row * ldto;
	for (long j = first; j < end; j++) {
		const acc_t re = x[2 * j], im = own_sign * x[2 * j + 1];
		const acc_t turned_re = -other_sign * im, turned_im = other_sign * re;
		to[2 * j] = re;
		to[2 * j + 1] = along_k ? turned_re : im;
		to[ldto + 2 * j] = along_k ? im : turned_re;
		to[ldto + 2 * j + 1] = turned_im;
	}
}

// combine finishes C from the real product's sums. Each element of C has a block of
// `down` x `across` sums. If down is 0 there are none, and C is only scaled.
kernel void combine(int batch, int rows, int cols, MATRIX(const acc_t, sums), MATRIX(acc_t, c),
                    int down, int across, acc_t a_sign, acc_t b_sign, complex_t alpha, complex_t beta) {
	MY_RUN;
	sums += sums_offset + matrix * sums_step + down * row * ldsums;
	c += c_offset + matrix * c_step + row * ldc;
	for (long j = first; j < end; j++) {
		const global acc_t *s = sums + across * j;
		complex_t z = 0;
		if (down * across == 4) // the four products of a part of A and a part of B
			z = (complex_t)(s[0] - a_sign * b_sign * s[ldsums + 1], b_sign * s[1] + a_sign * s[ldsums]);
		else if (down > 0)
			z = (complex_t)(s[0], s[across == 2 ? 1 : ldsums]);
		FINISH_COMPLEX(z, alpha, beta, vload2(j, c));
		vstore2(z, j, c);
	}
}
