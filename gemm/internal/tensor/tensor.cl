// What NVIDIA's tensor-core kernels share: rounding, the order of tiles, and writing C.
// The host puts common.cl before this file, and defines
//   SPLIT    1 to split float32 operands in two, 0 to round them to TF32
//   STEPS    the instructions along k in one stage of the pipeline; each takes 32 bytes of a line
// and for the product kernels
//   BM, BN   the rows and columns of C in one tile
//   A_ALONG_K, B_ALONG_K  1 if that operand's elements are adjacent in memory along k
//   C_TRANSPOSED  1 if element (i, j) of the result belongs at row j and column i of C
// A line is a row of op(A) or a column of op(B). A lane is one of a warp's 32 work-items.

#if defined(IN_F16)
#define IN_BYTES 2
#define PTX_IN "f16"
#elif defined(IN_BF16)
#define IN_BYTES 2
#define PTX_IN "bf16"
#elif defined(IN_F32)
#define IN_BYTES 4
#define PTX_IN "tf32"
#else
#define IN_BYTES 8
#endif

#define BK (STEPS * 32 / IN_BYTES)
#define PARTS (SPLIT ? 2 : 1)

typedef JOIN(ACC, 2) acc2;

INLINE int ceil_div(int x, int y) { return (int)(((uint)x + y - 1) / y); }

// On NVIDIA a local pointer's value is the shared-memory address that PTX wants.
INLINE uint shared_address(const local void *p) { return (uint)(size_t)p; }

INLINE void sync_warp(void) { asm volatile("bar.warp.sync 0xffffffff;" ::: "memory"); }

// The high part of a split float: x rounded to TF32, so that the low part, x - high, is exact and
// nearly fits TF32 too. An Inf or NaN gets the high part ±1, so only its low part is not finite, and
// that is multiplied only by the other factor's high part. An infinite high part would also be
// multiplied by the other's low part, which may be zero or of either sign, and so give NaN.
INLINE float high_part(float x) {
	uint half_unit = fabs(x) < 0x1.ffep127f ? 0x1000 : 0; // never round up to Inf
	return as_float((as_uint(x) + half_unit) & (fabs(x) < INFINITY ? 0xffffe000 : 0xbf800000));
}

// Like MATRIX, for a buffer that may also be the call's scratch memory.
#define OPERAND(x) global void *x##_buffer, long x##_offset, long x##_step, long ld##x

#ifdef BM

// The corner of a tile of C. Its layer is piece·batch + item, for a piece of k and a matrix of the batch.
typedef struct {
	int row, col, layer;
} tile_t;

// Tiles run down bands of rows, so that those in flight together share A and B in the L2 cache.
INLINE tile_t tile_at(int index, int m, int n) {
	const int band = 2048 / BM;
	int down = ceil_div(m, BM), across = ceil_div(n, BN);
	int layer = index / (down * across), within = index % (down * across);
	int first = within / across / band * band, rows = min(band, down - first);
	within -= first * across;
	return (tile_t){(first + within % rows) * BM, within / rows * BN, layer};
}

// Rounding to 16 bits, in one instruction.
#if defined(OUT_F16) || defined(OUT_BF16)
#ifdef OUT_F16
#define PTX_OUT "f16"
#else
#define PTX_OUT "bf16"
#endif
INLINE out_t round_out(float x) {
	out_t y;
	asm("cvt.rn." PTX_OUT ".f32 %0, %1;" : "=h"(y) : "f"(x));
	return y;
}
#else
#define round_out(x) (x)
#endif

// A warp writes C in patches of 16 × 32 sums, by way of local memory, so that each store covers
// whole rows of the patch however C is aligned. The padding keeps the rows in different banks.
#define PATCH_ROWS (C_TRANSPOSED ? 32 : 16)
#define PATCH_COLS (C_TRANSPOSED ? 16 : 32)
#define PATCH_PITCH (PATCH_COLS * 5 / 4)
#define PATCH (PATCH_ROWS * PATCH_PITCH)

