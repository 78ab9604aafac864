// GEMM on mma.sync, for compute capability 8.0 and later. The host puts tensor.cl before this file.
//
// A slab is BK values of k of a tile's A or B, and a stage of the pipeline has one of each. cp.async
// keeps STAGES stages on their way into local memory. Each warp owns WM × WN of the tile, and reads
// the next step's fragments while the tensor cores multiply this step's. A small tile has too few
// warps to keep memory busy. The group then has SLICES sets of them, which share out each stage's
// steps and add up their sums at the end.
//
// The host also defines
//   WM, WN  multiples of 16 and of 32
//   SLICES  a power of two that leaves each an even number of steps
//   STAGES  2 or more
//   A_COPY, B_COPY  the bytes in one copy: 4, 8 or 16, to which the operand's rows are aligned
//   DOUBLE_STEPS  1 to take two steps of float64 in one instruction, which needs SM 90
//   SM      the compute capability, as 80 or 90

#define MAX(a, b) ((a) > (b) ? (a) : (b))

#define WARPS (BM / WM * (BN / WN)) // in a slice
#define THREADS (SLICES * WARPS * 32)
#define OWN_STEPS (STEPS / SLICES / (DOUBLE_STEPS ? 2 : 1))
#define STEP_K (BK / SLICES / OWN_STEPS)

// A slab keeps the layout that its operand has in global memory. The padding spreads the rows that
// one fragment reads over all banks.
#define PITCH(along_k, size) ((along_k) ? BK + (IN_BYTES == 8 ? 4 : 16 / IN_BYTES) : (size) + (IN_BYTES == 8 ? 4 : 8))
#define SLAB(along_k, size) (((along_k) ? (size) : BK) * PITCH(along_k, size))
#define A_SLAB SLAB(A_ALONG_K, BM)
#define STAGE (A_SLAB + SLAB(B_ALONG_K, BN))

// These start a copy of 4, 8 or 16 bytes. Only the widest can bypass the L1 cache.
#define CP_ASYNC(cache) "cp.async." cache ".shared.global.L2::128B [%0], [%1], "

INLINE void copy_all(uint to, const global in_t *from, int bytes) {
	if (bytes == 16) asm volatile(CP_ASYNC("cg") "16;" ::"r"(to), "l"(from) : "memory");
	if (bytes == 8) asm volatile(CP_ASYNC("ca") "8;" ::"r"(to), "l"(from) : "memory");
	if (bytes == 4) asm volatile(CP_ASYNC("ca") "4;" ::"r"(to), "l"(from) : "memory");
}

// Only the first `existing` bytes are read, and the rest become zeros.
INLINE void copy_some(uint to, const global in_t *from, int bytes, int existing) {
	if (bytes == 16) asm volatile(CP_ASYNC("cg") "16, %2;" ::"r"(to), "l"(from), "r"(existing) : "memory");
	if (bytes == 8) asm volatile(CP_ASYNC("ca") "8, %2;" ::"r"(to), "l"(from), "r"(existing) : "memory");
	if (bytes == 4) asm volatile(CP_ASYNC("ca") "4, %2;" ::"r"(to), "l"(from), "r"(existing) : "memory");
}

// An operand as one tile sees it. The tile has `size` rows of A or columns of B, and the matrix has
// size_left from the tile's first on. `copy` is A_COPY or B_COPY.
typedef struct {
	const global in_t *first;
	long ld;
	bool along_k;
	int copy, size, size_left;
} operand_t;

// Starts copying the slab of x that begins at k, with k_left values to go. What lies beyond the matrix becomes zeros.
INLINE void fetch(local in_t *slab, operand_t x, int k, int k_left) {
	const int width = x.copy / IN_BYTES, per_row = (x.along_k ? BK : x.size) / width;
	const int rows = x.along_k ? x.size : BK, pass = THREADS / per_row, pitch = PITCH(x.along_k, x.size);
	int row = (uint)get_local_id(0) / per_row, col = (uint)get_local_id(0) % per_row * width;
	uint to = shared_address(slab + row * pitch + col);
	const global in_t *from = x.first + (x.along_k ? k : k * x.ld) + row * x.ld + col;
	if (x.size_left >= x.size && k_left >= BK) { // a copy that may fall short costs several instructions more
		UNROLL for (int i = 0; i < rows; i += pass, from += pass * x.ld)
			copy_all(to + i * pitch * IN_BYTES, from, x.copy);
		return;
	}
	int rows_left = (x.along_k ? x.size_left : k_left) - row;
	int bytes = clamp((x.along_k ? k_left : x.size_left) - col, 0, width) * IN_BYTES;
#pragma unroll 4
	for (int i = 0; i < rows; i += pass, from += pass * x.ld)
		copy_some(to + i * pitch * IN_BYTES, from, x.copy, i < rows_left ? bytes : 0);
}

