// The plain tiled product: one result for each work-item.
//
// A work-group computes a TILE x TILE block of C. It walks along k, copying a
// square of A and a square of B into local memory, so that each element is read
// from global memory once for the group instead of once for each work-item.
//
// For float32, read in_t, acc_t and out_t as float, and widen(x) as x. They are
// the types of A and B, of the sums and of C. Matrices are row-major and come in
// batches: element (i, j) of A number b is a[a_offset + b*a_step + i*lda + j].

// element returns op(X)[row][col], or zero beyond the matrix's edge.
INLINE acc_t element(const global in_t *x, int ld, int trans, int row, int rows, int col, int cols) {
	if (row >= rows || col >= cols)
		return 0;
	return widen(trans ? x[(long)col * ld + row] : x[(long)row * ld + col]);
}

kernel __attribute__((reqd_work_group_size(TILE, TILE, 1)))
void reference(int m, int n, int k, acc_t alpha, acc_t beta,
               const global in_t *restrict a, long a_offset, long a_step, int lda,
               const global in_t *restrict b, long b_offset, long b_step, int ldb,
               global out_t *restrict c, long c_offset, long c_step, int ldc,
               int trans_a, int trans_b) {
	local acc_t a_tile[TILE][TILE], b_tile[TILE][TILE];

	// Groups are numbered along the first dimension, the only one that every
	// device lets grow large: across C, then down it, then through the batch.
	const size_t across = (n + TILE - 1) / TILE, down = (m + TILE - 1) / TILE;
	const size_t group = get_group_id(0), matrix = group / across / down;
	const int x = get_local_id(0), y = get_local_id(1);
	const int row = group / across % down * TILE + y, col = group % across * TILE + x;
	a += a_offset + matrix * a_step;
	b += b_offset + matrix * b_step;
	c += c_offset + matrix * c_step;

	acc_t sum = 0;
	for (int start = 0; start < k; start += TILE) {
		a_tile[y][x] = element(a, lda, trans_a, row, m, start + x, k);
		b_tile[y][x] = element(b, ldb, trans_b, start + y, k, col, n);
		barrier(CLK_LOCAL_MEM_FENCE); // both squares are complete
		for (int i = 0; i < TILE; i++)
			sum += a_tile[y][i] * b_tile[i][x];
		barrier(CLK_LOCAL_MEM_FENCE); // nobody reads them any more
	}
	if (row < m && col < n) // C = alpha*sum + beta*C, without reading C if beta is 0
		store_result(c + (long)row * ldc + col, sum, alpha, beta);
}
