// The product for CPUs, where a work-group is a thread and local memory is cache.
//
// A work-group is one work-item, with no barrier. It computes a block of C at
// most NC columns wide, KC values of k at a time. That much of B is packed to
// stay in the second-level cache, and a strip of MR rows of A to stay in the first.
// The inner loop keeps MR x NR sums in vector registers of WIDTH elements. The
// kernel adds to C, so out_t must be acc_t.

#define VECTORS (NR / WIDTH)

// A is packed in the direction in which it is stored, so packing it is a copy. If it is
// transposed, several strips are packed at once: one would use only a fraction of each
// cache line that it reads.
#if TRANS_A
#define STRIPS 8
#define A_INDEX(row, p) ((p) * MR + (row))
#else
#define STRIPS 1
#define A_INDEX(row, p) ((row) * KC + (p))
#endif

// transpose transposes a square of WIDTH vectors, in rounds that each take the
// lowest bit of a column's number to the top of a row's.
INLINE void transpose(vector *v) {
	UNROLL for (int round = 1; round < WIDTH; round *= 2) {
		vector next[WIDTH];
		UNROLL for (int i = 0; i < WIDTH / 2; i++) {
			next[i] = (vector)(v[2 * i].even, v[2 * i + 1].even);
			next[i + WIDTH / 2] = (vector)(v[2 * i].odd, v[2 * i + 1].odd);
		}
		UNROLL for (int i = 0; i < WIDTH; i++)
			v[i] = next[i];
	}
}

// pack_b copies depth x cols values of op(B) as panels of NR columns. The last
// is filled up with values whose sums are never stored.
#define B_INDEX(p, j) ((j) / NR * NR * KC + (p) * NR + (j) % NR)
INLINE void pack_b(local acc_t *to, const global in_t *b, long ld, int depth, uint cols) {
	const uint padded = (cols + NR - 1) / NR * NR;
#if TRANS_B
	for (uint j = 0; j < padded; j += WIDTH) {
		int p = 0;
		for (; p + WIDTH <= depth; p += WIDTH) {
			vector v[WIDTH];
			UNROLL for (int i = 0; i < WIDTH; i++) {
				const global in_t *from = b + min(j + i, cols - 1) * ld + p;
				PREFETCH(from + WIDTH * ld);
				v[i] = widen_vector(from);
			}
			transpose(v);
			UNROLL for (int i = 0; i < WIDTH; i++)
				*(local vector *)(to + B_INDEX(p + i, j)) = v[i];
		}
		for (; p < depth; p++)
			for (uint i = 0; i < WIDTH; i++)
				to[B_INDEX(p, j) + i] = widen(b[min(j + i, cols - 1) * ld + p]);
	}
#else
	for (int p = 0; p < depth; p++, b += ld) {
		uint j = 0;
		for (; j + WIDTH <= cols; j += WIDTH) {
			PREFETCH(b + 4 * ld + j);
			*(local vector *)(to + B_INDEX(p, j)) = widen_vector(b + j);
		}
		for (uint rest = j; rest < padded; rest += WIDTH)
			*(local vector *)(to + B_INDEX(p, rest)) = 0;
		for (; j < cols; j++)
			to[B_INDEX(p, j)] = widen(b[j]);
	}
#endif
}

// pack_a copies rows x depth values of op(A) as strips of MR rows. The last is
// filled up with copies of the last row, whose sums are never stored.
INLINE void pack_a(acc_t *to, const global in_t *a, long ld, int rows, int depth) {
#if TRANS_A
	for (int p = 0; p < depth; p++, a += ld) {
		for (int i = 0; i <= STRIPS * MR; i += LINE)
			PREFETCH(a + 8 * ld + i);
		int i = 0;
		for (; i + MR <= rows; i += MR)
			UNROLL for (int r = 0; r < MR; r++)
				to[i * KC + A_INDEX(r, p)] = widen(a[i + r]);
		for (int r = 0; i < rows && r < MR; r++)
			to[i * KC + A_INDEX(r, p)] = widen(a[min(i + r, rows - 1)]);
	}
#else
	for (int r = 0; r < MR; r++) {
		const global in_t *row = a + min(r, rows - 1) * ld;
		int p = 0;
		for (; p + WIDTH <= depth; p += WIDTH)
			store_vector(widen_vector(row + p), 0, to + A_INDEX(r, p));
		for (; p < depth; p++)
			to[A_INDEX(r, p)] = widen(row[p]);
	}
#endif
}