// Starts filling a stage with the values of k from `at` on. Past the end of k it commits an empty
// group of copies, since await_stage counts groups.
INLINE void fetch_stage(local in_t *stage, operand_t a, operand_t b, int at, int k) {
	if (at < k) {
		fetch(stage, a, at, k - at);
		fetch(stage + A_SLAB, b, at, k - at);
	}
	asm volatile("cp.async.commit_group;" ::: "memory");
}

// Waits until the oldest stage in flight has arrived for the whole work-group.
INLINE void await_stage(void) {
	asm volatile("cp.async.wait_group %0;" ::"n"(STAGES - 2) : "memory");
	barrier(CLK_LOCAL_MEM_FENCE);
}

// A fragment is a lane's share of 16 rows of A, or 16 columns of B, for one step of k. Its x belongs
// to the first 8 of the 16, and its y to the last 8. z and w, if it has them, are the same further along k.
#if DOUBLE_STEPS
typedef double4 fragment_t;
#elif IN_BYTES == 8
typedef double2 fragment_t;
#else
typedef uint4 fragment_t;
#endif

// Reads the fragment that starts at row or column `first` of a slab.
INLINE fragment_t read_fragment(const local in_t *slab, bool along_k, int size, int first, int step) {
	const int pitch = PITCH(along_k, size), next = along_k ? pitch : 1, deeper = along_k ? 1 : pitch;
	int lane = get_local_id(0) % 32;
	slab += first * next + step * STEP_K * deeper;
	const local in_t *mine = slab + lane / 4 * next + lane % 4 * deeper;
#if DOUBLE_STEPS
	return (fragment_t)(mine[0], mine[8 * next], mine[4 * deeper], mine[8 * next + 4 * deeper]);
#elif IN_BYTES == 8
	return (fragment_t)(mine[0], mine[8 * next]);
#else
	uint x, y, z, w;
	if (along_k) {
		asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
		             : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
		             : "r"(shared_address(slab + lane % 16 * pitch + lane / 16 * (STEP_K / 2))) : "memory");
		return (fragment_t)(x, y, z, w);
	}
#if IN_BYTES == 2
	asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];"
	             : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
	             : "r"(shared_address(slab + (lane % 8 + lane / 16 * 8) * pitch + (lane & 8))) : "memory");
	return (fragment_t)(x, y, z, w);
#else
	return as_uint4((float4)(mine[0], mine[8], mine[4 * pitch], mine[4 * pitch + 8]));
#endif
#endif
}

// What a warp multiplies in one step.
typedef struct {
	fragment_t a[WM / 16], b[WN / 16];
} fragments_t;

INLINE void read_step(fragments_t *f, const local in_t *stage, int row, int col, int step) {
	UNROLL for (int i = 0; i < WM / 16; i++) f->a[i] = read_fragment(stage, A_ALONG_K, BM, row + 16 * i, step);
	UNROLL for (int j = 0; j < WN / 16; j++) f->b[j] = read_fragment(stage + A_SLAB, B_ALONG_K, BN, col + 16 * j, step);
}

// Adds a·b to a 16 × 8 block of sums; side picks the first or the last 8 columns of b.
INLINE void mma(acc_t *d, fragment_t a, fragment_t b, int side) {
#if DOUBLE_STEPS
	asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
	    : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3])
	    : "d"(a.x), "d"(a.y), "d"(a.z), "d"(a.w), "d"(side ? b.y : b.x), "d"(side ? b.w : b.z));
#elif IN_BYTES == 8 && SM >= 90
	asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
	    : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3]) : "d"(a.x), "d"(a.y), "d"(side ? b.y : b.x));
#elif IN_BYTES == 8
	asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%4}, {%6}, {%0,%1};"
	    "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%2,%3}, {%5}, {%6}, {%2,%3};"
	    : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3]) : "d"(a.x), "d"(a.y), "d"(side ? b.y : b.x));
#else
#if IN_BYTES == 2
#define MMA "mma.sync.aligned.m16n8k16"
#else
#define MMA "mma.sync.aligned.m16n8k8"
#endif
	asm(MMA ".row.col.f32." PTX_IN "." PTX_IN ".f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
	    : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
	    : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(side ? b.y : b.x), "r"(side ? b.w : b.z));
#endif
}

// x rounded to TF32; the tensor cores themselves would truncate.
INLINE float round_tf32(float x) {
	uint bits;
#if SM >= 90
	asm("cvt.rn.tf32.f32 %0, %1;" : "=r"(bits) : "f"(x));
#else
	// Adding -0 makes a NaN quiet. Otherwise a NaN with all its payload in the dropped bits would become Inf.
	asm("{ .reg .f32 t; add.rn.f32 t, %1, 0f80000000; cvt.rna.tf32.f32 %0, t; }" : "=r"(bits) : "f"(x));
#endif
	return as_float(bits);
}

#define EACH(f, v) as_uint4((float4)(f(as_float(v.x)), f(as_float(v.y)), f(as_float(v.z)), f(as_float(v.w))))

