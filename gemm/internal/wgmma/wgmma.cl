// GEMM on wgmma, for compute capability 9.0. It follows tensor.cl.
//
// One work-group stays on each multiprocessor and takes tile after tile. Its last warp is the
// producer: it has the copy engine (TMA) fill a ring of stages. Each warpgroup of 128 work-items
// before it is a consumer, which multiplies 64 rows of the tile straight from local memory. A stage
// has two barriers: `full` opens when its bytes have arrived, `empty` when all have read them.
//
// The host also defines STAGES, the length of the ring. STEPS is 4.
//
// Every row of A and B is aligned to 16 bytes. wgmma reads 32-bit operands from local memory only
// along k. So B must lie that way, and an A that does not goes through registers. For SPLIT, both
// are packed: BK high parts, then their BK low parts, and so on.

// The OpenCL compiler cannot target sm_90a. These instructions pass through it as comments, and the
// host uncomments them in the PTX.
#define SM90A "//sm_90a "

#define CONSUMERS (BM / 64)

#define A_IN_REGISTERS (IN_BYTES == 4 && !A_ALONG_K)

// The copy engine moves boxes of 64 lines of BK elements, in rows of 128 bytes that are swizzled as
// wgmma reads them. A stage holds A's boxes and then B's, once for each part.
#define BOX 8192
#define PART_BYTES ((BM + BN) / 64 * BOX)
#define STAGE_BYTES (PARTS * PART_BYTES)
#define MAP_BYTES 128

// Has one warp describe an operand to the copy engine: it drafts a tensor map in local memory and
// publishes it at map.
INLINE void describe(global uchar *map, local uint *draft, const global in_t *data, long ld, long step,
                     bool along_k, int size, int k, int batch) {
	uint at = shared_address(draft);
	draft[get_local_id(0) % 32] = 0;
	sync_warp();
#define SET(field, value) SM90A "tensormap.replace.tile." field " [%0], " value ";\n"
#define SET32(field, value) SET(field ".shared::cta.b1024.b32", value)
#define SET64(field, value) SET(field ".shared::cta.b1024.b64", value)
	if (get_local_id(0) % 32 == 0)
		asm volatile(SET64("global_address", "%1") SET32("rank", "2")
		             SET32("global_dim", "0, %2") SET32("global_dim", "1, %3") SET32("global_dim", "2, %4")
		             SET64("global_stride", "0, %5") SET64("global_stride", "1, %6")
		             SET32("box_dim", "0, %7") SET32("box_dim", "1, %9") SET32("box_dim", "2, 1")
		             SET32("element_stride", "0, 1") SET32("element_stride", "1, 1") SET32("element_stride", "2, 1")
		             SET32("elemtype", "%8") SET32("swizzle_mode", "3")
		             ::"r"(at), "l"(data), "r"(along_k ? k : size), "r"(along_k ? size : k),
		               "r"(step ? batch : 1), "l"(ld * IN_BYTES), "l"(step * IN_BYTES), "n"(BK),
		               "n"(IN_BYTES == 2 ? 1 : SPLIT ? 2 : 11), // u16; u32; tf32, which rounds on the way
		               "r"(along_k ? 64 : BK)
		             : "memory");
	sync_warp();
	asm volatile(SM90A "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned"
	                   " [%0], [%1], 128;" ::"l"(map), "r"(at) : "memory");
}

// Starts copying the box at row or column `first` and depth k. What lies outside the operand
// arrives as zeros. Across k, a row of 128 bytes has BK lines, so a 32-bit box comes in halves.
INLINE void fetch(uint to, uint full, const global uchar *map, bool along_k, int first, int k, int item) {
	UNROLL for (int line = 0; line < 64; line += BK) if (line == 0 || !along_k)
		asm volatile(SM90A "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes"
		                   " [%0], [%1, {%2,%3,%4}], [%5];"
		             ::"r"(to + line * BOX / 64), "l"(map), "r"(along_k ? k : first + line), "r"(along_k ? first : k),
		               "r"(item), "r"(full)
		             : "memory");
}

