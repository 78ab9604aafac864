// The consumers of ring.cl that multiply with wgmma, straight from local memory.
//
// Each warpgroup of 4 warps has WM rows of the tile, in blocks of 64. The host defines WM.
//
// wgmma reads 32-bit operands from local memory only along k. So B must lie that way, and an A that
// does not goes through registers.

#define BLOCKS (WM / 64)
#define BLOCK_BYTES (64 * 128)
#define EACH_BLOCK(i) UNROLL for (int i = 0; i < BLOCKS; i++)

// Returns wgmma's matrix descriptor for one step of the lines at `at`. It has the address and the distances
// between boxes and between groups of 8 rows, all in units of 16 bytes, and selects the 128-byte swizzle.
INLINE ulong operand(uint at, bool along_k, int step) {
	return upsample(1024 / 16 | 1u << 30, (at % 0x40000 / 16 | BLOCK_BYTES / 16 << 16) + step * (along_k ? 32 : 16 * 128) / 16);
}

// The instruction must list each of a lane's BN / 2 sums as an operand.
#define LIST_32 "%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15"
#define LIST_64 LIST_32 ",%16,%17,%18,%19,%20,%21,%22,%23,%24,%25,%26,%27,%28,%29,%30,%31"
#define LIST_96 LIST_64 ",%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45,%46,%47"
#define LIST_128 LIST_96 ",%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63"
#define LIST_160 LIST_128 ",%64,%65,%66,%67,%68,%69,%70,%71,%72,%73,%74,%75,%76,%77,%78,%79"
#define LIST_192 LIST_160 ",%80,%81,%82,%83,%84,%85,%86,%87,%88,%89,%90,%91,%92,%93,%94,%95"
#define LIST_224 LIST_192 ",%96,%97,%98,%99,%100,%101,%102,%103,%104,%105,%106,%107,%108,%109,%110,%111"
#define LIST_256 LIST_224 ",%112,%113,%114,%115,%116,%117,%118,%119,%120,%121,%122,%123,%124,%125,%126,%127"
#define SUMS_8(d) "+f"((d)[0]), "+f"((d)[1]), "+f"((d)[2]), "+f"((d)[3])
#define SUMS_32(d) SUMS_8(d), SUMS_8(d + 4), SUMS_8(d + 8), SUMS_8(d + 12)
#define SUMS_64(d) SUMS_32(d), SUMS_32(d + 16)
#define SUMS_96(d) SUMS_64(d), SUMS_32(d + 32)
#define SUMS_128(d) SUMS_96(d), SUMS_32(d + 48)
#define SUMS_160(d) SUMS_128(d), SUMS_32(d + 64)
#define SUMS_192(d) SUMS_160(d), SUMS_32(d + 80)
#define SUMS_224(d) SUMS_192(d), SUMS_32(d + 96)
#define SUMS_256(d) SUMS_224(d), SUMS_32(d + 112)
#define QUOTE(x) #x
#define TEXT(x) QUOTE(x)
#define SUMS JOIN(SUMS_, BN)

#if IN_BYTES == 2
#define SHAPE "m64n" TEXT(BN) "k16"
#define TRANSPOSES ", %[ta], %[tb]"
#else
#define SHAPE "m64n" TEXT(BN) "k8"
#define TRANSPOSES
#endif

// Starts d = a·b, or d += a·b if add, over one stage.
INLINE void wgmma(float *d, uint a, uint b, bool add) {
	UNROLL for (int step = 0; step < STEPS; step++)
		asm volatile(SM90A "{ .reg .pred add; setp.ne.b32 add, %[add], 0; "
		             "wgmma.mma_async.sync.aligned." SHAPE ".f32." PTX_IN "." PTX_IN
		             " {" JOIN(LIST_, BN) "}, %[a], %[b], add, 1, 1" TRANSPOSES "; }"
		             : SUMS(d)
		             : [a] "l"(operand(a, A_ALONG_K, step)), [b] "l"(operand(b, B_ALONG_K, step)),
		               [add] "r"((int)(add || step > 0)), [ta] "n"(!A_ALONG_K), [tb] "n"(!B_ALONG_K)
		             : "memory");
}