// multiply sets the first rows x cols elements at c to alpha*a*b + beta*c, for
// one strip of A and one panel of B.
INLINE void multiply(const acc_t *a, const local vector *b, int depth,
                     global out_t *c, long ldc, int rows, int cols, acc_t alpha, acc_t beta) {
	vector sum[MR][VECTORS];
	UNROLL for (int r = 0; r < MR; r++) {
		PREFETCH(c + r * ldc + NR - 1);
		UNROLL for (int v = 0; v < VECTORS; v++)
			sum[r][v] = 0;
	}
#pragma unroll 4
	for (long p = 0; p < depth; p++)
		UNROLL for (int r = 0; r < MR; r++)
			UNROLL for (int v = 0; v < VECTORS; v++)
				sum[r][v] += a[A_INDEX(r, p)] * b[p * VECTORS + v];

	if (rows >= MR && cols >= NR) {
		UNROLL for (int r = 0; r < MR; r++)
			UNROLL for (int v = 0; v < VECTORS; v++) {
				FINISH(sum[r][v], alpha, beta, load_vector(v, c + r * ldc));
				store_vector(sum[r][v], v, c + r * ldc);
			}
		return;
	}
	acc_t edge[MR][NR];
	UNROLL for (int r = 0; r < MR; r++)
		UNROLL for (int v = 0; v < VECTORS; v++)
			store_vector(sum[r][v], v, edge[r]);
	for (int r = 0; r < min(rows, MR); r++)
		for (int j = 0; j < min(cols, NR); j++)
			store_result(c + r * ldc + j, edge[r][j], alpha, beta);
}

// Blocks of block_rows x block_cols are numbered across C, then down it, then
// through the batch. The second dimension counts pieces of `chunk` values of k,
// each with its own C, piece_step elements after the one before.
kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void cpu(int m, int n, int k, acc_t alpha, acc_t beta,
         MATRIX(const in_t, a), MATRIX(const in_t, b), MATRIX(out_t, c),
         int block_rows, int block_cols, int chunk, long piece_step) {
	local vector b_panels[KC * NC / WIDTH];
	acc_t a_strips[STRIPS * MR * KC] __attribute__((aligned(64)));

	const long across = (n - 1) / block_cols + 1, down = (m - 1) / block_rows + 1;
	const long block = get_global_id(0), matrix = block / across / down, piece = get_global_id(1);
	const long top = block / across % down * block_rows, left = block % across * block_cols;
	const int rows = min((long)block_rows, m - top), cols = min((long)block_cols, n - left);
	const long a_row = TRANS_A ? 1 : lda, a_next = TRANS_A ? lda : 1, b_next = TRANS_B ? 1 : ldb;
	a += a_offset + matrix * a_step + top * a_row;
	b += b_offset + matrix * b_step + left * (TRANS_B ? ldb : 1);
	c += c_offset + matrix * c_step + piece * piece_step + top * ldc + left;

	const long end = min((piece + 1) * chunk, (long)k);
	for (long start = piece * chunk; start < end; start += KC) {
		const int depth = min((long)KC, end - start);
		pack_b((local acc_t *)b_panels, b + start * b_next, ldb, depth, cols);
		for (int i = 0; i < rows; i += MR) {
			const global in_t *strip = a + i * a_row + start * a_next;
			const int packed = i % (STRIPS * MR);
			if (packed == 0)
				pack_a(a_strips, strip, lda, min(STRIPS * MR, rows - i), depth);
			for (int j = 0; j < cols; j += NR) {
#if !TRANS_A
				// Prefetch the next strip of A, a part of it with each panel of B.
				for (int p = j * KC / NC; p < (j + NR) * KC / NC; p += LINE)
					UNROLL for (int r = 0; r < MR; r++)
						PREFETCH(strip + (MR + r) * a_row + p);
#endif
				multiply(a_strips + packed * KC, b_panels + j / WIDTH * KC, depth,
				         c + (long)i * ldc + j, ldc, rows - i, cols - j, alpha, beta);
			}
		}
		beta = 1;
	}
}