// Like mma, with float32 split or rounded first. The compiler converts each fragment only once.
INLINE void multiply(acc_t *d, fragment_t a, fragment_t b, int side) {
#if SPLIT
	// Tensor cores truncate as they add, so they get only this step's products, the small ones
	// first, and the running sum is kept in IEEE arithmetic.
	fragment_t a_high = EACH(high_part, a), b_high = EACH(high_part, b);
	float part[4] = {0};
	mma(part, as_uint4(as_float4(a) - as_float4(a_high)), b_high, side);
	mma(part, a_high, as_uint4(as_float4(b) - as_float4(b_high)), side);
	mma(part, a_high, b_high, side);
	UNROLL for (int i = 0; i < 4; i++) d[i] += part[i];
#elif IN_BYTES == 4
	mma(d, EACH(round_tf32, a), EACH(round_tf32, b), side);
#else
	mma(d, a, b, side);
#endif
}

// Adds the other slices' sums to the first slice's.
INLINE void add_slices(acc_t sums[WM / 16][WN / 2], local acc_t *shared, int slice) {
	shared += get_local_id(0);
	UNROLL for (int i = 0; i < WM / 16; i++)
		UNROLL for (int j = 0; j < WN / 2; j++) shared[(i * WN / 2 + j) * THREADS] = sums[i][j];
	barrier(CLK_LOCAL_MEM_FENCE);
	if (slice == 0)
		for (int other = 1; other < SLICES; other++)
			UNROLL for (int i = 0; i < WM / 16; i++)
				UNROLL for (int j = 0; j < WN / 2; j++) sums[i][j] += shared[(i * WN / 2 + j) * THREADS + other * WARPS * 32];
	barrier(CLK_LOCAL_MEM_FENCE);
}

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1))) void product(PRODUCT_PARAMETERS) {
	local in_t stages[MAX(STAGES * STAGE, WARPS * PATCH * sizeof(acc_t) / IN_BYTES)] __attribute__((aligned(128)));

	tile_t tile = tile_at(get_group_id(0), m, n);
	int item = tile.layer % batch, k_first = tile.layer / batch * depth;
	k = min(depth, k - k_first);
	const global in_t *a_item = (const global in_t *)a_buffer + a_offset + item * a_step;
	const global in_t *b_item = (const global in_t *)b_buffer + b_offset + item * b_step;
	operand_t a = {a_item + (A_ALONG_K ? tile.row * lda + k_first : k_first * lda + tile.row), lda, A_ALONG_K, A_COPY, BM, m - tile.row};
	operand_t b = {b_item + (B_ALONG_K ? tile.col * ldb + k_first : k_first * ldb + tile.col), ldb, B_ALONG_K, B_COPY, BN, n - tile.col};
	const int slice = SLICES > 1 ? get_local_id(0) / 32 / WARPS : 0, first_step = slice * OWN_STEPS;
	const int warp = get_local_id(0) / 32 - slice * WARPS, warp_row = warp / (BN / WN) * WM, warp_col = warp % (BN / WN) * WN;
	// Warps four apart share a tensor core. In a long stage they take turns to fetch, so it never idles.
	int fetch_step = STEPS / SLICES > 4 ? warp / 4 % 2 * 2 : 0;

	acc_t sums[WM / 16][WN / 2] = {{0}};
	fragments_t f[2];
#pragma unroll 1
	for (int stage = 0; stage < STAGES - 1; stage++) fetch_stage(stages + stage * STAGE, a, b, stage * BK, k);
	await_stage();
	read_step(&f[0], stages, warp_row, warp_col, first_step);

#pragma unroll 1
	for (int at = 0, stage = 0, spare = STAGES - 1; at < k; at += BK) {
		UNROLL for (int step = 0; step < OWN_STEPS; step++) {
			if (step == OWN_STEPS - 1) {
				await_stage();
				spare = stage;
				stage = stage == STAGES - 1 ? 0 : stage + 1;
			}
			read_step(&f[(step + 1) % 2], stages + stage * STAGE, warp_row, warp_col, first_step + (step + 1) % OWN_STEPS);
			UNROLL for (int i = 0; i < WM / 16; i++)
				UNROLL for (int j = 0; j < WN / 8; j++)
					multiply(&sums[i][4 * j], f[step % 2].a[i], f[step % 2].b[j / 2], j % 2);
			if ((step == 0 || step == 2) && step == fetch_step)
				fetch_stage(stages + spare * STAGE, a, b, at + (STAGES - 1) * BK, k);
		}
	}

	barrier(CLK_LOCAL_MEM_FENCE); // sums take the place of the stages
#if SLICES > 1
	add_slices(sums, (local acc_t *)stages, slice);
	if (slice > 0) return;
#endif
	global out_t *c = (global out_t *)c_buffer + c_offset + tile.layer * c_step;
	UNROLL for (int i = 0; i < WM / 16; i++)
		UNROLL for (int j = 0; j < WN / 32; j++)
			store_patch(c, ldc, m, n, tile.row + warp_row + 16 * i, tile.col + warp_col + 32 * j, alpha, beta,
			            &sums[i][16 * j], (local acc_t *)stages + warp * PATCH);
}