// HOLD passes the sums to an empty asm, so that the compiler does not touch them while the tensor cores do.
#define HOLD(d) EACH_BLOCK(i) asm volatile("" : SUMS(d + i * BN / 2)::"memory")
#define BEGIN(d) HOLD(d); asm volatile(SM90A "wgmma.fence.sync.aligned;" ::: "memory")
#define SETTLE(v) asm volatile("" : "+r"(v.x), "+r"(v.y), "+r"(v.z), "+r"(v.w)) // has v's registers written before BEGIN's fence
#define COMMIT() asm volatile(SM90A "wgmma.commit_group.sync.aligned;" ::: "memory")
#define AWAIT_ALL_BUT(groups, d) asm volatile(SM90A "wgmma.wait_group.sync.aligned " #groups ";" ::: "memory"); HOLD(d)

#if SPLIT
// Tensor cores truncate as they add, so they get only one stage's products, the small ones first,
// and the running sum is kept in IEEE arithmetic. The other warpgroup has the tensor cores meanwhile.
INLINE void consume(float *sums, ring_t ring, cursor_t next, share_t share) {
	float part[OWN_SUMS] = {0};
#pragma unroll 1
	for (int at = 0; at < share.k; at += BK, next = advance(next)) {
		const uint stage = await_stage(ring, next, share, at), a = stage + share.warp / 4 * BLOCK_BYTES, b = stage + A_BYTES;
		BEGIN(part);
		wgmma(part, a + PART_BYTES, b, false);
		wgmma(part, a, b + PART_BYTES, true);
		wgmma(part, a, b, true);
		COMMIT();
		AWAIT_ALL_BUT(0, part);
		release(ring.empty + 8 * next.stage);
		UNROLL for (int i = 0; i < OWN_SUMS; i++) sums[i] += part[i];
	}
}
#else
#if IN_BYTES == 4 && !A_ALONG_K
// Reads a lane's share of one step of a block of A: two rows 8 apart, at two values of k 4 apart.
INLINE uint4 read_fragment(uint block, int step) {
	const uint lane = get_local_id(0) % 32, warp = get_local_id(0) / 32 % 4;
	const bool deeper_first = lane >= 16; // which puts all lanes in different banks
	uint x[4];
	UNROLL for (uint i = 0; i < 4; i++) {
		const uint row = warp % 2 * 16 + i % 2 * 8 + lane / 4, k = lane % 4 + (i / 2 ^ deeper_first) * 4;
		const uint at = block + warp / 2 * BLOCK_BYTES / 2 + k * 128 + (row / 4 ^ k) * 16 + row % 4 * 4;
		asm volatile("ld.shared.b32 %0, [%1];" : "=r"(x[i]) : "r"(at + step * 8 * 128) : "memory");
	}
	return deeper_first ? (uint4)(x[2], x[3], x[0], x[1]) : (uint4)(x[0], x[1], x[2], x[3]);
}

// A stage is multiplied in two pieces, so that the registers for one are filled while the other runs.
// A narrow tile is limited by memory instead, and gains more from releasing each stage as soon as it can.
#define RELEASES_AT_ONCE (BN <= 64 && BLOCKS == 1)
#define PIECES (RELEASES_AT_ONCE ? 1 : 2)

// Starts adding a piece of a stage to sums.
INLINE void start_piece(float *sums, uint a, uint b, int piece) {
	const int steps = STEPS * BLOCKS / PIECES, block = piece % BLOCKS, first = piece / BLOCKS * steps;
	uint4 x[STEPS];
	UNROLL for (int i = 0; i < steps; i++) x[i] = read_fragment(a + block * BLOCK_BYTES, first + i);
	UNROLL for (int i = 0; i < steps; i++) SETTLE(x[i]);
	BEGIN(sums);
	UNROLL for (int i = 0; i < steps; i++)
		asm volatile(SM90A "wgmma.mma_async.sync.aligned." SHAPE ".f32.tf32.tf32"
		             " {" JOIN(LIST_, BN) "}, {%[a0],%[a1],%[a2],%[a3]}, %[b], 1, 1, 1;"
		             : SUMS(sums + block * BN / 2)
		             : [a0] "r"(x[i].x), [a1] "r"(x[i].y), [a2] "r"(x[i].z), [a3] "r"(x[i].w), [b] "l"(operand(b, true, first + i))
		             : "memory");
}
#else
#define RELEASES_AT_ONCE 0
#define PIECES 1

