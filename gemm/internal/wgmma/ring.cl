// The product kernel for compute capability 9.0, without its arithmetic. The host puts tensor.cl
// before this file, and after it wgmma.cl or dmma.cl, which define consume and store.
//
// One work-group stays on each multiprocessor and takes tile after tile. One work-item is the
// producer: it has the copy engine (TMA) fill a ring of stages. A team of warps consumes them. A
// stage has two barriers: `full` opens when its bytes have arrived, `empty` when the team has read them.
//
// The host also defines
//   STAGES  the length of the ring. STEPS is 4, so a stage has 128 bytes of each line of A and B.
//   WARPS   in a team: 4, 8 or 12
//   TEAMS   1, or 2 of 4 warps that take tiles in turn, so that one multiplies while the other stores C
//
// Every row of A and B is aligned to 16 bytes. For SPLIT, both are packed: BK high parts, then
// their BK low parts, and so on.

// The OpenCL compiler cannot target sm_90a. These instructions pass through it as comments, and the
// host uncomments them in the PTX.
#define SM90A "//sm_90a "

#define CONSUMERS (TEAMS * WARPS)
#define OWN_SUMS (BM * BN / WARPS / 32)

// The copy engine moves rectangles, called boxes, whose rows have 128 bytes, and swizzles them as wgmma
// reads them. If an operand lies along k, one box has all of a tile's lines. Otherwise each box has BK
// lines. A stage holds A's boxes and then B's; for SPLIT, first the high parts of both and then the low.
#define BOX_LINES(along_k, lines) ((along_k) ? (lines) : BK)
#define BYTES_OF(along_k, lines) (((along_k) ? (lines) : ((lines) + BK - 1) / BK * BK) * 128)
#define A_BYTES BYTES_OF(A_ALONG_K, BM)
#define PART_BYTES (A_BYTES + BYTES_OF(B_ALONG_K, BN))
#define STAGE_BYTES (PARTS * PART_BYTES)
#define MAP_BYTES 128

// Describes an operand to the copy engine. One whole warp must call it: it drafts a tensor map in
// local memory and publishes it at map.
INLINE void describe(global uchar *map, local uint *draft, const global in_t *data, long ld, long step,
                     bool along_k, int tile_lines, int size, int k, int batch) {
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
		               "n"(IN_BYTES == 2 ? 1 : IN_BYTES == 8 ? 4 : SPLIT ? 2 : 11), // u16; u64; u32; tf32, which rounds on the way
		               "r"(BOX_LINES(along_k, tile_lines))
		             : "memory");
	sync_warp();
	asm volatile(SM90A "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned"
	                   " [%0], [%1], 128;" ::"l"(map), "r"(at) : "memory");
}

// Starts copying one stage of an operand: `lines` lines from `first` on, and values of k from `k` on.
// The bytes are counted on the barrier `full`. What lies outside the operand arrives as zeros.
INLINE void fetch(uint to, uint full, const global uchar *map, bool along_k, int lines, int first, int k, int item) {
	UNROLL for (int line = 0; line < lines; line += BOX_LINES(along_k, lines))
		asm volatile(SM90A "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes"
		                   " [%0], [%1, {%2,%3,%4}], [%5];"
		             ::"r"(to + line * 128), "l"(map), "r"(along_k ? k : first + line), "r"(along_k ? first : k),
		               "r"(item), "r"(full)
		             : "memory");
}

// The shared-memory addresses of the stages, and of their two arrays of 8-byte barriers.
typedef struct {
	uint stages, full, empty;
} ring_t;

// A place in the ring: a stage, and the number of laps made so far, modulo 2.
typedef struct {
	uint stage, lap;
} cursor_t;

INLINE cursor_t advance(cursor_t c) {
	return c.stage == STAGES - 1 ? (cursor_t){0, c.lap ^ 1} : (cursor_t){c.stage + 1, c.lap};
}