// Where the stages and their barriers of 8 bytes are.
typedef struct {
	uint stages, full, empty;
} ring_t;

// A place in the ring, and the parity of the laps made.
typedef struct {
	uint stage, lap;
} cursor_t;

INLINE cursor_t advance(cursor_t c) {
	return c.stage == STAGES - 1 ? (cursor_t){0, c.lap ^ 1} : (cursor_t){c.stage + 1, c.lap};
}

INLINE void await(uint barrier, uint lap) {
	asm volatile("{ .reg .pred open;\n"
	             "again: mbarrier.try_wait.parity.shared::cta.b64 open, [%0], %1;\n"
	             "@!open bra again; }" ::"r"(barrier), "r"(lap) : "memory");
}

// Tells the producer that this warp has finished with a stage.
INLINE void release(uint empty) {
	if (get_local_id(0) % 32 == 0) asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(empty) : "memory");
}

// wgmma's description of one step of the boxes at `at`: the address, the distances between boxes
// and between groups of 8 rows, all in units of 16 bytes, and the 128-byte swizzle.
INLINE ulong operand(uint at, bool along_k, int step) {
	return upsample(1024 / 16 | 1u << 30, (at % 0x40000 / 16 | BOX / 16 << 16) + step * (along_k ? 32 : 16 * 128) / 16);
}

// The instruction names each of its BN / 2 sums.
#define LIST_64 \
	"%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15" \
	",%16,%17,%18,%19,%20,%21,%22,%23,%24,%25,%26,%27,%28,%29,%30,%31"
#define LIST_128 LIST_64 \
	",%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45,%46,%47" \
	",%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63"
#define LIST_256 LIST_128 \
	",%64,%65,%66,%67,%68,%69,%70,%71,%72,%73,%74,%75,%76,%77,%78,%79" \
	",%80,%81,%82,%83,%84,%85,%86,%87,%88,%89,%90,%91,%92,%93,%94,%95" \
	",%96,%97,%98,%99,%100,%101,%102,%103,%104,%105,%106,%107,%108,%109,%110,%111" \
	",%112,%113,%114,%115,%116,%117,%118,%119,%120,%121,%122,%123,%124,%125,%126,%127"
#define SUMS_8(d) "+f"((d)[0]), "+f"((d)[1]), "+f"((d)[2]), "+f"((d)[3])
#define SUMS_32(d) SUMS_8(d), SUMS_8(d + 4), SUMS_8(d + 8), SUMS_8(d + 12)
#define SUMS_64(d) SUMS_32(d), SUMS_32(d + 16)
#define SUMS_128(d) SUMS_64(d), SUMS_64(d + 32)
#define SUMS_256(d) SUMS_128(d), SUMS_128(d + 64)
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

// Naming the sums keeps the compiler from touching them while the tensor cores do.
#define BEGIN(d) asm volatile(SM90A "wgmma.fence.sync.aligned;" : SUMS(d)::"memory")
#define SETTLE(v) asm volatile("" : "+r"(v.x), "+r"(v.y), "+r"(v.z), "+r"(v.w)) // ahead of BEGIN
#define COMMIT() asm volatile(SM90A "wgmma.commit_group.sync.aligned;" ::: "memory")
#define AWAIT_ALL_BUT(groups, d) asm volatile(SM90A "wgmma.wait_group.sync.aligned " #groups ";" : SUMS(d)::"memory")

