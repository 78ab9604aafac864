// The product for GPUs when k is short: a sum of a few outer products. Writing C takes
// most of the time, so there is no local memory, and A and B come from the cache.
//
// A work-item has TM x TN results, `down` rows and `across` columns apart. Work-items
// are numbered across, then down, then through the batch. So neighbours write
// neighbouring elements whatever the sizes and the alignment, and none is idle.
//
// DEPTH values of k are read at once, to keep enough loads in flight.

#define GROUP 128

// multiply adds `count` outer products. The pointers are to each row's and column's next value.
INLINE void multiply(acc_t sum[TM][TN], const global in_t *a[TM], const global in_t *b[TN], long a_next, long b_next, int count) {
	acc_t x[DEPTH][TM], y[DEPTH][TN];
	UNROLL for (int d = 0; d < DEPTH; d++) if (d < count) {
		UNROLL for (int i = 0; i < TM; i++)
			x[d][i] = widen(a[i][d * a_next]);
		UNROLL for (int j = 0; j < TN; j++)
			y[d][j] = widen(b[j][d * b_next]);
	}
	UNROLL for (int i = 0; i < TM; i++)
		a[i] += count * a_next;
	UNROLL for (int j = 0; j < TN; j++)
		b[j] += count * b_next;
	UNROLL for (int d = 0; d < DEPTH; d++) if (d < count)
		UNROLL for (int i = 0; i < TM; i++)
			UNROLL for (int j = 0; j < TN; j++)
				sum[i][j] += x[d][i] * y[d][j];
}

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
void outer(int m, int n, int k, acc_t alpha, acc_t beta,
           MATRIX(const in_t, a), MATRIX(const in_t, b), MATRIX(out_t, c), uint batch) {
	const uint across = (n - 1) / TN + 1, down = (m - 1) / TM + 1, id = get_global_id(0);
	const uint line = id / across, col = id - line * across, matrix = line / down, row = line - matrix * down;
	if (matrix >= batch)
		return;

	// Rows and columns beyond the matrix repeat others: their sums are never stored.
	const global in_t *rows[TM], *cols[TN];
	UNROLL for (int i = 0; i < TM; i++)
		rows[i] = a + a_offset + matrix * a_step + min(row + i * down, m - 1u) * (long)(TRANS_A ? 1 : lda);
	UNROLL for (int j = 0; j < TN; j++)
		cols[j] = b + b_offset + matrix * b_step + min(col + j * across, n - 1u) * (long)(TRANS_B ? ldb : 1);

	acc_t sum[TM][TN];
	UNROLL for (int i = 0; i < TM; i++)
		UNROLL for (int j = 0; j < TN; j++)
			sum[i][j] = 0;
#pragma unroll 1
	for (; k >= DEPTH; k -= DEPTH)
		multiply(sum, rows, cols, TRANS_A ? lda : 1, TRANS_B ? 1 : ldb, DEPTH);
#pragma unroll 1
	for (; k > 0; k--)
		multiply(sum, rows, cols, TRANS_A ? lda : 1, TRANS_B ? 1 : ldb, 1);

	c += c_offset + matrix * c_step + (long)row * ldc + col;
	UNROLL for (int i = 0; i < TM; i++)
		UNROLL for (int j = 0; j < TN; j++)
			if (row + i * down < (uint)m && col + j * across < (uint)n)
				store_result(c + (long)(i * down) * ldc + j * across, sum[i][j], alpha, beta);
}
