// The register-blocked product, for GPUs.
//
// A work-group computes a BM x BN tile of C, taking BK values of k a step. Each
// work-item keeps TM x TN sums in registers, as 4 x 4 blocks spread over the
// tile, so one value read from local memory feeds TM or TN multiplications.
// While one step is multiplied, the next waits in registers and then moves to a
// second local buffer, which leaves one barrier a step.
//
// A small tile has too few work-items to hide latency. The group then has SLICES
// sets of them, which share out each step's k and add up their sums at the end.
//
// A and B are treated alike, as lines of k values each: the rows of op(A) and the
// columns of op(B). A quad is four elements that are neighbours in memory. With X
// for A or B, X_ALONG_K says that a line is contiguous in memory, and X_ALIGNED
// that every quad is aligned, and that none reaches past the last line. C_ALIGNED
// says the same of C's quads and its last column. All sizes are powers of two.

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#define ITEMS_M (BM / TM)
#define ITEMS_N (BN / TN)
#define ITEMS (ITEMS_M * ITEMS_N)
#define GROUP (ITEMS * SLICES)
#define DEPTH (BK / SLICES)
#define LANES_N MIN(8, ITEMS_N) // neighbouring work-items along a row of C
#define LANES_K MIN(4, BK / 4)  // and along a line of A or B

// Local memory holds a step as BK rows, one for each k. A row has A's values, B's
// values and PAD elements of padding. The rows may be in any order. ROW puts those
// that neighbouring work-items write at the same time next to each other, so that
// the padding shifts them into different banks.
#define ROW(k) ((k) % 4 * (BK / 4) + (k) / 4)
#define PITCH (BM + BN + PAD)
#define STEP (BK * PITCH)
#define LOCAL_SIZE MAX(2 * STEP, GROUP * TN)

// The main loop keeps its places in local memory as byte offsets. Given pointers or
// indexes, NVIDIA's compiler works them out again at every step, which costs 4%.
#define BYTES(elements) ((int)sizeof(acc_t) * (int)(elements))
#define AT(offset) ((local acc_t *)((local char *)steps + (offset)))

// The most quads of one operand that a work-item carries to local memory.
#define QUADS ((MAX(BM, BN) * BK / 4 + GROUP - 1) / GROUP)

// What is known of an operand, x, at compile time.
enum { A, B };
#define WIDTH(x) ((x) == A ? (uint)BM : (uint)BN)
#define ALONG_K(x) ((x) == A ? A_ALONG_K : B_ALONG_K)
#define ALIGNED(x) ((x) == A ? A_ALIGNED : B_ALIGNED)

// place returns the line and the k at which a step's quad number i starts.
INLINE int2 place(int x, uint i) {
	if (ALONG_K(x))
		return (int2)(i / LANES_K % WIDTH(x), (i % LANES_K + i / (LANES_K * WIDTH(x)) * LANES_K) * 4);
	return (int2)(i % (WIDTH(x) / 4) * 4, i / (WIDTH(x) / 4));
}

// The functions below do work-item id's share of moving operand x from global to local memory.
// `from` points to its quads of the next step. `lines` is the number of lines from the tile's first
// to the end of the matrix. EACH_QUAD loops over the work-item's quads; in a thin tile some have none.
#define EACH_QUAD(q) \
	UNROLL for (uint q = 0; q < QUADS; q++) \
		if (q * GROUP < WIDTH(x) * BK / 4 && (WIDTH(x) * BK / 4 >= GROUP || id < WIDTH(x) * BK / 4))

// aim points `from` at a tile, and returns the byte offset in local memory at which its quads go. Lines
// beyond the matrix repeat others, so that the loop needs no test for them: their sums are never stored.
INLINE int aim(int x, const global in_t *from[QUADS], const global in_t *tile, int ld, int lines, uint id) {
	const int2 first = place(x, id);
	EACH_QUAD(q) {
		const int2 at = first + place(x, q * GROUP);
		if (ALONG_K(x))
			from[q] = tile + (long)min(at.x, lines - 1) * ld + at.y;
		else
			from[q] = tile + (long)at.y * ld + (ALIGNED(x) ? min(at.x, lines - 4) : at.x);
	}
	return BYTES((x == A ? 0 : BM) + ROW(first.y) * PITCH + first.x);
}

