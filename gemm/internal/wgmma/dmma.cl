// The consumers of ring.cl for float64, which has no wgmma: each warp reads fragments into its
// registers, and multiplies WM × WN of the tile with mma.sync. The host defines WM and WN, which
// are multiples of 16 and of 32.

#define CORNER_ROW(warp) ((warp) / (BN / WN) * WM)
#define CORNER_COL(warp) ((warp) % (BN / WN) * WN)

// Returns the byte offset, in an operand's boxes, of a line's value at k. It distributes over exclusive
// or: the offset for (line1 ^ line2, k1 ^ k2) is that for (line1, k1) ^ that for (line2, k2).
INLINE uint swizzled(bool along_k, uint line, uint k) {
	const uint row = along_k ? line : k, col = along_k ? k : line;
	return row * 128 + (col / 2 ^ row % 8) * 16 + col % 2 * 8;
}

// Reads this lane's one value out of 8 lines from `first` on, by a step of 4 values of k. The values of k
// may be taken in any order, if A and B agree. This order avoids bank conflicts, whichever way the operand lies.
INLINE double read_value(uint operand, bool along_k, uint first, uint step) {
	const uint lane = get_local_id(0) % 32, own = swizzled(along_k, lane / 4, lane % 2 * 3 + lane / 2 % 2 * 12);
	const uint moved = swizzled(along_k, first % BK, step % 2 + step / 2 * 4);
	double x;
	asm volatile("ld.shared.f64 %0, [%1];" : "=d"(x) : "r"(operand + (own ^ moved % 1024) + (moved / 1024 * 1024 + first / BK * BK * 128)) : "memory");
	return x;
}

// Adds a·b to a 16 × 8 block of sums, over a whole stage.
INLINE void mma(double *d, const double *a, const double *b) {
	asm("mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5,%6,%7,%8,%9,%10,%11}, {%12,%13,%14,%15}, {%0,%1,%2,%3};"
	    : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3])
	    : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(a[4]), "d"(a[5]), "d"(a[6]), "d"(a[7]),
	      "d"(b[0]), "d"(b[1]), "d"(b[2]), "d"(b[3]));
}

INLINE void consume(double *sums, ring_t ring, cursor_t next, share_t share) {
#pragma unroll 1
	for (int at = 0; at < share.k; at += BK, next = advance(next)) {
		const uint stage = await_stage(ring, next, share, at);
		double a[2 * STEPS], b[WN / 8][STEPS];
		UNROLL for (int j = 0; j < WN / 8; j++)
			UNROLL for (int step = 0; step < STEPS; step++)
				b[j][step] = read_value(stage + A_BYTES + CORNER_COL(share.warp) * 128, B_ALONG_K, 8 * j, step);
		UNROLL for (int i = 0; i < WM / 16; i++) {
			UNROLL for (int x = 0; x < 2 * STEPS; x++)
				a[x] = read_value(stage + CORNER_ROW(share.warp) * 128, A_ALONG_K, 16 * i + x % 2 * 8, x / 2);
			UNROLL for (int j = 0; j < WN / 8; j++) mma(sums + i * WN / 2 + 4 * j, a, b[j]);
		}
		// Without the fence, the copy engine can overwrite the stage before the last reads have ended.
		asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
		sync_warp();
		release(ring.empty + 8 * next.stage);
	}
}

INLINE void store(RESULT, const double *sums, int warp) {
	UNROLL for (int i = 0; i < WM / 16; i++)
		UNROLL for (int j = 0; j < WN / 32; j++)
			store_patch(c, ldc, m, n, tile.row + CORNER_ROW(warp) + 16 * i, tile.col + CORNER_COL(warp) + 32 * j, alpha, beta,
			            sums + i * WN / 2 + 16 * j, patch);
}