// Adds to sums a consumer's rows of the product of the stages from `next` on, which hold k in all.
// Returns the place after them.
#if SPLIT
// Tensor cores truncate as they add, so they get only one stage's products, the small ones first,
// and the running sum is kept in IEEE arithmetic. The other consumer has the tensor cores meanwhile.
INLINE cursor_t consume(float *sums, ring_t ring, cursor_t next, int consumer, int k) {
	float part[BN / 2] = {0};
#pragma unroll 1
	for (int at = 0; at < k; at += BK, next = advance(next)) {
		uint stage = ring.stages + next.stage * STAGE_BYTES, a = stage + consumer * BOX, b = stage + CONSUMERS * BOX;
		await(ring.full + 8 * next.stage, next.lap);
		BEGIN(part);
		wgmma(part, a + PART_BYTES, b, false);
		wgmma(part, a, b + PART_BYTES, true);
		wgmma(part, a, b, true);
		COMMIT();
		AWAIT_ALL_BUT(0, part);
		release(ring.empty + 8 * next.stage);
		UNROLL for (int i = 0; i < BN / 2; i++) sums[i] += part[i];
	}
	return next;
}
#elif A_IN_REGISTERS
// Reads a lane's share of one step of A's box: two rows 8 apart, at two values of k 4 apart.
INLINE uint4 read_fragment(uint box, int step) {
	const uint lane = get_local_id(0) % 32, warp = get_local_id(0) / 32 % 4;
	const bool deeper_first = lane >= 16; // which puts all lanes in different banks
	uint x[4];
	UNROLL for (uint i = 0; i < 4; i++) {
		const uint row = warp % 2 * 16 + i % 2 * 8 + lane / 4, k = lane % 4 + (i / 2 ^ deeper_first) * 4;
		const uint at = box + warp / 2 * BOX / 2 + k * 128 + (row / 4 ^ k) * 16 + row % 4 * 4;
		asm volatile("ld.shared.b32 %0, [%1];" : "=r"(x[i]) : "r"(at + step * 8 * 128) : "memory");
	}
	return deeper_first ? (uint4)(x[2], x[3], x[0], x[1]) : (uint4)(x[0], x[1], x[2], x[3]);
}

// The registers are not free until a stage has ended. The other consumer has the tensor cores meanwhile.
INLINE cursor_t consume(float *sums, ring_t ring, cursor_t next, int consumer, int k) {
#pragma unroll 1
	for (int at = 0; at < k; at += BK, next = advance(next)) {
		uint stage = ring.stages + next.stage * STAGE_BYTES;
		await(ring.full + 8 * next.stage, next.lap);
		uint4 a[STEPS];
		UNROLL for (int step = 0; step < STEPS; step++) a[step] = read_fragment(stage + consumer * BOX, step);
		UNROLL for (int step = 0; step < STEPS; step++) SETTLE(a[step]);
		BEGIN(sums);
		UNROLL for (int step = 0; step < STEPS; step++)
			asm volatile(SM90A "wgmma.mma_async.sync.aligned." SHAPE ".f32.tf32.tf32"
			             " {" JOIN(LIST_, BN) "}, {%[a0],%[a1],%[a2],%[a3]}, %[b], 1, 1, 1;"
			             : SUMS(sums)
			             : [a0] "r"(a[step].x), [a1] "r"(a[step].y), [a2] "r"(a[step].z), [a3] "r"(a[step].w),
			               [b] "l"(operand(stage + CONSUMERS * BOX, true, step))
			             : "memory");
		COMMIT();
		AWAIT_ALL_BUT(0, sums);
		release(ring.empty + 8 * next.stage);
	}
	return next;
}
#else
// Each stage starts before the one before it has ended, so the tensor cores never wait.
INLINE cursor_t consume(float *sums, ring_t ring, cursor_t next, int consumer, int k) {
	uint previous = 0;
#pragma unroll 1
	for (int at = 0; at < k; at += BK, next = advance(next)) {
		uint stage = ring.stages + next.stage * STAGE_BYTES;
		await(ring.full + 8 * next.stage, next.lap);
		BEGIN(sums);
		wgmma(sums, stage + consumer * BOX, stage + CONSUMERS * BOX, true);
		COMMIT();
		AWAIT_ALL_BUT(1, sums);
		if (at > 0) release(previous);
		previous = ring.empty + 8 * next.stage;
	}
	AWAIT_ALL_BUT(0, sums);
	release(previous);
	return next;
}
#endif