// fetch reads the step that starts `skip` values of k ahead. If it is short,
// only `depth` of its values exist, and the others read as zero.
INLINE void fetch(int x, in4 quads[QUADS], const global in_t *from[QUADS], int ld, int lines, uint id,
                  int skip, bool is_short, int depth) {
	EACH_QUAD(q) {
		const global in_t *p = from[q] + skip * (long)(ALONG_K(x) ? 1 : ld);
		const int2 at = place(x, id) + place(x, q * GROUP);
		int count = ALONG_K(x) || ALIGNED(x) ? 4 : lines - at.x;
		if (is_short) {
			quads[q] = 0;
			count = ALONG_K(x) ? depth - at.y : at.y < depth ? count : 0;
		}
		if (ALIGNED(x) && count >= 4) {
			quads[q] = *(const global in4 *)p;
		} else {
			if (count > 0) quads[q].s0 = p[0];
			if (count > 1) quads[q].s1 = p[1];
			if (count > 2) quads[q].s2 = p[2];
			if (count > 3) quads[q].s3 = p[3];
		}
	}
}

INLINE void advance(int x, const global in_t *from[QUADS], int ld, uint id) {
	EACH_QUAD(q)
		from[q] += BK * (long)(ALONG_K(x) ? 1 : ld);
}

// stash writes what fetch read to local memory.
INLINE void stash(int x, local acc_t *to, const in4 quads[QUADS], uint id) {
	EACH_QUAD(q) {
		const int2 at = place(x, q * GROUP);
		local acc_t *p = to + ROW(at.y) * PITCH + at.x;
		const in4 in = quads[q];
		const acc4 v = (acc4)(widen(in.s0), widen(in.s1), widen(in.s2), widen(in.s3));
		if (ALONG_K(x)) {
			p[0] = v.s0;
			p[ROW(1) * PITCH] = v.s1;
			p[ROW(2) * PITCH] = v.s2;
			p[ROW(3) * PITCH] = v.s3;
		} else {
			*(local acc4 *)p = v;
		}
	}
}

INLINE void unpack(acc_t to[TM + TN], int at, acc4 v) {
	to[at] = v.s0;
	to[at + 1] = v.s1;
	to[at + 2] = v.s2;
	to[at + 3] = v.s3;
}

// read_factors reads the values that one work-item multiplies for one k: TM of A, and then TN of B.
INLINE void read_factors(acc_t factors[TM + TN], const local acc_t *a, const local acc_t *b) {
	UNROLL for (int i = 0; i < TM; i += 4)
		unpack(factors, i, *(const local acc4 *)(a + i * ITEMS_M));
	UNROLL for (int j = 0; j < TN; j += 4)
		unpack(factors, TM + j, *(const local acc4 *)(b + j * ITEMS_N));
}

// multiply adds an outer product to sum.
INLINE void multiply(acc_t sum[TM][TN], const acc_t factors[TM + TN]) {
	UNROLL for (int i = 0; i < TM; i++)
		UNROLL for (int j = 0; j < TN; j++)
			sum[i][j] += factors[i] * factors[TM + j];
}

// The parameters that say where a work-item's sums go. rows and cols count from the tile's corner to
// the edges of C. If k is split, the sums go to `piece` instead, as BM rows of BN sums.
#define RESULT global out_t *c, int ldc, int rows, int cols, global acc_t *piece, bool is_split, acc_t alpha, acc_t beta

