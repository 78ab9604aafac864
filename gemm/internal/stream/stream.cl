// The product for CPUs when C has few rows or few columns. Memory limits such a
// product, so the wide operand is read once, in the order in which it lies, and
// never packed. The host puts vector.cl before this file.
//
// The host exchanges A and B if need be, so that x is the narrow operand and w the
// wide one: this kernel computes C(r, j) = sum of x(r, l) * w(l, j). A work-item takes
// up to ROWS values of r and NC of j, KC values of l at a time, and keeps its sums in
// the cache. W_ALONG_K says that w is contiguous along l. Here a line of w is a row
// as it is stored, and LINES of them are read side by side.

// pack_x copies rows x depth values of x. The last row stands in for those that are missing.
INLINE void pack_x(local acc_t (*to)[KC], const global in_t *x, long next_row, long next_k, int rows, int depth) {
	for (int r = 0; r < ROWS; r++) {
		const global in_t *row = x + min(r, rows - 1) * next_row;
		int l = 0;
		for (; next_k == 1 && l + WIDTH <= depth; l += WIDTH)
			store_vector(widen_vector(row + l), 0, to[r] + l);
		for (; l < depth; l++)
			to[r][l] = widen(row[l * next_k]);
	}
}

#if W_ALONG_K

// add_lanes adds all the lanes of dots[i] to to[i], for each i below LINES. Each round
// folds two vectors into one.
INLINE void add_lanes(local acc_t *to, const vector *dots) {
	vector v[WIDTH];
	UNROLL for (int i = 0; i < WIDTH; i++)
		v[i] = i < LINES ? dots[i] : 0;
	UNROLL for (int count = WIDTH / 2; count > 0; count /= 2)
		UNROLL for (int i = 0; i < WIDTH / 2; i++)
			if (i < count)
				v[i] = (vector)(v[2 * i].even, v[2 * i + 1].even) + (vector)(v[2 * i].odd, v[2 * i + 1].odd);
	acc_t totals[WIDTH];
	store_vector(v[0], 0, totals);
	UNROLL for (int i = 0; i < LINES; i++)
		to[i] += totals[i];
}