// maps has room for two tensor maps for each work-group.
kernel __attribute__((reqd_work_group_size(CONSUMERS * 128 + 32, 1, 1)))
void product(PRODUCT_PARAMETERS, global void *maps) {
	local uchar stages[STAGES * STAGE_BYTES] __attribute__((aligned(1024)));
	local acc_t patches[CONSUMERS * 4][PATCH] __attribute__((aligned(128)));
	local ulong barriers[2][STAGES];
	const ring_t ring = {shared_address(stages), shared_address(barriers[0]), shared_address(barriers[1])};

	// Taken from one lane, the warp's number is known to be uniform, and so is all that follows from it.
	int warp;
	asm("shfl.sync.idx.b32 %0, %1, 0, 31, 0xffffffff;" : "=r"(warp) : "r"((int)get_local_id(0) / 32));
	const int tiles = ceil_div(m, BM) * ceil_div(n, BN) * batch * ceil_div(k, depth);
	global uchar *a_map = (global uchar *)maps + get_group_id(0) * 2 * MAP_BYTES, *b_map = a_map + MAP_BYTES;

	const int width = SPLIT ? 2 * ceil_div(k, BK) * BK : k;
	if (warp == 1) {
		describe(a_map, (local uint *)patches[1], (const global in_t *)a_buffer + a_offset, lda, a_step,
		         A_ALONG_K, m, width, batch);
	} else if (warp == 2) {
		describe(b_map, (local uint *)patches[2], (const global in_t *)b_buffer + b_offset, ldb, b_step,
		         B_ALONG_K, n, width, batch);
	} else if (get_local_id(0) < STAGES) {
		uint stage = get_local_id(0);
		asm volatile("mbarrier.init.shared::cta.b64 [%0], 1; mbarrier.init.shared::cta.b64 [%1], %2;\n"
		             "fence.proxy.async;"
		             ::"r"(ring.full + 8 * stage), "r"(ring.empty + 8 * stage), "n"(CONSUMERS * 4) : "memory");
	}
	barrier(CLK_LOCAL_MEM_FENCE);

	cursor_t next = {0, 0};
	if (warp == CONSUMERS * 4) {
		asm volatile(SM90A "fence.proxy.tensormap::generic.acquire.gpu [%0], 128;\n"
		             SM90A "fence.proxy.tensormap::generic.acquire.gpu [%1], 128;" ::"l"(a_map), "l"(b_map) : "memory");
		if (get_local_id(0) % 32 == 0)
			for (int index = get_group_id(0); index < tiles; index += get_num_groups(0)) {
				tile_t tile = tile_at(index, m, n);
				int item = tile.layer % batch, k_first = tile.layer / batch * depth, k_end = k_first + min(depth, k - k_first);
#pragma unroll 1
				for (int at = k_first; at < k_end; at += BK, next = advance(next)) {
					uint arrived = ring.full + 8 * next.stage;
					await(ring.empty + 8 * next.stage, next.lap ^ 1);
					asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;"
					             ::"r"(arrived), "n"(STAGE_BYTES) : "memory");
					UNROLL for (int part = 0; part < PARTS; part++) {
						uint to = ring.stages + next.stage * STAGE_BYTES + part * PART_BYTES;
						UNROLL for (int i = 0; i < CONSUMERS; i++)
							fetch(to + i * BOX, arrived, a_map, A_ALONG_K, tile.row + 64 * i,
							      PARTS * at + part * BK, a_step ? item : 0);
						UNROLL for (int j = 0; j < BN / 64; j++)
							fetch(to + (CONSUMERS + j) * BOX, arrived, b_map, B_ALONG_K, tile.col + 64 * j,
							      PARTS * at + part * BK, b_step ? item : 0);
					}
				}
			}
	} else {
		for (int index = get_group_id(0); index < tiles; index += get_num_groups(0)) {
			tile_t tile = tile_at(index, m, n);
			float sums[BN / 2] = {0};
			next = consume(sums, ring, next, warp / 4, min(depth, k - tile.layer / batch * depth));
			global out_t *c = (global out_t *)c_buffer + c_offset + tile.layer * c_step;
			UNROLL for (int j = 0; j < BN; j += 32)
				store_patch(c, ldc, m, n, tile.row + warp * 16, tile.col + j, alpha, beta, &sums[j / 2], patches[warp]);
		}
	}
}