INLINE void start_piece(float *sums, uint a, uint b, int piece) {
	BEGIN(sums);
	EACH_BLOCK(i) wgmma(sums + i * BN / 2, a + i * BLOCK_BYTES, b, true);
}
#endif

// Each piece starts before the one before it has ended, so the tensor cores never wait.
INLINE void consume(float *sums, ring_t ring, cursor_t next, share_t share) {
	uint previous = 0;
#pragma unroll 1
	for (int at = 0; at < share.k; at += BK, next = advance(next)) {
		const uint stage = await_stage(ring, next, share, at);
		UNROLL for (int piece = 0; piece < PIECES; piece++) {
			start_piece(sums, stage + share.warp / 4 * BLOCKS * BLOCK_BYTES, stage + A_BYTES, piece);
			COMMIT();
			AWAIT_ALL_BUT(1, sums);
			if (piece == 0 && at > 0 && !RELEASES_AT_ONCE) release(previous);
		}
		previous = ring.empty + 8 * next.stage;
		if (RELEASES_AT_ONCE) {
			AWAIT_ALL_BUT(0, sums);
			release(previous);
		}
	}
	AWAIT_ALL_BUT(0, sums);
	if (!RELEASES_AT_ONCE) release(previous);
}
#endif

// Stores two patches that lie side by side, and reports whether it could. C must have 16-bit elements
// and not be transposed, beta must be 0, and the patches must be whole and aligned. Rounding them first
// halves the traffic in local memory, and gives rows of 128 bytes.
INLINE bool store_wide_patch(RESULT, const float *sums, int row, int col) {
#if (defined(OUT_F16) || defined(OUT_BF16)) && !C_TRANSPOSED
	if (beta != 0 || row + 16 > m || col + 64 > n || ((size_t)c | ldc * sizeof(out_t)) % 16 != 0) return false;
	const uint lane = get_local_id(0) % 32, pitch = 9; // in units of 16 bytes
	local uint4 *rounded = (local uint4 *)patch;
	sync_warp();
	UNROLL for (int j = 0; j < 4; j++) {
		uint x[4];
		UNROLL for (int i = 0; i < 4; i++)
			asm("cvt.rn." PTX_OUT "x2.f32 %0, %2, %1;" : "=r"(x[i]) : "f"(alpha * sums[8 * j + 2 * i]), "f"(alpha * sums[8 * j + 2 * i + 1]));
		asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1,%2,%3,%4};"
		             ::"r"(shared_address(rounded + lane % 16 * pitch + 2 * j + lane / 16)), "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3])
		             : "memory");
	}
	sync_warp();
	UNROLL for (int i = 0; i < 16; i += 4)
		((global uint4 *)(c + (row + i + lane / 8) * ldc + col))[lane % 8] = rounded[(i + lane / 8) * pitch + lane % 8];
	return true;
#else
	return false;
#endif
}

INLINE void store(RESULT, const float *sums, int warp) {
	EACH_BLOCK(i)
		UNROLL for (int j = 0; j < BN; j += 64) {
			const int row = tile.row + warp / 4 * WM + 64 * i + warp % 4 * 16, col = tile.col + j;
			const float *own = sums + (i * BN + j) / 2;
			if (j + 64 <= BN && store_wide_patch(c, ldc, m, n, tile, alpha, beta, patch, own, row, col)) continue;
			store_patch(c, ldc, m, n, row, col, alpha, beta, own, patch);
			if (j + 64 <= BN) store_patch(c, ldc, m, n, row, col + 32, alpha, beta, own + 16, patch);
		}
}