#if C_ALIGNED
// add_slices adds the other slices' first row of sums to the first slice's.
INLINE void add_slices(acc_t sum[TM][TN], local acc_t *shared, uint slice, uint item) {
	barrier(CLK_LOCAL_MEM_FENCE);
	UNROLL for (int j = 0; j < TN; j++)
		shared[(slice * TN + j) * ITEMS + item] = sum[0][j];
	barrier(CLK_LOCAL_MEM_FENCE);
	if (slice == 0)
		for (int s = 1; s < SLICES; s++)
			UNROLL for (int j = 0; j < TN; j++)
				sum[0][j] += shared[(s * TN + j) * ITEMS + item];
}

// store_row finishes sum[0], which belongs in the tile's row y + below, from column x on.
INLINE void store_row(RESULT, acc_t sum[TM][TN], int y, int below, int x, local acc_t *shared, uint id) {
#if SLICES > 1
	add_slices(sum, shared, id / ITEMS, id % ITEMS);
#endif
	const int row = y + below;
	if (id < ITEMS && row < rows)
		UNROLL for (int j = 0; j < TN; j += 4) {
			const int col = x + j * ITEMS_N;
			acc4 v = (acc4)(sum[0][j], sum[0][j + 1], sum[0][j + 2], sum[0][j + 3]);
			global out4 *to = (global out4 *)(c + (long)row * ldc + col);
			if (is_split) {
				*(global acc4 *)(piece + row * BN + col) = v;
			} else if (col < cols) {
				FINISH(v, alpha, beta, from_out4(*to));
				*to = (out4)(to_out(v.s0), to_out(v.s1), to_out(v.s2), to_out(v.s3));
			}
		}
}
#else
#define SHARE ((TN + SLICES - 1) / SLICES) // the elements that a work-item stores in one turn

// C is not aligned for storing quads. So the sums pass through local memory, after which
// neighbouring work-items have neighbouring elements: that doubles the speed of writing C.
INLINE void store_row(RESULT, acc_t sum[TM][TN], int y, int below, int x, local acc_t *shared, uint id) {
	barrier(CLK_LOCAL_MEM_FENCE);
	UNROLL for (int j = 0; j < TN; j += 4)
		*(local acc4 *)(shared + (id / ITEMS * ITEMS_M + y / 4) * BN + x + j * ITEMS_N) =
		    (acc4)(sum[0][j], sum[0][j + 1], sum[0][j + 2], sum[0][j + 3]);
	barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 4
	for (uint j = 0; j < SHARE; j++) {
		const uint at = id + j * GROUP;
		const int row = at / BN * 4 + below, col = at % BN;
		if (at >= ITEMS * TN || row >= rows || col >= cols)
			continue;
		acc_t total = shared[at];
		for (int s = 1; s < SLICES; s++)
			total += shared[s * ITEMS * TN + at];
		if (is_split)
			piece[row * BN + col] = total;
		else
			store_result(c + (long)row * ldc + col, total, alpha, beta);
	}
}
#endif