// Sets the patch at c, of which rows × cols lie within C, to patch + beta·c. Inlined, it would
// take most of the compiler's time.
static __attribute__((noinline))
void write_patch(global out_t *c, long ldc, int rows, int cols, acc_t beta, const local acc_t *patch) {
	const int lane = get_local_id(0) % 32;
	if (IN_BYTES < 8 && rows >= PATCH_ROWS && cols >= PATCH_COLS && ((size_t)c | ldc * sizeof(out_t)) % sizeof(out4) == 0) {
		const int quads = PATCH_COLS / 4, apart = PATCH_ROWS / 4; // a lane has one quad in each of four rows
		global out4 *to = (global out4 *)(c + lane / quads * ldc) + lane % quads;
		const long next = apart / 4 * ldc;
		acc4 v[4];
		UNROLL for (int i = 0; i < 4; i++) v[i] = ((local acc4 *)&patch[(lane / quads + apart * i) * PATCH_PITCH])[lane % quads];
		if (beta != 0) // tested outside the loop, so that the four reads overlap
			UNROLL for (int i = 0; i < 4; i++) FINISH(v[i], 1, beta, from_out4(to[i * next]));
		UNROLL for (int i = 0; i < 4; i++)
			to[i * next] = (out4)(round_out(v[i].x), round_out(v[i].y), round_out(v[i].z), round_out(v[i].w));
	} else if (lane % PATCH_COLS < cols) {
		const int col = lane % PATCH_COLS;
#pragma unroll 4
		for (int i = lane / PATCH_COLS; i < min(rows, PATCH_ROWS); i += 32 / PATCH_COLS) {
			acc_t v = patch[i * PATCH_PITCH + col];
			FINISH(v, 1, beta, from_out(c[i * ldc + col]));
			c[i * ldc + col] = round_out(v);
		}
	}
}

// Finishes the patch at (row, col) of an m × n result. Its sums are four blocks of 16 × 8, as the
// tensor cores leave them: in each block, a lane has two adjacent columns of two rows.
INLINE void store_patch(global out_t *c, long ldc, int m, int n, int row, int col, acc_t alpha, acc_t beta,
                        const acc_t *sums, local acc_t *patch) {
	if (row >= m || col >= n) return;
	const int lane = get_local_id(0) % 32;
#if IN_BYTES == 8
	// float64 can skip local memory. The pairs of four lanes already fill two 32-byte sectors, which
	// stores of four doubles a lane would not.
	if (row + 16 <= m && col + 32 <= n && ((size_t)c | ldc * sizeof(out_t)) % sizeof(acc2) == 0) {
		global acc2 *to = (global acc2 *)(c + (row + lane / 4) * ldc + col) + lane % 4;
		acc2 v[8];
		UNROLL for (int i = 0; i < 8; i++) v[i] = alpha * (acc2)(sums[2 * i], sums[2 * i + 1]);
		if (beta != 0)
			UNROLL for (int i = 0; i < 8; i++) FINISH(v[i], 1, beta, to[i % 2 * 4 * ldc + i / 2 * 4]);
		UNROLL for (int i = 0; i < 8; i++) to[i % 2 * 4 * ldc + i / 2 * 4] = v[i];
		return;
	}
#endif
	sync_warp();
	UNROLL for (int i = 0; i < 8; i++) {
		const int y = lane / 4 + i % 2 * 8, x = i / 2 * 8 + lane % 4 * 2;
		const acc2 pair = alpha * (acc2)(sums[2 * i], sums[2 * i + 1]);
#if C_TRANSPOSED
		patch[x * PATCH_PITCH + y] = pair.x;
		patch[(x + 1) * PATCH_PITCH + y] = pair.y;
#else
		*(local acc2 *)&patch[y * PATCH_PITCH + x] = pair;
#endif
	}
	sync_warp();
#if C_TRANSPOSED
	write_patch(c + col * ldc + row, ldc, n - col, m - row, beta, patch);
#else
	write_patch(c + row * ldc + col, ldc, m - row, n - col, beta, patch);
#endif
}

// The parameters of the product kernels in mma.cl and ring.cl. k is cut into pieces of depth values.
// Piece s of the batch's matrix i goes to C's layer s·batch + i.
#define PRODUCT_PARAMETERS \
	int m, int n, int k, int depth, int batch, acc_t alpha, acc_t beta, OPERAND(a), OPERAND(b), OPERAND(c)

#endif
