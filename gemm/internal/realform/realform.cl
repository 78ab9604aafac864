// The two ends of a complex product that is computed as a real one. It follows complex.cl.
//
// A work-item takes RUN neighbours in a row: one on a GPU, and many on a CPU.

// MY_RUN declares one work-item's elements: those of a matrix's row, from column `first` to just before `end`.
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

// expand turns each element z of x into a block of 2 x 2. The block holds what the
// other factor's real part is multiplied by, z, and what its imaginary part is, i*z.
// These follow each other along k. A sign is -1 for a factor that is conjugated.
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

// combine finishes C from the real product's sums, of which each element has
// `down` x `across`. If down is 0 there are none, and C is only scaled.
kernel void combine(int batch, int rows, int cols, MATRIX(const acc_t, sums), MATRIX(acc_t, c),
                    int down, int across, acc_t a_sign, acc_t b_sign, complex_t alpha, complex_t beta) {
	MY_RUN;
	sums += sums_offset + matrix * sums_step + down * row * ldsums;
	c += c_offset + matrix * c_step + row * ldc;
	for (long j = first; j < end; j++) {
		const global acc_t *s = sums + across * j;
		complex_t z = 0;
		if (down * across == 4) // each part of A by each part of B
			z = (complex_t)(s[0] - a_sign * b_sign * s[ldsums + 1], b_sign * s[1] + a_sign * s[ldsums]);
		else if (down > 0)
			z = (complex_t)(s[0], s[across == 2 ? 1 : ldsums]);
		FINISH_COMPLEX(z, alpha, beta, vload2(j, c));
		vstore2(z, j, c);
	}
}
