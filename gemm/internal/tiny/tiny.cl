// The product for GPUs and large batches of small matrices. Memory limits it, so a
// work-group moves the operands of MATRICES products to local memory in one sweep,
// with no regard for where one matrix ends, and then shares out their results.
//
// WHOLE says that m, n and k are exactly BM, BN and BK, which makes all arithmetic on
// indexes cheap. Otherwise BM, BN and BK are the sizes of a tile, and MATRICES is 1.

#define GROUP 256

// An operand keeps its order in local memory. An odd pitch spreads rows over the banks.
#define A_ROWS (TRANS_A ? BK : BM)
#define A_COLS (TRANS_A ? BM : BK)
#define B_ROWS (TRANS_B ? BN : BK)
#define B_COLS (TRANS_B ? BK : BN)
#define PITCH(cols) ((cols) > 2 ? (cols) | 1 : (cols))
#define A_TILE (A_ROWS * PITCH(A_COLS))
#define B_TILE (B_ROWS * PITCH(B_COLS))

// The most elements of one operand that a work-item carries to local memory.
#define SHARE ((MATRICES * (BM > BN ? BM : BN) * BK + GROUP - 1) / GROUP)
#define EACH_CARRIED(q, rows, cols) UNROLL for (uint q = 0; q < SHARE; q++) if (q * GROUP < MATRICES * rows * cols)

// A work-item's TM x TN results are DOWN rows and ACROSS columns apart.
#define DOWN ((BM + TM - 1) / TM)
#define ACROSS ((BN + TN - 1) / TN)

// fetch reads a work-item's share of `count` tiles, which have rows_left x cols_left
// elements within their matrices. The rest read as zero.
INLINE void fetch(in_t *to, const global in_t *x, long step, int ld, uint count, uint rows, uint cols, int rows_left, int cols_left) {
	const uint id = get_local_id(0), last = count * rows * cols - 1;
	if (WHOLE && ld == cols && step == rows * cols) {
		EACH_CARRIED(q, rows, cols)
			to[q] = x[min(q * GROUP + id, last)];
		return;
	}
	EACH_CARRIED(q, rows, cols) {
		const uint i = min(q * GROUP + id, last);
		const int row = i / cols % rows, col = i % cols;
		to[q] = WHOLE || (row < rows_left && col < cols_left) ? x[i / (rows * cols) * step + (long)row * ld + col] : 0;
	}
}

// stash writes what fetch read to local memory.
INLINE void stash(local acc_t *to, const in_t *from, uint rows, uint cols) {
	EACH_CARRIED(q, rows, cols) {
		const uint i = q * GROUP + (uint)get_local_id(0);
		if (i < MATRICES * rows * cols)
			to[i + i / cols * (PITCH(cols) - cols)] = widen(from[q]);
	}
}

// multiply adds to the results that start at (row, col) of one tile. Those past its edge
// repeat others, and are never stored.
INLINE void multiply(acc_t sum[TM][TN], const local acc_t *a, const local acc_t *b, uint row, uint col) {
#if UNROLLS_DEEPLY
#pragma unroll
#else
#pragma unroll 8
#endif
	for (int l = 0; l < BK; l++)
		UNROLL for (int i = 0; i < TM; i++)
			UNROLL for (int j = 0; j < TN; j++) {
				const uint y = min(row + i * DOWN, BM - 1u), x = min(col + j * ACROSS, BN - 1u);
				sum[i][j] += a[TRANS_A ? l * PITCH(A_COLS) + y : y * PITCH(A_COLS) + l] *
				             b[TRANS_B ? x * PITCH(B_COLS) + l : l * PITCH(B_COLS) + x];
			}
}

// Groups are numbered across C, then down it, then through the batch.
kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
void tiny(int m, int n, int k, acc_t alpha, acc_t beta,
          MATRIX(const in_t, a), MATRIX(const in_t, b), MATRIX(out_t, c), int batch) {
	local acc_t a_tiles[MATRICES * A_TILE], b_tiles[MATRICES * B_TILE];
#if WHOLE
	m = BM, n = BN, k = BK;
#endif
	const uint across = (n - 1) / BN + 1, down = (m - 1) / BM + 1, group = get_group_id(0);
	const int first = group / across / down * MATRICES, count = min(MATRICES, batch - first);
	const int top = group / across % down * BM, left = group % across * BN;
	a += a_offset + first * a_step + (TRANS_A ? top : (long)top * lda);
	b += b_offset + first * b_step + (TRANS_B ? (long)left * ldb : left);
	c += c_offset + first * c_step + (long)top * ldc + left;

	acc_t sum[TM][TN];
	for (int start = 0; start < k; start += BK) {
		in_t a_share[SHARE], b_share[SHARE];
		fetch(a_share, a + (TRANS_A ? (long)start * lda : start), a_step, lda, count, A_ROWS, A_COLS,
		      TRANS_A ? k - start : m - top, TRANS_A ? m - top : k - start);
		fetch(b_share, b + (TRANS_B ? start : (long)start * ldb), b_step, ldb, count, B_ROWS, B_COLS,
		      TRANS_B ? n - left : k - start, TRANS_B ? k - start : n - left);
		if (!WHOLE)
			barrier(CLK_LOCAL_MEM_FENCE); // the last step's tiles have been read
		stash(a_tiles, a_share, A_ROWS, A_COLS);
		stash(b_tiles, b_share, B_ROWS, B_COLS);
		barrier(CLK_LOCAL_MEM_FENCE);

		// A patch is a set of TM x TN results. k takes several steps only if the group has one tile. Each
		// work-item then has at most one patch, so `sum` can carry over from step to step.
		for (uint patch = get_local_id(0); patch < count * DOWN * ACROSS; patch += GROUP) {
			const uint matrix = patch / (DOWN * ACROSS), row = patch / ACROSS % DOWN, col = patch % ACROSS;
			if (start == 0)
				UNROLL for (int i = 0; i < TM; i++)
					UNROLL for (int j = 0; j < TN; j++)
						sum[i][j] = 0;
			multiply(sum, a_tiles + matrix * A_TILE, b_tiles + matrix * B_TILE, row, col);
			if (k - start <= BK)
				UNROLL for (int i = 0; i < TM; i++)
					UNROLL for (int j = 0; j < TN; j++) {
						const int y = row + i * DOWN, x = col + j * ACROSS;
						if (y < min(BM, m - top) && x < min(BN, n - left))
							store_result(c + matrix * c_step + (long)y * ldc + x, sum[i][j], alpha, beta);
					}
		}
	}
}