INLINE cursor_t skip(cursor_t c, uint stages) {
	return (cursor_t){(c.stage + stages) % STAGES, (c.lap + (c.stage + stages) / STAGES) % 2};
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

// A stage's barriers tell only whether the lap is odd or even, so a team that ran ahead could take an
// earlier lap's data for its own. It therefore waits until the other team has reached its tile's last
// stage. The named barrier 1 + t starts team t's turn.
INLINE void await_turn(int team) { asm volatile("bar.sync %0, %1;" ::"r"(1 + team), "n"(CONSUMERS * 32) : "memory"); }
INLINE void give_turn(int team) { asm volatile("bar.arrive %0, %1;" ::"r"(1 + team), "n"(CONSUMERS * 32) : "memory"); }

// What a warp does for one tile.
typedef struct {
	int warp;      // within its team
	int k; // the length of the tile's piece of k
	int next_team; // whose turn follows, or -1
} share_t;

// Waits for the stage that has a share's values of k from `at` on, and returns its address. At the
// tile's last stage, it lets the other team start.
INLINE uint await_stage(ring_t ring, cursor_t c, share_t share, int at) {
	await(ring.full + 8 * c.stage, c.lap);
	if (TEAMS > 1 && at >= share.k - BK && share.next_team >= 0) give_turn(share.next_team);
	return ring.stages + c.stage * STAGE_BYTES;
}

// Adds to sums a warp's share of the product of the stages from `next` on.
INLINE void consume(acc_t *sums, ring_t ring, cursor_t next, share_t share);

// store finishes a warp's share of a tile of C. `patch` is local memory of that warp's own.
#define RESULT global out_t *c, long ldc, int m, int n, tile_t tile, acc_t alpha, acc_t beta, local acc_t *patch
INLINE void store(RESULT, const acc_t *sums, int warp);

// The producer's warpgroup gives the others most of its registers.
#define PRODUCER_REGISTERS (CONSUMERS == 8 ? 40 : 32)
#define CONSUMER_REGISTERS (CONSUMERS == 8 ? 232 : 160)
#define SET_REGISTERS(way, count) \
	if (CONSUMERS > 4) asm volatile(SM90A "setmaxnreg." way ".sync.aligned.u32 %0;" ::"n"(count))

// maps has room for two tensor maps for each work-group.
kernel __attribute__((reqd_work_group_size(CONSUMERS * 32 + 128, 1, 1)))
void product(PRODUCT_PARAMETERS, global void *maps) {
	local uchar stages[STAGES * STAGE_BYTES] __attribute__((aligned(1024)));
	local acc_t patches[CONSUMERS][PATCH] __attribute__((aligned(128)));
	local ulong barriers[2][STAGES];
	const ring_t ring = {shared_address(stages), shared_address(barriers[0]), shared_address(barriers[1])};

	// Broadcast from lane 0, so that the compiler knows the warp's number, and all that is computed
	// from it, to be the same in every lane.
	int warp;
	asm("shfl.sync.idx.b32 %0, %1, 0, 31, 0xffffffff;" : "=r"(warp) : "r"((int)get_local_id(0) / 32));
	const int tiles = ceil_div(m, BM) * ceil_div(n, BN) * batch * ceil_div(k, depth), groups = get_num_groups(0);
	global uchar *a_map = (global uchar *)maps + get_group_id(0) * 2 * MAP_BYTES, *b_map = a_map + MAP_BYTES;

	const int width = SPLIT ? 2 * ceil_div(k, BK) * BK : k;
	if (warp == CONSUMERS) {
		describe(a_map, (local uint *)patches[0], (const global in_t *)a_buffer + a_offset, lda, a_step,
		         A_ALONG_K, BM, m, width, batch);
		describe(b_map, (local uint *)patches[1], (const global in_t *)b_buffer + b_offset, ldb, b_step,
		         B_ALONG_K, BN, n, width, batch);
	} else if (get_local_id(0) < STAGES) {
		uint stage = get_local_id(0);
		asm volatile("mbarrier.init.shared::cta.b64 [%0], 1; mbarrier.init.shared::cta.b64 [%1], %2;\n"
		             "fence.mbarrier_init.release.cluster;"
		             ::"r"(ring.full + 8 * stage), "r"(ring.empty + 8 * stage), "n"(WARPS) : "memory");
	}
	barrier(CLK_LOCAL_MEM_FENCE);

	cursor_t next = {0, 0};
	if (warp >= CONSUMERS) {
		SET_REGISTERS("dec", PRODUCER_REGISTERS);
		if (warp > CONSUMERS) return;
		asm volatile(SM90A "fence.proxy.tensormap::generic.acquire.gpu [%0], 128;\n"
		             SM90A "fence.proxy.tensormap::generic.acquire.gpu [%1], 128;" ::"l"(a_map), "l"(b_map) : "memory");
		if (get_local_id(0) % 32 == 0)
			for (int index = get_group_id(0); index < tiles; index += groups) {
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
						fetch(to, arrived, a_map, A_ALONG_K, BM, tile.row, PARTS * at + part * BK, a_step ? item : 0);
						fetch(to + A_BYTES, arrived, b_map, B_ALONG_K, BN, tile.col, PARTS * at + part * BK, b_step ? item : 0);
					}
				}
			}
	} else {
		SET_REGISTERS("inc", CONSUMER_REGISTERS);
		const int team = TEAMS > 1 ? warp / WARPS : 0;
		for (int index = get_group_id(0), turn = 0; index < tiles; index += groups, turn++) {
			const tile_t tile = tile_at(index, m, n);
			const share_t share = {warp - team * WARPS, min(depth, k - tile.layer / batch * depth), index + groups < tiles ? 1 - team : -1};
			if (turn % TEAMS == team) {
				if (TEAMS > 1 && turn > 0) await_turn(team);
				acc_t sums[OWN_SUMS] = {0};
				consume(sums, ring, next, share);
				global out_t *c = (global out_t *)c_buffer + c_offset + tile.layer * c_step;
				store(c, ldc, m, n, tile, alpha, beta, patches[warp], sums, share.warp);
			}
			next = skip(next, ceil_div(share.k, BK));
		}
	}
}