// Tiles are numbered across C, then down it, then through the batch. The first `whole`
// tiles get one work-group each. The remaining `split` tiles get one for every `chunk`
// values of k, and leave their sums in `pieces` for the reduce kernel.
kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
void blocked(int m, int n, int k, acc_t alpha, acc_t beta,
             MATRIX(const in_t, a), MATRIX(const in_t, b), MATRIX(out_t, c),
             uint whole, uint split, int chunk, global acc_t *restrict pieces) {
	local acc4 memory[LOCAL_SIZE / 4];
	local acc_t *const steps = (local acc_t *)memory;

	const uint group = get_group_id(0), id = get_local_id(0) % GROUP;
	uint tile = group;
	int start = 0;
	if (group >= whole) {
		tile = whole + (group - whole) % split;
		start = (group - whole) / split * chunk;
		k = min(k - start, chunk);
	}
	const uint across = (n + BN - 1) / BN, down = (m + BM - 1) / BM, matrix = tile / across / down;
	const int top = tile / across % down * BM, left = tile % across * BN;
	a += a_offset + matrix * a_step + (A_ALONG_K ? (long)top * lda + start : (long)start * lda + top);
	b += b_offset + matrix * b_step + (B_ALONG_K ? (long)left * ldb + start : (long)start * ldb + left);

	const int rows = m - top, cols = n - left;
	const global in_t *a_from[QUADS], *b_from[QUADS];
	in4 a_quads[QUADS], b_quads[QUADS];
	int a_to = aim(A, a_from, a, lda, rows, id), b_to = aim(B, b_from, b, ldb, cols, id);

	// The last step, the only one that can be short, goes first. That keeps
	// every test of k out of the loop.
	const int last = (k - 1) / BK * BK;
	fetch(A, a_quads, a_from, lda, rows, id, last, true, k - last);
	fetch(B, b_quads, b_from, ldb, cols, id, last, true, k - last);
	stash(A, AT(a_to), a_quads, id);
	stash(B, AT(b_to), b_quads, id);
	barrier(CLK_LOCAL_MEM_FENCE);

	// This work-item's first block starts at row y and column x of the tile.
	const uint slice = id / ITEMS, item = id % ITEMS;
	const int y = item / LANES_N % ITEMS_M * 4;
	const int x = (item % LANES_N + item / (LANES_N * ITEMS_M) * LANES_N) * 4;
	int a_at = BYTES(slice * DEPTH * PITCH + y), b_at = BYTES(slice * DEPTH * PITCH + BM + x);

	acc_t sum[TM][TN];
	UNROLL for (int i = 0; i < TM; i++)
		UNROLL for (int j = 0; j < TN; j++)
			sum[i][j] = 0;
	acc_t even[TM + TN], odd[TM + TN]; // the factors of one k are read while those of the other are multiplied
	read_factors(even, AT(a_at), AT(b_at));

	int flip = BYTES(STEP); // from the buffer being read to the other
	for (int remaining = last; remaining >= 0; remaining -= BK) {
		if (remaining > 0) {
			fetch(A, a_quads, a_from, lda, rows, id, 0, false, BK);
			fetch(B, b_quads, b_from, ldb, cols, id, 0, false, BK);
		}
		advance(A, a_from, lda, id);
		advance(B, b_from, ldb, id);

		// Unrolled, this loop takes twice as long to compile, and lets the
		// compiler put the fetches off until their values are needed.
		const local acc_t *a_row = AT(a_at), *b_row = AT(b_at);
#pragma unroll 1
		for (int d = 2; d < DEPTH; d += 2) {
			read_factors(odd, a_row + PITCH, b_row + PITCH);
			multiply(sum, even);
			a_row += 2 * PITCH;
			b_row += 2 * PITCH;
			read_factors(even, a_row, b_row);
			multiply(sum, odd);
		}

		// The multiplications for the step's last two values of k overlap the change of buffers.
		read_factors(odd, a_row + PITCH, b_row + PITCH);
		a_at += flip;
		b_at += flip;
		a_to += flip;
		b_to += flip;
		flip = -flip;
		stash(A, AT(a_to), a_quads, id);
		stash(B, AT(b_to), b_quads, id);
		multiply(sum, even);
		barrier(CLK_LOCAL_MEM_FENCE);
		read_factors(even, AT(a_at), AT(b_at));
		multiply(sum, odd);
	}

	// Each turn finishes sum[0] and moves the other rows up. If this loop were unrolled, its
	// vector stores would force the sums into registers that slow the main loop.
	c += c_offset + matrix * c_step + (long)top * ldc + left;
	global acc_t *const piece = group < whole ? pieces : pieces + (long)(group - whole) * BM * BN;
#pragma unroll 1
	for (int i = 0; i < TM; i++) {
		store_row(c, ldc, rows, cols, piece, group >= whole, alpha, beta, sum, y, i / 4 * 4 * ITEMS_M + i % 4, x, steps, id);
		UNROLL for (int r = 1; r < TM; r++)
			UNROLL for (int j = 0; j < TN; j++)
				sum[r - 1][j] = sum[r][j];
	}
}