// Each sum is the dot product of a row of x and a line of w. LINES lines share each load of x.
INLINE void multiply(local acc_t (*sums)[NC], const local acc_t (*x)[KC], const global in_t *w, long ld, int cols, int depth) {
	if (depth < WIDTH) {
		for (int j = 0; j < cols; j++, w += ld)
			UNROLL for (int r = 0; r < ROWS; r++) {
				acc_t sum = sums[r][j];
				UNROLL for (int l = 0; l < WIDTH - 1; l++)
					if (l < depth)
						sum += x[r][l] * widen(w[l]);
				sums[r][j] = sum;
			}
		return;
	}
	const int whole = depth / WIDTH * WIDTH;
	const acc_t lanes[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
	for (int j = 0; j < cols; j += LINES) {
		const global in_t *line[LINES];
		vector dot[ROWS][LINES];
		UNROLL for (int i = 0; i < LINES; i++) {
			line[i] = w + min(j + i, cols - 1) * ld;
			UNROLL for (int r = 0; r < ROWS; r++)
				dot[r][i] = 0;
		}
		for (long l = 0; l < whole; l += WIDTH)
			UNROLL for (int i = 0; i < LINES; i++) {
				const vector v = widen_vector(line[i] + l);
				UNROLL for (int r = 0; r < ROWS; r++)
					dot[r][i] += v * load_vector(0, x[r] + l);
			}
		if (whole < depth) {
			// The last vector overlaps the one before, so its first lanes are dropped.
			UNROLL for (int i = 0; i < LINES; i++) {
				const vector v = widen_vector(line[i] + depth - WIDTH);
				UNROLL for (int r = 0; r < ROWS; r++)
					dot[r][i] += load_vector(0, lanes) < (acc_t)(whole + WIDTH - depth) ? (vector)0 : v * load_vector(0, x[r] + depth - WIDTH);
			}
		}
		UNROLL for (int r = 0; r < ROWS; r++)
			add_lanes(sums[r] + j, dot[r]);
	}
}

#else

// add_vectors sets sum[r] to the vector at column j of sums[r], plus x(r, l) * w(l, j) for
// `count` values of l, from the given one on.
INLINE void add_vectors(vector *sum, local acc_t (*sums)[NC], const local acc_t (*x)[KC], const global in_t *w, long ld, long j, int l, int count) {
	UNROLL for (int r = 0; r < ROWS; r++)
		sum[r] = load_vector(0, sums[r] + j);
	UNROLL for (int i = 0; i < LINES; i++)
		if (i < count) {
			const vector v = widen_vector(w + (l + i) * ld + j);
			UNROLL for (int r = 0; r < ROWS; r++)
				sum[r] += x[r][l + i] * v;
		}
}

// add_lines does that for all columns, and stores the results in sums. The last vector may
// overlap the one before. It is computed first, from the old sums, so both agree where they overlap.
INLINE void add_lines(local acc_t (*sums)[NC], const local acc_t (*x)[KC], const global in_t *w, long ld, int cols, int l, int count) {
	if (cols < WIDTH) {
		for (int j = 0; j < cols; j++)
			UNROLL for (int r = 0; r < ROWS; r++) {
				acc_t sum = sums[r][j];
				UNROLL for (int i = 0; i < LINES; i++)
					if (i < count)
						sum += x[r][l + i] * widen(w[(l + i) * ld + j]);
				sums[r][j] = sum;
			}
		return;
	}
	vector sum[ROWS], last[ROWS];
	add_vectors(last, sums, x, w, ld, cols - WIDTH, l, count);
	for (long j = 0; j + WIDTH < cols; j += WIDTH) {
		add_vectors(sum, sums, x, w, ld, j, l, count);
		UNROLL for (int r = 0; r < ROWS; r++)
			store_vector(sum[r], 0, sums[r] + j);
	}
	UNROLL for (int r = 0; r < ROWS; r++)
		store_vector(last[r], 0, sums[r] + cols - WIDTH);
}

INLINE void multiply(local acc_t (*sums)[NC], const local acc_t (*x)[KC], const global in_t *w, long ld, int cols, int depth) {
	int l = 0;
	for (; l + LINES <= depth; l += LINES)
		add_lines(sums, x, w, ld, cols, l, LINES);
	for (; l < depth; l++)
		add_lines(sums, x, w, ld, cols, l, 1);
}

#endif

// Blocks of ROWS x block_cols are numbered down C, then across it, then through
// the batch. The second dimension counts pieces of `chunk` values of k, each with
// its own C, piece_step elements after the one before.
kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void stream(int m, int n, int k, acc_t alpha, acc_t beta,
            MATRIX(const in_t, x), MATRIX(const in_t, w), MATRIX(out_t, c),
            int x_along_k, int c_transposed, int block_cols, int chunk, long piece_step) {
	local acc_t packed[ROWS][KC] __attribute__((aligned(64))), sums[ROWS][NC] __attribute__((aligned(64)));

	const long down = (m - 1) / ROWS + 1, across = (n - 1) / block_cols + 1;
	const long block = get_global_id(0), matrix = block / down / across, piece = get_global_id(1);
	const long top = block % down * ROWS, left = block / down % across * block_cols;
	const int rows = min((long)ROWS, m - top), cols = min((long)block_cols, n - left);
	const long x_row = x_along_k ? ldx : 1, x_next = x_along_k ? 1 : ldx, w_next = W_ALONG_K ? 1 : ldw;
	const long c_row = c_transposed ? 1 : ldc, c_col = c_transposed ? ldc : 1;
	x += x_offset + matrix * x_step + top * x_row;
	w += w_offset + matrix * w_step + left * (W_ALONG_K ? ldw : 1);
	c += c_offset + matrix * c_step + piece * piece_step + top * c_row + left * c_col;

	for (int r = 0; r < ROWS; r++)
		for (int j = 0; j < cols + LINES; j += WIDTH)
			*(local vector *)(sums[r] + j) = 0;
	const long end = min((piece + 1) * chunk, (long)k);
	for (long start = piece * chunk; start < end; start += KC) {
		const int depth = min((long)KC, end - start);
		pack_x(packed, x + start * x_next, x_row, x_next, rows, depth);
		multiply(sums, packed, w + start * w_next, ldw, cols, depth);
	}
	for (int r = 0; r < rows; r++, c += c_row) {
		int j = 0;
#if defined(OUT_F32) || defined(OUT_F64)
		for (; c_col == 1 && j + WIDTH <= cols; j += WIDTH) {
			vector sum = load_vector(0, sums[r] + j);
			FINISH(sum, alpha, beta, load_vector(0, c + j));
			store_vector(sum, 0, c + j);
		}
#endif
		for (; j < cols; j++)
			store_result(c + j * c_col, sums[r][j], alpha, beta);
	}
}
