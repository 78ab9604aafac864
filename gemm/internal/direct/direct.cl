// A complex product for GPUs that copies no matrix. The host puts complex.cl before this file.
//
// A work-group computes a BM x BN tile of C, taking BK values of k a step. Each work-item keeps
// TM x TN sums. A and B are treated alike, as lines of k values each: the rows of op(A) and the
// columns of op(B). A_ALONG_K and B_ALONG_K say that a line is contiguous in memory. ALIGNED says
// that whole elements are aligned, and not only their real and imaginary parts.

#define ITEMS_M (BM / TM)
#define ITEMS_N (BN / TN)
#define GROUP (ITEMS_M * ITEMS_N)

// Local memory holds a step as BK rows, one for each k. A row has A's values, B's values, and one
// element of padding that puts a line's values in different banks.
#define PITCH (BM + BN + 1)

#if ALIGNED
#define LOAD(p) (*(const global complex_t *)(p))
#define STORE(z, p) (*(global complex_t *)(p) = (z))
#else
#define LOAD(p) vload2(0, p)
#define STORE(z, p) vstore2(z, 0, p)
#endif

// One step of an operand has `width` lines of BK values, and lies in memory as rows of RUN elements.
// A work-item moves SHARE(width) elements to local memory, all from one column of those rows.
#define SHARE(width) ((width) * BK / GROUP)
#define MOST_SHARE SHARE(BM > BN ? BM : BN)
#define RUN (along_k ? BK : width)

// fetch reads those elements. The matrix has only `lines` more lines and `depth` more values of k,
// and what lies beyond reads as zero.
INLINE void fetch(complex_t z[MOST_SHARE], const global acc_t *from, long ld, bool along_k, uint width, int lines, int depth) {
	const int row = get_local_id(0) % GROUP / RUN, col = get_local_id(0) % RUN, apart = GROUP / RUN;
	from += row * ld + 2 * col;
	// For one element this path saves nothing, and PoCL 7.1 then miscompiles the kernel for a CPU.
	if (SHARE(width) > 1 && lines >= (int)width && depth >= BK) {
		UNROLL for (int i = 0; i < SHARE(width); i++)
			z[i] = LOAD(from + i * apart * ld);
		return;
	}
	const int rows_left = col < (along_k ? depth : lines) ? (along_k ? lines : depth) - row : 0;
	UNROLL for (int i = 0; i < SHARE(width); i++) {
		z[i] = 0;
		if (i * apart < rows_left)
			z[i] = LOAD(from + i * apart * ld);
	}
}

// stash writes what fetch read. A sign of -1 conjugates it.
INLINE void stash(local complex_t *to, const complex_t z[MOST_SHARE], bool along_k, uint width, acc_t sign) {
	const int row = get_local_id(0) % GROUP / RUN, col = get_local_id(0) % RUN, apart = GROUP / RUN;
	UNROLL for (int i = 0; i < SHARE(width); i++)
		to[along_k ? col * PITCH + row + i * apart : (row + i * apart) * PITCH + col] = (complex_t)(z[i].x, sign * z[i].y);
}

// Tiles are numbered across C, then down it, then through the batch.
kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
void direct(int m, int n, int k, complex_t alpha, complex_t beta, acc_t a_sign, acc_t b_sign,
            MATRIX(const acc_t, a), MATRIX(const acc_t, b), MATRIX(acc_t, c)) {
	local complex_t step[BK * PITCH];
	const uint across = (n + BN - 1) / BN, down = (m + BM - 1) / BM, tile = get_group_id(0);
	const long matrix = tile / across / down;
	const int top = tile / across % down * BM, left = tile % across * BN;
	a += a_offset + matrix * a_step + top * (A_ALONG_K ? (long)lda : 2);
	b += b_offset + matrix * b_step + left * (B_ALONG_K ? (long)ldb : 2);

	// Neighbouring work-items have neighbouring elements of C.
	const int y = get_local_id(0) % GROUP / ITEMS_N, x = get_local_id(0) % ITEMS_N;
	acc_t re[TM][TN], im[TM][TN];
	UNROLL for (int i = 0; i < TM; i++)
		UNROLL for (int j = 0; j < TN; j++)
			re[i][j] = im[i][j] = 0;

	// While one step is multiplied, the next waits in registers.
	complex_t next_a[MOST_SHARE], next_b[MOST_SHARE];
#define FETCH(at) \
	fetch(next_a, a + (at) * (A_ALONG_K ? 2 : (long)lda), lda, A_ALONG_K, BM, m - top, k - (at)); \
	fetch(next_b, b + (at) * (B_ALONG_K ? 2 : (long)ldb), ldb, B_ALONG_K, BN, n - left, k - (at))
	FETCH(0);
	for (int at = BK; at - BK < k; at += BK) {
		stash(step, next_a, A_ALONG_K, BM, a_sign);
		stash(step + BM, next_b, B_ALONG_K, BN, b_sign);
		barrier(CLK_LOCAL_MEM_FENCE);
		if (at < k) {
			FETCH(at);
		}
		UNROLL for (int d = 0; d < BK; d++) {
			complex_t column[TN];
			UNROLL for (int j = 0; j < TN; j++)
				column[j] = step[d * PITCH + BM + x + j * ITEMS_N];
			UNROLL for (int i = 0; i < TM; i++) {
				const complex_t z = step[d * PITCH + y + i * ITEMS_M];
				UNROLL for (int j = 0; j < TN; j++) {
					re[i][j] += z.x * column[j].x;
					im[i][j] += z.x * column[j].y;
					re[i][j] -= z.y * column[j].y;
					im[i][j] += z.y * column[j].x;
				}
			}
		}
		barrier(CLK_LOCAL_MEM_FENCE);
	}

	c += c_offset + matrix * c_step + (top + y) * (long)ldc + 2 * (long)(left + x);
	UNROLL for (int i = 0; i < TM; i++)
		UNROLL for (int j = 0; j < TN; j++)
			if (top + y + i * ITEMS_M < m && left + x + j * ITEMS_N < n) {
				global acc_t *to = c + i * ITEMS_M * (long)ldc + 2 * j * ITEMS_N;
				complex_t z = (complex_t)(re[i][j], im[i][j]);
				FINISH_COMPLEX(z, alpha, beta, LOAD(to));
				STORE(z, to);
			}
}
